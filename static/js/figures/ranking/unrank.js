// Unranking, one tile at a time. Step k has placed the first k tiles, and shows the division that chose the last of them.

import { html } from "../../../vendor/preact.js";
import { number, t } from "../../i18n/index.js";
import { Caption } from "../controls.js";
import { WithOwnInput } from "../own-input.js";
import { Cell, Row, sumOf } from "./parts.js";

/** @import { FigureProps } from "../options.js" @import { RankedBoard } from "./parts.js" */

/** @param {{value: string, label: string, look?: string}} props */
const Quantity = ({ value, label, look = "" }) =>
  html`<span class="quantity ${look}"><b>${value}</b> <small>${label}</small></span>`;

/** Shows the division for the current step of unranking. Before the first step, it shows the first division without
 * its result.
 * @param {{board: RankedBoard, step: number}} props */
function Division({ board: { digits }, step }) {
  const cell = Math.max(step - 1, 0);
  const { digit, place_value } = digits[cell];
  const result = (/** @type {number} */ value) => (step ? number(value) : "?");
  return html`<p class="division">
    <${Quantity} value=${number(sumOf(digits.slice(cell)))} label=${t(cell ? "unrank.carried" : "unrank.rank")} />
    <span> ÷ </span>
    <${Quantity} value=${number(place_value)} label=${t("unrank.place", { cells: digits.length - 1 - cell })} />
    <span> = </span>
    <${Quantity} look="quotient" value=${result(digit)} label=${t("unrank.quotient")} />
    <${Quantity} look="remainder" value=${result(sumOf(digits.slice(cell + 1)))} label=${t("unrank.remainder")} />
  </p>`;
}

/** Shows the unused tiles and those placed so far. Each tile keeps its column, so a tile that was placed earlier
 * leaves a gap.
 * @param {{board: RankedBoard, step: number}} props */
function Rows({ board: { tiles }, step }) {
  const taken = tiles[step - 1];
  const unusedTile = (/** @type {number} */ tile) => {
    if (tile === taken) return html`<${Cell} look="tile loose marked">${tile}<small>${t("unrank.take")}</small><//>`;
    if (tiles.indexOf(tile) < step) return html`<${Cell} />`;
    if (tile < taken) return html`<${Cell} look="tile loose smaller">${tile}<small>${t("unrank.skip")}</small><//>`;
    return html`<${Cell} look="tile loose">${tile}<//>`;
  };
  const placedTile = (/** @type {number} */ tile, /** @type {number} */ cell) =>
    cell < step
      ? html`<${Cell} look="tile loose ${tile === taken ? "marked" : "pale"}">${tile}<//>`
      : html`<${Cell} look="tile loose empty" />`;
  return html`<div class="rank-table" role="table" aria-label=${t("unrank.table")}>
    <${Row} class="unused-row" label=${t("unrank.unused")}>${[...tiles.keys()].map(unusedTile)}<//>
    <${Row} label=${t("unrank.board")}>${tiles.map(placedTile)}<//>
  </div>`;
}

/** @param {RankedBoard} board @param {number} step */
function narration({ tiles, digits, rank }, step) {
  if (step === 0) return t("unrank.begin");
  if (step === tiles.length) return t("unrank.done", { rank, tiles: tiles.join(" ") });
  const { tile, digit } = digits[step - 1];
  return t(digit ? "unrank.step" : "unrank.stepFirst", { digit, tile, remainder: sumOf(digits.slice(step)) });
}

/** @param {FigureProps} props */
const UnrankPicture = ({ figure, step }) =>
  html`<div class="rank-picture" style=${{ "--cells": figure.data.tiles.length }}>
      <p class="figure-total">${t("unrank.title", { rank: figure.data.rank })}</p>
      <${Division} board=${figure.data} step=${step} />
      <${Rows} board=${figure.data} step=${step} />
      <${Caption} figure=${figure} step=${step}>${narration(figure.data, step)}<//>
    </div>`;

/** @param {FigureProps} props */
export const UnrankFigure = (props) => html`<${WithOwnInput} ...${props} Picture=${UnrankPicture} />`;

// Cantor ranking, one tile at a time. Step k has counted the first k tiles.

import { html } from "../../../vendor/preact.js";
import { number, t } from "../../i18n/index.js";
import { Arcs } from "../arcs.js";
import { Caption } from "../controls.js";
import { WithOwnInput } from "../own-input.js";
import { ArrayStrip, Cell, percent, Row, sumOf } from "./parts.js";

/** @import { FigureProps } from "../options.js" @import { RankedBoard } from "./parts.js" */

/** A longer row has numbers that are too wide for its columns. */
const MOST_NARROW_COLUMNS = 9;

/** @param {{board: RankedBoard, step: number}} props */
function Working({ board: { tiles, digits }, step }) {
  const current = step - 1;
  const isSmallerAfter = (/** @type {number} */ cell) => cell > current && tiles[cell] < tiles[current];
  const lookOf = (/** @type {number} */ cell) => {
    if (cell < current) return "pale";
    if (cell === current) return "marked";
    return isSmallerAfter(cell) ? "smaller" : "";
  };
  const isLong = tiles.length > MOST_NARROW_COLUMNS;
  const skipped = digits.map(({ digit, place_value }, cell) => (cell < step ? number(digit * place_value) : ""));
  const product = step > 0 && `${digits[current].digit} × ${number(digits[current].place_value)} = ${skipped[current]}`;
  const arcs = [...tiles.keys()].filter(isSmallerAfter).map((to) => ({ from: current, to }));
  return html`<${Arcs} key=${step} places=${tiles.length} arcs=${arcs} />
    <div class="rank-table ${isLong ? "long" : ""}" role="table" aria-label=${t("rank.table")}>
      <${Row} class="tile-row" label=${t("rank.tile")}>
        ${tiles.map((tile, cell) => html`<${Cell} look="tile loose ${lookOf(cell)}">${tile}<//>`)}
      <//>
      <${Row} class="digit-row" label=${t("rank.smaller")}>
        ${digits.map(({ digit }, cell) => (cell < step ? html`<${Cell}>${digit}<//>` : html`<${Cell} look="unknown">?<//>`))}
      <//>
      <${Row} class="place-row" label=${t("rank.place")}>
        ${tiles.map((_, cell) => html`<${Cell}>${isLong ? "" : "× "}${tiles.length - 1 - cell}!<//>`)}
      <//>
      <${Row} class="skipped-row" label=${t("rank.skipped")}>
        ${isLong ? html`<${Cell} look="whole-row">${product}<//>` : skipped.map((text) => html`<${Cell}>${text}<//>`)}
      <//>
    </div>`;
}

/** The rank so far, and the part of the array that holds the boards which begin as this one does.
 * @param {{board: RankedBoard, step: number}} props */
function Progress({ board: { tiles, digits, boards }, step }) {
  const total = sumOf(digits.slice(0, step));
  const alike = step ? digits[step - 1].place_value : boards;
  const isDone = step === tiles.length;
  const middle = (total + alike / 2) / boards;
  let words = t(alike === 1 ? "rank.onlyOurs" : "rank.alike", { boards: alike, tiles: tiles.slice(0, step).join(" ") });
  if (step === 0) words = t("rank.all", { boards });
  if (isDone) words = t("rank.done", { rank: total, index: String(total) });
  return html`<div class="rank-progress" style=${{ "--before": percent(total / boards), "--alike": percent(alike / boards), "--middle": percent(middle) }}>
    <p class="figure-total" aria-live="polite">${t(isDone ? "rank.total" : "rank.soFar", { rank: total })}</p>
    <${ArrayStrip} boards=${boards}>${step > 0 && html`<span class="before" /><span class="alike" />`}<//>
    <p class="rank-callout ${middle > 0.5 ? "leftward" : ""} ${step ? "pointing" : ""}">${words}</p>
  </div>`;
}

/** @param {FigureProps} props */
const RankPicture = ({ figure, step }) =>
  html`<${Caption} figure=${figure} />
    <div class="rank-picture" style=${{ "--cells": figure.data.tiles.length }}>
      <${Working} board=${figure.data} step=${step} />
      <${Progress} board=${figure.data} step=${step} />
    </div>`;

/** @param {FigureProps} props */
export const RankFigure = (props) => html`<${WithOwnInput} ...${props} Picture=${RankPicture} />`;

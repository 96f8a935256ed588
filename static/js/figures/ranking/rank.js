// Cantor ranking, one tile at a time. Step k has counted the first k tiles.

import { html } from "../../../vendor/preact.js";
import { number, t } from "../../i18n/index.js";
import { Caption } from "../controls.js";
import { WithOwnInput } from "../own-input.js";
import { ArrayStrip, Cell, percent, Row, sumOf } from "./parts.js";

/** @import { FigureProps } from "../options.js" @import { RankedBoard } from "./parts.js" */

/** A longer row has numbers that are too wide for its columns. */
const MOST_NARROW_COLUMNS = 9;

/** Arcs from one cell to others, in a drawing that is one unit wide for each cell and one unit high.
 * @param {{cells: number, from: number, to: number[]}} props */
function Arcs({ cells, from, to }) {
  const arc = (/** @type {number} */ cell) => {
    const height = 0.25 + (0.7 * (cell - from)) / (cells - 1);
    return `M${from + 0.5} 1Q${(from + cell + 1) / 2} ${1 - 2 * height} ${cell + 0.5} 1`;
  };
  return html`<svg class="rank-arcs" viewBox="0 0 ${cells} 1" preserveAspectRatio="none" aria-hidden="true">
    ${to.map((cell) => html`<path d=${arc(cell)} />`)}
  </svg>`;
}

/** @param {{board: RankedBoard, step: number}} props */
function Working({ board: { tiles, digits }, step }) {
  const current = step - 1;
  const isSmallerAfter = (/** @type {number} */ cell) => cell > current && tiles[cell] < tiles[current];
  const lookOf = (/** @type {number} */ cell) => {
    if (cell < current) return "done";
    if (cell === current) return "current";
    return isSmallerAfter(cell) ? "smaller" : "";
  };
  const isLong = tiles.length > MOST_NARROW_COLUMNS;
  const skipped = digits.map(({ digit, place_value }, cell) => (cell < step ? number(digit * place_value) : ""));
  const product = step > 0 && `${digits[current].digit} × ${number(digits[current].place_value)} = ${skipped[current]}`;
  return html`<${Arcs} cells=${tiles.length} from=${current} to=${[...tiles.keys()].filter(isSmallerAfter)} />
    <div class="rank-table ${isLong ? "long" : ""}" role="table" aria-label=${t("rank.table")}>
      <${Row} class="tile-row" label=${t("rank.tile")}>
        ${tiles.map((tile, cell) => html`<${Cell} look=${lookOf(cell)}>${tile}<//>`)}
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
    <p class="rank-total" aria-live="polite">${t(isDone ? "rank.total" : "rank.soFar", { rank: total })}</p>
    <${ArrayStrip} boards=${boards}>${step > 0 && html`<span class="before" /><span class="alike" />`}<//>
    <p class="rank-callout ${middle > 0.5 ? "leftward" : ""} ${step ? "pointing" : ""}">${words}</p>
  </div>`;
}

/** @param {FigureProps} props */
const RankPicture = ({ figure, step }) =>
  html`${figure.options.caption && html`<${Caption} figure=${figure} step=${step} />`}
    <div class="rank-picture" style=${{ "--cells": figure.data.tiles.length }}>
      <${Working} board=${figure.data} step=${step} />
      <${Progress} board=${figure.data} step=${step} />
    </div>`;

/** @param {FigureProps} props */
export const RankFigure = (props) => html`<${WithOwnInput} ...${props} Picture=${RankPicture} />`;

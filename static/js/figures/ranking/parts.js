// What the figures of Cantor ranking share: rows with a column for each cell, and the strip that stands for the array.

import { html } from "../../../vendor/preact.js";

/**
 * @import { Shape } from "../../spaces/tiles/board.js"
 * @typedef {{tile: number, digit: number, place_value: number}} Digit `digit` counts the smaller tiles after it.
 * @typedef {{shape: Shape, tiles: number[], digits: Digit[], rank: number, boards: number}} RankedBoard
 */

/** The amount that these digits add to the rank: the sum of each digit times its place value.
 * @param {Digit[]} digits */
export const sumOf = (digits) => digits.reduce((sum, { digit, place_value }) => sum + digit * place_value, 0);

/** @param {number} share From 0 to 1. */
export const percent = (share) => `${100 * share}%`;

/** One row of a `.rank-table`. @param {{label: string, class?: string, children: unknown}} props */
export const Row = ({ label, class: look = "", children }) =>
  html`<div class="rank-row ${look}" role="row"><span class="figure-note" role="rowheader">${label}</span>${children}</div>`;

/** @param {{look?: string, children?: unknown}} props */
export const Cell = ({ look = "", children }) => html`<span role="cell" class=${look}>${children}</span>`;

/** The array from its first slot to its last, with the children drawn on it. @param {{boards: number, children: unknown}} props */
export const ArrayStrip = ({ boards, children }) =>
  html`<div class="array-strip" aria-hidden="true">${children}</div>
    <p class="figure-note array-ends"><span>visited[0]</span> <span>visited[${boards - 1}]</span></p>`;

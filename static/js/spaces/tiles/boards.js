// Boards as page elements.

import { html } from "../../../vendor/preact.js";
import { spaced } from "./board.js";

/**
 * @import { Shape, Tiles } from "./board.js"
 * @import { Tone } from "../../widgets/sides.js"
 */

/** @param {Shape} shape */
export const gridStyle = ({ rows, cols }) => ({
  "--rows": rows,
  "--cols": cols,
  "--longest": Math.max(rows, cols),
  "--digits": rows * cols > 10 ? 2 : 1,
});

/** @param {Shape} shape @param {number} cell */
export const cellStyle = ({ cols }, cell) => ({
  translate: `${(cell % cols) * 100}% ${Math.floor(cell / cols) * 100}%`,
});

/** @param {{shape: Shape, tiles: Tiles, tone: Tone}} props */
export function SmallBoard({ shape, tiles, tone }) {
  return html`<span class="board small ${tone}" role="img" aria-label=${spaced(shape, tiles)} style=${gridStyle(shape)}>
    ${Array.from(tiles, (tile) => html`<span class=${tile ? "tile" : "tile hole"}>${tile || ""}</span>`)}
  </span>`;
}

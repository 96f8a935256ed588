// The small shapes that the picture is made of.

import { TAU } from "./layout.js";

/**
 * @import { Shape, Tiles } from "../board.js"
 * @import { Path, Pen } from "./pens.js"
 * @typedef {object} Palette
 * @property {string[]} strong By side: the frontier.
 * @property {string[]} soft By side: expanded states.
 * @property {string[]} wash By side: the tiles of an expanded state.
 * @property {string} paper @property {string} ink @property {string} muted @property {string} hole @property {string} accent
 */

/** @param {Path} path @param {number} x @param {number} y @param {number} radius */
export function circle(path, x, y, radius) {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, TAU);
}

/** A circle for the start's side and a diamond for the goal's, so that they differ by more than colour.
 * @param {Path} path @param {number} side @param {number} x @param {number} y @param {number} radius */
export function dot(path, side, x, y, radius) {
  if (side === 0) return circle(path, x, y, radius);
  const reach = 1.3 * radius;
  path.moveTo(x - reach, y);
  path.lineTo(x, y - reach);
  path.lineTo(x + reach, y);
  path.lineTo(x, y + reach);
  path.closePath();
}

/** The size below which a board of this shape cannot be read. @param {Shape} shape */
export const readableSize = ({ rows, cols }) => Math.max(rows, cols) * (rows * cols > 10 ? 8 : 7.4);

/**
 * @param {Pen} pen @param {Palette} palette @param {Shape} shape @param {Tiles} tiles
 * @param {{x: number, y: number, size: number}} at Its middle, and its longer side.
 * @param {string} fill @param {string} [type] The colour of its numbers.
 */
export function board(pen, palette, { rows, cols }, tiles, { x, y, size }, fill, type = palette.paper) {
  const unit = size / Math.max(rows, cols);
  const [left, top, gap] = [x - (unit * cols) / 2, y - (unit * rows) / 2, Math.max(0.7, unit * 0.07)];
  pen.box(left - 1.5, top - 1.5, unit * cols + 3, unit * rows + 3, unit * 0.16, palette.paper);
  const font = { fill: type, size: unit * (tiles.length > 10 ? 0.56 : unit < 14 ? 0.8 : 0.66), bold: true };
  for (let cell = 0; cell < tiles.length; cell++) {
    const [tileX, tileY] = [left + (cell % cols) * unit, top + Math.floor(cell / cols) * unit];
    pen.box(tileX + gap / 2, tileY + gap / 2, unit - gap, unit - gap, unit * 0.13, tiles[cell] ? fill : palette.hole);
    if (tiles[cell] && unit >= 7) pen.text(String(tiles[cell]), tileX + unit / 2, tileY + unit * 0.55, font);
  }
}

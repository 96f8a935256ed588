// A board in the picture.

/** @import { Drawing } from "../../picture/marks.js" @import { Shape } from "./board.js" */

/** The usual and the largest size of a tile's number, as fractions of the tile's size. @param {number} cells */
const typeShares = (cells) => (cells > 10 ? [0.56, 0.72] : [0.66, 0.84]);

/** @param {Shape} shape @returns {Drawing} */
export const boardDrawing = ({ rows, cols }) => ({
  width: cols / Math.max(rows, cols),
  height: rows / Math.max(rows, cols),
  readable: (smallest) => (Math.max(rows, cols) * smallest) / typeShares(rows * cols)[1],
  holdsScore: false,
  inTree: { row: 1.5, spread: 2.2, unit: 170, fill: 0.8, sideways: { x: 1, y: 1.2 } },

  draw(pen, palette, tiles, { x, y, size }, fill, type = palette.paper) {
    const unit = size / Math.max(rows, cols);
    const [left, top, gap] = [x - (unit * cols) / 2, y - (unit * rows) / 2, Math.max(0.7, unit * 0.07)];
    pen.box(left - 1.5, top - 1.5, unit * cols + 3, unit * rows + 3, unit * 0.16, palette.paper);
    const [usual, most] = typeShares(tiles.length).map((share) => share * unit);
    const font = { fill: type, size: Math.max(usual, Math.min(most, Math.max(11, pen.smallest))), bold: true };
    for (let cell = 0; cell < tiles.length; cell++) {
      const [tileX, tileY] = [left + (cell % cols) * unit, top + Math.floor(cell / cols) * unit];
      pen.box(tileX + gap / 2, tileY + gap / 2, unit - gap, unit - gap, unit * 0.13, tiles[cell] ? fill : palette.hole);
      if (tiles[cell]) pen.text(String(tiles[cell]), tileX + unit / 2, tileY + unit * 0.55, font);
    }
  },
});

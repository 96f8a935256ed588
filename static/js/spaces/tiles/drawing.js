// A board in the picture.

/** @import { Drawing } from "../../picture/marks.js" @import { Shape } from "./board.js" */

/** @param {Shape} shape @returns {Drawing} */
export const boardDrawing = ({ rows, cols }) => ({
  width: cols / Math.max(rows, cols),
  height: rows / Math.max(rows, cols),
  readable: Math.max(rows, cols) * (rows * cols > 10 ? 8 : 7.4),
  holdsScore: false,
  inTree: { row: 1.5, spread: 2.2, unit: 170, fill: 0.8, sideways: { x: 1, y: 1.2 } },

  draw(pen, palette, tiles, { x, y, size }, fill, type = palette.paper) {
    const unit = size / Math.max(rows, cols);
    const [left, top, gap] = [x - (unit * cols) / 2, y - (unit * rows) / 2, Math.max(0.7, unit * 0.07)];
    pen.box(left - 1.5, top - 1.5, unit * cols + 3, unit * rows + 3, unit * 0.16, palette.paper);
    const font = { fill: type, size: unit * (tiles.length > 10 ? 0.56 : unit < 14 ? 0.8 : 0.66), bold: true };
    for (let cell = 0; cell < tiles.length; cell++) {
      const [tileX, tileY] = [left + (cell % cols) * unit, top + Math.floor(cell / cols) * unit];
      pen.box(tileX + gap / 2, tileY + gap / 2, unit - gap, unit - gap, unit * 0.13, tiles[cell] ? fill : palette.hole);
      if (tiles[cell] && unit >= 7) pen.text(String(tiles[cell]), tileX + unit / 2, tileY + unit * 0.55, font);
    }
  },
});

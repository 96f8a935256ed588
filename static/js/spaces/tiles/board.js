// Boards and moves. A move is named by the direction the blank goes.

/**
 * @typedef {ArrayLike<number>} Tiles Row by row, with 0 for the blank.
 * @typedef {{rows: number, cols: number}} Shape
 * @typedef {Shape & {tiles: number[]}} Board
 */

export const MOVES = "UDLR";

/**
 * The cell next to `cell` in a move's direction, or -1 at the edge.
 * @param {Shape} shape @param {number} cell @param {number} move An index into MOVES.
 */
export function neighbour({ rows, cols }, cell, move) {
  if (move === 0) return cell >= cols ? cell - cols : -1;
  if (move === 1) return cell + cols < rows * cols ? cell + cols : -1;
  if (move === 2) return cell % cols > 0 ? cell - 1 : -1;
  return cell % cols < cols - 1 ? cell + 1 : -1;
}

/** @param {Tiles} tiles @param {number} first @param {number} second */
export function swapped(tiles, first, second) {
  const copy = Array.from(tiles);
  [copy[first], copy[second]] = [copy[second], copy[first]];
  return copy;
}

/** The tiles after a move, or null if the blank would move off the board. @param {Shape} shape @param {Tiles} tiles
 * @param {string} move */
export function moved(shape, tiles, move) {
  const blank = Array.from(tiles).indexOf(0);
  const cell = neighbour(shape, blank, MOVES.indexOf(move));
  return cell < 0 ? null : swapped(tiles, blank, cell);
}

/** Every board along legal moves, the first included. @param {Shape} shape @param {number[]} tiles @param {string} moves */
export function replay(shape, tiles, moves) {
  const boards = [tiles];
  for (const move of moves) boards.push(moved(shape, boards[boards.length - 1], move) ?? []);
  return boards;
}

/** The moves, up to the first that is illegal. @param {Board} start @param {Iterable<string>} moves */
export function legalPart(start, moves) {
  let [tiles, legal] = [start.tiles, ""];
  for (const move of moves) {
    const after = MOVES.includes(move) && moved(start, tiles, move);
    if (!after) break;
    [tiles, legal] = [after, legal + move];
  }
  return legal;
}

/** The moves that slide the tile in `cell` toward the blank: none unless they share a row or a column. @param {Board} board @param {number} cell */
export function movesToward({ cols, tiles }, cell) {
  const blank = tiles.indexOf(0);
  const down = Math.floor(cell / cols) - Math.floor(blank / cols);
  const right = (cell % cols) - (blank % cols);
  if (down && right) return "";
  return (down < 0 ? "U" : down > 0 ? "D" : right < 0 ? "L" : "R").repeat(Math.abs(down + right));
}

/** @param {Shape} shape @param {Tiles} tiles */
function rowsOf({ rows, cols }, tiles) {
  const all = Array.from(tiles);
  return Array.from({ length: rows }, (_, row) => all.slice(row * cols, (row + 1) * cols));
}

/** The board on one line, with spaces between tiles and "/" between rows. @param {Shape} shape @param {Tiles} tiles */
export function spaced(shape, tiles) {
  return rowsOf(shape, tiles)
    .map((row) => row.join(" "))
    .join("/");
}

/** A board as a person would type it, such as `13524678.` for an 8-puzzle. @param {Shape} shape @param {Tiles} tiles */
export function boardText(shape, tiles) {
  return shape.rows === 3 && shape.cols === 3 ? Array.from(tiles).join("").replace("0", ".") : spaced(shape, tiles);
}

/** @param {Tiles} first @param {Tiles} second */
export function isSameBoard(first, second) {
  return first.length === second.length && Array.from(first).every((tile, cell) => tile === second[cell]);
}

/** For each cell, the smaller tiles after it. @param {Tiles} tiles @param {number} least 1 leaves out the blank. */
export function smallerAfter(tiles, least = 0) {
  const all = Array.from(tiles);
  return all.map((tile, cell) => all.slice(cell + 1).filter((later) => later >= least && later < tile));
}

/** The Cantor rank, and the digit and the factorial that each cell contributes. @param {Tiles} tiles */
export function cantor(tiles) {
  const terms = smallerAfter(tiles).map((smaller, cell) => ({ digit: smaller.length, place: tiles.length - 1 - cell }));
  const rank = terms.reduce((total, { digit, place }) => total * BigInt(place + 1) + BigInt(digit), 0n);
  return { rank, terms };
}

// A board whose tiles slide. It is a picture, unless it is given `onSlide`: then a click, a swipe or an arrow key moves a tile.

import { html, useRef, useSignal } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { moved, movesToward, replay, spaced } from "./board.js";
import { cellStyle, gridStyle } from "./boards.js";

/**
 * @import { Shape } from "./board.js"
 * @import { Tone } from "../../widgets/sides.js"
 * @typedef {{class?: string, style?: object, [attribute: string]: unknown}} TileExtras
 * Attributes other than the class and style replace those of the tile's button.
 */

/** The blank's move for each arrow key. A tile slides in the arrow's direction, so the blank moves the opposite way.
 * @type {Record<string, string>} */
export const ARROW_MOVES = { ArrowUp: "D", ArrowDown: "U", ArrowLeft: "R", ArrowRight: "L" };

/** A finger that travels this many pixels has swiped, and the browser sends no click. */
const SWIPE = 20;

/** The blank's move that a swipe asks for, or "" for a tap. @param {number} right @param {number} down */
function swipedMove(right, down) {
  if (Math.hypot(right, down) < SWIPE) return "";
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? "L" : "R";
  return down > 0 ? "U" : "D";
}

/**
 * @param {object} props
 * @param {Shape} props.shape @param {number[]} props.tiles @param {Tone} [props.tone]
 * @param {string} [props.label] By default, the tiles row by row.
 * @param {(tiles: number[], moves: string) => void} [props.onSlide] A click can slide several tiles of one row or column.
 * @param {boolean} [props.oneAtATime] Only a tile beside the blank slides.
 * @param {(tile: number) => TileExtras} [props.extras]
 */
export function SlidingBoard({
  shape,
  tiles,
  tone = "start",
  label,
  onSlide,
  oneAtATime = false,
  extras = () => ({}),
}) {
  const focused = useSignal(0);
  const touched = useRef({ x: 0, y: 0 });

  /** @param {number} tile */
  const movesFor = (tile) => {
    const moves = movesToward({ ...shape, tiles }, tiles.indexOf(tile));
    return oneAtATime && moves.length > 1 ? "" : moves;
  };
  /** @param {string} moves */
  const slide = (moves) => {
    if (moves) onSlide?.(replay(shape, tiles, moves)[moves.length], moves);
  };
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const move = ARROW_MOVES[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (moved(shape, tiles, move)) slide(move);
  };
  /** @param {number} tile @param {PointerEvent} event */
  const lift = (tile, { pointerType, clientX, clientY }) => {
    const move = swipedMove(clientX - touched.current.x, clientY - touched.current.y);
    if (pointerType === "touch" && move === movesFor(tile)[0]) slide(movesFor(tile));
  };

  // The elements are in the order of their numbers, so each keeps its tile and slides when the board changes.
  const drawn = tiles.map((_, tile) => {
    const { class: look = "", style, ...attributes } = extras(tile);
    const cell = tiles.indexOf(tile);
    const common = { class: `tile ${tile ? "" : "hole"} ${look}`, style: { ...cellStyle(shape, cell), ...style } };
    if (!onSlide) return html`<span ...${common}>${tile || ""}</span>`;
    const place = { tile, row: Math.floor(cell / shape.cols) + 1, col: (cell % shape.cols) + 1 };
    return html`<button type="button" ...${common} aria-label=${t(tile ? "editor.tile" : "editor.blank", place)}
      tabindex=${tile === focused.value % tiles.length ? 0 : -1} data-movable=${movesFor(tile) ? "" : undefined}
      onFocus=${() => (focused.value = tile)} onClick=${() => slide(movesFor(tile))} onKeyDown=${onKeyDown}
      onPointerDown=${(/** @type {PointerEvent} */ event) => (touched.current = { x: event.clientX, y: event.clientY })}
      onPointerUp=${lift.bind(null, tile)} ...${attributes}>${tile || ""}</button>`;
  });
  return html`<span class="board sliding ${tone}" role=${onSlide ? "group" : "img"}
    aria-label=${label ?? spaced(shape, tiles)} style=${gridStyle(shape)}>${drawn}</span>`;
}

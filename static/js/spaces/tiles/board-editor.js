// A board to edit by hand: click a tile to slide it, drag it to swap it. Arrow keys move, and with Shift they swap.

import { html, useRef, useSignal } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { neighbour, swapped } from "./board.js";
import { SlidingBoard } from "./sliding-board.js";

/** @import { Board } from "./board.js" @import { Tone } from "../../widgets/sides.js" */

const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
/** Pixels that a press must travel to be a drag. */
const SLOP = 6;

/** @param {Event} event An event on one of the board's tiles. */
const gridOf = (event) => /** @type {Element} */ (/** @type {Element} */ (event.currentTarget).parentElement);

/** @param {{board: Board, tone: Tone, label: string, onChange: (tiles: number[]) => void}} props */
export function BoardEditor({ board, tone, label, onChange }) {
  const { tiles, rows, cols } = board;
  const dragged = useRef(false);
  const drag = useSignal(/** @type {{tile: number, x: number, y: number, dx: number, dy: number} | null} */ (null));

  /** Applies a slide, unless it comes from the click that ends a drag. @param {number[]} after */
  const slide = (after) => {
    if (!dragged.current) onChange(after);
    dragged.current = false;
  };
  /** @param {number} tile @param {PointerEvent} event */
  const press = (tile, event) => {
    dragged.current = false;
    if (event.button) return;
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    drag.value = { tile, x: event.clientX, y: event.clientY, dx: 0, dy: 0 };
  };
  /** @param {PointerEvent} event */
  const pull = (event) => {
    if (!drag.value) return;
    const [dx, dy] = [event.clientX - drag.value.x, event.clientY - drag.value.y];
    dragged.current ||= Math.hypot(dx, dy) > SLOP;
    if (dragged.current) drag.value = { ...drag.value, dx, dy };
  };
  /** @param {PointerEvent} event */
  const release = (event) => {
    const [held, box] = [drag.value, gridOf(event).getBoundingClientRect()];
    drag.value = null;
    if (!held || !dragged.current) return;
    const row = Math.floor(((event.clientY - box.top) / box.height) * rows);
    const col = Math.floor(((event.clientX - box.left) / box.width) * cols);
    const [from, to] = [tiles.indexOf(held.tile), row * cols + col];
    if (to === from)
      dragged.current = false; // A drag that ends on its own cell counts as a click.
    else if (row >= 0 && row < rows && col >= 0 && col < cols) onChange(swapped(tiles, from, to));
  };
  /** @param {number} tile @param {KeyboardEvent} event */
  const key = (tile, event) => {
    dragged.current = false;
    if (!ARROWS.includes(event.key)) return;
    event.preventDefault();
    const from = tiles.indexOf(tile);
    const to = neighbour(board, from, ARROWS.indexOf(event.key));
    if (to < 0) return;
    if (event.shiftKey) onChange(swapped(tiles, from, to));
    else gridOf(event).querySelectorAll("button")[tiles[to]].focus();
  };

  /** @param {number} tile */
  const extras = (tile) => {
    const held = drag.value?.tile === tile && dragged.current ? drag.value : null;
    return {
      class: held ? "editable held" : "editable",
      style: { transform: held ? `translate(${held.dx}px, ${held.dy}px)` : "" },
      title: t("editor.help"),
      onKeyDown: key.bind(null, tile),
      onPointerDown: press.bind(null, tile),
      onPointerMove: pull,
      onPointerUp: release,
      onPointerCancel: () => (drag.value = null),
    };
  };
  return html`<${SlidingBoard} shape=${board} tiles=${tiles} tone=${tone} label=${label} onSlide=${slide} extras=${extras} />`;
}

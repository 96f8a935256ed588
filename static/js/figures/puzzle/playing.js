// The parts shared by figures in which the reader slides tiles: the boards so far, the two boards, and the buttons.

import { html, useSignal } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { spaced } from "../../spaces/tiles/board.js";
import { SlidingBoard } from "../../spaces/tiles/sliding-board.js";
import { ControlButton } from "../controls.js";

/**
 * @import { Shape } from "../../spaces/tiles/board.js"
 * @import { TileExtras } from "../../spaces/tiles/sliding-board.js"
 * @typedef {{shape: Shape, start: number[], goal: number[]}} Puzzle
 */

/** Holds the history of boards that the reader has made, with functions to add one, undo and restart.
 * @param {number[]} start */
export function useBoards(start) {
  const history = useSignal([start]);
  const boards = history.value;
  return {
    boards,
    tiles: boards[boards.length - 1],
    before: boards.at(-2),
    add: (/** @type {number[]} */ tiles) => (history.value = [...history.peek(), tiles]),
    undo: () => (history.value = boards.slice(0, -1)),
    restart: () => (history.value = [start]),
  };
}

/** The tile that slid between two boards. @param {number[]} before @param {number[]} after */
export const tileThatSlid = (before, after) => after[before.indexOf(0)];

/**
 * A board to slide one tile at a time. Without `onSlide` it is a picture.
 * @param {object} props
 * @param {Shape} props.shape @param {number[]} props.tiles
 * @param {(tiles: number[], move: string) => void} [props.onSlide] @param {(tile: number) => TileExtras} [props.extras]
 * @param {unknown} [props.children] What lies under the tiles.
 */
export const PlayedBoard = ({ shape, tiles, onSlide, extras, children }) =>
  html`<div class="played-board" style=${{ "--across": shape.cols / shape.rows }}>
    ${children}
    <${SlidingBoard} shape=${shape} tiles=${tiles} onSlide=${onSlide} extras=${extras} oneAtATime
      label=${onSlide ? t("game.board") : t("puzzle.boardIs", { board: spaced(shape, tiles) })} />
  </div>`;

/** @param {Puzzle & {children?: unknown}} props */
export const GoalBoard = ({ shape, goal, children }) =>
  html`<div class="goal-board" style=${{ "--across": shape.cols / shape.rows }}>
    <b aria-hidden="true">${t("form.goal")}</b>
    <${SlidingBoard} shape=${shape} tiles=${goal} tone="goal" label=${t("puzzle.goalIs", { board: spaced(shape, goal) })} />
    ${children}
  </div>`;

/** @param {{hasMoved: boolean, undo: () => void, restart: () => void, children?: unknown}} props */
export const PlayButtons = ({ hasMoved, undo, restart, children }) =>
  html`<div class="figure-controls puzzle-controls">
    ${children}
    <${ControlButton} isOff=${!hasMoved} onPress=${undo}>${t("puzzle.undo")}<//>
    <${ControlButton} isOff=${!hasMoved} onPress=${restart}>${t("puzzle.restart")}<//>
  </div>`;

// A board beside its goal, with what each tile adds to the heuristic, and the sum.

import { html, useSignal } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { sum } from "../../trace/counts.js";
import { Caption, ControlButton } from "../controls.js";
import { isHidden } from "../options.js";
import { GoalBoard, PlayButtons, PlayedBoard, tileThatSlid, useBoards } from "./playing.js";

/** @import { FigureProps } from "../options.js" @import { Puzzle } from "./playing.js" */

const HEURISTICS = ["misplaced", "manhattan"];

/** @param {Puzzle} puzzle @param {string} heuristic @param {number[]} tiles @param {number} tile */
function contribution({ shape: { cols }, goal }, heuristic, tiles, tile) {
  const [cell, home] = [tiles.indexOf(tile), goal.indexOf(tile)];
  const distance =
    Math.abs(Math.floor(cell / cols) - Math.floor(home / cols)) + Math.abs((cell % cols) - (home % cols));
  return heuristic === "misplaced" ? Math.min(distance, 1) : distance;
}

/** @param {FigureProps} props */
function Estimate(props) {
  const { figure, still } = props;
  const { shape, start, goal } = figure.data;
  const { tiles, before, add, undo, restart } = useBoards(start);
  const heuristic = useSignal(/** @type {string} */ (figure.data.heuristic));
  // The question is about the board as it is given, so nothing moves while the total is hidden.
  const isKnown = !isHidden(props, "total");
  const canMove = isKnown && !still;

  const costOf = (/** @type {number} */ tile, board = tiles) => contribution(figure.data, heuristic.value, board, tile);
  const shownCost = (/** @type {number} */ tile) => (isKnown || costOf(tile) === 0 ? costOf(tile) : "?");
  const numbers = tiles.slice(1).map((_, at) => at + 1);
  const extras = (/** @type {number} */ tile) => ({ class: tile && costOf(tile) === 0 ? "pale" : "" });
  const total = isKnown ? sum(numbers.map((tile) => costOf(tile))) : "?";

  let words = t(`puzzle.${heuristic.value}.rule`);
  if (before) {
    const tile = tileThatSlid(before, tiles);
    const change = ["fell", "stayed", "rose"][costOf(tile) - costOf(tile, before) + 1];
    words = t(`puzzle.${heuristic.value}.${change}`, { tile });
  }
  const isOpening = !before && heuristic.value === figure.data.heuristic;
  /** @param {number} tile */
  const term = (tile) =>
    html`<li aria-label=${t("puzzle.adds", { tile, cost: shownCost(tile) })}>
      <span class="tile loose ${extras(tile).class}">${tile}</span><b>${shownCost(tile)}</b>
    </li>`;
  /** @param {string} name */
  const choice = (name) =>
    html`<${ControlButton} aria-pressed=${heuristic.value === name} onPress=${() => (heuristic.value = name)}>${t(`puzzle.${name}`)}<//>`;
  return html`<${Caption} figure=${figure} isOpening=${isOpening}>${words}<//>
    <div class="puzzle-table">
      <${PlayedBoard} shape=${shape} tiles=${tiles} extras=${extras} onSlide=${canMove ? add : undefined} />
      <${GoalBoard} shape=${shape} goal=${goal} />
    </div>
    <div class="estimate-sum" style=${{ "--count": numbers.length }}>
      <p aria-hidden="true"><span>${t("puzzle.tile")}</span><span>${t("puzzle.addsToH")}</span></p>
      <ol aria-label=${t("puzzle.terms")}>${numbers.map(term)}</ol>
    </div>
    <p class="figure-total" aria-live="polite">${t(`puzzle.${heuristic.value}.total`, { total })}</p>
    ${canMove && html`<${PlayButtons} hasMoved=${Boolean(before)} undo=${undo} restart=${restart}>${HEURISTICS.map(choice)}<//>`}`;
}

/** The key puts the given board back when the question is asked again. @param {FigureProps} props */
export const EstimateFigure = (props) => html`<${Estimate} key=${isHidden(props, "total")} ...${props} />`;

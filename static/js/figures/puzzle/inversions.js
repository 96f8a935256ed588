// A board, its tiles as one row, and an arc for each pair that is out of order.

import { html, useSignal } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { smallerAfter, swapped } from "../../spaces/tiles/board.js";
import { Arcs } from "../arcs.js";
import { Caption, ControlButton } from "../controls.js";
import { listed } from "../listed.js";
import { isHidden } from "../options.js";
import { GoalBoard, PlayButtons, PlayedBoard, tileThatSlid, useBoards } from "./playing.js";

/**
 * @import { FigureProps } from "../options.js"
 * @import { Shape } from "../../spaces/tiles/board.js"
 * @typedef {[larger: number, smaller: number]} Pair
 */

/** @param {number[]} tiles @returns {Pair[]} */
const inversionsOf = (tiles) =>
  smallerAfter(tiles, 1).flatMap((smaller, cell) => smaller.map((tile) => /** @type {Pair} */ ([tiles[cell], tile])));

/** @param {Pair[]} pairs @param {Pair[]} others */
const notIn = (pairs, others) => pairs.filter((pair) => !others.some((other) => `${other}` === `${pair}`));

const parityOf = (/** @type {number} */ count) => t(count % 2 ? "puzzle.odd" : "puzzle.even");

/** The tiles that are in another cell than before. @param {number[]} before @param {number[]} tiles */
const displaced = (before, tiles) => tiles.filter((tile, cell) => tile && tile !== before[cell]);

/** How the last move or swap changed the count, and why. @param {number[]} before @param {number[]} tiles */
function narration(before, tiles) {
  const [old, now] = [inversionsOf(before), inversionsOf(tiles)];
  const [gained, lost] = [notIn(now, old), notIn(old, now)];
  const [first, second] = displaced(before, tiles);
  if (second) return t("puzzle.swapped", { first, second, from: old.length, to: now.length });
  const tile = tileThatSlid(before, tiles);
  const passed = [...gained, ...lost].flat().filter((other) => other !== tile);
  if (passed.length === 0) return t("puzzle.sideways", { tile });
  passed.sort((one, other) => tiles.indexOf(one) - tiles.indexOf(other));
  const others = listed(passed);
  let change = "puzzle.gainedAndLost";
  if (lost.length === 0) change = "puzzle.gained";
  else if (gained.length === 0) change = "puzzle.lost";
  return t(change, { tile, others, gained: gained.length, lost: lost.length });
}

/** @param {{tiles: number[], before?: number[], hasArcs: boolean, marked: number[]}} props */
function Row({ tiles, before = tiles, hasArcs, marked }) {
  const row = tiles.filter(Boolean);
  const [old, now] = [inversionsOf(before), inversionsOf(tiles)];
  const gained = notIn(now, old);
  /** @param {Pair} pair @param {string} look */
  const arc = ([larger, smaller], look) => ({ from: row.indexOf(larger), to: row.indexOf(smaller), look });
  const lostArcs = notIn(old, now).map((pair) => arc(pair, "lost"));
  const arcs = now.map((pair) => arc(pair, gained.includes(pair) ? "gained" : ""));
  const pairs = now.map((pair) => t("puzzle.pair", { larger: pair[0], smaller: pair[1] })).join(", ");
  const label = t(hasArcs && pairs ? "puzzle.rowWithPairs" : "puzzle.row", { row: row.join(" "), pairs });
  return html`<div class="row-of-tiles" role="img" aria-label=${label} style=${{ "--count": row.length }}>
    <${Arcs} key=${row.join()} places=${row.length} arcs=${hasArcs ? [...lostArcs, ...arcs] : []} />
    <div>
      ${row.map((_, at) => html`<span class="tile loose ${marked.includes(at + 1) ? "marked" : "pale"}" style=${{ "--at": row.indexOf(at + 1) }}>${at + 1}</span>`)}
    </div>
  </div>`;
}

/** Shows a board's number of inversions. On a board of even width it also adds the blank's row, since it is that sum
 * whose parity never changes.
 * @param {{shape: Shape, tiles: number[], isKnown?: boolean}} props */
function Count({ shape, tiles, isKnown = true }) {
  if (!isKnown)
    return html`<p class="inversion-count"><strong class="figure-total">${t("puzzle.inversionsHidden")}</strong></p>`;
  const count = inversionsOf(tiles).length;
  const row = Math.floor(tiles.indexOf(0) / shape.cols) + 1;
  return html`<p class="inversion-count">
    <strong class="figure-total">${t("puzzle.inversions", { count, parity: parityOf(count) })}</strong>
    ${shape.cols % 2 === 0 && html`<small>${t("puzzle.withRow", { row, total: count + row, parity: parityOf(count + row) })}</small>`}
  </p>`;
}

/** @param {FigureProps} props */
function Inversions(props) {
  const { shape, start, goal } = props.figure.data;
  const { tiles, before, add, undo, restart } = useBoards(start);
  /** The tiles chosen for a swap, or null while tiles slide. */
  const swapping = useSignal(/** @type {number[] | null} */ (null));
  // The question is about the board as it is given, so nothing moves while the count is hidden.
  const isKnown = !isHidden(props, "count");
  const canMove = isKnown && !props.still;

  /** @param {number} tile */
  const choose = (tile) => {
    const [first] = swapping.value ?? [];
    if (!tile) return;
    if (!first || first === tile) {
      swapping.value = first ? [] : [tile];
      return;
    }
    add(swapped(tiles, tiles.indexOf(first), tiles.indexOf(tile)));
    swapping.value = null;
  };
  const marked = swapping.value ?? displaced(before ?? tiles, tiles);
  /** @param {number} tile */
  const extras = (tile) => {
    const look = { class: marked.includes(tile) ? "marked" : "" };
    if (!swapping.value) return look;
    const notSliding = { onKeyDown: undefined, onPointerUp: undefined };
    return { ...look, ...notSliding, tabindex: tile ? 0 : -1, "data-movable": "", onClick: () => choose(tile) };
  };
  const toggleSwapping = () => (swapping.value = swapping.value ? null : []);

  let words = canMove ? t("puzzle.watchCount") : t("puzzle.readRow");
  if (swapping.value) words = t(swapping.value.length ? "puzzle.chooseSecond" : "puzzle.chooseFirst");
  else if (before) words = narration(before, tiles);
  return html`<${Caption} figure=${props.figure} isOpening=${!before && !swapping.value}>${words}<//>
    <div class="puzzle-table">
      <${PlayedBoard} shape=${shape} tiles=${tiles} extras=${extras} onSlide=${canMove ? add : undefined} />
      <${GoalBoard} shape=${shape} goal=${goal}><${Count} shape=${shape} tiles=${goal} /><//>
    </div>
    <${Row} tiles=${tiles} before=${before} hasArcs=${isKnown} marked=${marked} />
    <div aria-live="polite"><${Count} shape=${shape} tiles=${tiles} isKnown=${isKnown} /></div>
    ${
      canMove &&
      html`<${PlayButtons} hasMoved=${Boolean(before)} undo=${undo} restart=${restart}>
        <${ControlButton} aria-pressed=${Boolean(swapping.value)} onPress=${toggleSwapping}>${t("puzzle.swap")}<//>
      <//>`
    }`;
}

/** The key puts the given board back when the question is asked again. @param {FigureProps} props */
export const InversionsFigure = (props) => html`<${Inversions} key=${isHidden(props, "count")} ...${props} />`;

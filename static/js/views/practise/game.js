// Play mode: the student slides the tiles, and the server says how far each board is from the goal.

import { html, useEffect, useSignal } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { isSameBoard, legalPart, MOVES, moved, replay, spaced } from "../../spaces/tiles/board.js";
import { SmallBoard } from "../../spaces/tiles/boards.js";
import { ARROW_MOVES, SlidingBoard } from "../../spaces/tiles/sliding-board.js";
import { updateLink } from "../../state/navigation/address.js";
import { Form } from "../form/form.js";
import { screenKeys } from "../keys.js";
import { Modes } from "../navigation.js";
import { Stage } from "../stage/stage.js";
import { Trail } from "./trail.js";

/** @import { Board } from "../../spaces/tiles/board.js" @import { Show } from "../../state/search/show.js" @import { Result } from "../../trace/format.js" */

/** How many boards, from the start of the game, are checked for a move that leads away from the goal. */
const MOST_MEASURED = 60;
const MOST_MOVES_IN_LINK = 2000;

/** @param {{show: Show, start: Board, goal: Board}} props */
function Game({ show, start, goal }) {
  const linked = (show.params.moves ?? "").toUpperCase().slice(0, MOST_MOVES_IN_LINK);
  const [moves, hintAt, comparing] = [useSignal(legalPart(start, linked)), useSignal(-1), useSignal(false)];
  const boards = replay(start, start.tiles, moves.value);
  const made = moves.value.length;
  const tiles = boards[made];
  /** @param {number[]} board @returns {Result | null | undefined} */
  const solution = (board) =>
    show.answer("api/v1/solve", { start: spaced(start, board), goal: spaced(goal, goal.tiles), max_seconds: 10 });
  const results = boards.map((board, at) => (at < MOST_MEASURED || at >= made - 1 ? solution(board) : undefined));
  const [best, now, before] = [results[0], results[made], results[made - 1]?.length];
  const left = now?.length ?? null;
  const solved = isSameBoard(tiles, goal.tiles);

  let [lead, rest] = [t("game.lead"), ""];
  if (show.reading.lesson) lead = t("game.unsolvable");
  else if (solved && best)
    lead = t(made === best.length ? "game.perfect" : "game.solved", { made, length: best.length });
  else if (now === null) rest = t("game.failed");
  else if (now !== undefined) rest = left === null ? t("game.unknown") : t("game.distance", { length: left });
  if (!solved && left !== null && typeof before === "number") lead = t(left < before ? "game.nearer" : "game.further");

  const hint = hintAt.value === made ? now?.moves?.[0] : undefined;
  const hinted = hint ? (moved(start, tiles, hint)?.[tiles.indexOf(0)] ?? -1) : -1;
  const astray = results.findIndex(
    (result, at) => at > 0 && (result?.length ?? 0) > (results[at - 1]?.length ?? Infinity),
  );
  const set = (/** @type {string} */ path) => {
    moves.value = path;
    hintAt.value = -1;
    updateLink({ moves: path });
    show.retry();
  };
  const takeBack = () => set(moves.peek().slice(0, -1));
  // The keys work wherever the focus is, outside the form.
  useEffect(() => {
    const slides = Object.entries(ARROW_MOVES).map(([key, move]) => [
      key,
      () => set(legalPart(start, moves.peek() + move)),
    ]);
    screenKeys.current = { ...Object.fromEntries(slides), undo: takeBack };
    return () => {
      screenKeys.current = {};
    };
  }, []);
  const retry =
    now === null &&
    html`<button type="button" class="primary slim" onClick=${() => show.retry()}>${t("outcome.retry")}</button>`;
  return html`<${Stage} show=${show} words=${[lead, rest]} notices=${retry}><div class="page game">
    <div class="table">
      <div><${SlidingBoard} shape=${start} tiles=${tiles} tone=${solved ? "goal" : "start"} label=${t("game.board")}
        extras=${(/** @type {number} */ tile) => ({ class: tile === hinted ? "hinted" : "" })}
        onSlide=${(/** @type {number[]} */ _, /** @type {string} */ more) => set(moves.value + more)} /></div>
      <div class="beside">
        <h2>${t("form.goal")}</h2>
        <div class="aim"><${SmallBoard} shape=${goal} tiles=${goal.tiles} tone="goal" /></div>
        <p>${t("game.made", { made })}</p>
        <div class="button-row">
          <button type="button" disabled=${!left} onClick=${() => (hintAt.value = made)}>${t("game.hint")}</button>
          <button type="button" aria-disabled=${!made} title="Ctrl+Z" onClick=${takeBack}>${t("game.undo")}</button>
          <button type="button" aria-disabled=${!made} onClick=${() => set("")}>${t("game.restart")}</button>
          <button type="button" disabled=${!best?.moves} aria-pressed=${comparing.value} onClick=${() => (comparing.value = !comparing.value)}>${t("game.compare")}</button>
        </div>
        <p aria-live="polite">${hint ? t("game.hinted", { tile: hinted, way: t(`move.${MOVES[MOVES.indexOf(hint) ^ 1]}`), move: hint }) : t("editor.slideHelp")}</p>
      </div>
    </div>
    ${made > 0 && html`<${Trail} name=${t("game.yours")} start=${start} goal=${goal} moves=${moves.value} astray=${astray} />`}
    ${(solved || comparing.value) && best?.moves && html`<${Trail} name=${t("path.shortest")} start=${start} goal=${goal} moves=${best.moves} />`}
  </div><//>`;
}

/** @param {{show: Show | null}} props */
export const Play = ({ show }) =>
  html`<${Form} before=${html`<${Modes} />`} methods=${0} action=${t("predict.begin")} fixedSpace />
    ${show?.reading.start?.tiles ? html`<${Game} key=${show} show=${show} ...${show.reading} />` : html`<${Stage} show=${null} words=${show ? [t("game.tilesOnly"), ""] : undefined} />`}`;

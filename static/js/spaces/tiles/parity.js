// Why a pair is unsolvable, and three things that the user can do next.

import { html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { isExported } from "../../sources/file.js";
import { edit, submit } from "../../state/form/form.js";
import { sum } from "../../trace/counts.js";
import { SIDES, SideName } from "../../widgets/sides.js";
import { boardText, smallerAfter } from "./board.js";
import { SmallBoard } from "./boards.js";

/** @import { Board } from "./board.js" @import { Show } from "../../state/search/show.js" */

/** @param {{board: Board, side: number}} props */
export function Inversions({ board, side }) {
  const pairs = smallerAfter(board.tiles, 1).map((smaller, cell) => ({ tile: board.tiles[cell], smaller }));
  const inversions = sum(pairs.map(({ smaller }) => smaller.length));
  const row = Math.floor(board.tiles.indexOf(0) / board.cols) + 1;
  const total = board.cols % 2 ? inversions : inversions + row;
  const listed = (/** @type {number[]} */ tiles) =>
    tiles.length > 8 ? `${tiles.slice(0, 6).join(" ")} …` : tiles.join(" ");
  return html`<div class="inversions">
    <h2><${SideName} side=${side}>${t(`form.${SIDES[side]}`)}<//></h2>
    <${SmallBoard} shape=${board} tiles=${board.tiles} tone=${SIDES[side]} />
    <ul tabindex="0" aria-label=${t("parity.pairs")}>
      ${pairs.map(({ tile, smaller }) => smaller.length > 0 && html`<li><span>${t("parity.before", { tile, tiles: listed(smaller) })}</span><b>${smaller.length}</b></li>`)}
      ${inversions === 0 && html`<li>${t("parity.inOrder")}</li>`}
    </ul>
    <p>
      ${t(board.cols % 2 ? "parity.count" : "parity.countAndRow", { inversions, row, total })}${" "}
      <strong>${t(total % 2 ? "parity.odd" : "parity.even")}</strong>
    </p>
  </div>`;
}

/** @param {{show: Show}} props */
export function ParityLesson({ show }) {
  const { start, goal, lesson } = show.reading;
  if (!start || !goal || !lesson) return null;
  /** @param {string} label @param {Record<string, string>} changes */
  const remedy = (label, changes) => {
    const take = () => {
      edit({ start: boardText(start, start.tiles), goal: boardText(goal, goal.tiles), ...changes });
      submit();
    };
    return !isExported && html`<button type="button" onClick=${take}>${label}</button>`;
  };
  const [first, second] = lesson.swap;
  return html`<div class="parity">
    <p>${t(start.cols % 2 ? "parity.oddWidth" : "parity.evenWidth", { passed: start.cols - 1 })}</p>
    <div class="both"><${Inversions} board=${start} side=${0} /><${Inversions} board=${goal} side=${1} /></div>
    <div class="button-row">
      ${remedy(t("parity.swap", { first, second }), { start: boardText(start, lesson.swapped) })}
      ${Object.keys(lesson.goals).map((name) => remedy(t("parity.goal", { name: t(`goal.${name}`).toLowerCase() }), { goal: name }))}
      ${remedy(t("parity.exhaust"), { exhaust: "true" })}
    </div>
  </div>`;
}

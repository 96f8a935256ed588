// The visited set as an array: each board that the reader slides to marks the slot that its rank names.

import { html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { cantor } from "../../spaces/tiles/board.js";
import { Caption, ControlButton } from "../controls.js";
import { PlayedBoard, useBoards } from "../puzzle/playing.js";
import { ArrayStrip, percent } from "./parts.js";

/** @import { FigureProps } from "../options.js" @import { RankedBoard } from "./parts.js" */

const rankOf = (/** @type {number[]} */ tiles) => Number(cantor(tiles).rank);

/** The slots around one rank, enlarged. @param {{rank: number, boards: number, visited: Set<number>}} props */
function Window({ rank, boards, visited }) {
  // The ranks of larger boards are longer, so fewer of them fit.
  const length = boards < 1e6 ? 7 : 3;
  const first = Math.min(Math.max(rank - (length - 1) / 2, 0), boards - length);
  const slot = (/** @type {number} */ index) =>
    html`<li class=${visited.has(index) ? "visited" : ""} aria-current=${index === rank}>
      <span>${index}</span> <code>${String(visited.has(index))}</code>
    </li>`;
  return html`<ol class="array-window" aria-label=${t("array.window")}>
    ${Array.from({ length }, (_, at) => slot(first + at))}
  </ol>`;
}

/** @param {FigureProps} props */
export function ArrayFigure({ figure, still }) {
  /** @type {RankedBoard} */
  const { shape, tiles: start, boards } = figure.data;
  const { boards: walk, tiles, add, restart } = useBoards(start);
  const ranks = walk.map(rankOf);
  const moves = ranks.length - 1;
  const [rank, visited] = [ranks[moves], new Set(ranks)];
  const isRepeat = ranks.indexOf(rank) < moves;

  return html`<div class="puzzle-table">
      <${PlayedBoard} shape=${shape} tiles=${tiles} onSlide=${still ? undefined : add} />
      <div class="array-facts" aria-live="polite">
        <p class="muted">${tiles.join(" ")}</p>
        <p class="figure-total">${t("rank.total", { rank })}</p>
        <p class="array-verdict ${isRepeat ? "repeat" : ""}">
          <strong>${t(isRepeat ? "array.repeat" : "array.new")}</strong> ${t(isRepeat ? "array.was" : "array.set", { index: String(rank) })}
        </p>
      </div>
    </div>
    <${Caption} figure=${figure} />
    <div class="array-bottom">
      <${Window} rank=${rank} boards=${boards} visited=${visited} />
      <svg class="array-zoom" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true"><path d="M0 0H1L${rank / boards} 1z" /></svg>
      <${ArrayStrip} boards=${boards}>
        ${[...visited].map((each) => html`<span class=${each === rank ? "seen current" : "seen"} style=${{ left: percent(each / boards) }} />`)}
      <//>
    </div>
    ${
      !still &&
      html`<div class="figure-controls">
        <${ControlButton} isOff=${moves === 0} onPress=${restart}>${t("puzzle.restart")}<//>
        <span class="figure-position">${t("array.count", { count: visited.size })}</span>
      </div>`
    }`;
}

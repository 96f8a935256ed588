// A path as a row of boards, with the first wrong move marked.

import { html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { isSameBoard, replay } from "../../spaces/tiles/board.js";
import { SmallBoard } from "../../spaces/tiles/boards.js";

/** @import { Board } from "../../spaces/tiles/board.js" */

const MOST = 200;

/** @param {{name: string, start: Board, goal: Board, moves: string, astray?: number | null}} props `astray` counts from 1. */
export function Trail({ name, start, goal, moves, astray }) {
  return html`<div class="trail">
    <h2>${name} · ${t("bug.moves", { length: moves.length })}</h2>
    <ol aria-label=${name} style=${{ "--longest": Math.max(start.rows, start.cols) }}>
      ${replay(start, start.tiles, moves.slice(0, MOST)).map(
        (tiles, at) => html`<li class=${at === astray ? "astray" : ""}>
          <${SmallBoard} shape=${start} tiles=${tiles} tone=${isSameBoard(tiles, goal.tiles) ? "goal" : "start"} />
          ${at ? `${at} ${moves[at - 1]}` : t("side.start")}${at === astray && html`<br /><b>${t("trail.astray")}</b>`}
        </li>`,
      )}
      ${moves.length > MOST && html`<li>…</li>`}
    </ol>
  </div>`;
}

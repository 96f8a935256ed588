// What the inspector says of a board: how its estimate adds up, its Cantor rank, and where the visited table keeps it.

import { html } from "../../../vendor/preact.js";
import { number, t } from "../../i18n/index.js";
import { SIDES } from "../../widgets/sides.js";
import { cantor, spaced } from "./board.js";

/** @import { Show } from "../../state/search/show.js" @import { Header } from "../../trace/format.js" @import { Tiles } from "./board.js" */

/** For boards with at most this many cells, the kernel's visited table is indexed by Cantor rank. */
const RANKED_CELLS = 9;

/** @param {{show: Show, header: Header, state: Tiles, side: number}} props */
function Estimate({ show, header: { rows, cols, heuristic, start, goal }, state, side }) {
  const [from, to] = [state, side ? start : goal].map((tiles) => spaced({ rows, cols }, tiles));
  /** @type {{kind: string, tiles: number[], value: number}[] | undefined} */
  const terms = show.answer("page/estimate", { start: from, goal: to, heuristic })?.terms;
  if (!terms) return null;
  const h = terms.reduce((total, { value }) => total + value, 0);
  return html`<p><strong>h = ${number(h)}</strong>${" "}<span class="muted">${t(`inspect.h.${heuristic}`)}</span></p>
    <ul class="terms" aria-label=${t("inspect.terms")}>
      ${terms.map(({ kind, tiles, value }) => html`<li><span>${t(`inspect.term.${kind}`, { tiles: tiles.join(" ") })}</span> <b>${number(value)}</b></li>`)}
    </ul>`;
}

/** @param {{show: Show, header: Header, state: Tiles, side: number}} props */
export function Facts({ show, header, state, side }) {
  const { rank, terms } = cantor(state);
  const working = terms.filter(({ digit }) => digit).map(({ digit, place }) => `${digit}×${place}!`);
  const slots = terms.reduce((product, { place }) => product * BigInt(place + 1), 1n);
  return html`${header.heuristic && html`<${Estimate} show=${show} header=${header} state=${state} side=${side} />`}
    <p class="rank"><strong>${t("inspect.rank", { rank })}</strong>${" "}
      <span class="muted">= ${working.slice(0, 16).join(" + ") || 0}${working.length > 16 && " + …"}</span></p>
    <p class="muted">${t("inspect.working")}</p>
    ${
      state.length <= RANKED_CELLS
        ? html`<div class="slots" aria-hidden="true"><i class=${SIDES[side]} style=${{ left: `${Number((1000n * rank) / slots) / 10}%` }} /></div>
          <p class="muted">${t("inspect.slot", { rank, slots })}</p>`
        : html`<p class="muted">${t("inspect.hashed", { cells: state.length })}</p>`
    }`;
}

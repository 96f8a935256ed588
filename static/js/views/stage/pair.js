// Two searches side by side, with shared playback and at the same scale.

import { html } from "../../../vendor/preact.js";
import { number, t } from "../../i18n/index.js";
import { answerOf, printed } from "../../text/sentences.js";
import { COUNTS, countsAt, knownStep, sum } from "../../trace/counts.js";
import { Picture } from "./picture.js";
import { Remedy } from "./remedy.js";
import { Toolbar } from "./toolbar.js";

/** @import { Run } from "../../state/search/run.js" @import { Show } from "../../state/search/show.js" */

/** A run's result, or null until playback has reached its last step. @param {Show} show @param {Run} run */
export const resultOnShow = (show, { trace }) => (trace && show.player.step.value >= trace.last ? trace.result : null);

/** @param {{show: Show, run: Run, name: string}} props */
function Caption({ show, run, name }) {
  const [{ trace }, result] = [run, resultOnShow(show, run)];
  let progress = "";
  if (result?.answer !== undefined) progress = answerOf(result, trace?.header);
  else if (result?.is_cut_short) progress = t("log.stops");
  else if (result)
    progress =
      result.length === null ? t("compare.ended") : t("compare.done", { answer: answerOf(result, trace?.header) });
  else if (trace)
    progress = t("outcome.soFar", { reached: sum(countsAt(trace, knownStep(trace, show.player.step.value)).reached) });
  return html`<figcaption><strong>${name}</strong>${" "}<span class="muted">${progress}</span></figcaption>`;
}

/** @param {{show: Show, names: string[], emphasis?: (run: Run) => import("../../picture/paint.js").Emphasis}} props */
export function Pair({ show, names, emphasis = () => ({}) }) {
  const roleOf = (/** @type {number} */ at) => (show.params.view !== "compare" ? "fixed" : at ? "second" : "first");
  return html`<div class="pair">
      ${show.runs.map(
        (run, at) => html`<figure>
          <${Caption} show=${show} run=${run} name=${names[at]} />
          <${Picture} show=${show} run=${run} emphasis=${() => emphasis(run)} editable=${show.params.view === "compare"}>
            ${run.trace?.count === 0 && html`<p class="unsearched">${t("outcome.parity")}</p>`}
            <div class="notices"><${Remedy} show=${show} run=${run} role=${roleOf(at)} /></div>
          <//>
        </figure>`,
      )}
    </div>
    <${Toolbar} show=${show} />`;
}

/** @param {{show: Show, names: string[]}} props */
export function PairTable({ show, names }) {
  const step = show.player.step.value;
  const counts = show.runs.map(({ trace }) => trace && countsAt(trace, knownStep(trace, step)));
  const lengths = show.runs.map((run) => {
    const result = resultOnShow(show, run);
    const length = result && printed(result);
    return length === null || length < 0 ? "–" : number(length);
  });
  return html`<section class="counts"><table class="pair-table" aria-label=${t("work.title")}>
    <thead><tr><th scope="col"><h2>${t("work.counts")}</h2></th>${names.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>
      ${COUNTS.map((name) => html`<tr><th scope="row">${t(`work.${name}`)}</th>${counts.map((each) => html`<td>${each && number(sum(each[name]))}</td>`)}</tr>`)}
      <tr><th scope="row">${t(show.runs[0].trace?.header.unit_costs === false ? "compare.cost" : "compare.length")}</th>${lengths.map((length) => html`<td>${length}</td>`)}</tr>
    </tbody>
  </table></section>`;
}

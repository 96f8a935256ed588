// Above the picture: the outcome, what to do about it, and the current step in a sentence.

import { html } from "../../vendor/preact.js";
import { methodName, t } from "../i18n/index.js";
import { edit, submit } from "../state/form.js";
import { narrate, outcome } from "./words.js";

/** @import { Run } from "../state/run.js" @import { Show } from "../state/show.js" */

/** A retry, progress, or the method that will work. @param {{run: Run}} props */
export function Remedy({ run }) {
  if (run.state.value === "broken")
    return html`<button type="button" class="primary slim" onClick=${() => run.fetch()}>${t("outcome.retry")}</button>`;
  if (run.building.value !== null)
    return html`<progress aria-label=${t("outcome.building")} value=${run.building.value} />`;
  const suggestion = run.trace?.result?.limit?.suggestion;
  if (!suggestion) return null;
  const accept = () => {
    edit({ heuristic: "", max_states: "", max_seconds: "", ...suggestion });
    submit();
  };
  return html`<button type="button" class="primary slim" onClick=${accept}>${t("outcome.try", { method: methodName(suggestion) })}</button>`;
}

/** @param {{show: Show, run: Run}} props */
function Narration({ show, run }) {
  const { trace } = run;
  const words = show.poster.value ? t("step.invitation") : trace?.count ? narrate(trace, show.player.step.value) : "";
  return html`<p class="narration" aria-live=${show.player.playing.value ? "off" : "polite"}>${words}</p>`;
}

/** @param {{show: Show | null}} props */
export function Headline({ show }) {
  const [lead, rest] = show ? outcome(show, show.runs[0]) : ["", ""];
  return html`<div class="headline">
    <div class="outcome">
      <p role="status"><strong>${lead}</strong>${" "}${rest}</p>
      ${show && html`<${Remedy} run=${show.runs[0]} />`}
    </div>
    ${show && html`<${Narration} show=${show} run=${show.runs[0]} />`}
  </div>`;
}

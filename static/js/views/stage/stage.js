// The stage: a line or two of status, and the picture below. Notices are laid over the picture.

import { html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { approveCode, codeIn } from "../../sources/consent.js";
import { embedded, presenting } from "../../state/browser/preferences.js";
import { address, go, isTooLongForLink } from "../../state/navigation/address.js";
import { failure } from "../../state/search/show.js";
import { SaveText } from "../sharing/save-text.js";

/** @import { ComponentChildren } from "../../../vendor/preact.js" @import { Show } from "../../state/search/show.js" */

const LONGEST_NOTE = 300;

/** The heading and explanation to show when a search cannot start. They include the form's error message if the form
 * is hidden.
 * @returns {[string, string]} */
export function failureWords() {
  if (!failure.value) return ["", ""];
  if (failure.value.code === "waits_for_run") return [t("code.linked"), t("code.linkedWhy")];
  if (address.value.omitted) return [t("failure.omitted"), t("failure.omittedWhy")];
  return [t("failure.lead"), embedded.value || presenting.value ? failure.value.message : ""];
}

/** Shows the code in a link or a lesson, with the button that approves and runs it. */
function WaitingCode() {
  const params = { ...address.value, code: "" };
  const run = () => {
    approveCode(params);
    go(address.peek(), undefined, true);
  };
  return html`<div class="page waiting-code">
    <div class="button-row"><button type="button" class="primary" onClick=${run}>${t("code.runThis")}</button></div>
    ${codeIn(params).map((text) => html`<pre lang="en" tabindex="0">${text}</pre>`)}
  </div>`;
}

/**
 * @param {object} props
 * @param {Show | null} props.show
 * @param {[string, string]} [props.words] The status: a lead, and the rest.
 * @param {ComponentChildren} [props.above] Shown before the status.
 * @param {string} [props.line] A quieter line below it.
 * @param {ComponentChildren} [props.notices] Laid over the top of the picture.
 * @param {string} [props.more] Further sentences of the status, shown in place of `line`.
 * @param {string} [props.detail] The rest of a verdict, which is folded away.
 * @param {boolean} [props.isOld] Whether the form or the code now asks for something else.
 * @param {ComponentChildren} [props.children]
 */
export function Stage({
  show,
  words = failureWords(),
  above,
  line = "",
  notices,
  more,
  detail,
  children,
  isOld = show?.isOld.value,
}) {
  const [lead, rest] = words;
  const live = show?.player.playing.value ? "off" : "polite";
  return html`<div class="stage ${isOld ? "old" : ""}">
    ${above}
    <div class="headline ${more === undefined ? "" : "lengthy"}">
      <div class="outcome ${lead.length + rest.length > 74 ? "long" : ""}" role="status" aria-live=${live}>
        <strong>${lead}</strong>${" "}<span>${rest}</span>${more && html`${" "}<small>${more}</small>`}
        ${detail && html`${" "}<details><summary>${t("stage.details")}</summary>${" "}<small>${detail}</small></details>`}
      </div>
      <p class="narration" aria-live=${live}>${isOld ? html`<mark>${t(/^(code|heuristic)$/.test(address.value.mode) ? "code.old" : "stage.old")}</mark>` : line}</p>
    </div>
    ${show && address.value.note && html`<p class="link-note">${address.value.note.slice(0, LONGEST_NOTE)}</p>`}
    <div class="scene">
      ${children}
      ${!show && !children && failure.value?.code === "waits_for_run" && html`<${WaitingCode} />`}
      <div class="notices">${notices}${show?.notes.map((note) => html`<p>${note}</p>`)}
        ${show && isTooLongForLink(show.params) && html`<p>${t("share.tooLarge")}${" "}<${SaveText} params=${show.params} /></p>`}
      </div>
    </div>
  </div>`;
}

// How Halfway calls a student's search: the signatures that it knows, the one that it used, and how to change that.

import { html, useRef } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { address, updateLink } from "../../state/navigation/address.js";
import { Select } from "../../widgets/controls.js";

/** @import { Reply } from "./coding.js" */

const SIGNATURES = { graph: "search(graph, start, goal)", board: "solve(start, goal)", problem: "search(problem)" };
const OFFERED = ["start", "goals", "is_goal(state)", "successors(state)", "predecessors(state)", "h(state)"];

/** The help beside the editor, which lists the accepted function signatures and what `problem` offers. It has its
 * own Run button, because a lesson hides the bar.
 * @param {{onRun: () => void}} props */
export const Signatures = ({ onRun }) => html`<section class="page" tabindex="0" aria-label=${t("code.signatures")}>
  <div class="button-row without-form"><button type="button" class="primary" onClick=${onRun}>${t("code.runThis")}</button></div>
  <dl class="facts offers">
    ${Object.entries(SIGNATURES).map(([name, text]) => html`<dt><code lang="en"><strong>${text}</strong></code></dt><dd>${t(`code.signature.${name}`)}</dd>`)}
    ${OFFERED.map((name) => html`<dt><code lang="en">problem.${name}</code></dt><dd>${t(`code.offers.${name.replace("(state)", "")}`)}</dd>`)}
  </dl>
  <p class="note">${t("code.returns")}</p>
</section>`;

/** Says how the function was called, and opens to let the student choose. The choices are kept in the link.
 * @param {{reply: Reply | null, onRun: () => void}} props */
export function Calling({ reply, onRun }) {
  const { call = "", given_as: format = "" } = address.value;
  // The last reply stays in use during the next run, so that the fields do not disappear while the student edits them.
  const last = useRef(reply);
  if (reply?.format_choices) last.current = reply;
  if (!last.current?.format_choices && !call && !format) return null;

  /** @type {[string, string][]} */
  const choices = last.current?.format_choices ?? [];
  const options = [["", t("code.calling.automatic")], ...choices];
  if (!options.some(([name]) => name === format)) options.push([format, format]);
  const chooseFormat = (/** @type {string} */ name) => {
    updateLink({ given_as: name });
    onRun();
  };
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    onRun();
  };
  const needsChoice = ["call", "given_as"].includes(reply?.error?.field);
  const details = (/** @type {HTMLDetailsElement | null} */ element) => {
    if (element && needsChoice) element.open = true;
  };
  return html`<details class="calling" ref=${details}>
    <summary>${reply?.called ?? t("code.calling")}${" "}<span>${t("code.calling.change")}</span></summary>
    <form onSubmit=${submit}>
      <label class="labelled">${t("code.calling.call")}
        <input type="text" lang="en" spellcheck=${false} autocapitalize="off" value=${call} placeholder=${last.current?.call ?? t("code.calling.automatic")}
          onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) => updateLink({ call: currentTarget.value })} />
      </label>
      ${
        options.length > 1 &&
        html`<label class="labelled">${t("code.calling.format")}
          <${Select} label=${t("code.calling.format")} value=${format} options=${options} onChange=${chooseFormat} />
        </label>`
      }
    </form>
  </details>`;
}

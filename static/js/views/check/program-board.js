// One board for the student to run their program on, and the box for what it printed.

import { html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { SmallBoard } from "../../spaces/tiles/boards.js";
import { address, updateLink } from "../../state/navigation/address.js";
import { CopyButton } from "../../widgets/controls.js";

/** @import { Question, Run } from "./program.js" */

const ENDINGS = ["crash", "hang", "nothing"];

/** @param {{question: Question, label: string}} props */
export const BoardInput = ({ question, label }) => html`<div class="judge-input">
  <div class="spread"><span class="muted">${label}</span><${CopyButton} text=${question.input} label=${t("log.copy")} /></div>
  <div class="ends">
    <pre role="group" aria-label=${label} lang="en">${question.input}</pre>
    <div class="aim"><${SmallBoard} shape=${question} tiles=${question.start} tone="start" /></div>
    <span aria-hidden="true">→</span>
    <div class="aim"><${SmallBoard} shape=${question} tiles=${question.goal} tone="goal" /></div>
  </div>
</div>`;

/** Shows a board and asks what the student's program printed for it. What has been typed goes into the link as
 * `answer`, so that it outlasts a reload.
 * @param {{question: Question, number: number, gives: string, earlier?: string, isBusy: boolean, onRun: (run: Run) => void,
 *   onCancel?: () => void}} props `earlier` is the output that is being changed. */
export function Asking({ question, number, gives, earlier = "", isBusy, onRun, onCancel }) {
  const { answer, answers: typedFor } = address.value;
  const { board } = question;
  const output = typedFor === board ? (answer ?? "") : earlier;
  const check = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!isBusy && output.trim()) onRun({ board, output });
    else document.getElementById("program-output")?.focus();
  };
  const enter = (/** @type {KeyboardEvent} */ event) =>
    event.key === "Enter" && !event.shiftKey && !event.isComposing && check(event);
  return html`<h2>${t("program.board", { number })}</h2>
  <${BoardInput} question=${question} label=${t(`program.gives.${gives}`)} />
  <form class="answer" onSubmit=${check}>
    <label class="heading" for="program-output">${t("log.label")}</label>
    <textarea id="program-output" rows="2" spellcheck=${false} autocapitalize="off" placeholder=${t("program.outputHelp")}
      value=${output} readonly=${isBusy} onKeyDown=${enter}
      onInput=${(/** @type {any} */ event) => updateLink({ answer: event.currentTarget.value, answers: board })} />
    <div class="button-row">
      <button class="primary" disabled=${isBusy}>${t("check.go")}</button>
      ${ENDINGS.map(
        (ending) =>
          html`<button type="button" disabled=${isBusy} onClick=${() => onRun({ board, ending })}>${t(`program.${ending}`)}</button>`,
      )}
      ${onCancel && html`<button type="button" class="link" onClick=${onCancel}>${t("program.cancel")}</button>`}
    </div>
  </form>`;
}

// Whose homework this is. The ID picks each question's version, and the work is kept under it.

import { html, signal, useEffect, useRef, useSignal } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import {
  claimWork,
  hasUnclaimedWork,
  hasWork,
  isLastStudent,
  moveWorkFrom,
  typedId,
} from "../../state/documents/answers.js";
import { updateLink } from "../../state/navigation/address.js";
import { Words } from "../lesson.js";

/** @import { Copy } from "../../state/documents/answers.js" */

/** The ID that the student is correcting, as typed and in its normal form. */
const correcting = signal({ typed: "", student: "" });

/** Whether the student is correcting their ID to one that already has answers, which would mix two students' work.
 * @param {Copy} copy */
export function isIdTaken(copy) {
  const { student } = correcting.value;
  return Boolean(student && copy.student) && student !== copy.student && hasWork(copy);
}

/** Clears the student's ID, and returns to the first question for the next student. */
export function signOut() {
  updateLink({ question: "" });
  correcting.value = { typed: "", student: "" };
  typedId.value = "";
}

/** Returns to the questions under the ID that the student had before the correction. */
function cancelCorrection() {
  const { typed } = correcting.peek();
  correcting.value = { typed: "", student: "" };
  typedId.value = typed;
}

/** @param {{copy: Copy}} props */
export function AskForId({ copy }) {
  const [text, field] = [useSignal(correcting.peek().typed), useRef(/** @type {HTMLInputElement | null} */ (null))];
  // In a frame, focusing the field would take the focus from the course page.
  useEffect(() => {
    if (window.self === window.top) field.current?.focus();
  }, []);
  // A course site's frame may forbid submitting a form. This is therefore a click handler, which Enter also triggers.
  const start = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (field.current?.reportValidity()) typedId.value = text.value.trim();
  };
  return html`<div class="stage page whole"><form class="student-id">
    <h2>${copy.title ? html`<${Words} class="title" text=${copy.title_html} pictures=${copy.pictures} />` : t("answer.homework")}</h2>
    <label class="labelled">${t("answer.id")}
      <input ref=${field} required pattern=".*\\S.*" maxlength="100" autocomplete="off" autocapitalize="off" spellcheck=${false} aria-describedby="id-help"
        value=${text.value} onInput=${(/** @type {any} */ event) => (text.value = event.currentTarget.value)} /></label>
    <p id="id-help" class="muted">${t(correcting.value.student ? "answer.idCorrectionHelp" : "answer.idHelp")}</p>
    ${isIdTaken(copy) && html`<p class="error" role="alert">${t("answer.idTaken", { id: typedId.value })}</p>`}
    <button class="primary" onClick=${start}>${t(correcting.value.student ? "answer.confirmCorrection" : "answer.start")}</button>
    ${correcting.value.student && html`<button type="button" onClick=${cancelCorrection}>${t("answer.cancelCorrection")}</button>`}
  </form></div>`;
}

/** @param {{copy: Copy}} props */
export function WhoIsAnswering({ copy }) {
  useEffect(() => {
    if (correcting.peek().student) moveWorkFrom(copy, correcting.peek().student);
    correcting.value = { typed: "", student: "" };
    if (hasUnclaimedWork(copy) && isLastStudent()) claimWork(copy);
  }, [copy.student]);
  const correct = () => {
    correcting.value = { typed: typedId.peek(), student: copy.student };
    typedId.value = "";
  };
  return html`<p class="who"><span>${t("answer.as")} <b>${typedId.value}</b></span>
      <button type="button" class="link" onClick=${correct}>${t("answer.correctId")}</button>
      <button type="button" class="link" onClick=${signOut}>${t("answer.signOut")}</button>
    </p>
    ${
      hasUnclaimedWork(copy) &&
      html`<p><mark>${t("answer.unclaimed")}</mark>${" "}<button type="button" class="link" onClick=${() => claimWork(copy)}>${t("answer.claim")}</button></p>`
    }`;
}

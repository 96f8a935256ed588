// Saves a student's answers as one line, which `marking/files/saved.py` reads.

import { html, useEffect, useSignal } from "../../../vendor/preact.js";
import { download } from "../../export/tables.js";
import { t } from "../../i18n/index.js";
import { ask } from "../../sources/index.js";
import { isInRestrictedFrame } from "../../state/browser/frame.js";
import { answersTo, keepName, nameOf, questionScenes, typedId } from "../../state/documents/answers.js";
import { address } from "../../state/navigation/address.js";
import { letterOf } from "../../text/questions.js";
import { CopyButton, Dialog } from "../../widgets/controls.js";
import { signOut } from "./student.js";

/** @import { Copy } from "../../state/documents/answers.js" @import { AnswerReading } from "./fields.js" */

/** Encodes a submission as one line of text to hand in. Compression adds a checksum, which reveals a damaged line.
 * @param {object} saved */
async function lineOf(saved) {
  const stream = new Blob([JSON.stringify(saved)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const packed = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `HALFWAY1-${packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** @param {unknown} answer */
const isBlank = (answer) => [answer ?? ""].flat().every((text) => !String(text).trim());

/** @param {{copy: Copy}} props */
function Saving({ copy }) {
  const [id, name, scenes] = [typedId.value, nameOf(copy).trim(), questionScenes(copy)];
  const answers = scenes.map((at) => answersTo(copy, at));
  const [saved, made] = [JSON.stringify([id, name, answers]), useSignal({ saved: "", line: "" })];
  useEffect(() => {
    const time = `${new Date().toISOString().slice(0, 19)}Z`;
    lineOf({ set: copy.fingerprint, id, name, time, answers }).then((line) => (made.value = { saved, line }));
  }, [saved]);
  const line = made.value.saved === saved ? made.value.line : "";

  const readings = useSignal(/** @type {(AnswerReading[] | undefined)[]} */ ([]));
  useEffect(() => {
    const replies = scenes.map((at, place) => {
      const query = { set: address.peek().set, student: id, question: at + 1, answers: answers[place] };
      return ask("page/answer/read", query).catch(() => null);
    });
    Promise.all(replies).then((all) => (readings.value = all.map((reply) => reply?.readings)));
  }, []);
  /** Lists the question parts that pass a test, as in "1a, 2c".
   * @param {(question: number, part: number) => unknown} test */
  const partsWhere = (test) =>
    answers
      .flatMap((parts, question) =>
        parts.flatMap((_, part) => (test(question, part) ? question + 1 + letterOf(part) : [])),
      )
      .join(", ");
  const blanks = partsWhere((question, part) => isBlank(answers[question][part]));
  const unread = partsWhere((question, part) => readings.value[question]?.[part].problem);

  const save = () =>
    download(new Blob([line, "\n"], { type: "text/plain" }), `answers-${id.replace(/[^\p{L}\p{N}]+/gu, "-")}.txt`);
  const saveOnEnter = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (line) save();
  };
  return html`<p>${t("answer.id")}: <b>${id}</b></p>
    <label class="labelled">${t("answer.name")}
      <input autofocus maxlength="100" autocomplete="off" value=${nameOf(copy)} onKeyDown=${saveOnEnter}
        onInput=${(/** @type {any} */ event) => keepName(copy, event.currentTarget.value)} /></label>
    ${unread && html`<p class="warning">${t("answer.unread", { parts: unread })}</p>`}
    ${blanks && html`<p class="warning">${t("answer.blanks", { parts: blanks })}</p>`}
    ${!blanks && !unread && html`<p class="muted">${t("answer.complete")}</p>`}
    <div class="button-row"><button type="button" class="primary" disabled=${!line} onClick=${save}>${t("answer.saveFile")}</button></div>
    ${isInRestrictedFrame && html`<p><mark>${t("frame.handIn")}</mark></p>`}
    <div class="spread"><span>${t("answer.line")}</span>${line && html`<${CopyButton} text=${line} label=${t("log.copy")} />`}</div>
    <textarea readonly rows="3" aria-label=${t("answer.line")} value=${line} />
    <p class="note">${t("answer.shared")}${" "}<button type="button" class="link" onClick=${signOut}>${t("answer.signOut")}</button></p>`;
}

/** @param {{copy: Copy, isPrimary?: boolean}} props */
export function HandIn({ copy, isPrimary }) {
  const open = useSignal(false);
  return html`<button type="button" class=${isPrimary ? "primary" : ""} onClick=${() => (open.value = true)}>${t("answer.save")}</button>
    <${Dialog} title=${t("answer.save")} open=${open}><${Saving} copy=${copy} /><//>`;
}

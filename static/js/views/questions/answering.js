// The student's screen for a document that was handed out: for practice, with marks, or as homework to hand in.

import { html, useEffect, useMemo, useSignal } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { answersTo, keepAnswers, typedId } from "../../state/documents/answers.js";
import { rememberDocument } from "../../state/documents/last-opened.js";
import { address } from "../../state/navigation/address.js";
import { useReply } from "../../widgets/use-reply.js";
import { HandedScene, newNotes } from "../learn/handed-scene.js";
import { History } from "./history.js";
import { QuestionScreen } from "./question-screen.js";
import { openFresh } from "./scene.js";
import { AskForId, isIdTaken } from "./student.js";

/** @import { Copy } from "../../state/documents/answers.js" */

export function Answering() {
  const [{ set, question }, student, fault] = [address.value, typedId.value, useSignal("")];
  const { reply, isCurrent } = useReply("page/document/copy", set ? { set, student } : null);
  /** The undo history of each scene, so that an edit can still be undone after visiting another question.
   * @type {History[]} */
  const histories = useMemo(() => [], [set, student]);
  /** The state of each scene apart from its answers, kept for the same reason. @type {ReturnType<typeof newNotes>[]} */
  const notes = useMemo(() => [], [set, student]);
  useEffect(() => {
    if (!set) openFresh(true).then((message) => (fault.value = message));
  }, [set]);
  useEffect(() => {
    // Remember the document for the link back to it, unless it is a single untitled practice question, as generated
    // ones are.
    if (set && isCurrent && (reply.is_homework || reply.title || reply.scenes?.length > 1)) rememberDocument(set);
  }, [reply]);

  const message = (isCurrent && reply?.error?.message) || (!set && fault.value);
  if (message || !reply?.scenes || !isCurrent)
    return html`<div class="stage page whole"><p role="status" class=${message ? "error" : ""}>${message || t("answer.opening")}</p></div>`;
  /** @type {Copy} */
  const copy = reply;
  if (copy.is_homework && (!copy.student || isIdTaken(copy))) return html`<${AskForId} copy=${copy} />`;
  const at = Math.max(0, Math.min((Number.parseInt(question, 10) || 1) - 1, copy.scenes.length - 1));
  if (copy.scenes[at].figure || !copy.scenes[at].question) {
    notes[at] ??= newNotes();
    return html`<${HandedScene} key="${set} ${student} ${at}" copy=${copy} at=${at} notes=${notes[at]} />`;
  }
  histories[at] ??= new History(
    () => answersTo(copy, at),
    (answers) => keepAnswers(copy, at, answers),
  );
  return html`<${QuestionScreen} key="${set} ${student} ${at}" copy=${copy} at=${at} history=${histories[at]} />`;
}

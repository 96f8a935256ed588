// What all the scenes of a handed-out document share.

import { html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { ask, explain } from "../../sources/index.js";
import { questionScenes, typedId } from "../../state/documents/answers.js";
import { address, go } from "../../state/navigation/address.js";
import { Words } from "../lesson.js";

/** @import { Copy } from "../../state/documents/answers.js" @typedef {{copy: Copy, at: number}} Props */

/** The titles of generated questions, which would repeat "Question 2 of 5". */
const ONLY_A_NUMBER = /^(Question \d+|第 ?\d+ ?题)$/;

/** Opens a new question, like the current question if there is one. Returns what went wrong, if anything. */
export async function openFresh(replaces = false) {
  const { set = "", question = "" } = address.peek();
  const query = { set, question, student: typedId.peek(), seed: Math.floor(Math.random() * 1e9) };
  const reply = await ask("page/document/fresh", query).catch((error) => ({ error: { message: explain(error) } }));
  if (reply.set && address.peek().view === "question") go({ set: reply.set, question: "" }, undefined, replaces);
  return reply.error?.message ?? "";
}

/** A scene's title, after its question number. Only scenes with questions are counted, as they are in marking.
 * @param {Props} props */
export function SceneTitle({ copy, at }) {
  const [questions, { title: typed, title_html, is_question }] = [questionScenes(copy), copy.scenes[at]];
  const title = is_question && ONLY_A_NUMBER.test(typed) ? "" : title_html;
  let lead = "";
  if (is_question && questions.length > 1)
    lead = t("predict.place", { at: questions.indexOf(at) + 1, count: questions.length });
  else if (!title) lead = t(copy.is_homework ? "answer.homeworkLead" : "answer.practiceLead");
  return html`<strong>${lead}${" "}${title && html`<${Words} class="title" text=${title} pictures=${copy.pictures} />`}</strong>`;
}

/** @param {number} at */
function goToScene(at) {
  go({ question: String(at + 1) });
  // The pressed button is about to be removed, so move the focus to where Tab will enter the new scene.
  document.querySelector("main")?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @param {{at: number}} props */
export const Previous = ({ at }) =>
  at > 0 && html`<button type="button" onClick=${() => goToScene(at - 1)}>${t("answer.previous")}</button>`;

/** @param {Props & {isPrimary?: boolean}} props */
export function Next({ copy, at, isPrimary }) {
  const next = copy.scenes[at + 1];
  if (!next) return null;
  return html`<button type="button" class=${isPrimary ? "primary" : ""} onClick=${() => goToScene(at + 1)}>${t(next.is_question ? "answer.nextQuestion" : "answer.next")}</button>`;
}

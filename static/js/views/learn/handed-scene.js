// A scene of a handed-out document that has a figure or has no question. It uses the same layout as a chapter's scene.

import { html, signal } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { answersTo, hasChanged, keepAnswers, typedId } from "../../state/documents/answers.js";
import { address } from "../../state/navigation/address.js";
import { newMarks } from "../questions/checking.js";
import { HandIn } from "../questions/hand-in.js";
import { Next, Previous, SceneTitle } from "../questions/scene.js";
import { WhoIsAnswering } from "../questions/student.js";
import { Title } from "../teach/reading.js";
import { Position } from "./place.js";
import { Scene } from "./scene.js";

/** @import { Copy } from "../../state/documents/answers.js" @import { Attempt } from "../../state/documents/progress.js" @import { Work } from "./answering.js" */

/** Creates a scene's marks and attempt state. Unlike the scene's answers, these last only while the document is
 * open. */
export const newNotes = () => ({ marks: newMarks(), attempt: signal(/** @type {Attempt} */ ({})) });

/** @param {{copy: Copy, at: number, notes: ReturnType<typeof newNotes>}} props */
export function HandedScene({ copy, at, notes }) {
  const [scene, isLast] = [copy.scenes[at], at === copy.scenes.length - 1];
  /** @type {Work} */
  const work = {
    use: copy.is_homework ? "homework" : "practice",
    named: { set: address.value.set, student: typedId.value, question: at + 1 },
    marks: notes.marks,
    attempt: () => ({ ...notes.attempt.value, answers: answersTo(copy, at) }),
    change: ({ answers, ...rest }) => {
      if (answers) keepAnswers(copy, at, answers);
      notes.attempt.value = { ...notes.attempt.peek(), ...rest };
    },
  };
  const scenes = copy.scenes.map(({ title }, place) => ({ title, to: { question: String(place + 1) } }));
  const head = html`<${Position} scenes=${scenes} at=${at}><${Title} tag="span" of=${copy} /><//>
    ${copy.is_homework && html`<${WhoIsAnswering} copy=${copy} />`}
    ${scene.question && hasChanged(copy, at) && html`<p><mark>${t("answer.changed")}</mark></p>`}`;
  const next = html`${copy.is_homework && (at > 0 || scene.question) && html`<${HandIn} copy=${copy} isPrimary=${isLast} />`}
    <${Next} copy=${copy} at=${at} isPrimary />`;
  return html`<${Scene} scene=${scene} pictures=${copy.pictures} work=${work} head=${head}
    title=${html`<${SceneTitle} copy=${copy} at=${at} />`} back=${html`<${Previous} at=${at} />`} next=${next} />`;
}

// A document on paper: the students' copy, and the worked key.

import { html, useMemo } from "../../../vendor/preact.js";
import { rowsOf } from "../../export/working.js";
import { t } from "../../i18n/index.js";
import { openTrace, spaceOf } from "../../spaces/index.js";
import { Words } from "../lesson.js";
import { Title } from "../teach/reading.js";
import { PartText, RulesOfSearch, Statement } from "./statement.js";
import { StillFigure } from "./still-figure.js";

/** @import { Lesson, Scene } from "../../state/documents/lesson.js" */

/** @param {{records: any[]}} props */
function Working({ records }) {
  const trace = useMemo(() => {
    const whole = openTrace(records[0]);
    for (const record of records.slice(1)) whole.add(record);
    return whole;
  }, [records]);
  const [titles, ...rows] = rowsOf(trace, (node) => spaceOf(trace.header).text(trace.header, trace.state(node)));
  return html`<table class="working">
    <thead><tr>${titles.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
    <tbody>${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table>`;
}

/** Shows a scene's text and question for printing. The answer key adds the answers and the teacher's notes.
 * @param {{scene: Scene, pictures: Record<string, string>, isKey: boolean, isChapter?: boolean}} props */
export function SceneText({ scene, pictures, isKey, isChapter = false }) {
  const { question, answer, figure } = scene;
  const part = (
    /** @type {any} */ each,
    /** @type {number} */ at,
  ) => html`<div class=${isKey ? "" : `blank for-${each.widget}`}>
    <${PartText} part=${each} at=${at} />
    ${isKey && question?.answers?.[at] && html`<p class="key">${question.answers[at]}</p>`}
  </div>`;
  return html`${
    question && !figure
      ? html`<${Statement} question=${{ ...question, html: scene.html }} pictures=${pictures} />`
      : html`<${Words} class="words" text=${scene.html} pictures=${pictures} />`
  }
  ${figure && html`<${StillFigure} scene=${scene} isKey=${isKey} />`}
  ${figure && question?.is_worked && !isChapter && html`<${RulesOfSearch} question=${question} />`}
  ${question?.parts.map(part)}
  ${isKey && answer && html`<${Words} class="words key" text=${answer} pictures=${pictures} />`}`;
}

/** @param {{document: Lesson, isKey: boolean, isChapter: boolean, version?: string}} props */
export function Paper({ document, isKey, isChapter, version }) {
  const printed = (/** @type {Scene} */ scene) => html`<li>
    <${Title} tag="h3" of=${scene} />
    ${scene.fault && html`<p class="error">${scene.fault.message}</p>`}
    <${SceneText} scene=${scene} pictures=${document.pictures} isKey=${isKey} isChapter=${isChapter} />
    ${isKey && !scene.figure && scene.question?.records && html`<${Working} records=${scene.question.records} />`}
  </li>`;
  const hasQuestions = document.scenes.some((scene) => scene.is_question);
  return html`<article class="paper" aria-label=${t("handOut.onPaper")}>
    <h2>${document.title && html`<${Title} tag="span" of=${document} />`}${" "}<small>${[version, isKey && t("paper.key")].filter(Boolean).join(" · ")}</small></h2>
    ${hasQuestions && !isKey && html`<div class="student"><p class="blank">${t("paper.name")}</p><p class="blank">${t("paper.id")}</p></div>`}
    <ol>${document.scenes.map(printed)}</ol>
  </article>`;
}

/** Prints once every picture can be drawn. */
export async function printWhenReady() {
  await Promise.allSettled([document.fonts.ready, ...[...document.images].map((image) => image.decode())]);
  print();
}

// Questions on paper: the students' sheet, and the worked key.

import { html, useMemo } from "../../../vendor/preact.js";
import { rowsOf } from "../../export/working.js";
import { t } from "../../i18n/index.js";
import { openTrace, spaceOf } from "../../spaces/index.js";
import { searchOf } from "../../state/address.js";
import { answerText, letterOf, partName, rulesOf, taskOf, worthOf } from "../../text/questions.js";
import { Words } from "../lesson.js";
import { Link } from "../navigation.js";
import { Diagram } from "./diagram.js";

/** @import { Question } from "../../text/questions.js" */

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

/** @param {{question: Question, number: number, pictures: Record<string, string>, checkable: boolean}} props */
function Printed({ question, number, pictures, checkable }) {
  const { answers, records, parts, search, error } = question;
  if (error) return html`<li><b>${number}</b><p class="error">${error.message}</p></li>`;
  const to = { ...searchOf(search), ...(records ? { view: "explore", step: "0" } : { view: "check", stated: "1" }) };
  return html`<li><b>${number}</b><div>
    <h3>${question.title && `${question.title}. `}${taskOf(question)}</h3>
    ${question.html && html`<${Words} class="words" text=${question.html} pictures=${pictures} />`}
    <${Diagram} reading=${question.reading} header=${question.header} mayGrow />
    <p>${rulesOf(question)}</p>
    ${parts.map(
      (
        part,
        at,
      ) => html`<p class=${answers ? "" : "blank"}>${letterOf(at)}. ${partName(part)}${" "}<span class="muted">${worthOf(part)}</span>
        ${answers && html`<br /><strong>${answerText(part, answers[at])}</strong>`}</p>`,
    )}
    ${records && html`<${Working} records=${records} />`}
    ${(records || checkable) && html`<${Link} bare to=${to}>${t(records ? "sheet.watch" : "sheet.check")}<//>`}
  </div></li>`;
}

/** Questions that come with their answers make the key.
 * @param {{title: string, questions: Question[], pictures?: Record<string, string>, checkable?: boolean}} props */
export const Paper = ({ title, questions, pictures = {}, checkable = false }) => html`<article class="sheet exam">
  <h2>${title}</h2>
  ${!questions.some(({ answers }) => answers) && html`<div class="brief"><p class="blank">${t("sheet.name")}</p></div>`}
  <ol>${questions.map((question, at) => html`<${Printed} question=${question} number=${at + 1} pictures=${pictures} checkable=${checkable} />`)}</ol>
</article>`;

/** Prints once every picture can be drawn. */
export async function printWhenReady() {
  await Promise.allSettled([document.fonts.ready, ...[...document.images].map((image) => image.decode())]);
  print();
}

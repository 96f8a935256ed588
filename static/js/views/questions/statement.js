// States a question: all that is needed to answer it, on the student's screen, in the preview and on paper.

import { html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { letterOf, optionName, partName, rulesOf, taskOf, usesChildOrder, worthOf } from "../../text/questions.js";
import { withCode } from "../../widgets/with-code.js";
import { Words } from "../lesson.js";
import { Diagram } from "./diagram.js";

/** @import { Part, Question } from "../../text/questions.js" */

/** @param {string} title @param {Question["children"]} orders */
function orderList(title, orders) {
  if (!orders?.length) return null;
  return html`<p class="listing"><b>${title}</b>${orders.map(([node, next]) => html`${" "}<span><b>${node}:</b> ${next.join(", ")}</span>`)}</p>`;
}

/** The lists that a question depends on. They can be long, so they come after its picture. @param {{question: Question}} props */
export function Lists({ question }) {
  const { words, children, parents } = question;
  const orders =
    JSON.stringify(children) === JSON.stringify(parents)
      ? orderList(t("ask.bothSides"), children)
      : [orderList(t("ask.children"), children), orderList(t("ask.parents"), parents)];
  return html`${words && html`<p class="listing"><b>${t("ask.words")}</b>${words.map((word) => html`${" "}<span>${word}</span>`)}</p>`}
    ${usesChildOrder(question) && orders}`;
}

/** A question without its parts. @param {{question: Question, pictures?: Record<string, string>}} props */
export function Statement({ question, pictures = {} }) {
  const { header, reading } = question;
  const rules = rulesOf(question);
  return html`${header && html`<p class="task"><b>${taskOf(question)}</b></p>`}
    ${question.html && html`<${Words} class="words" text=${question.html} pictures=${pictures} />`}
    ${header && html`<${Diagram} reading=${reading} header=${header} mayGrow />`}
    ${rules && html`<p>${rules}</p>`}
    <${Lists} question=${question} />`;
}

/** The rules of a search that is worked by hand beside a figure. The chapters state theirs in their own words.
 * @param {{question: Question}} props */
export const RulesOfSearch = ({ question }) =>
  html`<p>${taskOf(question)} ${rulesOf(question)}</p><${Lists} question=${question} />`;

/** The correct answers. A short key leaves out those that are marked among a part's options.
 * @param {{question?: Question, isShort?: boolean}} props */
export function AnswerKey({ question, isShort = false }) {
  const { parts = [], answers = [] } = question ?? {};
  return answers.map((key, at) => {
    if (!key || (isShort && parts[at].options?.length)) return null;
    return html`<span class="answer-key">${parts.length > 1 && `${letterOf(at)}. `}${key}</span>`;
  });
}

/** A part without its field. @param {{part: Part, at: number}} props */
export function PartText({ part, at }) {
  const options = (part.options ?? []).map((option) => html`<span class="option">${optionName(option)}</span>`);
  return html`${letterOf(at)}. ${withCode(partName(part))}${" "}<span class="muted">(${worthOf(part)})</span>
    ${part.hint && html`${" "}<span class="muted">${part.hint}</span>`}${options}`;
}

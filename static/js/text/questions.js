// A question in words: its task, its rules as a course states them, and its parts.

import { language, methodName, t, wordFor } from "../i18n/index.js";
import { catalogue, isOn } from "../sources/catalogue.js";
import { orderRules, orderSentence } from "./order.js";

/**
 * @import { Reading } from "../state/form/reading.js"
 * @import { Header } from "../trace/format.js"
 *
 * @typedef {{value: string, text: string}} Option
 *
 * @typedef {object} Part As `documents/question.py` describes it.
 * @property {string} kind @property {string} about @property {number} marks
 * @property {string} label @property {string} hint
 * @property {string} widget The field in which it is answered.
 * @property {string} [side] @property {Option[]} [options] @property {boolean} [several] @property {string} [starter]
 *
 * @typedef {object} Question As the server describes it. Without a search, `header`, `reading` and `link` are null.
 * @property {string} title @property {string} [title_html] @property {string} html
 * @property {string} fingerprint @property {Part[]} parts
 * @property {Record<string, string>} search @property {Record<string, string>} link
 * @property {Header} header @property {Reading} reading
 * @property {boolean} is_worked Whether a part asks the student to run the search.
 * @property {[string, string[]][] | null} children A graph's nodes whose children are not in alphabetical order.
 * @property {[string, string[]][] | null} parents The same, for the goal's side.
 * @property {string[] | null} words @property {boolean} tests_early @property {number} least_cost
 * @property {any[]} [answers] @property {any[]} [records] @property {{message: string}} [error]
 */

/** The sentence that states a question's algorithm, start and goal. It is empty if the question has no search.
 * @param {Question} question */
export function taskOf({ header, reading, is_worked }) {
  if (!header) return "";
  const name = methodName({ ...header, heuristic: reading.rules?.heuristic });
  const method = name.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase());
  const key = is_worked ? "ask.task" : "ask.ends";
  if (!header.named_states) return t(`${key}.boards`, { method });
  return t(key, { method, start: header.start, goal: header.goals.join(t("ask.or")) });
}

/** @param {Question} question */
function childOrder({ header: { order, space }, children, parents }) {
  if (/^[UDLR]+$/.test(order)) return t("ask.moves", { order });
  if (children?.length || parents?.length) return t("ask.listed");
  if (children || order === "alphabetical") return t("ask.alphabetical");
  return t(space === "words" ? "ask.reversed" : "ask.given");
}

/** @param {Header} header */
function tieRule({ ties, heuristic }) {
  if (ties === "h" && !heuristic) return t("ask.ties.oldest");
  return t(`ask.ties.${ties ?? "g"}`);
}

/** Whether the answer can depend on the order of children. @param {Question} question */
export function usesChildOrder({ header, tests_early, is_worked }) {
  if (!is_worked) return false;
  if (header.method.frontier !== "priority" || header.ties !== "alphabetical") return true;
  return tests_early || isTwoSided(header);
}

/** @param {Header} header */
const isTwoSided = (header) => header.method.sides === 2;

/** @param {Question} question */
function oneSidedRules(question) {
  const { method, repeats, weight, depth_limit } = question.header;
  const ruleForRepeats = method.iterative ? "path" : repeats;
  return [
    ruleForRepeats && t(`ask.repeats.${ruleForRepeats}`),
    usesChildOrder(question) && childOrder(question),
    ...(method.order ? orderRules(method.order) : []),
    method.frontier === "priority" && tieRule(question.header),
    weight !== 1 && t("ask.weight", { weight }),
    depth_limit !== null && t("ask.limit", { depth: depth_limit }),
    t(question.tests_early ? "ask.early" : "ask.late"),
  ];
}

/** @param {Question} question */
function twoSidedRules(question) {
  const { header, least_cost, reading } = question;
  const stopping = catalogue.algorithms[header.algorithm]?.stopping;
  const declaredOrder = header.method.order ? orderRules(header.method.order) : [];
  if (!stopping) return [...declaredOrder, childOrder(question)];
  if (stopping === "first meeting")
    return [
      ...(header.alternate ? [t(`ask.two.${header.alternate}`)] : declaredOrder),
      t("ask.two.backward"),
      t("ask.two.once"),
      childOrder(question),
      t("ask.two.contact"),
    ];
  return [
    orderSentence(header.method.order),
    tieRule(header),
    t("ask.two.backward"),
    header.heuristic && t(reading.rules?.heuristic === "given" ? "ask.two.noBackwardH" : "ask.two.backwardH"),
    t("ask.two.cheaper"),
    childOrder(question),
    t(stopping === "mm" ? "ask.two.stop.mm" : "ask.two.stop.leastG", { edge: least_cost }),
  ];
}

/** @param {Question} question */
function rulesOfSearch(question) {
  if (!question.header.method.order) return [childOrder(question), orderSentence(null)];
  return isTwoSided(question.header) ? twoSidedRules(question) : oneSidedRules(question);
}

/** The text that states every rule on which a question's answers depend. @param {Question} question */
export function rulesOf(question) {
  const { header, parts, search, is_worked } = question;
  if (!header) return "";
  return [
    ...(is_worked ? rulesOfSearch(question) : []),
    isOn(search?.diagonal) && t("ask.diagonal"),
    header.space === "tiles" && t("ask.blank"),
    header.space === "maze" && t("ask.cells"),
    header.space === "words" && t("ask.ladder"),
    parts.some(({ widget }) => widget === "code") && wordFor(`ask.inCode.${header.space}`, ""),
  ]
    .filter(Boolean)
    .join(language.value === "zh" ? "" : " ");
}

/** @param {Part} part */
export const partName = ({ label }) => label;
/** @param {Part} part */
export const worthOf = ({ marks }) => t("ask.marks", { marks: Number(marks) });
/** @param {number} at */
export const letterOf = (at) => String.fromCharCode(97 + (at % 26));
/** The label of a multiple-choice option, such as "B. Arad". If its value is its text, that is shown only once.
 * @param {Option} option */
export const optionName = ({ value, text }) => (value === text ? text : `${value}. ${text}`);

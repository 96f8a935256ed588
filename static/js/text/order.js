// An algorithm's declared order of expansion, in words.

import { language, t } from "../i18n/index.js";

/** @import { ExpansionOrder } from "../trace/format.js" */

/** The sentence that states the rule. @param {ExpansionOrder | null} order */
export const orderSentence = (order) => (order ? order.sentence[language.value] : t("order.undeclared"));

/** The sentences in which a question states the order of expansion. @param {ExpansionOrder} order */
export function orderRules(order) {
  const rules = [];
  if (!order.is_implied_by_name) rules.push(orderSentence(order));
  if (order.details) rules.push(order.details[language.value]);
  return rules;
}

/** A few words for the heading of a frontier.
 * @param {ExpansionOrder | null} order @param {string | null} [measure] The heading of the measure's column. */
export function orderLabel(order, measure = order?.lowest) {
  if (!order) return t("order.none");
  if (order.lowest) return t(order.depth ? `order.${order.depth}ThenLowest` : "lists.least", { measure });
  return t(order.depth === "deepest" ? "lists.stack" : "lists.queue");
}

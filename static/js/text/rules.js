// Rules as words.

import { has, methodName, t, wordFor } from "../i18n/index.js";
import { applies, catalogue } from "../sources/catalogue.js";

/** @import { Params } from "../state/address.js" @import { Header } from "../trace/format.js" */

export const BUDGETS = ["max_states", "max_seconds"];

/** @param {string} rule @param {string} value */
export const ruleName = (rule, value) => wordFor(`rules.${rule}.${value.toLowerCase()}`, value);

/** A rule and its value as a phrase that can stand alone: "h × 5", "tree search". @param {string} rule @param {unknown} value */
function phrase(rule, value) {
  const name = ruleName(rule, String(value));
  return has(`inForce.${rule}`) ? t(`inForce.${rule}`, { value: name }) : `${rule} ${name}`;
}

/** Those of these rules that a search sets and its algorithm heeds. @param {Params} search @param {string[]} rules */
export const inForce = (search, rules) =>
  rules
    .filter(
      (rule) =>
        search[rule] && search[rule] !== String(catalogue.options[rule].usual) && applies(search.algorithm, rule),
    )
    .map((rule) => phrase(rule, search[rule]));

/** Two methods' names. If those are the same, each gains the rules in which it differs. @param {Partial<Header>[]} headers */
export function namesApart(headers) {
  const names = headers.map((header) => methodName({ algorithm: "", ...header }));
  const differing =
    names[0] === names[1] ? catalogue.rules.filter((rule) => headers[0][rule] !== headers[1][rule]) : [];
  return headers.map((header, at) =>
    [
      names[at],
      ...differing.flatMap((rule) => ((header[rule] ?? null) === null ? [] : phrase(rule, header[rule]))),
    ].join(t("comma")),
  );
}

// Rules as words.

import { has, methodName, t, wordFor } from "../i18n/index.js";
import { catalogue } from "../sources/catalogue.js";
import { hasEffect } from "../state/form/effective.js";
import { plainNumber } from "./numbers.js";

/** @import { Params } from "../state/navigation/address.js" @import { Header } from "../trace/format.js" */

export const BUDGETS = ["max_states", "max_seconds"];

/** @param {string} rule @param {string} value */
export const ruleName = (rule, value) => wordFor(`rules.${rule}.${value.toLowerCase()}`, value);

/** A rule and its value as a phrase that can stand alone: "h × 5", "tree search". @param {string} rule @param {unknown} value */
function phrase(rule, value) {
  const ownPhrase = `inForce.${rule}.${String(value).toLowerCase()}`;
  if (has(ownPhrase)) return t(ownPhrase);
  const name = ruleName(rule, String(value));
  return has(`inForce.${rule}`) ? t(`inForce.${rule}`, { value: name }) : `${rule} ${name}`;
}

/** Those of these rules that a search sets and its algorithm uses, as phrases. @param {Params} search @param {string[]} rules */
export function inForce(search, rules) {
  return rules.flatMap((rule) => {
    const value = plainNumber(search[rule] ?? "");
    const isSet = value !== "" && value !== String(catalogue.options[rule].usual);
    return isSet && hasEffect(search, rule, value) ? phrase(rule, value) : [];
  });
}

/** For each of the searches that are shown together, the rules that distinguish it from another run of the same algorithm.
 * The weight is left out, because it is part of a method's name.
 * @param {Partial<Header>[]} headers @returns {[string, string][][]} */
export function rulesApart(headers) {
  return headers.map((header) => {
    const alike = headers.filter(({ algorithm }) => algorithm === header.algorithm);
    return catalogue.rules
      .filter((rule) => rule !== "weight" && (header[rule] ?? null) !== null)
      .filter((rule) => alike.some((other) => other[rule] !== header[rule]))
      .map((rule) => /** @type {[string, string]} */ ([rule, String(header[rule])]))
      .filter(([rule, value]) => hasEffect(header, rule, value));
  });
}

/** The names of methods that are shown together, each with the rules in which it differs. @param {Partial<Header>[]} headers */
export function namesApart(headers) {
  return rulesApart(headers).map((rules, at) => {
    const phrases = rules.map(([rule, value]) => phrase(rule, value));
    return [methodName({ algorithm: "", ...headers[at] }), ...phrases].join(t("comma"));
  });
}

// The second search of a comparison. It shares the first search's rules until the user changes a rule on either side.

import { catalogue } from "../../sources/catalogue.js";
import { SIDE_RULES, spaceNameOf } from "../navigation/address.js";

/** @import { Params } from "../navigation/address.js" */

/** The search that Compare shows beside the first. `documents/links.py` follows the same rule.
 * @param {Params} params @returns {Params} */
export function rivalOf(params) {
  const { algorithm, versus, versus_heuristic = "" } = params;
  const usual = catalogue.usual_rivals.find((name) => name !== algorithm) ?? "";
  const heuristic = [...catalogue.spaces[spaceNameOf(params)].heuristics, "own"].includes(versus_heuristic)
    ? versus_heuristic
    : "";
  const rules = SIDE_RULES.map((rule) => [
    rule,
    params[`versus_${rule}`] || (!params.versus_rules && params[rule]) || "",
  ]);
  return {
    ...params,
    ...Object.fromEntries(rules),
    algorithm: catalogue.order.includes(versus) ? versus : usual,
    heuristic,
  };
}

/** The parameter that holds one of the rival's options. @param {string} option */
export const rivalKey = (option) =>
  option === "algorithm" ? "versus" : ["heuristic", ...SIDE_RULES].includes(option) ? `versus_${option}` : option;

/** The changes to a link that alter one of Compare's two searches, and leave the other as it is.
 * @param {Params} params @param {number} side @param {Params} changes @returns {Params} */
export function onSide(params, side, changes) {
  const rival = { ...rivalOf(params), ...(side ? changes : {}) };
  const changesRules = SIDE_RULES.some((rule) => rule in changes);
  const fixed = ["algorithm", "heuristic", ...(changesRules ? SIDE_RULES : [])].map((option) => [
    rivalKey(option),
    rival[option],
  ]);
  const direct = Object.entries(changes).filter(([option]) => !side || rivalKey(option) === option);
  return { ...Object.fromEntries([...fixed, ...direct]), ...(changesRules && { versus_rules: "own" }) };
}

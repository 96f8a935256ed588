// Which of a search's options have an effect. The form remembers them all, so that a weight is still there when the
// user comes back to A*, but links and requests hold only those that do something.

import { applies, catalogue, choicesOf } from "../../sources/catalogue.js";
import { plainNumber } from "../../text/numbers.js";
import { address, DEFAULTS, pick, RIVAL_KEYS, SIDE_RULES, searchOf } from "../navigation/address.js";
import { rivalKey, rivalOf } from "./rival.js";

/** @import { Params } from "../navigation/address.js" */

/** The options that only some algorithms use. */
const METHOD_OPTIONS = ["heuristic", ...SIDE_RULES];
const NUMBER_KEYS = Object.keys(catalogue.options)
  .filter((option) => ["number", "whole", "seconds"].includes(catalogue.options[option].kind))
  .flatMap((option) => [option, rivalKey(option)]);

/** Whether an option changes what a method does. Unknown values and the rules of `auto` count as effective,
 * so that the server can judge them.
 * @param {{algorithm?: string, heuristic?: string | null}} method @param {string} option @param {string} value */
export function hasEffect({ algorithm = "", heuristic }, option, value) {
  if (!catalogue.order.includes(algorithm.toLowerCase())) return true;
  if (!applies(algorithm, option)) return false;
  if (option === "weight") return heuristic?.toLowerCase() !== "zero";
  const choice = value.toLowerCase();
  return !catalogue.options[option].choices.includes(choice) || choicesOf(algorithm, option).includes(choice);
}

/** @param {Params} search */
const unusedBy = (search) =>
  METHOD_OPTIONS.filter((option) => search[option] && !hasEffect(search, option, search[option]));

/** The options of the first method that no search on the screen uses. @param {Params} search */
function unusedByAll(search) {
  if (address.peek().view !== "compare" || search.versus_rules) return unusedBy(search);
  const rival = rivalOf(search);
  const isShared = (/** @type {string} */ option) => option !== "heuristic" && !search[rivalKey(option)];
  return unusedBy(search).filter((option) => !isShared(option) || !hasEffect(rival, option, search[option]));
}

/** The options that were given to Compare's second method alone, and that it does not use. @param {Params} search */
const unusedByRival = (search) => unusedBy(rivalOf(search)).filter((option) => search[rivalKey(option)]);

/** @param {Params} search @returns {Params} */
function withPlainNumbers(search) {
  const numbers = NUMBER_KEYS.filter((key) => search[key]).map((key) => [key, plainNumber(search[key])]);
  return { ...search, ...Object.fromEntries(numbers) };
}

/** The link parameters for a search, without the options that have no effect.
 * @param {Params} search @returns {Params} */
export function linkOf(search) {
  // An unused option must stay in the link if the second search would otherwise inherit the first search's value.
  const canBeDropped = (/** @type {string} */ option) =>
    option === "heuristic" || search.versus_rules || !search[option];
  const unused = [...unusedByAll(search), ...unusedByRival(search).filter(canBeDropped).map(rivalKey)];
  if (![search.heuristic, search.versus_heuristic].includes("own")) unused.push("heuristic_code");
  return withPlainNumbers({ ...searchOf(search), ...pick(unused, {}) });
}

/** The API query for a search, without the options that have no effect. @param {Params} search @returns {Params} */
export function queryOf(search) {
  const unused = unusedBy(search);
  if (search.heuristic !== "own" || unused.includes("heuristic")) unused.push("heuristic_code");
  // The address always fills in this default, so the default does not mean that the user chose it.
  if (search.algorithm?.toLowerCase() === "auto" && search.alternate === DEFAULTS.alternate) unused.push("alternate");
  return withPlainNumbers({ ...searchOf(search), ...pick([...unused, ...RIVAL_KEYS, "instead"], {}) });
}

/** Lists the searches in a link that were given options with no effect, together with those options.
 * @param {Params} params @returns {{search: Params, unused: Params}[]} */
export function unusedIn(params) {
  const sides = [{ search: params, options: unusedByAll(params) }];
  if (params.view === "compare") sides.push({ search: rivalOf(params), options: unusedByRival(params) });
  return sides.flatMap(({ search, options }) => {
    const given = options.filter((option) => search[option] !== DEFAULTS[option]);
    return given.length ? { search, unused: pick(given, search) } : [];
  });
}

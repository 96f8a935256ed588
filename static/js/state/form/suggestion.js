// When the user accepts an algorithm that Halfway suggests, it applies only until the problem changes.
// Until then, the link parameter `instead` holds the user's own options.

/** @import { Params } from "../navigation/address.js" */

/** The user's own values of the options that a suggestion replaced. They are restored when the problem changes.
 * @param {Params} search @returns {Params} */
export const replacedIn = (search) =>
  Object.fromEntries([...new URLSearchParams(search.instead)].filter(([key]) => key in search));

/** The search with the user's own options in place of the suggested ones. @param {Params} search @returns {Params} */
export const withoutSuggestion = (search) => ({ ...search, ...replacedIn(search), instead: "" });

/** The `instead` parameter for a suggested search: the user's own values of the options that differ.
 * @param {Params} suggested @param {Params} lasting */
export function insteadOf(suggested, lasting) {
  const replaced = Object.entries(lasting).filter(([key, value]) => key !== "instead" && value !== suggested[key]);
  return String(new URLSearchParams(replaced));
}

// A method that Halfway suggests lasts for one problem. The link's `instead` holds the options that it replaced.

/** @import { Params } from "../navigation/address.js" */

/** The user's own values of the options that a suggestion replaced. They are restored when the problem changes.
 * @param {Params} search @returns {Params} */
export const replacedIn = (search) =>
  Object.fromEntries([...new URLSearchParams(search.instead)].filter(([key]) => key in search));

/** A search as it will be once its suggestion has ended. @param {Params} search @returns {Params} */
export const withoutSuggestion = (search) => ({ ...search, ...replacedIn(search), instead: "" });

/** The `instead` parameter for a suggested search: the user's own values of the options that differ.
 * @param {Params} suggested @param {Params} lasting */
export function insteadOf(suggested, lasting) {
  const replaced = Object.entries(lasting).filter(([key, value]) => key !== "instead" && value !== suggested[key]);
  return String(new URLSearchParams(replaced));
}

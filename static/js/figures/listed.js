// Lists of states or tiles within a sentence.

import { language } from "../i18n/index.js";

/** Lists items in words, as in "A, B and C". @param {(string | number)[]} items */
export function listed(items) {
  if (language.value === "zh") return items.join("、");
  return new Intl.ListFormat("en-GB").format(items.map(String));
}

// Code runs only after the user has approved its exact text. A link or a lesson can show code, but cannot run it.

import { signal } from "../../vendor/preact.js";
import { catalogue } from "./catalogue.js";

/** @type {Set<string>} */
const allowed = new Set();
/** Counts the presses of Run. A worker that ran code for one press is never used for another. */
export const runPresses = signal(0);

/** The texts of code in a request or a link. A built-in example is only named, and needs no approval.
 * @param {Record<string, any>} query @returns {string[]} */
export function codeIn({ python = "", code = "", heuristic, versus_heuristic, heuristic_code = "", link, live }) {
  if (link) return live ? [] : codeIn({ ...link, code: "" });
  const isExample = catalogue.python_examples.includes(python.trim().toLowerCase());
  const texts = [isExample ? "" : python, code, [heuristic, versus_heuristic].includes("own") ? heuristic_code : ""];
  return texts.filter((text) => text.trim());
}

/** @param {Record<string, any>} query */
export const unapprovedCodeIn = (query) => codeIn(query).filter((text) => !allowed.has(text));

/** @param {Record<string, any>} query */
export function approveCode(query) {
  const texts = codeIn(query);
  for (const text of texts) allowed.add(text);
  if (texts.length) runPresses.value++;
}

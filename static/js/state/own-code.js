// The code that a student last typed. The browser keeps one text of each kind, for a link that holds none.

import { signal } from "../../vendor/preact.js";

/** @import { Params } from "./address.js" */

/** Servers refuse a longer link. */
const LONGEST_IN_LINK = 6500;

/** A signal, because links to the code's screen are drawn from what is kept. */
const latest = signal(/** @type {Record<string, string>} */ ({}));

/** @param {string} kind */
export function keptCode(kind) {
  try {
    return latest.value[kind] ?? localStorage.getItem(`halfway.code.${kind}`);
  } catch {
    return null; // Storage throws in some frames.
  }
}

/** @param {string} kind @param {string} text */
export function keepCode(kind, text) {
  if (latest.peek()[kind] !== text) latest.value = { ...latest.peek(), [kind]: text };
  try {
    localStorage.setItem(`halfway.code.${kind}`, text);
  } catch {
    // The link still holds it.
  }
}

/** What a kept search is meant to be, as changes to a link. @param {string} kind @returns {Params} */
export const keptMeaning = (kind) => Object.fromEntries(new URLSearchParams(keptCode(`${kind}.meaning`) ?? ""));

/** @param {string} kind @param {Params} meaning */
export const keepMeaning = (kind, meaning) => keepCode(`${kind}.meaning`, String(new URLSearchParams(meaning)));

/** @param {string} text */
export const fitsLink = (text) => String(new URLSearchParams({ text })).length <= LONGEST_IN_LINK;

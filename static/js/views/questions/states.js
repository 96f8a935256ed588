// The states that an answer can hold. A graph comes with all its names, and any other space reads what was typed.

import { LISTS } from "../../text/questions.js";

/**
 * @import { Question } from "../../text/questions.js"
 * @typedef {object} Known
 * @property {{name: string, state: any}[]} states Those that can be clicked: outside a graph, the ones next to those named.
 * @property {boolean} isComplete Whether there are no others.
 * @property {(text: string) => string[] | null} read The pieces of a text, or null if it holds no state.
 */

/** What `page/set/near` is asked, or null for a graph. @param {Question} question @param {any[]} answers */
export function nearQuery({ reading, search, parts }, answers) {
  const texts = parts.flatMap(({ kind }, at) => (LISTS.includes(kind) && answers[at]) || []);
  return reading.outline?.nodes ? null : { ...search, states: [...new Set(texts)].sort() };
}

/** A text that has yet to be read stands for itself. @param {Question} question @param {any} near @returns {Known} */
export function knownOf({ reading }, near) {
  /** @type {string[] | undefined} */
  const names = reading.outline?.nodes?.map((/** @type {any} */ { name }) => name);
  if (names)
    return {
      states: names.map((name) => ({ name, state: name })),
      isComplete: true,
      read: (text) => (names.includes(text) ? [text] : null),
    };
  const read = new Map(Object.entries(near?.read ?? {}));
  return { states: near?.states ?? [], isComplete: false, read: (text) => (read.has(text) ? read.get(text) : [text]) };
}

// Edits to a document's text, which can be undone and redone, even after a reload.

import { signal } from "../../../vendor/preact.js";
import { stash, stashed } from "../navigation/long-texts.js";
import { changeDocument, documentWith } from "./documents.js";

/** @typedef {{undo: string[], redo: string[]}} History Stacks of the texts to restore, with the next one last. */

const MOST_STEPS = 200;
const MOST_STASHED_CHARACTERS = 1_000_000;
/** Keys that follow each other within this many milliseconds are undone together. */
const TYPING_PAUSE = 1000;

/** @type {import("../../../vendor/preact.js").Signal<Record<string, History>>} */
const histories = signal(JSON.parse(stashed("undo", "") ?? "{}"));
let lastKey = { id: "", time: 0 };

/** @param {string} id @returns {History} */
export const historyOf = (id) => histories.value[id] ?? { undo: [], redo: [] };

/** @param {string} id @param {string} body @param {History} history */
function apply(id, body, history) {
  histories.value = { ...histories.peek(), [id]: history };
  changeDocument(id, { body });
}

/** @param {string} id @param {string} body @param {boolean} isOneKey Whether one character was typed or deleted. */
export function editDocument(id, body, isOneKey = false) {
  const before = documentWith(id)?.body;
  if (before === undefined || before === body) return;
  const { undo } = historyOf(id);
  const continues = isOneKey && lastKey.id === id && performance.now() - lastKey.time < TYPING_PAUSE;
  lastKey = { id: isOneKey ? id : "", time: performance.now() };
  apply(id, body, { undo: continues ? undo : [...undo, before].slice(-MOST_STEPS), redo: [] });
}

/** @param {string} id @param {"undo" | "redo"} direction */
export function stepHistory(id, direction) {
  const [history, now] = [historyOf(id), documentWith(id)?.body];
  const body = history[direction].at(-1);
  if (body === undefined || now === undefined) return;
  const opposite = direction === "undo" ? "redo" : "undo";
  lastKey = { id: "", time: 0 };
  apply(id, body, {
    ...history,
    [direction]: history[direction].slice(0, -1),
    [opposite]: [...history[opposite], now],
  });
}

addEventListener("pagehide", () => {
  const entries = Object.entries(histories.peek());
  if (!entries.length) return;
  const latest = entries.map(([id, { undo }]) => {
    const longest = Math.max(1, ...undo.map((text) => text.length));
    const steps = Math.max(1, Math.floor(MOST_STASHED_CHARACTERS / entries.length / longest));
    return [id, { undo: undo.slice(-steps), redo: [] }];
  });
  stash("undo", "", JSON.stringify(Object.fromEntries(latest)));
});

// What is in the form, how the server reads it, and how to undo it.

import { batch, computed, effect, signal, untracked } from "../../vendor/preact.js";
import { written } from "../board.js";
import { catalogue } from "../catalogue.js";
import { language } from "../i18n/index.js";
import { ask, explain } from "../server.js";
import { address, go, searchOf, visits } from "./address.js";

/**
 * @import { Board } from "../board.js"
 * @import { Params } from "./address.js"
 * @import { Signal } from "../../vendor/preact.js"
 * @typedef {"start" | "goal"} Field
 * @typedef {{swap: number[], mended: number[], goals: Record<string, number[]>}} Lesson
 * @typedef {object} Reading
 * @property {Board | null} start
 * @property {Board | null} goal
 * @property {{field: string, code: string, message: string}} [error]
 * @property {string[]} [notes]
 * @property {boolean} [paired]
 * @property {Lesson | null} [lesson] Present when the pair is unsolvable.
 */

export const draft = signal(searchOf(address.peek()));
/** @type {Signal<Reading>} */
export const reading = signal({ start: null, goal: null });
/** @type {Signal<Params[]>} */
const history = signal([]);
export const canUndo = computed(() => history.value.length > 0);

/** A search as the API takes it, without a heuristic that it has no use for. @param {Params} search @returns {Params} */
export function queryOf(search) {
  const informed = catalogue.algorithms[search.algorithm]?.rules.includes("heuristic");
  return { ...searchOf(search), heuristic: informed ? search.heuristic : "" };
}

/** @type {{key: string, reply: Promise<Reading>} | undefined} */
let asked;

/** The page has no reader of its own. The last answer is kept, so that Search need not ask again. @param {Params} search */
export function read(search) {
  const key = JSON.stringify([queryOf(search), language.peek()]);
  if (asked?.key !== key) {
    const reply = ask("page/read", queryOf(search)).catch((error) => {
      asked = undefined;
      return { start: null, goal: null, error: { field: "", code: "failed", message: explain(error) } };
    });
    asked = { key, reply };
  }
  return asked.reply;
}

let lastTyped = 0;

/** @param {Params} changes @param {boolean} typing A burst of typing is undone as one. */
export function edit(changes, typing = false) {
  const touchesBoards = "start" in changes || "goal" in changes;
  batch(() => {
    if (touchesBoards && !(typing && performance.now() - lastTyped < 1000)) {
      history.value = [...history.peek().slice(-199), draft.peek()];
    }
    draft.value = { ...draft.peek(), ...(touchesBoards ? { shape: "", exhaust: "" } : {}), ...changes };
  });
  lastTyped = typing ? performance.now() : 0;
}

/** Sets boards from their tiles, showing them before the server has answered. @param {Partial<Record<Field, Board>>} boards */
export function setBoards(boards) {
  reading.value = { ...reading.peek(), ...boards };
  edit(Object.fromEntries(Object.entries(boards).map(([field, board]) => [field, written(board, board.tiles)])));
}

export function undo() {
  const { start, goal, shape } = history.peek().at(-1) ?? draft.peek();
  batch(() => {
    history.value = history.peek().slice(0, -1);
    draft.value = { ...draft.peek(), start, goal, shape };
  });
}

/** Takes a whole text, pasted or from a file, into a field. A start with its goal fills both. @param {Field} field @param {string} text */
export async function receive(field, text) {
  edit({ [field]: text });
  const before = draft.peek();
  const { paired, start, goal, notes } = await read({ ...before, start: text, goal: "" });
  if (!paired || !start || !goal || draft.peek() !== before) return;
  draft.value = { ...before, start: written(start, start.tiles), goal: written(goal, goal.tiles) };
  carried = { search: draft.peek(), notes: notes ?? [] };
}

/** Notes on a text that has since been rewritten. @type {{search: Params, notes: string[]} | undefined} */
let carried;

/** Shows a fault that did not come from reading the form. @param {string} field @param {unknown} error */
export function complain(field, error) {
  reading.value = { ...reading.peek(), error: { field, code: "failed", message: explain(error) } };
}

/** Searches what is in the form, if it can be read. Returns whether it could. @param {Params} [extras] */
export async function submit(extras = {}) {
  // A pair typed into the start brings its own goal.
  const alone = (await read(draft.peek())).error && (await read({ ...draft.peek(), goal: "" }));
  if (alone?.paired && alone.start && alone.goal) setBoards({ start: alone.start, goal: alone.goal });
  const search = draft.peek();
  const answer = await read(search);
  if (search !== draft.peek()) return submit(extras);
  reading.value = answer;
  const { error, start, goal } = answer;
  if (error || !start || !goal) return false;
  // Long texts make links that servers refuse.
  const short = (/** @type {string} */ text, /** @type {Board} */ board) =>
    text.length > 400 ? written(board, board.tiles) : text;
  go({ ...queryOf(search), start: short(search.start, start), goal: short(search.goal, goal), step: "", ...extras });
  return true;
}

effect(() => {
  visits.value;
  untracked(() => {
    const search = searchOf(address.value);
    if (JSON.stringify(queryOf(search)) !== JSON.stringify(queryOf(draft.value))) draft.value = search;
  });
});

effect(() => {
  const search = draft.value;
  language.value;
  const update = async () => {
    const answer = await read(search);
    if (search === draft.peek())
      reading.value = carried?.search === search ? { ...answer, notes: carried.notes } : answer;
  };
  const timer = setTimeout(update, performance.now() - lastTyped < 50 ? 90 : 0);
  return () => clearTimeout(timer);
});

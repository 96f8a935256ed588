// What is in the form, how the server reads it, and how to undo it. What a user typed changes only when they ask.

import { batch, computed, effect, signal, untracked } from "../../vendor/preact.js";
import { language } from "../i18n/index.js";
import { applies, catalogue, heeds } from "../sources/catalogue.js";
import { ask, explain } from "../sources/server.js";
import { address, go, isExample, PROBLEM_KEYS, pick, RULE_KEYS, searchOf, spaceNameOf, visits } from "./address.js";

/**
 * @import { Params } from "./address.js"
 * @import { Signal } from "../../vendor/preact.js"
 * @typedef {"start" | "goal"} Field
 * @typedef {"typed" | "linked" | "made" | "example"} Origin Where a field's text came from. The page `made` a random start.
 * @typedef {object} Reading
 * @property {any} start As the space describes it, or null if it cannot be read.
 * @property {any} goal
 * @property {Record<Field, string>} [texts] The same, as short texts that read back alike.
 * @property {Record<string, any>} [rules] The options as the server would settle them.
 * @property {Record<string, number>} [ceilings] The server's own budgets for this search.
 * @property {{field: string, code: string, message: string, cells?: number, line?: number}} [error]
 * @property {string[]} [notes]
 * @property {boolean} [paired] Whether the start's text holds the goal as well.
 * @property {string} [space]
 * @property {string[]} [goals]
 * @property {any} [outline] What the space needs to draw and edit the problem.
 * @property {any} [lesson] Present when the space can tell, with no search, that there is no path.
 */

export const FIELDS = /** @type {const} */ (["start", "goal"]);
/** Servers refuse a link that holds much longer texts. */
const LONGEST_IN_LINK = 400;

export const draft = signal(searchOf(address.peek()));
/** @type {Signal<Reading>} */
export const reading = signal({ start: null, goal: null });

/** @returns {Record<Field, Origin>} */
const originsOfLink = () => (isExample() ? { start: "example", goal: "example" } : { start: "linked", goal: "linked" });
export let origins = originsOfLink();

/** @type {Signal<{search: Params, origins: typeof origins}[]>} */
const history = signal([]);
export const canUndo = computed(() => history.value.length > 0);

/** @param {Params} search */
export const isUsualSpace = (search) => spaceNameOf(search) === catalogue.usual_space;

/** A search as a link holds it, without a heuristic that it has no use for. @param {Params} search @returns {Params} */
export const linkOf = (search) => ({
  ...searchOf(search),
  heuristic: heeds(search.algorithm, "heuristic") ? (search.heuristic ?? "") : "",
});

/** A search as the API takes it. The link may hold rules that are meant for another algorithm. @param {Params} search @returns {Params} */
export function queryOf(search) {
  const unused = RULE_KEYS.filter((rule) => !applies(search.algorithm, rule));
  return {
    ...linkOf(search),
    ...Object.fromEntries([...unused, "versus", "versus_heuristic"].map((key) => [key, ""])),
  };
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

let lastKeyed = 0;
/** Whether the shape was chosen for an earlier text, and so may be dropped if it does not fit this one. */
let shapeIsOld = false;
/** Notes on a pasted pair that has since been split. @type {{search: Params, notes: string[]} | undefined} */
let carried;

/** @param {Params} changes @param {Origin} origin
 * @param {boolean | "begins" | "goes on"} keyed A burst of keys is undone as one, and so is a stroke of the hand. */
export function edit(changes, origin = "made", keyed = false) {
  const fields = FIELDS.filter((field) => field in changes);
  const continues = keyed === "goes on" || (keyed === true && performance.now() - lastKeyed < 1000);
  batch(() => {
    if (PROBLEM_KEYS.some((key) => key in changes) && !continues) {
      history.value = [...history.peek().slice(-199), { search: draft.peek(), origins }];
    }
    origins = { ...origins, ...Object.fromEntries(fields.map((field) => [field, origin])) };
    if (fields.length || "shape" in changes) shapeIsOld = !("shape" in changes);
    draft.value = { ...draft.peek(), ...(fields.length ? { exhaust: "" } : {}), ...changes };
  });
  lastKeyed = keyed ? performance.now() : 0;
}

/** The example that the user typed over, while its goal can still be had back. @type {Signal<Params | null>} */
export const typedOver = signal(null);

/** Takes text from the user. A start of their own does not keep an example's goal. @param {Field} field @param {string} text */
export function type(field, text, keyed = true) {
  const [before, example] = [draft.peek(), typedOver.peek()];
  batch(() => {
    edit({ [field]: text }, "typed", keyed);
    if (field !== "start" || !isUsualSpace(before)) return;
    if (origins.goal === "example" && before.goal) {
      typedOver.value = before;
      draft.value = { ...draft.peek(), goal: "" };
    } else if (example?.start === text && !before.goal) {
      draft.value = { ...draft.peek(), goal: example.goal };
    }
  });
}

/** Takes a whole text, pasted or from a file. A start with its goal fills both fields. @param {Field} field @param {string} text */
export async function receive(field, text) {
  type(field, text, false);
  const before = draft.peek();
  if (!isUsualSpace(before)) return;
  if (field === "goal" && before.start && origins.start === "typed") return;
  if (field === "start" && before.goal && origins.goal === "typed") return;
  const { paired, texts, notes } = await read({ ...before, start: text, goal: "", shape: "" });
  if (!paired || !texts || draft.peek() !== before) return;
  origins = { start: "linked", goal: "linked" };
  draft.value = { ...before, ...texts, shape: "" };
  carried = { search: draft.peek(), notes: notes ?? [] };
}

/** The changes that put another problem in the form. A heuristic or an order means nothing in another space.
 * @param {Params} problem @returns {Params} */
export function replacing(problem) {
  const others = spaceNameOf(problem) === spaceNameOf(draft.peek()) ? [] : ["heuristic", "order", "versus_heuristic"];
  return { ...pick([...PROBLEM_KEYS, ...others], {}), ...problem };
}

export function undo() {
  const last = history.peek().at(-1);
  if (!last) return;
  const isSameSpace = spaceNameOf(last.search) === spaceNameOf(draft.peek());
  origins = last.origins;
  batch(() => {
    history.value = history.peek().slice(0, -1);
    draft.value = isSameSpace ? { ...draft.peek(), ...pick(PROBLEM_KEYS, last.search) } : last.search;
  });
}

/** Shows a fault that did not come from reading the form. @param {string} field @param {string} message */
export function complain(field, message) {
  reading.value = { ...reading.peek(), error: { field, code: "failed", message } };
}

/** Reads the form as it is now, and lets go of what is left over from an earlier text. @returns {Promise<Reading>} */
async function readDraft() {
  const search = draft.peek();
  const answer = await read(search);
  /** @type {Params | null} */
  let leftOver = null;
  if (answer.error?.code === "two_goals" && origins.goal !== "typed") leftOver = { goal: "" };
  else if (answer.error && search.shape && shapeIsOld) leftOver = { shape: "" };
  if (leftOver && !(await read({ ...search, ...leftOver })).error && search === draft.peek())
    draft.value = { ...search, ...leftOver };
  if (search !== draft.peek()) return readDraft();
  reading.value = carried?.search === search ? { ...answer, notes: carried.notes } : answer;
  return answer;
}

/** The link that the form last went to. The form keeps its own spelling of that search. */
let submitted = "";

/** Searches what is in the form, if it can be read. Returns whether it could. @param {Params} [extras] */
export async function submit(extras = {}) {
  const { error, texts } = await readDraft();
  if (error) return false;
  const search = linkOf(draft.peek());
  const isLong = FIELDS.some((field) => search[field].length > LONGEST_IN_LINK);
  const params = { ...search, ...(isLong && texts), ...extras };
  submitted = JSON.stringify(linkOf(params));
  go(params, origins.goal === "example");
  return true;
}

effect(() => {
  visits.value;
  untracked(() => {
    const search = JSON.stringify(linkOf(address.value));
    if (search !== submitted && search !== JSON.stringify(linkOf(draft.value))) {
      origins = originsOfLink();
      draft.value = searchOf(address.value);
    }
    submitted = "";
    typedOver.value = null;
  });
});

let spaceRead = spaceNameOf(draft.peek());
effect(() => {
  // One space can make nothing of how another was read.
  if (spaceNameOf(draft.value) !== spaceRead) reading.value = { start: null, goal: null };
  spaceRead = spaceNameOf(draft.value);
  language.value;
  const timer = setTimeout(readDraft, performance.now() - lastKeyed < 50 ? 90 : 0);
  return () => clearTimeout(timer);
});

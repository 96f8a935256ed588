// The contents of the search form, and its undo history. Text that the user typed is changed only at their request.

import { batch, computed, effect, signal, untracked } from "../../../vendor/preact.js";
import { language } from "../../i18n/index.js";
import { catalogue } from "../../sources/catalogue.js";
import { runPresses } from "../../sources/consent.js";
import {
  address,
  go,
  historyEntryId,
  isExample,
  navigationCount,
  PROBLEM_KEYS,
  pick,
  searchOf,
  spaceNameOf,
} from "../navigation/address.js";
import { linkOf } from "./effective.js";
import { read, readAll } from "./reading.js";
import { onSide } from "./rival.js";
import { insteadOf, replacedIn, withoutSuggestion } from "./suggestion.js";
import { unsent } from "./unsent.js";

/**
 * @import { Params } from "../navigation/address.js"
 * @import { Signal } from "../../../vendor/preact.js"
 * @import { Reading } from "./reading.js"
 * @typedef {{search: Params, origins: Record<Field, Origin>}} Snapshot
 * @typedef {"start" | "goal"} Field
 * @typedef {"typed" | "linked" | "made" | "example"} Origin Where a field's text came from. The page `made` a random start.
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

/** Earlier contents of the form, each with the parameters that undoing restores.
 * @type {Signal<(Snapshot & {keys: string[]})[]>} */
const history = signal([]);
export const canUndo = computed(() => history.value.length > 0);

/** @param {Params} search */
export const isUsualSpace = (search) => spaceNameOf(search) === catalogue.usual_space;

let lastKeyTime = 0;
/** Whether the problem in the form is one that the user made, and has not searched. */
let isOwnWork = false;
/** Whether the shape was chosen for an earlier text, and so may be dropped if it does not fit this one. */
let shapeIsOld = false;
/** Notes on a pasted pair that has since been split. @type {{search: Params, notes: string[]} | undefined} */
let pairNotes;

/** @param {string[]} keys */
function remember(keys) {
  history.value = [...history.peek().slice(-199), { search: draft.peek(), origins, keys: [...PROBLEM_KEYS, ...keys] }];
}

/** Adds whatever is needed to undo a suggested algorithm. A new problem restores all of the user's own options.
 * Otherwise, an option that the user changes becomes their own, and the other options remain suggested.
 * @param {Params} changes @param {boolean} isNewProblem @returns {Params} */
function endingSuggestion(changes, isNewProblem) {
  if ("instead" in changes) return changes;
  if (isNewProblem) return { ...replacedIn(draft.peek()), ...changes, instead: "" };
  const lasting = { ...withoutSuggestion(draft.peek()), ...changes };
  return { ...changes, instead: insteadOf({ ...draft.peek(), ...changes }, lasting) };
}

/** @param {Params} requested @param {Origin} origin
 * @param {boolean | "begins" | "goes on"} burst Groups edits into one undo step. It is true for a keystroke, which joins
 *   the keystrokes just before it. A drag on the map passes "begins" and then "goes on". */
export function edit(requested, origin = "made", burst = false) {
  const isNewProblem = PROBLEM_KEYS.some((key) => key in requested && requested[key] !== draft.peek()[key]);
  const [changes, fields] = [endingSuggestion(requested, isNewProblem), FIELDS.filter((field) => field in requested)];
  const continues = burst === "goes on" || (burst === true && performance.now() - lastKeyTime < 1000);
  batch(() => {
    if (isNewProblem && !continues) remember(Object.keys(changes));
    origins = { ...origins, ...Object.fromEntries(fields.map((field) => [field, origin])) };
    if (fields.length || "shape" in changes) shapeIsOld = !("shape" in changes);
    draft.value = { ...draft.peek(), ...(fields.length ? { exhaust: "" } : {}), ...changes };
    if (isNewProblem) isOwnWork = origin === "typed" || origin === "made";
  });
  lastKeyTime = burst ? performance.now() : 0;
}

/** The changes that alter one side of a comparison. A suggested rule that this copies to the other side is still only suggested.
 * @param {number} side @param {Params} changes @returns {Params} */
export function changesOnSide(side, changes) {
  const [now, lasting] = [draft.peek(), withoutSuggestion(draft.peek())];
  const changed = onSide(now, side, changes);
  return { ...changed, instead: insteadOf({ ...now, ...changed }, { ...lasting, ...onSide(lasting, side, changes) }) };
}

/** Puts a suggested method in the form, until the problem changes. @param {Params} search @param {Params} changes */
export function suggest(search, changes) {
  const suggested = { ...search, ...changes };
  edit({ ...suggested, instead: insteadOf(suggested, withoutSuggestion(search)) }, "linked");
}

/** Replaces the whole form, including its options, with an example. @param {Params} example */
export const takeExample = (example) => edit(searchOf({ algorithm: "bidirectional", ...example }), "example");

/** The example that the user typed over, kept so that the form can offer to restore its goal.
 * @type {Signal<Params | null>} */
export const typedOver = signal(null);

/** Puts typed text in a field. Typing a new start clears a goal that came from an example.
 * @param {Field} field @param {string} text */
export function typeInField(field, text, burst = true) {
  const before = draft.peek();
  batch(() => {
    edit({ [field]: text }, "typed", burst);
    if (field !== "start" || !isUsualSpace(before)) return;
    if (origins.goal === "example" && before.goal) {
      typedOver.value = before;
      draft.value = { ...draft.peek(), goal: "" };
    }
  });
}

/** Puts a pasted text or a file's text in a field. A text that holds both a start and a goal fills both fields.
 * @param {Field} field @param {string} text */
export async function pasteInField(field, text) {
  typeInField(field, text, false);
  const before = draft.peek();
  if (!isUsualSpace(before)) return;
  if (field === "goal" && before.start && origins.start === "typed") return;
  if (field === "start" && before.goal && origins.goal === "typed") return;
  const { paired, texts, notes } = await read({ ...before, start: text, goal: "", shape: "" });
  if (!paired || !texts || draft.peek() !== before) return;
  origins = { start: "linked", goal: "linked" };
  draft.value = { ...before, ...texts, shape: "" };
  pairNotes = { search: draft.peek(), notes: notes ?? [] };
}

/** The changes that put another problem in the form. A heuristic or an order means nothing in another space.
 * @param {Params} problem @returns {Params} */
export function replacing(problem) {
  const others =
    spaceNameOf(problem) === spaceNameOf(draft.peek())
      ? []
      : ["heuristic", "heuristic_code", "order", "versus_heuristic", "versus_order"];
  return { ...pick([...PROBLEM_KEYS, ...others], {}), ...problem };
}

export function undo() {
  const last = history.peek().at(-1);
  if (!last) return;
  const isSameSpace = spaceNameOf(last.search) === spaceNameOf(draft.peek());
  [origins, isOwnWork] = [last.origins, true];
  batch(() => {
    history.value = history.peek().slice(0, -1);
    draft.value = isSameSpace ? { ...withoutSuggestion(draft.peek()), ...pick(last.keys, last.search) } : last.search;
  });
}

/** Shows an error below the form that is not about the form's text, such as an unreadable file.
 * @param {string} field @param {string} message */
export function showFormError(field, message) {
  reading.value = { ...reading.peek(), error: { field, code: "failed", message } };
}

const view = computed(() => address.value.view);
let lastRead = draft.peek();

/** Asks the server to parse the form. A goal or shape left from an earlier problem is dropped if that fixes an error.
 * @returns {Promise<Reading>} */
async function readDraft() {
  const search = draft.peek();
  // If the server is slow to reply, clear the old boards, so that they are not mistaken for the newly typed ones.
  const isNew = isUsualSpace(search) && FIELDS.some((field) => search[field] !== lastRead[field]);
  const timer = setTimeout(() => {
    if (isNew && search === draft.peek()) reading.value = { start: null, goal: null };
  }, 600);
  const answer = await readAll(search, view.peek());
  clearTimeout(timer);
  /** @type {Params | null} */
  let leftOver = null;
  if (answer.error?.code === "two_goals" && origins.goal !== "typed") leftOver = { goal: "" };
  else if (answer.error && search.shape && shapeIsOld) leftOver = { shape: "" };
  if (leftOver && !(await read({ ...search, ...leftOver })).error && search === draft.peek())
    draft.value = { ...search, ...leftOver };
  if (search !== draft.peek()) return readDraft();
  lastRead = search;
  reading.value = pairNotes?.search === search ? { ...answer, notes: pairNotes.notes } : answer;
  return answer;
}

/** The link that the form last submitted. While that link is open, the form keeps the text as the user typed it. */
let submitted = "";

/** Searches what is in the form, if it can be read. Returns whether it could. @param {Params} [extras] */
export async function submit(extras = {}) {
  const visit = navigationCount.peek();
  const { error, texts } = await readDraft();
  // If the user has navigated away in the meantime, they no longer want this search.
  if (error || visit !== navigationCount.peek()) return false;
  const search = linkOf(draft.peek());
  const isLong = FIELDS.some((field) => search[field].length > LONGEST_IN_LINK);
  // Compare's panel never follows the search by itself, so the user's choice stays.
  const panel = view.peek() === "compare" ? (address.peek().panel ?? "") : "";
  const params = { ...search, ...(isLong && texts), panel, ...extras };
  submitted = JSON.stringify(linkOf(params));
  go(params, origins.goal === "example");
  return true;
}

let entryOnShow = historyEntryId();
effect(() => {
  navigationCount.value;
  untracked(() => {
    const search = JSON.stringify(linkOf(address.value));
    const isSearched = search === submitted || search === JSON.stringify(linkOf(draft.value));
    if (isSearched && isOwnWork) unsent.delete(entryOnShow);
    else if (isOwnWork) remember([]);
    const left = unsent.get(historyEntryId());
    [entryOnShow, submitted, isOwnWork] = [historyEntryId(), "", Boolean(left)];
    if (left || !isSearched)
      [origins, draft.value] = left
        ? [left.origins, searchOf(left.search)]
        : [originsOfLink(), searchOf(address.value)];
    typedOver.value = null;
  });
});
effect(() => {
  const search = draft.value;
  if (isOwnWork) unsent.set(entryOnShow, { search, origins });
});

let spaceRead = spaceNameOf(draft.peek());
effect(() => {
  // A reading of one kind of problem is meaningless to another kind.
  if (spaceNameOf(draft.value) !== spaceRead) reading.value = { start: null, goal: null };
  spaceRead = spaceNameOf(draft.value);
  language.value;
  runPresses.value;
  view.value;
  const timer = setTimeout(readDraft, performance.now() - lastKeyTime < 50 ? 90 : 0);
  return () => clearTimeout(timer);
});

// The address bar is the source of truth for the page's state. It always links to what is on screen, so Back works.

import { signal, untracked } from "../../../vendor/preact.js";
import { catalogue } from "../../sources/catalogue.js";
import { isExported, recorded, selectRecording } from "../../sources/file.js";
import { longTextFor, stash, stashed, stashText, storeLongText } from "./long-texts.js";
import { MOMENTARY_PARAMETERS, parametersLeftBehind, SCREENS, screenOf } from "./screens.js";

/** @typedef {Record<string, string>} Params */

/** The parameters that choose a kind of problem, such as `graph` or `maze`. The value is the problem's text. */
export const SPACE_KEYS = Object.keys(catalogue.spaces).filter((name) => name !== catalogue.usual_space);
const READING_KEYS = Object.values(catalogue.spaces).flatMap(({ options }) => options);
export const PROBLEM_KEYS = [...SPACE_KEYS, "start", "goal", ...READING_KEYS];
export const RULE_KEYS = catalogue.rules;
/** The rules that each side of a comparison can have for itself. A course can change the goal, so it is shared. */
export const SIDE_RULES = RULE_KEYS.filter((rule) => rule !== "course");
export const RIVAL_KEYS = ["versus", "versus_heuristic", "versus_rules", ...SIDE_RULES.map((rule) => `versus_${rule}`)];
/** The parameters that make a search, named as in the API, and the method that Compare sets against it.
 * `instead` holds the options that a suggestion replaced, which come back with the next problem. */
const SEARCH_KEYS = [
  ...PROBLEM_KEYS,
  "algorithm",
  "heuristic",
  "heuristic_code",
  ...RULE_KEYS,
  "exhaust",
  "max_states",
  "max_seconds",
  ...RIVAL_KEYS,
  "instead",
];
/** These describe one moment of one search or scene, so every move to a new link drops them. */
export const MOMENTARY_KEYS = ["step", "zoom", "path", "panel", "note", "omitted", ...MOMENTARY_PARAMETERS];

/** nginx and gunicorn take a request line of 8,190 bytes. This leaves room for the method and the path. */
const LONGEST_QUERY = 7800;

/** @type {Params} */
export const DEFAULTS = { view: "explore", alternate: "layer", speed: "1" };

/** @param {Params} params */
export const spaceNameOf = (params) => SPACE_KEYS.find((name) => params[name]) ?? catalogue.usual_space;

/** @param {Params} params */
const namesProblem = (params) => ["start", "omitted", ...SPACE_KEYS].some((key) => key in params);

/** The example problem to show when a link names no problem. @param {Params} params @returns {Params} */
function exampleFor({ view, bug }) {
  const { start, goal, graph } = catalogue.bugs.find(({ name }) => name === bug) ?? catalogue.bugs[0];
  return view === "bugs" ? { start, goal, graph: graph ?? "" } : { start: "13524678.", goal: "46758123." };
}

/** Whether the page can write to the address bar. A notebook's frame has no address, and an exported recording only
 * reads its address, for settings such as the language. */
export const hasAddress = !isExported && !["about:", "blob:", "data:"].includes(location.protocol);
const history = hasAddress ? window.history : { state: null, replaceState() {}, pushState() {} };

/** The parameters that the page was opened with. A live file adds its own opening link, unless the address names a
 * problem, a view or a lesson. */
function requestedParams() {
  const given = new URLSearchParams(location.search);
  const leadsElsewhere = namesProblem(Object.fromEntries(given)) || given.has("view") || given.has("lesson");
  return leadsElsewhere ? given : new URLSearchParams({ ...recorded?.opening, ...Object.fromEntries(given) });
}

// A reload takes the address as it stood, which may be without the last few keys that were typed.
const isReload = performance.getEntriesByType("navigation").some((each) => Reflect.get(each, "type") === "reload");
const linkBeforeReload = isReload && stashed("link", history.state?.entry);
if (linkBeforeReload) history.replaceState(history.state, "", linkBeforeReload);

export const opensWithoutProblem = !namesProblem(Object.fromEntries(new URLSearchParams(location.search)));

/** Whether the link's problem is an example that the page supplied. The flag survives a reload, but is not in the link. */
export const isExample = () => history.state?.example === true;
/** The ID of the current entry in the browser's history. @returns {string} */
export const historyEntryId = () => history.state?.entry ?? "";
const newEntry = () => Math.random().toString(36).slice(2);
if (!historyEntryId()) history.replaceState({ example: opensWithoutProblem, entry: newEntry() }, "");

/** The name of each parameter that a link leaves out, and the key to its text. @param {Params} params */
export const omittedFrom = (params) => (params.omitted ? params.omitted.split(",").map((each) => each.split(".")) : []);

/** Puts back the texts that a link leaves out, if this tab or this file has them.
 * @param {Params} params @returns {Params} */
function withOmitted(params) {
  const [whole, missing] = [{ ...params }, /** @type {string[]} */ ([])];
  for (const [name, key] of omittedFrom(params)) {
    const opening = recorded?.opening?.[name];
    const text = typeof opening === "string" && storeLongText(opening) === key ? opening : longTextFor(key);
    if (text === undefined) missing.push(`${name}.${key}`);
    // A space with no text is written as a blank, since an empty value would mean tiles.
    whole[name] = text ?? (SPACE_KEYS.includes(name) ? " " : "");
  }
  delete whole.omitted;
  return missing.length ? { ...whole, omitted: missing.join(",") } : whole;
}

/** @returns {Params} */
function read() {
  const looks = [...requestedParams(), ...new URLSearchParams(location.hash.slice(1))].filter(([name]) =>
    /^(lang|theme|present|step|scene)$/.test(name),
  );
  const pairs = isExported ? [...Object.entries(selectRecording(0)), ...looks] : [...requestedParams()];
  const given = withOmitted(Object.fromEntries(pairs.filter(([, value]) => value)));
  return { ...DEFAULTS, algorithm: "bidirectional", ...(namesProblem(given) ? {} : exampleFor(given)), ...given };
}

export const address = signal(read());
/** Counts the times the user went Back or Forward, or asked for a search. */
export const navigationCount = signal(0);

addEventListener("popstate", () => {
  if (!hasAddress) return;
  // The language and theme are the user's preferences, so Back and Forward leave them as they are.
  const { lang = "", theme = "" } = address.peek();
  address.value = { ...read(), lang, theme };
  write();
  navigationCount.value++;
});

/** The parameters that a link writes, in order. @param {Params} params @returns {Params} */
function writtenOf(params) {
  const first = params.view === "learn" ? ["view", "chapter", "scene"] : SEARCH_KEYS;
  const { linkOmitsSearch } = SCREENS[screenOf(params)];
  const keys = [...new Set([...first, ...Object.keys(params)])].filter(
    (key) => !linkOmitsSearch || !SEARCH_KEYS.includes(key),
  );
  const given = keys.filter((key) => params[key] && params[key] !== DEFAULTS[key]);
  return pick(given, params);
}

/** @param {Params} written */
function encoded(written) {
  const query = String(new URLSearchParams(written)).replace(/%2F|%2C|%3A/g, decodeURIComponent);
  // Mail programs take a final dot for the end of the sentence.
  return query.replace(/[^a-z\d+]$/i, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** Whether these parameters fit in a link. Their lengths are checked first, to avoid encoding a huge text.
 * @param {Params} written */
const fits = (written) =>
  Object.values(written).every((text) => String(text).length <= LONGEST_QUERY) &&
  encoded(written).length <= LONGEST_QUERY;

/** Whether the whole link would be longer than servers accept, so that `link` leaves something out.
 * @param {Params} params */
export const isTooLongForLink = (params) => !fits(writtenOf(params));

/** Replaces the longest texts with keys to them, until the link fits. @param {Params} params @returns {Params} */
function shortened(params) {
  const written = writtenOf(params);
  const names = Object.keys(written).filter((name) => name !== "omitted");
  for (const name of names.sort((one, other) => String(written[other]).length - String(written[one]).length)) {
    if (fits(written)) break;
    written.omitted = [written.omitted, `${name}.${storeLongText(written[name])}`].filter(Boolean).join(",");
    delete written[name];
  }
  return written;
}

/** @param {Params} params */
export function link(params) {
  if (isExported) return "#";
  return new URL(`?${encoded(shortened(params))}`, hasAddress ? location.href : "file:///halfway.html").href;
}

/** Saves the texts that are too long for the current link, so that they survive a reload. */
function stashTexts() {
  const params = address.peek();
  for (const [, key] of omittedFrom(shortened(params))) stashText(key);
  if (params.kept) stashText(params.kept);
}
addEventListener("pagehide", () => {
  write();
  stashTexts();
  if (hasAddress) stash("link", historyEntryId(), location.href);
});

let [pending, written] = [0, 0];

function write() {
  clearTimeout(pending);
  [pending, written] = [0, performance.now()];
  history.replaceState(history.state, "", link(address.peek()));
}

/** Changes the current link without adding to the history. Browsers limit how often the address may change, so a
 * burst of changes is written only a few times a second. @param {Params} changes */
export function updateLink(changes) {
  address.value = { ...address.peek(), ...changes };
  if (performance.now() - written > 350) write();
  else pending ||= window.setTimeout(write, 350);
}

/** The parameters of the link that `go(changes)` would open. @param {Params} changes @returns {Params} */
export function destination(changes) {
  const current = address.value;
  const dropped = [...MOMENTARY_KEYS, ...parametersLeftBehind(current, { ...current, ...changes })];
  return { ...current, ...pick(dropped, {}), ...changes };
}

/** Opens a new link. It adds an entry to the browser's history, unless `replaces` is true or the link is the same.
 * @param {Params} changes @param {boolean} [example] Whether the new problem is an example that the page supplied. */
export function go(changes, example, replaces = false) {
  write();
  stashTexts();
  const [before, params] = [address.peek(), untracked(() => destination(changes))];
  const isSame = link({ ...before, step: "", zoom: "", path: "", panel: "" }) === link({ ...params, step: "" });
  const stays = isSame || replaces;
  const moved = !stays || Boolean(history.state?.moved);
  const state = { example: example ?? (isExample() && before.goal === params.goal), moved, entry: newEntry() };
  history[stays ? "replaceState" : "pushState"](state, "", link(params));
  address.value = params;
  navigationCount.value++;
}

/** @param {string[]} keys @param {Params} params @returns {Params} */
export const pick = (keys, params) => Object.fromEntries(keys.map((key) => [key, params[key] ?? ""]));

/** @param {Params} params */
export const searchOf = (params) => pick(SEARCH_KEYS, params);

// Every screen of the page, declared once. Navigation, the tabs and the address all follow from this table.
// `views/app.js` gives each screen its component, and the type checker reports a screen that has none.

/**
 * @import { Params } from "./address.js"
 * @typedef {object} Screen
 * @property {string} view The `view` parameter of the screen's links.
 * @property {string} [mode] The `mode` parameter. A view's screen without one also opens for an unknown mode.
 * @property {string} [tab] The tab that lists the screen. A tab opens its first screen.
 * @property {string} [partOf] For a screen that no tab lists, the listed screen that it belongs to.
 * @property {string[]} [parameters] The link parameters that belong to the screen. They are dropped on leaving it.
 * @property {string[]} [momentary] Those of its parameters that even a new search or scene on the same screen drops.
 * @property {boolean} [tilesOnly] Whether the screen works only with sliding-tile puzzles.
 * @property {boolean} [suppliesProblem] Whether it shows problems of its own instead of the user's search.
 * @property {boolean} [linkOmitsSearch] Whether its links hold no search, because a document holds the problem.
 * @property {boolean} [autoplays] Whether its searches play at once when the link names no step.
 */

/** How the picture of a search is drawn. */
const PICTURE = ["picture", "follow"];
/** What the reader typed into a scene's figure, and the step that the figure has reached with it. */
const FIGURE_INPUT = ["own_board", "own_rank", "own_step"];
/** A slide show runs on top of whichever screen its current scene needs. */
const SLIDE_SHOW = ["lesson", "chapter", "scene", "doc"];
/** An exercise sheet, as links from version 1.0 describe it. */
const RELEASED_SHEET = ["boards", "questions", "task", "distance", "count", "seed", "sheet_shape", "sheet_goal"];

/** @satisfies {Record<string, Screen>} */
const DECLARED = {
  explore: { view: "explore", tab: "explore", parameters: PICTURE, autoplays: true },
  learn: {
    view: "learn",
    tab: "learn",
    parameters: ["chapter", "scene"],
    momentary: FIGURE_INPUT,
    suppliesProblem: true,
    linkOmitsSearch: true,
  },
  predict: { view: "practise", tab: "learn", parameters: PICTURE, momentary: ["answers"] },
  answering: {
    view: "question",
    tab: "learn",
    parameters: ["set", "question"],
    momentary: FIGURE_INPUT,
    linkOmitsSearch: true,
  },
  play: { view: "practise", mode: "play", tab: "learn", momentary: ["moves"], tilesOnly: true },
  bugs: {
    view: "bugs",
    tab: "learn",
    parameters: ["bug", ...PICTURE],
    momentary: ["answers"],
    suppliesProblem: true,
    autoplays: true,
  },
  compare: { view: "compare", tab: "compare", parameters: PICTURE, autoplays: true },
  mine: {
    view: "check",
    mode: "code",
    tab: "check",
    parameters: ["code", "on", "meant", "call", "given_as", "starter", ...PICTURE],
  },
  heuristic: { view: "check", mode: "heuristic", tab: "check" },
  log: { view: "check", tab: "check", parameters: ["log", "kept", "like", "stated", ...PICTURE] },
  program: {
    view: "check",
    mode: "program",
    tab: "check",
    parameters: ["judge", "runs"],
    momentary: ["answer", "answers"],
  },
  teach: { view: "teach", tab: "teach", parameters: ["doc", "scene"], tilesOnly: true, suppliesProblem: true },
  words: { view: "lesson", parameters: SLIDE_SHOW, momentary: ["answer", ...FIGURE_INPUT], tilesOnly: true },
  "old-sheet": { view: "homework", partOf: "teach", parameters: RELEASED_SHEET, tilesOnly: true },
  "old-handout": { view: "homework", mode: "handout", parameters: RELEASED_SHEET, tilesOnly: true },
  check: { view: "homework", mode: "check", partOf: "program", momentary: ["moves"], tilesOnly: true },
};

/** @typedef {keyof typeof DECLARED} ScreenName */

/** @type {Record<string, Screen>} */
export const SCREENS = DECLARED;
const NAMES = /** @type {ScreenName[]} */ (Object.keys(SCREENS));

/** In links from version 1.0, these modes of `view=homework` name what is now Teach. */
const RELEASED_TEACH_MODES = ["lessons", "questions", "mark"];

/** The screen that a link opens. @param {Params} params @returns {ScreenName} */
export function screenOf({ view, mode = "" }) {
  if (view === "homework" && RELEASED_TEACH_MODES.includes(mode)) return "teach";
  const inView = NAMES.filter((name) => SCREENS[name].view === view);
  const withMode = (/** @type {string} */ value) => inView.find((name) => (SCREENS[name].mode ?? "") === value);
  return withMode(mode) ?? withMode("") ?? "explore";
}

/** The parameters that open a screen. @param {string} name @returns {Params} */
export const toScreen = (name) => ({ view: SCREENS[name].view, mode: SCREENS[name].mode ?? "" });

export const TABS = [...new Set(NAMES.flatMap((name) => SCREENS[name].tab ?? []))];

/** @param {string | undefined} tab */
export const screensIn = (tab) => NAMES.filter((name) => tab && SCREENS[name].tab === tab);

/** The tab that is highlighted while a screen is shown, if any. @param {string} name */
export const tabOf = (name) => SCREENS[SCREENS[name].partOf ?? name].tab;

/** The parameters that belong to any screen. */
export const SCREEN_PARAMETERS = [...new Set(NAMES.flatMap((name) => SCREENS[name].parameters ?? []))];
export const MOMENTARY_PARAMETERS = [...new Set(NAMES.flatMap((name) => SCREENS[name].momentary ?? []))];

/** The parameters of the screen that is left, except those that the next screen uses too.
 * @param {Params} from @param {Params} to */
export function parametersLeftBehind(from, to) {
  const [left, next] = [from, to].map((params) => SCREENS[screenOf(params)].parameters ?? []);
  return left.filter((name) => !next.includes(name));
}

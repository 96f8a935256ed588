// Links within the page, and the sections that they lead to.

import { computed, html } from "../../vendor/preact.js";
import { t } from "../i18n/index.js";
import { catalogue } from "../sources/catalogue.js";
import { isExported } from "../sources/file.js";
import { address, destination, go, link, pick, searchOf } from "../state/address.js";
import { draft, isUsualSpace, origins, reading } from "../state/form.js";
import { handedSet } from "../state/handed-set.js";
import { keptCode, meaningOf } from "../state/own-code.js";
import { linkOf } from "../state/reading.js";

/** @import { ComponentChildren } from "../../vendor/preact.js" @import { Bug } from "../sources/catalogue.js" @import { Params } from "../state/address.js" */

/** Each screen, by the `view` and `mode` that name it in a link. @type {Record<string, Params>} */
const SCREENS = {
  explore: { view: "explore", mode: "" },
  learn: { view: "learn", mode: "" },
  compare: { view: "compare", mode: "" },
  predict: { view: "practise", mode: "" },
  play: { view: "practise", mode: "play" },
  bugs: { view: "bugs", mode: "" },
  log: { view: "check", mode: "" },
  mine: { view: "check", mode: "code" },
  heuristic: { view: "check", mode: "heuristic" },
  program: { view: "check", mode: "program" },
  teach: { view: "teach", mode: "" },
  answering: { view: "question", mode: "" },
  words: { view: "lesson", mode: "" },
  "old-sheet": { view: "homework", mode: "" },
  "old-handout": { view: "homework", mode: "handout" },
  check: { view: "homework", mode: "check" },
};

/** In links from version 1.0, these modes of `view=homework` name what is now Teach. */
const RELEASED_TEACH_MODES = ["lessons", "questions", "mark"];

export const PRACTICE_SCREENS = ["predict", "answering", "play", "bugs"];

/** The tabs, and the screens under each. */
const SECTIONS = {
  explore: ["explore"],
  learn: ["learn", ...PRACTICE_SCREENS],
  compare: ["compare"],
  check: ["mine", "heuristic", "log", "program"],
  teach: ["teach"],
};
/** The screens that have no tab of their own, and the tab that each belongs to. @type {Record<string, string>} */
const WITHOUT_TAB = { "old-sheet": "teach", check: "program" };
const tabOf = (/** @type {string} */ name) => WITHOUT_TAB[name] ?? name;

/** @param {Params} params */
export function screenOf({ view, mode = "" }) {
  if (view === "homework" && RELEASED_TEACH_MODES.includes(mode)) return "teach";
  const names = Object.keys(SCREENS).filter((name) => SCREENS[name].view === view);
  return names.find((name) => SCREENS[name].mode === mode) ?? names[0] ?? "explore";
}

export const screen = computed(() => screenOf(address.value));

/** A lesson's own boards, under the usual rules. @param {Bug} bug @returns {Params} */
export const lessonParams = ({ name, start, goal, graph }) => ({
  ...searchOf({ algorithm: "bidirectional", start, goal, graph: graph ?? "" }),
  bug: name,
});

const LOOKS = ["lang", "theme", "embed", "present"];

/** A real link that is followed without loading the page again.
 * @param {{to: Params, example?: boolean, bare?: boolean, current?: boolean, label?: string, children: ComponentChildren}} props
 *   `to` holds what changes, and `example` says that its problem is one that the page supplies. A `bare` link
 *   keeps nothing of the present address but how the page looks. */
export function Link({ to, example, bare, current = false, label, children }) {
  const dropped = bare ? Object.keys(address.value).filter((key) => !LOOKS.includes(key)) : [];
  const changes = { ...pick(dropped, {}), ...to };
  const follow = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(changes, bare ? false : example);
  };
  return html`<a href=${link(destination(changes))} aria-current=${current ? "page" : undefined} aria-label=${label} title=${label} onClick=${follow}>${children}</a>`;
}

/** The user's own search, which goes along from screen to screen and outlasts a visit to the lessons. */
let own = { search: searchOf({ algorithm: "bidirectional", start: "13524678.", goal: "46758123." }), example: true };
/** The last of those that was on tiles, for the screens that take nothing else. */
let onTiles = own;
const TILES_ONLY = ["play", "check", "teach", "words", "old-sheet", "old-handout"];
/** These screens do not show the user's own search. */
const WITHOUT_OWN_SEARCH = ["bugs", "teach", "learn"];

/** @param {{name: string, current?: boolean, label?: string, to?: Params, children: ComponentChildren}} props `to` holds more changes to the link. */
export function ScreenLink({ name, current = false, label, to: more, children }) {
  if (!WITHOUT_OWN_SEARCH.includes(screen.value) && (isUsualSpace(own.search) || !TILES_ONLY.includes(screen.value)))
    own = { search: linkOf(draft.value), example: origins.goal === "example" };
  if (isUsualSpace(own.search)) onTiles = own;
  const { search, example } = TILES_ONLY.includes(name) ? onTiles : own;
  const problem = name === "bugs" ? lessonParams(catalogue.bugs[0]) : { ...search, bug: "" };
  const meant = keptCode("meant");
  const to = {
    ...problem,
    ...SCREENS[name],
    picture: "",
    follow: "",
    boards: "",
    questions: "",
    lesson: "",
    chapter: "",
    scene: "",
    code: "",
    on: "",
    meant: "",
    call: "",
    given_as: "",
    // A student who was handed questions comes back to those, and not to a generated one.
    set: name === "answering" ? handedSet.value : "",
    question: "",
    log: "",
    judge: "",
    runs: "",
    kept: "",
    like: "",
    stated: "",
    // Looking for a scene's new search goes on from screen to screen.
    ...pick(["retake", "doc"], address.value.retake && !TILES_ONLY.includes(name) ? address.value : {}),
    // The student's kept code is judged as what it was written to be, whatever was searched since.
    ...(name === "mine" && !more && meant && meaningOf(meant)),
    ...more,
  };
  return html`<${Link} to=${to} example=${name === "bugs" || example} current=${current} label=${label}>${children}<//>`;
}

/** An exported page has only the screens that its recording serves. */
function RecordedSections() {
  if (screen.value === "words") return null;
  const names = ["explore", ...(address.value.versus ? ["compare"] : []), ...(reading.value.lesson ? [] : ["predict"])];
  return html`<nav aria-label=${t("app.views")}>
    ${names.map((name) => html`<${Link} to=${SCREENS[name]} current=${name === screen.value}>${t(name === "predict" ? "mode.predict" : `view.${name}`)}<//>`)}
  </nav>`;
}

export const Sections = () =>
  isExported
    ? html`<${RecordedSections} />`
    : html`<nav aria-label=${t("app.views")}>
    ${Object.entries(SECTIONS).map(
      ([section, names]) =>
        html`<${ScreenLink} name=${names[0]} current=${names.includes(tabOf(screen.value))}>${t(`view.${section}`)}<//>`,
    )}
  </nav>`;

/** The other screens of the current section. */
export function Modes() {
  const [section, names] = Object.entries(SECTIONS).find(([, each]) => each.includes(tabOf(screen.value))) ?? ["", []];
  /** @param {string} name */
  const mode = (name) =>
    name === "learn"
      ? html`<${ScreenLink} name="learn" label=${t("learn.backToChapters")}>←<//>`
      : html`<${ScreenLink} name=${name} current=${name === screen.value}>${t(`mode.${name}`)}<//>`;
  return html`<nav class="modes" aria-label=${t(section === "learn" ? "view.practise" : `view.${section}`)}>
    ${names.map(mode)}
  </nav>`;
}

// Links within the page, and the tabs that lead to each screen.

import { computed, html } from "../../vendor/preact.js";
import { t } from "../i18n/index.js";
import { catalogue } from "../sources/catalogue.js";
import { isExported } from "../sources/file.js";
import { lastOpenedDocument } from "../state/documents/last-opened.js";
import { linkOf } from "../state/form/effective.js";
import { draft, isUsualSpace, origins, reading } from "../state/form/form.js";
import { keptCode, meaningOf } from "../state/form/own-code.js";
import { address, destination, go, link, pick, searchOf } from "../state/navigation/address.js";
import { SCREEN_PARAMETERS, SCREENS, screenOf, screensIn, TABS, tabOf, toScreen } from "../state/navigation/screens.js";

/** @import { ComponentChildren } from "../../vendor/preact.js" @import { Bug } from "../sources/catalogue.js" @import { Params } from "../state/navigation/address.js" */

export const screen = computed(() => screenOf(address.value));

/** The problem that shows a bug's mistake, under the default rules. @param {Bug} bug @returns {Params} */
export const bugParams = ({ name, start, goal, graph }) => ({
  ...searchOf({ algorithm: "bidirectional", start, goal, graph: graph ?? "" }),
  bug: name,
});

/** The parameters that say how the page looks. */
const APPEARANCE = ["lang", "theme", "embed", "present"];

/** A real link that is followed without loading the page again.
 * @param {{to: Params, example?: boolean, bare?: boolean, current?: boolean, label?: string, children: ComponentChildren}} props
 *   `to` holds what changes, and `example` is true if the link's problem is a built-in example. A `bare` link
 *   keeps nothing of the present address but how the page looks. */
export function Link({ to, example, bare, current = false, label, children }) {
  const dropped = bare ? Object.keys(address.value).filter((key) => !APPEARANCE.includes(key)) : [];
  const changes = { ...pick(dropped, {}), ...to };
  const follow = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(changes, bare ? false : example);
  };
  return html`<a href=${link(destination(changes))} aria-current=${current ? "page" : undefined} aria-label=${label} title=${label} onClick=${follow}>${children}</a>`;
}

/** The user's own search, which is carried from screen to screen. A screen that supplies its own problem does not
 * overwrite it. */
let usersSearch = {
  search: searchOf({ algorithm: "bidirectional", start: "13524678.", goal: "46758123." }),
  example: true,
};
/** The user's last search on a sliding-tile puzzle, for the screens that support only tiles. */
let usersTileSearch = usersSearch;

/** The search to take from the current screen to another. @param {string} name */
function searchToCarryTo(name) {
  const { suppliesProblem, tilesOnly } = SCREENS[screen.value];
  // A tiles-only screen shows a puzzle in place of the user's graph or maze. That puzzle must not overwrite
  // `usersSearch`.
  const showsSubstitute = tilesOnly && !isUsualSpace(usersSearch.search);
  if (!suppliesProblem && !showsSubstitute)
    usersSearch = { search: linkOf(draft.value), example: origins.goal === "example" };
  if (isUsualSpace(usersSearch.search)) usersTileSearch = usersSearch;
  return SCREENS[name].tilesOnly ? usersTileSearch : usersSearch;
}

/** A link that opens the screen called `name` in its initial state. The user's current search is carried over, and
 * URL parameters that belong to other screens are cleared.
 * @param {{name: string, current?: boolean, label?: string, to?: Params, children: ComponentChildren}} props `to` holds extra URL parameters to set. */
export function ScreenLink({ name, current = false, label, to: more, children }) {
  const { search, example } = searchToCarryTo(name);
  const problem = name === "bugs" ? bugParams(catalogue.bugs[0]) : search;
  const meant = keptCode("meant");
  const to = {
    ...pick(SCREEN_PARAMETERS, {}),
    ...problem,
    ...toScreen(name),
    // A student who was handed questions comes back to those, and not to a generated one.
    ...(name === "answering" && { set: lastOpenedDocument.value }),
    // A teacher who is choosing a new search for a scene may look for it on any screen that takes every problem.
    ...pick(["retake", "doc"], address.value.retake && !SCREENS[name].tilesOnly ? address.value : {}),
    // The student's saved code is checked as the algorithm that it was written to be, whatever was searched since.
    ...(name === "mine" && !more && meant && meaningOf(meant)),
    ...more,
  };
  return html`<${Link} to=${to} example=${name === "bugs" || example} current=${current} label=${label}>${children}<//>`;
}

/** An exported page has only the screens that can run from its recording. */
function RecordedSections() {
  if (screen.value === "words") return null;
  const names = ["explore", ...(address.value.versus ? ["compare"] : []), ...(reading.value.lesson ? [] : ["predict"])];
  return html`<nav aria-label=${t("app.views")}>
    ${names.map((name) => html`<${Link} to=${toScreen(name)} current=${name === screen.value}>${t(name === "predict" ? "mode.predict" : `view.${name}`)}<//>`)}
  </nav>`;
}

export const Sections = () =>
  isExported
    ? html`<${RecordedSections} />`
    : html`<nav aria-label=${t("app.views")}>
    ${TABS.map(
      (tab) =>
        html`<${ScreenLink} name=${screensIn(tab)[0]} current=${tab === tabOf(screen.value)}>${t(`view.${tab}`)}<//>`,
    )}
  </nav>`;

/** Links to the screens of the current tab. */
export function Modes() {
  const tab = tabOf(screen.value);
  /** @param {string} name */
  const mode = (name) =>
    name === "learn"
      ? html`<${ScreenLink} name="learn" label=${t("learn.backToChapters")}>←<//>`
      : html`<${ScreenLink} name=${name} current=${name === screen.value}>${t(`mode.${name}`)}<//>`;
  return html`<nav class="modes" aria-label=${t(tab === "learn" ? "view.practise" : `view.${tab ?? ""}`)}>
    ${screensIn(tab).map(mode)}
  </nav>`;
}

// The frame around every screen.

import { html, useEffect } from "../../vendor/preact.js";
import { t } from "../i18n/index.js";
import { engineWait } from "../sources/engine.js";
import { narrow } from "../state/browser/preferences.js";
import { rivalOf } from "../state/form/rival.js";
import { opensWithoutProblem } from "../state/navigation/address.js";
import { SCREENS, screenOf } from "../state/navigation/screens.js";
import { requestFor, show } from "../state/search/show.js";
import { Check } from "./check/checker.js";
import { MyHeuristic } from "./check/heuristic.js";
import { CheckSearch, logRequests } from "./check/log.js";
import { MyCode } from "./check/my-code.js";
import { ProgramAnswers } from "./check/program.js";
import { Compare } from "./compare.js";
import { Explore } from "./explore.js";
import { turnToResult } from "./form/form.js";
import { RulesDialog } from "./form/rules.js";
import { Help } from "./glossary/help.js";
import { Header } from "./header.js";
import { Keys } from "./keys.js";
import { Learn } from "./learn/learn.js";
import { LessonBar } from "./lesson.js";
import { screen } from "./navigation.js";
import { Bugs, bugRequests } from "./practise/bugs.js";
import { Play } from "./practise/game.js";
import { Predict } from "./practise/predict.js";
import { Answering } from "./questions/answering.js";
import { Export, Share } from "./sharing/dialogs.js";
import { LeftOut } from "./sharing/left-out.js";
import { AddSearchDialog } from "./teach/add-search.js";
import { OldHandout, OldSheet } from "./teach/old-sheets.js";
import { RetakeBar } from "./teach/searches.js";
import { Teach } from "./teach/teach.js";

/** @import { Params } from "../state/navigation/address.js" @import { SearchRequest, Show } from "../state/search/show.js" @import { ScreenName } from "../state/navigation/screens.js" */

/** The component that draws each screen of `state/navigation/screens.js`, and the searches to run for it. A screen without
 * `searches` does not need the link's problem at all.
 * @type {Record<ScreenName, {Page: (props: {show: Show | null}) => unknown, searches?: (params: Params) => SearchRequest[] | null}>} */
const PAGES = {
  explore: { Page: Explore, searches: (params) => [requestFor(params)] },
  learn: { Page: Learn },
  compare: { Page: Compare, searches: (params) => [requestFor(params), requestFor(rivalOf(params))] },
  predict: { Page: Predict, searches: (params) => [requestFor(params)] },
  play: { Page: Play, searches: () => [] },
  bugs: { Page: Bugs, searches: bugRequests },
  mine: { Page: MyCode },
  heuristic: { Page: MyHeuristic },
  log: { Page: CheckSearch, searches: logRequests },
  program: { Page: ProgramAnswers },
  check: { Page: Check, searches: () => [] },
  teach: { Page: Teach },
  answering: { Page: Answering },
  words: { Page: () => null },
  "old-sheet": { Page: OldSheet },
  "old-handout": { Page: OldHandout },
};

/** The searches that a link's screen shows, and whether they play at once. @param {Params} params */
export function searchesFor(params) {
  const name = screenOf(params);
  return { requests: PAGES[name].searches?.(params) ?? null, autoplays: SCREENS[name].autoplays ?? false };
}

const Starting = () =>
  html`<div class="starting" aria-live="polite">${
    engineWait.value && html`<label><progress />${t(`engine.${engineWait.value}`)}</label>`
  }</div>`;

let isFirstShow = true;

export function App() {
  const { Page } = PAGES[screen.value];
  const current = show.value && screenOf(show.value.params) === screen.value ? show.value : null;
  // On a phone the form is above the result, so scroll to the result when the page opens from a link to a problem.
  useEffect(() => {
    if (!current) return;
    if (isFirstShow && !opensWithoutProblem && narrow.peek() && window.self === window.top) turnToResult();
    isFirstShow = false;
  }, [current]);
  return html`<${Header} /><${Starting} /><${LessonBar} /><${RetakeBar} /><${LeftOut} />
    <main class=${screen.value === "words" ? "" : screen.value} tabindex="-1"><${Page} show=${current} /></main>
    <${Keys} /><${Help} /><${RulesDialog} /><${Share} /><${Export} /><${AddSearchDialog} />`;
}

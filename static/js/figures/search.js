// The figures `search` and `race`: Explore's picture and Compare's pair, with a player that does not follow the address bar.

import { html, useEffect, useRef, useSignal } from "../../vendor/preact.js";
import { t } from "../i18n/index.js";
import { openTrace } from "../spaces/index.js";
import { reducedMotion } from "../state/browser/preferences.js";
import { queryOf } from "../state/form/effective.js";
import { readAll } from "../state/form/reading.js";
import { rivalOf } from "../state/form/rival.js";
import { DEFAULTS } from "../state/navigation/address.js";
import { Run } from "../state/search/run.js";
import { Show } from "../state/search/show.js";
import { namesApart } from "../text/rules.js";
import { answerOf, trouble } from "../text/sentences.js";
import { countsAt, knownStep, sum } from "../trace/counts.js";
import { resultOnShow } from "../views/stage/pair.js";
import { Picture } from "../views/stage/picture.js";
import { Remedy } from "../views/stage/remedy.js";
import { Caption, PlayButton } from "./controls.js";
import { furthestStep, isHidden } from "./options.js";

/** @import { Described, FigureProps } from "./options.js" */

/** The figure's own searches, once their problem has been read. @param {Described} figure */
function useShow({ kind, params: link }) {
  const state = useSignal(/** @type {{show?: Show, error?: string}} */ ({}));
  useEffect(() => {
    const view = kind === "race" ? "compare" : "explore";
    const params = { ...DEFAULTS, algorithm: "bidirectional", ...link, view };
    const searches = kind === "race" ? [params, rivalOf(params)] : [params];
    let isWanted = true;
    state.value = {};
    readAll(params, view).then((reading) => {
      if (!isWanted) return;
      if (reading.error) {
        state.value = { error: reading.error.message };
        return;
      }
      const runs = searches.map((search, place) => new Run(openTrace, queryOf(search), undefined, place));
      state.value = { show: new Show(params, reading, runs, { isInFigure: true }) };
    });
    return () => {
      isWanted = false;
      state.peek().show?.close();
    };
  }, [kind, JSON.stringify(link)]);
  return state.value;
}

/** Keeps the player at the scene's step. A jump to the end is animated, and so is revealing a hidden count.
 * @param {Show | undefined} show @param {FigureProps} props */
function useClock(show, props) {
  const { figure, step, onStep, isAnswered, still } = props;
  const player = show?.player;
  const last = useRef({ player, step, isAnswered });

  useEffect(() => {
    const before = last.current;
    last.current = { player, step, isAnswered };
    if (!player) return;
    const isRevealed = isAnswered && !before.isAnswered && figure.options.hide.includes("counts");
    const isSentToEnd = step === Infinity && before.step !== Infinity;
    if (player !== before.player) player.seek(step);
    else if ((isRevealed || isSentToEnd) && (reducedMotion.peek() || still)) player.seek(Infinity);
    else if (isRevealed || (isSentToEnd && !player.atEnd.peek())) player.play();
    else if (step !== before.step || (before.isAnswered && !isAnswered)) player.seek(step);
  }, [player, step, isAnswered]);

  const isAtRest = player && !player.playing.value && !player.waiting.value && player.traces.value.length > 0;
  let restsAt = /** @type {number | null} */ (null);
  if (isAtRest) restsAt = player.atEnd.value ? Infinity : player.step.value;
  useEffect(() => {
    if (restsAt === null || restsAt === last.current.step || player?.playing.peek()) return;
    last.current.step = restsAt;
    onStep(restsAt);
  }, [restsAt]);
}

/** The Play button and the step slider of a search figure. @param {FigureProps & {show?: Show}} props */
function Playback({ show, ...props }) {
  if (props.still) return null;
  const player = show?.player;
  const isHeld = isHidden(props, "counts");
  const furthest = furthestStep(props);
  const last = isHeld ? 0 : Math.min(player?.timeline.value.last ?? 0, furthest);
  const step = Math.min(player?.step.value ?? 0, last);
  const toggle = () => {
    if (player?.playing.peek()) player.pause();
    else player?.play(furthest);
  };
  const scrub = (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
    player?.scrub(event.currentTarget.valueAsNumber);
  const isStopped = isHeld || step >= furthest;
  return html`<div class="figure-controls" role="group" aria-label=${t("figure.controls")}>
    <${PlayButton} class="leading" isPlaying=${Boolean(player?.playing.value)} isOff=${!player || isStopped} onPress=${toggle} />
    <input type="range" aria-label=${t("transport.step")} min="0" max=${last} value=${step} disabled=${!last} onInput=${scrub} />
    ${isStopped && html`<span class="figure-position">${t("figure.held")}</span>`}
  </div>`;
}

/** A search's status at the current step: its counts, and at the end its result or its error.
 * @param {Show} show @param {Run} run @param {boolean} hidesCounts */
function progressOf(show, run, hidesCounts) {
  const { trace } = run;
  const troubled = trouble(run);
  if (troubled || !trace) return { found: "", expanded: "", result: (troubled ?? []).join(" ") };
  const counts = countsAt(trace, knownStep(trace, show.player.step.value));
  const shown = (/** @type {"reached" | "expanded"} */ name) =>
    hidesCounts ? t(`race.${name}.hidden`) : t(`race.${name}`, { count: sum(counts[name]) });
  const ended = resultOnShow(show, run);
  let result = "";
  if (ended?.status === "solved") result = t("race.solved", { answer: answerOf(ended, trace.header) });
  else if (ended) result = t(ended.status === "unsolvable" ? "race.noPath" : "race.stopped");
  return { found: shown("reached"), expanded: shown("expanded"), result };
}

/** The drawing options that hide the picture's counts and move letters. The counts are written below the picture,
 * where they can be hidden. The course does not name moves by letter. */
const emphasis = () => ({ uncounted: true, unlettered: true, withheld: true });

/** @param {{show: Show, run: Run}} props */
const RunPicture = ({ show, run }) =>
  html`<${Picture} show=${show} run=${run} emphasis=${emphasis}>
    <div class="notices"><${Remedy} show=${show} run=${run} role="fixed" /></div>
  <//>`;

/** @param {{error?: string}} props */
const Waiting = ({ error }) =>
  html`<p class="figure-waiting ${error ? "error" : ""}">${error ?? t("outcome.searching")}</p>`;

/** @param {FigureProps} props */
export function SearchFigure(props) {
  const { show, error } = useShow(props.figure);
  useClock(show, props);
  const hidesCounts = isHidden(props, "counts");
  const { found = "", result = "" } = show ? progressOf(show, show.runs[0], hidesCounts) : {};
  return html`<${Caption} figure=${props.figure} step=${props.step}>${result}<//>
    ${show ? html`<${RunPicture} show=${show} run=${show.runs[0]} />` : html`<${Waiting} error=${error} />`}
    <p class="figure-total">${found}</p>
    <${Playback} ...${props} show=${show} />`;
}

/** @param {{show: Show, hidesCounts: boolean}} props */
function Lanes({ show, hidesCounts }) {
  const names = namesApart(
    show.runs.map((run) => run.trace?.header ?? { algorithm: String(run.query.algorithm).toLowerCase() }),
  );
  const lane = (/** @type {Run} */ run, /** @type {number} */ at) => {
    const { found, expanded, result } = progressOf(show, run, hidesCounts);
    return html`<div class="lane" role="group" aria-label=${names[at]}>
      <p class="lane-name"><b>${names[at]}</b><span>${result}</span></p>
      <${RunPicture} show=${show} run=${run} />
      <p class="figure-total">${found}<span>${expanded}</span></p>
    </div>`;
  };
  return html`<div class="lanes">${show.runs.map(lane)}</div>`;
}

/** @param {FigureProps} props */
export function RaceFigure(props) {
  const { figure } = props;
  const { show, error } = useShow(figure);
  useClock(show, props);
  return html`<${Caption} figure=${figure} />
    ${show ? html`<${Lanes} show=${show} hidesCounts=${isHidden(props, "counts")} />` : html`<${Waiting} error=${error} />`}
    <${Playback} ...${props} show=${show} />`;
}

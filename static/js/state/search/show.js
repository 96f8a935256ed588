// A `Show` holds the searches on screen and the player that they share. A new link starts a new show, and the
// player writes its current step back to the link.

import { batch, computed, effect, signal, untracked } from "../../../vendor/preact.js";
import { language, t } from "../../i18n/index.js";
import { ask } from "../../sources/index.js";
import { reducedMotion } from "../browser/preferences.js";
import { linkOf, queryOf, unusedIn } from "../form/effective.js";
import { draft, reading } from "../form/form.js";
import { readAll } from "../form/reading.js";
import { address, DEFAULTS, navigationCount, PROBLEM_KEYS, pick, updateLink } from "../navigation/address.js";
import { Player } from "./player.js";
import { Run } from "./run.js";
import { Viewpoint } from "./viewpoint.js";

/**
 * @import { Params } from "../navigation/address.js"
 * @import { Chart } from "../../picture/map.js"
 * @import { Reading } from "../form/reading.js"
 * @import { Query } from "../../sources/index.js"
 * @import { Signal } from "../../../vendor/preact.js"
 * @typedef {{query: Query, route?: string}} SearchRequest
 */

/** A key that is equal for two searches that mean the same, however they are spelt and whether or not they state defaults.
 * @param {Params} search @param {Reading} read */
function meaning(search, { texts, start, goal, goals }) {
  const options = Object.entries({ ...linkOf(search), start: "", goal: "", shape: "" });
  const given = options.filter(([name, value]) => value && value !== DEFAULTS[name]);
  return JSON.stringify([given, texts ?? [start, goals ?? goal]]);
}

/** Whether the searches are being rerun after the user edited the map. */
const catchingUp = signal(false);

export class Show {
  /** The node that the user picked, and the one under the pointer. */
  selected = signal(-1);
  hovered = signal(-1);
  /** The index of the state on the solution path that the large board shows. */
  walked = signal(0);
  /** Whether a question is being asked, so that the search's result must stay hidden. */
  asking = signal(false);
  /** The side panel that the user or the scene chose, if they did. */
  panel = signal("");
  /** Handles a press of the presentation clicker, and returns whether there was a step in that direction.
   * A screen with steps of its own replaces this function.
   * @type {(direction: 1 | -1, first?: number) => boolean} */
  click = (direction, first = 0) => this.player.click(direction, first);
  /** Whether the form has been changed, so that it no longer describes these searches. */
  isOld = computed(
    () => !catchingUp.value && meaning(draft.value, reading.value) !== meaning(this.params, this.reading),
  );
  #language = language.peek();
  #stop = new AbortController();
  /** @type {Map<string, {answer: Signal<any>, fetch: () => void}>} */
  #questions = new Map();

  /** @param {Params} params @param {Reading} reading @param {Run[]} runs
   * @param {{isInFigure?: boolean}} [setting] A scene's figure takes its look from `params` alone, and cannot be zoomed. */
  constructor(params, reading, runs, { isInFigure = false } = {}) {
    this.isInFigure = isInFigure;
    this.params = params;
    this.reading = reading;
    this.runs = runs;
    this.panel.value = params.panel ?? "";
    this.player = new Player(runs, params.view !== "compare");
    this.viewpoint = new Viewpoint(this);
    // The path is shown only at the last step, so leaving that step resets the position on the path.
    this.#stop.signal.onabort = effect(() => {
      if (!this.player.atEnd.value) this.walked.value = 0;
    });
  }

  /** The problem's map, if it has one. */
  get chart() {
    return chartOf(this.reading);
  }

  /** The map as one search sees it, with its own heuristic. @param {Run} run */
  chartFor(run) {
    return chartOf((run === this.runs[1] && this.reading.rival) || this.reading);
  }

  /** The server's notes on how the search was read and limited, and on options that had no effect.
   * @returns {string[]} */
  get notes() {
    const unused = unusedIn(this.params).flatMap(({ search, unused }) => this.#notesOnUnused(search, unused));
    return [...new Set([...this.#notesOnReading(), ...unused])];
  }

  /** @returns {string[]} */
  #notesOnReading() {
    if (!this.reading.notes?.length || language.value === this.#language) return this.reading.notes ?? [];
    return this.answer("page/read", { ...queryOf(this.params), lang: language.value })?.notes ?? [];
  }

  /** The search runs without these options, so the server is asked about them separately.
   * @param {Params} search @param {Params} unused @returns {string[]} */
  #notesOnUnused(search, unused) {
    const reply = this.answer("page/read", { ...queryOf(search), ...unused, lang: language.value });
    if (reply === undefined) return [];
    return reply?.notes ?? Object.entries(unused).map(([option, value]) => t("rules.noEffect", { option, value }));
  }

  /**
   * The reply to an extra request about this problem. The request is sent only once. The reply is undefined until it
   * arrives, and null if the request fails.
   * @param {string} route @param {Query} [query]
   */
  answer(route, query = {}) {
    const key = JSON.stringify([route, query]);
    if (!this.#questions.has(key)) {
      const answer = signal(undefined);
      const fetch = () =>
        ask(route, { ...pick(PROBLEM_KEYS, this.params), ...this.reading.texts, ...query }, this.#stop.signal)
          .catch(() => null)
          .then((reply) => (answer.value = reply));
      this.#questions.set(key, { answer, fetch });
      fetch();
    }
    return this.#questions.get(key)?.answer.value;
  }

  /** Repeats each request of `answer` that failed. */
  retry() {
    for (const { answer, fetch } of this.#questions.values()) {
      if (answer.peek() !== null) continue;
      answer.value = undefined;
      fetch();
    }
  }

  close() {
    this.#stop.abort();
    this.player.pause();
    for (const run of this.runs) run.cancel();
  }
}

/** @type {Signal<Show | null>} */
export const show = signal(null);
/** The error in the link's problem, if it cannot be read. @type {Signal<Reading["error"]>} */
export const failure = signal(undefined);

const shownVisit = signal(-1);
/** Whether `show` and `failure` are still those of an earlier link. */
export const isShowOutOfDate = computed(() => shownVisit.value !== navigationCount.value);

/** Starts the searches that a link needs. @type {(params: Params) => Run[]} */
let startRuns = () => [];
/** @type {(reading: Reading) => Chart | null} */
let chartOf = () => null;

/** Searches what is in the form, and shows its end. The last picture stays until then, so nothing flickers. */
export async function searchAfterMapEdit() {
  if (catchingUp.peek()) return;
  catchingUp.value = true;
  const visit = navigationCount.peek();
  for (let search = null; search !== draft.peek(); ) {
    search = draft.peek();
    const params = {
      ...address.peek(),
      ...linkOf(search),
      step: "end",
      path: "",
      panel: show.peek()?.panel.peek() || "work",
    };
    const runs = startRuns(params);
    const [answer] = await Promise.all([readAll(params, address.peek().view), ...runs.map((run) => run.ended)]);
    if (answer.error || visit !== navigationCount.peek()) {
      for (const run of runs) run.cancel();
      break;
    }
    const [last, next] = [show.peek(), new Show(params, answer, runs)];
    next.player.seek(Infinity);
    batch(() => {
      last?.close();
      [reading.value, show.value] = [answer, next];
      updateLink(params);
    });
  }
  catchingUp.value = false;
}

/**
 * Keeps `show` in step with the address.
 * @param {(params: Params) => {requests: SearchRequest[] | null, autoplays: boolean}} searchesFor
 *   The searches that a link's screen needs. `requests` is null if the screen does not use the link's problem.
 * @param {{openTrace: Run["openTrace"], chartOf: typeof chartOf}} spaces
 */
export function followAddress(searchesFor, { openTrace, ...spaces }) {
  chartOf = spaces.chartOf;
  startRuns = (params) =>
    (searchesFor(params).requests ?? []).map(({ query, route }, at) => new Run(openTrace, query, route, at));
  effect(() => {
    const visit = navigationCount.value;
    untracked(async () => {
      const params = address.value;
      show.peek()?.close();
      const { requests, autoplays } = searchesFor(params);
      const answer = requests && (await readAll(params, params.view));
      if (visit !== navigationCount.peek()) return;
      failure.value = answer?.error;
      if (!requests || !answer || answer.error) {
        batch(() => ([show.value, shownVisit.value] = [null, visit]));
        return;
      }
      if (!reading.peek().start && !reading.peek().error) reading.value = answer;
      const next = new Show(params, answer, startRuns(params));
      if (params.step) next.player.seek(params.step === "end" ? Infinity : Number.parseInt(params.step, 10) || 0);
      else if (autoplays) reducedMotion.peek() ? next.player.seek(Infinity) : next.player.play();
      batch(() => ([show.value, shownVisit.value] = [next, visit]));
    });
  });

  const step = computed(() => {
    const player = show.value?.player;
    if (!player?.traces.value.length) return null;
    // If the link names a step that has not been received yet, leave it in the link.
    if (!player.atEnd.value && player.waiting.value) return null;
    return player.atEnd.value ? "end" : String(player.step.value);
  });
  effect(() => {
    const now = step.value;
    show.value;
    if (now !== null && !isShowOutOfDate.peek() && now !== address.peek().step) updateLink({ step: now });
  });
  effect(() => {
    const panel = show.value?.panel.value ?? "";
    if (!isShowOutOfDate.peek() && panel !== (address.peek().panel ?? "")) updateLink({ panel });
  });
}

/** @param {Params} params @returns {SearchRequest} */
export const requestFor = (params) => ({ query: queryOf(params) });

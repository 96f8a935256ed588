// Playback: the current position in a search, and the controls that move it.

import { batch, computed, signal } from "../../../vendor/preact.js";
import { knownStep } from "../../trace/counts.js";
import { Timeline } from "../../trace/timeline.js";
import { reducedMotion } from "../browser/preferences.js";
import { address } from "../navigation/address.js";

/** @import { Run } from "./run.js" */

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8];
export const speed = computed(() => SPEEDS.find((each) => each === Number(address.value.speed)) ?? 1);

/** The milliseconds between updates of the panels during playback and scrubbing. Faster text could not be read. */
const PANEL_INTERVAL = 90;

export class Player {
  /** The step, plus a fraction for its animation. It may be past the steps received so far. Infinity means the end. */
  position = signal(0);
  playing = signal(false);
  /** Whether playback ran to the end by itself. */
  finished = signal(false);
  /** Whether the user's last move was a single step, which suggests that they are studying each step. */
  stepped = signal(false);
  #panelPosition = signal(0);
  #frame = 0;
  /** While this timer runs, scrubbing leaves the panels alone. */ #scrubbing = 0;
  /** The last step between stops at which the clicker was pressed. It counts as an extra stop. */ #leftFrom = 0;
  #runs;
  #withOpening;

  traces = computed(() => this.#runs.flatMap((run) => run.trace ?? []));
  timeline = computed(() => new Timeline(this.traces.value, this.#withOpening));
  /** The step that the panels show. */
  step = computed(() => this.#known(this.#panelPosition.value));
  atEnd = computed(() => this.#complete() && this.step.value === this.timeline.value.last);
  /** Whether playback is paused at a step that has not arrived yet. */
  waiting = computed(
    () => !this.#complete() && !this.playing.value && this.#panelPosition.value > this.timeline.value.last,
  );
  /** What the picture shows. */
  moment = computed(() => {
    const { step, phase } = this.timeline.value.momentAt(this.position.value);
    return { step: this.#known(step), phase: this.playing.value && !reducedMotion.value ? phase : 1 };
  });

  /** @param {Run[]} runs @param {boolean} withOpening Whether the first steps play slowly, while they are drawn as a tree. */
  constructor(runs, withOpening) {
    this.#runs = runs;
    this.#withOpening = withOpening;
  }

  /** @param {number} until A step to stop at. @param {number} [pace] In place of the user's speed. */
  play(until = Infinity, pace = undefined) {
    if (this.atEnd.peek() && until === Infinity) this.seek(0);
    cancelAnimationFrame(this.#frame);
    batch(() => ([this.playing.value, this.stepped.value] = [true, false]));
    let [before, shown] = [performance.now(), 0];
    const tick = (/** @type {number} */ now) => {
      this.#frame = requestAnimationFrame(tick);
      const timeline = this.timeline.peek();
      const elapsed = Math.max(0, Math.min(now - before, 250)) / 1000;
      before = now;
      if (this.traces.peek().length < this.#runs.length) return;
      const position = timeline.positionAt(timeline.secondsAt(this.position.peek()) + elapsed * (pace ?? speed.peek()));
      if (position >= until + 0.9) return this.seek(until);
      batch(() => {
        this.position.value = this.#complete() ? position : Math.min(position, timeline.last);
        const arrives = position >= timeline.last && this.#panelPosition.peek() < timeline.last;
        if (arrives || now - shown >= PANEL_INTERVAL) [this.#panelPosition.value, shown] = [this.position.value, now];
        if (!this.#complete() || (position <= timeline.last + 0.999 && timeline.last > 0)) return;
        this.seek(Infinity);
        this.finished.value = true;
      });
    };
    this.#frame = requestAnimationFrame(tick);
  }

  pause() {
    if (this.playing.peek()) this.seek(this.moment.peek().step);
  }

  toggle() {
    if (this.playing.peek()) this.pause();
    else this.play();
  }

  /** Goes to a step and pauses there. @param {number} step */
  seek(step, stepped = false) {
    cancelAnimationFrame(this.#frame);
    batch(() => {
      this.playing.value = this.finished.value = false;
      this.stepped.value = stepped;
      this.position.value = this.#panelPosition.value = Math.max(0, step);
    });
  }

  /** Like `seek`, for dragging the slider: the picture follows at once, and the panels update less often.
   * @param {number} step */
  scrub(step) {
    if (this.#scrubbing && !this.playing.peek()) {
      this.position.value = step;
      return;
    }
    this.seek(step);
    this.#scrubbing = window.setTimeout(() => {
      this.#scrubbing = 0;
      const now = this.position.peek();
      if (!this.playing.peek() && now !== this.#panelPosition.peek()) this.scrub(now);
    }, 2 * PANEL_INTERVAL);
  }

  /** @param {1 | -1} direction */
  stepBy(direction) {
    const { step } = this.moment.peek();
    const next = this.#longest()?.checkpoints.find((checkpoint) => checkpoint.step > step)?.step;
    const isRecorded = step < (this.#longest()?.steps ?? 0);
    this.seek(direction < 0 ? this.#known(step - 1) : isRecorded ? step + 1 : (next ?? step), true);
  }

  /** @param {1 | -1} direction */
  layerBy(direction) {
    const [{ step }, { ends }] = [this.moment.peek(), this.timeline.peek()];
    this.seek(direction > 0 ? (ends.find((end) => end > step) ?? step) : (ends.findLast((end) => end < step) ?? 0));
  }

  /** Moves to the clicker's next stop; the opposite press moves back. Returns whether the search goes on in that direction.
   * @param {1 | -1} direction @param {number} first The step before which it does not go back. */
  click(direction, first) {
    const [{ step }, { stops }] = [this.moment.peek(), this.timeline.peek()];
    if (!stops.includes(step)) this.#leftFrom = step;
    const all = [...stops, this.#leftFrom, first].filter((stop) => stop >= first).sort((a, b) => a - b);
    const next = direction > 0 ? all.find((stop) => stop > step) : all.findLast((stop) => stop < step);
    if (next !== undefined) this.seek(next, Math.abs(next - step) === 1);
    else if (this.playing.peek()) this.seek(step);
    return next !== undefined || (direction > 0 && !this.#complete());
  }

  #complete() {
    return this.#runs.every((run) => !["arriving", "busy"].includes(run.state.value));
  }

  #longest() {
    return this.traces.value.find((trace) => trace.last === this.timeline.value.last);
  }

  /** @param {number} position */
  #known(position) {
    const trace = this.#longest();
    return trace ? knownStep(trace, Math.max(0, Math.floor(position))) : 0;
  }
}

// Paces playback by layer, so that the first layers are as easy to follow as the last.

import { below } from "./counts.js";
import { derived } from "./derived.js";

/**
 * @import { Trace } from "./store.js"
 * @typedef {{step: number, phase: number}} Moment `phase` runs from 0 to 1 while the step is shown, and is 1 at rest.
 */

const OPENING_STEPS = 36;
/** About as many nodes as a laptop can show as a tree, all large enough to read. */
const OPENING_NODES = 36;
/** A presenter's remote gets through any search in this many presses. */
const MOST_PRESSES = 20;
/** Shares of a playback, in seconds. */
const SECONDS = { opening: 4.5, morph: 0.9, layers: 6, finale: 4.2, least: 12 };
/** Playback slows as a search nears its end: the seconds for each of the last steps. */
const LAST_STEPS = [0.04, 0.06, 0.09, 0.13, 0.18, 0.25, 0.35, 0.5];

/** The number of opening steps that are drawn as a textbook tree. A search that is only slightly longer is drawn
 * that way throughout.
 * @param {Trace} trace */
export function openingOf(trace) {
  const widest = trace.method.iterative ? 0 : trace.count;
  if (trace.result && trace.last <= OPENING_STEPS + 12 && widest <= 2 * OPENING_NODES) return trace.last;
  const crowded = below(trace.nodesAfter.subarray(0, Math.min(trace.steps, OPENING_STEPS) + 1), OPENING_NODES);
  return trace.method.iterative || crowded > trace.steps ? OPENING_STEPS : Math.max(1, crowded - 1);
}

/** The steps that complete a layer, an iteration or a value of f, in order. The last step is always one. */
export const layerEnds = derived((trace) => {
  const { frontier, iterative, finds } = trace.method;
  const ends = iterative ? trace.roots.map((root) => root.after) : [];
  const levels = [-1, -1];
  for (let step = 1; step <= trace.steps && !iterative; step++) {
    const node = trace.node[step];
    const side = frontier === "queue" ? trace.side[node] : 0;
    let level = frontier === "priority" ? Math.floor(trace.priority[node]) : trace.depth[node];
    if (finds === "any path") level = Math.floor(Math.log2(step)); // These have no layers, so doublings stand in.
    if (level > levels[side]) ends.push(step - 1);
    levels[side] = Math.max(level, levels[side]);
  }
  let before = "";
  for (const { step, layers, bound } of trace.checkpoints) {
    const level = String(frontier === "queue" ? layers.map((side) => side.length) : bound);
    if (level !== before) ends.push(step);
    before = level;
  }
  return [...new Set([...ends, trace.last])].filter((step) => step > 0);
});

/**
 * Maps seconds of playback to positions and back. A position's whole part is a step, and the rest its phase.
 */
export class Timeline {
  #positions = [0];
  #seconds = [0];
  #singles;

  /** @param {Trace[]} traces They share one clock. @param {boolean} withOpening */
  constructor(traces, withOpening) {
    this.last = Math.max(0, ...traces.map((trace) => trace.last));
    this.ends = [...new Set(traces.flatMap((trace) => layerEnds(trace)))].sort((a, b) => a - b);
    const opening = withOpening && traces.length ? Math.min(openingOf(traces[0]), this.last) : 0;
    // A search with a queue is played layer by layer from the beginning.
    this.#singles = traces[0]?.method.frontier === "queue" ? 0 : Math.min(opening, 8);

    const slowly = Array.from(
      { length: Math.min(opening + 1, this.last) },
      (_, step) => (step ? step + 2 : 20) ** -0.6,
    );
    const total = slowly.reduce((a, b) => a + b, 0);
    for (const [step, weight] of slowly.entries())
      this.#add(step + 1, opening ? (SECONDS.opening * weight) / total : 0.3);
    if (opening && opening + 1 < this.last) this.#add(opening + 2, SECONDS.morph);
    const reached = this.#positions[this.#positions.length - 1];
    const slows = traces.every((trace) => trace.result) && this.last - LAST_STEPS.length > reached;
    const brisk = slows ? this.last - LAST_STEPS.length : this.last;
    const layers = [...this.ends.filter((end) => end < brisk), brisk].filter((end) => end > reached);
    for (const end of layers) this.#add(end, (SECONDS.layers + (opening ? 0 : SECONDS.opening)) / layers.length);
    if (slows) for (const [at, seconds] of LAST_STEPS.entries()) this.#add(brisk + at + 1, seconds);

    const stretch = Math.max(1, (SECONDS.least - SECONDS.finale) / (this.duration || Infinity));
    this.#seconds = this.#seconds.map((seconds) => seconds * stretch);
    this.#add(this.last + 1, SECONDS.finale);
  }

  /** The steps at which a presenter's remote stops. A long search stops at the first few, then skips more and more layers. */
  get stops() {
    const singles = this.last <= MOST_PRESSES ? this.last : this.#singles;
    const [later, room] = [this.ends.filter((end) => end > singles), MOST_PRESSES - singles];
    const places = Array.from({ length: Math.min(room, later.length) }, (_, at) =>
      later.length <= room ? at : at + Math.round((later.length - room) * (at / (room - 1)) ** 3),
    );
    return [...Array.from({ length: singles + 1 }, (_, step) => step), ...places.map((at) => later[at])];
  }

  get duration() {
    return this.#seconds[this.#seconds.length - 1];
  }

  /** @param {number} seconds */
  positionAt(seconds) {
    return interpolate(this.#seconds, this.#positions, seconds);
  }

  /** @param {number} position */
  secondsAt(position) {
    return interpolate(this.#positions, this.#seconds, position);
  }

  /** @param {number} position @returns {Moment} */
  momentAt(position) {
    const step = Math.min(Math.floor(position), this.last);
    return { step, phase: Math.min(1, position - step) };
  }

  /** @param {number} position @param {number} seconds How long the way there takes. */
  #add(position, seconds) {
    this.#positions.push(position);
    this.#seconds.push(this.duration + seconds);
  }
}

/** @param {number[]} from Ascending. @param {number[]} to @param {number} value */
export function interpolate(from, to, value) {
  const after = below(from, value);
  if (after === 0 || after === from.length) return to[Math.min(after, to.length - 1)];
  const share = (value - from[after - 1]) / (from[after] - from[after - 1]);
  return to[after - 1] + share * (to[after] - to[after - 1]);
}

// The numbers at any step, without replaying the steps before it.

import { derived } from "./derived.js";
import { DEEPEST, EXPANDED, FRONTIER_SIZE, GENERATED, REACHED, TOTALS } from "./store.js";

/** @import { Trace } from "./store.js" */

export const COUNTS = /** @type {const} */ (["expanded", "generated", "reached"]);

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** The `counts` record that applies to a step after the last recorded step. @param {Trace} trace @param {number} step */
export const checkpointAt = (trace, step) => trace.checkpoints.findLast((checkpoint) => checkpoint.step <= step);

/** The latest step at or before this one whose numbers are known. @param {Trace} trace @param {number} step */
export const knownStep = (trace, step) => checkpointAt(trace, step)?.step ?? Math.min(step, trace.steps);

/** Which of `trace.roots` began the iteration that a step belongs to. @param {Trace} trace @param {number} step */
export function iterationAt(trace, step) {
  if (!trace.method.iterative) return 0;
  return Math.max(
    0,
    trace.roots.findLastIndex((root) => root.after < step),
  );
}

/** The nodes in the picture at a step: from `first`, up to but not including `end`. @param {Trace} trace @param {number} step */
export function nodesAt(trace, step) {
  const recorded = Math.min(step, trace.steps);
  return { first: trace.roots[iterationAt(trace, recorded)]?.node ?? 0, end: trace.nodesAfter[recorded] };
}

/** Each count as [forward, backward]. `frontierSize` is known only for recorded steps. @param {Trace} trace @param {number} step */
export function countsAt(trace, step) {
  const row = Math.min(step, trace.steps) * TOTALS;
  const [expanded, generated, reached, depth, frontierSize] = [
    EXPANDED,
    GENERATED,
    REACHED,
    DEEPEST,
    FRONTIER_SIZE,
  ].map((column) => Array.from(trace.totals.subarray(row + column, row + column + 2)));
  const beyond = checkpointAt(trace, step);
  if (!beyond) return { expanded, generated, reached, depth, frontierSize };
  return {
    ...beyond,
    frontierSize,
    depth: beyond.layers.map((layers, side) => Math.max(depth[side], layers.length - 1)),
  };
}

/** The nodes at each depth of each side, in order. A node whose state was already reached is left out. */
const layerNodes = derived((trace, /** @type {number} */ iteration) => {
  const end = (trace.method.iterative && trace.roots[iteration + 1]?.node) || trace.count;
  /** @type {number[][][]} */
  const layers = [[], []];
  for (let node = trace.roots[iteration]?.node ?? 0; node < end; node++) {
    if (trace.repeats[node]) continue;
    const side = layers[trace.side[node]];
    while (side.length <= trace.depth[node]) side.push([]);
    side[trace.depth[node]].push(node);
  }
  return layers;
});

/** How many items in an ascending list are less than a value. @param {ArrayLike<number>} ascending @param {number} value */
export function below(ascending, value) {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ascending[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** States at each depth, for each side. @param {Trace} trace @param {number} step */
export function layersAt(trace, step) {
  const beyond = checkpointAt(trace, step);
  if (beyond) return beyond.layers;
  const { end } = nodesAt(trace, step);
  return layerNodes(trace, iterationAt(trace, Math.min(step, trace.steps))).map((side) => {
    const counts = side.map((nodes) => below(nodes, end));
    return counts.slice(0, counts.findLastIndex(Boolean) + 1);
  });
}

// The ring layout: a state's distance from its root gives its radius, and the leaves below it its wedge.
// Every parent is stored before its children, so one pass up and one pass down lay out a tree, and no edges cross.

import { countsAt, layersAt, sum } from "../trace/counts.js";
import { derived } from "../trace/derived.js";
import { solutionOf } from "../trace/path.js";
import { SPIRAL_DEPTH, spiral } from "./spiral.js";

/**
 * @import { Trace } from "../trace/store.js"
 * @typedef {"depth" | "area"} Scale What a ring's radius shows: its depth, or the states inside it.
 * @typedef {object} Layout A node stands at its side's centre, plus (ux, uy) times the radius of its depth.
 * @property {Float64Array} ux
 * @property {Float64Array} uy
 * @property {Float32Array} wedge The angle that each node has to itself.
 * @property {Int32Array} ordinal Each node's place among those of its ring.
 * @property {Float64Array[]} radius By side and depth.
 * @property {Float64Array[]} spacing By side and depth: the usual angle between neighbours.
 * @property {number[]} turn By side: the angle at which its rings begin.
 * @property {number} apart The goal's distance from the start, which is at the origin.
 * @property {number} pitch For a spiral, the distance from a node to its child; for rings, 0.
 */

export const TAU = 2 * Math.PI;

/** @param {Trace} trace */
function countLeaves(trace) {
  const leaves = new Float64Array(trace.count);
  for (let node = trace.count - 1; node >= 0; node--) {
    leaves[node] ||= 1;
    if (trace.parent[node] >= 0) leaves[trace.parent[node]] += leaves[node];
  }
  return leaves;
}

const angles = derived((trace) => {
  const { count, parent, side, depth } = trace;
  const leaves = countLeaves(trace);
  const [angle, free, wedge] = [new Float64Array(count), new Float64Array(count), new Float32Array(count)];
  const deepest = countsAt(trace, trace.last).depth;
  const [spacing, population] = [0, 1].map(() => deepest.map((most) => new Float64Array(most + 2)));
  const ordinal = new Int32Array(count);
  // The roots of one side share its circle, but each iteration of a deepening search gets the whole circle.
  const [unit, taken, shared] = [
    [0, 0],
    [0, 0],
    [0, 0],
  ];
  for (const root of trace.roots) shared[root.side] += leaves[root.node];
  for (let node = 0; node < count; node++) {
    const above = parent[node];
    if (above < 0) unit[side[node]] = TAU / (trace.method.iterative ? leaves[node] : shared[side[node]]);
    const share = leaves[node] * unit[side[node]];
    if (above >= 0) {
      free[node] = free[above];
      free[above] += share;
    } else if (!trace.method.iterative) {
      free[node] = taken[side[node]];
      taken[side[node]] += share;
    }
    angle[node] = free[node] + share / 2;
    wedge[node] = share;
    ordinal[node] = population[side[node]][depth[node]]++;
    spacing[side[node]][depth[node]] += share;
  }
  for (const at of [0, 1])
    spacing[at] = spacing[at].map((total, ring) => Math.max(total, TAU / 4) / (population[at][ring] || 1));

  // Each tree is turned so that the end of its half of the path faces the other root.
  const ends = solutionOf(trace)?.nodes.map((nodes) => nodes.at(-1)) ?? [];
  const turn = [0, 1].map((at) => at * Math.PI - (ends[at] === undefined ? Math.PI : angle[ends[at]]));
  const [ux, uy] = [free, angle];
  for (let node = 0; node < count; node++) {
    // Anticlockwise, so that below its parent the first child is on the left, as in a book.
    const direction = angle[node] + turn[side[node]];
    ux[node] = Math.cos(direction);
    uy[node] = -Math.sin(direction);
  }
  return { ux, uy, wedge, ordinal, spacing, population, turn };
});

/** @param {Trace} trace @param {Scale} scale @returns {Layout} */
function rings(trace, scale) {
  const { population, ...around } = angles(trace);
  const { depth, reached } = countsAt(trace, trace.last);
  const layers = trace.method.iterative ? population.map((side) => [...side]) : layersAt(trace, trace.last);
  const radius = population.map((side, at) => {
    const weight = reached[at] / (sum(layers[at]) || 1);
    let inside = 0;
    return side.map((_, ring) => {
      inside += Math.max(weight * (layers[at][ring] ?? 0), 1e-3);
      return scale === "area" && ring > 0 ? Math.sqrt(inside / Math.PI) : ring;
    });
  });
  const [forward, backward] = (solutionOf(trace)?.lengths ?? depth).map(
    (ring, at) => radius[at][Math.min(ring, depth[at] + 1)],
  );
  // Without a solution the two trees never touch.
  const apart = solutionOf(trace) ? forward + backward : 1.1 * (forward + backward) + 1;
  return { ...around, radius, apart, pitch: 0 };
}

export const layOut = derived((trace, /** @type {Scale} */ scale) =>
  trace.method.sides === 1 && countsAt(trace, trace.last).depth[0] > SPIRAL_DEPTH && trace.method.frontier !== "queue"
    ? spiral(trace, countLeaves(trace))
    : rings(trace, scale),
);

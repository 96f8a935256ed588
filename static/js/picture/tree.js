// The first steps, laid out as in a textbook: the start's tree hangs from the top, the goal's grows up from below.
// Tidy trees by Reingold and Tilford (1981), through d3-hierarchy.

import { hierarchy, tree } from "../../vendor/d3.js";
import { nodesAt } from "../trace/counts.js";
import { derived } from "../trace/derived.js";
import { childrenOf } from "../trace/path.js";
import { openingOf } from "../trace/timeline.js";
import { clamp } from "./camera.js";

/** @import { Size } from "./camera.js" @import { Trace } from "../trace/store.js" */
/** @typedef {{x: number, y: number}} Point */

const tidy = tree()
  .nodeSize([1, 1])
  .separation((a, b) => (a.parent === b.parent ? 1 : 1.12));

/** The bounds of a tree's points, with room for the states and for the numbers above and below them.
 * @param {Point[]} points */
export const boundsOf = (points) => ({
  left: Math.min(...points.map(({ x }) => x)) - 0.62,
  right: Math.max(...points.map(({ x }) => x)) + 0.62,
  top: Math.min(...points.map(({ y }) => y)) - 0.62,
  bottom: Math.max(...points.map(({ y }) => y)) + 0.74,
});

/** @param {Trace} trace @param {number} step @param {boolean} abreast Whether two trees hang side by side instead. */
function layOutTree(trace, step, abreast) {
  const { first, end } = nodesAt(trace, step);
  // A side with several roots hangs them from one that is not drawn.
  const trees = Array.from({ length: trace.method.sides }, (_, side) => {
    const roots = side ? trace.roots.filter((root) => root.side).map(({ node }) => node) : [first];
    const below = (/** @type {number} */ node) =>
      node < 0 ? roots : childrenOf(trace, node).filter((child) => child < end);
    return tidy(hierarchy(-1, below));
  });
  const { row } = trace.drawing.inTree;
  const bottom = row * (trees[0].height + (trees[1]?.height ?? 1) - 1);
  const across = trees.map((root) => root.descendants().map(({ x }) => x));
  const beside = Math.max(...across[0], 1) - Math.min(...(across[1] ?? []), -1) + 1.8;
  /** @type {Map<number, Point>} */
  const points = new Map();
  for (const [side, root] of trees.entries()) {
    for (const { data, x, depth } of root.descendants().slice(1)) {
      const y = row * (depth - 1);
      points.set(
        /** @type {number} */ (data),
        !side ? { x, y } : abreast ? { x: x + beside, y } : { x, y: bottom - y },
      );
    }
  }
  const found = [...points.keys()].find((node) => trace.decoder.isGoal(trace.state(node)));
  const goal = points.get(trees[1] ? first + 1 : (found ?? -1)) ?? { x: 0, y: trace.header.named_states ? 0 : bottom };
  return { points, goal, holdsGoal: found !== undefined };
}

const [stacked, abreast] = [false, true].map((wide) =>
  derived((trace, /** @type {number} */ step) => layOutTree(trace, step, wide)),
);

/** Makes a tree grow to the right, with its first child on top. Its neighbours need room for their numbers.
 * @param {Trace} trace @returns {(point: Point) => Point} */
const turner =
  ({ drawing }) =>
  ({ x, y }) => ({ x: drawing.inTree.sideways.x * y, y: drawing.inTree.sideways.y * x });

/** The scale, in pixels per unit, at which these points fill the picture. @param {Point[]} points @param {Size} size */
function scaleOf(points, { width, height }) {
  const { left, right, top, bottom } = boundsOf(points);
  return Math.min(width / (right - left), height / (bottom - top));
}

/** Whether a deep, narrow tree is much easier to read on its side. It is the same answer at every step.
 * @param {Trace} trace @param {Size} size */
function liesSideways(trace, size) {
  if (trace.method.sides === 2) return false;
  const { points, goal } = stacked(trace, Math.min(openingOf(trace), trace.steps));
  const all = [...points.values(), goal];
  const upright = scaleOf(all, size);
  return upright < 75 && scaleOf(all.map(turner(trace)), size) > 1.25 * upright;
}

/** The tree at a step, spread up to `most` times to suit the shape of the stage.
 * @param {Trace} trace @param {number} step @param {Size} size */
export function treeAt(trace, step, size, most = trace.drawing.inTree.spread) {
  const shape = size.width / size.height;
  const { points, goal, holdsGoal } = (shape > 1.6 && trace.last > 0 ? abreast : stacked)(trace, step);
  const sideways = liesSideways(trace, size);
  const turn = sideways ? turner(trace) : (/** @type {Point} */ point) => point;
  const { left, right, top, bottom } = boundsOf([...points.values(), goal].map(turn));
  const spare = shape / ((right - left) / (bottom - top));
  const [across, down] = [0.9 * spare, 0.9 / spare].map((spread) => clamp(spread, 1, most));
  const place = (/** @type {Point} */ point) => ({ x: turn(point).x * across, y: turn(point).y * down });
  return {
    points: new Map([...points].map(([node, point]) => [node, place(point)])),
    goal: place(goal),
    holdsGoal,
    sideways,
    bounds: boundsOf([...points.values(), goal].map(place)),
  };
}

// What happened inside one step, and what was waiting after it.

import { MOVES, neighbour, same, swapped } from "../board.js";
import { nodesAt } from "./counts.js";
import { CUT_SHIFT, TRIED_SHIFT } from "./trace.js";

/**
 * @import { Trace } from "./trace.js"
 * @typedef {object} Child
 * @property {string} move
 * @property {number[]} tiles
 * @property {"new" | "seen" | "better" | "cut" | "meeting" | "goal"} status
 * @property {number} node Its own node, or where it was seen, or -1.
 * @property {number} twin The other side's node for it, or -1.
 * @property {number} h
 */

/** The moves that a recorded step tried, in order. @param {Trace} trace @param {number} step */
export function triedAt(trace, step) {
  const legal = trace.order.filter((move) => neighbour(trace.header, trace.blank[trace.node[step]], move) >= 0);
  return legal.slice(0, trace.code[step] >> TRIED_SHIFT);
}

/** The state expanded at a recorded step, and each child that was generated. @param {Trace} trace @param {number} step */
function lookInto(trace, step) {
  if (step < 1 || step > trace.steps) return null;
  const node = trace.node[step];
  const [side, blank, code, marks] = [trace.side[node], trace.blank[node], trace.code[step], trace.marks[step]];
  const { first, end } = nodesAt(trace, step);

  const children = triedAt(trace, step).map((move) => {
    const tiles = swapped(trace.board(node), blank, neighbour(trace.header, blank, move));
    const holders = trace.find(tiles, first, end);
    const own = holders.filter((other) => trace.side[other] === side);
    const twin = holders.findLast((other) => trace.side[other] !== side) ?? -1;
    /** @type {Child} */
    const child = {
      move: MOVES[move],
      tiles,
      status: "seen",
      node: own.at(-1) ?? -1,
      twin,
      h: trace.estimates[4 * step + move],
    };
    if ((marks >> (CUT_SHIFT + move)) & 1) return { ...child, status: /** @type {const} */ ("cut"), node: -1 };
    if ((code >> move) & 1) {
      const isGoal = trace.algorithm.sides === 1 && same(tiles, trace.header.goal);
      child.status = (marks >> move) & 1 ? "better" : twin >= 0 ? "meeting" : isGoal ? "goal" : "new";
    } else if (trace.algorithm.iterative) {
      child.node = trace.lineage(node).find((ancestor) => own.includes(ancestor)) ?? -1; // They only know their path.
    }
    return child;
  });
  return { node, side, depth: trace.depth[node], children };
}

/** @type {WeakMap<Trace, {step: number, details: ReturnType<typeof lookInto>}>} */
const latest = new WeakMap();

/** Several panels ask about the same step in turn. @param {Trace} trace @param {number} step */
export function stepAt(trace, step) {
  if (latest.get(trace)?.step !== step) latest.set(trace, { step, details: lookInto(trace, step) });
  return latest.get(trace)?.details ?? null;
}

/** @param {Trace} trace @param {number} node */
export function priorityOf(trace, node) {
  const [a, b] = trace.algorithm.priority;
  return Math.max(a * trace.depth[node] + trace.estimate[node], b * trace.depth[node]);
}

/**
 * One side's frontier after a step: its size, and its first nodes in the order they would leave.
 * @param {Trace} trace @param {number} step @param {number} side @param {number} most
 */
export function frontierAt(trace, step, side, most) {
  const { first, end } = nodesAt(trace, step);
  const { frontier, sides } = trace.algorithm;
  const tie = sides === 2 ? trace.depth : trace.estimate;
  /** @type {(a: number, b: number) => boolean} Whether a leaves before b, which is older. */
  const overtakes = {
    queue: () => false,
    stack: (/** @type {number} */ a, /** @type {number} */ b) => trace.born[a] > trace.born[b],
    priority: (/** @type {number} */ a, /** @type {number} */ b) =>
      (priorityOf(trace, a) - priorityOf(trace, b) || tie[a] - tie[b]) < 0,
  }[frontier];

  /** @type {number[]} */
  const nodes = [];
  let size = 0;
  const { leftAt, side: sideOf } = trace;
  for (let node = first; node < end; node++) {
    if (leftAt[node] <= step || sideOf[node] !== side) continue;
    size++;
    if (frontier === "queue" && nodes.length === most) continue;
    let place = nodes.length;
    while (place > 0 && overtakes(node, nodes[place - 1])) place--;
    if (place < most) nodes.splice(place, 0, node);
    if (nodes.length > most) nodes.pop();
  }
  return { size, nodes };
}

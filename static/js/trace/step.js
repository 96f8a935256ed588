// What happened inside one step, and what was in the frontier after it.

import { countsAt, nodesAt } from "./counts.js";
import { removedAtEnd } from "./departures.js";
import { isOldestFirst, overtakes } from "./order.js";

/**
 * @import { Generated } from "./format.js"
 * @import { Trace } from "./store.js"
 * @typedef {object} Placed
 * @property {Generated["fate"] | "meeting" | "goal"} status
 * @property {number} node The child's node or, if its state was already seen, the earlier node. Otherwise -1.
 * @property {number} twin The other side's node for the same state, or -1.
 * @typedef {Generated & Placed} Child
 */

/** The state expanded at a recorded step, and each child that was generated. @param {Trace} trace @param {number} step */
function detailsOf(trace, step) {
  if (step < 1 || step > trace.steps) return null;
  const node = trace.node[step];
  const side = trace.side[node];
  const { first, end } = nodesAt(trace, step);
  const generated = trace.decoder.children(trace, step);
  let stored = end - generated.filter(({ fate }) => fate === "new" || fate === "better").length;

  /** @type {Child[]} */
  const children = generated.map((child) => {
    const holders = trace.find(child.state, first, end);
    const twin = holders.findLast((other) => trace.side[other] !== side) ?? -1;
    if (child.fate === "cut") return { ...child, status: "cut", node: -1, twin };
    if (child.fate === "seen") {
      const known = isTreeSearch(trace) ? trace.lineage(node) : holders;
      const seen = known.filter((other) => trace.side[other] === side && holders.includes(other));
      const expanded = seen.findLast((other) => trace.expandedAt[other] <= step);
      return {
        ...child,
        status: "seen",
        node: (trace.header.repeats === "closed" ? expanded : seen.at(-1)) ?? -1,
        twin,
      };
    }
    const isGoal = trace.method.sides === 1 && trace.decoder.isGoal(child.state);
    const status = child.fate === "better" ? "better" : twin >= 0 ? "meeting" : isGoal ? "goal" : "new";
    return { ...child, status, node: stored++, twin };
  });
  return { node, side, depth: trace.depth[node], children };
}

/** @type {WeakMap<Trace, {step: number, details: ReturnType<typeof detailsOf>}>} */
const latest = new WeakMap();

/** The details of a step. The latest are cached, because several panels ask about the same step. @param {Trace} trace @param {number} step */
export function stepAt(trace, step) {
  if (latest.get(trace)?.step !== step) latest.set(trace, { step, details: detailsOf(trace, step) });
  return latest.get(trace)?.details ?? null;
}

/** Whether the search keeps no list of the states that it has met. @param {Trace} trace */
export const isTreeSearch = ({ header, method }) =>
  method.iterative || ["path", "allow"].includes(header.repeats ?? "");

/**
 * One side's frontier after a step: its size, and its first nodes in the order in which they would be removed.
 * @param {Trace} trace @param {number} step @param {number} side @param {number} most
 * @param {boolean} hasEnded Whether to leave out the nodes that are removed after the last step, such as the goal.
 */
export function frontierAt(trace, step, side, most, hasEnded = true) {
  const { first, end } = nodesAt(trace, step);
  const { removedAt, side: sideOf } = trace;
  /** @type {number[]} */
  const nodes = [];
  let size = countsAt(trace, step).frontierSize[side];
  const removed = step === trace.last && hasEnded ? removedAtEnd(trace) : null;
  for (let node = first; node < end; node++) {
    if (removedAt[node] <= step || sideOf[node] !== side) continue;
    if (removed?.has(node)) {
      size--;
      continue;
    }
    if (nodes.length === most && isOldestFirst(trace)) break;
    let place = nodes.length;
    while (place > 0 && overtakes(trace, node, nodes[place - 1])) place--;
    if (place < most) nodes.splice(place, 0, node);
    if (nodes.length > most) nodes.pop();
  }
  return { size, nodes };
}

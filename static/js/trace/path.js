// Where a path lies in the recorded trees.

import { nodesAt } from "./counts.js";
import { derived } from "./derived.js";

/** @import { State } from "./format.js" @import { Trace } from "./store.js" */

/** A node's children, which are stored together. @param {Trace} trace @param {number} node */
export function childrenOf(trace, node) {
  const step = trace.expandedAgainAt.get(node) ?? trace.expandedAt[node];
  /** @type {number[]} */
  const children = [];
  if (step > trace.steps) return children;
  for (let child = trace.nodesAfter[step] - 1; trace.parent[child] === node; child--) children.unshift(child);
  return children;
}

/** The nodes of one side that hold these states in turn, starting at its root. The list stops where the recording
 * does.
 * @param {Trace} trace @param {number} side @param {State[]} states */
function follow(trace, side, [first, ...others]) {
  const holds = (/** @type {number} */ node, /** @type {State} */ state) =>
    trace.decoder.same(trace.state(node), state);
  const root = trace.roots.findLast((each) => each.side === side && holds(each.node, first));
  const nodes = root ? [root.node] : [];
  for (const state of root ? others : []) {
    // Of two edges to one state, a path takes the cheaper.
    const candidates = childrenOf(trace, nodes[nodes.length - 1]).filter((node) => holds(node, state));
    if (!candidates.length) break;
    nodes.push(candidates.reduce((best, node) => (trace.g[node] < trace.g[best] ? node : best)));
  }
  return nodes;
}

/** The solution's states, how many edges of it each side found, and each side's nodes on it. Null without one. */
export const solutionOf = derived((trace) => {
  const { result, decoder } = trace;
  if (result?.status !== "solved") return null;
  const states = decoder.path(result);
  const twoSided = trace.method.sides === 2;
  const met = twoSided ? states.findIndex((state) => decoder.same(state, result.meeting)) : states.length - 1;
  const nodes = [
    follow(trace, 0, states.slice(0, met + 1)),
    twoSided ? follow(trace, 1, states.slice(met).reverse()) : [],
  ];
  return { states, lengths: [met, states.length - 1 - met], nodes };
});

/** The goal's node, if the search ended by taking it from the frontier after its last step. Otherwise -1. */
export const goalTaken = derived((trace) => {
  const solution = solutionOf(trace);
  if (!solution || trace.method.sides === 2 || !("done" in trace.method.code.marks)) return -1;
  return solution.nodes[0][solution.lengths[0]] ?? -1;
});

/** For each of these states, the cheapest node that holds it when the search ends, or -1. */
export const nodesAlong = derived((trace, /** @type {State[]} */ states) => {
  const { first, end } = nodesAt(trace, trace.last);
  return states.map((state) =>
    trace.find(state, first, end).reduce((best, node) => (best < 0 || trace.g[node] < trace.g[best] ? node : best), -1),
  );
});

// The order in which a one-sided search removes nodes from its frontier, as courses list it.

import { iterationAt } from "./counts.js";
import { isGoalReason, reasonFor, removedAtEnd } from "./departures.js";
import { solutionOf } from "./path.js";
import { frontierAt } from "./step.js";

/** @import { Trace } from "./store.js" */

/**
 * The nodes that are removed and not expanded between a step and the next, in order.
 * @param {Trace} trace @param {number} step @returns {number[]}
 */
export function removedAfter(trace, step) {
  const { nodes } = frontierAt(trace, step, 0, Infinity, false);
  if (step === trace.last) return nodes.filter((node) => removedAtEnd(trace).has(node));
  if (step >= trace.steps || !trace.method.order) return [];
  if (iterationAt(trace, step + 1) > iterationAt(trace, step)) return nodes;
  return nodes.slice(0, Math.max(0, nodes.indexOf(trace.node[step + 1])));
}

/**
 * For each iteration: the nodes expanded up to a step and, among them, the goals and the leaves at a depth limit.
 * A node that is pruned or is a duplicate is not visited.
 * @param {Trace} trace @param {number} last @returns {number[][]}
 */
export function visitsOf(trace, last) {
  const isVisited = (/** @type {number} */ node) => {
    const reason = reasonFor(trace, node);
    return reason === "limit" || isGoalReason(reason);
  };
  /** @type {number[][]} */
  const iterations = Array.from({ length: iterationAt(trace, last) + 1 }, () => []);
  for (let step = 0; step <= last; step++) {
    const visits = iterations[iterationAt(trace, step)];
    if (step > 0) visits.push(trace.node[step]);
    visits.push(...removedAfter(trace, step).filter(isVisited));
  }
  // A search that tests for the goal as it generates a node never removes the goal.
  const goal = last === trace.last ? solutionOf(trace)?.nodes[0].at(-1) : undefined;
  const final = iterations[iterations.length - 1];
  if (goal !== undefined && !final.includes(goal)) final.push(goal);
  return iterations;
}

// The nodes that are removed from a frontier without being expanded: when each is removed, and why.

import { below, iterationAt, nodesAt } from "./counts.js";
import { derived } from "./derived.js";
import { isAhead } from "./order.js";
import { childrenOf, goalTaken } from "./path.js";

/**
 * @import { Trace } from "./store.js"
 * @typedef {"goal" | "solution" | "limit" | "pruned" | "duplicate" | "replaced" | "dropped"} Reason
 *   A `goal` ends the search. A `solution` is a goal after which branch and bound goes on.
 */

/** Whether the search goes on after a goal, with the best cost so far as its bound. @param {Trace} trace */
export const isBranchAndBound = ({ method }) => "best" in method.code.marks;

/** The cost of the best path that branch and bound had found when a step began, or Infinity if it had found none.
 * @param {Trace} trace @param {number} step One past the last step gives the final bound. */
export function bestCostBefore({ solutions, g }, step) {
  const found = below(solutions.after, step);
  return found ? g[solutions.nodes[found - 1]] : Infinity;
}

/** The bound under which a step expanded its node, or null if there was none. @param {Trace} trace @param {number} step */
export function boundDuring(trace, step) {
  if (trace.method.iterative) return trace.roots[iterationAt(trace, step)].bound;
  const best = bestCostBefore(trace, step);
  return best < Infinity ? best : null;
}

/** Branch and bound's bound as the page shows a step. The last step includes the goals that are removed after it.
 * @param {Trace} trace @param {number} step */
export const bestCostAt = (trace, step) => bestCostBefore(trace, step === trace.last ? step + 1 : step);

/** The depth at which nodes are not expanded, or null. @param {Trace} trace @param {number} node A node of the iteration. */
function depthLimitFor({ header, method, roots }, node) {
  if (!method.iterative) return header.depth_limit;
  return header.heuristic ? null : (roots.findLast((root) => root.node <= node)?.bound ?? null);
}

/** Whether a one-sided search went on until its frontier was empty. @param {Trace} trace */
function emptiedFrontier(trace) {
  const { result, method } = trace;
  // A student's search or a faulty one may have given up early.
  if (!result || result.is_cut_short || result.answer !== undefined) return false;
  if (method.sides === 2 || !("empty" in method.code.marks)) return false;
  if (result.limit) return ["depth_limit", "dropped"].includes(result.limit.budget);
  return result.status === "unsolvable" || isBranchAndBound(trace);
}

/** The nodes that are removed after the last step, which no record lists.
 * These are the goal and the nodes ahead of it or, if the frontier was emptied, every node. */
export const removedAtEnd = derived((trace) => {
  /** @type {Set<number>} */
  const removed = new Set();
  const [goal, isEmptied] = [goalTaken(trace), emptiedFrontier(trace)];
  if (trace.last > trace.steps || (goal < 0 && !isEmptied)) return removed;
  const { first, end } = nodesAt(trace, trace.last);
  for (let node = first; node < end; node++) {
    if (trace.removedAt[node] <= trace.last) continue;
    if (isEmptied || node === goal || isAhead(trace, node, goal)) removed.add(node);
  }
  return removed;
});

/** Whether a stored node is still in the frontier. @param {Trace} trace @param {number} node @param {number} step */
export const isInFrontier = (trace, node, step) =>
  trace.removedAt[node] > step && !(step === trace.last && removedAtEnd(trace).has(node));

/** Why a node was removed from the frontier without being expanded. @param {Trace} trace @param {number} node @returns {Reason} */
export function reasonFor(trace, node) {
  const { header, method, removedAt, solutions } = trace;
  if (node === goalTaken(trace)) return "goal";
  if (solutions.nodes.includes(node)) return "solution";
  // The node that was expanded in the step that removed this node. There is none after the last step.
  const next = removedAt[node] <= trace.steps ? trace.node[removedAt[node]] : -1;
  const reachedFront =
    next < 0 || (method.sides === 1 && trace.born[node] < removedAt[node] && isAhead(trace, node, next));
  if (reachedFront && trace.depth[node] === depthLimitFor(trace, node)) return "limit";
  if (reachedFront && isBranchAndBound(trace)) return "pruned";
  const isCopy = (/** @type {number} */ other) => trace.decoder.same(trace.state(other), trace.state(node));
  if (header.repeats === "closed" && (reachedFront || isCopy(next))) return "duplicate";
  if (!reachedFront && childrenOf(trace, next).some((child) => child > node && trace.repeats[child] && isCopy(child)))
    return "replaced";
  return "dropped";
}

/** Why a node had been removed without being expanded by a given step, or null if it had not been.
 * @param {Trace} trace @param {number} node @param {number} step */
export const departureAt = (trace, node, step) =>
  trace.expandedAt[node] <= step || isInFrontier(trace, node, step) ? null : reasonFor(trace, node);

/** @param {Reason | null} reason */
export const isGoalReason = (reason) => reason === "goal" || reason === "solution";

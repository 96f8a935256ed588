// The order in which a one-sided search takes its nodes, as courses list it.

import { childrenOf, solutionOf } from "./path.js";

/** @import { Trace } from "./store.js" */

/**
 * For each iteration: the nodes expanded up to a step and, among them, those that leave and are not expanded: the
 * leaves at a depth limit, and the goal.
 * @param {Trace} trace @param {number} last @returns {number[][]}
 */
export function visitsOf(trace, last) {
  const { header, method, roots } = trace;
  const goal = last === trace.last ? solutionOf(trace)?.nodes[0].at(-1) : undefined;
  let best = Infinity;
  const iterations = roots
    .filter(({ after }, at) => at === 0 || after < last)
    .map(({ after, bound }, at) => {
      const limit = header.depth_limit ?? (method.iterative && !header.heuristic ? bound : null);
      /** @type {number[]} */
      const visits = [];
      const goals = /** @type {number[]} */ ([]);
      for (let step = after + 1; step <= Math.min(last, roots[at + 1]?.after ?? last); step++) {
        // Branch and bound goes on after a goal, and takes each one that beats the best so far.
        for (const node of goals.filter((each) => trace.leftAt[each] === step && trace.g[each] < best)) {
          best = trace.g[node];
          visits.push(node);
        }
        const children = childrenOf(trace, trace.node[step]);
        visits.push(trace.node[step], ...children.filter((child) => trace.depth[child] === limit));
        if (header.algorithm === "dfbnb")
          goals.push(...children.filter((child) => trace.decoder.isGoal(trace.state(child))));
      }
      return visits;
    });
  const final = iterations[iterations.length - 1];
  if (goal !== undefined && !final.includes(goal)) final.push(goal);
  else if (goal !== undefined && header.algorithm !== "dfbnb") final.length = final.indexOf(goal) + 1;
  return iterations;
}

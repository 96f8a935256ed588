// What a search knows at a step. Until the search ends, the page reveals nothing that the search has not found out.

import { checkpointAt, countsAt, iterationAt, layersAt, nodesAt, sum } from "./counts.js";
import { derived } from "./derived.js";

/** @import { Trace } from "./store.js" */

/** For each step, the cost below which a priority search has ruled out any path, before allowing for a weight. */
const priorityBounds = derived((trace) => {
  const highest = [0, 0];
  for (const { node, side } of trace.roots) highest[side] = trace.priority[node];
  const bounds = new Float64Array(trace.steps + 1);
  for (let step = 0; step <= trace.steps; step++) {
    const node = trace.node[step];
    if (step) highest[trace.side[node]] = Math.max(highest[trace.side[node]], trace.priority[node]);
    bounds[step] = trace.method.proof?.by === "both priorities" ? sum(highest) : Math.max(...highest);
  }
  return bounds;
});

/** A lower bound on the path's cost, or on its length if the search counts edges. Null if there is none.
 * @param {Trace} trace @param {number} step */
export function provedAt(trace, step) {
  const { method, header } = trace;
  if (!method.proof || !method.worst_ratio) return null;
  if (method.proof.by === "layers") {
    const { expanded } = countsAt(trace, step);
    // A side has reached all of a layer once it has expanded everything shallower.
    const complete = layersAt(trace, step).map((layers, side) => {
      let [whole, total] = [0, layers[0]];
      while (total <= expanded[side]) total += layers[++whole] ?? Infinity;
      return whole;
    });
    return sum(complete) + method.proof.plus;
  }
  const recorded = Math.min(step, trace.steps);
  const own =
    method.proof.by === "bound" ? trace.roots[iterationAt(trace, recorded)].bound : priorityBounds(trace)[recorded];
  const bound = (checkpointAt(trace, step)?.bound ?? own ?? 0) / method.worst_ratio;
  return header.unit_costs ? Math.max(0, Math.ceil(bound - 1e-9)) : bound;
}

/** The first step at which both sides hold one state, or Infinity if none was recorded. */
export const firstContact = derived((trace) => {
  if (trace.method.frontier === "queue") return trace.result?.status === "solved" ? trace.last : Infinity;
  const latest = [new Map(), new Map()];
  for (let node = 0; node < trace.count; node++) {
    const twin = latest[1 - trace.side[node]].get(trace.key[node]);
    if (twin !== undefined && trace.decoder.same(trace.state(node), trace.state(twin))) return trace.born[node];
    latest[trace.side[node]].set(trace.key[node], node);
  }
  return Infinity;
});

/** Whether a goal is in the frontier, and has not been removed yet. @param {Trace} trace @param {number} step */
export function isGoalInFrontier(trace, step) {
  const { first, end } = nodesAt(trace, step);
  const goals = trace.header.goals ?? [trace.header.goal];
  return goals.some((/** @type {unknown} */ goal) =>
    trace.find(goal, first, end).some((node) => trace.removedAt[node] > step),
  );
}

// Compares the nodes in a frontier by the order of expansion that the algorithm declares.

/** @import { Trace } from "./store.js" */

/** A node's value of the measure whose lowest value goes first, or 0 if the order has no such measure.
 * @param {Trace} trace @param {number} node */
export function measureOf({ header, method, g, h, priority }, node) {
  const lowest = method.order?.lowest;
  if (!lowest) return 0;
  if (method.frontier === "priority" && !method.order?.depth) return priority[node];
  if (lowest === "g") return g[node];
  if (lowest === "h") return h[node];
  const f = g[node] + header.weight * h[node];
  return lowest === "f" ? f : Math.max(f, 2 * g[node]);
}

/** Whether a node is removed from the frontier before an older node. Without a declared order, nodes stay oldest first.
 * @param {Trace} trace @param {number} node @param {number} older */
export function overtakes(trace, node, older) {
  const { method, depth, tie } = trace;
  if (!method.order) return false;
  if (method.order.depth && depth[node] !== depth[older]) {
    const isDeeper = depth[node] > depth[older];
    return method.order.depth === "deepest" ? isDeeper : !isDeeper;
  }
  const value = measureOf(trace, node);
  const olderValue = measureOf(trace, older);
  if (value !== olderValue) return value < olderValue;
  return method.frontier === "priority" && tie[node] < tie[older];
}

/** Whether a node is known to be removed before another. @param {Trace} trace @param {number} node @param {number} other */
export function isAhead(trace, node, other) {
  if (!trace.method.order) return false;
  return node > other ? overtakes(trace, node, other) : !overtakes(trace, other, node);
}

/** Whether the declared order is that of a plain queue. @param {Trace} trace */
export const isOldestFirst = ({ method: { order, frontier } }) =>
  frontier === "queue" && order?.depth === "shallowest" && !order.lowest;

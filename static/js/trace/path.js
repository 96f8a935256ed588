// Where the solution lies in the recorded trees.

import { MOVES, replay, same } from "../board.js";
import { derived } from "./trace.js";

/** @import { Trace } from "./trace.js" */

/** A node's children, which are stored together. @param {Trace} trace @param {number} node */
export function childrenOf(trace, node) {
  const step = trace.expandedAt[node];
  /** @type {number[]} */
  const children = [];
  if (step > trace.steps) return children;
  for (let child = trace.nodesAfter[step] - 1; trace.parent[child] === node; child--) children.unshift(child);
  return children;
}

/** The nodes along these moves, as far as they were recorded. @param {Trace} trace @param {number} root @param {number[]} moves */
function follow(trace, root, moves) {
  const nodes = [root];
  for (const move of moves) {
    const child = childrenOf(trace, nodes[nodes.length - 1]).find((node) => trace.move[node] === move);
    if (child === undefined) break;
    nodes.push(child);
  }
  return nodes;
}

/** The solution's boards, how many moves of it each side found, and each side's nodes on it. Null without one. */
export const solutionOf = derived((trace) => {
  const { result, header, roots } = trace;
  if (typeof result?.moves !== "string") return null;
  const boards = replay(header, header.start, result.moves);
  const { meeting } = result;
  const met = meeting ? boards.findIndex((board) => same(board, meeting)) : boards.length - 1;
  const moves = [...result.moves].map((move) => MOVES.indexOf(move));
  const back = moves.slice(met).map((move) => move ^ 1);
  const nodes = meeting
    ? [follow(trace, 0, moves.slice(0, met)), follow(trace, 1, back.reverse())]
    : [follow(trace, roots[roots.length - 1].node, moves), []];
  return { boards, lengths: [met, moves.length - met], nodes };
});

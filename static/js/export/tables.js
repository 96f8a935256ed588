// The steps and the layer counts as CSV. Their column names are the API's, in every language.

import { MOVES, spaced } from "../board.js";
import { iterationAt, layersAt } from "../trace/counts.js";
import { triedAt } from "../trace/step.js";
import { CUT_SHIFT, GENERATED, REACHED, TOTALS } from "../trace/trace.js";

/** @import { Trace } from "../trace/trace.js" */

const SIDES = ["forward", "backward"];

/** Enough to tell apart two searches that are shown together. @param {Trace} trace */
const nameOf = ({ header, result }) =>
  [result?.answer !== undefined && "faulty", header.algorithm, header.heuristic].filter(Boolean).join(" ");

/** No cell here holds a comma, a quote or anything that a user typed. @param {Iterable<unknown[]>} rows */
export const csv = (rows) =>
  new Blob([Array.from(rows, (row) => `${row.join(",")}\r\n`).join("")], { type: "text/csv" });

/** Every recorded step: the moves that stored a child, those that did not, and the totals after it. @param {Trace[]} traces */
export function* stepRows(traces) {
  yield "algorithm step side depth h bound board stored seen cut generated reached".split(" ");
  for (const trace of traces) {
    const { header, totals, code, marks } = trace;
    for (let step = 1; step <= trace.steps; step++) {
      const [node, tried, cut] = [trace.node[step], triedAt(trace, step), marks[step] >> CUT_SHIFT];
      const moves = [code[step], ~(code[step] | cut), cut].map((mask) =>
        tried.map((move) => ((mask >> move) & 1 ? MOVES[move] : "")).join(""),
      );
      const counts = [GENERATED, REACHED].map(
        (column) => totals[step * TOTALS + column] + totals[step * TOTALS + column + 1],
      );
      const costs = [
        trace.depth[node],
        header.heuristic ? trace.estimate[node] : "",
        trace.roots[iterationAt(trace, step)].bound,
      ];
      yield [
        nameOf(trace),
        step,
        SIDES[trace.side[node]],
        ...costs,
        spaced(header, trace.board(node)),
        ...moves,
        ...counts,
      ];
    }
  }
}

/** @param {Trace[]} traces */
export function* layerRows(traces) {
  yield ["algorithm", "side", "depth", "states"];
  for (const trace of traces) {
    for (const [side, layers] of layersAt(trace, trace.last).entries()) {
      for (const [depth, states] of layers.entries()) yield [nameOf(trace), SIDES[side], depth, states];
    }
  }
}

/** @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// The steps and the layer counts as CSV. Their column names are the API's, in every language.

import { rulesApart } from "../text/rules.js";
import { countsAt, layersAt, sum } from "../trace/counts.js";
import { boundDuring } from "../trace/departures.js";

/** @import { Space } from "../spaces/index.js" @import { Trace } from "../trace/store.js" */

const SIDES = ["forward", "backward"];

/** A name for each search, with enough detail to tell them apart, such as `astar manhattan weight=2`.
 * @param {Trace[]} traces */
function namesOf(traces) {
  const apart = rulesApart(traces.map(({ header }) => header));
  return traces.map(({ header, result }, at) => {
    const words = [header.algorithm];
    if (result?.answer !== undefined) words.unshift("faulty");
    if (header.heuristic) words.push(header.heuristic);
    if ((header.weight ?? 1) !== 1) words.push(`weight=${header.weight}`);
    return [...words, ...apart[at].map(([rule, value]) => `${rule}=${value}`)].join(" ");
  });
}

/** A cell that a spreadsheet reads as the text it is, never as a formula or as two cells. @param {unknown} value */
function cell(value) {
  if (typeof value !== "string") return value;
  const text = /^[=+\-@\t\r]/.test(value) ? `'${value}` : value;
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** @param {Iterable<unknown[]>} rows */
export const csv = (rows) =>
  new Blob([Array.from(rows, (row) => `${row.map(cell).join(",")}\r\n`).join("")], { type: "text/csv" });

/** A CSV file with a byte order mark, which tells Excel that the names in the table are in UTF-8.
 * @param {Iterable<unknown[]>} rows */
export const csvForExcel = (rows) => new Blob(["\ufeff", csv(rows)], { type: "text/csv" });

/**
 * Every recorded step: the children that were stored, those that were not, and the totals after it.
 * A child is named by its state if that has a name, and otherwise by its move.
 * @param {Trace[]} traces @param {Space["column"]} column
 */
export function* stepRows(traces, { title, text }) {
  yield `algorithm step side depth h bound ${title} stored seen cut generated reached`.split(" ");
  const names = namesOf(traces);
  for (const [at, trace] of traces.entries()) {
    const { header } = trace;
    for (let step = 1; step <= trace.steps; step++) {
      const [node, children] = [trace.node[step], trace.decoder.children(trace, step)];
      const lettered = !trace.header.named_states;
      const named = (/** @type {string[]} */ ...fates) =>
        children
          .filter(({ fate }) => fates.includes(fate))
          .map(({ move, state }) => (lettered ? move : text(header, state)))
          .join(lettered ? "" : "; ");
      const { generated, reached } = countsAt(trace, step);
      yield [
        ...[names[at], step, SIDES[trace.side[node]], trace.depth[node], header.heuristic ? trace.h[node] : ""],
        ...[boundDuring(trace, step), text(header, trace.state(node))],
        ...[named("new", "better"), named("seen"), named("cut"), sum(generated), sum(reached)],
      ];
    }
  }
}

/** @param {Trace[]} traces */
export function* layerRows(traces) {
  yield ["algorithm", "side", "depth", "states"];
  const names = namesOf(traces);
  for (const [at, trace] of traces.entries()) {
    for (const [side, layers] of layersAt(trace, trace.last).entries()) {
      for (const [depth, states] of layers.entries()) yield [names[at], SIDES[side], depth, states];
    }
  }
}

/** @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// The step-by-step table of an exam answer: what was expanded, and then what is open and what is closed.

import { t } from "../i18n/index.js";
import { writtenBound } from "../text/bound.js";
import { namesApart } from "../text/rules.js";
import { isScored, scoreOf } from "../text/score.js";
import { countsAt, iterationAt, sum } from "../trace/counts.js";
import { isBranchAndBound, reasonFor } from "../trace/departures.js";
import { goalTaken } from "../trace/path.js";
import { frontierAt, isTreeSearch } from "../trace/step.js";
import { removedAfter, visitsOf } from "../trace/visits.js";
import { csvForExcel } from "./tables.js";

/** @import { Trace } from "../trace/store.js" @typedef {(node: number) => string} Namer */

/** Every row lists both lists again, so the table grows as the square of the steps. */
const MOST_ENTRIES = 200_000;

/** A node as the path that leads to it: S–A–C. @param {Trace} trace @param {number} node @param {Namer} name */
export function pathName(trace, node, name) {
  const nodes = trace.lineage(node);
  return (nodes.length > 12 ? ["…", ...nodes.slice(-11).map(name)] : nodes.map(name)).join("–");
}

/** The last step that the table has room for. @param {Trace} trace */
export function lastWorkedStep(trace) {
  let [step, entries] = [0, 0];
  while (step < trace.steps && entries < MOST_ENTRIES) {
    step++;
    entries += sum(countsAt(trace, step).frontierSize) + step - trace.roots[iterationAt(trace, step)].after;
  }
  return step;
}

/** @param {Trace} trace @param {Namer} name @returns {string[][]} */
export function rowsOf(trace, name) {
  const sides = trace.method.sides === 2 ? [0, 1] : [0];
  const isTree = isTreeSearch(trace);
  // Tree search keeps paths, and no list of closed states. A path of boards would not fit a cell.
  const held = (/** @type {number} */ node) =>
    isTree && trace.header.named_states ? pathName(trace, node, name) : name(node);
  const entry = (/** @type {number} */ node) =>
    isScored(trace) ? `${held(node)} (${scoreOf(trace, trace.g[node], trace.h[node]).full})` : held(node);
  const open = sides.map((side) =>
    t(isTree ? "lists.frontier" : sides.length === 1 ? "lists.open" : `lists.open.${side}`),
  );
  const hasBound = isBranchAndBound(trace);
  const titles = [t("work.step"), t("work.expanded"), ...open];
  if (!isTree) titles.push(t("lists.closed"));
  if (hasBound) titles.push(t("lists.bound"));
  const rows = [titles];
  const remark = (/** @type {string[]} */ ...cells) => rows.push(titles.map((_, at) => cells[at - 1] ?? ""));
  const removal = (/** @type {number} */ node) => `${entry(node)}: ${t(`removed.${reasonFor(trace, node)}`)}`;
  const last = lastWorkedStep(trace);
  let bound = Infinity;
  for (let step = 0; step <= last; step++) {
    const iteration = iterationAt(trace, step);
    const root = trace.roots[iteration];
    if (root.bound !== null && step === root.after + 1)
      remark(t("lists.iteration", { iteration: iteration + 1, bound: root.bound }));
    // The goal's removal has a row of its own, so until then it is still open.
    const frontiers = sides.map((side) => frontierAt(trace, step, side, Infinity, false).nodes);
    /** @param {string} label @param {string} event @param {number[][]} lists */
    const addRow = (label, event, lists) => {
      const row = [label, event, ...lists.map((nodes) => nodes.map(entry).join("; "))];
      if (!isTree) row.push([...trace.node.subarray(root.after + 1, step + 1)].map(name).join("; "));
      if (hasBound) row.push(writtenBound(bound));
      rows.push(row);
    };
    addRow(String(step), step ? entry(trace.node[step]) : "", frontiers);
    if (!hasBound) continue;
    for (const [at, node] of removedAfter(trace, step).entries()) {
      if (reasonFor(trace, node) === "solution") bound = trace.g[node];
      addRow("", removal(node), [frontiers[0].slice(at + 1)]);
    }
  }
  if (last === trace.last && goalTaken(trace) >= 0) remark(removal(goalTaken(trace)));
  if (last < trace.last) remark(t("export.cutShort", { step: last, last: trace.last }));
  else if (sides.length === 1)
    for (const [at, visits] of visitsOf(trace, last).entries())
      remark(
        t(trace.method.iterative ? "lists.visitsIn" : "lists.visits", { iteration: at + 1 }),
        visits.map(name).join(", "),
      );
  return rows;
}

/** @param {string[][]} rows @param {string} [name] */
function markdown([titles, ...rows], name) {
  const plain = (/** @type {string} */ cell) => cell.replace(/[\\`*_[\]<>|&$~!]/g, "\\$&");
  const line = (/** @type {string[]} */ cells) => `| ${cells.map(plain).join(" | ")} |\n`;
  const heading = name ? `### ${plain(name)}\n\n` : "";
  return [heading, line(titles), line(titles.map(() => "---")), ...rows.map(line)].join("");
}

/** @type {Record<string, string>} */
const SPELLED = {
  "\\": "textbackslash",
  "~": "textasciitilde",
  "^": "textasciicircum",
  "<": "textless",
  ">": "textgreater",
  "|": "textbar",
};

/** @param {string[][]} rows @param {string} [name] */
function latex([titles, ...rows], name) {
  const plain = (/** @type {string} */ cell) =>
    cell
      .replace(/[\\~^<>|#$%&_{}]/g, (mark) => (SPELLED[mark] ? `\\${SPELLED[mark]}{}` : `\\${mark}`))
      .replaceAll("∞", () => "$\\infty$");
  const line = (/** @type {string[]} */ cells) => `${cells.map(plain).join(" & ")} \\\\\n`;
  const width = `p{${(0.62 / (titles.length - 2)).toFixed(2)}\\linewidth}`;
  const columns = `rp{0.2\\linewidth}${width.repeat(titles.length - 2)}`;
  const caption = name ? `\\caption{${plain(name).replaceAll("×", () => "$\\times$")}} \\\\\n` : "";
  return `% Needs \\usepackage{longtable}\n\\begin{longtable}{${columns}}\n${caption}${line(titles)}\\hline\n${rows.map(line).join("")}\\end{longtable}\n`;
}

/** One table for each search, under its name if there are two.
 * @param {"csv" | "md" | "tex"} kind @param {Trace[]} traces @param {(trace: Trace) => Namer} namer */
export function working(kind, traces, namer) {
  const tables = traces.map((trace) => rowsOf(trace, namer(trace)));
  const names = traces.length > 1 ? namesApart(traces.map(({ header }) => header)) : [];
  if (kind === "csv") return csvForExcel(tables.flatMap((rows, at) => (names[at] ? [[names[at]], ...rows] : rows)));
  const write = kind === "md" ? markdown : latex;
  return new Blob([tables.map((rows, at) => write(rows, names[at])).join("\n")], { type: "text/plain" });
}

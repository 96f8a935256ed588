// The step-by-step table of an exam answer: what was expanded, and then what is open and what is closed.

import { t } from "../i18n/index.js";
import { isScored, scoreOf } from "../text/score.js";
import { countsAt, iterationAt, sum } from "../trace/counts.js";
import { goalTaken } from "../trace/path.js";
import { frontierAt, isTreeSearch } from "../trace/step.js";
import { visitsOf } from "../trace/visits.js";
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
    entries += sum(countsAt(trace, step).waiting) + step - trace.roots[iterationAt(trace, step)].after;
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
  const rows = [[t("work.step"), t("work.expanded"), ...open, ...(isTree ? [] : [t("lists.closed")])]];
  const remark = (/** @type {string[]} */ ...cells) => rows.push(rows[0].map((_, at) => cells[at - 1] ?? ""));
  const last = lastWorkedStep(trace);
  // The goal's leaving has a row of its own, so until then it is still open.
  const goal = last === trace.last ? goalTaken(trace) : -1;
  for (let step = 0; step <= last; step++) {
    const iteration = iterationAt(trace, step);
    const { after, bound } = trace.roots[iteration];
    if (bound !== null && step === after + 1) remark(t("lists.iteration", { iteration: iteration + 1, bound }));
    const lists = sides.map((side) => frontierAt(trace, step, side, Infinity, false).nodes.map(entry).join("; "));
    const closed = isTree ? [] : [[...trace.node.subarray(after + 1, step + 1)].map(name).join("; ")];
    rows.push([String(step), step ? entry(trace.node[step]) : "", ...lists, ...closed]);
  }
  if (goal >= 0) remark(`${entry(goal)}: ${t("panel.goalLeft")}`);
  if (last < trace.last) remark(t("export.cutShort", { step: last, last: trace.last }));
  else if (sides.length === 1)
    for (const [at, visits] of visitsOf(trace, last).entries())
      remark(
        t(trace.method.iterative ? "lists.visitsIn" : "lists.visits", { iteration: at + 1 }),
        visits.map(name).join(", "),
      );
  return rows;
}

/** @param {string[][]} rows */
function markdown([titles, ...rows]) {
  const line = (/** @type {string[]} */ cells) =>
    `| ${cells.map((cell) => cell.replace(/[\\`*_[\]<>|&$~!]/g, "\\$&")).join(" | ")} |\n`;
  return [line(titles), line(titles.map(() => "---")), ...rows.map(line)].join("");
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

/** @param {string[][]} rows */
function latex([titles, ...rows]) {
  const plain = (/** @type {string} */ cell) =>
    cell.replace(/[\\~^<>|#$%&_{}]/g, (mark) => (SPELLED[mark] ? `\\${SPELLED[mark]}{}` : `\\${mark}`));
  const line = (/** @type {string[]} */ cells) => `${cells.map(plain).join(" & ")} \\\\\n`;
  const width = `p{${(0.62 / (titles.length - 2)).toFixed(2)}\\linewidth}`;
  const columns = `rp{0.2\\linewidth}${width.repeat(titles.length - 2)}`;
  return `% Needs \\usepackage{longtable}\n\\begin{longtable}{${columns}}\n${line(titles)}\\hline\n${rows.map(line).join("")}\\end{longtable}\n`;
}

/** One table for each search. @param {"csv" | "md" | "tex"} kind @param {Trace[]} traces @param {(trace: Trace) => Namer} namer */
export function working(kind, traces, namer) {
  const tables = traces.map((trace) => rowsOf(trace, namer(trace)));
  if (kind === "csv") return csvForExcel(tables.flat());
  return new Blob([tables.map(kind === "md" ? markdown : latex).join("\n")], { type: "text/plain" });
}

// The problem on which a student's code went wrong, with what the code returned and what is right.

import { html } from "../../vendor/preact.js";
import { number, t } from "../i18n/index.js";
import { SmallBoard } from "../spaces/tiles/boards.js";

/**
 * @import { Described } from "./options.js"
 * @typedef {{failure?: string, path?: string[] | null, number?: number | null, is_cost?: boolean}} Returned
 * @typedef {{rows: number, cols: number, tiles: number[]}} Board
 * @typedef {{board: Board, goal: Board, h: number, distance: number}} Overestimate
 *
 * @typedef {object} FailingGraph
 * @property {Described} figure @property {string} start @property {string} goal
 * @property {Record<string, string[]> | null} neighbours `graph` as the function got it, if that was lists of names.
 * @property {string[] | null} expanded Null if the code never ended.
 * @property {Returned} yours @property {Returned} right
 *
 * @typedef {{line: number | null, printed?: string, graph?: FailingGraph | null, overestimate?: Overestimate}} Details
 */

const MOST_EXPANDED = 20;

/** @param {string[]} path */
const pathText = (path) => path.join(" → ");

/** @param {Returned} yours */
function yourAnswer({ failure, path, number: given }) {
  if (failure) return t(`practice.failure.${failure.replaceAll(" ", "-")}`);
  if (path) return pathText(path);
  return typeof given === "number" ? number(given) : t("practice.noPath");
}

/** @param {Returned} right */
function rightAnswer({ path, number: amount, is_cost }) {
  if (!path) return t("practice.noPath");
  return t(is_cost ? "practice.rightCost" : "practice.rightLength", { path: pathText(path), amount });
}

/** A wrong answer above the right one. @param {{wrong: string, right: string, children?: unknown}} props */
const Answers = ({ wrong, right, children }) =>
  html`<dl class="facts evidence-answers">
    <dt>${t("practice.yours")}</dt><dd class="is-yours">${wrong}</dd>
    <dt>${t("practice.right")}</dt><dd class="is-correct">${right}</dd>
    ${children}
  </dl>`;

/** @param {FailingGraph} graph */
function asPython({ neighbours, start, goal }) {
  const quoted = (/** @type {string} */ name) => JSON.stringify(name);
  const rows = Object.entries(neighbours ?? {}).map(
    ([state, others]) => `    ${quoted(state)}: [${others.map(quoted).join(", ")}],`,
  );
  return ["graph = {", ...rows, "}", `start = ${quoted(start)}`, `goal = ${quoted(goal)}`].join("\n");
}

/** @param {{graph: FailingGraph, Figure: Function}} props */
function OnGraph({ graph, Figure }) {
  const { figure, expanded, yours, right, neighbours } = graph;
  const order = expanded?.slice(0, MOST_EXPANDED).join(", ");
  return html`<h3>${t("practice.failingGraph")}</h3>
    <div class="evidence-graph"><${Figure} figure=${figure} isAnswered still /></div>
    <${Answers} wrong=${yourAnswer(yours)} right=${rightAnswer(right)}>
      ${expanded && order && html`<dt>${t("practice.expanded")}</dt><dd>${order}${expanded.length > MOST_EXPANDED && "…"}</dd>`}
    <//>
    ${neighbours && html`<details><summary>${t("practice.given")}</summary><pre lang="en">${asPython(graph)}</pre></details>`}`;
}

/** @param {{overestimate: Overestimate}} props */
const OnBoard = ({ overestimate: { board, goal, h, distance } }) =>
  html`<h3>${t("practice.failingBoard")}</h3>
    <div class="evidence-boards">
      <figure><${SmallBoard} shape=${board} tiles=${board.tiles} tone="start" /><figcaption>${t("practice.board")}</figcaption></figure>
      <figure><${SmallBoard} shape=${goal} tiles=${goal.tiles} tone="goal" /><figcaption>${t("practice.goal")}</figcaption></figure>
    </div>
    <${Answers} wrong="h = ${number(h)}" right=${t("practice.atMost", { distance })} />`;

/** @param {{details: Details, isOld: boolean, Figure: Function}} props */
export function Evidence({ details: { graph, overestimate, printed }, isOld, Figure }) {
  if (!graph && !overestimate && !printed) return null;
  return html`<section class="evidence" aria-label=${t("practice.evidence")} tabindex="0">
    ${graph && html`<${OnGraph} graph=${graph} Figure=${Figure} />`}
    ${overestimate && html`<${OnBoard} overestimate=${overestimate} />`}
    ${printed && html`<h3>${t("code.printed")}</h3><pre lang="en">${printed}</pre>`}
    ${isOld && html`<p><mark>${t("practice.old")}</mark></p>`}
  </section>`;
}

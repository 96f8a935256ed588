// How each kind of question looks, and the reason for its answer, in words and in the picture.

import { html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { iterationAt } from "../../trace/counts.js";
import { frontierAt, priorityOf, stepAt } from "../../trace/step.js";
import { SIDES, SideName, SmallBoard } from "../boards.js";
import { costs } from "../panels/step.js";

/**
 * @import { Tiles } from "../../board.js"
 * @import { Question } from "../../trace/questions.js"
 * @import { Trace } from "../../trace/trace.js"
 * @typedef {{node: number, label?: string}} Pointer
 * @typedef {object} Wording
 * @property {string} prompt
 * @property {unknown} [given] What the student needs to see.
 * @property {unknown[]} choices
 * @property {Pointer[]} before What the picture points at while the question is open.
 * @property {string} reason
 * @property {Pointer[]} after
 */

const LABELS = "ABCD";

/** @param {Trace} trace @param {Question} question @returns {Wording} */
export function wording(trace, { kind, step, nodes, answer }) {
  const { header, algorithm } = trace;
  const { node = 0, side = 0, depth = 0, children = [] } = stepAt(trace, step) ?? {};
  const sideName = t(`side.${SIDES[side]}`);
  const board = (/** @type {Tiles} */ tiles, tone = SIDES[side]) =>
    html`<${SmallBoard} shape=${header} tiles=${tiles} tone=${tone} />`;

  if (kind === "next") {
    const label = LABELS[answer[0]];
    const rule = algorithm.frontier === "priority" ? header.algorithm : algorithm.frontier;
    const clue = (/** @type {number} */ each) =>
      algorithm.frontier === "priority"
        ? costs(trace, trace.depth[each], trace.estimate[each])
        : t("predict.joined", { step: trace.born[each] });
    return {
      prompt: t("predict.next", { side: sideName }),
      choices: nodes.map((each, at) => html`<b>${LABELS[at]}</b>${board(trace.board(each))}<span>${clue(each)}</span>`),
      before: nodes.map((each, at) => ({ node: each, label: LABELS[at] })),
      reason: t(`predict.next.${rule}`, {
        label,
        step: trace.born[node],
        h: trace.estimate[node],
        priority: priorityOf(trace, node),
      }),
      after: [{ node, label: `${label}: ${t("predict.answer")}` }],
    };
  }

  if (kind === "children") {
    const iteration = iterationAt(trace, step);
    const { bound } = trace.roots[iteration];
    const fates = children.map(({ move, status, node: own, h }) => {
      const fate =
        status === "cut" ? "cut" : status !== "seen" ? "kept" : own === trace.parent[node] ? "parent" : "seen";
      return t(`predict.child.${fate}`, { move, step: trace.born[own] ?? 0, f: depth + 1 + h });
    });
    return {
      prompt: t("predict.children"),
      given: html`<div class="states">${board(trace.board(node))}</div>
        ${bound !== null && html`<p>${t("step.iteration", { iteration: iteration + 1, bound })}</p>`}`,
      choices: children.map(
        ({ move, tiles, status, h }) =>
          html`<b>${move}</b>${board(tiles)}${bound !== null && status !== "seen" && costs(trace, depth + 1, h)}`,
      ),
      before: [{ node, label: t("panel.expanding") }],
      reason: fates.join(" "),
      after: children.map(({ move, status, node }) => ({
        node,
        label: status === "seen" ? t("predict.seenHere", { move }) : "",
      })),
    };
  }

  if (kind === "side") {
    const rule = algorithm.frontier === "priority" ? "priority" : header.alternate;
    const waiting = [0, 1].map((each) => frontierAt(trace, step - 1, each, 1));
    const [forward, backward] = waiting.map(({ size, nodes }) =>
      rule === "priority" ? priorityOf(trace, nodes[0]) : size,
    );
    const clue = (/** @type {number} */ size) => (rule === "priority" ? `pr ${size}` : t("panel.waiting", { size }));
    return {
      prompt: t("predict.side"),
      choices: [forward, backward].map(
        (size, each) => html`<${SideName} side=${each}>${t(`side.${SIDES[each]}`)}<//><span>${clue(size)}</span>`,
      ),
      before: [],
      reason: t(`predict.side.${rule}`, { forward, backward }),
      after: [{ node, label: t("predict.grows") }],
    };
  }

  const fresh = children.filter(({ status }) => status !== "seen");
  const meeting = fresh.find(({ twin }) => twin >= 0);
  return {
    prompt: t("predict.met"),
    given: html`<p class="muted">${t("predict.met.mine", { side: sideName })}</p>
      <div class="states">${fresh.map(({ tiles }) => board(tiles))}</div>
      <p class="muted">${t("predict.met.theirs")}</p>
      <div class="states">${nodes.map((each) => board(trace.board(each), SIDES[1 - side]))}</div>`,
    choices: [t("predict.yes"), t("predict.no")],
    before: fresh.map(({ node }) => ({ node })),
    reason: meeting ? t("predict.met.yes", { move: meeting.move }) : t("predict.met.no"),
    after: meeting
      ? [meeting.node, meeting.twin].map((node) => ({ node, label: t("predict.sameState") }))
      : [...fresh.map(({ node }) => node), ...nodes].map((node) => ({ node })),
  };
}

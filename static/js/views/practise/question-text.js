// How each kind of question looks, and the reason for its answer, in words and in the picture.

import { html } from "../../../vendor/preact.js";
import { number, t } from "../../i18n/index.js";
import { orderSentence } from "../../text/order.js";
import { hasOwnPriority } from "../../text/score.js";
import { iterationAt } from "../../trace/counts.js";
import { bestCostBefore } from "../../trace/departures.js";
import { measureOf } from "../../trace/order.js";
import { frontierAt, isTreeSearch, stepAt } from "../../trace/step.js";
import { SIDES, SideName } from "../../widgets/sides.js";
import { Score, StateView } from "../stage/state.js";

/**
 * @import { Question } from "../../trace/questions.js"
 * @import { Trace } from "../../trace/store.js"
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
  const { header, method } = trace;
  const { node = 0, side = 0, children = [] } = stepAt(trace, step) ?? {};
  const sideName = t(`side.${SIDES[side]}`);
  const board = (/** @type {unknown} */ state, tone = SIDES[side]) =>
    html`<${StateView} trace=${trace} state=${state} tone=${tone} />`;

  const nameOf = (/** @type {{move: string, state: any}} */ { move, state }) =>
    !header.named_states
      ? move
      : children.filter((other) => other.state === state).length > 1
        ? `${move} → ${state}`
        : state;
  // Where a cheaper path matters, the question cannot be answered without each child's g.
  const byCost = !header.unit_costs && (method.frontier === "priority" || header.repeats === "reopen");

  if (kind === "next") {
    // Named states get no option letters, because a letter such as A could be mistaken for a state's name.
    const letters = trace.header.named_states ? ["", "", "", ""] : LABELS;
    const label = letters[answer[0]] || trace.state(node);
    const { order } = method;
    const container = order?.depth === "deepest" ? "stack" : "queue";
    const rule = order?.lowest ? "predict.next.lowest" : `predict.next.${container}`;
    const values = {
      label,
      step: trace.born[node],
      rule: orderSentence(order),
      measure: method.priority ?? order?.lowest,
      value: measureOf(trace, node),
    };
    const byTie = nodes.some(
      (each) => each !== node && method.frontier === "priority" && trace.priority[each] === trace.priority[node],
    );
    const tie = byTie ? ` ${t(header.ties ? "predict.next.byH" : "predict.next.byG")}` : "";
    const clue = (/** @type {number} */ each) =>
      hasOwnPriority(trace)
        ? `pr ${number(trace.priority[each])}`
        : order?.lowest
          ? html`<${Score} trace=${trace} g=${trace.g[each]} h=${trace.h[each]} />`
          : t("predict.joined", { step: trace.born[each] });
    return {
      prompt: t("predict.next", { side: sideName }),
      choices: nodes.map(
        (each, at) => html`<b>${letters[at]}</b>${board(trace.state(each))}<span>${clue(each)}</span>`,
      ),
      before: nodes.map((each, at) => ({ node: each, label: letters[at] })),
      reason: t(rule, values) + tie,
      after: [{ node, label: `${label}: ${t("predict.answer")}` }],
    };
  }

  if (kind === "children") {
    const iteration = iterationAt(trace, step);
    const { bound } = trace.roots[iteration];
    const best = bestCostBefore(trace, step);
    const comparesCosts = byCost && header.repeats !== "first";
    const whySeen = isTreeSearch(trace)
      ? "onPath"
      : header.repeats === "closed"
        ? "expanded"
        : comparesCosts
          ? "dearer"
          : "seen";
    const fates = children.map(({ status, node: own, g, h, ...child }) => {
      const move = nameOf(child);
      const fate =
        status === "cut" ? "cut" : status !== "seen" ? "kept" : own === trace.parent[node] ? "parent" : whySeen;
      return t(`predict.child.${fate}`, {
        move,
        step: (fate === "expanded" ? trace.expandedAt : trace.born)[own] ?? 0,
        g: trace.g[own] ?? 0,
        f: g + header.weight * h,
      });
    });
    return {
      prompt: t("predict.children"),
      given: html`<div class="states">${board(trace.state(node))}</div>
        ${bound !== null && html`<p>${t("step.iteration", { iteration: iteration + 1, bound })}</p>`}
        ${best < Infinity && html`<p>${t("best.testedLater", { bound: best })}</p>`}`,
      choices: children.map(
        ({ move, state, status, g, h }) =>
          html`<b>${move}</b>${board(state)}${byCost && html`<span>g = ${number(g)}</span>`}
          ${bound !== null && status !== "seen" && html`<${Score} trace=${trace} g=${g} h=${h} />`}`,
      ),
      before: [{ node, label: t("predict.expanding") }],
      reason: fates.join(" "),
      after: children.map(({ status, node, ...child }) => ({
        node,
        label: status === "seen" ? t("predict.seenHere", { move: nameOf(child) }) : "",
      })),
    };
  }

  if (kind === "side") {
    const rule = method.frontier === "priority" ? "priority" : header.alternate;
    const frontiers = [0, 1].map((each) => frontierAt(trace, step - 1, each, 1));
    const [forward, backward] = frontiers.map(({ size, nodes }) =>
      rule === "priority" ? trace.priority[nodes[0]] : size,
    );
    const clue = (/** @type {number} */ size) =>
      rule === "priority"
        ? `${hasOwnPriority(trace) ? "pr" : method.priority} ${number(size)}`
        : t("panel.waiting", { size });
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
      <div class="states">${fresh.map(({ state }) => board(state))}</div>
      <p class="muted">${t("predict.met.theirs")}</p>
      <div class="states">${nodes.map((each) => board(trace.state(each), SIDES[1 - side]))}</div>`,
    choices: [t("predict.yes"), t("predict.no")],
    before: fresh.map(({ node }) => ({ node })),
    reason: meeting ? t("predict.met.yes", { move: nameOf(meeting) }) : t("predict.met.no"),
    after: meeting
      ? [meeting.node, meeting.twin].map((node) => ({ node, label: t("predict.sameState") }))
      : [...fresh.map(({ node }) => node), ...nodes].map((node) => ({ node })),
  };
}

// Open and Closed, as a student keeps them by hand, for states that have names.

import { html, useLayoutEffect, useRef, useSignal } from "../../../vendor/preact.js";
import { pathName } from "../../export/working.js";
import { number, t } from "../../i18n/index.js";
import { writtenBound } from "../../text/bound.js";
import { orderLabel } from "../../text/order.js";
import { hasOwnPriority } from "../../text/score.js";
import { iterationAt } from "../../trace/counts.js";
import { bestCostAt, isBranchAndBound } from "../../trace/departures.js";
import { goalTaken } from "../../trace/path.js";
import { frontierAt, isTreeSearch, stepAt } from "../../trace/step.js";
import { SIDES } from "../../widgets/sides.js";

/** @import { Show } from "../../state/search/show.js" @import { Trace } from "../../trace/store.js" */

const [ROWS, CHIPS] = [5, 14];

/** How many items, up to `most`, fit in a box without scrolling.
 * @param {number} most @param {unknown} key The items are counted again when this changes. */
function useFitting(most, key) {
  const [box, fitting] = [useRef(/** @type {HTMLElement | null} */ (null)), useSignal({ key, count: most })];
  const count = fitting.value.key === key ? Math.min(most, fitting.value.count) : most;
  useLayoutEffect(() => {
    if (count > 1 && box.current && box.current.scrollHeight > box.current.clientHeight + 1)
      fitting.value = { key, count: count - 1 };
  });
  return { box, count };
}

/** A button with a state's name. Hovering highlights the state in the pictures, and clicking selects it.
 * @param {{show: Show, trace: Trace, node: number, words?: string, class?: string}} props */
function Name({ show, trace, node, words = trace.state(node), class: look = "" }) {
  const pick = () => {
    show.player.pause();
    show.selected.value = node;
  };
  return html`<button type="button" class="plain ${look}" title=${words} onClick=${pick}
    onPointerEnter=${() => (show.hovered.value = node)} onPointerLeave=${() => (show.hovered.value = -1)}><bdi>${words}</bdi></button>`;
}

/** The columns of values by which the search compares nodes. @param {Trace} trace @returns {[string, (node: number) => number][]} */
function measuresOf(trace) {
  const { header, method, depth, g, h, priority } = trace;
  /** @type {[string, (node: number) => number][]} */
  const [cost, estimate] = [
    ["g", (node) => g[node]],
    ["h", (node) => h[node]],
  ];
  if (hasOwnPriority(trace)) return [cost, ["pr", (node) => priority[node]]];
  if (method.score === "f") return [cost, estimate, ["f", (node) => g[node] + header.weight * h[node]]];
  if (header.heuristic) return [cost, estimate];
  return [header.unit_costs && !method.score ? [t("lists.depth"), (node) => depth[node]] : cost];
}

/** @param {{show: Show, trace: Trace, side: number, step: number}} props */
function Open({ show, trace, side, step }) {
  const most = useSignal(ROWS);
  const goal = step === trace.last ? goalTaken(trace) : -1;
  const { size, nodes } = frontierAt(trace, step, side, most.value - (goal >= 0 ? 1 : 0));
  const [measures, alone] = [measuresOf(trace), trace.method.sides === 1];
  const isTree = isTreeSearch(trace);
  const held = (/** @type {number} */ node) =>
    isTree ? pathName(trace, node, (each) => trace.state(each)) : trace.state(node);
  const title = t(isTree ? "lists.frontier" : alone ? "lists.open" : `lists.open.${side}`);
  const rule = orderLabel(trace.method.order, hasOwnPriority(trace) ? "pr" : (trace.method.priority ?? undefined));
  const summary = isBranchAndBound(trace)
    ? t("lists.underBound", { size, bound: writtenBound(bestCostAt(trace, step)) })
    : t("lists.waiting", { size, rule });
  const canGrow = size > nodes.length;
  const row = (
    /** @type {number} */ node,
  ) => html`<tr class=${node === goal ? "taken" : trace.born[node] === step && step ? "fresh" : ""}>
    <th scope="row" class=${isTree ? "path-name" : ""}><${Name} show=${show} trace=${trace} node=${node} words=${held(node)} />${node === goal && html`${" "}<small>${t("removed.goal")}</small>`}</th>
    ${alone && !isTree && html`<td>${trace.parent[node] < 0 ? "–" : trace.state(trace.parent[node])}</td>`}
    ${measures.map(([, of]) => html`<td>${number(of(node))}</td>`)}
  </tr>`;
  return html`<section class="open">
    <div class="spread">
      <h2><span class=${alone ? "" : `side-name ${SIDES[side]}`}>${title}</span>${" "}<small>${alone ? summary : number(size)}</small></h2>
      ${
        (canGrow || most.value > ROWS) &&
        html`<button type="button" class="link" onClick=${() => (most.value = canGrow ? 4 * most.value : ROWS)}>${t(canGrow ? "lists.more" : "lists.fewer")}</button>`
      }
    </div>
    <table aria-label=${title}>
      <thead><tr>${[t(isTree ? "lists.path" : "lists.state"), ...(alone && !isTree ? [t("lists.from")] : []), ...measures.map(([name]) => name)].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${[...(goal >= 0 ? [goal] : []), ...nodes].map(row)}</tbody>
    </table>
    ${canGrow && html`<p class="note">${t("lists.others", { count: size - nodes.length })}</p>`}
  </section>`;
}

/** @param {{show: Show, trace: Trace, step: number}} props */
function Closed({ show, trace, step }) {
  const before = trace.roots[iterationAt(trace, step)].after;
  const { box, count } = useFitting(Math.min(CHIPS, step - before), step);
  const from = step - count;
  const nodes = [...trace.node.subarray(from + 1, step + 1)];
  const title = t(isTreeSearch(trace) ? "work.expanded" : "lists.closed");
  return html`<section class="closed">
    <h2>${title}${" "}<small>${t(from > before ? "lists.latest" : "lists.inOrder", { count: nodes.length, all: step - before })}</small></h2>
    <ol ref=${box} aria-label=${title}>
      ${nodes.map((node) => html`<li><${Name} show=${show} trace=${trace} node=${node} class="chip ${SIDES[trace.side[node]]}" /></li>`)}
    </ol>
  </section>`;
}

/** @param {{trace: Trace, step: number}} props */
function Children({ trace, step }) {
  const details = stepAt(trace, step);
  const { box, count } = useFitting(Math.min(CHIPS, details?.children.length ?? 0), step);
  if (!details) return html`<p class="children muted">${t(step ? "panel.counted" : "panel.noStep")}</p>`;
  return html`<div ref=${box} class="children"><h2>${trace.state(details.node)} →</h2>${" "}
    <ul aria-label=${t("panel.family")}>
      ${details.children.slice(0, count).map(({ state, status }) => html`<li class=${status === "seen" || status === "cut" ? "muted" : ""}>${state} <small>${t(`child.${status}`)}</small></li>`)}
      ${!details.children.length && html`<li class="muted">${t("step.none")}</li>`}
      ${details.children.length > count && html`<li class="muted">${t("lists.others", { count: details.children.length - count })}</li>`}
    </ul>
  </div>`;
}

/** @param {{show: Show, trace: Trace}} props */
export function Lists({ show, trace }) {
  const props = { show, trace, step: show.player.step.value };
  if (props.step > trace.steps) return html`<${Children} ...${props} />`;
  return html`<${Children} ...${props} />
    <div class="opens">${SIDES.slice(0, trace.method.sides).map((_, side) => html`<${Open} ...${props} side=${side} />`)}</div>
    <${Closed} ...${props} />`;
}

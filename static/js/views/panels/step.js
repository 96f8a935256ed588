// Inside a step: the state expanded, what happened to each child, and the states in the frontier.

import { html, useSignal } from "../../../vendor/preact.js";
import { has, number, t } from "../../i18n/index.js";
import { clamp } from "../../picture/camera.js";
import { presenting, smallestType } from "../../state/browser/preferences.js";
import { hasOwnPriority, isScored } from "../../text/score.js";
import { boundDuring } from "../../trace/departures.js";
import { goalTaken } from "../../trace/path.js";
import { frontierAt, stepAt } from "../../trace/step.js";
import { SIDES } from "../../widgets/sides.js";
import { Score, StateView } from "../stage/state.js";

/** @import { Show } from "../../state/search/show.js" @import { Trace } from "../../trace/store.js" @import { Tone } from "../../widgets/sides.js" */

/** A state that the user can click to select it in the picture. @param {{show: Show, trace: Trace, node: number, state?: unknown, tone: Tone}} props */
function Pickable({ show, trace, node, state, tone }) {
  const view = html`<${StateView} trace=${trace} state=${state ?? trace.state(node)} tone=${tone} />`;
  if (node < 0) return view;
  const pick = () => {
    show.player.pause();
    show.selected.value = node;
  };
  return html`<button type="button" class="bare" onClick=${pick}>${view}</button>`;
}

/** @param {{show: Show, trace: Trace}} props */
export function StepPanel({ show, trace }) {
  const step = show.player.step.value;
  const details = stepAt(trace, step);
  if (!details) {
    return html`<section class="family"><h2>${t("panel.expanding")}</h2><p class="muted">${t(step ? "panel.counted" : "panel.noStep")}</p></section>`;
  }
  const { node, side, depth, children } = details;
  const bound = boundDuring(trace, step);
  return html`<section class="family">
    <h2>${t("panel.expanding")}${" "}<small>${t(`panel.from.${side}`, { depth })}${bound !== null && t("panel.bound", { bound })}</small></h2>
    <ul class="states" aria-label=${t("panel.family")}>
      <li class="parent">
        <span />
        <${Pickable} show=${show} trace=${trace} node=${node} tone="ink" />
        <span />
        <${Score} trace=${trace} g=${trace.g[node]} h=${trace.h[node]} />
      </li>
      ${children.map(({ move, state, status, node: own, g, h }) => {
        const dropped = status === "seen" || status === "cut";
        const tone = dropped ? "faint" : status === "meeting" ? "ink" : status === "goal" ? "goal" : SIDES[side];
        const where = own === trace.parent[node] ? t("child.parent") : t("child.where", { step: trace.born[own] ?? 0 });
        const isCopy = status === "new" && ["closed", "path", "allow"].includes(trace.header.repeats ?? "");
        return html`<li>
          <span>${has(`move.${move}`) ? t(`move.${move}`) : move}</span>
          <${Pickable} show=${show} trace=${trace} node=${own} state=${state} tone=${tone} />
          <span class="fate ${dropped ? "" : "kept"}">${t(isCopy ? "child.stored" : `child.${status}`)}${status === "seen" && own >= 0 && html`${" "}<small>${where}</small>`}</span>
          ${status !== "seen" && html`<${Score} trace=${trace} g=${g} h=${h} />`}
        </li>`;
      })}
    </ul>
  </section>`;
}

/** How many states fit side by side in the panel. Large boards need more room for their numbers. @param {Trace} trace */
function statesInRow({ drawing }) {
  const [most, width] = presenting.value ? [5, 380] : [6, 300];
  return clamp(Math.floor(width / (drawing.width * drawing.readable(smallestType.value))), 2, most);
}

/** The number by which a state is ordered in the frontier. @param {{trace: Trace, node: number}} props */
function PlaceInFrontier({ trace, node }) {
  if (hasOwnPriority(trace))
    return html`<b class="score" title=${trace.method.priority}>${number(trace.priority[node])}</b>`;
  if (isScored(trace)) return html`<${Score} trace=${trace} g=${trace.g[node]} h=${trace.h[node]} />`;
  return html`<span class="depth">${t("panel.depth", { depth: trace.depth[node] })}</span>`;
}

/** @param {{show: Show, trace: Trace, side: number, step: number}} props */
function Frontier({ show, trace, side, step }) {
  const [inRow, rows] = [statesInRow(trace), useSignal(1)];
  const goal = step === trace.last ? goalTaken(trace) : -1;
  const { size, nodes } = frontierAt(trace, step, side, inRow * rows.value - (goal >= 0 ? 1 : 0));
  const name = t(`panel.${trace.method.frontier}.${side}`);
  const canGrow = size > nodes.length;
  return html`<section class="frontier">
    <h2><span class="side-name ${SIDES[side]}">${name}</span>${" "}<small>${t(trace.method.order ? "panel.waitingFirst" : "panel.unordered", { size })}</small></h2>
    <div class="queue">
      ${
        goal >= 0 &&
        html`<div class="states leaving" role="group" aria-label=${t("removed.goal")}><div>
          <${Pickable} show=${show} trace=${trace} node=${goal} tone="goal" /><span class="kept">${t("removed.goal")}</span>
        </div></div>`
      }
      <ol class="states" aria-label=${name}>
        ${nodes.map(
          (node) => html`<li>
            <${Pickable} show=${show} trace=${trace} node=${node} tone=${SIDES[side]} />
            <${PlaceInFrontier} trace=${trace} node=${node} />
          </li>`,
        )}
      </ol>
      ${
        (canGrow || rows.value > 1) &&
        html`<button type="button" class="icon-button" aria-label=${t(canGrow ? "panel.more" : "panel.fewer")} title=${t(canGrow ? "panel.more" : "panel.fewer")}
          onClick=${() => (rows.value = canGrow ? 4 * rows.value : 1)}>${canGrow ? "…" : "−"}</button>`
      }
    </div>
  </section>`;
}

/** @param {{show: Show, trace: Trace}} props */
export function FrontierPanel({ show, trace }) {
  const step = show.player.step.value;
  if (step > trace.steps) return null;
  return SIDES.slice(0, trace.method.sides).map(
    (_, side) => html`<${Frontier} show=${show} trace=${trace} side=${side} step=${step} />`,
  );
}

// The work done so far and, once the search has ended, what plain BFS would have needed.

import { html } from "../../../vendor/preact.js";
import { methodName, number, t } from "../../i18n/index.js";
import { baselineOf } from "../../text/sentences.js";
import { COUNTS, countsAt, sum } from "../../trace/counts.js";
import { frontierAt } from "../../trace/step.js";
import { SIDES, SideName } from "../../widgets/sides.js";
import { LayerChart } from "./layers.js";

/** @import { Show } from "../../state/search/show.js" @import { Trace } from "../../trace/store.js" */

/** The search's states beside those of BFS, as bars. @param {{show: Show, trace: Trace}} props */
export function Reached({ show, trace }) {
  const baseline = show.player.atEnd.value ? baselineOf(show, trace) : null;
  if (!baseline) return null;
  const { reached } = countsAt(trace, trace.last);
  const most = Math.max(sum(reached), baseline.reached);
  /** @param {string} name @param {number[]} parts @param {readonly string[]} tones @param {string} total */
  const bar = (name, parts, tones, total) => html`<dt>${name}</dt>
    <dd>${parts.map((part, at) => part > 0 && html`<i class=${tones[at]} style=${{ width: `${(62 * part) / most}%` }} />`)}<b>${total}</b></dd>`;
  const alone = baseline.limit ? t("work.moreThan", { reached: baseline.reached }) : number(baseline.reached);
  return html`<section>
    <h2>${t("work.states")}</h2>
    <dl class="bars">
      ${bar(methodName(trace.header), reached, SIDES, number(sum(reached)))}
      ${bar(t("work.alone", { method: methodName(baseline) }), [baseline.reached], ["faint"], alone)}
    </dl>
  </section>`;
}

/** @param {{show: Show, trace: Trace, concealed?: boolean}} props `concealed` hides the final totals, which would
 * reveal that the search has ended. */
export function Counts({ show, trace, concealed = false }) {
  const step = show.player.step.value;
  const sides = SIDES.slice(0, trace.method.sides);
  const frontierSize = step > trace.steps ? null : sides.map((_, side) => frontierAt(trace, step, side, 1).size);
  // Each key also names its row's label.
  const counts = { ...countsAt(trace, step), waiting: frontierSize };
  const result = step >= trace.last && !concealed ? trace.result : null;
  return html`<section class="counts">
    <table aria-label=${t("work.title")}>
      <thead><tr>
        <th scope="col"><h2>${t("work.counts")}</h2></th>
        ${sides.map((name, side) => html`<th scope="col"><${SideName} side=${side}>${t(`side.${name}`)}<//></th>`)}
        ${sides.length > 1 && html`<th scope="col">${t("work.total")}</th>`}
      </tr></thead>
      <tbody>
        ${
          /** @type {const} */ (["depth", ...COUNTS, "waiting"]).map((name) => {
            const values = counts[name]?.slice(0, sides.length);
            const cells = values && (sides.length > 1 ? [...values, sum(values)] : values);
            return (
              cells &&
              html`<tr><th scope="row">${t(`work.${name}`)}</th>${cells.map((value) => html`<td>${number(value)}</td>`)}</tr>`
            );
          })
        }
      </tbody>
    </table>
    ${result && html`<p class="note">${t("work.most", { frontier: result.max_frontier, depth: result.max_depth })}</p>`}
  </section>`;
}

/** @param {{show: Show, trace: Trace}} props */
export function WorkPanel({ show, trace }) {
  const baseline = show.player.atEnd.value ? baselineOf(show, trace) : null;
  // The chart groups layers to fit a long path, which would squeeze all of BFS's layers into a few bars.
  const isComparable = baseline && (trace.result?.length ?? 0) < 100;
  const method = baseline && methodName(baseline);
  const name = baseline?.limit
    ? t("layers.capped", { method, reached: baseline.reached })
    : t("work.alone", { method });
  const behind = isComparable ? { layers: [baseline.layers.forward], name } : undefined;
  return html`<${Reached} show=${show} trace=${trace} />
    <${LayerChart} trace=${trace} step=${show.player.step.value} behind=${behind} />
    <${Counts} show=${show} trace=${trace} />`;
}

// States in each layer so far, on a log scale. The goal's layers count inward from the right.

import { scaleLog } from "../../../vendor/d3.js";
import { html } from "../../../vendor/preact.js";
import { number, t } from "../../i18n/index.js";
import { layersAt } from "../../trace/counts.js";
import { SIDES } from "../../widgets/sides.js";

/** @import { Trace } from "../../trace/store.js" */

const [WIDTH, HEIGHT, LEAST_BARS, MOST_BARS] = [380, 100, 12, 70];
/** Until the sides meet, this many empty layers stand for the unknown distance between them. */
const UNKNOWN = 2;

/**
 * @param {object} props
 * @param {Trace} props.trace @param {number} props.step
 * @param {{layers: number[][], name: string}} [props.behind] Another search, in grey.
 */
export function LayerChart({ trace, step, behind }) {
  const current = layersAt(trace, step);
  const length = step >= trace.last ? (trace.result?.length ?? null) : null;
  const [forward, backward] = current.map((layers) => layers.length);
  const twoSided = trace.method.sides === 2;
  /** The place of the goal, from which its side's layers count. */
  const goalAt = Math.max(backward - 1, length ?? Math.max(forward + backward + UNKNOWN, LEAST_BARS) - 1);
  const deepest = [...current, ...(behind?.layers ?? [])].map((layers) => layers.length);
  const span = Math.max(...deepest, twoSided || length !== null ? goalAt + 1 : LEAST_BARS);
  const bin = Math.ceil(span / MOST_BARS);
  const bars = Math.ceil(span / bin);
  /** Adds up one side's layer sizes into a count for each bar of the chart.
   * @param {number[]} layers @param {number} side */
  const placed = (layers, side) => {
    const counts = new Array(bars).fill(0);
    const from = Math.max(twoSided || length !== null ? goalAt : span - 1, layers.length - 1);
    for (const [depth, count] of layers.entries()) counts[Math.floor((side ? from - depth : depth) / bin)] += count;
    return counts;
  };
  const [now, grey] = [current, behind?.layers ?? []].map((sides) => sides.map(placed));
  const most = Math.max(2, ...now.flat(), ...grey.flat());
  const y = scaleLog([0.6, most], [HEIGHT, 0]);
  const width = WIDTH / bars;

  /** @param {number} count @param {number} bar @param {string} tone @param {number} side @param {boolean} halved */
  const rect = (count, bar, tone, side, halved) => {
    const depth = side ? Math.max(0, goalAt - bar * bin - bin + 1) : bar * bin;
    return html`<rect key="${tone}${side}.${bar}" class=${tone} x=${(bar + (halved ? 0.45 * side : 0)) * width} y=${y(count)}
      width=${width * (halved ? 0.45 : 0.9)} height=${HEIGHT - y(count)}>
      <title>${t("layers.bar", { depth: bin > 1 ? `${number(depth)}–${number(depth + bin - 1)}` : depth, count })}</title>
    </rect>`;
  };
  const listed = current.flatMap((layers, side) =>
    layers.length ? `${t(`side.${SIDES[side]}`)}: ${layers.slice(0, MOST_BARS).join(", ")}` : [],
  );
  const endsAtGoal = (twoSided || length !== null) && span === goalAt + 1;
  return html`<section class="layers">
    <h2>${t("layers.title")}${" "}<small>${t("layers.top", { most })}${behind && t("layers.grey", { name: behind.name })}</small></h2>
    <svg class="chart" viewBox="0 0 ${WIDTH} ${HEIGHT}" preserveAspectRatio="none" role="img" aria-label="${t("layers.title")}. ${listed.join("; ")}">
      ${grey.flatMap((counts, side) => counts.map((count, bar) => count > 0 && rect(count, bar, "faint", side, false)))}
      ${now.flatMap((counts, side) => counts.map((count, bar) => count > 0 && rect(count, bar, SIDES[side], side, now[1 - side][bar] > 0)))}
    </svg>
    <p class="spread note">
      <span class="side-name start">${t("side.start")}</span>
      <span class=${endsAtGoal ? "side-name goal" : ""}>${endsAtGoal ? t("side.goal") : t("layers.depth", { depth: span - 1 })}</span>
    </p>
  </section>`;
}

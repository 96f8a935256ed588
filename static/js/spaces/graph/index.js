// The `Space` interface for graphs.

import { html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { named } from "../named.js";
import { UseMarked } from "../text-editor.js";
import { graphChart } from "./chart.js";
import { Editor, withEnds } from "./editor.js";
import { EXAMPLES } from "./examples.js";

/** @import { Reading } from "../../state/form/reading.js" @import { Outline } from "./outline.js" */

const MOST_LISTED = 6;

/** @param {{reading: Reading}} props */
function Verdict({ reading }) {
  const { audit, size } = /** @type {Outline} */ (reading.outline);
  if (!audit) return t("graph.size", { size });
  return html`<b class=${audit.quality === "consistent" ? "" : "warning"}>${t(`graph.${audit.quality}`)}</b>`;
}

/** Lists the nodes where the graph's heuristic overestimates, and the edges where it is inconsistent.
 * @param {{reading: Reading}} props */
function Report({ reading }) {
  const { audit } = /** @type {Outline} */ (reading.outline);
  if (!audit || audit.quality === "consistent") return null;
  const faults = [
    ...audit.overestimates.map(([name, h, cost]) => t("graph.overestimate", { name, h, cost })),
    ...audit.drops.map(([from, to, high, low, cost]) => t("graph.drop", { from, to, high, low, cost })),
  ];
  return html`<section><h2>${t(`graph.${audit.quality}`)}</h2>
    <ul class="note">${faults.slice(0, MOST_LISTED).map((fault) => html`<li>${fault}</li>`)}${faults.length > MOST_LISTED && html`<li>…</li>`}</ul>
  </section>`;
}

/** @type {import("../index.js").Space} */
export const graph = {
  ...named,
  examples: EXAMPLES,
  opening: "romania",
  chart: ({ outline }) => (outline?.nodes?.length ? graphChart(outline) : null),
  Editor,
  withEnds,
  Fixes: UseMarked,
  Verdict,
  Report,
};

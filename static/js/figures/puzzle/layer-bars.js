// The sizes of a search's layers as bars. They are scaled to the largest that is shown.

import { html } from "../../../vendor/preact.js";
import { number, t } from "../../i18n/index.js";
import { useSize } from "../use-size.js";

/** Up to this depth the bars keep their width, and beyond it they narrow to make room. */
const USUAL_DEPTH = 12;
/** In ems of the picture's text. */
const DIGIT_WIDTH = 0.58;
const ROW_HEIGHT = 1.35;
const HEADING_HEIGHT = 3;

/** Chooses how to write the counts over their bars in the width available: "level", "turned" or "crowded".
 * @param {number} room A bar's width in ems. @param {number} largest */
function labelling(room, largest) {
  if (room >= DIGIT_WIDTH * number(largest).length + 0.3) return "level";
  return room >= 1.3 ? "turned" : "crowded";
}

/** @param {{sizes: number[], depth: number}} props */
export function LayerColumns({ sizes, depth }) {
  const { box, width, em } = useSize();
  const columns = sizes.slice(0, Math.max(depth, USUAL_DEPTH) + 1);
  const largest = Math.max(...sizes.slice(0, depth + 1));
  const room = width / em / columns.length;
  const hasEveryDepth = room >= 2 * DIGIT_WIDTH + 0.35;
  const column = (/** @type {number} */ count, /** @type {number} */ at) => {
    const tick = html`<span class="depth">${(hasEveryDepth || at % 5 === 0) && at}</span>`;
    if (at > depth) return html`<li aria-hidden="true"><i style="--share: 0" />${tick}</li>`;
    return html`<li aria-label=${t("puzzle.bar", { depth: at, count })} aria-current=${at === depth}>
      <i class=${count === largest ? "tallest" : ""} style=${{ "--share": count / largest }}><b>${number(count)}</b></i>${tick}
    </li>`;
  };
  return html`<ol ref=${box} class="layer-columns ${labelling(room, largest)}" aria-label=${t("puzzle.layers")}>
    ${columns.map(column)}
  </ol>`;
}

/** Two searches side by side, with as many of the deepest layers as fit.
 * @param {{sizes: number[], withRepeats: number[], depth: number}} props */
export function LayerTable({ sizes, withRepeats, depth }) {
  const { box, height, em } = useSize();
  const fitting = Math.max(1, Math.floor((height / em - HEADING_HEIGHT) / ROW_HEIGHT));
  const count = Math.min(fitting, Math.max(depth, USUAL_DEPTH) + 1, sizes.length);
  const first = Math.max(0, depth + 1 - count);
  const bar = (/** @type {number} */ size) => html`<i style=${{ "--share": size / withRepeats[depth] }} />`;
  const row = (/** @type {number} */ at) =>
    at > depth
      ? html`<tr key=${at} aria-hidden="true"><th>${at}</th><td /><td /><td /></tr>`
      : html`<tr key=${at} aria-current=${at === depth}>
          <th scope="row">${at}</th>
          <td class="with-set">${number(sizes[at])}</td><td>${number(withRepeats[at])}</td>
          <td class="two-bars" aria-hidden="true">${bar(withRepeats[at])}${bar(sizes[at])}</td>
        </tr>`;
  const style = { "--digits": number(withRepeats[withRepeats.length - 1]).length };
  return html`<div ref=${box} class="layer-table" style=${style}><table aria-label=${t("puzzle.layers")}>
    <thead><tr>
      <th scope="col">${t("puzzle.depth")}</th>
      <th scope="col" class="with-set">${t("puzzle.withVisited")}</th>
      <th scope="col" class="without-set">${t("puzzle.withoutVisited")}</th>
      <td aria-hidden="true" />
    </tr></thead>
    <tbody>${Array.from({ length: count }, (_, at) => row(first + at))}</tbody>
  </table></div>`;
}

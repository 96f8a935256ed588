// Arcs that join pairs of tiles in a row.

import { html } from "../../vendor/preact.js";

/** @typedef {{from: number, to: number, look?: string}} Arc Its ends are places in the row. */

/** The drawing is one unit wide for each place in the row, and one unit high. @param {{places: number, arcs: Arc[]}} props */
export function Arcs({ places, arcs }) {
  const path = (/** @type {Arc} */ { from, to, look }) => {
    const rise = 0.5 + (1.4 * Math.abs(to - from)) / (places - 1);
    return html`<path class=${look} d="M${from + 0.5} 1Q${(from + to + 1) / 2} ${1 - rise} ${to + 0.5} 1" />`;
  };
  return html`<svg class="tile-arcs" viewBox="0 0 ${places} 1" preserveAspectRatio="none" aria-hidden="true">
    ${arcs.map(path)}
  </svg>`;
}

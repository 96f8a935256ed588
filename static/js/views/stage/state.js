// Components that show a state and its scores (g, h and their total).

import { html } from "../../../vendor/preact.js";
import { spaceOf } from "../../spaces/index.js";
import { isScored, scoreOf } from "../../text/score.js";

/** @import { State } from "../../trace/format.js" @import { Trace } from "../../trace/store.js" @import { Tone } from "../../widgets/sides.js" */

/** @param {{trace: Trace, state: State, tone: Tone, slides?: boolean}} props */
export const StateView = ({ trace: { header }, ...props }) => spaceOf(header).State({ header, ...props });

/** A node's scores. Nothing is shown for a search that uses neither g nor h.
 * @param {{trace: Trace, g: number, h: number}} props */
export function Score({ trace, g, h }) {
  if (!isScored(trace)) return null;
  const { full, total, named } = scoreOf(trace, g, h);
  return html`<span class="score" title=${named}>${full.slice(0, -total.length)}<wbr /><b>${total}</b></span>`;
}

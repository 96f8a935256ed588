// What the colours that are now in the picture mean.

import { html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";

/** @import { Moment, Status } from "./moment.js" */

/** @type {Status[]} */
const EXPLAINED = ["frontier", "expanded", "dropped", "meeting"];

/** @param {{moment: Moment, hasUnreached: boolean}} props */
export function Legend({ moment, hasUnreached }) {
  const looks = [...moment.looks.values()];
  const entries = EXPLAINED.map((status) => {
    const sides = [0, 1].filter((side) => looks.some((look) => look.status === status && look.side === side));
    if (!sides.length) return null;
    const swatches = (status === "meeting" ? [0] : sides).map(
      (side) => html`<i class="state-shape is-${status} of-${side ? "goal" : "start"}" />`,
    );
    return html`<li key=${status}>${swatches}${t(`steps.legend.${status}`)}</li>`;
  });
  return html`<ul class="steps-legend" aria-label=${t("steps.legend")}>
    ${entries}${hasUnreached && html`<li><i class="state-shape" />${t("steps.legend.unreached")}</li>`}
  </ul>`;
}

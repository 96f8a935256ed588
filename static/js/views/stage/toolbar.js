// In the picture's corners: its legend, and the ways to look at it.

import { html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { presenting } from "../../state/browser/preferences.js";
import { isWithholding } from "../../state/documents/lesson.js";
import { following, ZOOM_STEP } from "../../state/search/viewpoint.js";
import { IconButton, Select } from "../../widgets/controls.js";

/** @import { Show } from "../../state/search/show.js" @import { ComponentChildren } from "../../../vendor/preact.js" */

/** @param {{show: Show, children?: ComponentChildren}} props */
export function Toolbar({ show, children }) {
  const { viewpoint } = show;
  const { pictures } = viewpoint;
  const choose = (/** @type {string} */ picture) =>
    viewpoint.reset({ picture: picture === pictures[0] ? "" : picture });
  const twoSides = show.player.traces.value.some((trace) => trace.method.sides === 2);
  const quality = show.reading.outline?.audit?.quality ?? "consistent";
  const hasFaults =
    viewpoint.picture === "map" && quality !== "consistent" && show.reading.rules?.heuristic && !isWithholding.value;
  const marks = (/** @type {string} */ kind) =>
    html`<i class="mark start ${kind}" />${twoSides && html`<i class="mark goal ${kind}" />`}`;
  return html`<p class="legend"><span>${marks("")}${t("legend.frontier")}</span><span>${marks("soft")}${t("legend.expanded")}</span>
      ${hasFaults && html`<span class="warning">┄ ${t("legend.faulty")}</span>`}</p>
    <div class="tools">
      <${IconButton} icon="plus" label=${t("tools.zoomIn")} keys="+" onClick=${() => viewpoint.move(ZOOM_STEP)} />
      <${IconButton} icon="minus" label=${t("tools.zoomOut")} keys="−" onClick=${() => viewpoint.move(1 / ZOOM_STEP)} />
      <${IconButton} icon="fit" label=${t("tools.fit")} keys="0" onClick=${() => viewpoint.reset()} />
      <${IconButton} icon="follow" label=${t("tools.follow")} keys="F" aria-pressed=${following.value} onClick=${() => viewpoint.toggleFollow()} />
      ${children}
    </div>
    <${Select} class="quiet scale" label=${t("tools.picture")} value=${viewpoint.picture} onChange=${choose}
      options=${pictures.map((name) => [name, t(name === "map" && show.chart?.besideTree && show.runs.length === 1 && !presenting.value ? "tools.picture.both" : `tools.picture.${name}`)])} />`;
}

// The panel beside the picture in a presentation. At most one panel is shown.

import { html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { scene } from "../../state/documents/lesson.js";
import { openingOf } from "../../trace/timeline.js";
import { TabPanels } from "../../widgets/tabs.js";
import { CodePanel } from "./code.js";
import { LayerChart } from "./layers.js";
import { Lists } from "./lists.js";
import { PathPanel } from "./path.js";
import { FrontierPanel, StepPanel } from "./step.js";
import { Counts, Reached } from "./work.js";

/** @import { Show } from "../../state/search/show.js" @import { Trace } from "../../trace/store.js" */

/** The values of a link's `panel`, beside `none`. */
export const SLIDE_PANELS = ["step", "code", "work", "path"];

/** @param {{show: Show, trace: Trace}} props */
export function SlidePanel(props) {
  const { show, trace } = props;
  /** @type {Record<string, () => unknown>} */
  const panels = {
    step: () =>
      trace.header.named_states
        ? html`<${Lists} ...${props} />`
        : html`<${StepPanel} ...${props} /><${FrontierPanel} ...${props} />`,
    code: () => html`<${CodePanel} ...${props} />`,
    work: () => html`<${Counts} ...${props} /><${Reached} ...${props} />
      ${!scene.value && !show.player.atEnd.value && html`<${LayerChart} trace=${trace} step=${show.player.step.value} />`}`,
    path: () => html`<${PathPanel} key=${show} ...${props} />`,
  };
  const chosen = show.panel.value;
  if (chosen === "none" && scene.value) return null;
  const current = SLIDE_PANELS.includes(chosen) ? chosen : openingOf(trace) === trace.last ? "step" : "work";
  if (scene.value) return html`<div class="tab-panel for-${current}">${panels[current]()}</div>`;
  return html`<${TabPanels} label=${t("panel.name")} prefix="panel.tab" panels=${panels} current=${current}
    onChoose=${(/** @type {string} */ name) => (show.panel.value = name)} />`;
}

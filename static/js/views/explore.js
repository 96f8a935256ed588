// The main view: one search, from the whole picture down to a single step.

import { html } from "../../vendor/preact.js";
import { t } from "../i18n/index.js";
import { isExported } from "../sources/file.js";
import { spaceOf } from "../spaces/index.js";
import { presenting } from "../state/browser/preferences.js";
import { isWithholding } from "../state/documents/lesson.js";
import { spaceNameOf } from "../state/navigation/address.js";
import { headline, narrate, trouble, whyLittleGain } from "../text/sentences.js";
import { openingOf } from "../trace/timeline.js";
import { TabPanels } from "../widgets/tabs.js";
import { Form } from "./form/form.js";
import { CodePanel } from "./panels/code.js";
import { Lists } from "./panels/lists.js";
import { PathPanel } from "./panels/path.js";
import { SlidePanel } from "./panels/slide.js";
import { FrontierPanel, StepPanel } from "./panels/step.js";
import { Reached, WorkPanel } from "./panels/work.js";
import { Finder, Inspector } from "./stage/inspector.js";
import { Introduction } from "./stage/introduction.js";
import { Picture } from "./stage/picture.js";
import { Remedy } from "./stage/remedy.js";
import { pathOnShow } from "./stage/solution.js";
import { Stage } from "./stage/stage.js";
import { Strip } from "./stage/strip.js";
import { Toolbar } from "./stage/toolbar.js";
import { Transport } from "./stage/transport.js";

/** @import { Show } from "../state/search/show.js" @import { Trace } from "../trace/store.js" */

/** The name of the panel to show. Until the user chooses one, it follows playback: "step" during the search, then
 * "work", and finally "path".
 * @param {Show} show @param {Trace} trace */
function panelOf({ panel, player }, trace) {
  if (panel.value) return ["work", "path"].includes(panel.value) ? panel.value : "step";
  if (!player.atEnd.value || player.stepped.value) return "step";
  if (player.finished.value && trace.result?.length && !trace.header.named_states) return "path";
  return openingOf(trace) === trace.last ? "step" : "work";
}

/** @param {{show: Show, trace: Trace}} props */
function Panels({ show, trace }) {
  const props = { show, trace };
  const { Report } = spaceOf(trace.header);
  const panels = {
    step: () =>
      trace.header.named_states
        ? html`<${Lists} ...${props} /><${CodePanel} ...${props} />`
        : html`<${StepPanel} ...${props} /><${FrontierPanel} ...${props} /><${CodePanel} ...${props} />`,
    work: () =>
      html`${Report && !isWithholding.value && html`<${Report} reading=${show.reading} />`}<${WorkPanel} ...${props} />`,
    path: () =>
      html`<${PathPanel} key=${show} ...${props} />${show.player.atEnd.value && html`<${Reached} ...${props} />`}`,
  };
  return html`<${TabPanels} label=${t("panel.name")} prefix="panel.tab" panels=${panels} current=${panelOf(show, trace)}
    onChoose=${(/** @type {string} */ name) => (show.panel.value = name)} />`;
}

/** @param {{show: Show}} props */
function Scene({ show }) {
  const [run] = show.runs;
  const { trace } = run;
  if (trace?.result && !trace.count) return html`<${spaceOf(trace.header).RuledOut} show=${show} />`;
  const { Tools } = spaceOf({ space: spaceNameOf(show.params) });
  const emphasis = () => {
    const selected = show.selected.value >= 0 ? show.selected.value : show.hovered.value;
    const path = run.trace && pathOnShow(show, run.trace);
    // If several nodes hold the selected state, all of them are marked.
    const copies =
      selected >= 0 && run.trace?.header.named_states ? run.trace.find(run.trace.state(selected)).slice(0, 50) : [];
    return {
      selected,
      pointed: copies.map((node) => ({ node })),
      walked: show.walked.value,
      path: path?.at ? path.states : undefined,
    };
  };
  return html`<${Picture} show=${show} run=${run} emphasis=${emphasis} pickable editable />
    ${show.viewpoint.picture === "map" && Tools && !presenting.value && (isExported ? html`<div class="for-legend" />` : html`<${Tools} />`)}
    ${trace && html`<${Inspector} show=${show} trace=${trace} />`}
    <${Toolbar} show=${show}>${trace && (trace.header.named_states || !isExported) && html`<${Finder} show=${show} trace=${trace} />`}<//>`;
}

/** @param {{show: Show, children: unknown}} props */
function Story({ show, children }) {
  const [run] = show.runs;
  const { step, playing, waiting } = show.player;
  const isTold = run.trace?.count && !trouble(run) && !waiting.value;
  const line =
    isTold && run.trace
      ? (step.value === run.trace.last && whyLittleGain(show, run.trace)) ||
        narrate(run.trace, step.value, playing.value)
      : "";
  return html`<${Stage} show=${show} words=${headline(show, run)} line=${line}
    above=${html`<${Introduction} show=${show} />`} notices=${html`<${Remedy} show=${show} run=${run} />`}>
    ${children}
  <//>`;
}

/** @param {{show: Show | null}} props */
export function Explore({ show }) {
  const trace = show?.runs[0].trace;
  const props = show && trace?.count ? { show, trace } : null;
  return html`<${Form} />
    ${show ? html`<${Story} show=${show}><${Scene} show=${show} /><//>` : html`<${Stage} show=${null} />`}
    <${Transport} player=${show?.player} />
    <div class="below">${props && html`<${Strip} ...${props} />`}</div>
    <div class="panels">${props && html`<${presenting.value ? SlidePanel : Panels} ...${props} />`}</div>`;
}

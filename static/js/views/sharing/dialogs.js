// The Share and Export dialogs: links, embedding and files.

import { html, signal } from "../../../vendor/preact.js";
import { gif, png, svg } from "../../export/figure.js";
import { csv, layerRows, stepRows } from "../../export/tables.js";
import { lastWorkedStep, working } from "../../export/working.js";
import { t } from "../../i18n/index.js";
import { isLive } from "../../sources/file.js";
import { spaceOf } from "../../spaces/index.js";
import { palette } from "../../state/browser/preferences.js";
import { OWN_LESSON, queryFor, SLIDE_ONLY_VIEW } from "../../state/documents/lesson.js";
import { address, hasAddress, isTooLongForLink, link, PROBLEM_KEYS, pick } from "../../state/navigation/address.js";
import { show } from "../../state/search/show.js";
import { namesApart } from "../../text/rules.js";
import { answerOf } from "../../text/sentences.js";
import { CopyButton, Dialog } from "../../widgets/controls.js";
import { pathOnShow } from "../stage/solution.js";
import { Download } from "./download.js";
import { OldSearch } from "./old-search.js";
import { SaveText } from "./save-text.js";
import { lessonFormats, screenFormats } from "./web-page.js";

/** @import { Show } from "../../state/search/show.js" @import { Trace } from "../../trace/store.js" @import { Signal } from "../../../vendor/preact.js" */
/** @import { Format } from "./download.js" */

/** A figure shows the whole search, and can be enlarged, so its font may be as small as this. */
const FIGURE_TYPE = 6;

export const [shareOpen, exportOpen] = [signal(false), signal(false)];

/** Pauses playback and opens the share or export dialog, both of which refer to the current step.
 * @param {Signal<boolean>} open */
export function openPaused(open) {
  show.peek()?.player.pause();
  open.value = true;
}

/** Link parameters that Share and Export use in place of the current address, if the screen sets them.
 * @type {Signal<Record<string, string> | null>} */
export const sharedInstead = signal(null);

/** The share dialog's contents for a teacher's own lesson. It is stored only in this browser, so it is shared as a
 * file. */
function OwnLesson() {
  return html`<p>${t("share.ownLesson")}</p>
    <${Download} formats=${lessonFormats(() => queryFor(OWN_LESSON), "own")} />
    ${address.value.view !== SLIDE_ONLY_VIEW && html`<p>${t("share.sceneOnly")}</p><${Links} />`}`;
}

export const isLocal =
  !hasAddress || location.protocol === "file:" || /^(127\.|localhost|\[::1\])/.test(location.hostname);

function Links() {
  const inOwn = address.value.lesson === OWN_LESSON && pick(["lesson", "scene", "answer"], {});
  const params = sharedInstead.value ?? { ...address.value, ...inOwn, retake: "", doc: "" };
  const source = link({ ...params, embed: "1", present: "" }).replaceAll("&", "&amp;");
  const frame = `<iframe src="${source}" title="Halfway" width="100%" height="640" style="border:0"></iframe>`;
  /** @param {string} label @param {string} copy @param {string} text */
  const row = (
    label,
    copy,
    text,
  ) => html`<div class="spread"><span>${label}</span><${CopyButton} text=${text} label=${copy} /></div>
    <textarea readonly rows="3" aria-label=${label} value=${text} />`;
  if (isTooLongForLink(pick(PROBLEM_KEYS, params)))
    return html`<p>${t("share.tooLarge")}${" "}<${SaveText} params=${params} /></p>`;
  if (isTooLongForLink({ ...params, embed: "1" })) return html`<p>${t("share.tooMuch")}</p>`;
  return html`${row(t(sharedInstead.value ? "handOut.link" : "share.link"), t("share.copyLink"), link(params))} ${row(t("share.embed"), t("share.copyEmbed"), frame)}
    ${isLocal && html`<p class="note">${t(isLive ? "share.localFile" : "share.local")}</p>`}`;
}

export const Share = () =>
  html`<${Dialog} title=${t("share.title")} open=${shareOpen}><${OldSearch} /><${address.value.lesson === OWN_LESSON ? OwnLesson : Links} /><//>`;

/** Describes the pictures on the screen as a figure to export. A zoomed picture keeps its size on the screen, so
 * that the file shows the same part.
 * @param {Show} current @param {number} width */
function figureOf(current, width, whole = false) {
  const viewpoint = current.viewpoint;
  const names =
    current.params.view === "compare" ? namesApart(current.runs.map((run) => run.trace?.header ?? {})) : undefined;
  const panels = current.runs.flatMap((run) => {
    const look = { ...viewpoint.look(run), smallest: FIGURE_TYPE, ...(whole && { camera: null }) };
    const { result } = run.trace ?? {};
    const code = t(run === current.runs[0] ? "bug.faulty" : "bug.right");
    const name =
      current.params.view === "bugs" && result
        ? `${code} (${answerOf(result, run.trace?.header)})`
        : names?.[run.place];
    const path = run.trace && current.runs.length === 1 ? pathOnShow(current, run.trace) : null;
    const emphasis = { selected: whole ? -1 : current.selected.peek(), path: path?.at ? path.states : undefined };
    if (!run.trace?.count) return [];
    const panel = {
      trace: run.trace,
      name,
      look,
      emphasis,
      chart: look.picture === "map" ? current.chartFor(run) : null,
    };
    if (!panel.chart?.besideTree || current.runs.length > 1) return panel;
    return [
      { ...panel, look: { ...look, camera: null, follow: false } },
      { ...panel, chart: null },
    ];
  });
  const own = panels.some(({ look }) => look.camera) ? viewpoint.of(current.runs[0]).frame?.size : undefined;
  return {
    panels,
    size: own ?? { width: width / panels.length, height: Math.round(width * 0.5) },
    palette: palette.peek(),
  };
}

/** @param {Trace} trace @returns {(node: number) => string} */
const namer = (trace) => (node) => spaceOf(trace.header).text(trace.header, trace.state(node));

/** A sentence that says whether an exported file covers the whole search, or only the steps so far.
 * @param {Show} current @param {Trace[]} traces */
function coverage(current, traces) {
  if (current.runs.every((run) => run.trace?.result)) return t("export.whole");
  return t("export.soFar", { step: Math.max(...traces.map(({ steps }) => steps)) });
}

/** The pictures and tables of the search on the screen.
 * @param {Show} current @param {Trace[]} traces @returns {Format[]} */
function searchFormats(current, traces) {
  const moment = { step: current.player.step.value, phase: 1 };
  const covered = coverage(current, traces);
  const capped = traces.find((trace) => trace.steps < trace.last);
  const stepsCovered = capped
    ? t("export.capped", { step: capped.steps, last: capped.last, states: capped.header.detail_states })
    : covered;
  const long = traces.find((trace) => lastWorkedStep(trace) < trace.last);
  const tableCovered = long ? t("export.cutShort", { step: lastWorkedStep(long), last: long.last }) : covered;

  /** @param {string} group @param {string} kind @param {string} ending @param {string} help @param {Format["make"]} make */
  const format = (group, kind, ending, help, make) => ({
    label: t(`export.${kind}`),
    group: t(`export.${group}`),
    help,
    fileName: ["halfway", ...traces.map((trace) => trace.header.algorithm), ending].join("-"),
    make,
  });
  const stepsEnding = capped ? `first-${capped.steps}-steps.csv` : "steps.csv";
  return [
    format("pictures", "png", `step-${moment.step}.png`, t("export.help"), () => png(figureOf(current, 1200), moment)),
    format("pictures", "svg", `step-${moment.step}.svg`, t("export.help"), () => svg(figureOf(current, 1200), moment)),
    format("pictures", "gif", "playback.gif", `${t("export.gifHelp")} ${covered}`, (onProgress) =>
      gif(figureOf(current, 840, true), current.player.timeline.peek(), onProgress),
    ),
    format("data", "steps", stepsEnding, `${t("export.stepsHelp")} ${stepsCovered}`, () =>
      csv(stepRows(traces, spaceOf(traces[0].header).column)),
    ),
    format("data", "layers", "layers.csv", `${t("export.layersHelp")} ${covered}`, () => csv(layerRows(traces))),
    .../** @type {const} */ (["csv", "md", "tex"]).map((kind) =>
      format("table", kind, `working.${kind}`, `${t("export.tableHelp")} ${tableCovered}`, () =>
        working(kind, traces, namer),
      ),
    ),
  ];
}

function Files() {
  const pages = screenFormats(sharedInstead.value);
  if (address.value.view === "learn") return html`<${Download} formats=${pages} />`;
  const current = show.value;
  const traces = current?.player.traces.value.filter((trace) => trace.count) ?? [];
  if (!current || !traces.length) return html`<${Download} formats=${pages} /><p>${t("export.nothing")}</p>`;
  return html`<${Download} formats=${[...pages, ...searchFormats(current, traces)]} />`;
}

export const Export = () =>
  html`<${Dialog} title=${t("export.title")} open=${exportOpen}><${OldSearch} /><${Files} /><//>`;

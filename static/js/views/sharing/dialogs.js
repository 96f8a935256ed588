// Taking it away: links, embedding and files.

import { html, signal, useSignal } from "../../../vendor/preact.js";
import { gif, png, svg } from "../../export/figure.js";
import { csv, download, layerRows, stepRows } from "../../export/tables.js";
import { lastWorkedStep, working } from "../../export/working.js";
import { t } from "../../i18n/index.js";
import { isLive } from "../../sources/file.js";
import { spaceOf } from "../../spaces/index.js";
import { address, hasAddress, isTooLongForLink, link, PROBLEM_KEYS, pick } from "../../state/address.js";
import { OWN, queryFor, WORDS_ALONE } from "../../state/lesson.js";
import { palette } from "../../state/preferences.js";
import { show } from "../../state/show.js";
import { namesApart } from "../../text/rules.js";
import { answerOf } from "../../text/sentences.js";
import { CopyButton, Dialog } from "../../widgets/controls.js";
import { pathOnShow } from "../stage/solution.js";
import { OldSearch } from "./old-search.js";
import { SaveText } from "./save-text.js";
import { WebPages, WriteButton } from "./web-page.js";

/** @import { Show } from "../../state/show.js" @import { Trace } from "../../trace/store.js" @import { Signal } from "../../../vendor/preact.js" */

/** A figure shows the whole search, and can be enlarged, so its type may be small. */
const FIGURE_TYPE = 6;

export const [shareOpen, exportOpen] = [signal(false), signal(false)];

/** Both dialogs are about one moment, so playback stops for them. @param {Signal<boolean>} open */
export function openPaused(open) {
  show.peek()?.player.pause();
  open.value = true;
}

/** A link that the current screen would rather share than its own. @type {Signal<Record<string, string> | null>} */
export const sharedInstead = signal(null);

/** The teacher's own lesson is in this browser alone, so it is shared as a file. */
function OwnLesson() {
  const fault = useSignal("");
  const written = { query: () => queryFor(OWN), name: "lesson-own", fault };
  return html`<p>${t("share.ownLesson")}</p>
    <div class="ways"><${WriteButton} ...${written} label=${t("share.lessonPage")} /><${WriteButton} ...${written} live /></div>
    <p class="error" aria-live="polite">${fault.value}</p>
    ${address.value.view !== WORDS_ALONE && html`<p>${t("share.sceneOnly")}</p><${Links} />`}`;
}

export const isLocal =
  !hasAddress || location.protocol === "file:" || /^(127\.|localhost|\[::1\])/.test(location.hostname);

function Links() {
  const inOwn = address.value.lesson === OWN && pick(["lesson", "scene", "answer"], {});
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
  html`<${Dialog} title=${t("share.title")} open=${shareOpen}><${OldSearch} /><${address.value.lesson === OWN ? OwnLesson : Links} /><//>`;

/** A zoomed picture keeps its size on the screen, so that the file shows the same part. @param {Show} current @param {number} width */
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

function Files() {
  const progress = useSignal(/** @type {number | null} */ (null));
  const current = show.value;
  const traces = current?.player.traces.value.filter((trace) => trace.count) ?? [];
  if (address.value.view === "learn") return null;
  if (!current || !traces.length) return html`<p>${t("export.nothing")}</p>`;
  const capped = traces.find((trace) => trace.steps < trace.last);
  const isWhole = current.runs.every((run) => run.trace?.result);
  const moment = { step: current.player.step.value, phase: 1 };
  /** @type {Record<string, [string, () => Blob | Promise<Blob>]>} */
  const files = {
    png: [`step-${moment.step}.png`, () => png(figureOf(current, 1200), moment)],
    svg: [`step-${moment.step}.svg`, () => svg(figureOf(current, 1200), moment)],
    gif: [
      "playback.gif",
      () => gif(figureOf(current, 840, true), current.player.timeline.peek(), (share) => (progress.value = share)),
    ],
    steps: [
      capped ? `first-${capped.steps}-steps.csv` : "steps.csv",
      () => csv(stepRows(traces, spaceOf(traces[0].header).column)),
    ],
    layers: ["layers.csv", () => csv(layerRows(traces))],
    csv: ["working.csv", () => working("csv", traces, namer)],
    md: ["working.md", () => working("md", traces, namer)],
    tex: ["working.tex", () => working("tex", traces, namer)],
  };
  const save = async (/** @type {string} */ kind) => {
    const [ending, make] = files[kind];
    download(await make(), ["halfway", ...traces.map((trace) => trace.header.algorithm), ending].join("-"));
    progress.value = null;
  };
  const buttons = (/** @type {string[]} */ ...kinds) =>
    html`<div class="ways">${kinds.map((kind) => html`<button type="button" disabled=${progress.value !== null} onClick=${() => save(kind)}>${t(`export.${kind}`)}</button>`)}</div>`;
  const long = traces.find((trace) => lastWorkedStep(trace) < trace.last);
  return html`${buttons("png", "svg", "gif", "steps", "layers")}
    ${progress.value !== null && html`<progress aria-label=${t("export.working")} value=${progress.value} />`}
    <p class="note">${t("export.help")}${" "}${capped ? t("export.capped", { step: capped.steps, last: capped.last, states: capped.header.detail_states }) : t(isWhole ? "export.whole" : "export.soFar", { step: Math.max(...traces.map(({ steps }) => steps)) })}</p>
    <h3>${t("export.table")}</h3>
    ${buttons("csv", "md", "tex")}
    <p class="note">${t("export.tableHelp")}${" "}${long && t("export.cutShort", { step: lastWorkedStep(long), last: long.last })}</p>`;
}

export const Export = () =>
  html`<${Dialog} title=${t("export.title")} open=${exportOpen}><${OldSearch} /><${WebPages} instead=${sharedInstead.value} /><${Files} /><//>`;

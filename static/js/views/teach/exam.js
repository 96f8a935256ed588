// The exam question on paper: "list the states in the order that this algorithm expands them", and its worked key.

import { html, useEffect, useMemo, useSignal } from "../../../vendor/preact.js";
import { rowsOf } from "../../export/working.js";
import { methodName, t } from "../../i18n/index.js";
import { mapFrame } from "../../picture/map.js";
import { SvgPen } from "../../picture/pens.js";
import { ask } from "../../sources/index.js";
import { chartOf, openTrace, spaceOf } from "../../spaces/index.js";
import { searchOf } from "../../state/address.js";
import { paperPalette } from "../../state/preferences.js";
import { Run } from "../../state/run.js";
import { ruleName } from "../../text/rules.js";
import { Link } from "../navigation.js";
import { StateView } from "../stage/state.js";

/** @import { Params } from "../../state/address.js" @import { Reading } from "../../state/reading.js" @import { Trace } from "../../trace/store.js" */

/** The options that make a question, in the order that a students' link holds them. */
export const QUESTION_KEYS = "start goal graph algorithm heuristic order goal_test ties repeats".split(" ");
const SIZE = { width: 440, height: 270 };

/** The problem's own map, with nothing of the search on it. @param {{reading: Reading, trace: Trace, words: string}} props */
export function Diagram({ reading, trace, words }) {
  const chart = chartOf(reading);
  if (!chart) return null;
  const [pen, em] = [new SvgPen(SIZE, words), 14];
  const frame = mapFrame({ ...chart, margin: { x: 3.8, y: 3 } }, trace, { step: 0, phase: 1 }, {}, SIZE, em);
  const inked = { ...paperPalette, muted: paperPalette.ink, faint: paperPalette.muted };
  pen.box(0, 0, SIZE.width, SIZE.height, 0, inked.paper);
  chart.paint(pen, inked, {
    trace,
    step: 0,
    first: 0,
    end: 0,
    frame,
    em,
    current: -1,
    lines: [],
    meeting: null,
    marked: [],
  });
  return html`<img src="data:image/svg+xml,${encodeURIComponent(String(pen))}" alt=${words} ...${SIZE} />`;
}

/** @param {Params} question */
function rulesOf(question) {
  const stated = ["order", "ties", "repeats"]
    .filter((rule) => question[rule])
    .map((rule) => t("exam.rule", { rule: t(`rules.${rule}`), choice: ruleName(rule, question[rule]) }));
  return [...stated, question.algorithm === "dfs" ? t("exam.firstChild") : ""].join(" ");
}

/** @param {{trace: Trace}} props */
function Working({ trace }) {
  const [titles, ...rows] = rowsOf(trace, (node) => spaceOf(trace.header).text(trace.header, trace.state(node)));
  return html`<table class="working">
    <thead><tr>${titles.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
    <tbody>${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table>`;
}

/** @param {{question: Params, number: number, isKey: boolean}} props */
function Question({ question: { expands, ...question }, number, isKey }) {
  const run = useMemo(() => new Run(openTrace, question), []);
  const reading = useSignal(/** @type {Reading | null} */ (null));
  useEffect(() => {
    ask("page/read", question).then(
      (reply) => (reading.value = reply),
      () => {},
    );
    return () => run.cancel();
  }, []);
  const trace = run.trace?.result && run.trace;
  if (!trace || !reading.value) return html`<li><b>${number}</b><p>${run.reason.value || t("sheet.making")}</p></li>`;
  const ends = ["start", "goal"].map(
    (end) => html`<div class="figure"><${StateView} trace=${trace} state=${trace.header[end]} tone=${end} /></div>`,
  );
  const words = question.graph.replace(/ x=.*/g, "").replaceAll("\n", "; ");
  const to = {
    ...searchOf(question),
    mode: "",
    ...(isKey ? { view: "explore", step: "0" } : { view: "check", stated: "1" }),
  };
  return html`<li><b>${number}</b><div>
    <h3>${methodName({ ...trace.header })}</h3>
    ${question.graph ? html`<${Diagram} reading=${reading.value} trace=${trace} words=${words} />` : html`<div class="ends">${ends[0]}→${ends[1]}</div>`}
    <p>${rulesOf(question)}</p>
    ${isKey ? html`<p><strong>${expands}</strong></p><${Working} trace=${trace} />` : html`<p class="blank" />`}
    <${Link} bare to=${to}>${t(isKey ? "sheet.watch" : "sheet.check")}<//>
  </div></li>`;
}

/** @param {{questions: Params[], seed?: string}} props With a seed it is the key. */
export function Exam({ questions, seed }) {
  const isKey = seed !== undefined;
  return html`<article class="sheet exam">
    <h2>${isKey ? t("sheet.keyTitle", { seed }) : t("exam.title")}</h2>
    <div class="brief"><p>${t("exam.task")}</p>${!isKey && html`<p class="blank">${t("sheet.name")}</p>`}</div>
    <ol>${questions.map((question, at) => html`<${Question} key=${JSON.stringify(question)} question=${question} number=${at + 1} isKey=${isKey} />`)}</ol>
  </article>`;
}

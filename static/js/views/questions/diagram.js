// A question's problem, with nothing of the search on it.

import { html, useMemo } from "../../../vendor/preact.js";
import { number, t } from "../../i18n/index.js";
import { mapFrame } from "../../picture/map.js";
import { SvgPen } from "../../picture/pens.js";
import { chartOf, openTrace, spaceOf } from "../../spaces/index.js";
import { paperPalette } from "../../state/browser/preferences.js";

/**
 * @import { Chart } from "../../picture/map.js"
 * @import { Palette } from "../../picture/marks.js"
 * @import { Reading } from "../../state/form/reading.js"
 * @import { Header } from "../../trace/format.js"
 */

const ON_PAPER = { width: 440, height: 270, em: 14 };
const PAGE_WIDE = { width: 680, height: 400, em: 14 };

/** @param {any} edge */
const endsOf = (edge) => `${edge.origin} ${edge.two_way ? "–" : "→"} ${edge.target}`;

/** Describes the graph for screen readers. @param {Reading} reading */
function inWords({ outline }) {
  const edges = outline?.edges?.map((/** @type {any} */ edge) => `${endsOf(edge)} ${edge.cost}`);
  const estimates = outline?.audit?.h.map((/** @type {any} */ [name, h]) => `h(${name}) = ${number(h)}`);
  return [...(edges ?? [t("picture.problem")]), ...(estimates ?? [])].join("; ");
}

/** @param {Chart} chart @param {Header} header @param {Palette} palette @param {typeof ON_PAPER} size */
function draw(chart, header, palette, size) {
  const [{ em, ...area }, trace] = [size, openTrace(header)];
  const pen = new SvgPen(area, "");
  const margin = chart.besideTree ? { x: 3.8, y: 3 } : { x: 2, y: 1.5 };
  const frame = mapFrame({ ...chart, margin }, trace, { step: 0, phase: 1 }, {}, area, em);
  pen.box(0, 0, area.width, area.height, 0, palette.paper);
  let isCrowded = false;
  const scene = {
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
    withheld: true,
    onCrowded: () => (isCrowded = true),
  };
  chart.paint(pen, { ...palette, muted: palette.ink, faint: palette.muted }, scene);
  chart.annotate?.(pen, palette, scene);
  return { frame, area, isCrowded, source: `data:image/svg+xml,${encodeURIComponent(String(pen))}` };
}

/**
 * @param {object} props
 * @param {boolean} [props.mayGrow] Whether a crowded map may take the width of the page.
 * @param {Reading} props.reading @param {Header} props.header @param {Palette} [props.palette] @param {typeof ON_PAPER} [props.size]
 * @param {(placeOf: (state: string) => {left: string, top: string}) => unknown} [props.over] What is laid on the map.
 */
export function Diagram({ reading, header, palette = paperPalette, size = ON_PAPER, mayGrow = false, over }) {
  const chart = chartOf(reading);
  const drawn = useMemo(() => {
    if (!chart) return null;
    const usual = draw(chart, header, palette, size);
    return usual.isCrowded && mayGrow ? draw(chart, header, palette, PAGE_WIDE) : usual;
  }, [reading, palette, size]);
  if (!chart || !drawn) {
    const ends = ["start", "goal"].map(
      (end) =>
        html`<div class="figure">${spaceOf(header).State({ header, state: header[end], tone: /** @type {any} */ (end) })}</div>`,
    );
    return html`<div class="ends">${ends[0]}→${ends[1]}</div>`;
  }
  const placeOf = (/** @type {string} */ state) => {
    const { x, y } = drawn.frame.toScreen(chart.placeOf(state));
    return { left: `${(100 * x) / drawn.area.width}%`, top: `${(100 * y) / drawn.area.height}%` };
  };
  /** @type {[string, number][]} */
  const estimates = (header.heuristic && reading.outline?.audit?.h) || [];
  // A map has no room for h beside long or crowded names.
  const isListed = drawn.isCrowded || estimates.length > 8 || estimates.some(([name]) => name.length > 1);
  // A crowded map omits some costs or names, which the student needs, so the edges are also listed as text.
  const edges = drawn.isCrowded
    ? reading.outline?.edges.map((/** @type {any} */ edge) => [endsOf(edge), edge.cost])
    : [];
  return html`<div class="diagram ${drawn.area.width > size.width ? "page-wide" : ""}" style=${{ "--shape": drawn.area.width / drawn.area.height }}>
      <img src=${drawn.source} alt=${inWords(reading)} ...${drawn.area} />${over?.(placeOf)}
    </div>
    ${listed(t("ask.edges"), edges, "edges")}${isListed && listed("h", estimates)}`;
}

/** @param {string} title @param {[string, number][]} values */
const listed = (title, values, kind = "") =>
  values.length > 0 &&
  html`<p class="estimates ${kind}"><b>${title}</b>${values.map(([name, value]) => html`${" "}<span>${name} <b>${number(value)}</b></span>`)}</p>`;

// A question's problem, with nothing of the search on it.

import { html, useMemo } from "../../../vendor/preact.js";
import { number, t } from "../../i18n/index.js";
import { mapFrame } from "../../picture/map.js";
import { SvgPen } from "../../picture/pens.js";
import { chartOf, openTrace, spaceOf } from "../../spaces/index.js";
import { paperPalette } from "../../state/preferences.js";

/**
 * @import { Palette } from "../../picture/marks.js"
 * @import { Reading } from "../../state/reading.js"
 * @import { Header } from "../../trace/format.js"
 */

const ON_PAPER = { width: 440, height: 270, em: 14 };

/** The graph in words, for whoever cannot see it. @param {Reading} reading */
function inWords({ outline }) {
  const edges = outline?.edges?.map(
    (/** @type {any} */ edge) => `${edge.origin} ${edge.two_way ? "–" : "→"} ${edge.target} ${edge.cost}`,
  );
  const estimates = outline?.audit?.h.map((/** @type {any} */ [name, h]) => `h(${name}) = ${number(h)}`);
  return [...(edges ?? [t("picture.problem")]), ...(estimates ?? [])].join("; ");
}

/**
 * @param {object} props
 * @param {Reading} props.reading @param {Header} props.header @param {Palette} [props.palette] @param {typeof ON_PAPER} [props.size]
 * @param {(placeOf: (state: string) => {left: string, top: string}) => unknown} [props.over] What is laid on the map.
 */
export function Diagram({ reading, header, palette = paperPalette, size = ON_PAPER, over }) {
  const chart = chartOf(reading);
  const drawn = useMemo(() => {
    if (!chart) return null;
    const [{ em, ...area }, trace] = [size, openTrace(header)];
    const pen = new SvgPen(area, "");
    const margin = chart.besideTree ? { x: 3.8, y: 3 } : { x: 2, y: 1.5 };
    const frame = mapFrame({ ...chart, margin }, trace, { step: 0, phase: 1 }, {}, area, em);
    pen.box(0, 0, area.width, area.height, 0, palette.paper);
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
    };
    chart.paint(pen, { ...palette, muted: palette.ink, faint: palette.muted }, scene);
    chart.annotate?.(pen, palette, scene);
    return { frame, area, source: `data:image/svg+xml,${encodeURIComponent(String(pen))}` };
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
    return { left: `${(100 * x) / size.width}%`, top: `${(100 * y) / size.height}%` };
  };
  /** @type {[string, number][]} */
  const estimates = (header.heuristic && reading.outline?.audit?.h) || [];
  // A map has no room for h beside long or crowded names.
  const isListed = estimates.length > 8 || estimates.some(([name]) => name.length > 1);
  return html`<div class="diagram" style=${{ "--shape": size.width / size.height }}>
      <img src=${drawn.source} alt=${inWords(reading)} ...${drawn.area} />${over?.(placeOf)}
    </div>
    ${isListed && html`<p class="estimates"><b>h</b>${estimates.map(([name, h]) => html`${" "}<span>${name} <b>${number(h)}</b></span>`)}</p>`}`;
}

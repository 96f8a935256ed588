// Draws a search on its problem's map. Each kind of problem paints its own `Chart`; this module positions the map
// and chooses what to highlight.

import { nodesAt } from "../trace/counts.js";
import { solutionOf } from "../trace/path.js";
import { clamp, fit } from "./camera.js";
import { namesOnMap, recordingText } from "./final-names.js";
import { shareOf } from "./finale.js";
import { paintNames } from "./path-names.js";

/**
 * @import { Trace } from "../trace/store.js"
 * @import { Moment } from "../trace/timeline.js"
 * @import { Bounds, Size } from "./camera.js"
 * @import { Look } from "./frame.js"
 * @import { Palette } from "./marks.js"
 * @import { Emphasis } from "./paint.js"
 * @import { Pen } from "./pens.js"
 * @import { Point } from "./tree.js"
 *
 * @typedef {object} Scene
 * @property {Trace} trace @property {number} step @property {number} first @property {number} end
 * @property {MapFrame} frame
 * @property {number} em
 * @property {boolean} [withheld] Whether to hide what would answer a question about the heuristic.
 * @property {boolean} [numbered] Whether to number the states in the order of their expansion.
 * @property {() => void} [onCrowded] Called when a label is left out for want of room.
 * @property {number} current The node being expanded, or -1.
 * @property {{states: string[], colour: string, share: number}[]} lines Paths, and how much of each is drawn.
 * @property {string | null} meeting
 * @property {{state: string, label?: string}[]} marked
 *
 * @typedef {object} PointerEditor Edits the problem with the mouse or a finger. Points are in the map's coordinates.
 * @property {(point: Point, scale: number) => boolean} grabs Whether a press there starts an edit instead of panning.
 * @property {(point: Point, scale: number) => void} press
 * @property {(point: Point) => void} move
 *
 * @typedef {object} Chart
 * @property {Bounds} bounds
 * @property {Point} margin In ems.
 * @property {boolean} besideTree Whether it leaves room for the search tree.
 * @property {(pen: Pen, palette: Palette, scene: Scene) => void} paint
 * @property {(pen: Pen, palette: Palette, scene: Scene) => void} [annotate] Adds what is needed to search it by hand.
 * @property {(state: string) => Point} placeOf
 * @property {(point: Point, scale: number) => string | undefined} stateAt
 * @property {PointerEditor} [pointerEditor]
 * @property {() => unknown} [watch] Reads any signal on which its painting depends.
 *
 * @typedef {ReturnType<typeof mapFrame>} MapFrame
 */

/** @param {Chart} chart @param {Trace} trace @param {Moment} moment @param {Partial<Look>} look @param {Size} size @param {number} em */
export function mapFrame(chart, trace, moment, look, size, em) {
  const [{ left, right, top, bottom }, margin] = [chart.bounds, { x: chart.margin.x * em, y: chart.margin.y * em }];
  // A graph's map is a diagram, and may be stretched a little to fill its place.
  const spare = (size.height - 2 * margin.y) / (size.width - 2 * margin.x) / ((bottom - top) / (right - left));
  const tall = chart.besideTree ? clamp(spare, 0.7, 1.5) : 1;
  const whole = fit({ left, right, top: top * tall, bottom: bottom * tall }, size, margin);
  const step = Math.min(moment.step, trace.last);
  const node = look.follow ? (trace.node[Math.min(step, trace.steps)] ?? -1) : -1;
  const chosen = look.camera ?? whole;
  const near = look.camera?.scale ?? (chart.besideTree ? whole.scale : Math.max(whole.scale, 22));
  const followed = node >= 0 && chart.placeOf(trace.state(node));
  const camera = followed ? { x: followed.x, y: followed.y * tall, scale: near } : chosen;
  return {
    step,
    phase: step < moment.step ? 1 : moment.phase,
    size,
    camera,
    smallest: look.smallest ?? 0,
    least: whole.scale / 2,
    isZoomed: camera !== whole,
    /** @param {Point} point */
    toScreen: ({ x, y }) => ({
      x: size.width / 2 + (x - camera.x) * camera.scale,
      y: size.height / 2 + (y * tall - camera.y) * camera.scale,
    }),
    /** @param {Point} point */
    toMap: ({ x, y }) => ({
      x: camera.x + (x - size.width / 2) / camera.scale,
      y: (camera.y + (y - size.height / 2) / camera.scale) / tall,
    }),
  };
}

/** @param {Pen} pen @param {Palette} palette @param {Chart} chart @param {Trace} trace @param {MapFrame} frame @param {Emphasis} emphasis */
export function paintMap(
  pen,
  palette,
  chart,
  trace,
  frame,
  { selected = -1, pointed = [], walked = 0, concealed, withheld, numbered, em = 13 },
) {
  const { step, phase, size } = frame;
  const { first, end } = nodesAt(trace, step);
  const present = (/** @type {number} */ node) => node >= first && node < end;
  const pathTo = (/** @type {number} */ node) => trace.lineage(node).map((each) => trace.state(each));
  const solution = step === trace.last && !concealed ? solutionOf(trace) : null;
  const current = step <= trace.steps && !solution ? trace.node[step] : -1;

  /** @type {Scene["lines"]} */
  const lines = current < 0 ? [] : [{ states: pathTo(current), colour: palette.strong[trace.side[current]], share: 1 }];
  const meets = solution && trace.method.sides === 2 && solution.states.length > 1;
  if (solution) {
    const [{ states }, [met], share] = [solution, solution.lengths, shareOf("draw", 0.3 + 0.7 * phase)];
    lines.push({ states: states.slice(0, met + 1).reverse(), colour: meets ? palette.strong[0] : palette.ink, share });
    if (meets) lines.push({ states: states.slice(met), colour: palette.strong[1], share });
  }
  if (present(selected)) lines.push({ states: pathTo(selected), colour: palette.accent, share: 1 });
  const marked = [{ node: selected, label: "" }, ...pointed]
    .filter(({ node }) => present(node))
    .map(({ node, label }) => ({ state: trace.state(node), label }));
  if (solution && walked > 0) marked.push({ state: solution.states[walked], label: "" });

  pen.smallest = frame.smallest;
  pen.box(0, 0, size.width, size.height, 0, palette.paper);
  const meeting = meets ? trace.result?.meeting : null;
  // A graph's nodes are known by their names, while a maze's cells are known by their places.
  const namesPath = solution && chart.besideTree;
  /** @type {import("./final-names.js").TextBox[]} */
  const written = [];
  chart.paint(namesPath ? recordingText(pen, written) : pen, palette, {
    trace,
    step,
    first,
    end,
    frame,
    em,
    withheld,
    numbered,
    current,
    lines,
    meeting,
    marked,
  });
  if (namesPath) paintNames(pen, palette, namesOnMap(pen, palette, chart, trace, frame, written, em));
}

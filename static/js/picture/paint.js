// Paints a frame, back to front: rings, trees, states, paths, and then highlights and labels.

import { t } from "../i18n/index.js";
import { countsAt } from "../trace/counts.js";
import { clamp } from "./camera.js";
import { namesInTrees } from "./final-names.js";
import { crowdsMeeting, finaleOf, paintHalves, paintMeeting, paintVeil, shareOf } from "./finale.js";
import { circle, dot, paintPath } from "./marks.js";
import { isClear, paintNames } from "./path-names.js";
import { coloursOf, noteOf, paintLabels, paintRings, paintStates, paintTrees } from "./states.js";

/**
 * @import { State } from "../trace/format.js"
 * @import { Finale } from "./finale.js"
 * @import { Frame } from "./frame.js"
 * @import { Palette } from "./marks.js"
 * @import { PathNames } from "./path-names.js"
 * @import { Pen } from "./pens.js"
 * @import { Raster } from "./raster.js"
 * @typedef {object} Emphasis
 * @property {number} [selected] A node to show with its path from the root.
 * @property {{node: number, label?: string}[]} [pointed] Nodes to ring.
 * @property {State[]} [path] Another of the shortest paths, to draw in place of the search's own.
 * @property {number} [walked] A place along the path to ring.
 * @property {boolean} [concealed] Whether to keep the solution back, for a question.
 * @property {boolean} [uncounted] Whether to leave out how many states each tree holds.
 * @property {boolean} [unlettered] Whether to leave the letters of moves off the edges.
 * @property {boolean} [withheld] As a map's scene has it.
 * @property {boolean} [numbered] Likewise.
 * @property {number} [em] The size of labels.
 */

/** In pixels. A smaller board shows nothing of its tiles and only hides its tree, so it is drawn as a dot. */
const SMALLEST_BOARD = 16;

/** @param {Pen} pen @param {Palette} palette @param {Frame} frame @param {Raster} raster @param {Emphasis} [emphasis] */
export function paint(pen, palette, frame, raster, emphasis = {}) {
  const { selected = -1, pointed = [], walked = 0, concealed = false, em = 13 } = emphasis;
  const { trace, step, size, first, end, x, y } = frame;
  const present = (/** @type {number} */ node) => node >= first && node < end;
  const finale = step === trace.last && !concealed ? finaleOf(frame, emphasis.path) : null;
  const current = step <= trace.steps && !finale ? trace.node[step] : -1;
  const lit = present(selected) ? selected : current;
  const lineage = lit >= 0 ? trace.lineage(lit) : [];

  pen.smallest = frame.smallest;
  pen.box(0, 0, size.width, size.height, 0, palette.paper);
  paintRings(pen, palette, frame);
  const readable = paintTrees(pen, palette, frame, raster).filter(
    (node) => !finale || !crowdsMeeting(frame, finale, node),
  );
  // States on a path are drawn over its line, and the others under it.
  const onPath = new Set(readable.length ? [...lineage, ...(finale?.nodes ?? [])] : []);
  const [behind, before] = [false, true].map((wanted) => readable.filter((node) => onPath.has(node) === wanted));
  paintStates(pen, palette, frame, behind, !emphasis.unlettered);
  if (finale) {
    paintVeil(pen, palette, frame, finale);
    paintHalves(pen, palette, finale);
  }
  const points = lineage.map((node) => ({ x: x[node], y: y[node] }));
  if (lit === selected) paintPath(pen, palette, palette.accent, points);
  else if (lineage.length < 150) paintPath(pen, palette, palette.strong[trace.side[lit]], points, { dotted: false });
  const isNaming = finale && trace.header.named_states && shareOf("name", finale.phase) > 0;
  // The path's names avoid the meeting's labels, and all other labels avoid the path's names.
  const names = isNaming
    ? namesInTrees(pen, palette, frame, finale, paintMeeting(dry(pen), palette, frame, finale, em), em)
    : null;
  const isOwnBox = (/** @type {number} */ node) => !names?.replaced.has(node);
  paintStates(pen, palette, frame, before.filter(isOwnBox), !emphasis.unlettered);
  paintEnds(pen, palette, frame, finale, em, readable, names, !emphasis.uncounted);
  if (finale) paintMeeting(pen, palette, frame, finale, em);
  if (current >= 0) {
    const reach = ring(pen, frame, current, palette.ink);
    const type = { fill: palette.ink, size: em, bold: true, halo: palette.paper };
    if (trace.header.named_states && !readable.includes(current) && trace.depth[current] > 0)
      pen.text(trace.state(current), x[current], y[current] - reach - 0.7 * em, type);
  }
  paintLabels(pen, palette, frame, readable.filter(isOwnBox));
  if (names) paintNames(pen, palette, names);

  const place = walked > 0 && finale?.places[walked];
  if (place && place.node < 0)
    pen.shape({ stroke: palette.accent, width: 2.5 }, (path) => circle(path, place.x, place.y, 8));
  for (const { node, label } of [
    { node: selected, label: "" },
    { node: place ? place.node : -1, label: "" },
    ...pointed,
  ]) {
    if (!present(node)) continue;
    const reach = ring(pen, frame, node, palette.accent);
    const type = { fill: palette.ink, size: em, bold: true, halo: palette.paper };
    if (label) pen.text(label, x[node], y[node] - reach - 0.7 * em, type);
  }
}

/** A pen that can measure text but draws nothing. @param {Pen} pen @returns {Pen} */
function dry({ ratio, smallest, measure }) {
  const nothing = () => {};
  return { ratio, smallest, measure, shape: nothing, box: nothing, text: nothing, image: nothing };
}

/** The start or the goal. Once it has been expanded it is pale like any other such state, inside an outline.
 * @param {Pen} pen @param {Palette} palette @param {Frame} frame @param {number} side @param {number} node
 * @param {State} state @param {{x: number, y: number, size: number, note: string[]}} at */
function paintEnd(pen, palette, { trace, step }, side, node, state, at) {
  const { drawing } = trace;
  if (at.size < SMALLEST_BOARD)
    return pen.shape({ fill: palette.strong[side] }, (path) => dot(path, side, at.x, at.y, at.size / 4));
  if (node < 0 || trace.expandedAt[node] > step) return drawing.draw(pen, palette, state, at, palette.strong[side]);
  const [width, height] = [drawing.width * at.size + 6, drawing.height * at.size + 6];
  pen.box(at.x - width / 2, at.y - height / 2, width, height, 3 + at.size / 14, palette.strong[side]);
  drawing.draw(pen, palette, state, at, ...coloursOf(palette, trace, node, step));
}

/** Draws the start and the goal, readable at any zoom, and the trees' captions.
 * @param {Pen} pen @param {Palette} palette @param {Frame} frame @param {Finale | null} finale @param {number} em
 * @param {number[]} readable The nodes that are drawn as states, which a caption would run over.
 * @param {(PathNames & {replaced: Set<number>}) | null} names @param {boolean} withCounts */
function paintEnds(pen, palette, frame, finale, em, readable, names, withCounts) {
  const { trace, first, x, y, room, textbook, layout, size } = frame;
  const { header, method, drawing } = trace;
  const arrival = method.sides === 1 ? finale?.places.at(-1) : undefined;
  const goalNode = method.sides === 2 ? 1 : (arrival?.node ?? -1);
  const ends = [
    { state: header.start, x: x[first], y: y[first], room: room[first] },
    {
      ...frame.goal,
      ...arrival,
      state: arrival ? trace.result?.goal : header.goal,
      ...(goalNode >= 0 && { room: room[goalNode] }),
    },
  ];
  const [whole, { depth }] = [layout.apart * frame.camera.scale, countsAt(trace, frame.step)];
  const wanted = Math.max(frame.readable + 4, (header.named_states ? 4.2 : 3.1) * em);
  // Beside a much larger search, boards of that size would hide the trees.
  const staysReadable = header.named_states || whole > 3.2 * frame.readable;
  const most = textbook ? Math.max(ends[0].room, 26) : staysReadable ? frame.readable + 1 : 10;
  const least = Math.min(wanted, textbook ? most : Math.max(most, whole / 5));
  for (const [side, end] of ends.entries()) {
    const at = {
      ...end,
      size: Math.max(end.room, least),
      note: textbook === 1 ? noteOf(trace, side ? goalNode : first) : [],
    };
    // In a small tree of names the goal appears when it is reached, like any other state.
    if (side >= method.sides && textbook === 1 && header.named_states && !arrival) continue;
    const isCutOff = side >= method.sides && !arrival && !textbook && at.x + at.size / 2 > size.width;
    if (isCutOff) continue;
    const node = side ? goalNode : first;
    if (!names) paintEnd(pen, palette, frame, side, node, end.state, at);
    else if (!names.replaced.has(node) && (textbook === 1 || end.room >= frame.readable))
      paintEnd(pen, palette, frame, side, node, end.state, { ...at, size: end.room });
    if (side && trace.result?.length === 0 && method.sides === 1) continue;
    const name = t(side ? "side.goal" : "side.start");
    const type = { fill: palette.strong[side], size: em, halo: palette.paper };
    if (textbook === 1 && header.named_states) continue;
    if (textbook === 1) {
      const isRoot = side < method.sides || !frame.goal.isStored;
      const direction = at.x + at.size / 2 + 4.5 * em < size.width ? 1 : -1;
      const above = at.y - (at.size * drawing.height) / 2 - em;
      if (isRoot && frame.sideways) pen.text(name, at.x + 0.15 * at.size, above, { ...type, bold: true });
      else if (isRoot)
        pen.text(name, at.x + direction * (at.size / 2 + 14), at.y, {
          ...type,
          bold: true,
          align: direction > 0 ? "left" : "right",
        });
    } else if (!textbook && side < method.sides) {
      const hasRoom = !readable.some((node) => trace.depth[node] > 0 && trace.depth[node] === depth[side]);
      if (withCounts && whole > 4 * em && hasRoom && !(finale && method.sides === 2))
        paintCaption(pen, frame, side, at.size, type, names);
    } else if (!textbook && !header.named_states) {
      pen.text(name, at.x, at.y + at.size / 2 + em, type);
    }
  }
}

/** Writes a tree's depth and its number of states below its disc.
 * @param {Pen} pen @param {Frame} frame @param {number} side @param {number} rootSize @param {import("./pens.js").Type} type
 * @param {PathNames | null} names */
function paintCaption(pen, { trace, step, rings, size, layout }, side, rootSize, type, names) {
  const { depth, reached } = countsAt(trace, step);
  const values = { depth: depth[side], reached: reached[side] };
  const long = t(layout.pitch ? "picture.spiral" : "picture.deep", values);
  const apart = trace.method.sides === 2 ? Math.abs(rings[1].x - rings[0].x) : Infinity;
  const free = Math.min(apart, 2 * rings[side].x, 2 * (size.width - rings[side].x));
  const words = free > 0.6 * type.size * long.length ? long : t("picture.states", values);
  const below = rings[side].y + Math.max(rings[side].radii[depth[side]], rootSize / 2) + 1.3 * type.size;
  const inView = below < size.height + 2 * type.size ? clamp(below, 0, size.height - 0.7 * type.size) : below;
  const box = { x: rings[side].x, y: inView, width: pen.measure(words, type.size), height: type.size };
  if (isClear(names, box)) pen.text(words, box.x, box.y, type);
}

/** Outlines a node, and returns how far the outline reaches.
 * @param {Pen} pen @param {Frame} frame @param {number} node @param {string} stroke */
function ring(pen, { trace: { drawing }, x, y, room, readable, textbook }, node, stroke) {
  if (room[node] < (textbook === 1 ? 20 : readable)) {
    pen.shape({ stroke, width: 2.5 }, (path) => circle(path, x[node], y[node], 8));
    return 9;
  }
  const [wide, tall] = [drawing.width, drawing.height].map((share) => (room[node] * share) / 2 + 2.5);
  pen.shape({ stroke, width: 3 }, (path) => path.rect(x[node] - wide, y[node] - tall, 2 * wide, 2 * tall));
  return tall + 2;
}

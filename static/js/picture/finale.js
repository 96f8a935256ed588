// The last step of a search that found a path. As its phase runs from 0 to 1, the same state arrives from both
// sides, the trees fade, and the two halves of the path draw back to their roots.

import { t } from "../i18n/index.js";
import { nodesAlong, solutionOf } from "../trace/path.js";
import { clamp, ease, mix } from "./camera.js";
import { circle, paintPath } from "./marks.js";
import { overlap } from "./placement.js";
import { noteOf } from "./states.js";

/**
 * @import { State } from "../trace/format.js"
 * @import { Frame } from "./frame.js"
 * @import { Palette } from "./marks.js"
 * @import { Pen } from "./pens.js"
 * @import { Box } from "./placement.js"
 * @import { Point } from "./tree.js"
 * @typedef {Point & {node: number}} Place The node is -1 for a state that the search did not record.
 * @typedef {NonNullable<ReturnType<typeof finaleOf>>} Finale
 */

/** The phases at which each part of the finale begins and ends. */
const PARTS = { touch: [0, 0.22], arrive: [0.12, 0.42], fade: [0.36, 0.56], draw: [0.5, 0.92], name: [0.85, 0.98] };

/** The progress of one part of the animation, from 0 to 1. @param {keyof typeof PARTS} part @param {number} phase */
export const shareOf = (part, phase) => ease((phase - PARTS[part][0]) / (PARTS[part][1] - PARTS[part][0]));

/** A side's half of the search's own path, from its root. Past the recorded steps it runs straight out.
 * @param {Frame} frame @param {number} side @param {number[]} nodes @param {number} length @returns {Place[]} */
function ownHalf({ x, y, rings, layout, first }, side, nodes, length) {
  const places = nodes.filter((node) => node >= first).map((node) => ({ x: x[node], y: y[node], node }));
  const ring = rings[side];
  for (let depth = places.length; depth <= length && !layout.pitch; depth++) {
    places.push({
      x: ring.x + (side ? -1 : 1) * ring.radii[Math.min(depth, ring.radii.length - 1)],
      y: ring.y,
      node: -1,
    });
  }
  return places;
}

/** The points of an alternative path. States that the search did not store are spaced evenly between those that it did.
 * @param {Frame} frame @param {State[]} states @param {Place[]} own @returns {Place[]} */
function otherPath({ trace, x, y }, states, own) {
  /** @type {(Place | null)[]} */
  const known = nodesAlong(trace, states).map((node) => (node < 0 ? null : { x: x[node], y: y[node], node }));
  [known[0], known[known.length - 1]] = [own[0], own[own.length - 1]];
  return known.map((place, at) => {
    if (place) return place;
    const [before, after] = [
      known.findLastIndex((each, i) => each && i < at),
      known.findIndex((each, i) => each && i > at),
    ];
    const [from, to, share] = [known[before] ?? own[0], known[after] ?? own[0], (at - before) / (after - before)];
    return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share), node: -1 };
  });
}

/** The screen positions for the closing animation of the solution path, or null if there is no solution.
 * @param {Frame} frame @param {State[]} [other] */
export function finaleOf(frame, other) {
  const solution = solutionOf(frame.trace);
  if (!solution) return null;
  const { nodes, lengths } = solution;
  const twoSided = frame.trace.method.sides === 2;
  let halves = nodes.slice(0, frame.trace.method.sides).map((half, side) => ownHalf(frame, side, half, lengths[side]));
  let places = [...halves[0], ...(halves[1]?.slice(0, -1).reverse() ?? [])];
  if (!places.length) return null;
  if (other) {
    places = otherPath(frame, other, places);
    halves = twoSided ? [places.slice(0, lengths[0] + 1), places.slice(lengths[0]).reverse()] : [places];
  }
  const meeting =
    twoSided && lengths[0] + lengths[1] > 0 && !other ? halves.map((half) => half[half.length - 1]) : null;
  return { phase: frame.phase, halves, places, meeting, lengths, nodes: halves.flat().map(({ node }) => node) };
}

/** Whether a state would be drawn over the meeting state, as happens where the two frontiers touch.
 * @param {Frame} frame @param {Finale} finale @param {number} node */
export function crowdsMeeting({ x, y, room, textbook }, { meeting }, node) {
  if (!meeting || textbook) return false;
  const [here] = meeting;
  const reach = (room[node] + meetingSize(room, meeting)) / 2 + 4;
  return Math.abs(x[node] - here.x) < reach && Math.abs(y[node] - here.y) < reach;
}

/** @param {Float32Array} room @param {Place[]} meeting */
const meetingSize = (room, meeting) => Math.max(...meeting.map(({ node }) => room[node] ?? 0));

/** Fades all that has been painted. A lone tree, or a textbook's, fades less, since it is there to be read.
 * @param {Pen} pen @param {Palette} palette @param {Frame} frame @param {Finale} finale */
export function paintVeil(pen, palette, { size, textbook }, { phase, halves }) {
  const opacity = (textbook || halves.length === 1 ? 0.25 : 0.48) * shareOf("fade", phase);
  pen.shape({ fill: palette.paper, opacity }, (path) => path.rect(0, 0, size.width, size.height));
}

/** @param {Pen} pen @param {Palette} palette @param {Finale} finale */
export function paintHalves(pen, palette, { halves, phase }) {
  for (const [side, places] of halves.entries()) {
    const colour = halves.length === 2 ? palette.strong[side] : palette.ink;
    const [from, to] = [places[0], places[places.length - 1]];
    const dotted = Math.hypot(from.x - to.x, from.y - to.y) > 7 * places.length;
    paintPath(pen, palette, colour, places.toReversed(), { share: shareOf("draw", phase), dotted });
  }
}

/** Draws where the two searches meet. Returns the boxes of its text, so that the names on the path can avoid them.
 * @param {Pen} pen @param {Palette} palette @param {Frame} frame @param {Finale} finale @param {number} em @returns {Box[]} */
export function paintMeeting(pen, palette, frame, finale, em) {
  const { trace, room, textbook } = frame;
  const { meeting, phase } = finale;
  if (!meeting) return [];
  const [here, twin] = meeting;
  const size = meetingSize(room, meeting);
  const state = trace.result?.meeting;
  const together = Math.hypot(here.x - twin.x, here.y - twin.y) < 4;
  // Between trees that hang side by side, the link runs below them, clear of their states.
  const abreast = Math.abs(frame.y[frame.first] - frame.y[frame.first + 1]) < 1 && textbook === 1;
  const lowest = abreast ? Math.max(...frame.y.subarray(frame.first, frame.end)) + Math.max(0.72 * size, 2 * em) : 0;
  const link = abreast ? [here, { x: here.x, y: lowest }, { x: twin.x, y: lowest }, twin] : [here, twin];
  if (!together && shareOf("touch", phase) === 1) {
    pen.shape({ stroke: palette.ink, width: 2, dash: [4, 5] }, (path) => {
      for (const [at, { x, y }] of link.entries()) path[at ? "lineTo" : "moveTo"](x, y);
    });
  }
  if (textbook || size >= frame.readable) {
    for (const place of meeting)
      trace.drawing.draw(pen, palette, state, { ...place, size, note: noteOf(trace, place.node) }, palette.ink);
    if (!textbook || together) return [];
    return [paintSameLabel(pen, palette, link[abreast ? 1 : 0], link[abreast ? 2 : 1], em)];
  }
  // Beside a much larger search the trees are small, and the mark must not hide them.
  const mark = clamp((frame.rings[1].x - frame.rings[0].x) / 20, 0.3 * em, em);
  for (const { x, y } of meeting) {
    pen.shape({ fill: palette.ink, opacity: 0.14 }, (path) =>
      circle(path, x, y, 1.4 * mark * shareOf("arrive", phase)),
    );
    pen.shape({ fill: palette.ink, stroke: palette.paper, width: 2 }, (path) => circle(path, x, y, 0.5 * mark));
  }
  return [...paintLengths(pen, palette, frame, finale, em), ...paintCallout(pen, palette, frame, finale, here, em)];
}

/** @param {Pen} pen @param {Palette} palette @param {Point} here @param {Point} twin @param {number} em */
function paintSameLabel(pen, palette, here, twin, em) {
  const type = { fill: palette.ink, size: 1.8 * em, bold: true, halo: palette.paper };
  const [x, y] = [(here.x + twin.x) / 2, (here.y + twin.y) / 2];
  pen.text("=", x, y, type);
  return { x, y, width: 1.3 * em, height: em };
}

/** Writes the length of each half of the path below that half.
 * @param {Pen} pen @param {Palette} palette @param {Frame} frame @param {Finale} finale @param {number} em */
function paintLengths(pen, palette, { rings, trace }, { halves, lengths, phase }, em) {
  /** @type {Box[]} */
  const written = [];
  if (shareOf("name", phase) === 0) return written;
  for (const [side, places] of halves.entries()) {
    const end = places[places.length - 1];
    if (Math.abs(end.x - rings[side].x) < 6 * em) continue;
    const lowest = Math.max(...places.map(({ y }) => y), rings[side].y + 1.2 * em);
    const type = { fill: palette.strong[side], size: 1.3 * em, bold: true, halo: palette.paper };
    const words = t("bug.moves", { length: lengths[side] });
    const [x, y] = [(end.x + rings[side].x) / 2, lowest + (trace.header.named_states ? 3.6 : 1.4) * em];
    pen.text(words, x, y, type);
    written.push({ x, y, width: pen.measure(words, type.size), height: type.size });
  }
  return written;
}

/** A card above the meeting, into which each side brings its copy of the state.
 * @param {Pen} pen @param {Palette} palette @param {Frame} frame @param {Finale} finale @param {Place} here
 * @param {number} labelSize @returns {Box[]} */
function paintCallout(pen, palette, { trace, size, rings, readable }, { places, phase }, here, labelSize) {
  const { drawing } = trace;
  const share = shareOf("arrive", phase);
  // Names are written along the path, so their card is small and stands at the top.
  const isNamed = trace.header.named_states;
  const em = isNamed ? Math.min(labelSize, Math.max(13, pen.smallest / 0.93)) : labelSize;
  const side = Math.min((isNamed ? 5 : 6.2) * em, size.width / 7, here.y - 5.4 * em);
  if (share === 0 || side < readable || here.x < 0 || here.x > size.width || here.y > size.height) return [];
  if (isNamed && !drawing.wholeNameSize?.(pen, trace.result?.meeting, side, [])) return [];
  const words = t("picture.meeting");
  const tall = side * drawing.height;
  const captioned = side > 4 * em;
  const [width, height] = [Math.max(2 * side + 4 * em, captioned ? 15.5 * em : 0), tall + (captioned ? 3.1 : 1.5) * em];
  const middle = clamp(here.x, width / 2 + 2, size.width - width / 2 - 2);
  const top = isNamed ? 3 : Math.max(3, here.y - height - 3.4 * em);
  const card = { x: middle, y: top + height / 2, width, height };
  const hidesPath = () => places.some(({ x, y }) => overlap(card, { x, y, width: em, height: em }));
  if (isNamed && shareOf("name", phase) > 0 && hidesPath()) return [];
  if (share > 0.55) {
    pen.box(here.x - 1, top + height, 2, here.y - top - height - 0.5 * em, 0, palette.ink);
    pen.box(middle - width / 2, top, width, height, 0.8 * em, palette.ink);
    pen.box(middle - width / 2 + 2, top + 2, width - 4, height - 4, 0.8 * em - 2, palette.paper);
  }
  const level = top + 0.75 * em + tall / 2;
  for (const [at, ring] of rings.entries()) {
    const target = middle + (at ? 1 : -1) * (side / 2 + 1.2 * em);
    const from = { x: mix(ring.x, here.x, 0.6), y: here.y };
    const place = { x: mix(from.x, target, share), y: mix(from.y, level, share), size: mix(0.3 * side, side, share) };
    drawing.draw(pen, palette, trace.result?.meeting, place, palette.strong[at]);
  }
  if (share < 1) return [card];
  pen.text("=", middle, level, { fill: palette.ink, size: 1.9 * em, bold: true });
  if (captioned) pen.text(words, middle, top + height - 1.2 * em, { fill: palette.ink, size: 0.93 * em, bold: true });
  return [card];
}

// Gathers what the trees and the maps already show of the final path, so that the rest of its names can be placed.

import { solutionOf } from "../trace/path.js";
import { coloursAlong, controlsOver, LEAST_TYPE, placeNames } from "./path-names.js";
import { isInside, overlap } from "./placement.js";
import { noteOf } from "./states.js";

/**
 * @import { Trace } from "../trace/store.js"
 * @import { Finale } from "./finale.js"
 * @import { Frame } from "./frame.js"
 * @import { MapFrame, Chart } from "./map.js"
 * @import { Palette } from "./marks.js"
 * @import { Stop } from "./path-names.js"
 * @import { Pen } from "./pens.js"
 * @import { Box } from "./placement.js"
 * @typedef {Box & {words: string}} TextBox
 */

/** @param {Palette} palette @param {Trace} trace */
function namedPath(palette, trace) {
  const { states = [], lengths = [] } = solutionOf(trace) ?? {};
  return states.map((name, at) => ({ name, colours: coloursAlong(palette, at, lengths, trace.method.sides) }));
}

/** A node's own box, if the whole of its name can be read there.
 * @param {Pen} pen @param {Frame} frame @param {number} node */
function ownBox(pen, { trace, x, y, room, size, readable, textbook }, node) {
  if (node < 0 || (textbook !== 1 && room[node] < readable)) return undefined;
  const { drawing } = trace;
  const type = drawing.wholeNameSize?.(pen, trace.state(node), room[node], noteOf(trace, node)) ?? 0;
  const box = { x: x[node], y: y[node], width: room[node] * drawing.width, height: room[node] * drawing.height };
  const isHidden = !isInside(box, size) || controlsOver(size).some((control) => overlap(control, box));
  return Math.round(type) >= LEAST_TYPE && !isHidden ? box : undefined;
}

/**
 * Places the names of the path's states on the trees. `replaced` holds the nodes whose own boxes the labels
 * replace.
 * @param {Pen} pen @param {Palette} palette @param {Frame} frame @param {Finale} finale @param {Box[]} taken @param {number} em
 */
export function namesInTrees(pen, palette, frame, { places, meeting, lengths }, taken, em) {
  const path = namedPath(palette, frame.trace);
  const stops = places.map((place, at) => ({ ...place, ...path[at] }));
  const [here, twin] = meeting ?? [];
  if (twin && Math.hypot(here.x - twin.x, here.y - twin.y) >= 4)
    stops.splice(lengths[0] + 1, 0, { ...twin, ...path[lengths[0]] });
  /** @type {(Stop & {node: number})[]} */
  const checked = stops.map((stop) => ({ ...stop, shown: ownBox(pen, frame, stop.node) }));
  const names = placeNames(pen, path, checked, { size: frame.size, em, taken, isZoomed: frame.isZoomed });
  const labelled = new Set(names.labels.map(({ stop }) => stop));
  return { ...names, replaced: new Set(checked.filter((stop) => labelled.has(stop)).map(({ node }) => node)) };
}

/** Wraps a pen so that the box of each text that it draws is added to `written`.
 * @param {Pen} pen @param {TextBox[]} written @returns {Pen} */
export const recordingText = (pen, written) => ({
  ratio: pen.ratio,
  smallest: pen.smallest,
  shape: pen.shape.bind(pen),
  box: pen.box.bind(pen),
  image: pen.image.bind(pen),
  measure: pen.measure.bind(pen),
  text(words, x, y, type) {
    if (Math.round(type.size) >= pen.smallest)
      written.push({ words, x, y, width: pen.measure(words, type.size), height: 0.8 * type.size });
    pen.text(words, x, y, type);
  },
});

/**
 * Places labels for the states on the path whose names are not readable on the map.
 * @param {Pen} pen @param {Palette} palette @param {Chart} chart @param {Trace} trace @param {MapFrame} frame
 * @param {TextBox[]} written @param {number} em
 */
export function namesOnMap(pen, palette, chart, trace, frame, written, em) {
  const path = namedPath(palette, trace);
  const { size, isZoomed } = frame;
  /** @param {TextBox} box */
  const isReadable = (box) => isInside(box, size) && !written.some((other) => other !== box && overlap(box, other, 0));
  const stops = path.map((state) => {
    // A map may write a node's estimate after its name.
    const shown = written.find(
      (box) => (box.words === state.name || box.words.startsWith(`${state.name} h=`)) && isReadable(box),
    );
    return { ...state, ...frame.toScreen(chart.placeOf(state.name)), shown };
  });
  return placeNames(pen, path, stops, { size, em, taken: [], avoided: written, isZoomed });
}

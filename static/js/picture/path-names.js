// Writes out every state on the final path of a problem whose states have names. Each name goes on its own node or
// beside it. If the path is too crowded for that, the names are listed in order below it.

import { along, inRows, isInside, nearestOn, overlap, placeLabel } from "./placement.js";

/**
 * @import { Size } from "./camera.js"
 * @import { Palette } from "./marks.js"
 * @import { Pen } from "./pens.js"
 * @import { Box } from "./placement.js"
 * @import { Point } from "./tree.js"
 * @typedef {{fill: string, type: string, edge: string}} Colours
 * @typedef {object} Named A state on the path.
 * @property {string} name
 * @property {Colours} colours
 * @typedef {Named & Point & {shown?: Box}} Stop `shown` is where the picture already shows the whole name.
 * @typedef {Box & {stop: Named, lines: string[], type: number, point?: Point}} Label `point` is what it names.
 * @typedef {object} Room
 * @property {Size} size
 * @property {number} em
 * @property {Box[]} taken What else is written in the picture.
 * @property {Box[]} [avoided]
 * @property {boolean} isZoomed Whether the user has chosen to see only part of the picture.
 * @typedef {{labels: Label[], list: Label[], panel?: Box}} PathNames
 */

/** The smallest font size for the path's names, even in an exported figure, whose other labels may be smaller. */
export const LEAST_TYPE = 11;
/** More labels than this, each with a line to its node, cannot be followed in order. */
const MOST_LABELS = 24;
/** No picture has room to list more names than this. */
const MOST_LISTED = 500;
/** The share of the picture's height that the list may cover. */
const LIST_SHARE = 0.62;
/** The page lays its legend and its menu of pictures over this much of the bottom edge, and its tools over the right. */
const [FOOT, SIDE] = [40, 42];
const LINE_HEIGHT = 1.2;

/** @param {Size} size @returns {Box[]} */
export const controlsOver = ({ width, height }) => [
  { x: 55, y: height - FOOT / 2, width: 110, height: FOOT },
  { x: width - 75, y: height - 15, width: 150, height: 30 },
  { x: width - SIDE / 2, y: 85, width: SIDE, height: 170 },
];

/** The colours of the state at a place along a path.
 * @param {Palette} palette @param {number} at @param {number[]} lengths The edges that each side found.
 * @param {number} sides @returns {Colours} */
export function coloursAlong(palette, at, [forward], sides) {
  if (at === forward) {
    const fill = sides === 2 ? palette.ink : palette.strong[1];
    return { fill, type: palette.paper, edge: fill };
  }
  const side = at < forward ? 0 : 1;
  return { fill: palette.wash[side], type: palette.ink, edge: palette.strong[side] };
}

/** Measures the label for a state's name, and wraps it onto several lines if it is wider than `widest`.
 * @param {Pen} pen @param {Named} stop @param {number} type @param {number} widest */
function measured(pen, stop, type, widest) {
  const lines = [stop.name];
  if (pen.measure(stop.name, type) > widest - type) {
    lines[0] = "";
    for (const letter of stop.name) {
      if (pen.measure(lines[lines.length - 1] + letter, type) > widest - type) lines.push("");
      lines[lines.length - 1] += letter;
    }
  }
  const width = Math.max(...lines.map((line) => pen.measure(line, type))) + 0.8 * type;
  return { stop, lines, type, width, height: (LINE_HEIGHT * lines.length + 0.3) * type };
}

/** Places a label beside each state on the path whose name is not yet shown, wherever there is room.
 * @param {Pen} pen @param {Stop[]} stops @param {Room} room @param {number} type */
function besideNodes(pen, stops, { size, taken: others, avoided: given = [] }, type) {
  const written = [...others, ...controlsOver(size), ...stops.flatMap(({ shown }) => shown ?? [])];
  const avoided = [...given, ...stops.slice(1).flatMap((stop, at) => along(stops[at], stop))];
  /** @type {Label[]} */
  const labels = [];
  for (const stop of stops.filter(({ shown }) => !shown)) {
    const label = { ...measured(pen, stop, type, size.width - 2 * SIDE), x: stop.x, y: stop.y };
    const dots = stops.filter((other) => other !== stop).map(({ x, y }) => ({ x, y, width: 4, height: 4 }));
    const place = placeLabel(label, { size, taken: [...written, ...dots], avoided });
    if (!place) continue;
    written.push(place);
    avoided.push(...along(stop, nearestOn(place, stop)));
    labels.push({ ...label, x: place.x, y: place.y, point: stop });
  }
  return labels;
}

/** Lays out the path's names in rows along the bottom, or returns null if they would hide too much of the picture.
 * @param {Pen} pen @param {Named[]} path @param {Size} size @param {number} type */
function inList(pen, path, size, type) {
  const [width, padding] = [size.width - 2 * SIDE, 0.4 * type];
  const labels = path.map((stop) => measured(pen, stop, type, width - type));
  const { boxes, height } = inRows(labels, width, { x: 0.9 * type, y: 0.25 * type });
  const top = size.height - FOOT - padding - height;
  if (height > LIST_SHARE * size.height || top < padding) return null;
  return {
    list: labels.map((label, at) => ({ ...label, x: SIDE + boxes[at].x, y: top + boxes[at].y })),
    panel: { x: size.width / 2, y: top + height / 2, width: width + 2 * padding, height: height + 2 * padding },
  };
}

/**
 * Places the names of a path's states beside their nodes, or else in a list. If the path is too long even for the
 * list, only its ends are named.
 * @param {Pen} pen @param {Named[]} path @param {Stop[]} stops The places of the path's states. @param {Room} room
 * @returns {PathNames}
 */
export function placeNames(pen, path, stops, room) {
  const { size, em, isZoomed } = room;
  const least = Math.max(pen.smallest, LEAST_TYPE);
  const types = [...new Set([em, (em + least) / 2, least].map((type) => Math.round(Math.max(type, least))))];
  const inView = stops.filter(({ x, y }) => isInside({ x, y, width: 0, height: 0 }, size));
  const unnamed = (isZoomed ? inView : stops).filter(({ shown }) => !shown).length;
  if (isZoomed && unnamed <= MOST_LABELS) return { labels: besideNodes(pen, inView, room, types[0]), list: [] };

  for (const type of unnamed <= MOST_LABELS && stops.length >= path.length ? types : []) {
    const labels = besideNodes(pen, inView, room, type);
    if (labels.length === unnamed) return { labels, list: [] };
  }
  const ends = inView.filter(({ name }) => name === path[0].name || name === path[path.length - 1].name);
  const lists = isZoomed || path.length > MOST_LISTED ? [] : types.map((type) => inList(pen, path, size, type));
  // Large type is worth having only while the list leaves the path in view.
  const listed = lists.find((each) => each && each.panel.height < 0.25 * size.height) ?? lists.at(-1);
  if (!listed) return { labels: besideNodes(pen, ends, room, types[0]), list: [] };
  const labels = besideNodes(pen, ends, { ...room, taken: [...room.taken, listed.panel] }, types[0]);
  return { ...listed, labels };
}

/** Whether the names leave a part of the picture uncovered. @param {PathNames | null} names @param {Box} box */
export const isClear = (names, box) =>
  !names || !(names.labels.some((label) => overlap(label, box)) || (names.panel && overlap(names.panel, box)));

/** @param {Pen} pen @param {Label} label */
function paintLabel(pen, { x, y, width, height, lines, type, stop: { colours } }) {
  const [left, top] = [x - width / 2, y - height / 2];
  pen.box(left, top, width, height, 0.4 * type, colours.edge);
  pen.box(left + 1.5, top + 1.5, width - 3, height - 3, 0.4 * type - 1.5, colours.fill);
  for (const [at, line] of lines.entries()) {
    const level = y + (at - (lines.length - 1) / 2) * LINE_HEIGHT * type;
    pen.text(line, x, level, { fill: colours.type, size: type, bold: true });
  }
}

/** @param {Pen} pen @param {Palette} palette @param {PathNames} names */
export function paintNames(pen, palette, { labels, list, panel }) {
  for (const label of labels) {
    const from = label.point ?? label;
    const to = nearestOn(label, from);
    pen.shape({ stroke: label.stop.colours.edge, width: 1.2 }, (path) => {
      path.moveTo(from.x, from.y);
      path.lineTo(to.x, to.y);
    });
  }
  if (panel) {
    const { x, y, width, height } = panel;
    pen.box(x - width / 2, y - height / 2, width, height, 8, palette.paper);
  }
  for (const label of [...labels, ...list]) paintLabel(pen, label);
  pen.shape({ fill: palette.muted }, (path) => {
    for (const { x, y, width, type } of list.slice(0, -1)) {
      const left = x + width / 2 + 0.25 * type;
      path.moveTo(left, y - 0.28 * type);
      path.lineTo(left + 0.42 * type, y);
      path.lineTo(left, y + 0.28 * type);
      path.closePath();
    }
  });
}

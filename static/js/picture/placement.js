// Finds room for labels so that none covers another or leaves the picture. It only does geometry.

import { clamp, mix } from "./camera.js";
import { TAU } from "./layout.js";

/**
 * @import { Size } from "./camera.js"
 * @import { Point } from "./tree.js"
 * @typedef {Point & Size} Box Its point is its middle.
 * @typedef {object} Surroundings
 * @property {Size} size Of the picture.
 * @property {Box[]} taken What no label may cover.
 * @property {Box[]} avoided What a label covers only if it has no better place.
 */

const GAP = 2;
const DIRECTIONS = Array.from({ length: 16 }, (_, at) => ({
  x: Math.cos((TAU * at) / 16),
  y: Math.sin((TAU * at) / 16),
}));
/** The distances from a point to its label that are tried, in heights of the label. */
const DISTANCES = [0.3, 0.7, 1.2];
/** Covering something that is to be avoided is as bad as standing this many pixels further away. */
const COVERING = 14;

/** Whether two boxes are less than a gap apart. @param {Box} first @param {Box} second */
export const overlap = (first, second, gap = GAP) =>
  Math.abs(first.x - second.x) < (first.width + second.width) / 2 + gap &&
  Math.abs(first.y - second.y) < (first.height + second.height) / 2 + gap;

/** @param {Box} box @param {Size} size */
export const isInside = ({ x, y, width, height }, size) =>
  x >= width / 2 && x <= size.width - width / 2 && y >= height / 2 && y <= size.height - height / 2;

/** Three points along a line, without its ends, as empty boxes for labels to avoid.
 * @param {Point} from @param {Point} to @returns {Box[]} */
export const along = (from, to) =>
  [0.25, 0.5, 0.75].map((share) => ({ x: mix(from.x, to.x, share), y: mix(from.y, to.y, share), width: 0, height: 0 }));

/** The point of a box that is nearest to another point. @param {Box} box @param {Point} point @returns {Point} */
export const nearestOn = ({ x, y, width, height }, point) => ({
  x: clamp(point.x, x - width / 2, x + width / 2),
  y: clamp(point.y, y - height / 2, y + height / 2),
});

/** The places that a label may take: on its point, and then around it. @param {Box} label @param {Size} size */
function placesFor(label, size) {
  const places = [label];
  for (const distance of DISTANCES) {
    for (const direction of DIRECTIONS) {
      const [wide, tall] = [label.width / 2, label.height / 2];
      const toEdge = Math.min(wide / Math.abs(direction.x), tall / Math.abs(direction.y));
      const reach = toEdge + distance * label.height;
      const x = clamp(label.x + reach * direction.x, wide + GAP, size.width - wide - GAP);
      places.push({ ...label, x, y: label.y + reach * direction.y });
    }
  }
  return places;
}

/**
 * The best free place for a label, or null if there is none near its point.
 * @param {Box} label Centred on its point. @param {Surroundings} surroundings
 */
export function placeLabel(label, { size, taken, avoided }) {
  let [best, least] = [/** @type {Box | null} */ (null), Infinity];
  for (const place of placesFor(label, size)) {
    const edge = nearestOn(place, label);
    let cost = Math.hypot(edge.x - label.x, edge.y - label.y);
    if (cost >= least || !isInside(place, size) || taken.some((box) => overlap(place, box))) continue;
    if (place !== label) cost += COVERING * avoided.filter((box) => overlap(place, box)).length;
    if (cost < least) [best, least] = [place, cost];
  }
  return best;
}

/**
 * Sets labels in order like the words of a paragraph, in centred rows whose first begins at y = 0.
 * @param {Size[]} labels @param {number} width @param {Point} gap @returns {{boxes: Box[], height: number}}
 */
export function inRows(labels, width, gap) {
  /** @type {Size[][]} */
  const rows = [];
  const widthOf = (/** @type {Size[]} */ row) => row.reduce((total, label) => total + label.width + gap.x, 0);
  for (const label of labels) {
    const row = rows.at(-1);
    if (row && widthOf([...row, label]) <= width) row.push(label);
    else rows.push([label]);
  }
  const boxes = [];
  let top = 0;
  for (const row of rows) {
    const height = Math.max(...row.map((label) => label.height));
    let left = (width - widthOf(row)) / 2;
    for (const label of row) {
      boxes.push({ ...label, x: left + label.width / 2, y: top + height / 2 });
      left += label.width + gap.x;
    }
    top += height + gap.y;
  }
  return { boxes, height: top - gap.y };
}

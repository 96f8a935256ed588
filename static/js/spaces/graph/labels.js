// Finds a place for each label: beside its node where it covers least, or on its edge where no other edge passes.

import { clamp, mix } from "../../picture/camera.js";

/** @import { Size } from "../../picture/camera.js" @import { Point } from "../../picture/tree.js" @typedef {Point & Size} Box Its point is its middle. */

const DIRECTIONS = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [0.8, -0.8],
  [-0.8, -0.8],
  [0.8, 0.8],
  [-0.8, 0.8],
];

/** @param {Box} a @param {Box} b */
const overlap = (a, b) =>
  Math.max(0, Math.min((a.width + b.width) / 2 - Math.abs(a.x - b.x), a.width, b.width)) *
  Math.max(0, Math.min((a.height + b.height) / 2 - Math.abs(a.y - b.y), a.height, b.height));

/** Leaves out each label that would cover an earlier one. @template {Box} Label @param {Label[]} labels */
export function uncovered(labels) {
  /** @type {Label[]} */
  const kept = [];
  for (const label of labels)
    if (kept.every((other) => overlap(label, other) <= 0.08 * label.width * label.height)) kept.push(label);
  return kept;
}

/** A line as small boxes along it. @param {Point} from @param {Point} to @returns {Box[]} */
export const boxesAlong = (from, to) =>
  [0.15, 0.3, 0.4, 0.6, 0.7, 0.85].map((share) => ({
    x: mix(from.x, to.x, share),
    y: mix(from.y, to.y, share),
    width: 7,
    height: 7,
  }));

/** @param {Point} point @param {Point[]} ends */
function distanceToLine({ x, y }, [from, to]) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const share = clamp(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return Math.hypot(x - from.x - share * dx, y - from.y - share * dy);
}

/** Where to put an edge's cost label, as a fraction of the edge's length. Crossings are avoided, because a label there
 * could belong to either edge.
 * @param {Point[]} ends @param {number} usual @param {Point[][]} others @param {number} room The usual distance between nodes. */
export function shareForCost([from, to], usual, others, room) {
  const margin = (0.4 * room) / Math.hypot(to.x - from.x, to.y - from.y);
  let best = { share: usual, clearance: -1 };
  for (const share of [usual, ...[0.38, 0.62, 0.3, 0.7, 0.22].filter((each) => each > margin && each < 1 - margin)]) {
    const place = { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
    const clearance = Math.min(0.2 * room, ...others.map((ends) => distanceToLine(place, ends)));
    if (clearance > best.clearance) best = { share, clearance };
    if (clearance === 0.2 * room) break;
  }
  return best.share;
}

/**
 * @param {Box[]} labels Each at its node. @param {Box[]} obstacles @param {number} radius Of a node. @param {Size} size
 * @param {number} gap Two labels that are nearer than this, side by side, read as one.
 * @returns {Box[]} The labels, moved.
 */
export function placeLabels(labels, obstacles, radius, size, gap = 0) {
  const screen = { x: size.width / 2, y: size.height / 2, ...size };
  const placed = [...labels];
  // The first round avoids only earlier labels. The second places each label again, avoiding later ones too.
  for (const round of [0, 1]) {
    for (const [at, label] of labels.entries()) {
      const rivals = placed.filter((_, other) => other !== at && (round || other < at));
      const others = [...obstacles, ...rivals.map((box) => ({ ...box, width: box.width && box.width + 2 * gap }))];
      const near = others.filter(({ x, y }) => Math.abs(x - label.x) < label.width + 120 && Math.abs(y - label.y) < 90);
      const cost = (/** @type {Box} */ box) =>
        near.reduce((total, other) => total + overlap(box, other), -3 * overlap(box, screen));
      const options = DIRECTIONS.map(([x, y]) => ({
        ...label,
        x: label.x + x * (radius + 4) + (Math.sign(x) * label.width) / 2,
        y: label.y + y * (radius + 2) + (Math.sign(y) * label.height) / 2,
      }));
      placed[at] = options.reduce((best, box) => (cost(box) < cost(best) - 0.01 ? box : best));
    }
  }
  return placed;
}

// Paints the states in as much detail as there is room for: shaded rings, then dots and edges, then the states themselves.

import { t } from "../i18n/index.js";
import { isScored, scoreOf } from "../text/score.js";
import { checkpointAt, countsAt, iterationAt, sum } from "../trace/counts.js";
import { departureAt, isGoalReason, isInFrontier, removedAtEnd } from "../trace/departures.js";
import { clamp } from "./camera.js";
import { TAU } from "./layout.js";
import { circle, dot } from "./marks.js";

/**
 * @import { Raster } from "./raster.js"
 * @import { Frame } from "./frame.js"
 * @import { Palette } from "./marks.js"
 * @import { Pen } from "./pens.js"
 */

/** Drawn as shapes, this many states keep a frame quick and an SVG small. */
const MOST_SHAPES = 4500;
/** Pixels between neighbours, below which a ring is drawn as pixels. */
const CROWDED = 1.4;

/** The discs behind the trees, and the rings that the trace only counted.
 * @param {Pen} pen @param {Palette} palette @param {Frame} frame */
export function paintRings(pen, palette, frame) {
  const { trace, step, layout, rings, textbook } = frame;
  if (textbook === 1 || layout.pitch) return;
  const { depth, expanded } = countsAt(trace, step);
  const counted = checkpointAt(trace, step)?.layers;
  const recorded = countsAt(trace, trace.steps).depth;
  for (const [side, { x, y, radii }] of rings.entries()) {
    const rim = radii[depth[side]];
    if (!rim || rim > 30_000) continue;
    const fill = palette.strong[side];
    let swept = TAU;
    if (trace.method.frontier === "queue") {
      const newest = trace.side.lastIndexOf(side, frame.end - 1);
      const layers = counted?.[side];
      swept = layers
        ? TAU * Math.min(1, (expanded[side] - sum(layers.slice(0, -2))) / layers[layers.length - 2])
        : (((Math.atan2(-layout.uy[newest], layout.ux[newest]) - layout.turn[side]) % TAU) + TAU) % TAU;
    }
    /** Paints the disc out to a depth, but only through the angle that the search has covered.
     * @param {number} ring @param {number} opacity */
    const disc = (ring, opacity) =>
      pen.shape({ fill, opacity: opacity * (1 - textbook) }, (path) => {
        const [begin, share] = [-layout.turn[side], ring === depth[side] ? swept : TAU];
        path.arc(x, y, radii[ring], begin, begin - share, true);
        if (share < TAU) path.arc(x, y, radii[ring - 1], begin - share, begin - TAU, true);
        if (counted && ring > recorded[side] - 1 && opacity > 0.06) {
          path.closePath();
          circle(path, x, y, radii[ring - 1]);
        }
      });
    disc(depth[side], 0.06);
    if (!counted || trace.method.frontier !== "queue") continue;
    for (let ring = recorded[side]; ring <= depth[side]; ring++)
      disc(ring, ring === depth[side] ? 0.8 : 0.3 + 0.12 * (ring % 2));
  }
  // Where each earlier iteration ended.
  pen.shape({ stroke: palette.muted, opacity: 0.45 * (1 - textbook), dash: [2, 5] }, (path) => {
    const earlier = trace.roots
      .slice(1, iterationAt(trace, step) + 1)
      .map((root) => countsAt(trace, root.after).depth[0]);
    for (const ring of new Set(earlier))
      if (rings[0].radii[ring] < 5000) circle(path, rings[0].x, rings[0].y, rings[0].radii[ring]);
  });
}

/** The nodes whose edge crosses the screen, and for each ring the pixels between its neighbours.
 * @param {Frame} frame */
function survey({ trace, first, end, x, y, size, rings, layout, textbook }) {
  const spacing = rings.map(({ radii }, side) =>
    radii.map((out, depth) => (textbook || !depth ? 99 : out * layout.spacing[side][depth])),
  );
  // A crowded ring shows every second state, or fourth, and so on: the same ones from frame to frame.
  const skip = spacing.map((side) =>
    Int32Array.from(side, (pixels) => (pixels < 0.3 ? 2 ** Math.floor(Math.log2(0.6 / pixels)) - 1 : 0)),
  );
  const { side, depth, parent } = trace;
  const { ordinal } = layout;
  const [low, right, bottom] = [-50, size.width + 50, size.height + 50];
  const visible = [];
  const tally = new Int32Array(8);
  for (let node = first; node < end; node++) {
    if (ordinal[node] & skip[side[node]][depth[node]]) continue;
    const above = parent[node] < 0 ? node : parent[node];
    if ((x[node] < low && x[above] < low) || (x[node] > right && x[above] > right)) continue;
    if ((y[node] < low && y[above] < low) || (y[node] > bottom && y[above] > bottom)) continue;
    visible.push(node);
    const roomy = spacing[side[node]][depth[node]] / CROWDED;
    if (roomy >= 1) tally[Math.min(7, 31 - Math.clz32(roomy))]++;
  }
  let level = 0;
  while (level < 7 && sum([...tally.subarray(level)]) > MOST_SHAPES) level++;
  return { visible, spacing, skip, crowded: CROWDED * 2 ** level };
}

/**
 * Draws the trees' edges and dots. Edges and dots. Returns the nodes that have room to show their states.
 * @param {Pen} pen @param {Palette} palette @param {Frame} frame @param {Raster} raster
 */
export function paintTrees(pen, palette, frame, raster) {
  const { trace, step, x, y, room, layout, rings } = frame;
  const { side, depth, parent, removedAt } = trace;
  const { visible, spacing, skip, crowded } = survey(frame);
  const counted = step > trace.steps;
  const removed = step === trace.last ? removedAtEnd(trace) : null;
  const least = frame.textbook === 1 ? 6 : frame.readable;
  /** By side, then expanded or frontier. @type {number[][][][]} */
  const [shapes, specks] = [0, 1].map(() => [0, 1].map(() => [[], []]));
  const boards = [];
  for (const node of visible) {
    const group = spacing[side[node]][depth[node]] >= crowded ? shapes : specks;
    group[side[node]][removedAt[node] > step && !counted && !removed?.has(node) ? 1 : 0].push(node);
    if (room[node] >= least) boards.push(node);
  }

  raster.reset(frame.size, pen.ratio);
  for (const at of [0, 1]) {
    for (const live of [0, 1]) {
      raster.dip(live ? palette.strong[at] : palette.soft[at]);
      const { gaps } = rings[at];
      for (const node of specks[at][live]) {
        const stride = skip[at][depth[node]] + 1;
        const pixels = spacing[at][depth[node]] * stride;
        const [above, weight] = [parent[node], Math.min(1, pixels)];
        if (pixels > 1.2 || !(layout.ordinal[node] & (stride * (pixels > 0.6 ? 2 : 4) - 1))) {
          raster.line(x[above], y[above], x[node], y[node], live ? 0.4 : 0.5);
        }
        raster.dot(x[node], y[node], 1.2 * weight);
        // The frontier is a heavier line.
        const thick = live ? Math.min(1.1, gaps[depth[node]] / 3) : 0;
        if (!thick) continue;
        raster.dot(x[node] + thick * layout.ux[node], y[node] + thick * layout.uy[node], 1.2 * weight);
        raster.dot(x[node] - thick * layout.ux[node], y[node] - thick * layout.uy[node], 1.2 * weight);
      }
    }
  }
  if (raster.used) pen.image(raster.image);

  const large = boards.length > 2;
  for (const at of [0, 1]) {
    pen.shape({ stroke: palette.soft[at], width: large ? 1.5 : 0.9, opacity: large ? 1 : 0.8 }, (path) => {
      for (const node of shapes[at].flat()) {
        if (parent[node] < 0) continue;
        path.moveTo(x[parent[node]], y[parent[node]]);
        path.lineTo(x[node], y[node]);
      }
    });
    for (const live of [0, 1]) {
      const nodes = shapes[at][live];
      // A canvas fills many small paths faster than one large one.
      for (let from = 0; from < nodes.length; from += 64) {
        pen.shape({ fill: live ? palette.strong[at] : palette.soft[at] }, (path) => {
          for (const node of nodes.slice(from, from + 64)) {
            const free = Math.min(spacing[at][depth[node]], rings[at].gaps[depth[node]]);
            dot(path, at, x[node], y[node], live ? clamp(0.36 * free, 1.9, 5) : clamp(0.16 * free, 1.15, 3.6));
          }
        });
      }
    }
  }
  return boards;
}

/** @param {Frame["trace"]} trace @param {number} node */
export function noteOf(trace, node) {
  const score =
    trace.drawing.holdsScore && isScored(trace) && node >= 0 && scoreOf(trace, trace.g[node], trace.h[node]);
  return score ? [score.full, score.short] : [];
}

/** Whether a node has left the frontier without being expanded, and not as a goal.
 * @param {Frame["trace"]} trace @param {number} node @param {number} step */
export function isDropped(trace, node, step) {
  const reason = departureAt(trace, node, step);
  return reason !== null && !isGoalReason(reason);
}

/** The fill and the colour of type that show what has become of a node.
 * @param {Palette} palette @param {Frame["trace"]} trace @param {number} node @param {number} step @returns {[string, string]} */
export function coloursOf(palette, trace, node, step) {
  const side = trace.side[node];
  if (isInFrontier(trace, node, step)) return [palette.strong[side], palette.paper];
  if (trace.expandedAt[node] <= step) return [palette.wash[side], palette.ink];
  return isDropped(trace, node, step) ? [palette.hole, palette.muted] : [palette.wash[1], palette.ink];
}

/** The words below a node that left the frontier unexpanded.
 * @param {Frame["trace"]} trace @param {number} node @param {number} step */
function departureWords(trace, node, step) {
  const reason = departureAt(trace, node, step);
  if (reason === "solution") return t("picture.bound", { bound: trace.g[node] });
  return reason && reason !== "goal" ? t(`removed.${reason}`) : "";
}

/**
 * Draws the states of these nodes. Each edge is labelled with its move, unless `withMoves` is false.
 * @param {Pen} pen @param {Palette} palette @param {Frame} frame @param {number[]} nodes
 */
export function paintStates(pen, palette, { trace, step, x, y, room, size }, nodes, withMoves = true) {
  const shown = nodes.filter(
    (node) =>
      Math.abs(2 * x[node] - size.width) < size.width + 200 && Math.abs(2 * y[node] - size.height) < size.height + 200,
  );
  for (const node of shown) {
    const above = trace.parent[node];
    if (!withMoves || above < 0 || room[node] < 20 || trace.header.named_states) continue;
    const [dx, dy] = [x[above] - x[node], y[above] - y[node]];
    const span = Math.max(Math.abs(dx), Math.abs(dy));
    // Halfway along the edge, or near the child if its parent is far away. A parent's numbers lie below it.
    const numbers = isScored(trace) && Math.abs(dy) > Math.abs(dx) / 2 ? 0.3 * room[node] + 4 : 0;
    const free = span - room[node] - numbers;
    const share = (room[node] / 2 + Math.min(free / 2, 70)) / span;
    const type = {
      fill: palette.ink,
      size: clamp(room[node] * 0.2, pen.smallest, 15),
      bold: true,
      halo: palette.paper,
    };
    if (free > type.size + 2) pen.text(trace.move(node), x[node] + dx * share, y[node] + dy * share, type);
  }
  for (const node of shown) {
    const at = { x: x[node], y: y[node], size: room[node], note: noteOf(trace, node) };
    trace.drawing.draw(pen, palette, trace.state(node), at, ...coloursOf(palette, trace, node, step));
  }
}

/**
 * Labels each state that has room with its place in the order of expansion, and the numbers that decide its
 * priority.
 * @param {Pen} pen @param {Palette} palette @param {Frame} frame @param {number[]} nodes
 */
export function paintLabels(pen, palette, { trace, step, x, y, room, size, textbook, readable }, nodes) {
  const { drawing } = trace;
  for (const node of nodes) {
    const side = room[node];
    if (
      side < readable - 1 ||
      Math.abs(2 * x[node] - size.width) > size.width + 200 ||
      Math.abs(2 * y[node] - size.height) > size.height + 200
    )
      continue;
    const [wide, tall] = [(side * drawing.width) / 2, (side * drawing.height) / 2];
    if (textbook === 1 && trace.expandedAt[node] <= step) {
      const radius = clamp(0.17 * side, pen.smallest / 1.2, drawing.holdsScore ? 11 : 15);
      const [left, top] = [
        x[node] - wide + (drawing.holdsScore ? 0.3 : -0.35) * radius,
        y[node] - tall - 0.35 * radius,
      ];
      pen.shape({ fill: palette.ink, stroke: palette.paper, width: 1.5 }, (path) => circle(path, left, top, radius));
      pen.text(String(trace.expandedAt[node]), left, top + 0.5, {
        fill: palette.paper,
        size: 1.2 * radius,
        bold: true,
      });
    }
    const departure = trace.header.named_states && side > 60 ? departureWords(trace, node, step) : "";
    if (departure) {
      const type = { fill: palette.muted, size: Math.max(12, pen.smallest), halo: palette.paper };
      pen.text(departure, x[node], y[node] + tall + 0.8 * type.size, type);
    }
    if (!isScored(trace) || drawing.holdsScore) continue;
    const { full, total } = scoreOf(trace, trace.g[node], trace.h[node]);
    const type = { fill: palette.ink, size: clamp(0.23 * side, pen.smallest, 19), bold: true, halo: palette.paper };
    const fits = 0.58 * type.size * full.length < 1.3 * side;
    pen.text(fits ? full : total, x[node], y[node] + tall + 0.75 * type.size + 2, type);
  }
}

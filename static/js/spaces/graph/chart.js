// A search on a graph's map: the edges that are in a search tree, and the status of each node.

import { number } from "../../i18n/index.js";
import { clamp } from "../../picture/camera.js";
import { circle, paintPath } from "../../picture/marks.js";
import { isDropped } from "../../picture/states.js";
import { isInFrontier } from "../../trace/departures.js";
import { widthOf } from "../named.js";
import { boxesAlong, placeLabels, shareForCost, uncovered } from "./labels.js";
import { boundsOf, linesOf, pairOf, placesOf } from "./outline.js";

/**
 * @import { Chart, Scene } from "../../picture/map.js"
 * @import { Palette } from "../../picture/marks.js"
 * @import { Pen } from "../../picture/pens.js"
 * @import { Point } from "../../picture/tree.js"
 * @import { Outline } from "./outline.js"
 * @typedef {{at: (name: string) => Point, radius: number}} Sheet The nodes' positions and radius on the screen.
 * @typedef {{side: number, waits: boolean, isLeft?: boolean}} Part A reached state's status in the search.
 */

/** Each reached state's side and whether it is in the frontier or was left unexpanded, and the side of each edge in a tree.
 * @param {Scene} scene */
function survey({ trace, step, first, end }) {
  /** @type {Map<string, Part>} */
  const states = new Map();
  /** @type {Map<string, number>} */
  const branches = new Map();
  // A tree search can reach the same states without limit, so only the latest nodes are read.
  for (let node = Math.max(first, end - 20_000); node < end; node++) {
    const [state, side, waits] = [trace.state(node), trace.side[node], isInFrontier(trace, node, step)];
    if (isDropped(trace, node, step)) {
      // A dropped node sets its state's status only if the state has no other node.
      if (!states.has(state)) states.set(state, { side, waits, isLeft: true });
      continue;
    }
    if (waits || !states.get(state)?.waits) states.set(state, { side, waits });
    if (trace.parent[node] < 0) continue;
    const parent = trace.state(trace.parent[node]);
    branches.set(side ? pairOf(state, parent) : pairOf(parent, state), side);
  }
  return { states, branches };
}

/** @param {Palette} palette @param {Part} [part] None for a state that has not been reached.
 * @returns {import("../../picture/pens.js").Ink} */
function inkOf(palette, part) {
  if (!part) return { fill: palette.paper, stroke: palette.muted, width: 1.4 };
  const stroke = palette.strong[part.side];
  if (part.isLeft) return { fill: palette.hole, stroke, width: 2, dash: [4, 3] };
  return { fill: part.waits ? stroke : palette.wash[part.side], stroke, width: 1.4 };
}

/** @param {Pen} pen @param {Sheet} sheet @param {ReturnType<typeof linesOf>[number]} line @param {import("../../picture/pens.js").Ink} ink
 * @returns {Point} The position of the cost label, at the fraction `share` of the line's length. */
function paintLine(pen, { at, radius }, { origin, target, two_way, beside }, ink, share = 0.5) {
  const [from, to] = [at(origin), at(target)];
  if (origin === target) {
    pen.shape(ink, (path) => circle(path, from.x, from.y - 1.3 * radius, 0.8 * radius));
    return { x: from.x, y: from.y - 2.1 * radius - 8 };
  }
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  /** @param {number} along @param {number} aside @returns {[number, number]} */
  const point = (along, aside = 0) => {
    const off = aside + (beside ? 5 : 0);
    return [from.x + dx * along - dy * off, from.y + dy * along + dx * off];
  };
  const tip = length - radius - 2;
  pen.shape(ink, (path) => {
    path.moveTo(...point(radius));
    path.lineTo(...point(two_way ? length : tip - 8));
  });
  pen.shape({ fill: ink.stroke }, (path) => {
    if (two_way) return;
    path.moveTo(...point(tip));
    path.lineTo(...point(tip - 13, 6));
    path.lineTo(...point(tip - 13, -6));
  });
  const [x, y] = point(length * share, beside ? 9 : 0);
  return { x, y };
}

/** Labels each expanded state with the number of the latest step that expanded it.
 * @param {Pen} pen @param {Palette} palette @param {Scene} scene @param {Sheet} sheet */
function paintOrder(pen, palette, { trace, step, first }, { at, radius }) {
  const steps = new Map();
  for (let each = Math.max(1, step - 98); each <= Math.min(step, trace.steps); each++)
    if (trace.node[each] >= first && each < 100) steps.set(trace.state(trace.node[each]), each);
  const size = Math.max(pen.smallest, 0.55 * radius);
  for (const [name, order] of steps) {
    const [x, y] = [at(name).x - 0.95 * radius, at(name).y - 0.95 * radius];
    pen.shape({ fill: palette.ink, stroke: palette.paper, width: 1.5 }, (path) => circle(path, x, y, 0.82 * size));
    pen.text(String(order), x, y + 0.5, { fill: palette.paper, size, bold: true });
  }
}

/** Whether all the names are short enough to be drawn inside their nodes. @param {string[]} names */
export const areShort = (names) => names.every((name) => widthOf(name) <= 3);

/** @param {Outline} outline @returns {Chart} */
export function graphChart(outline) {
  const [places, lines, { audit }] = [placesOf(outline), linesOf(outline.edges), outline];
  const placeOf = (/** @type {string} */ name) => places.get(name) ?? { x: 0, y: 0 };
  const apart = (/** @type {Point} */ a, /** @type {Point} */ b) => Math.hypot(a.x - b.x, a.y - b.y);
  const nearest = [...places.values()]
    .map((place) => Math.min(...[...places.values()].map((other) => apart(place, other) || Infinity)))
    .sort((a, b) => a - b)[places.size >> 2];
  const hasShortNames = areShort([...places.keys()]);
  const hasCosts = lines.some(({ cost }) => cost !== 1);
  const ends = lines.map(({ origin, target }) => [placeOf(origin), placeOf(target)]);
  const shares = (hasCosts ? lines : []).map((line, index) => {
    const others = ends.filter(
      (_, at) => at !== index && (lines[at].origin !== line.target || lines[at].target !== line.origin),
    );
    return shareForCost(ends[index], line.two_way ? 0.5 : 0.46, others, nearest);
  });
  const estimates = new Map(audit?.h);
  const truths = new Map(audit?.overestimates.map(([name, , cost]) => [name, cost]));
  const drops = new Set(audit?.drops.map(([origin, target]) => pairOf(origin, target)));

  let arranged = { view: "", boxes: /** @type {Point[]} */ ([]) };

  /** @param {Pen} pen @param {Palette} palette @param {Scene} scene */
  function paint(pen, palette, scene) {
    const { trace, frame, current, meeting, marked } = scene;
    const room = nearest * frame.camera.scale;
    const em = clamp(0.4 * room, Math.max(9, pen.smallest), 0.9 * scene.em);
    const namesFit = hasShortNames && room > 2.6 * pen.smallest;
    const radius = namesFit
      ? clamp(0.26 * room, 1.15 * pen.smallest, 1.35 * scene.em)
      : clamp(0.2 * room, 3, 0.5 * scene.em);
    const at = (/** @type {string} */ name) => frame.toScreen(placeOf(name));
    const { states, branches } = survey(scene);
    const informed = Boolean(trace.header.heuristic);
    const showsFaults = informed && !scene.withheld;

    // Pale lines are hard to see on a projector, so a numbered picture uses darker ones.
    const untravelled = scene.numbered ? { stroke: palette.muted, width: 1 } : { stroke: palette.faint, width: 1.8 };

    const costs = lines.map((line, index) => {
      const pairs = [pairOf(line.origin, line.target), ...(line.two_way ? [pairOf(line.target, line.origin)] : [])];
      const side = pairs.map((pair) => branches.get(pair)).find((each) => each !== undefined);
      const ink = side === undefined ? untravelled : { stroke: palette.soft[side], width: 3.2 };
      const place = paintLine(pen, { at, radius }, line, ink, shares[index]);
      return { ...place, line, isFaulty: showsFaults && pairs.some((pair) => drops.has(pair)) };
    });
    for (const { states, colour, share } of scene.lines)
      paintPath(pen, palette, colour, states.map(at), { share, dotted: false, width: 4.5 });
    for (const { x, y, line, isFaulty } of costs) {
      if (isFaulty) paintLine(pen, { at, radius }, line, { stroke: palette.bad, width: 2, dash: [5, 5] });
      const type = {
        fill: isFaulty ? palette.bad : palette.muted,
        size: Math.max(pen.smallest, (namesFit ? 1.05 : 0.9) * em),
        bold: isFaulty,
        halo: palette.paper,
      };
      const [words, high] = [number(line.cost), 1.15 * type.size];
      const wide = 0.62 * type.size * words.length + 4;
      const length = apart(at(line.origin), at(line.target));
      if (!hasCosts) continue;
      if (length > 0 && length < 2 * radius + Math.max(wide, high)) {
        scene.onCrowded?.();
        continue;
      }
      pen.box(x - wide / 2, y - high / 2, wide, high, 4, palette.paper);
      pen.text(words, x, y, type);
    }

    for (const name of places.keys()) {
      const [{ x, y }, part] = [at(name), states.get(name)];
      const isSolid = part?.waits || name === meeting;
      const size = part || namesFit ? radius : 0.7 * radius;
      const ink = inkOf(palette, part);
      pen.shape(name === meeting ? { ...ink, fill: palette.ink } : ink, (path) => circle(path, x, y, size));
      const isCurrent = current >= 0 && trace.state(current) === name;
      if (isCurrent || trace.decoder.isGoal(name))
        pen.shape({ stroke: isCurrent ? palette.ink : palette.strong[1], width: 3 }, (path) =>
          circle(path, x, y, size + 2),
        );
      if (namesFit)
        pen.text(name, x, y + 0.5, {
          fill: isSolid ? palette.paper : palette.ink,
          size: Math.max(pen.smallest, radius * (widthOf(name) > 2 ? 0.75 : 0.95)),
          bold: true,
        });
    }

    if (scene.numbered && namesFit) paintOrder(pen, palette, scene, { at, radius });

    const labels = [...places.keys()].map((name) => {
      const isTooHigh = showsFaults && truths.has(name);
      const h =
        informed && estimates.has(name) && (namesFit || isTooHigh) ? `h=${number(estimates.get(name) ?? 0)}` : "";
      const words = [!namesFit && name, h, isTooHigh && `> ${number(truths.get(name) ?? 0)}`].filter(Boolean).join(" ");
      return { name, words, isTooHigh, ...at(name), width: 0.58 * em * widthOf(words), height: 1.05 * em };
    });
    const view = JSON.stringify([frame.camera, frame.size, em, informed, showsFaults, scene.numbered]);
    if (arranged.view !== view) {
      const obstacles = [
        ...labels.map(({ x, y }) => ({ x, y, width: 2 * radius + 4, height: 2 * radius + 4 })),
        ...(scene.numbered && namesFit ? labels : []).map(({ x, y }) => ({
          x: x - radius,
          y: y - radius,
          width: radius,
          height: radius,
        })),
        ...costs.map(({ x, y, line }) => ({
          x,
          y,
          width: hasCosts ? 0.6 * em * number(line.cost).length : 7,
          height: em,
        })),
        ...lines.flatMap(({ origin, target }) => boxesAlong(at(origin), at(target))),
      ];
      arranged = { view, boxes: placeLabels(labels, obstacles, radius, frame.size, 0.7 * em) };
    }
    // Where labels would cover one another, those of the states that the search has reached come first.
    const boxes = labels.map((label, place) => ({
      ...label,
      ...arranged.boxes[place],
      isLit: states.has(label.name) && !namesFit,
    }));
    const shown = uncovered(boxes.sort((a, b) => Number(b.isLit) - Number(a.isLit)));
    if (shown.length < boxes.length) scene.onCrowded?.();
    for (const { x, y, words, isTooHigh, isLit } of shown) {
      const fill = isTooHigh ? palette.bad : isLit ? palette.ink : palette.muted;
      pen.text(words, x, y, { fill, size: em, bold: isTooHigh || isLit, halo: palette.paper });
    }
    for (const { state, label } of marked) {
      const { x, y } = at(state);
      pen.shape({ stroke: palette.accent, width: 3 }, (path) => circle(path, x, y, radius + 5));
      if (label)
        pen.text(label, x, y - radius - 6 - em, { fill: palette.accent, size: em, bold: true, halo: palette.paper });
    }
  }

  return {
    bounds: boundsOf([...places.values()]),
    margin: hasShortNames ? { x: 3.6, y: 3 } : { x: 3, y: 1.6 },
    besideTree: true,
    paint,
    placeOf,
    stateAt: (point, scale) =>
      [...places].find(([, place]) => apart(place, point) < Math.min(22 / scale, nearest / 2))?.[0],
  };
}

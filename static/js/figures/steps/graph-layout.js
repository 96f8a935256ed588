// Fits a graph, its costs and its labels into a box. Nothing here depends on the step, so nothing moves.

import { number, t } from "../../i18n/index.js";
import { clamp, mix } from "../../picture/camera.js";
import { areShort } from "../../spaces/graph/chart.js";
import { placeLabels, shareForCost, uncovered } from "../../spaces/graph/labels.js";
import { boundsOf, linesOf, placesOf } from "../../spaces/graph/outline.js";
import { widthOf } from "../../spaces/named.js";

/**
 * @import { Point } from "../../picture/tree.js"
 * @import { Box } from "../../spaces/graph/labels.js"
 * @import { Drawable } from "../../spaces/graph/outline.js"
 * @import { Area, Label, Layout, Line } from "./drawing.js"
 */

/** To fill its box, a graph may be stretched by this much in each direction. */
const MOST_STRETCH = { x: 1.7, y: 1.3 };

/** @param {Point} a @param {Point} b */
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Map<string, Point>} places @param {Area} area @param {Point} margin @returns {Map<string, Point>} */
function fitted(places, { width, height }, margin) {
  const [xs, ys] = [[...places.values()].map(({ x }) => x), [...places.values()].map(({ y }) => y)];
  const { left, right, top, bottom } = boundsOf([...places.values()]);
  const across = (width - 2 * margin.x) / (Math.max(...xs) - Math.min(...xs) || right - left);
  const down = (height - 2 * margin.y) / (Math.max(...ys) - Math.min(...ys) || bottom - top);
  const scale = { x: Math.min(across, MOST_STRETCH.x * down), y: Math.min(down, MOST_STRETCH.y * across) };
  const moved = (/** @type {Point} */ { x, y }) => ({
    x: width / 2 + (x - (left + right) / 2) * scale.x,
    y: height / 2 + (y - (top + bottom) / 2) * scale.y,
  });
  return new Map([...places].map(([name, place]) => [name, moved(place)]));
}

/** @param {Drawable} graph @param {(name: string) => Point} at @param {number} room The usual distance between states.
 * @returns {Line[]} */
function linesBetween(graph, at, room) {
  const lines = linesOf(graph.edges);
  const hasCosts = lines.some(({ cost }) => cost !== 1);
  const ends = lines.map(({ origin, target }) => [at(origin), at(target)]);
  return lines.map((line, index) => {
    const others = ends.filter((_, other) => other !== index);
    const share = hasCosts && !line.beside ? shareForCost(ends[index], 0.5, others, room) : 0.42;
    return { ...line, words: hasCosts ? number(line.cost) : "", share };
  });
}

/** The states, edges and costs, which labels should keep clear of.
 * @param {Line[]} lines @param {Map<string, Point>} places @param {number} radius @param {number} type @returns {Box[]} */
function obstaclesOf(lines, places, radius, type) {
  const boxes = [...places.values()].map((place) => ({ ...place, width: 2 * radius + 2, height: 2 * radius + 2 }));
  for (const { origin, target, words, share } of lines) {
    const [from, to] = [origin, target].map((name) => /** @type {Point} */ (places.get(name)));
    const along = (/** @type {number} */ part) => ({ x: mix(from.x, to.x, part), y: mix(from.y, to.y, part) });
    const length = apart(from, to);
    for (let distance = radius; distance < length - radius; distance += 7)
      boxes.push({ ...along(distance / length), width: 6, height: 6 });
    if (words) boxes.push({ ...along(share), width: 0.65 * type * words.length + 4, height: 1.1 * type });
  }
  return boxes;
}

/** What is written beside each state.
 * @param {Drawable} graph @param {{name: boolean, h: boolean, depth: boolean}} shows @returns {Omit<Label, keyof Box>[]} */
function labelsOf({ nodes, marked }, shows) {
  return nodes.map(({ name, h }) => {
    let end = "";
    if (name === marked.start) end = "start";
    else if (marked.goals.includes(name)) end = "goal";
    const estimate = shows.h && h !== null ? `h = ${number(h)}` : "";
    return { key: name, name: shows.name ? name : "", end, estimate, hasDepth: shows.depth };
  });
}

/** @param {Omit<Label, keyof Box>} label @param {number} type */
function sizeOf({ name, end, estimate, hasDepth }, type) {
  const lines = [name || (end && t(`side.${end}`)), estimate, hasDepth && t("steps.depth", { depth: 0 })];
  const widths = lines.flatMap((words) => (words ? widthOf(words) : []));
  return { width: 0.56 * type * Math.max(0, ...widths), height: 1.1 * type * widths.length };
}

/** @param {Drawable} graph @param {Area} area @param {boolean} withDepths Whether to leave room for them. @returns {Layout} */
export function layOutGraph(graph, area, withDepths) {
  const { em, width, height } = area;
  const hasShortNames = areShort(graph.nodes.map(({ name }) => name));
  const type = Math.max(area.smallest, (hasShortNames ? 0.94 : 0.82) * em);
  const largest = hasShortNames ? clamp(height / 11, 1.05 * em, 1.65 * em) : Math.max(0.42 * em, em - 8);
  const margin = hasShortNames
    ? { x: largest + Math.max(1.2 * em, width / 25), y: largest + Math.max(0.5 * em, height / 30) }
    : { x: Math.min(5 * type, width / 8.5), y: 1.1 * type };
  // An edge from a state to itself is a loop above that state.
  if (graph.edges.some(({ origin, target }) => origin === target)) margin.y += largest;
  const places = fitted(placesOf(graph), area, margin);
  const at = (/** @type {string} */ name) => /** @type {Point} */ (places.get(name));

  const gaps = [...places.values()].map((place) =>
    Math.min(...[...places.values()].map((other) => apart(place, other) || Infinity)),
  );
  const radius = clamp(0.36 * Math.min(...gaps), Math.min(largest, 0.8 * em), largest);
  const lines = linesBetween(graph, at, gaps.sort((a, b) => a - b)[gaps.length >> 2]);
  const obstacles = obstaclesOf(lines, places, radius, type);

  const arranged = (/** @type {boolean} */ withEstimates) => {
    const unplaced = labelsOf(graph, { name: !hasShortNames, h: withEstimates, depth: withDepths });
    const boxes = unplaced.map((label) => ({ ...at(label.key), ...sizeOf(label, type) }));
    const placed = placeLabels(boxes, obstacles, 1.15 * radius + 1, area, 0.4 * type);
    return unplaced
      .map((label, index) => ({ ...label, ...placed[index], direction: Math.sign(placed[index].x - boxes[index].x) }))
      .filter((label) => label.width > 0);
  };
  let labels = arranged(true);
  // On a crowded map the names matter most, and the frontier's cards still give h.
  if (!hasShortNames && (width < 40 * type || uncovered(labels).length < labels.length)) labels = arranged(false);

  const spots = graph.nodes.map(({ name }) => ({
    key: name,
    name,
    isGoal: graph.marked.goals.includes(name),
    ...at(name),
  }));
  return { style: hasShortNames ? "discs" : "dots", radius, type, spots, lines, labels };
}

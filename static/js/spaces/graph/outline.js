// A graph as the server describes it: where its nodes stand, which lines join them, and its text.

import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "../../../vendor/d3.js";

/**
 * @import { Point } from "../../picture/tree.js"
 * @typedef {{name: string, h: number | null, at: [number, number] | null}} Vertex
 * @typedef {{origin: string, target: string, cost: number, two_way: boolean}} Link
 * @typedef {{nodes: Vertex[], edges: Link[], marked: {start: string | null, goals: string[]}}} Drawable
 * @typedef {object} Audit
 * @property {"consistent" | "admissible" | "neither"} quality
 * @property {[string, number][]} h
 * @property {[string, number, number][]} overestimates A node, its h and its true cost.
 * @property {[string, string, number, number, number][]} drops An edge, h at each end, and its cost.
 * @typedef {Drawable & {size: number, audit: Audit | null}} Outline A large graph has no nodes or edges here.
 */

const EDGE_LENGTH = 100;

/** Each node's distance in edges from the first node of its connected component. @param {Drawable} graph */
function depthsOf({ nodes, edges }) {
  /** @type {Map<string, number>} */
  const depths = new Map();
  for (const root of [edges[0]?.origin, ...nodes.map(({ name }) => name)]) {
    if (root === undefined || depths.has(root)) continue;
    depths.set(root, 0);
    const queue = [root];
    for (const name of queue) {
      for (const { origin, target } of edges) {
        const other = origin === name ? target : target === name ? origin : name;
        if (depths.has(other)) continue;
        depths.set(other, (depths.get(name) ?? 0) + 1);
        queue.push(other);
      }
    }
  }
  return depths;
}

/**
 * Where each node stands. Those with no position are laid out by forces, from left to right. d3-force has its own
 * seeded generator, so the same graph always comes out the same.
 * @param {Drawable} graph @returns {Map<string, Point>}
 */
export function placesOf(graph) {
  const given = graph.nodes.flatMap(({ at }) => (at ? [at] : []));
  const span = Math.max(
    ...[0, 1].map((axis) => Math.max(...given.map((at) => at[axis])) - Math.min(...given.map((at) => at[axis]))),
  );
  const unit = span > 0 ? span / Math.sqrt(given.length) : EDGE_LENGTH;
  const [depths, taken] = [depthsOf(graph), new Map()];
  const bodies = graph.nodes.map(({ name, at }) => {
    const depth = depths.get(name) ?? 0;
    taken.set(depth, (taken.get(depth) ?? 0) + 1);
    const [fx, fy] = at ? at.map((along) => (along * EDGE_LENGTH) / unit) : [];
    return { name, depth, x: fx ?? depth * EDGE_LENGTH, y: fy ?? taken.get(depth) * 70, fx, fy };
  });
  for (const body of bodies) if (body.fx === undefined) body.y -= (taken.get(body.depth) + 1) * 35;
  if (given.length < bodies.length) {
    const links = graph.edges.map(({ origin, target }) => ({ source: origin, target }));
    forceSimulation(bodies)
      .force(
        "links",
        forceLink(links)
          .id((/** @type {any} */ { name }) => name)
          .distance(EDGE_LENGTH),
      )
      .force("apart", forceManyBody().strength(-900))
      .force("clear", forceCollide(38))
      .force(
        "across",
        forceX((/** @type {any} */ { depth }) => depth * 0.8 * EDGE_LENGTH).strength(given.length ? 0.01 : 0.07),
      )
      .force("level", forceY(0).strength(0.06))
      .stop()
      .tick(300);
  }
  const scaled = (/** @type {number} */ along) => (along * unit) / EDGE_LENGTH;
  return new Map(bodies.map(({ name, x, y }) => [name, { x: scaled(x), y: scaled(y) }]));
}

/** @param {Iterable<Point>} places */
export function boundsOf(places) {
  const [xs, ys] = [[...places].map(({ x }) => x), [...places].map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  // Pad the bounds, so that nodes in a straight line do not give a height or width of zero.
  const least = (Math.max(right - left, bottom - top) || EDGE_LENGTH) / 20;
  return { left: left - least / 2, right: right + least / 2, top: top - least / 2, bottom: bottom + least / 2 };
}

/** The lines to draw. Two opposite edges become one line if their costs are equal, and two parallel lines otherwise.
 * @param {Link[]} edges @returns {(Link & {beside: boolean})[]} */
export function linesOf(edges) {
  /** @type {Map<string, Link>} */
  const arcs = new Map();
  for (const { origin, target, cost, two_way } of edges) {
    for (const [from, to] of two_way
      ? [
          [origin, target],
          [target, origin],
        ]
      : [[origin, target]]) {
      const old = arcs.get(pairOf(from, to))?.cost ?? Infinity;
      arcs.set(pairOf(from, to), { origin: from, target: to, cost: Math.min(cost, old), two_way: false });
    }
  }
  return [...arcs.values()].flatMap((arc) => {
    const back = arcs.get(pairOf(arc.target, arc.origin));
    if (back?.cost !== arc.cost) return { ...arc, beside: Boolean(back) };
    return arc.origin <= arc.target ? { ...arc, two_way: true, beside: false } : [];
  });
}

/** @param {string} origin @param {string} target */
export const pairOf = (origin, target) => `${origin}\n${target}`;

/** @param {string} name */
const quoted = (name) => (/^[\p{L}\p{N}_']+$/u.test(name) || name.includes('"') ? name : `"${name}"`);

/** A graph in Halfway's own format, preceded by the comments from `old`, the previous text. @param {Drawable} graph
 * @param {string} old */
export function writeGraph({ nodes, edges, marked }, old) {
  const comments = old.split("\n").flatMap((line) => line.replace(/"[^"]*"/g, "").match(/(?<=^|\s)#.*/) ?? []);
  const ends = [
    marked.start !== null && `start ${quoted(marked.start)}`,
    marked.goals.length > 0 && `goal ${marked.goals.map(quoted).join(", ")}`,
  ];
  const lines = edges.map(
    ({ origin, target, cost, two_way }) => `${quoted(origin)} ${two_way ? "--" : "->"} ${quoted(target)} ${cost}`,
  );
  const facts = nodes.map(({ name, h, at }) =>
    [quoted(name), h !== null && `h=${h}`, at && `x=${at[0]} y=${at[1]}`].filter(Boolean).join(" "),
  );
  const parts = [[...comments, ...ends.filter(Boolean)], lines, facts].filter((part) => part.length);
  return parts.map((part) => part.join("\n")).join("\n\n") || " ";
}

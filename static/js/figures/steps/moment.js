// The status of each state and edge of a small search after one of its steps. documents/figures/steps.py gives the data.

import { pairOf } from "../../spaces/graph/outline.js";

/**
 * @import { Drawable } from "../../spaces/graph/outline.js"
 * @import { Shape } from "../../spaces/tiles/board.js"
 *
 * @typedef {object} SearchNode
 * @property {string} name @property {number[] | null} tiles @property {number} side @property {number | null} parent
 * @property {number} depth @property {number} g @property {number | null} h @property {number | null} priority
 *
 * @typedef {object} Step Its numbers are places in the search's nodes.
 * @property {number | null} expanded @property {number[]} added @property {number[]} improved
 * @property {string[]} skipped @property {string[]} cut_off
 * @property {number[]} removed The nodes that left a frontier without being expanded.
 * @property {number[][]} frontiers Each side's, next first.
 * @property {number} first @property {number} end The search knows the nodes from `first` up to `end`.
 * @property {number | null} bound
 *
 * @typedef {object} Method
 * @property {import("../../trace/format.js").ExpansionOrder | null} order
 * @property {"queue" | "stack" | "priority"} frontier @property {"g" | "h" | "f" | null} score
 * @property {string | null} priority @property {number} weight @property {number | null} depth_limit @property {string} repeats
 *
 * @typedef {object} Search
 * @property {Drawable | null} graph @property {Shape | null} shape @property {string[]} goals @property {Method} method
 * @property {number[] | null} goal_tiles
 * @property {SearchNode[]} nodes @property {Step[]} steps
 * @property {{reason: string, path: string[] | null, cost: number, meeting: number | null}} outcome
 *
 * @typedef {"frontier" | "expanded" | "dropped" | "meeting" | "found" | "layer"} Status
 * @typedef {{status: Status, side: number, depth: number | null, shade?: number}} Look
 *   On a graph, a state that both sides have reached has two depths, so it is given none.
 * @typedef {object} Moment Its keys are those of the layout's spots, and pairs of them.
 * @property {Map<string, Look>} looks A state that has not been reached has none.
 * @property {{child: string, parent: string, side: number}[]} branches
 * @property {Map<string, number>} path The side of each edge of the path, in the direction from the start.
 * @property {string | null} current The state that has just been expanded.
 */

/** Where several nodes hold one state, the later status here is the one that is drawn. @type {Status[]} */
const PRECEDENCE = ["dropped", "expanded", "frontier"];

/** The key of the spot at which the last state of a path is drawn. A graph has one spot for each state, and a tree
 * one for each path from a root.
 * @param {Search} search @param {number} side @param {string[]} names The path from the root. */
const keyOfPath = ({ graph }, side, names) => (graph ? names[names.length - 1] : JSON.stringify([side, ...names]));

/** @param {Search} search @param {number} place */
export function keyOf(search, place) {
  const names = [];
  for (let at = /** @type {number | null} */ (place); at !== null; at = search.nodes[at].parent)
    names.unshift(search.nodes[at].name);
  return keyOfPath(search, search.nodes[place].side, names);
}

/** The spots of the path, from each root to the goal or to the meeting. @param {Search} search */
function halvesOfPath(search) {
  const { path, meeting } = search.outcome;
  if (!path) return [];
  const halves = meeting === null ? [path] : [path.slice(0, meeting + 1), path.slice(meeting).reverse()];
  return halves.map((names, side) => names.map((_, at) => keyOfPath(search, side, names.slice(0, at + 1))));
}

/** For each side, the node whose status is drawn at each spot. @param {Search} search @param {number} step */
function nodesShown(search, step) {
  const { first, end, frontiers } = search.steps[step];
  const expanded = new Set(search.steps.slice(0, step + 1).map((each) => each.expanded));
  const inFrontier = new Set(frontiers.flat());
  /** @type {Map<string, {place: number, status: Status}>[]} */
  const sides = frontiers.map(() => new Map());
  for (let place = first; place < end; place++) {
    /** @type {Status} */
    let status = "dropped";
    if (expanded.has(place)) status = "expanded";
    else if (inFrontier.has(place)) status = "frontier";
    const [shown, key] = [sides[search.nodes[place].side], keyOf(search, place)];
    const rival = shown.get(key);
    if (!rival || PRECEDENCE.indexOf(status) >= PRECEDENCE.indexOf(rival.status)) shown.set(key, { place, status });
  }
  return sides;
}

/** @param {Search} search @param {number} step @param {{path: boolean, frontier: boolean}} hidden @returns {Moment} */
export function momentOf(search, step, hidden) {
  const { nodes, steps } = search;
  const isLast = step === steps.length - 1;
  const { expanded } = steps[step];
  /** @type {Moment} */
  const moment = { looks: new Map(), branches: [], path: new Map(), current: null };
  if (expanded !== null && !isLast) moment.current = keyOf(search, expanded);

  const sides = nodesShown(search, step);
  const reached = sides.map((shown) => new Set([...shown.values()].map(({ place }) => nodes[place].name)));
  for (const [side, shown] of sides.entries()) {
    for (const [key, { place, status }] of shown) {
      if (hidden.frontier && status === "frontier") continue;
      const { name, depth, parent } = nodes[place];
      if (reached[1 - side]?.has(name))
        moment.looks.set(key, { status: "meeting", side, depth: search.graph ? null : depth });
      else moment.looks.set(key, { status, side, depth });
      if (parent !== null) moment.branches.push({ child: key, parent: keyOf(search, parent), side });
    }
  }

  const halves = isLast ? halvesOfPath(search) : [];
  if (halves.length === 1) {
    const [keys] = halves;
    moment.looks.set(keys[keys.length - 1], { status: "found", side: 0, depth: keys.length - 1 });
  }
  for (const [side, keys] of hidden.path ? [] : halves.entries()) {
    for (const [at, key] of keys.slice(1).entries())
      moment.path.set(side && search.graph ? pairOf(key, keys[at]) : pairOf(keys[at], key), side);
  }
  return moment;
}

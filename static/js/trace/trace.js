// Decodes the packed trace into columns of typed arrays. Nothing here searches: it only replays recorded facts.

import { MOVES, neighbour, same } from "../board.js";

/**
 * @import { Tiles } from "../board.js"
 * @import { Algorithm } from "../catalogue.js"
 * @typedef {{rows: number, cols: number, start: number[], goal: number[], algorithm: string, heuristic: string | null,
 *   order: string, goal_test: string, alternate: string, exhaust: boolean, max_states: number, max_seconds: number,
 *   detail_states: number}} Header
 * @typedef {{status: string, length: number | null, moves: string | null, optimal: boolean, expanded: number,
 *   answer?: number | null, generated: number, reached: number, meeting: number[] | null, layers: {forward: number[], backward: number[]},
 *   limit: {budget: string, at_least: number | null, suggestion: {algorithm: string, heuristic?: string} | null} | null
 * }} Result
 * @typedef {{expanded: number[], generated: number[], reached: number[], layers: number[][], bound: number}} Tally
 * @typedef {{node: number, side: number, bound: number | null, after: number}} Root `after` is the step before it.
 */

const NEVER = 2 ** 31 - 1;
const SIDE_SHIFT = 4;
export const TRIED_SHIFT = 5;
export const CUT_SHIFT = 4;

/** The columns of `totals`: each of these for the forward side, then for the backward. */
export const [EXPANDED, GENERATED, REACHED, DEEPEST, TOTALS] = [0, 2, 4, 6, 8];

/** @param {string | undefined} base64 */
function bytes(base64 = "") {
  const text = atob(base64);
  const data = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) data[at] = text.charCodeAt(at);
  return data;
}

/** @template {Int32Array | Uint16Array | Uint8Array} Column @param {Column} column @param {number} length @returns {Column} */
function grown(column, length) {
  if (column.length >= length) return column;
  const larger = new /** @type {any} */ (column.constructor)(Math.max(length, 2 * column.length));
  larger.set(column);
  return larger;
}

/** A tile's share of a board's hash, which is the XOR over its tiles. @param {number} tile @param {number} cell */
function share(tile, cell) {
  const mixed = Math.imul(tile * 128 + cell, 0x9e3779b1);
  return tile && Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
}

/** @param {Tiles} tiles */
const hashOf = (tiles) => Array.from(tiles).reduce((hash, tile, cell) => hash ^ share(tile, cell), 0);

export class Trace {
  /** Nodes and steps decoded. Steps count from 1, and step 0 is the moment before the first. */
  count = 0;
  steps = 0;
  /** @type {Root[]} */ roots = [];
  /** Counts from beyond the last recorded step. @type {(Tally & {step: number})[]} */ checkpoints = [];
  /** @type {Result | null} */ result = null;
  /** Rises with every record, so that what is derived from the trace can be cached. */ version = 0;

  // A row for each node.
  parent = new Int32Array();
  depth = new Int32Array();
  side = new Uint8Array();
  move = new Uint8Array();
  blank = new Uint8Array();
  estimate = new Uint16Array();
  /** 1 for a shorter way to a state that an earlier node holds. */ repeats = new Uint8Array();
  born = new Int32Array();
  expandedAt = new Int32Array();
  /** The step by which it has left the frontier, expanded or not. */ leftAt = new Int32Array();
  hash = new Int32Array();
  tiles = new Uint8Array();

  // A row for each step.
  node = new Int32Array(1).fill(-1);
  code = new Uint8Array(1);
  marks = new Uint8Array(1);
  estimates = new Uint16Array(4);
  nodesAfter = new Int32Array(1);
  totals = new Int32Array(TOTALS);

  #heads = [0, 0];
  /** @type {number[]} */ #stack = [];
  /** The latest node with each hash, where states can be found again by a shorter way. @type {Map<number, number>[]} */
  #latest = [new Map(), new Map()];
  #unsettled = 0;

  /** @param {Header} header @param {Algorithm} algorithm */
  constructor(header, algorithm) {
    this.header = header;
    this.algorithm = algorithm;
    this.cells = header.rows * header.cols;
    this.order = [...header.order].map((move) => MOVES.indexOf(move));
  }

  /** The last step known so far, recorded or only counted. */
  get last() {
    return this.checkpoints.at(-1)?.step ?? this.steps;
  }

  /** @param {any} record */
  add(record) {
    if (record.type === "packed") this.#decode(record);
    if (record.type === "counts") this.checkpoints.push({ ...record, step: record.expanded[0] + record.expanded[1] });
    if (record.type === "end") this.result = record.result;
    this.version++;
  }

  /** The trace so far under a new identity, for views that redraw only when what they are given changes.
   * @returns {Trace} */
  snapshot() {
    return Object.assign(Object.create(Trace.prototype), this);
  }

  /** @param {number} node */
  board(node) {
    return this.tiles.subarray(node * this.cells, (node + 1) * this.cells);
  }

  /** The nodes that hold a board, oldest first. @param {Tiles} tiles */
  find(tiles, first = 0, end = this.count) {
    const [hash, hashes] = [hashOf(tiles), this.hash.subarray(0, end)];
    const found = [];
    for (let at = hashes.indexOf(hash, first); at >= 0; at = hashes.indexOf(hash, at + 1)) {
      if (same(this.board(at), tiles)) found.push(at);
    }
    return found;
  }

  /** The nodes from its root to this one. @param {number} node */
  lineage(node) {
    const nodes = [];
    for (let at = node; at >= 0; at = this.parent[at]) nodes.push(at);
    return nodes.reverse();
  }

  /** @param {any} record */
  #decode(record) {
    const [codes, marks] = [bytes(record.steps), bytes(record.marks)];
    const nodes = new Uint32Array(bytes(record.nodes).buffer);
    let stored = record.roots.length;
    for (const code of codes) stored += (code & 1) + ((code >> 1) & 1) + ((code >> 2) & 1) + ((code >> 3) & 1);
    this.#reserve(this.count + stored, this.steps + codes.length + 1);
    this.code.set(codes, this.steps + 1);
    this.marks.set(marks, this.steps + 1);
    this.estimates.set(new Uint16Array(bytes(record.estimates).buffer), 4 * (this.steps + 1));
    for (const root of record.roots) this.#plant(root);
    for (let at = 0; at < codes.length; at++) {
      const side = (codes[at] >> SIDE_SHIFT) & 1;
      this.#expand(nodes.length ? nodes[at] : this.#oldest(side), side);
    }
  }

  /** @param {number} nodes @param {number} steps */
  #reserve(nodes, steps) {
    const perNode = "parent depth side move blank estimate repeats born expandedAt leftAt hash".split(" ");
    const lengths = {
      ...Object.fromEntries(perNode.map((name) => [name, nodes])),
      ...Object.fromEntries(["node", "code", "marks", "nodesAfter"].map((name) => [name, steps])),
      tiles: nodes * this.cells,
      estimates: 4 * steps,
      totals: TOTALS * steps,
    };
    for (const [name, length] of Object.entries(lengths))
      Reflect.set(this, name, grown(Reflect.get(Object(this), name), length));
  }

  /** @param {{side: number, h: number, bound: number | null}} root */
  #plant({ side, h, bound }) {
    const tiles = side ? this.header.goal : this.header.start;
    const node = this.count++;
    this.roots.push({ node, side, bound, after: this.steps });
    this.tiles.set(tiles, node * this.cells);
    this.parent[node] = -1;
    this.side[node] = side;
    this.blank[node] = tiles.indexOf(0);
    this.estimate[node] = h;
    this.hash[node] = hashOf(tiles);
    this.born[node] = this.steps;
    this.expandedAt[node] = this.leftAt[node] = NEVER;
    this.#stack.push(node);
    if (this.steps > 0) {
      this.#unsettled++; // A later iteration's root counts from that iteration's first step.
    } else {
      this.totals[REACHED + side]++;
      this.nodesAfter[0] = this.count;
    }
  }

  /** @param {number} side */
  #oldest(side) {
    while (this.side[this.#heads[side]] !== side) this.#heads[side]++;
    return this.#heads[side]++;
  }

  /** @param {number} node @param {number} side */
  #expand(node, side) {
    const step = ++this.steps;
    const [totals, row, code, first] = [this.totals, step * TOTALS, this.code[step], this.count];
    for (let column = row; column < row + TOTALS; column++) totals[column] = totals[column - TOTALS];
    this.node[step] = node;
    this.expandedAt[node] = this.leftAt[node] = step;
    for (const move of this.order) {
      if ((code >> move) & 1) totals[row + REACHED + side] += this.#store(node, move, step);
    }
    if (this.count > first) totals[row + DEEPEST + side] = Math.max(totals[row + DEEPEST + side], this.depth[first]);
    totals[row + EXPANDED + side]++;
    totals[row + GENERATED + side] += code >> TRIED_SHIFT;
    totals[row + REACHED + side] += this.#unsettled;
    this.#unsettled = 0;
    this.nodesAfter[step] = this.count;

    if (this.algorithm.frontier === "stack") {
      // Whatever lay above this node was taken off unexpanded, at the depth limit.
      for (let top = this.#stack.pop(); top !== node && top !== undefined; top = this.#stack.pop())
        this.leftAt[top] = step;
      for (let child = this.count - 1; child >= first; child--) this.#stack.push(child);
    }
  }

  /** Returns 1 if the state is new. @param {number} parent @param {number} move @param {number} step */
  #store(parent, move, step) {
    const { tiles, cells } = this;
    const node = this.count++;
    const blank = this.blank[parent];
    const cell = neighbour(this.header, blank, move);
    const tile = tiles[parent * cells + cell];
    for (let at = 0; at < cells; at++) tiles[node * cells + at] = tiles[parent * cells + at];
    tiles[node * cells + blank] = tile;
    tiles[node * cells + cell] = 0;
    this.parent[node] = parent;
    this.depth[node] = this.depth[parent] + 1;
    this.side[node] = this.side[parent];
    this.move[node] = move;
    this.blank[node] = cell;
    this.hash[node] = this.hash[parent] ^ share(tile, cell) ^ share(tile, blank);
    this.estimate[node] = this.estimates[4 * step + move];
    this.repeats[node] = (this.marks[step] >> move) & 1;
    this.born[node] = step;
    this.expandedAt[node] = this.leftAt[node] = NEVER;
    if (this.algorithm.frontier === "priority") this.#supersede(node, step);
    return 1 - this.repeats[node];
  }

  /** A shorter way to a state takes the longer one's place in the frontier. @param {number} node @param {number} step */
  #supersede(node, step) {
    const latest = this.#latest[this.side[node]];
    if (this.repeats[node]) {
      let old = latest.get(this.hash[node]) ?? 0;
      if (!same(this.board(old), this.board(node))) {
        old = this.find(this.board(node), 0, node).findLast((other) => this.side[other] === this.side[node]) ?? 0;
      }
      this.leftAt[old] = Math.min(this.leftAt[old], step);
    }
    latest.set(this.hash[node], node);
  }
}

/**
 * Caches what is worked out from a trace until the trace grows.
 * @template Value, Key
 * @param {(trace: Trace, key: Key) => Value} derive @returns {(trace: Trace, key?: Key) => Value}
 */
export function derived(derive) {
  /** @type {WeakMap<Trace, {version: number, values: Map<Key | undefined, Value>}>} */
  const caches = new WeakMap();
  return (trace, key) => {
    let cache = caches.get(trace);
    if (cache?.version !== trace.version) {
      cache = { version: trace.version, values: new Map() };
      caches.set(trace, cache);
    }
    if (!cache.values.has(key)) cache.values.set(key, derive(trace, /** @type {Key} */ (key)));
    return /** @type {Value} */ (cache.values.get(key));
  };
}

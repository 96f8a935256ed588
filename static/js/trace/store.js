// The nodes and steps of a recorded search, in columns of typed arrays. It holds facts, and never searches.

/**
 * @import { Decoder, Header, Result, State, Tally } from "./format.js"
 * @import { Drawing } from "../picture/marks.js"
 * @typedef {{node: number, side: number, bound: number | null, after: number}} Root `after` is the step before it.
 */

const NEVER = 2 ** 31 - 1;

/** The columns of `totals`: each of these for the forward side, then for the backward. */
export const [EXPANDED, GENERATED, REACHED, DEEPEST, FRONTIER_SIZE, TOTALS] = [0, 2, 4, 6, 8, 10];

const NODE_COLUMNS = "parent depth side g h key action repeats born expandedAt removedAt".split(" ");

/** @template {Int32Array | Float64Array | Uint16Array | Uint8Array} Column @param {Column} column @param {number} length @returns {Column} */
export function grown(column, length) {
  if (column.length >= length) return column;
  const larger = new /** @type {any} */ (column.constructor)(Math.max(length, 2 * column.length));
  larger.set(column);
  return larger;
}

export class Trace {
  /** Nodes and steps decoded. Steps count from 1, and step 0 is the moment before the first. */
  count = 0;
  steps = 0;
  /** @type {Root[]} */ roots = [];
  /** Counts from beyond the last recorded step. @type {(Tally & {step: number})[]} */ checkpoints = [];
  /** The goals that lowered the bound of branch and bound, in order, and the step after which each was removed. */
  solutions = { nodes: /** @type {number[]} */ ([]), after: /** @type {number[]} */ ([]) };
  /** @type {Result | null} */ result = null;
  /** Rises with every record, so that what is derived from the trace can be cached. */ version = 0;

  /** The latest expansion of each node that is expanded more than once, as in recursive best-first search.
   * @type {Map<number, number>} */
  expandedAgainAt = new Map();

  // A row for each node.
  parent = new Int32Array();
  depth = new Int32Array();
  side = new Uint8Array();
  g = new Float64Array();
  h = new Float64Array();
  /** The decoder's numbers for its state, and for the action that led to it. */ key = new Int32Array();
  action = new Int32Array();
  /** 1 for a cheaper path to a state that an earlier node holds. */ repeats = new Uint8Array();
  born = new Int32Array();
  expandedAt = new Int32Array();
  /** The step that removes it from the frontier, whether or not it is expanded. */ removedAt = new Int32Array();
  /** In a priority queue the lowest priority goes first, then the lowest tie. @type {number[]} */ priority = [];
  /** @type {(number | string)[]} */ tie = [];

  // A row for each step.
  node = new Int32Array(1).fill(-1);
  nodesAfter = new Int32Array(1);
  totals = new Int32Array(TOTALS);

  #rootsToCount = 0;

  /** @param {Header} header @param {Decoder} decoder @param {Drawing} drawing */
  constructor(header, decoder, drawing) {
    this.header = header;
    this.method = header.method;
    this.decoder = decoder;
    this.drawing = drawing;
  }

  /** The last step known so far, recorded or only counted. */
  get last() {
    return this.checkpoints.at(-1)?.step ?? this.steps;
  }

  /** @param {any} record */
  add(record) {
    if (record.type === "counts") {
      this.checkpoints.push({ ...record, step: record.expanded[0] + record.expanded[1] });
    } else if (record.type === "end") {
      this.result = record.result;
    } else {
      for (const [stepsBefore, node] of record.solutions ?? []) {
        this.solutions.nodes.push(node);
        this.solutions.after.push(this.steps + stepsBefore);
      }
      this.decoder.decode(record, this);
      for (const priority of record.priorities ?? []) this.priority.push(priority);
      for (const tie of record.ties ?? []) this.tie.push(tie);
    }
    this.version++;
  }

  /** The trace so far under a new identity, for views that redraw only when what they are given changes.
   * @returns {Trace} */
  snapshot() {
    return Object.assign(Object.create(Trace.prototype), this);
  }

  /** @param {number} node */
  state(node) {
    return this.decoder.state(this, node);
  }

  /** The action that led to a node. @param {number} node */
  move(node) {
    return this.decoder.move(this, node);
  }

  /** The nodes that hold a state, oldest first. @param {State} state */
  find(state, first = 0, end = this.count) {
    const [key, keys] = [this.decoder.keyOf(state), this.key.subarray(0, end)];
    const found = [];
    for (let at = keys.indexOf(key, first); at >= 0; at = keys.indexOf(key, at + 1)) {
      if (this.decoder.same(this.state(at), state)) found.push(at);
    }
    return found;
  }

  /** The nodes from its root to this one. @param {number} node */
  lineage(node) {
    const nodes = [];
    for (let at = node; at >= 0; at = this.parent[at]) nodes.push(at);
    return nodes.reverse();
  }

  // What follows is for decoders.

  /** Grows the arrays to hold this many more nodes and steps. @param {number} nodes @param {number} steps */
  reserve(nodes, steps) {
    for (const name of NODE_COLUMNS)
      Reflect.set(this, name, grown(Reflect.get(Object(this), name), this.count + nodes));
    this.node = grown(this.node, this.steps + steps + 1);
    this.nodesAfter = grown(this.nodesAfter, this.steps + steps + 1);
    this.totals = grown(this.totals, TOTALS * (this.steps + steps + 1));
  }

  /** @param {{side: number, h: number, bound: number | null}} root @param {number} key */
  addRoot({ side, h, bound }, key) {
    const node = this.#addNode(-1, side, key, h);
    this.roots.push({ node, side, bound, after: this.steps });
    if (this.steps > 0) {
      this.#rootsToCount++; // A later iteration's root counts from that iteration's first step.
    } else {
      this.totals[REACHED + side]++;
      this.totals[FRONTIER_SIZE + side]++;
      this.nodesAfter[0] = this.count;
    }
    return node;
  }

  /** Starts a new step, which records that a node was expanded and how many children it generated.
   * @param {number} node @param {number} generated How many children it has, stored or not. */
  expand(node, generated) {
    const { totals } = this;
    const [step, side] = [++this.steps, this.side[node]];
    const row = step * TOTALS;
    for (let column = row; column < row + TOTALS; column++) totals[column] = totals[column - TOTALS];
    if (this.#rootsToCount) {
      totals[row + REACHED + side] += this.#rootsToCount;
      totals[row + FRONTIER_SIZE + side] = this.#rootsToCount;
      this.#rootsToCount = 0;
    }
    totals[row + EXPANDED + side]++;
    totals[row + GENERATED + side] += generated;
    this.node[step] = node;
    this.nodesAfter[step] = this.count;
    if (this.expandedAt[node] === NEVER) this.expandedAt[node] = step;
    else this.expandedAgainAt.set(node, step);
    this.drop(node);
  }

  /**
   * Stores a child of the current step's node.
   * @param {number} key @param {number} action @param {number} cost @param {number} h @param {boolean} better
   */
  addChild(key, action, cost, h, better) {
    const { totals } = this;
    const parent = this.node[this.steps];
    const side = this.side[parent];
    const node = this.#addNode(parent, side, key, h);
    const row = this.steps * TOTALS + side;
    this.action[node] = action;
    this.depth[node] = this.depth[parent] + 1;
    this.g[node] = this.g[parent] + cost;
    if (better) this.repeats[node] = 1;
    else totals[row + REACHED]++;
    totals[row + FRONTIER_SIZE]++;
    if (this.depth[node] > totals[row + DEEPEST]) totals[row + DEEPEST] = this.depth[node];
    this.nodesAfter[this.steps] = this.count;
    return node;
  }

  /** Removes a node from its frontier in the current step. @param {number} node */
  drop(node) {
    if (this.removedAt[node] !== NEVER) return; // An algorithm may remove several nodes before it expands the first.
    this.removedAt[node] = this.steps;
    this.totals[this.steps * TOTALS + FRONTIER_SIZE + this.side[node]]--;
  }

  /** @param {number} parent @param {number} side @param {number} key @param {number} h */
  #addNode(parent, side, key, h) {
    const node = this.count++;
    this.parent[node] = parent;
    this.side[node] = side;
    this.key[node] = key;
    this.h[node] = h;
    this.born[node] = this.steps;
    this.expandedAt[node] = this.removedAt[node] = NEVER;
    return node;
  }
}

/**
 * Returns a function that removes from the frontier the nodes that a record's `dropped` list gives for a step. Call
 * it with the steps in order, since the list is read only once.
 * @param {Trace} trace @param {[number, number][]} dropped @returns {(at: number) => void} Call it after each step.
 */
export function dropper(trace, dropped = []) {
  let next = 0;
  return (at) => {
    for (; next < dropped.length && dropped[next][0] === at; next++) trace.drop(dropped[next][1]);
  };
}

// Decodes `packed` records, a byte a step. Each board is rebuilt from its parent and its move.

import { dropper, grown } from "../../trace/store.js";
import { isSameBoard, MOVES, neighbour, replay, swapped } from "./board.js";

/**
 * @import { Decoder, Generated, Header, Result } from "../../trace/format.js"
 * @import { Trace } from "../../trace/store.js"
 * @import { Tiles } from "./board.js"
 */

const SIDE_SHIFT = 4;
const TRIED_SHIFT = 5;
const CUT_SHIFT = 4;

/** @param {string | undefined} base64 */
function bytes(base64 = "") {
  const text = atob(base64);
  const data = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) data[at] = text.charCodeAt(at);
  return data;
}

/** The hash of a tile in a cell. A board's key is the XOR of these hashes. @param {number} tile @param {number} cell */
function share(tile, cell) {
  const mixed = Math.imul(tile * 128 + cell, 0x9e3779b1);
  return tile && Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
}

/** @implements {Decoder} */
export class PackedDecoder {
  same = isSameBoard;
  #header;
  #shape;
  #cells;
  #order;

  // A row for each node.
  #tiles = new Uint8Array();
  #blank = new Uint8Array();

  // A row for each step.
  #codes = new Uint8Array();
  #marks = new Uint8Array();
  #estimates = new Float64Array();

  /** For each side, the oldest node that has not been expanded. */ #oldest = [0, 0];

  /** @param {Header} header */
  constructor(header) {
    this.#header = header;
    this.#shape = { rows: header.rows, cols: header.cols };
    this.#cells = header.rows * header.cols;
    this.#order = [...header.order].map((move) => MOVES.indexOf(move));
  }

  /** @param {any} record @param {Trace} trace */
  decode(record, trace) {
    const codes = bytes(record.steps);
    const nodes = new Uint32Array(bytes(record.nodes).buffer);
    this.#keep(record, codes, trace);
    for (const root of record.roots) {
      const tiles = root.side ? this.#header.goal : this.#header.start;
      const node = trace.addRoot(root, this.keyOf(tiles));
      this.#tiles.set(tiles, node * this.#cells);
      this.#blank[node] = tiles.indexOf(0);
    }
    const dropAfter = dropper(trace, record.dropped);
    for (let at = 0; at < codes.length; at++) {
      const code = codes[at];
      const node = nodes.length ? nodes[at] : this.#takeOldest(trace, (code >> SIDE_SHIFT) & 1);
      trace.expand(node, code >> TRIED_SHIFT);
      if (trace.method.iterative && !this.#header.heuristic) this.#dropAtLimit(trace);
      for (const move of this.#order) if ((code >> move) & 1) this.#addChild(trace, node, move);
      dropAfter(at);
    }
  }

  /** @param {Trace} _ @param {number} node */
  state(_, node) {
    return this.#tiles.subarray(node * this.#cells, (node + 1) * this.#cells);
  }

  /** @param {Trace} trace @param {number} node */
  move(trace, node) {
    return MOVES[trace.action[node]];
  }

  /** @param {Trace} trace @param {number} step @returns {Generated[]} */
  children(trace, step) {
    const node = trace.node[step];
    const [blank, code, marks] = [this.#blank[node], this.#codes[step], this.#marks[step]];
    const legal = this.#order.filter((move) => neighbour(this.#shape, blank, move) >= 0);
    return legal.slice(0, code >> TRIED_SHIFT).map((move) => {
      const stored = (marks >> move) & 1 ? "better" : "new";
      const unstored = (marks >> (CUT_SHIFT + move)) & 1 ? "cut" : "seen";
      return {
        move: MOVES[move],
        state: swapped(this.state(trace, node), blank, neighbour(this.#shape, blank, move)),
        fate: (code >> move) & 1 ? stored : unstored,
        g: trace.g[node] + 1,
        h: this.#estimates[4 * step + move] ?? 0,
      };
    });
  }

  /** @param {Tiles} tiles */
  keyOf(tiles) {
    return Array.from(tiles).reduce((key, tile, cell) => key ^ share(tile, cell), 0);
  }

  /** @param {Tiles} tiles */
  isGoal(tiles) {
    return isSameBoard(tiles, this.#header.goal);
  }

  /** @param {Result} result */
  path(result) {
    return replay(this.#shape, this.#header.start, result.moves);
  }

  /** Makes room for a record, and keeps its bytes. @param {any} record @param {Uint8Array} codes @param {Trace} trace */
  #keep(record, codes, trace) {
    let stored = record.roots.length;
    for (const code of codes) stored += (code & 1) + ((code >> 1) & 1) + ((code >> 2) & 1) + ((code >> 3) & 1);
    const [first, end] = [trace.steps + 1, trace.steps + 1 + codes.length];
    trace.reserve(stored, codes.length);
    this.#tiles = grown(this.#tiles, (trace.count + stored) * this.#cells);
    this.#blank = grown(this.#blank, trace.count + stored);
    this.#codes = grown(this.#codes, end);
    this.#codes.set(codes, first);
    this.#marks = grown(this.#marks, end);
    this.#marks.set(bytes(record.marks), first);
    if (!this.#header.heuristic) return;
    const { buffer } = bytes(record.real_estimates ?? record.estimates);
    this.#estimates = grown(this.#estimates, 4 * end);
    this.#estimates.set(record.real_estimates ? new Float64Array(buffer) : new Uint16Array(buffer), 4 * first);
  }

  /** @param {Trace} trace @param {number} side */
  #takeOldest(trace, side) {
    while (trace.side[this.#oldest[side]] !== side) this.#oldest[side]++;
    return this.#oldest[side]++;
  }

  /** Removes the latest step's children from the frontier if they are at the depth limit. The encoding does not list
   * these removals.
   * @param {Trace} trace */
  #dropAtLimit(trace) {
    const { bound, after } = trace.roots[trace.roots.length - 1];
    if (trace.steps - 1 === after) return;
    for (let node = trace.count - 1; trace.born[node] === trace.steps - 1 && trace.depth[node] === bound; node--)
      trace.drop(node);
  }

  /** @param {Trace} trace @param {number} parent @param {number} move */
  #addChild(trace, parent, move) {
    const [tiles, cells, blank, step] = [this.#tiles, this.#cells, this.#blank[parent], trace.steps];
    const cell = neighbour(this.#shape, blank, move);
    const tile = tiles[parent * cells + cell];
    const key = trace.key[parent] ^ share(tile, cell) ^ share(tile, blank);
    const h = this.#header.heuristic ? this.#estimates[4 * step + move] : 0;
    const node = trace.addChild(key, move, 1, h, ((this.#marks[step] >> move) & 1) === 1);
    for (let at = 0; at < cells; at++) tiles[node * cells + at] = tiles[parent * cells + at];
    tiles[node * cells + blank] = tile;
    tiles[node * cells + cell] = 0;
    this.#blank[node] = cell;
  }
}

// Decodes `columns` records, which serve any space. A state is its text.

import { dropper, grown } from "./store.js";

/** @import { Decoder, Generated, Header, Result } from "./format.js" @import { Trace } from "./store.js" */

/** The fates of a child, by the first letter with which a record writes each fate. @type {Record<string, Generated["fate"]>} */
const FATES = { n: "new", s: "seen", b: "better", c: "cut" };

/** @implements {Decoder} */
export class ColumnDecoder {
  /** @type {string[]} */ #states = [];
  /** @type {Map<string, number>} */ #keys = new Map();
  /** @type {[string | null, number][]} */ #actions = [];
  #goals;

  // A row for each child generated.
  #childKey = new Int32Array();
  #childAction = new Int32Array();
  #childFate = new Uint8Array();
  #childEstimate = new Float64Array();
  /** For each step, the number of children up to and including its own. */ #childrenAfter = [0];

  /** @param {Header} header */
  constructor(header) {
    this.#goals = new Set(header.goals);
  }

  /** @param {any} record @param {Trace} trace */
  decode(record, trace) {
    const { roots, nodes, generated, children, moves, fates, estimates } = record;
    for (const state of record.states) this.#keys.set(state, this.#states.push(state) - 1);
    for (const action of record.actions) this.#actions.push(action);
    const first = this.#childrenAfter[trace.steps];
    this.#childKey = grown(this.#childKey, first + children.length);
    this.#childAction = grown(this.#childAction, first + children.length);
    this.#childFate = grown(this.#childFate, first + children.length);
    this.#childEstimate = grown(this.#childEstimate, first + children.length);
    this.#childKey.set(children, first);
    this.#childAction.set(moves, first);

    trace.reserve(roots.length + children.length, nodes.length);
    for (const root of roots) trace.addRoot(root, root.state);
    const dropAfter = dropper(trace, record.dropped);
    let [child, estimated] = [0, 0];
    for (let at = 0; at < nodes.length; at++) {
      trace.expand(nodes[at], generated[at]);
      for (const end = child + generated[at]; child < end; child++) {
        const fate = FATES[fates[child]];
        this.#childFate[first + child] = fates.charCodeAt(child);
        if (fate === "seen") continue;
        const h = estimates[estimated++] ?? 0;
        this.#childEstimate[first + child] = h;
        if (fate !== "cut")
          trace.addChild(children[child], moves[child], this.#actions[moves[child]][1], h, fate === "better");
      }
      this.#childrenAfter.push(first + child);
      dropAfter(at);
    }
  }

  /** @param {Trace} trace @param {number} node */
  state(trace, node) {
    return this.#states[trace.key[node]];
  }

  /** @param {Trace} trace @param {number} node */
  move(trace, node) {
    return this.#actions[trace.action[node]][0] ?? "";
  }

  /** @param {Trace} trace @param {number} step */
  children(trace, step) {
    const children = [];
    for (let child = this.#childrenAfter[step - 1]; child < this.#childrenAfter[step]; child++) {
      const [move, cost] = this.#actions[this.#childAction[child]];
      children.push({
        move: move ?? "",
        state: this.#states[this.#childKey[child]],
        fate: FATES[String.fromCharCode(this.#childFate[child])],
        g: trace.g[trace.node[step]] + cost,
        h: this.#childEstimate[child],
      });
    }
    return children;
  }

  /** @param {string} state */
  keyOf(state) {
    return this.#keys.get(state) ?? -1;
  }

  /** @param {string} first @param {string} second */
  same(first, second) {
    return first === second;
  }

  /** @param {string} state */
  isGoal(state) {
    return this.#goals.has(state);
  }

  /** @param {Result} result */
  path(result) {
    return result.path;
  }
}

// One search arriving from the server. Playback may pause; the download never does.

import { batch, signal } from "../../../vendor/preact.js";
import { Refusal, records } from "../../sources/index.js";

/** @import { Header } from "../../trace/format.js" @import { Trace } from "../../trace/store.js" @import { Query } from "../../sources/index.js" @import { Signal } from "../../../vendor/preact.js" */

/** The wait before a partial trace is first drawn, in milliseconds. Most searches finish sooner, and are laid out once. */
const FIRST_SHOWING = 350;
/** Each update lays out the whole trace again and drops frames, so the wait between updates doubles, up to this limit. */
const LONGEST_WAIT = 1400;

export class Run {
  /** @type {Signal<"arriving" | "complete" | "busy" | "broken" | "refused">} */ state = signal("arriving");
  /** Replaced whenever the trace has grown. @type {Signal<Trace | null>} */ latest = signal(null);
  /** The server's reason for `busy`, `broken` or `refused`, if it gave one. */ reason = signal("");
  /** How much of a pattern database is built, while one is. @type {Signal<number | null>} */ building = signal(null);
  #stop = new AbortController();

  /** @param {(header: Header) => Trace} openTrace Makes an empty store for the header's space. @param {Query} query
   * @param {string | any[]} route Where its records come from, or the records themselves. */
  constructor(openTrace, query, route = "api/v1/trace", place = 0) {
    this.openTrace = openTrace;
    this.query = query;
    this.route = route;
    /** Its index among the searches on screen. */
    this.place = place;
    /** Resolves when the first attempt has succeeded or failed. */
    this.ended = this.fetch();
  }

  get trace() {
    return this.latest.value;
  }

  cancel() {
    this.#stop.abort();
  }

  async fetch() {
    this.cancel();
    this.#stop = new AbortController();
    const stop = this.#stop.signal;
    if (this.state.peek() !== "busy") this.state.value = "arriving";
    try {
      await this.#receive(stop);
    } catch (error) {
      if (stop.aborted) return;
      const refusal = error instanceof Refusal ? error : null;
      this.reason.value = refusal?.message ?? "";
      this.state.value = refusal?.retryAfter ? "busy" : refusal && refusal.code !== "internal" ? "refused" : "broken";
      // The delay is random, so that a whole class does not come back at once.
      if (refusal?.retryAfter)
        setTimeout(() => stop.aborted || this.fetch(), refusal.retryAfter * (1000 + 500 * Math.random()));
    }
  }

  /** @param {AbortSignal} stop */
  async #receive(stop) {
    /** @type {Trace | undefined} */
    let trace;
    /** @type {any[]} */
    const pending = [];
    // Records join the trace only here, so that nothing is laid out again between updates.
    const show = () => {
      if (!trace || stop.aborted || !pending.length) return;
      for (const record of pending.splice(0)) trace.add(record);
      if (trace.count || trace.result) this.latest.value = trace.snapshot();
    };
    let timer = 0;
    const showAfter = (/** @type {number} */ wait) => {
      timer = window.setTimeout(() => {
        show();
        showAfter(trace?.count ? Math.min(2 * wait, LONGEST_WAIT) : wait);
      }, wait);
    };
    showAfter(FIRST_SHOWING);
    let ended = false;
    try {
      const { route, query, place } = this;
      for await (const record of Array.isArray(route)
        ? route
        : records(route, { ...query, encoding: "packed" }, stop, place)) {
        if (record.type === "error") throw new Refusal(record.error);
        this.building.value = record.type === "tables" ? record.done : null;
        if (record.type === "start") {
          // After a crash, the engine restarts the stream from its header.
          [trace, pending.length] = [this.openTrace(record), 0];
          this.state.value = "arriving";
        } else if (record.type !== "tables") {
          pending.push(record);
        }
        ended = record.type === "end";
      }
    } finally {
      clearTimeout(timer);
      batch(() => {
        show();
        if (ended) this.state.value = "complete";
      });
    }
    if (!ended) throw new Error("The stream ended before the search did");
  }
}

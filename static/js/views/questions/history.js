// Undo and redo for the answers to one question, whether they were typed, clicked or ticked.

import { signal } from "../../../vendor/preact.js";

/** In milliseconds. Keys that follow each other more closely than this are undone together. */
const PAUSE = 800;

export class History {
  past = signal(/** @type {unknown[][]} */ ([]));
  future = signal(/** @type {unknown[][]} */ ([]));
  #typing = { place: -1, time: 0 };

  /** @param {() => unknown[]} read @param {(answers: unknown[]) => void} write */
  constructor(read, write) {
    this.read = read;
    this.write = write;
  }

  /** @param {number} place The part's. @param {unknown} value
   * @param {boolean} continues Whether the edit only adds a typed character. A deletion is always a step of its own. */
  edit(place, value, continues = false) {
    const [before, time] = [this.read(), Date.now()];
    const isSameRun = continues && this.#typing.place === place && time - this.#typing.time < PAUSE;
    if (!isSameRun) this.past.value = [...this.past.peek(), before];
    this.#typing = { place: continues ? place : -1, time };
    this.future.value = [];
    this.write(before.with(place, value));
  }

  undo = () => this.#step(this.past, this.future);
  redo = () => this.#step(this.future, this.past);

  /** @param {History["past"]} from @param {History["past"]} to */
  #step(from, to) {
    const answers = from.peek().at(-1);
    if (!answers) return;
    from.value = from.peek().slice(0, -1);
    to.value = [...to.peek(), this.read()];
    this.#typing = { place: -1, time: 0 };
    this.write(answers);
  }
}

// A space whose states are shown by their names. Others build on it.

import { html } from "../../vendor/preact.js";
import { catalogue } from "../sources/catalogue.js";
import { ColumnDecoder } from "../trace/columns.js";
import { OwnOption, TextEditor, UseMarked } from "./text-editor.js";

/** @import { Drawing } from "../picture/marks.js" @import { Space } from "./index.js" */

/** In letters, of which a Chinese character is about two. @param {string} words */
export const widthOf = (words) => words.length + 0.8 * (words.match(/[\u2e80-\uffef]/g)?.length ?? 0);

/** @type {Drawing} */
const label = {
  width: 1,
  height: 0.46,
  readable: 30,
  holdsScore: true,
  inTree: { row: 0.85, spread: 1.3, unit: 128, fill: 0.93, sideways: { x: 1.5, y: 0.62 } },
  draw(pen, palette, state, { x, y, size, note = "" }, fill, type = palette.paper) {
    const name = state.length > 22 ? `${state.slice(0, 21)}…` : state;
    /** The largest type, up to a share of the label's width, in which some words fit. @param {string} words @param {number} most */
    const fitted = (words, most) => size * Math.min(most, 1.55 / widthOf(words));
    const hasNote = note && size > 52;
    pen.box(x - size / 2, y - 0.23 * size, size, 0.46 * size, size / 11, fill);
    pen.text(name, x, y - (hasNote ? 0.085 * size : 0), {
      fill: type,
      size: fitted(name, hasNote ? 0.17 : 0.28),
      bold: true,
    });
    if (hasNote) pen.text(note, x, y + 0.11 * size, { fill: type, size: fitted(note, 0.145) });
  },
};

/** @type {Space} */
export const named = {
  decoder: (header) => new ColumnDecoder(header),
  drawing: () => label,
  State: ({ state, tone }) => html`<span class="name ${tone}" role="img" aria-label=${state}>${state}</span>`,
  text: (_, state) => state,
  read: async (_, text) => ({ state: text.trim() }),
  column: { title: "state", text: (_, state) => state },
  writePath: (states) => states.join(" → "),
};

/** A space of which the page knows only what the server's catalogue says. @param {string} name @returns {Space} */
export function plainSpace(name) {
  const { example = "", options = [] } = catalogue.spaces[name] ?? {};
  return {
    ...named,
    examples: { usual: { [name]: example || " ", algorithm: "bfs" } },
    opening: "usual",
    Editor: () =>
      html`<${TextEditor} space=${name}>${options.map((option) => html`<${OwnOption} name=${option} />`)}<//>`,
    Mends: UseMarked,
  };
}

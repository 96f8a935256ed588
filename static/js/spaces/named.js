// A space whose states are shown by their names. Others build on it.

import { html } from "../../vendor/preact.js";
import { catalogue } from "../sources/catalogue.js";
import { ColumnDecoder } from "../trace/columns.js";
import { OwnOption, TextEditor, UseMarked } from "./text-editor.js";

/** @import { Drawing } from "../picture/marks.js" @import { Header } from "../trace/format.js" @import { Space } from "./index.js" */

/** In letters, of which a Chinese character is about two. @param {string} words */
export const widthOf = (words) => words.length + 0.8 * (words.match(/[\u2e80-\uffef]/g)?.length ?? 0);

/** As shares of a label's width: the most type for a name alone, for a name above its score, and for that score. */
const [ALONE, ABOVE, SCORE] = [0.28, 0.19, 0.16];
/** A label has room for this many letters of type that is as large as the label is wide. */
const LETTERS = 1.55;

/** @param {Header} header @returns {Drawing} */
const labelDrawing = ({ start, goal }) => ({
  width: 1,
  height: 0.46,
  readable: (smallest, scored) =>
    smallest / Math.min(scored ? SCORE : ALONE, LETTERS / Math.min(16, Math.max(widthOf(start), widthOf(goal ?? "")))),
  holdsScore: true,
  inTree: { row: 0.85, spread: 1.3, unit: 128, fill: 0.93, sideways: { x: 1.5, y: 0.62 } },
  draw(pen, palette, state, { x, y, size, note = [] }, fill, type = palette.paper) {
    /** The largest type, up to a share of the label's width, in which some words fit. @param {string} words @param {number} most */
    const fitted = (words, most) => size * Math.min(most, LETTERS / widthOf(words));
    const score = note.find((words) => Math.round(fitted(words, SCORE)) >= pen.smallest);
    pen.box(x - size / 2, y - 0.23 * size, size, 0.46 * size, size / 11, fill);
    if (ALONE * size < pen.smallest - 0.5) return;
    // A long name is cut short rather than shrunk.
    const nameSize = Math.max(pen.smallest, fitted(state, score ? ABOVE : ALONE));
    const letters = Math.floor(((LETTERS * size) / nameSize) * (state.length / widthOf(state)) + 0.01);
    const name = state.length > letters ? `${state.slice(0, letters - 1)}…` : state;
    pen.text(name, x, y - (score ? 0.09 * size : 0), { fill: type, size: nameSize, bold: true });
    if (score) pen.text(score, x, y + 0.115 * size, { fill: type, size: fitted(score, SCORE) });
  },
});

/** @type {Space} */
export const named = {
  decoder: (header) => new ColumnDecoder(header),
  drawing: labelDrawing,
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

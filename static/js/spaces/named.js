// A space whose states are shown by their names. Others build on it.

import { html } from "../../vendor/preact.js";
import { catalogue } from "../sources/catalogue.js";
import { ColumnDecoder } from "../trace/columns.js";
import { OwnOption, TextEditor, UseMarked } from "./text-editor.js";

/**
 * @import { Drawing } from "../picture/marks.js"
 * @import { Pen } from "../picture/pens.js"
 * @import { Header } from "../trace/format.js"
 * @import { Space } from "./index.js"
 */

/** A text's width in letters. A Chinese character counts as about two. @param {string} words */
export const widthOf = (words) => words.length + 0.8 * (words.match(/[\u2e80-\uffef]/g)?.length ?? 0);

/** As fractions of a label's width: the largest font size for a name alone, for a name above its score, and for that
 * score. */
const [ALONE, ABOVE, SCORE] = [0.28, 0.19, 0.16];
/** How many letters fit in a label when the font size equals the label's width. */
const LETTERS = 1.55;

/** The largest font size at which `words` fit in a label of width `size`, up to the fraction `most` of that width.
 * @param {string} words @param {number} size @param {number} most */
const fitted = (words, size, most) => size * Math.min(most, LETTERS / widthOf(words));

/** Chooses the name, type size and score that fit in a label of this size. A long name is cut short rather than
 * shrunk.
 * @param {Pen} pen @param {string} state @param {number} size @param {string[]} note */
function lettering(pen, state, size, note) {
  if (ALONE * size < pen.smallest - 0.5) return { name: "", nameSize: 0 };
  const score = note.find((words) => Math.round(fitted(words, size, SCORE)) >= pen.smallest);
  const nameSize = Math.max(pen.smallest, fitted(state, size, score ? ABOVE : ALONE));
  const letters = Math.floor(((LETTERS * size) / nameSize) * (state.length / widthOf(state)) + 0.01);
  return { name: state.length > letters ? `${state.slice(0, letters - 1)}…` : state, nameSize, score };
}

/** @param {Header} header @returns {Drawing} */
const labelDrawing = ({ start, goal }) => ({
  width: 1,
  height: 0.46,
  readable: (smallest, scored) =>
    smallest / Math.min(scored ? SCORE : ALONE, LETTERS / Math.min(16, Math.max(widthOf(start), widthOf(goal ?? "")))),
  holdsScore: true,
  inTree: { row: 0.85, spread: 1.3, unit: 128, fill: 0.93, sideways: { x: 1.5, y: 0.62 } },
  wholeNameSize(pen, state, size, note) {
    const { name, nameSize } = lettering(pen, state, size, note);
    return name === state && pen.measure(name, nameSize) <= size ? nameSize : 0;
  },
  draw(pen, palette, state, { x, y, size, note = [] }, fill, type = palette.paper) {
    const { name, nameSize, score } = lettering(pen, state, size, note);
    pen.box(x - size / 2, y - 0.23 * size, size, 0.46 * size, size / 11, fill);
    if (!name) return;
    pen.text(name, x, y - (score ? 0.09 * size : 0), { fill: type, size: nameSize, bold: true });
    if (score) pen.text(score, x, y + 0.115 * size, { fill: type, size: fitted(score, size, SCORE) });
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
    Fixes: UseMarked,
  };
}

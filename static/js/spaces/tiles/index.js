// The `Space` interface for sliding tiles.

import { html } from "../../../vendor/preact.js";
import { read } from "../../state/form/reading.js";
import { boardText, spaced } from "./board.js";
import { SmallBoard } from "./boards.js";
import { PackedDecoder } from "./decoder.js";
import { boardDrawing } from "./drawing.js";
import { Editor, Fixes } from "./editor.js";
import { EXAMPLES } from "./examples.js";
import { Facts } from "./facts.js";
import { ParityLesson } from "./parity.js";
import { SlidingBoard } from "./sliding-board.js";

/** @import { Header } from "../../trace/format.js" @import { Space } from "../index.js" */

/** @param {Header} header */
const shapeOf = ({ rows, cols }) => ({ rows, cols });

/** @type {Space} */
export const tiles = {
  decoder: (header) => new PackedDecoder(header),
  drawing: (header) => boardDrawing(shapeOf(header)),
  State: ({ header, state, tone, slides }) =>
    html`<${slides ? SlidingBoard : SmallBoard} shape=${header} tiles=${state} tone=${tone} />`,
  text: (header, state) => boardText(shapeOf(header), state),
  async read({ rows, cols }, text) {
    const { start, error } = await read({ start: text, shape: `${rows}x${cols}` });
    return { state: start?.tiles, error };
  },
  column: { title: "board", text: (header, state) => spaced(shapeOf(header), state) },
  Facts,
  Editor,
  Fixes,
  estimate:
    "# How many tiles are out of place? The blank is 0.\n    return sum(a != b and a != 0 for a, b in zip(state, goal))",
  examples: EXAMPLES,
  opening: "classic",
  Preview: ({ state, tone }) => state.tiles && html`<${SmallBoard} shape=${state} tiles=${state.tiles} tone=${tone} />`,
  placeholder: (field, { course }) =>
    field === "start" ? "13524678." : course === "columbia" ? "blank-first" : "blank-last",
  isUnfinished(text) {
    const cells = /[\s,]/.test(text) && !/\d{3}/.test(text) ? text.split(/[\s,/;]+/).length : text.length;
    return text.includes("\n") || (cells > 0 && cells < 6 && !/[/;]/.test(text));
  },
  RuledOut: ParityLesson,
  likeness: (first, second) => Array.from(first).filter((tile, cell) => tile === second[cell]).length,
};

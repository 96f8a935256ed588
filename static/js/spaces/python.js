// Problems that are written as Python, as the rest of the page sees them.

import { html } from "../../vendor/preact.js";
import { catalogue } from "../sources/catalogue.js";
import { named } from "./named.js";
import { TextEditor, UseMarked } from "./text-editor.js";

/** @type {import("./index.js").Space} */
export const python = {
  ...named,
  examples: Object.fromEntries(
    catalogue.python_examples.map((name) => [name, { python: name, algorithm: name === "pancakes" ? "astar" : "bfs" }]),
  ),
  opening: "jugs",
  Editor: () => html`<${TextEditor} space="python" />`,
  Fixes: UseMarked,
};

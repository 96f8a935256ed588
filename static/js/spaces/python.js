// The `Space` interface for problems that are written in Python.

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

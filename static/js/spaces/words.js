// The `Space` interface for word ladders.

import { html } from "../../vendor/preact.js";
import { t } from "../i18n/index.js";
import { draft, edit } from "../state/form/form.js";
import { named } from "./named.js";
import { TextEditor } from "./text-editor.js";

/** @param {string} start @param {string} goal */
const ladder = (start, goal, algorithm = "bidirectional") => ({ words: "english", start, goal, algorithm });

/** @type {import("./index.js").Space} */
export const words = {
  ...named,
  read: async (_, text) => ({ state: text.trim().toLowerCase() }),
  estimate: "# How many letters differ?\n    return sum(a != b for a, b in zip(state, goal))",
  examples: {
    warm: ladder("cold", "warm"),
    white: ladder("black", "white"),
    bread: ladder("wheat", "bread", "astar"),
    island: ladder("sugar", "spice"),
  },
  opening: "white",
  placeholder: (field) => (field === "start" ? "cold" : "warm"),
  Editor: () => html`<${TextEditor} space="words">
    <button type="button" aria-pressed=${draft.value.words === "english"} onClick=${() => edit({ words: "english" })}>${t("words.builtIn")}</button>
  <//>`,
  Verdict: ({ reading }) => t("words.count", { count: reading.outline.size }),
  likeness: (first, second) => [...first].filter((letter, at) => letter === second[at]).length,
};

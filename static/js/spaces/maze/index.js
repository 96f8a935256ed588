// The `Space` interface for mazes.

import { html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { draft, edit, reading } from "../../state/form/form.js";
import { read } from "../../state/form/reading.js";
import { named } from "../named.js";
import { Flag, TextEditor, UseMarked } from "../text-editor.js";
import { cellOf, mazeChart } from "./chart.js";
import { Generators, pendingMaze, pointerEditorFor, Tools, withEnds } from "./pointer-editor.js";

/** Indexed by the change in row, and then by the change in column. */
const ARROWS = ["↖↑↗", "←•→", "↙↓↘"];
const LETTERS = [
  ["UL", "U", "UR"],
  ["L", "", "R"],
  ["DL", "D", "DR"],
];

/** @template Sign @param {ArrayLike<Sign>[]} signs @param {string} before @param {string} state */
function signOf(signs, before, state) {
  const [from, to] = [cellOf(before), cellOf(state)];
  return signs[to.row - from.row + 1][to.col - from.col + 1];
}

/** The button that fixes an error in the form. If the maze marks no start or goal, it chooses two cells far apart.
 * @param {{error: {code: string, field?: string}}} props */
function Fixes({ error }) {
  /** @type {string[] | undefined} */
  const rows = reading.value.outline?.rows;
  if (!rows || !/^no_(start|goal)_cell$/.test(error.code)) return html`<${UseMarked} error=${error} />`;
  const [whole, width] = [rows.join(""), rows[0].length];
  const name = (/** @type {number} */ at) => `${Math.floor(at / width)},${at % width}`;
  const choose = async () => {
    if (error.field === "start") edit({ start: name(whole.indexOf(".")) });
    // A goal that the map marks, or that was typed, stays.
    const search = draft.peek();
    const lacksGoal = (await read(search)).error?.code === "no_goal_cell";
    if (lacksGoal && search === draft.peek())
      edit({ goal: name(whole.lastIndexOf(".")) }, "made", error.field === "start" && "goes on");
  };
  return html`<button type="button" class="slim" onClick=${choose}>${t("maze.corners")}</button>`;
}

/** @type {import("../index.js").Space} */
export const maze = {
  ...named,
  read: async (_, text) => ({ state: (text.normalize("NFKC").match(/\d+/g) ?? []).map(Number).join(",") }),
  estimate: "# A state is (row, col).\n    return max(abs(state[0] - goal[0]), abs(state[1] - goal[1]))",
  examples: {
    floods: { maze: "maze-28", algorithm: "bidirectional" },
    mud: { maze: "ground-1", algorithm: "ucs" },
    aimed: { maze: "ground-1", diagonal: "true", algorithm: "astar" },
    corridor: { maze: "maze-7", algorithm: "bidirectional" },
  },
  opening: "floods",
  chart: (answer) => (answer.outline ? mazeChart(answer.outline.rows, pointerEditorFor(answer), pendingMaze) : null),
  Tools,
  Editor: () => html`<${TextEditor} space="maze" withEnds=${withEnds}><${Generators} /><${Flag} name="diagonal" /><//>`,
  Fixes,
  withEnds,
  Verdict: ({ reading: { outline } }) => t("maze.size", { rows: outline.rows.length, cols: outline.rows[0].length }),
  writePath: (states) =>
    states
      .slice(1)
      .map((state, at) => signOf(LETTERS, states[at], state))
      .join(" "),
  PathStep: ({ state, before = state, tone }) =>
    html`<span class="arrow ${tone}" role="img" aria-label=${state} title=${state}>${signOf(ARROWS, before, state)}</span>`,
};

// Painting a maze and dragging its start and goals, on the picture itself. Each change reruns the search.

import { effect, html, signal, useEffect } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { canUndo, draft, edit, submit, undo } from "../../state/form/form.js";
import { searchAfterMapEdit, show } from "../../state/search/show.js";
import { Flag } from "../text-editor.js";
import { cellOf } from "./chart.js";

/**
 * @import { PointerEditor } from "../../picture/map.js"
 * @import { Point } from "../../picture/tree.js"
 * @import { Reading } from "../../state/form/reading.js"
 * @import { Signal } from "../../../vendor/preact.js"
 * @import { MazeLayout } from "./chart.js"
 */

/** @type {Record<string, string>} */
const BRUSHES = { wall: "#", mud: "5", erase: "." };
const brush = signal("");

/** The maze as the user has just drawn it, which is shown until the new search arrives.
 * @type {Signal<MazeLayout | null>} */
export const pendingMaze = signal(null);
/** The form's maze, start and goal at the time when `pendingMaze` was drawn. */
let pendingProblem = "";
const problemOf = (/** @type {Record<string, string>} */ { maze, start, goal }) => [start, goal, maze].join("\n");
effect(() => {
  const isOvertaken = problemOf(draft.value) !== pendingProblem;
  if (isOvertaken || (show.value && problemOf(show.value.params) === pendingProblem)) pendingMaze.value = null;
});

/** Whether the start and the goals can be marked in the maze's text. A marked cell is plain floor, so a cell in mud
 * cannot be marked. Nor can a goal that is also the start.
 * @param {MazeLayout} layout @returns {{start: boolean, goal: boolean}} */
function markable({ rows, start, goals }) {
  const isPlain = (/** @type {string} */ state) => rows[cellOf(state).row][cellOf(state).col] === ".";
  return { start: isPlain(start), goal: goals.every(isPlain) && !goals.includes(start) };
}

/** The maze's text, with the start and the goals marked where `markable` allows. @param {MazeLayout} layout */
function mazeText(layout) {
  const [rows, can] = [[...layout.rows], markable(layout)];
  /** @param {string} state @param {string} letter */
  const mark = (state, letter) => {
    const { row, col } = cellOf(state);
    rows[row] = withMark(rows[row], col, letter);
  };
  if (can.start) mark(layout.start, "S");
  if (can.goal) for (const goal of layout.goals) mark(goal, "G");
  return rows.join("\n");
}

/** The form's values for a maze. The start or goal goes in its own field if the maze's text cannot mark it, and
 * stays there until it is dragged.
 * @param {MazeLayout} layout @param {string} dragged The field of the end that was moved, if one was. */
function formOf(layout, dragged) {
  const can = markable(layout);
  /** @param {"start" | "goal"} field @param {string} cells */
  const textOf = (field, cells) => {
    if (field !== dragged && draft.peek()[field]) return draft.peek()[field];
    return can[field] ? "" : cells;
  };
  return {
    maze: mazeText(layout),
    start: textOf("start", layout.start),
    goal: textOf("goal", layout.goals.join("; ")),
  };
}

/** @type {import("../text-editor.js").WithEnds} */
export function withEnds(_, { outline: { rows }, start, goals = [] }) {
  const can = markable({ rows, start, goals });
  return can.start && can.goal && mazeText({ rows, start, goals });
}

/** @param {string} row @param {number} col @param {string} mark */
const withMark = (row, col, mark) => row.slice(0, col) + mark + row.slice(col + 1);

/** Every cell on the way from one point to another, so that a quick stroke has no gaps.
 * @param {Point} from @param {Point} to */
function cellsBetween(from, to) {
  const count = Math.ceil(3 * Math.hypot(to.x - from.x, to.y - from.y)) || 1;
  return Array.from({ length: count + 1 }, (_, at) => ({
    row: Math.floor(from.y + ((to.y - from.y) * at) / count),
    col: Math.floor(from.x + ((to.x - from.x) * at) / count),
  }));
}

/** @param {Reading} read @returns {PointerEditor} */
export function pointerEditorFor(read) {
  /** @type {MazeLayout} */
  const given = { rows: read.outline.rows, start: read.start, goals: read.goals ?? [] };
  let [layout, held, last, isFirst] = [given, -1, { x: 0, y: 0 }, true];

  /** Which marker is at a point: 0 for the start, then the goals, and -1 for none.
   * @param {Point} point @param {number} scale */
  const endAt = ({ x, y }, scale) => {
    const { start, goals } = pendingMaze.peek() ?? given;
    return [start, ...goals]
      .map(cellOf)
      .findIndex(({ row, col }) => Math.hypot(col + 0.5 - x, row + 0.5 - y) < Math.max(0.7, 13 / scale));
  };
  /** @param {MazeLayout} next @param {string} [dragged] */
  const change = (next, dragged = "") => {
    const changes = formOf(next, dragged);
    [layout, pendingProblem] = [next, problemOf(changes)];
    edit(changes, "typed", isFirst ? "begins" : "goes on");
    [pendingMaze.value, isFirst] = [next, false];
    searchAfterMapEdit();
  };
  /** @param {Point} point */
  const move = (point) => {
    const ends = [layout.start, ...layout.goals];
    if (held >= 0) {
      const [row, col] = [Math.floor(point.y), Math.floor(point.x)];
      if ((layout.rows[row]?.[col] ?? "#") === "#" || ends[held] === `${row},${col}`) return;
      // Two goals on one cell would become one.
      if (held > 0 && layout.goals.includes(`${row},${col}`)) return;
      const [start, ...goals] = ends.with(held, `${row},${col}`);
      return change({ ...layout, start, goals }, held ? "goal" : "start");
    }
    const [rows, mark] = [[...layout.rows], BRUSHES[brush.peek()]];
    for (const { row, col } of cellsBetween(last, point)) {
      if (rows[row]?.[col] && !ends.includes(`${row},${col}`)) rows[row] = withMark(rows[row], col, mark);
    }
    last = point;
    if (rows.some((row, at) => row !== layout.rows[at])) change({ ...layout, rows });
  };
  return {
    // Editing is off while the picture is out of date, because a stroke would overwrite the form's newer maze.
    grabs: (point, scale) => !show.peek()?.isOld.peek() && (brush.peek() !== "" || endAt(point, scale) >= 0),
    press(point, scale) {
      [layout, held, last, isFirst] = [pendingMaze.peek() ?? given, endAt(point, scale), point, true];
      if (held < 0) move(point);
    },
    move,
  };
}

export function Generators() {
  const make = (/** @type {string} */ kind) => {
    edit({ maze: `${kind}-${1 + Math.floor(Math.random() * 9999)}`, start: "", goal: "" });
    submit();
  };
  return ["maze", "ground"].map(
    (kind) => html`<button type="button" onClick=${() => make(kind)}>${t(`maze.new.${kind}`)}</button>`,
  );
}

export function Tools() {
  // Deselect the brush when these buttons are removed, or dragging on the picture would still paint.
  useEffect(
    () => () => {
      brush.value = "";
    },
    [],
  );
  const takeBack = () => {
    undo();
    if (draft.peek().maze) searchAfterMapEdit();
    else submit();
  };
  return html`<div class="brushes" role="group" aria-label=${t("maze.draw")} title=${t("maze.help")}>
    ${Object.keys(BRUSHES).map(
      (name) =>
        html`<button type="button" aria-pressed=${brush.value === name} onClick=${() => (brush.value = brush.value === name ? "" : name)}>${t(`maze.${name}`)}</button>`,
    )}
    <button type="button" aria-disabled=${!canUndo.value} onClick=${takeBack}>${t("form.undo")}</button>
    <${Generators} /><${Flag} name="diagonal" onChange=${searchAfterMapEdit} />
  </div>`;
}

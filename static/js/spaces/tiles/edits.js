// The changes that the editor makes to the form's boards.

import { ask, explain } from "../../sources/index.js";
import { draft, edit, origins, reading, showFormError } from "../../state/form/form.js";
import { boardText } from "./board.js";

/** @import { Field } from "../../state/form/form.js" @import { Board } from "./board.js" */

export const GOALS = ["blank-last", "blank-first", "spiral"];
export const [LEAST_SIDE, MOST_SIDE] = [2, 10];

/** Changes the form. If the start field holds both boards, the goal is first moved to its own field.
 * @param {Record<string, string>} changes @param {import("../../state/form/form.js").Origin} origin */
export function change(changes, origin = "made") {
  const { paired, texts } = reading.peek();
  edit({ ...(paired && texts), ...changes }, origin);
}

/** Sets a board from its tiles, showing it before the server has answered. @param {Field} field @param {Board} board */
export function setBoard(field, board) {
  change({ [field]: boardText(board, board.tiles) }, "typed");
  reading.value = { ...reading.peek(), paired: false, [field]: board };
}

export function swapBoards() {
  const { texts, error } = reading.peek();
  const { start, goal } = draft.peek();
  edit(texts && !error ? { start: texts.goal, goal: texts.start } : { start: goal, goal: start }, "typed");
}

/**
 * A new start: any solvable board, or one at an exact distance.
 * @param {{goal: string, shape: string, distance?: string}} query
 * @param {Record<string, string>} [others] Other changes to make to the form in the same edit.
 */
export async function newStart(query, others = {}) {
  try {
    const { start, error } = await ask("page/random", { ...query, course: draft.peek().course });
    if (error) showFormError("start", error.message);
    else change({ start: boardText(start, start.tiles), ...others });
  } catch (error) {
    showFormError("start", explain(error));
  }
}

/** Replaces both boards with new ones of a size. A named goal stays. @param {string} shape */
export function newBoards(shape) {
  const goal = GOALS.includes(draft.peek().goal.trim()) ? draft.peek().goal : "";
  return newStart({ goal, shape, distance: shape === "2x2" ? "4" : "12" }, { goal, shape: "" });
}

/**
 * Sets the board's number of rows or of columns. The boards are replaced with new ones only if the user did not
 * type them or open them from a link.
 * @param {"rows" | "cols"} side @param {number} length @param {{rows: number, cols: number}} size As the form shows it.
 */
export function resize(side, length, size) {
  const [rows, cols] = side === "rows" ? [length, size.cols] : [size.rows, length];
  const [shape, search] = [`${rows}x${cols}`, draft.peek()];
  const isOwn = (/** @type {Field} */ field) =>
    ["typed", "linked"].includes(origins[field]) && search[field].trim() && !GOALS.includes(search[field].trim());
  return isOwn("start") || isOwn("goal") ? edit({ shape }) : newBoards(shape);
}

// The sheet as students get it. Its link holds the boards themselves, and so neither the seed nor a way to the key.

import { html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { spaced } from "../../spaces/tiles/board.js";
import { address } from "../../state/address.js";
import { Exam, QUESTION_KEYS } from "./exam.js";
import { Sheet } from "./sheet.js";

/** @import { Params } from "../../state/address.js" @import { ExerciseSet } from "./sheet.js" */

/** Each tile is a number in base 36. @param {number} cells */
const digitsFor = (cells) => (cells > 36 ? 2 : 1);

/** `boards` is the shape, the distance, the goal and then each start. @param {ExerciseSet} set @returns {Params} */
export function handoutOf({ rows, cols, exercises }) {
  const [{ goal, length }] = exercises;
  const packed = [goal, ...exercises.map(({ start }) => start)].map((board) =>
    board
      .split(/[ /]/)
      .map((tile) =>
        Number(tile)
          .toString(36)
          .padStart(digitsFor(rows * cols), "0"),
      )
      .join(""),
  );
  return { view: "homework", mode: "handout", boards: [rows, cols, length, ...packed].join("-") };
}

function readHandout(text = "") {
  const parts = text.split("-");
  const [rows, cols, length] = parts.map(Number);
  const boards = parts
    .slice(3)
    .map((board) =>
      (board.match(digitsFor(rows * cols) === 1 ? /./g : /../g) ?? []).map((tile) => Number.parseInt(tile, 36)),
    );
  const isWhole = (/** @type {number[]} */ tiles) =>
    tiles.length === rows * cols && tiles.every((_, tile) => tiles.includes(tile));
  if (boards.length < 2 || !(rows > 1 && cols > 1) || !boards.every(isWhole)) return null;
  const [goal, ...starts] = boards.map((tiles) => spaced({ rows, cols }, tiles));
  return { rows, cols, exercises: starts.map((start) => ({ start, goal, length })) };
}

/** @param {Params[]} questions @returns {Params} */
export function examHandoutOf(questions) {
  const rows = questions.map((question) => QUESTION_KEYS.map((key) => question[key]).join("*"));
  // These marks need no escaping in a link, which keeps a dozen graphs within what servers take.
  const packed = `${rows.join("**.")}**.`.replaceAll("\n", "_").replaceAll("=", ":");
  return { view: "homework", mode: "handout", questions: packed };
}

/** @param {string} text @returns {Params[] | null} */
function readQuestions(text) {
  const rows = text.replaceAll("_", "\n").replaceAll(":", "=").split("**.");
  if (rows.pop() !== "" || rows.some((row) => row.split("*").length !== QUESTION_KEYS.length)) return null;
  return rows.map((row) => Object.fromEntries(row.split("*").map((value, at) => [QUESTION_KEYS[at], value])));
}

export function Handout() {
  const questions = address.value.questions && readQuestions(address.value.questions);
  if (questions) return html`<div class="stage page" tabindex="0"><${Exam} questions=${questions} /></div>`;
  const set = readHandout(address.value.boards);
  return html`<div class="stage page" tabindex="0">
    ${set ? html`<${Sheet} set=${set} />` : html`<p role="status" class="error">${t("sheet.cutLink")}</p>`}
  </div>`;
}

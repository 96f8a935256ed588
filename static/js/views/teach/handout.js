// The sheet as students get it. Its link holds the boards themselves, and so neither the seed nor a way to the key.

import { html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { spaced } from "../../spaces/tiles/board.js";
import { address } from "../../state/address.js";
import { useReply } from "../../widgets/use-reply.js";
import { Paper } from "../questions/paper.js";
import { Sheet } from "./sheet.js";

/** @import { Params } from "../../state/address.js" @import { ExerciseSet } from "./sheet.js" */

/** The options that make a question on order, as a students' link holds them. */
const QUESTION_KEYS = "start goal graph algorithm heuristic order goal_test ties repeats".split(" ");

/** Questions on the order of expansion alone, ready to draw. @param {Params[] | null} rows */
export function useOrderQuestions(rows, key = false) {
  const questions = rows?.map((search) => ({ search, parts: [{ kind: "order", about: "", marks: 1 }] }));
  const { reply, isCurrent } = useReply("page/set/draft", questions ? { questions, key } : null);
  return isCurrent ? reply : null;
}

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
  const rows = address.value.questions ? readQuestions(address.value.questions) : null;
  const read = useOrderQuestions(rows);
  if (rows)
    return html`<div class="stage page" tabindex="0">
      ${read?.questions ? html`<${Paper} title=${t("exam.title")} questions=${read.questions} checkable />` : html`<p role="status">${read?.error.message ?? t("sheet.making")}</p>`}
    </div>`;
  const set = readHandout(address.value.boards);
  return html`<div class="stage page" tabindex="0">
    ${set ? html`<${Sheet} set=${set} />` : html`<p role="status" class="error">${t("sheet.cutLink")}</p>`}
  </div>`;
}

// Links to the exercise sheets of version 1.0. A teacher's link says how to remake the sheet, and a students' link still opens it.

import { html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { spaced } from "../../spaces/tiles/board.js";
import { address } from "../../state/navigation/address.js";
import { joinBlocks, questionText } from "../../text/document.js";
import { useReply } from "../../widgets/use-reply.js";
import { Link } from "../navigation.js";

/** @import { Params } from "../../state/navigation/address.js" */

/** The options of each question in a students' link, in order. */
const QUESTION_KEYS = "start goal graph algorithm heuristic order goal_test ties repeats".split(" ");
/** A sheet could hold more boards than a document can. */
const MOST_IN_DOCUMENT = 100;

/** The settings with which the editor generates the same questions. @param {Params} params @returns {Params} */
function settingsOf({ task, distance, count, seed, sheet_shape, sheet_goal, course }) {
  const setsUpBoards = distance || count || seed || sheet_shape || sheet_goal;
  if (task === "order" || (!task && !setsUpBoards)) return { task: "order", count: count || "6", seed: seed || "1" };
  return {
    task: "moves",
    count: count || "30",
    distance: distance || "12",
    shape: sheet_shape || "3x3",
    goal: sheet_goal || (course === "columbia" ? "blank-first" : "blank-last"),
    seed: seed || "1",
  };
}

export function OldSheet() {
  const settings = Object.entries(settingsOf(address.value));
  return html`<div class="column">
    <h2 class="lead">${t("oldSheet.title")}</h2>
    <p>${t("oldSheet.remake")}</p>
    <dl class="facts">${settings.map(([name, value]) => html`<dt>${t(`generate.${name}`)}</dt><dd>${name === "task" ? t(`generate.task.${value}`) : value}</dd>`)}</dl>
    <p><${Link} bare to=${{ view: "teach" }}>${t("oldSheet.toTeach")}<//></p>
    <p>${t("oldSheet.command")}${" "}<code>halfway exercises ${settings.map(([name, value]) => `--${name} ${/^[\w-]+$/.test(value) ? value : `"${value}"`}`).join(" ")}</code></p>
    <p>${t("oldSheet.student")}</p>
  </div>`;
}

/** Parses the boards in an old worksheet's link as {start, goal} pairs, or returns null if they are invalid. The
 * link holds the shape, the distance, the goal and each start, with each tile in base 36.
 * @param {string} text @returns {Params[] | null} */
function readBoards(text) {
  const fields = text.split("-");
  const [rows, cols] = fields.map(Number);
  const digits = rows * cols > 36 ? /../g : /./g;
  const boards = fields.slice(3).map((board) => (board.match(digits) ?? []).map((tile) => Number.parseInt(tile, 36)));
  const isWhole = (/** @type {number[]} */ tiles) =>
    tiles.length === rows * cols && tiles.every((_, tile) => tiles.includes(tile));
  if (boards.length < 2 || !(rows > 1 && cols > 1) || !boards.every(isWhole)) return null;
  const [goal, ...starts] = boards.map((tiles) => spaced({ rows, cols }, tiles));
  return starts.map((start) => ({ start, goal }));
}

/** @param {string} text @returns {Params[] | null} */
function readOrderQuestions(text) {
  const rows = text.replaceAll("_", "\n").replaceAll(":", "=").split("**.");
  if (rows.pop() !== "" || rows.some((row) => row.split("*").length !== QUESTION_KEYS.length)) return null;
  return rows.map((row) => Object.fromEntries(row.split("*").map((value, at) => [QUESTION_KEYS[at], value])));
}

/** A link that opens an old worksheet's exercises as a practice copy, so that students can still check their
 * answers.
 * @param {{searches: Params[], first: number, part: string}} props */
function PracticeLink({ searches, first, part }) {
  const questions = searches.map((search, at) =>
    questionText({ title: t("add.questionTitle", { number: first + at }), text: "", search, parts: [part] }),
  );
  const { reply } = useReply("page/document/handout", {
    text: joinBlocks([`# ${t("oldSheet.exercises")}`, ...questions]),
  });
  if (!reply) return html`<p role="status">${t("teach.reading")}</p>`;
  if (reply.error) return html`<p role="alert" class="error">${reply.error.message}</p>`;
  return html`<div class="button-row buttons"><${Link} bare to=${{ view: "question", set: reply.practice }}>${t("oldSheet.open", { first, last: first + searches.length - 1 })}<//></div>`;
}

export function OldHandout() {
  const { questions, boards = "" } = address.value;
  const searches = questions ? readOrderQuestions(questions) : readBoards(boards);
  if (!searches) return html`<div class="column"><p role="status" class="error">${t("oldSheet.cutLink")}</p></div>`;
  const starts = searches.map((_, at) => at).filter((at) => at % MOST_IN_DOCUMENT === 0);
  return html`<div class="column">
    <h2 class="lead">${t("oldSheet.exercises")}</h2>
    <p>${t("oldSheet.forStudents")}</p>
    ${starts.map((at) => html`<${PracticeLink} searches=${searches.slice(at, at + MOST_IN_DOCUMENT)} first=${at + 1} part=${questions ? "order: 1" : "moves: 1"} />`)}
  </div>`;
}

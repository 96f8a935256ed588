// The server's marks for a class, and the changes that the teacher makes to them.

import { t } from "../../../i18n/index.js";

/**
 * @import { Decisions, MarkingStore } from "../../../state/documents/marking.js"
 * @typedef {{label: string, question: number, title: string, kind: string, about: string, worth: number}} Column
 * @typedef {{key: string, status: string, earned: number, worth: number, changed: boolean, given: string, right: string,
 *   read: string, original: number, reason: string, step: number | null, search: Record<string, string> | null}} Mark
 * @typedef {{key: string, id: string, ids: string[], name: string, typed_id: string, email: string, student: string, file: string,
 *   saved: string, document: string, counts: boolean, total: number, out_of: number, marks: (Mark | null)[]}} Row
 * @typedef {{key: string, kind: string, text: string, rows: string[], mark?: string, worth?: number}} Decision
 * @typedef {{question: number, label: string, count: number, text: string, example: {row: string, mark: string}}} Mistake
 * @typedef {{key: string, label: string, column: number | null, unclear: boolean}} Choice
 * @typedef {{file: string, titles: string[], choices: Choice[], fault: string | null}} Table
 * @typedef {{key: string, request: Record<string, unknown>}} CodeJob
 * @typedef {object} Results
 * @property {Column[]} columns @property {number} out_of @property {number} students @property {Row[]} rows
 * @property {Decision[]} decisions @property {Mistake[]} mistakes @property {Table[]} tables
 * @property {boolean} has_other_encoding Whether a table was read in an encoding other than UTF-8.
 * @property {[string, string][]} problems @property {string[]} notes @property {Record<string, number>} other_documents
 * @property {CodeJob[]} pending @property {string} csv
 * @typedef {{row: string, mark: string} | {rows: string[]}} Opened One answer, or whole submissions, by their keys.
 */

/** @param {Mark | null} mark */
export const isUndecided = (mark) => Boolean(mark && !mark.changed && ["unreadable", "pending"].includes(mark.status));

/** @param {Row} row */
export const nameOf = (row) => row.name || row.id || row.file || t("marking.nameless");

/** @param {MarkingStore} store @param {string} key @param {number | null} earned Null restores Halfway's own mark. */
export const changeMark = (store, key, earned) =>
  store.decide(({ changes }) => ({ changes: { ...changes, [key]: earned } }));

/** Shows the teacher's latest changes at once, because marking a large class again takes seconds.
 * @param {Results} results @param {Decisions} decisions @returns {Results} */
export function withChanges(results, { changes = {}, settled = [] }) {
  const isChanged = (/** @type {string} */ key) => typeof changes[key] === "number";
  const rows = results.rows.map((row) => {
    if (!row.marks.some((mark) => mark && isChanged(mark.key))) return row;
    const marks = row.marks.map((mark) =>
      mark && isChanged(mark.key) ? { ...mark, earned: Number(changes[mark.key]), changed: true } : mark,
    );
    return { ...row, marks, total: marks.reduce((sum, mark) => sum + (mark?.earned ?? 0), 0) };
  });
  const decisions = results.decisions.filter(({ key, mark = "" }) => !settled.includes(key) && !isChanged(mark));
  return { ...results, rows, decisions };
}

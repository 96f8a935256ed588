// Whole submissions side by side, to decide whose they are and which of them counts.

import { html } from "../../../../vendor/preact.js";
import { language, number, t } from "../../../i18n/index.js";
import { CommittedInput } from "../../../widgets/inputs.js";
import { nameOf } from "./results.js";
import { headingOf, markText } from "./table.js";

/** @import { MarkingStore } from "../../../state/documents/marking.js" @import { Results, Row } from "./results.js" */

const LONGEST_ANSWER = 200;

/** Formats an ISO timestamp in the current language. Any other format, such as an online form's, is shown unchanged.
 * @param {string} saved */
function timeText(saved) {
  const time = new Date(saved);
  if (!/^\d{4}-\d\d-\d\dT/.test(saved) || Number.isNaN(time.getTime())) return saved;
  return time.toLocaleString(language.value, { dateStyle: "medium", timeStyle: "medium" });
}

/** @param {Row} row @param {number} at */
function answerOf(row, at) {
  const mark = row.marks[at];
  if (!mark) return "";
  const shown = mark.given.length > LONGEST_ANSWER ? `${mark.given.slice(0, LONGEST_ANSWER)}…` : mark.given;
  return html`<code>${shown}</code>${" "}<span class="muted">(${markText(mark)} / ${number(mark.worth)})</span>`;
}

/** Shows the given submissions, and any others by the same students.
 * @param {{store: MarkingStore, results: Results, keys: string[]}} props */
export function Submissions({ store, results, keys }) {
  const students = results.rows.filter(({ key }) => keys.includes(key)).map(({ student }) => student);
  const rows = results.rows.filter(({ student }) => students.includes(student));
  const line = (/** @type {string} */ title, /** @type {(row: Row) => unknown} */ cell) =>
    rows.some(cell) &&
    html`<tr><th scope="row">${title}</th>${rows.map((row) => html`<td key=${row.key}>${cell(row)}</td>`)}</tr>`;

  const idField = (/** @type {Row} */ row) => {
    const setId = (/** @type {string} */ text) =>
      store.decide(({ ids }) => {
        const changed = { ...ids, [row.key]: text.trim() };
        return { ids: Object.fromEntries(Object.entries(changed).filter(([, id]) => id)) };
      });
    return html`<${CommittedInput} aria-label="${t("marking.id")}: ${row.file}" value=${store.decisions.value.ids?.[row.key] ?? row.id} onCommit=${setId} />`;
  };
  const countButton = (/** @type {Row} */ row) => {
    const count = () =>
      store.decide(({ counted = [] }) => ({ counted: [...counted.filter((key) => key !== row.key), row.key] }));
    return html`<button type="button" class="slim" aria-pressed=${row.counts} onClick=${count}>${t("marking.countThis")}</button>`;
  };
  const hasSeveral = new Set(students).size < rows.length;
  return html`<div class="submissions" tabindex="0"><table>
    <thead><tr><td></td>${rows.map((row) => html`<th scope="col">${nameOf(row)}</th>`)}</tr></thead>
    <tbody>
      ${line(t("marking.id"), idField)}
      ${line(t("marking.typedId"), (row) => row.typed_id)}
      ${line(t("marking.file"), (row) => row.file)}
      ${line(t("marking.saved"), (row) => row.saved && timeText(row.saved))}
      ${line(t("marking.document"), (row) => row.document)}
      ${line(t("marking.total"), (row) => html`<b>${number(row.total)}</b> / ${number(row.out_of)}`)}
      ${hasSeveral && line(t("marking.counts"), countButton)}
      ${results.columns.map((column, at) => line(headingOf(column), (row) => answerOf(row, at)))}
    </tbody>
  </table></div>`;
}

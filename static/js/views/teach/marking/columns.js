// Which column of a table was used for each question. The teacher can choose another.

import { html } from "../../../../vendor/preact.js";
import { t } from "../../../i18n/index.js";
import { Select } from "../../../widgets/controls.js";

/** @import { MarkingStore } from "../../../state/documents/marking.js" @import { Choice, Table } from "./results.js" */

const [NONE, UNCLEAR] = ["none", "unclear"];

/** @param {{store: MarkingStore, table: Table, choice: Choice}} props */
function ColumnChoice({ store, table: { file, titles }, choice: { key, label, column, unclear } }) {
  const chosen = store.decisions.value.columns?.[file]?.[key];
  const isUnclear = unclear && chosen === undefined;
  const shown = chosen === undefined ? column : chosen;
  const options = [
    ...(isUnclear ? [[UNCLEAR, t("marking.chooseColumn")]] : []),
    ...titles.map((title, at) => [String(at), title.trim() || t("marking.untitledColumn", { number: at + 1 })]),
    [NONE, t("marking.noColumn")],
  ];
  const choose = (/** @type {string} */ value) =>
    store.decide(({ columns }) => ({
      columns: { ...columns, [file]: { ...columns?.[file], [key]: value === NONE ? null : Number(value) } },
    }));
  return html`<label>${label}
    <${Select} label=${label} value=${isUnclear ? UNCLEAR : String(shown ?? NONE)} options=${options} aria-invalid=${isUnclear} onChange=${choose} /></label>`;
}

/** @param {{store: MarkingStore, table: Table}} props */
export function Columns({ store, table }) {
  const used = table.choices.flatMap(({ column }) => (column === null ? [] : [table.titles[column]]));
  return html`<details class="columns-used" open=${Boolean(table.fault) || table.file in (store.decisions.value.columns ?? {})} data-file=${table.file}>
    <summary>${t("marking.columns", { file: table.file })}${" "}<span class="muted">${used.join(t("comma"))}</span></summary>
    <div class="column-choices">
      ${table.choices.map((choice) => html`<${ColumnChoice} key=${choice.key} store=${store} table=${table} choice=${choice} />`)}
    </div>
  </details>`;
}

/** Takes the teacher to the first unclear column of a table. @param {string} file */
export function showColumns(file) {
  const section = document.querySelector(`.columns-used[data-file="${CSS.escape(file)}"]`);
  section?.setAttribute("open", "");
  const selects = [...(section?.querySelectorAll("select") ?? [])];
  const firstWith = (/** @type {string} */ wanted) => selects.find(({ value }) => value === wanted);
  (firstWith(UNCLEAR) ?? firstWith(NONE) ?? selects[0])?.focus();
}

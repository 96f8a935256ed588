// The table of marks: a row for each submission, and a column for each part.

import { html, useMemo, useSignal } from "../../../../vendor/preact.js";
import { language, number, t, wordFor } from "../../../i18n/index.js";
import { Select } from "../../../widgets/controls.js";
import { isUndecided, nameOf } from "./results.js";

/** @import { Column, Mark, Opened, Results, Row } from "./results.js" */

const [ROWS_AT_ONCE, ROWS_WITHOUT_SEARCH] = [300, 10];
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** @type {Record<string, (mark: Mark | null) => boolean>} */
const FILTERS = {
  all: () => true,
  wrong: (mark) => Boolean(mark && mark.earned < mark.worth),
  undecided: isUndecided,
  changed: (mark) => Boolean(mark?.changed),
};

/** The column heading for a question part, such as "2a. Order". @param {Column} column */
export const headingOf = ({ label, kind }) => `${label}. ${wordFor(`marking.kind.${kind}`)}`;

/** @param {Mark} mark */
export function markText(mark) {
  if (!isUndecided(mark)) return number(mark.earned);
  return mark.status === "pending" ? "…" : "?";
}

/** @param {Mark} mark */
function classOf(mark) {
  if (isUndecided(mark)) return mark.status;
  return [mark.earned === 0 ? "zero" : "", mark.changed ? "changed" : ""].join(" ");
}

/** Moves the focus between the table's cells with the arrow keys. The whole table is a single Tab stop.
 * @param {KeyboardEvent} event */
function moveFocus(event) {
  const offset = ARROWS[event.key];
  const cell = /** @type {HTMLElement} */ (event.target).closest("td, th");
  if (!offset || !(cell instanceof HTMLTableCellElement)) return;
  event.preventDefault();
  const rows = cell.closest("table")?.rows;
  let [row, column] = [cell.closest("tr")?.rowIndex ?? 0, cell.cellIndex];
  while (true) {
    [row, column] = [row + offset[0], column + offset[1]];
    const next = rows?.[row]?.cells[column];
    const button = next?.querySelector("button");
    if (!next || button) return button?.focus();
  }
}

/** @param {{row: Row, columns: Column[], hasIds: boolean, outOf: number, isFirst: boolean, open: (opened: Opened) => void}} props */
function drawRow({ row, columns, hasIds, outOf, isFirst, open }) {
  const name = nameOf(row);
  const cell = (/** @type {Mark | null} */ mark, /** @type {number} */ at) => {
    if (!mark) return html`<td></td>`;
    const value = isUndecided(mark) ? t(`marking.status.${mark.status}`) : number(mark.earned);
    const label = t(mark.changed ? "marking.changedCell" : "marking.cell", { name, part: columns[at].label, value });
    return html`<td><button type="button" tabindex="-1" class=${classOf(mark)} aria-label=${label}
      onClick=${() => open({ row: row.key, mark: mark.key })}>${markText(mark)}</button></td>`;
  };
  return html`<tr class=${row.counts ? "" : "not-counted"}>
    ${hasIds && html`<td class="id-cell">${row.id}</td>`}
    <th scope="row"><button type="button" tabindex=${isFirst ? 0 : -1} onClick=${() => open({ rows: [row.key] })}>${name}</button>
      ${!row.counts && html`<small>${t("marking.notCounted")}</small>`}</th>
    ${row.marks.map(cell)}
    <td class="total"><b>${number(row.total)}</b>${row.out_of !== outOf && ` / ${number(row.out_of)}`}</td>
  </tr>`;
}

/** One row of the marks table. It is memoised, because a large class has thousands of marks.
 * @param {Parameters<typeof drawRow>[0]} props */
function MarkRow(props) {
  return useMemo(() => drawRow(props), [props.row, props.isFirst, props.hasIds, language.value]);
}

/** @param {{results: Results, open: (opened: Opened) => void}} props */
export function MarkTable({ results: { rows, columns, out_of: outOf }, open }) {
  const [wanted, filter, most] = [useSignal(""), useSignal("all"), useSignal(ROWS_AT_ONCE)];
  const words = wanted.value.trim().toLowerCase();
  const found = rows.filter(
    (row) =>
      `${row.id} ${row.name} ${row.email}`.toLowerCase().includes(words) && row.marks.some(FILTERS[filter.value]),
  );
  const hasIds = rows.some(({ id }) => id);
  const shared = { columns, hasIds, outOf, open };
  return html`${
    (rows.length > ROWS_WITHOUT_SEARCH || found.length < rows.length) &&
    html`<div class="button-row">
        <input type="search" aria-label=${t("marking.find")} placeholder=${t("marking.find")} value=${wanted.value}
          onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => (wanted.value = event.currentTarget.value)} />
        <${Select} label=${t("marking.filter")} value=${filter.value} options=${Object.keys(FILTERS).map((name) => [name, t(`marking.filter.${name}`)])}
          onChange=${(/** @type {string} */ name) => (filter.value = name)} />
      </div>`
  }
    <div class="mark-table"><table aria-label=${t("marking.table")} onKeyDown=${moveFocus}>
      <thead><tr>
        ${hasIds && html`<th scope="col" class="id-cell">${t("marking.id")}</th>`}
        <th scope="col" class="name-cell">${t("marking.name")}</th>
        ${columns.map((column) => html`<th scope="col" title=${column.title}>${headingOf(column)} (${number(column.worth)})</th>`)}
        <th scope="col" class="total">${t("marking.total")} (${number(outOf)})</th>
      </tr></thead>
      <tbody>${found.slice(0, most.value).map((row, at) => html`<${MarkRow} key=${row.key} row=${row} isFirst=${at === 0} ...${shared} />`)}</tbody>
    </table></div>
    ${
      found.length > most.value &&
      html`<p><button type="button" onClick=${() => (most.value += ROWS_AT_ONCE)}>${t("marking.moreRows", { count: found.length - most.value })}</button></p>`
    }
    <p class="note">${t(found.length ? "marking.hint" : "marking.nobodyFound")}</p>`;
}

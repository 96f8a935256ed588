// A marked pile: by part and by student, and the commonest wrong step of each question.

import { html, useSignal } from "../../../vendor/preact.js";
import { csvForExcel, download } from "../../export/tables.js";
import { language, t } from "../../i18n/index.js";
import { searchOf } from "../../state/address.js";
import { Link } from "../navigation.js";

/** The table's columns before the parts, and after them. */
const [BEFORE, AFTER] = [4, 3];

/** A student's marks, and below them on request the reasons.
 * @param {{row: any[], namesSet: boolean, onLeaveOut?: () => void}} props `onLeaveOut` is for one of several under a name. */
function Student({ row, namesSet, onLeaveOut }) {
  const [[student, file, saved, set], [total, worth, reasons], isOpen] = [row, row.slice(-AFTER), useSignal(false)];
  const time = saved && new Date(saved).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "medium" });
  return html`<tr>
      <th scope="row" title=${file}>${student}
        ${namesSet && html`<small>${set}</small>`}
        ${onLeaveOut && html`<small>${[file, time].filter(Boolean).join(t("comma"))}${" "}<button type="button" class="link" onClick=${onLeaveOut}>${t("pile.leaveOut")}</button></small>`}
      </th>
      ${row.slice(BEFORE, -AFTER).map((earned) => html`<td class=${+earned ? "right" : "warning"}>${earned}</td>`)}
      <td><b>${total}</b> / ${worth}</td>
      <td>${reasons.length > 0 && html`<button type="button" class="link" aria-expanded=${isOpen.value} onClick=${() => (isOpen.value = !isOpen.value)}>${t("pile.why")}</button>`}</td>
    </tr>
    ${isOpen.value && html`<tr><td class="reasons" colspan=${row.length - BEFORE}>${reasons.map((/** @type {string} */ reason) => html`<p>${reason}</p>`)}</td></tr>`}`;
}

/** @param {{number: number, count: number, search: Record<string, string>, step: number, reason: string}} props */
function Slip({ number, count, search, step, reason }) {
  const lead = t("pile.slip", { number, count });
  const to = { ...searchOf(search), view: "explore", step: String(step - 1), note: `${lead} ${reason}` };
  return html`<li><b>${lead}</b> ${reason}${" "}<${Link} bare to=${to}>${t("pile.watch")}<//></li>`;
}

/** @param {{marked: Record<string, any[]>, onLeaveOut: (key: string) => void}} props */
export function Marks({ marked: { table, scripts, problems, slips }, onLeaveOut }) {
  const [titles, ...rows] = table;
  const flat = (/** @type {unknown[]} */ row) => row.map((cell) => (Array.isArray(cell) ? cell.join(" ") : cell));
  const save = () => {
    const notes = problems.map(([file, why]) => ["", file, ...titles.slice(3).fill(""), why]);
    download(csvForExcel([...table.map(flat), ...notes]), "halfway-marks.csv");
  };
  const namesSet = rows.some(([, , , set]) => set !== rows[0][3]);
  const student = (/** @type {any[]} */ row, /** @type {number} */ at) => {
    const { key, person } = scripts[at];
    const hasOthers = [scripts[at - 1], scripts[at + 1]].some((other) => other?.person === person);
    return html`<${Student} key=${key} row=${row} namesSet=${namesSet} onLeaveOut=${hasOthers ? () => onLeaveOut(key) : undefined} />`;
  };
  return html`${rows.length > 0 && html`<div class="ways"><button type="button" class="primary" onClick=${save}>${t("marking.saveMarks")}</button></div>`}
    ${problems.length > 0 && html`<section class="pile-list"><h2>${t("pile.problems")}</h2><ul aria-label=${t("pile.problems")}>${problems.map(([file, why]) => html`<li><b class="warning">${file}</b> ${why}</li>`)}</ul></section>`}
    ${slips.length > 0 && html`<section class="pile-list"><h2>${t("pile.slips")}</h2><ul aria-label=${t("pile.slips")}>${slips.map((slip) => html`<${Slip} ...${slip} />`)}</ul></section>`}
    ${
      rows.length > 0 &&
      html`<div class="gradebook"><table class="by-part" aria-label=${t("pile.marks")}>
        <thead><tr>${[t("marking.student"), ...titles.slice(BEFORE, -AFTER), t("pile.total"), t("pile.why")].map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
        <tbody>${rows.map(student)}</tbody>
      </table></div>`
    }`;
}

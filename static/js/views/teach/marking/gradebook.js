// "Fill in my gradebook": takes the course site's export, and returns a file for the site to import.

import { html, useLayoutEffect, useSignal } from "../../../../vendor/preact.js";
import { download } from "../../../export/tables.js";
import { t } from "../../../i18n/index.js";
import { base64Of, dropHandler } from "../../../state/form/files.js";
import { FileButton, Select } from "../../../widgets/controls.js";
import { useReply } from "../../../widgets/use-reply.js";
import { isUndecided } from "./results.js";

/**
 * @import { Results, Row } from "./results.js"
 * @typedef {{row: number, name: string, id: string, has_submission: boolean}} Enrolled
 */

const NEW_COLUMN = "+";

/** Downloads a text as a CSV file. The byte order mark tells Excel that it is UTF-8.
 * @param {string} text @param {string} name */
export const downloadCsv = (text, name) => download(new Blob(["\ufeff", text], { type: "text/csv" }), name);

/** @param {Row} row @param {number | undefined} place The gradebook's row, if the teacher chose it. */
const totalOf = (row, place) => ({
  name: row.name || row.file,
  ids: row.ids,
  total: row.marks.some(isUndecided) ? null : row.total,
  row: place,
});

/** Lets the teacher choose the student in the gradebook to whom a submission belongs.
 * @param {{row: Row, text: string, roll: Enrolled[], place?: number, onPlace: (place?: number) => void}} props */
function Unmatched({ row, text, roll, place, onPlace }) {
  const free = roll.filter((student) => !student.has_submission || student.row === place);
  const options = [["", t("marking.leaveOut")], ...free.map(({ row, name, id }) => [String(row), `${name} (${id})`])];
  return html`<li><span>${text}</span>
    <${Select} label=${t("marking.enterFor", { name: row.name || row.id || row.file })} value=${String(place ?? "")} options=${options}
      onChange=${(/** @type {string} */ value) => onPlace(value ? Number(value) : undefined)} /></li>`;
}

/** @param {{name: string, data: string, title: string, results: Results, isCurrent: boolean}} props */
function Filled({ name, data, title, results, isCurrent: areMarksCurrent }) {
  const [column, places] = [useSignal(""), useSignal(/** @type {Record<string, number | undefined>} */ ({}))];
  const rows = results.rows.filter(({ counts }) => counts);
  const students = rows.map((row) => totalOf(row, places.value[row.key]));
  const query = { file: data, students, title, out_of: results.out_of, column: column.value };
  const { reply, isCurrent } = useReply("page/gradebook", query);
  if (!reply) return html`<p role="status">${t("marking.reading")}</p>`;
  if (reply.error) return html`<p role="alert" class="error">${reply.error.message}</p>`;

  const reasons = new Map(
    reply.unmatched.map((/** @type {{student: number, reason: string}} */ each) => [each.student, each.reason]),
  );
  const unmatched = rows.flatMap((row, at) => {
    const place = places.value[row.key];
    if (!reasons.has(at) && place === undefined) return [];
    const text = reasons.get(at) ?? t("marking.placed", { name: students[at].name });
    const onPlace = (/** @type {number | undefined} */ chosen) =>
      (places.value = { ...places.value, [row.key]: chosen });
    return [
      html`<${Unmatched} key=${row.key} row=${row} text=${text} roll=${reply.roll} place=${place} onPlace=${onPlace} />`,
    ];
  });
  const columns = [
    [NEW_COLUMN, t("marking.newColumn")],
    ...reply.columns.map((/** @type {string} */ each) => [each, each]),
  ];
  const save = () => downloadCsv(reply.csv, `${name.replace(/\.\w+$/, "")}-filled.csv`);
  return html`<p role="status"><b>${t("marking.filled", { count: reply.filled, students: reply.students })}</b></p>
    ${
      reply.site !== "worksheet" &&
      html`<label class="labelled">${t("marking.fillColumn")}
        <${Select} label=${t("marking.fillColumn")} value=${column.value || reply.column} options=${columns}
          onChange=${(/** @type {string} */ value) => (column.value = value)} /></label>`
    }
    ${reply.notes.map((/** @type {string} */ note) => html`<p>${note}</p>`)}
    ${unmatched.length > 0 && html`<h3>${t("marking.unmatched")}</h3><ul class="unmatched" aria-label=${t("marking.unmatched")}>${unmatched}</ul>`}
    <p class="note">${t(`marking.import.${reply.site}`)}</p>
    <p><button type="button" class="primary" disabled=${!isCurrent || !areMarksCurrent} onClick=${save}>${t("marking.downloadGradebook")}</button></p>`;
}

/** @param {{title: string, results: Results, isCurrent: boolean}} props */
export function Gradebook(props) {
  const chosen = useSignal(/** @type {{name: string, data: string} | null} */ (null));
  const take = async (/** @type {File | undefined} */ file) => {
    if (file) chosen.value = { name: file.name, data: await base64Of(file).catch(() => "") };
  };
  // While this dialog is open, a dropped file is the gradebook and not a submission.
  useLayoutEffect(() => {
    const [before, own] = [dropHandler.current, (/** @type {File[]} */ [file]) => take(file)];
    dropHandler.current = own;
    return () => {
      if (dropHandler.current === own) dropHandler.current = before;
    };
  }, []);
  return html`${!chosen.value && html`<p>${t("marking.gradebookHelp")}</p>`}
    <p class="chosen-gradebook"><${FileButton} label=${t("marking.chooseGradebook")} onFile=${take} /><span class="muted">${chosen.value?.name}</span></p>
    ${chosen.value && html`<${Filled} key=${chosen.value.data} ...${chosen.value} ...${props} />`}`;
}

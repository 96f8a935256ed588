// Marks a class's saved answers to a set: by part and by student, and the commonest wrong step of each question.

import { effect, html, signal, useSignal } from "../../../vendor/preact.js";
import { csv, download } from "../../export/tables.js";
import { t } from "../../i18n/index.js";
import { searchOf } from "../../state/address.js";
import { base64Of, decodeFile } from "../../state/files.js";
import { homeworkGiven, nameOfGiven } from "../../state/homework-given.js";
import { stash, stashed } from "../../state/long-texts.js";
import { ownSet } from "../../state/own-set.js";
import { FileButton, Select } from "../../widgets/controls.js";
import { useReply } from "../../widgets/use-reply.js";
import { Link } from "../navigation.js";
import { draftOfSet } from "./sets.js";

/** @import { Signal } from "../../../vendor/preact.js" @import { Given } from "../../state/homework-given.js" */

const MOST_MB = 16;
const before = JSON.parse(stashed("pile", "") ?? "{}");
/** The students' files, each with its name and its bytes in base64. They stay in this tab. @type {Signal<[string, string][]>} */
const pile = signal(before.pile ?? []);
/** A set's file, if it is not the teacher's own set that is marked. @type {Signal<{name: string, text: string} | null>} */
const setFile = signal(before.setFile ?? null);
effect(() => stash("pile", "", JSON.stringify({ pile: pile.value, setFile: setFile.value })));
const refusal = signal("");

/** Whether dropped files are saved answers or a set, and not a table of typed answers. @param {File[]} files */
export async function isPile(files) {
  if (pile.peek().length || setFile.peek() || files.length > 2 || files.some(({ name }) => /\.(zip|md)$/i.test(name)))
    return true;
  const heads = await Promise.all(files.map((file) => file.slice(0, 200_000).text()));
  return heads.some((head) => head.includes("HALFWAY1-"));
}

/** Files join those that are there already. @param {File[]} files */
export async function addToPile(files) {
  const [sets, others] = [true, false].map((isSet) => files.filter(({ name }) => /\.md$/i.test(name) === isSet));
  const read = sets[0] && (await decodeFile(sets[0]));
  if (read && !read.error) setFile.value = { name: sets[0].name, text: read.text };
  const size =
    others.reduce((sum, file) => sum + file.size, 0) +
    0.75 * pile.peek().reduce((sum, [, data]) => sum + data.length, 0);
  refusal.value = size > MOST_MB * 2 ** 20 ? t("pile.tooLarge", { limit: MOST_MB }) : (read?.error?.message ?? "");
  if (refusal.value) return;
  const added = await Promise.all(
    [...others, ...sets.slice(1)].map(async (file) => [file.name, await base64Of(file).catch(() => "")]),
  );
  pile.value = [...pile.peek(), .../** @type {[string, string][]} */ (added)];
}

export const hasPile = () => Boolean(pile.value.length || setFile.value || refusal.value);

/** @param {Given} set */
const fileOf = (set) => ({ name: nameOfGiven(set), text: set.text });

export function PileSlot() {
  const clear = () => ([pile.value, setFile.value, refusal.value] = [[], null, ""]);
  const [{ title, questions }, chosen] = [ownSet.now.value, setFile.value];
  const given = homeworkGiven.now.value.map(fileOf);
  /** The teacher's own set has no text. */
  const sets = [
    ...(questions.length ? [{ name: t("pile.ownSet", { title: title || t("exam.title") }), text: "" }] : []),
    ...(chosen && given.every(({ text }) => text !== chosen.text) ? [chosen] : []),
    ...given,
  ];
  const place = sets.findIndex(({ text }) => text === (chosen?.text ?? ""));
  return html`<div class="slot">
    <${FileButton} label=${t("pile.open")} onFiles=${addToPile} />
    ${hasPile() && html`<p class="spread"><span>${t("pile.files", { count: pile.value.length })}</span><button type="button" class="link" onClick=${clear}>${t("marking.remove")}</button></p>`}
    <p class="note">${t("pile.help")}${" "}${place >= 0 && t("pile.against", { set: sets[place].name })}</p>
    ${
      hasPile() &&
      place >= 0 &&
      sets.length > 1 &&
      html`<${Select} label=${t("pile.set")} value=${String(place)} options=${sets.map(({ name }, at) => [String(at), name])}
        onChange=${(/** @type {string} */ at) => (setFile.value = sets[+at].text ? sets[+at] : null)} />`
    }
  </div>`;
}

/** A student's marks, and below them on request the reasons. @param {{row: any[], answers: unknown[]}} props */
function Student({ row: [student, file, ...cells], answers }) {
  const [[total, worth, reasons], isOpen] = [cells.slice(-3), useSignal(false)];
  return html`<tr>
      <th scope="row" title=${file}>${student}</th>
      ${cells.slice(0, -3).map((earned, place) => html`<td class=${+earned ? "right" : "warning"} title=${[answers[place] ?? ""].flat().join(" ")}>${earned}</td>`)}
      <td><b>${total}</b> / ${worth}</td>
      <td>${reasons.length > 0 && html`<button type="button" class="link" aria-expanded=${isOpen.value} onClick=${() => (isOpen.value = !isOpen.value)}>${t("pile.why")}</button>`}</td>
    </tr>
    ${isOpen.value && html`<tr><td class="reasons" colspan=${cells.length}>${reasons.map((/** @type {string} */ reason) => html`<p>${reason}</p>`)}</td></tr>`}`;
}

/** @param {{marked: Record<string, any>}} props */
function Marks({ marked: { table, labels, answers, problems, questions } }) {
  const [titles, ...rows] = table;
  const flat = (/** @type {unknown[]} */ row) => row.map((cell) => (Array.isArray(cell) ? cell.join(" ") : cell));
  const save = () =>
    download(
      new Blob([
        "\ufeff",
        csv([
          ...table.map(flat),
          ...problems.map((/** @type {string[]} */ [file, why]) => ["", file, ...titles.slice(3).fill(""), why]),
        ]),
      ]),
      "halfway-marks.csv",
    );
  const slips = questions.flatMap((/** @type {any} */ { search, slip }, /** @type {number} */ at) => {
    if (!slip) return [];
    const lead = t("pile.slip", { number: at + 1, count: slip.count });
    const to = { ...searchOf(search), view: "explore", step: String(slip.step - 1), note: `${lead} ${slip.reason}` };
    return html`<li><b>${lead}</b> ${slip.reason}${" "}<${Link} bare to=${to}>${t("pile.watch")}<//></li>`;
  });
  return html`${rows.length > 0 && html`<div class="ways"><button type="button" class="primary" onClick=${save}>${t("marking.saveMarks")}</button></div>`}
    ${problems.length > 0 && html`<section class="pile-list"><h2>${t("pile.problems")}</h2><ul aria-label=${t("pile.problems")}>${problems.map((/** @type {string[]} */ [file, why]) => html`<li><b class="warning">${file}</b> ${why}</li>`)}</ul></section>`}
    ${slips.length > 0 && html`<section class="pile-list"><h2>${t("pile.slips")}</h2><ul aria-label=${t("pile.slips")}>${slips}</ul></section>`}
    ${
      rows.length > 0 &&
      html`<div class="gradebook"><table class="by-part" aria-label=${t("pile.marks")}>
        <thead><tr>${[t("marking.student"), ...labels, t("pile.total"), t("pile.why")].map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
        <tbody>${rows.map((/** @type {any[]} */ row, /** @type {number} */ at) => html`<${Student} row=${row} answers=${answers[at]} />`)}</tbody>
      </table></div>`
    }`;
}

/** Offers the sets that were handed out from this browser.
 * @param {{counts?: Record<string, number>}} props The answers to each, by fingerprint. Without them, all are offered. */
function GivenSets({ counts }) {
  const sets = homeworkGiven.now.value.filter(({ fingerprint }) => !counts || counts[fingerprint]);
  if (!sets.length) return null;
  return html`<div class="ways">${sets.map((set) => {
    const values = { set: nameOfGiven(set), count: counts?.[set.fingerprint] };
    return html`<button type="button" onClick=${() => (setFile.value = fileOf(set))}>${t(counts ? "pile.useGivenFor" : "pile.useGiven", values)}</button>`;
  })}</div>`;
}

export function PileResults() {
  const own = useReply("page/set/draft", !setFile.value && ownSet.now.value.questions.length ? draftOfSet() : null);
  const text = setFile.value?.text ?? (own.isCurrent ? own.reply?.text : undefined);
  const { reply, isCurrent } = useReply(
    "page/set/mark",
    text !== undefined && pile.value.length ? { text, file: pile.value } : null,
  );
  const marked = isCurrent ? reply : null;
  const fault = refusal.value || own.reply?.error?.message || marked?.error?.message;
  const hasSet = setFile.value || ownSet.now.value.questions.length;
  const status = !hasSet
    ? "pile.needsSet"
    : !pile.value.length
      ? "pile.needsAnswers"
      : marked
        ? "pile.done"
        : "marking.working";
  return html`<p role="status" class="lead ${fault ? "error" : ""}">${fault || t(status, { count: (marked?.table?.length ?? 1) - 1 })}</p>
    <${GivenSets} counts=${hasSet && !own.reply?.error && !marked?.error ? (marked?.other_sets ?? {}) : undefined} />
    ${marked?.table && html`<${Marks} marked=${marked} />`}`;
}

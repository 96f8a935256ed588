// The class's files: taking them in, and listing them with the documents that they are marked against.

import { html, useSignal } from "../../../../vendor/preact.js";
import { t } from "../../../i18n/index.js";
import { ask, explain, Refusal } from "../../../sources/index.js";
import { addDocument, allGiven, nameOfGiven } from "../../../state/documents/documents.js";
import { joined, markingOf } from "../../../state/documents/marking.js";
import { base64Of } from "../../../state/form/files.js";
import { go } from "../../../state/navigation/address.js";
import { FileButton, Select } from "../../../widgets/controls.js";
import { CommittedInput } from "../../../widgets/inputs.js";

/** @import { ClassFiles, MarkingStore, Named } from "../../../state/documents/marking.js" @import { HandedOutVersion } from "../../../state/documents/documents.js" */

const MOST_MB = 16;
const ENCODINGS = ["utf-8", "gb18030", "big5", "shift_jis", "euc_kr", "cp1252", "cp1250", "cp1251", "utf-16"];
const EXERCISE_HEADER = /^\W*start\W+goal\W+(length\W+moves\W+expanded|graph\W+algorithm)/;

/** Whether a file is a document, or the CSV of exercises that Halfway writes. @param {File} file */
async function isDocument(file) {
  const head = (await file.slice(0, 200_000).text()).replaceAll("\0", "");
  return !head.includes("HALFWAY1-") && (/\.(md|markdown)$/i.test(file.name) || EXERCISE_HEADER.test(head));
}

/** @param {File} file @param {string} goal For exercises that name none. @returns {Promise<string>} */
async function markdownOf(file, goal = "") {
  const read = await ask("page/document/read", { file: await base64Of(file), goal });
  if (read.error) throw new Refusal(read.error);
  return read.text;
}

/** Gives a document the files that were dropped when there was none, with the decisions about them. @param {string} id */
async function moveLooseFiles(id) {
  const [loose, owner] = [markingOf(""), markingOf(id)];
  owner.decide(() => loose.decisions.peek());
  await owner.update((empty) => loose.classFiles.peek() ?? empty);
  await loose.clear();
}

/** A button that moves into this document the submissions that were dropped before any document existed. Mark always
 * opens with a document once there is one, so those files could not be reached otherwise.
 * @param {{id: string}} props */
export function LooseFiles({ id }) {
  const count = markingOf("").classFiles.value?.files.length;
  if (!count) return null;
  return html`<p><button type="button" onClick=${() => moveLooseFiles(id)}>${t("marking.useLoose", { count })}</button></p>`;
}

/** Adds dropped files to those that are there already. Returns what to say about any that were refused.
 * @param {MarkingStore} store @param {File[]} dropped @param {boolean} hasDocument
 * @param {boolean} areDocuments Whether the teacher added the files as documents, such as a workbook of exercises. If
 * false, `isDocument` decides for each file. */
export async function addFiles(store, dropped, hasDocument, areDocuments) {
  const present = store.classFiles.peek()?.files ?? [];
  const presentBytes = present.reduce((sum, [, data]) => sum + 0.75 * data.length, 0);
  if (dropped.reduce((sum, file) => sum + file.size, presentBytes) > MOST_MB * 2 ** 20)
    return [t("marking.tooLarge", { limit: MOST_MB })];
  const [files, documents] = /** @type {Named[][]} */ ([[], []]);
  const refusals = [];
  for (const file of dropped) {
    try {
      if (areDocuments || (await isDocument(file)))
        documents.push([file.name, await markdownOf(file, store.decisions.peek().goal)]);
      else files.push([file.name, await base64Of(file)]);
    } catch (error) {
      const isUnreadable = error instanceof ProgressEvent || error instanceof DOMException;
      refusals.push(`${file.name}: ${isUnreadable ? t("marking.unopened") : explain(error)}`);
    }
  }
  const first = hasDocument ? undefined : documents.shift();
  await store.update((before) => ({
    ...before,
    files: joined(before.files, files),
    documents: joined(before.documents, documents),
  }));
  if (first) {
    const id = addDocument(first[1]);
    await moveLooseFiles(id);
    go({ doc: id });
  }
  return refusals;
}

/** Puts a version that was handed out first among the documents that submissions are marked against.
 * @param {MarkingStore} store @param {HandedOutVersion} given */
const markAgainst = (store, given) =>
  store.update((before) => {
    const others = before.documents.filter(([, text]) => text !== given.text);
    return { ...before, documents: joined(others, [[nameOfGiven(given), given.text]]) };
  });

/** Offers the homework that was handed out from this browser, when some submissions answer it.
 * @param {{store: MarkingStore, counts: Record<string, number>}} props The number of submissions, by fingerprint. */
export function OtherDocuments({ store, counts }) {
  const offered = allGiven().filter(({ fingerprint }) => counts[fingerprint]);
  if (!offered.length) return null;
  return html`<div class="button-row">${offered.map((given) => {
    const label = t("marking.useGiven", { name: nameOfGiven(given), count: counts[given.fingerprint] });
    return html`<button type="button" onClick=${() => markAgainst(store, given)}>${label}</button>`;
  })}</div>`;
}

/** Lists the versions that were handed out, so that the teacher can mark against one. Two versions with the same
 * questions can give different marks.
 * @param {{store: MarkingStore, versions: HandedOutVersion[]}} props */
function EarlierVersions({ store, versions }) {
  if (!versions.length) return null;
  return html`<h3>${t("marking.list.given")}</h3><p class="note">${t("marking.givenHelp")}</p>
    <ul class="file-list" aria-label=${t("marking.list.given")}>${versions.map(
      (given) => html`<li><span>${nameOfGiven(given)}</span>
        <button type="button" class="link" onClick=${() => markAgainst(store, given)}>${t("marking.preferGiven")}</button></li>`,
    )}</ul>`;
}

/** @param {{store: MarkingStore, classFiles: ClassFiles, list: "files" | "documents"}} props */
function FileList({ store, classFiles, list }) {
  if (!classFiles[list].length) return null;
  const remove = (/** @type {string} */ name) =>
    store.update((before) => ({ ...before, [list]: before[list].filter(([other]) => other !== name) }));
  return html`<h3>${t(`marking.list.${list}`)}</h3>
    <ul class="file-list" aria-label=${t(`marking.list.${list}`)}>${classFiles[list].map(
      ([name]) => html`<li key=${name}><span>${name}</span>
        <button type="button" class="link" aria-label="${t("marking.remove")}: ${name}" onClick=${() => remove(name)}>${t("marking.remove")}</button></li>`,
    )}</ul>`;
}

/** @param {{store: MarkingStore}} props */
function StartAgain({ store }) {
  const isAsking = useSignal(false);
  return html`<div class="button-row">
    <button type="button" onClick=${() => (isAsking.value = !isAsking.value)}>${t(isAsking.value ? "marking.keep" : "marking.clear")}</button>
    ${isAsking.value && html`<button type="button" class="warning" onClick=${store.clear}>${t("marking.clearConfirm")}</button>`}
  </div>`;
}

/** A menu of text encodings. It appears once a file may have been misread, and then stays so that the teacher can
 * try another.
 * @param {{store: MarkingStore, isNeeded: boolean}} props */
function EncodingMenu({ store, isNeeded }) {
  const { encoding } = store.decisions.value;
  if (!isNeeded && encoding === undefined) return null;
  const options = [["", t("marking.automatic")], ...ENCODINGS.map((name) => [name, t(`marking.encoding.${name}`)])];
  return html`<label class="labelled">${t("marking.encoding")}
    <${Select} label=${t("marking.encoding")} value=${encoding} options=${options}
      onChange=${(/** @type {string} */ name) => store.decide(() => ({ encoding: name }))} /></label>`;
}

/** @param {{store: MarkingStore, classFiles: ClassFiles, versions: HandedOutVersion[], isOpen: boolean, mayBeMisread: boolean,
 *   onDocuments: (files: File[]) => Promise<void>}} props */
export function Files({ store, classFiles, versions, isOpen, mayBeMisread, onDocuments }) {
  const { goal = "" } = store.decisions.value;
  return html`<details open=${isOpen}>
    <summary>${t("marking.files", { count: classFiles.files.length + classFiles.documents.length })}</summary>
    <div class="fold">
      <${FileList} store=${store} classFiles=${classFiles} list="files" />
      <${FileList} store=${store} classFiles=${classFiles} list="documents" />
      <${EarlierVersions} store=${store} versions=${versions} />
      <p><${FileButton} label=${t("marking.addDocument")} onFiles=${onDocuments} /></p>
      <${EncodingMenu} store=${store} isNeeded=${mayBeMisread} />
      <label class="labelled">${t("marking.goal")}
        <${CommittedInput} value=${goal} placeholder="blank-last"
          onCommit=${(/** @type {string} */ text) => store.decide(() => ({ goal: text }))} /></label>
      <p class="note">${t("marking.keptHere")}</p>
      <${StartAgain} store=${store} />
    </div>
  </details>`;
}

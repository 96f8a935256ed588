// "Your documents": choosing, starting, opening and deleting them.

import { html, signal, useEffect, useRef, useSignal } from "../../../vendor/preact.js";
import { language, t } from "../../i18n/index.js";
import { catalogue } from "../../sources/catalogue.js";
import { heldLesson, recordedLesson } from "../../sources/file.js";
import { narrow } from "../../state/browser/preferences.js";
import {
  addDocument,
  changeDocument,
  deletedDocuments,
  deleteForGood,
  documents,
  titleOf,
} from "../../state/documents/documents.js";
import { readLesson } from "../../state/documents/lesson.js";
import { forgetMarking } from "../../state/documents/marking.js";
import { base64Of, decodeFile } from "../../state/form/files.js";
import { address, go } from "../../state/navigation/address.js";
import { FileButton } from "../../widgets/controls.js";
import { useReply } from "../../widgets/use-reply.js";
import { Link } from "../navigation.js";
import { addPictures, isPicture } from "./editor/pictures.js";

/** @import { TeachersDocument } from "../../state/documents/documents.js" */

/** The chapters, and the document that a live file holds. */
export const BUILT_IN = [...new Set([heldLesson, ...catalogue.lessons])].filter(Boolean);
/** @param {string} name */
export const isChapter = (name) => catalogue.lessons.includes(name);
/** Why the last file could not be opened. */
export const openingFault = signal("");

/** @param {string} doc @param {string} mode */
export const toDocument = (doc, mode = "edit") => ({ view: "teach", mode, doc });

/** @param {string} text */
export function editNewDocument(text) {
  const id = addDocument(text);
  go(toDocument(id));
  return id;
}

export const startDocument = () => editNewDocument(`# ${t("teach.untitled")}\n\n`);

/** Reads a file as a document's text. A Markdown file opens even if it has a mistake, so that the editor can point
 * it out.
 * @param {File} file */
async function textOf(file) {
  return /\.(md|markdown)$/i.test(file.name) ? decodeFile(file) : readLesson({ file: await base64Of(file) });
}

/** Opens each file as a new document, or goes to an existing document with the same text. Image files are added to
 * the documents as pictures.
 * @param {File[]} files */
export async function openFiles(files) {
  openingFault.value = "";
  for (const file of files.filter((each) => !isPicture(each))) {
    const { text, error } = await textOf(file);
    if (error) {
      openingFault.value = t("teach.notOpened", { name: file.name, reason: error.message });
      continue;
    }
    const same = documents.peek().find((each) => each.text === text);
    if (same) go(toDocument(same.id));
    const fault = await addPictures(same?.id ?? editNewDocument(text), files.filter(isPicture));
    if (fault) openingFault.value = fault;
  }
}

/** @param {TeachersDocument} document */
function summaryOf({ body, given, origin }) {
  const [scenes, questions] = [/^## /gm, /^(```+|~~~+) *parts *$/gm].map((start) => body.match(start)?.length ?? 0);
  const facts = [questions ? t("teach.questions", { count: questions }) : t("teach.scenes", { count: scenes })];
  if (given.length) facts.push(t("teach.handedOut"));
  if (origin === "earlier") facts.push(t("teach.earlier"));
  return facts.join(" · ");
}

/** @param {{chosen?: string}} props */
function BuiltInList({ chosen }) {
  const { reply } = useReply("page/chapters", {});
  const mode = address.value.mode === "handout" ? "handout" : "present";
  /** @type {{name: string, title: string}[]} */
  const chapters = reply?.chapters ?? [];
  const item = (/** @type {string} */ name, /** @type {string} */ title) =>
    html`<li key=${name}><${Link} to=${toDocument(name, mode)} current=${name === chosen}>${title}<//></li>`;
  const isHeldApart = heldLesson && !isChapter(heldLesson);
  return html`<ul aria-label=${t("teach.builtIn")}>
    ${isHeldApart && item(heldLesson, recordedLesson(language.value)?.title || t("teach.untitled"))}
    ${chapters.map(({ name, title }, at) => item(name, `${at + 1}. ${title}`))}
  </ul>`;
}

/** @param {{document: TeachersDocument}} props */
function Deleted({ document }) {
  const [id, title] = [document.id, titleOf(document)];
  const restore = () => {
    changeDocument(id, { isDeleted: false });
    go(toDocument(id));
  };
  const erase = () => {
    if (!confirm(t("teach.sure", { title }))) return;
    forgetMarking(id);
    deleteForGood(id);
  };
  return html`<li class="deleted" aria-label=${title}>
    <span>${title}</span>
    <button type="button" class="link" onClick=${restore}>${t("teach.restore")}</button>
    <button type="button" class="link" onClick=${erase}>${t("teach.deleteForGood")}</button>
  </li>`;
}

/** The list of the teacher's documents. On a phone it collapses above the chosen document.
 * @param {{chosen?: string}} props */
export function DocumentList({ chosen }) {
  const isUnfolded = useSignal(false);
  const [mode, deleted] = [address.value.mode, deletedDocuments.value];
  // After a deletion the list shows the way to restore the document.
  const deletedBefore = useRef(deleted.length);
  useEffect(() => {
    isUnfolded.value = !chosen || deleted.length > deletedBefore.current;
    deletedBefore.current = deleted.length;
  }, [chosen]);
  return html`<aside class="documents" aria-label=${t("teach.yours")}>
    ${narrow.value && html`<button type="button" class="link" aria-expanded=${isUnfolded.value} onClick=${() => (isUnfolded.value = !isUnfolded.value)}>${t("teach.yours")}</button>`}
    <div class="lists" hidden=${narrow.value && !isUnfolded.value}>
      ${!narrow.value && html`<h2>${t("teach.yours")}</h2>`}
      <ul aria-label=${t("teach.yours")}>${documents.value.map(
        (each) => html`<li key=${each.id}><${Link} to=${toDocument(each.id, mode)} current=${each.id === chosen}>
          <b>${titleOf(each)}</b>${" "}<span>${summaryOf(each)}</span>
        <//></li>`,
      )}</ul>
      ${!documents.value.length && html`<p class="muted">${t("teach.none")}</p>`}
      ${
        deleted.length > 0 &&
        html`<h2>${t("teach.deleted")}</h2>
          <ul aria-label=${t("teach.deleted")}>${deleted.map((each) => html`<${Deleted} key=${each.id} document=${each} />`)}</ul>`
      }
      <h2>${t("teach.builtIn")}</h2>
      <${BuiltInList} chosen=${chosen} />
    </div>
    <div class="spread">
      <button type="button" onClick=${startDocument}>${t("teach.new")}</button>
      <${FileButton} label=${t("teach.open")} onFiles=${openFiles} />
    </div>
  </aside>`;
}

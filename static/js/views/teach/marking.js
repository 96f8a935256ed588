// Teach's Mark screen: takes a class's submissions and shows their marks.

import { html, useEffect, useSignal } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { nameOfGiven, titleOf } from "../../state/documents/documents.js";
import { adoptEarlierFiles, markingOf } from "../../state/documents/marking.js";
import { useDropHandler } from "../../state/form/files.js";
import { titleIn } from "../../text/document.js";
import { Dialog, FileButton } from "../../widgets/controls.js";
import { useReply } from "../../widgets/use-reply.js";
import { Answer } from "./marking/answer.js";
import { Cards, decisionCount } from "./marking/cards.js";
import { CodeRunner } from "./marking/code.js";
import { Columns } from "./marking/columns.js";
import { addFiles, Files, LooseFiles, OtherDocuments } from "./marking/files.js";
import { downloadCsv, Gradebook } from "./marking/gradebook.js";
import { nameOf, withChanges } from "./marking/results.js";
import { Submissions } from "./marking/submissions.js";
import { headingOf, MarkTable } from "./marking/table.js";

/**
 * @import { Signal } from "../../../vendor/preact.js"
 * @import { HandedOutVersion } from "../../state/documents/documents.js"
 * @import { ClassFiles, MarkingStore } from "../../state/documents/marking.js"
 * @import { Opened, Results } from "./marking/results.js"
 * @typedef {{id: string, title: string, text: string, given: HandedOutVersion[]}} OpenDocument
 */

/** The documents to mark against, as [name, text] pairs. Each submission is marked against the first that it
 * answers. A dropped document comes first, because the teacher chose it for these files.
 * @param {OpenDocument | null} document @param {ClassFiles} classFiles */
function documentsFor(document, classFiles) {
  const own = document
    ? [[titleOf(document), document.text], ...document.given.map((each) => [nameOfGiven(each), each.text])]
    : [];
  const all = [...classFiles.documents.toReversed(), ...own].filter(([, text]) => text.trim());
  return all.filter(([, text], at) => all.findIndex(([, other]) => other === text) === at);
}

/** @param {{store: MarkingStore, results: Results, opened: Signal<Opened | null>, isOpen: Signal<boolean>}} props */
function OpenedDialog({ store, results, opened: { value: opened }, isOpen }) {
  if (!opened) return null;
  if ("rows" in opened)
    return html`<${Dialog} title=${t("marking.submissions")} open=${isOpen}>
      <${Submissions} store=${store} results=${results} keys=${opened.rows} /><//>`;
  const row = results.rows.find(({ key }) => key === opened.row);
  const at = row?.marks.findIndex((mark) => mark?.key === opened.mark) ?? -1;
  if (!row || at < 0) return null;
  // Closing the element itself returns the focus to the mark that was clicked.
  const close = () => /** @type {HTMLDialogElement | null} */ (document.querySelector(".marking dialog"))?.close();
  return html`<${Dialog} title="${nameOf(row)} · ${headingOf(results.columns[at])}" open=${isOpen}>
    <${Answer} store=${store} column=${results.columns[at]} mark=${row.marks[at]} close=${close} /><//>`;
}

/** @param {{store: MarkingStore, results: Results}} props */
function Marks({ store, results }) {
  const [opened, isOpen] = [useSignal(/** @type {Opened | null} */ (null)), useSignal(false)];
  const open = (/** @type {Opened} */ wanted) => {
    opened.value = wanted;
    isOpen.value = true;
  };
  return html`<${OtherDocuments} store=${store} counts=${results.other_documents} />
    <${CodeRunner} store=${store} pending=${results.pending} />
    <${Cards} store=${store} results=${results} open=${open} />
    ${results.tables.map((table) => html`<${Columns} key=${table.file} store=${store} table=${table} />`)}
    ${results.rows.length > 0 && html`<${MarkTable} results=${results} open=${open} />`}
    ${results.notes.map((note) => html`<p class="note">${note}</p>`)}
    <${OpenedDialog} store=${store} results=${results} opened=${opened} isOpen=${isOpen} />`;
}

/** @param {{title: string, results: Results, isCurrent: boolean}} props */
function Downloads({ title, results, isCurrent }) {
  const [isWanted, isFilling] = [useSignal(false), useSignal(false)];
  // A download waits for the marks that include the latest change.
  useEffect(() => {
    if (!isWanted.value || !isCurrent) return;
    isWanted.value = false;
    downloadCsv(results.csv, "halfway-marks.csv");
  }, [isWanted.value, isCurrent]);
  return html`<div class="button-row">
      <button type="button" aria-busy=${isWanted.value} onClick=${() => (isWanted.value = true)}>${t("marking.download")}</button>
      <button type="button" class="primary" onClick=${() => (isFilling.value = true)}>${t("marking.fill")}…</button>
    </div>
    <${Dialog} title=${t("marking.fill")} open=${isFilling}><${Gradebook} title=${title} results=${results} isCurrent=${isCurrent} /><//>`;
}

/** @param {{results: Results | null, error?: string, hasFiles: boolean}} props */
function Headline({ results, error, hasFiles }) {
  if (error) return html`<span class="error">${error}</span>`;
  if (!results) return html`<b>${t(hasFiles ? "marking.working" : "marking.lead")}</b>`;
  const count = decisionCount(results);
  return html`<b>${t("marking.done", { count: results.students })}</b>${count > 0 && ` ${t("marking.undecided", { count })}`}`;
}

/** @param {ClassFiles} classFiles */
function sourceText({ files }) {
  if (files.length === 1) return t("marking.fromFile", { file: files[0][0] });
  return t("marking.fromFiles", { count: files.length });
}

/** The names of the documents that the submissions answer. @param {Results | null} results */
const documentsUsed = (results) => [...new Set(results?.rows.map((row) => row.document).filter(Boolean))];

/** The title under which the totals go into a gradebook. If every document in `used` was dropped in as a file, the
 * first one's title is used instead of the open document's.
 * @param {OpenDocument | null} document @param {ClassFiles} classFiles @param {string[]} used */
function assignmentTitle(document, classFiles, used) {
  const dropped = new Map(classFiles.documents);
  if (used.every((name) => dropped.has(name))) return titleIn(dropped.get(used[0]) ?? "");
  return document?.title ?? "";
}

/** @param {{document: OpenDocument | null}} props */
function MarkScreen({ document }) {
  const store = markingOf(document?.id ?? "");
  const refusals = useSignal(/** @type {string[]} */ ([]));
  const add = async (/** @type {File[]} */ files, areDocuments = false) => {
    refusals.value = await addFiles(store, files, Boolean(document), areDocuments);
  };
  const addDocuments = (/** @type {File[]} */ files) => add(files, true);
  useDropHandler((files) => add(files));
  useEffect(() => {
    adoptEarlierFiles(store);
  }, []);

  const [classFiles, decisions] = [store.classFiles.value, store.decisions.value];
  const query = classFiles?.files.length
    ? {
        ...decisions,
        documents: documentsFor(document, classFiles),
        file: classFiles.files,
        code_marks: classFiles.codeMarks,
      }
    : null;
  const { reply, isCurrent } = useReply("page/mark", query);
  if (!classFiles) return null;

  const error = isCurrent ? reply?.error?.message : undefined;
  const results = reply && !reply.error ? withChanges(reply, decisions) : null;
  const hasFiles = Boolean(query);
  const mayBeMisread = Boolean(error || results?.problems.length || results?.has_other_encoding);
  const used = documentsUsed(results);
  const usesAnother = used.some((name) => !document || name !== titleOf(document));
  return html`<div class="marking" aria-busy=${hasFiles && !isCurrent}>
    <div class=${hasFiles ? "marking-head" : "marking-head empty"}>
      <div>
        <p role="status" class="marking-status"><${Headline} results=${results} error=${error} hasFiles=${hasFiles} /></p>
        <p class="sources">${hasFiles ? sourceText(classFiles) : t(document ? "marking.help" : "marking.helpWithoutDocument")}${" "}
          <${FileButton} label=${t("marking.add")} onFiles=${add} />
          ${results && !isCurrent && html` <span class="updating">${t("marking.updating")}</span>`}</p>
        ${usesAnother && html`<p class="sources">${t("marking.against", { names: used.join(t("comma")) })}</p>`}
      </div>
      ${results && results.rows.length > 0 && html`<${Downloads} title=${assignmentTitle(document, classFiles, used)} results=${results} isCurrent=${isCurrent} />`}
    </div>
    ${refusals.value.map((text) => html`<p role="alert" class="error">${text}</p>`)}
    ${document && !hasFiles && html`<${LooseFiles} id=${document.id} />`}
    ${results && html`<${Marks} store=${store} results=${results} />`}
    ${(hasFiles || classFiles.documents.length > 0) && html`<${Files} store=${store} classFiles=${classFiles} versions=${document?.given ?? []} isOpen=${Boolean(error) || !hasFiles} mayBeMisread=${mayBeMisread} onDocuments=${addDocuments} />`}
  </div>`;
}

/** @param {{document: OpenDocument | null}} props */
export const Marking = ({ document }) => html`<${MarkScreen} key=${document?.id ?? ""} document=${document} />`;

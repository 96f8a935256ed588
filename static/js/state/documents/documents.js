// The teacher's documents. The browser keeps each under its own name, so that two tabs can edit two of them.

import { computed, signal } from "../../../vendor/preact.js";
import { language, t } from "../../i18n/index.js";
import { picturesUsed, splitPictures, titleIn, withPictures } from "../../text/document.js";
import { migrateReleased } from "../browser/migration.js";
import { onChangeElsewhere, readStoredJson, storedNames, storedSignal, writeStored } from "../browser/storage.js";
import { address } from "../navigation/address.js";

/**
 * @typedef {object} HandedOutVersion A version that was handed out as homework. It is kept because the
 *   document may be edited before the submissions arrive.
 * @property {string} title @property {string} fingerprint @property {string} text All that marking needs.
 * @property {number} parts @property {number} marks @property {number} time
 *
 * @typedef {object} Stored
 * @property {string} id @property {number} created
 * @property {string} body The Markdown as the teacher sees it, without the pictures' data.
 * @property {Record<string, string>} pictures
 * @property {"" | "practice" | "homework"} use Empty until the teacher chooses, since practice gives the answers away.
 * @property {HandedOutVersion[]} given The newest is first.
 * @property {boolean} [isDeleted] It can still be restored.
 * @property {string} [origin] What it was in version 1.0's storage.
 *
 * @typedef {Stored & {text: string, title: string}} TeachersDocument `text` is the whole file.
 */

const MOST_GIVEN = 30;

/** @param {Stored} stored @returns {TeachersDocument} */
const completed = (stored) => ({
  ...stored,
  text: withPictures(stored.body, stored.pictures),
  title: titleIn(stored.body),
});

/** Loads every stored document, without the pictures that its text no longer names. @returns {Stored[]} */
function readAll() {
  const stored = storedNames("document.").map((name) => readStoredJson(name));
  return stored
    .filter((each) => typeof each?.body === "string")
    .map((each) => ({ ...each, pictures: picturesUsed(each.body, each.pictures) }));
}

const atStart = new Map([...migrateReleased(), ...readAll()].map((each) => [each.id, completed(each)]));
const all = signal([...atStart.values()]);
const newestFirst = computed(() => all.value.toSorted((one, other) => other.created - one.created));
export const documents = computed(() => newestFirst.value.filter(({ isDeleted }) => !isDeleted));
export const deletedDocuments = computed(() => newestFirst.value.filter(({ isDeleted }) => isDeleted));
/** The ID of the document that the teacher last worked on. */
export const lastChosen = storedSignal("last-document", "");

/** @param {string} id @param {Stored | null} stored */
function replace(id, stored) {
  const others = all.peek().filter((each) => each.id !== id);
  all.value = stored ? [...others, completed(stored)] : others;
}

onChangeElsewhere((name) => {
  if (name.startsWith("document.")) replace(name.slice("document.".length), readStoredJson(name));
});

/** @param {Stored} stored */
function store(stored) {
  replace(stored.id, stored);
  writeStored(`document.${stored.id}`, JSON.stringify(stored));
}

/** @param {string} id */
export const documentWith = (id) => documents.value.find((each) => each.id === id);

/** The document that the link names. Links from version 1.0 name only its lesson or its set. */
export const linkedDocument = computed(() => {
  const { doc, mode, lesson } = address.value;
  if (doc) return documentWith(doc);
  const origin = lesson || mode === "lessons" ? "lesson" : mode === "questions" ? "set" : null;
  return documents.value.find((each) => each.origin === origin);
});

/** Returns the new document's ID. @param {string} text A whole file. */
export function addDocument(text) {
  const id = Math.random().toString(36).slice(2, 10);
  store({ id, created: Date.now(), ...splitPictures(text), use: "", given: [] });
  return id;
}

/** @param {string} id @param {Partial<Stored>} changes */
export function changeDocument(id, changes) {
  const found = all.peek().find((each) => each.id === id);
  if (!found) return;
  const { text, title, ...stored } = found;
  store({ ...stored, ...changes });
}

/** @param {string} id */
export function deleteForGood(id) {
  replace(id, null);
  writeStored(`document.${id}`, null);
}

/** @param {string} id @param {Omit<HandedOutVersion, "time">} version */
export function keepAsGiven(id, version) {
  const others = (documentWith(id)?.given ?? []).filter(({ text }) => text !== version.text);
  changeDocument(id, { given: [{ ...version, time: Date.now() }, ...others].slice(0, MOST_GIVEN) });
}

/** Every version that was handed out, even of deleted documents, since their submissions may still arrive. */
export const allGiven = () => newestFirst.value.flatMap(({ given }) => given);

/** @param {{title: string}} document */
export const titleOf = ({ title }) => title || t("teach.untitled");

/** @param {HandedOutVersion} version */
export const nameOfGiven = (version) =>
  t("handOut.version", {
    parts: version.parts,
    marks: version.marks,
    title: titleOf(version),
    time: new Date(version.time).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" }),
  });

// What the browser keeps of the marking of each document: the class's files, and the teacher's decisions about them.

import { signal } from "../../../vendor/preact.js";
import {
  failedToStore,
  readLarge,
  readStoredJson,
  storedSignal,
  THIS_TAB,
  writeLarge,
  writeStored,
} from "../browser/storage.js";

/**
 * @typedef {[name: string, content: string]} Named
 * @typedef {object} ClassFiles
 * @property {Named[]} files The submissions, in base64.
 * @property {Named[]} documents Other documents to mark against, as text.
 * @property {Record<string, unknown>} codeMarks The results of the students' code that has been run.
 * @typedef {object} Decisions These go into each request as they are.
 * @property {Record<string, number | null>} [changes]
 * @property {string[]} [counted]
 * @property {Record<string, string>} [ids]
 * @property {Record<string, Record<string, number | null>>} [columns]
 * @property {string[]} [settled]
 * @property {string} [encoding]
 * @property {string} [goal]
 * @typedef {ReturnType<typeof open>} MarkingStore
 */

/** @type {ClassFiles} */
const NO_FILES = { files: [], documents: [], codeMarks: {} };

/** @type {Map<string, MarkingStore>} */
const stores = new Map();

/** @param {string} id */
function open(id) {
  const name = `class-files.${id}`;
  const decisions = storedSignal(`marks.${id}`, /** @type {Decisions} */ ({}));
  /** Null until the browser has read them. */
  const classFiles = signal(/** @type {ClassFiles | null} */ (null));
  let lastUpdate = Promise.resolve();

  /** Applies a change to the class's files and stores them. Updates run one at a time, and each starts from the
   * stored value, which another tab may have changed.
   * @param {(before: ClassFiles) => ClassFiles} change */
  function update(change) {
    lastUpdate = lastUpdate.then(async () => {
      const stored = failedToStore.peek().includes(name) ? classFiles.peek() : await readLarge(name);
      const before = stored ?? NO_FILES;
      const after = change(before);
      if (after !== before) await writeLarge(name, after === NO_FILES ? null : after);
      classFiles.value = after;
    });
    return lastUpdate;
  }

  /** @param {(before: Decisions) => Decisions} change Returns only the decisions that change. */
  function decide(change) {
    const before = decisions.now.peek();
    decisions.set({ ...before, ...change(before) });
  }

  function clear() {
    decisions.now.value = {};
    writeStored(`marks.${id}`, null);
    return update(() => NO_FILES);
  }

  update((stored) => stored);
  return { classFiles, decisions: decisions.now, update, decide, clear };
}

/** @param {string} id A document's ID, or "" for files that are marked without a document. */
export function markingOf(id) {
  const store = stores.get(id) ?? open(id);
  stores.set(id, store);
  return store;
}

/** @param {string} id */
export const forgetMarking = (id) => markingOf(id).clear();

/** Adds files to a list. A repeated file is skipped, and a different file with a name in use is numbered.
 * @param {Named[]} list @param {Named[]} added */
export function joined(list, added) {
  const contents = new Map(list);
  for (const [name, content] of added) {
    let unused = name;
    for (let count = 2; (contents.get(unused) ?? content) !== content; count++)
      unused = name.replace(/(\.\w+)?$/, ` (${count})$1`);
    contents.set(unused, content);
  }
  return [...contents];
}

/** Takes over the files that the previous version of Halfway kept in this tab. @param {MarkingStore} store */
export async function adoptEarlierFiles(store) {
  const earlier = readStoredJson("pile", THIS_TAB);
  if (!earlier?.text) return;
  /** @type {{pile: Named[], setFiles: {name: string, text: string}[]}} */
  const { pile, setFiles } = JSON.parse(earlier.text);
  const documents = setFiles.map(({ name, text }) => /** @type {Named} */ ([name, text]));
  await store.update((before) => ({
    ...before,
    files: joined(before.files, pile),
    documents: joined(before.documents, documents),
  }));
  writeStored("pile", null, THIS_TAB);
}

// Everything that the browser keeps for Halfway goes through here, so that no failure to store goes unreported.

import { computed, signal } from "../../vendor/preact.js";

/** @typedef {"localStorage" | "sessionStorage"} Place */

const PREFIX = "halfway.";
/** @type {Place} */
const EVERY_TAB = "localStorage";
/** For values that should survive a reload, but be forgotten when the tab closes. @type {Place} */
export const THIS_TAB = "sessionStorage";

/** The names whose latest values could not be stored. views/warnings.js reports them. */
export const failedToStore = signal(/** @type {string[]} */ ([]));

/** @param {string} name @param {boolean} isStored */
function report(name, isStored) {
  const names = failedToStore.peek();
  if (isStored && names.includes(name)) failedToStore.value = names.filter((other) => other !== name);
  if (!isStored && !names.includes(name)) failedToStore.value = [...names, name];
  return isStored;
}

/** The browser's store, or null in a frame or a private window that forbids it. @param {Place} place */
function storeIn(place) {
  try {
    return window[place];
  } catch {
    return null;
  }
}

export const hasStorage = () => Boolean(storeIn(EVERY_TAB));

/** @param {string} name @param {Place} place */
export const readKept = (name, place = EVERY_TAB) => storeIn(place)?.getItem(PREFIX + name) ?? null;

/** Returns whether the text was stored.
 * @param {string} name @param {string | null} text Null removes it. @param {Place} place */
export function writeKept(name, text, place = EVERY_TAB) {
  try {
    if (text === null) storeIn(place)?.removeItem(PREFIX + name);
    else window[place].setItem(PREFIX + name, text);
    return report(name, true);
  } catch {
    return report(name, false);
  }
}

/** The names of the stored values that start with a prefix. @param {string} beginning @param {Place} place */
export const keptNames = (beginning, place = EVERY_TAB) =>
  Object.keys(storeIn(place) ?? {})
    .filter((key) => key.startsWith(PREFIX + beginning))
    .map((key) => key.slice(PREFIX.length));

/** A value that was stored as JSON, or null. @param {string} name @param {Place} place @returns {any} */
export function readValue(name, place = EVERY_TAB) {
  try {
    return JSON.parse(readKept(name, place) ?? "null");
  } catch {
    return null;
  }
}

/** Calls back when another tab changes a value, unless this tab has a newer one that it could not store.
 * @param {(name: string) => void} notice */
export function onChangeElsewhere(notice) {
  addEventListener("storage", ({ key }) => {
    const name = key?.startsWith(PREFIX) && key.slice(PREFIX.length);
    if (name && !failedToStore.peek().includes(name)) notice(name);
  });
}

/** A signal that is stored in the browser and shared by every tab.
 * @template Value @param {string} name @param {Value} empty */
export function kept(name, empty) {
  /** @returns {Value} */
  const stored = () => readValue(name) ?? empty;
  const now = signal(stored());
  onChangeElsewhere((changed) => {
    if (changed === name) now.value = stored();
  });
  /** @param {Value} value */
  function set(value) {
    now.value = value;
    writeKept(name, JSON.stringify(value));
  }
  return { now, isKept: computed(() => !failedToStore.value.includes(name)), set };
}

/** Makes one request of the database that holds large values.
 * @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest} makeRequest @returns {Promise<any>} */
const inDatabase = (mode, makeRequest) =>
  new Promise((done, fail) => {
    const opening = indexedDB.open("halfway");
    opening.onupgradeneeded = () => opening.result.createObjectStore("kept");
    opening.onerror = fail;
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction("kept", mode);
        const request = makeRequest(transaction.objectStore("kept"));
        transaction.oncomplete = () => done(request.result);
        transaction.onabort = fail;
      } catch (error) {
        fail(error);
      }
      opening.result.close();
    };
  });

/** A value that `writeLarge` stored, or undefined. @param {string} name */
export const readLarge = (name) => inDatabase("readonly", (store) => store.get(name)).catch(() => undefined);

/** Stores a value of many megabytes, and returns whether that worked.
 * @param {string} name @param {unknown} value Null removes it. */
export const writeLarge = (name, value) =>
  inDatabase("readwrite", (store) => (value === null ? store.delete(name) : store.put(value, name))).then(
    () => report(name, true),
    () => report(name, value === null),
  );

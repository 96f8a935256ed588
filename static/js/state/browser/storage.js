// Everything that the browser keeps for Halfway goes through here, so that no failure to store goes unreported.

import { computed, signal } from "../../../vendor/preact.js";

/** @typedef {"localStorage" | "sessionStorage"} StorageArea */

const PREFIX = "halfway.";
/** @type {StorageArea} */
const EVERY_TAB = "localStorage";
/** For values that should survive a reload, but be forgotten when the tab closes. @type {StorageArea} */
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

/** The browser's store, or null in a frame or a private window that forbids it. @param {StorageArea} area */
function storeIn(area) {
  try {
    return window[area];
  } catch {
    return null;
  }
}

export const hasStorage = () => Boolean(storeIn(EVERY_TAB));

/** @param {string} name @param {StorageArea} area */
export const readStored = (name, area = EVERY_TAB) => storeIn(area)?.getItem(PREFIX + name) ?? null;

/** Returns whether the text was stored.
 * @param {string} name @param {string | null} text Null removes it. @param {StorageArea} area */
export function writeStored(name, text, area = EVERY_TAB) {
  try {
    if (text === null) storeIn(area)?.removeItem(PREFIX + name);
    else window[area].setItem(PREFIX + name, text);
    return report(name, true);
  } catch {
    return report(name, false);
  }
}

/** The names of the stored values that start with a prefix. @param {string} beginning @param {StorageArea} area */
export const storedNames = (beginning, area = EVERY_TAB) =>
  Object.keys(storeIn(area) ?? {})
    .filter((key) => key.startsWith(PREFIX + beginning))
    .map((key) => key.slice(PREFIX.length));

/** A value that was stored as JSON, or null. @param {string} name @param {StorageArea} area @returns {any} */
export function readStoredJson(name, area = EVERY_TAB) {
  try {
    return JSON.parse(readStored(name, area) ?? "null");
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
export function storedSignal(name, empty) {
  /** @returns {Value} */
  const stored = () => readStoredJson(name) ?? empty;
  const now = signal(stored());
  onChangeElsewhere((changed) => {
    if (changed === name) now.value = stored();
  });
  /** @param {Value} value */
  function set(value) {
    now.value = value;
    writeStored(name, JSON.stringify(value));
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

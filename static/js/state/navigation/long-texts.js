// A text that is too large for a link stays in this tab, and the link holds only a key to it.

import { readStored, readStoredJson, storedNames, THIS_TAB, writeStored } from "../browser/storage.js";

const MOST_KEPT = 40;

/** Each text's key, with the most recently used last. @type {Map<string, string>} */
const keys = new Map();

/** Hashes a text to a short key, which is the same in every tab. Two rounds of FNV-1a make a collision unlikely.
 * @param {string} text */
export function keyOf(text) {
  let [first, second] = [0x811c9dc5, text.length];
  for (let at = 0; at < text.length; at++) {
    first = Math.imul(first ^ text.charCodeAt(at), 0x01000193);
    second = Math.imul(second ^ first, 0x01000193);
  }
  return [first, second].map((hash) => (hash >>> 0).toString(36)).join("");
}

/** Remembers a text in this tab, and returns the key to put in the link. @param {string} text */
export function storeLongText(text) {
  const key = keys.get(text) ?? keyOf(text);
  keys.delete(text);
  keys.set(text, key);
  if (keys.size > MOST_KEPT) keys.delete([...keys.keys()][0]);
  return key;
}

/** @param {string} key */
export function longTextFor(key) {
  const text = [...keys].find(([, each]) => each === key)?.[0] ?? stashed(`text.${key}`, key);
  if (text !== undefined) keys.set(text, key);
  return text;
}

/** Saves a long text so that it survives a reload. If storage is full, the earlier texts are deleted.
 * @param {string} key */
export function stashText(key) {
  const [kind, text] = [`text.${key}`, longTextFor(key)];
  stash(kind, key, text);
  if (stashed(kind, key) === text) return;
  for (const name of storedNames("text.", THIS_TAB)) writeStored(name, null, THIS_TAB);
  stash(kind, key, text);
}

/** Saves a text in this tab's storage, in place of the last text of the same kind.
 * @param {string} kind @param {string} key @param {string} [text] */
export function stash(kind, key, text) {
  // If there is no room for the new text, the old one must not come back in its place.
  if (text === undefined || readStored(kind, THIS_TAB)) writeStored(kind, null, THIS_TAB);
  if (text !== undefined) writeStored(kind, JSON.stringify({ key, text }), THIS_TAB);
}

/** The text that `stash` saved, if it was saved with this key.
 * @param {string} kind @param {string} key @returns {string | undefined} */
export function stashed(kind, key) {
  const saved = readStoredJson(kind, THIS_TAB);
  return saved && saved.key === key ? saved.text : undefined;
}

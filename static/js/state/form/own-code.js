// The code that a student last typed. The browser keeps one text of each kind, which is used when the link has no code.

import { signal } from "../../../vendor/preact.js";
import { readStored, writeStored } from "../browser/storage.js";

/** @import { Params } from "../navigation/address.js" */

/** A signal, because links to the code's screen are drawn from what is kept. */
const latest = signal(/** @type {Record<string, string>} */ ({}));

/** @param {string} kind */
export const keptCode = (kind) => latest.value[kind] ?? readStored(`code.${kind}`);

/** @param {string} kind @param {string} text */
export function keepCode(kind, text) {
  if (latest.peek()[kind] !== text) latest.value = { ...latest.peek(), [kind]: text };
  writeStored(`code.${kind}`, text);
}

export const OTHER = "other";

/** The changes to a link that set which algorithm the student's code is meant to implement.
 * @param {string} name An algorithm, or `OTHER`. @returns {Params} */
export const meaningOf = (name) => (name === OTHER ? { meant: OTHER } : { algorithm: name, meant: "" });

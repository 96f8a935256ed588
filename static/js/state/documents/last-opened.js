// The document that a student last opened in this tab, so that they can return to its questions from another screen.

import { signal } from "../../../vendor/preact.js";
import { recorded } from "../../sources/file.js";
import { stash, stashed } from "../navigation/long-texts.js";

/** In a live file, it starts as the file's own document, because this tab may have opened other files before. */
export const lastOpenedDocument = signal(recorded?.opening?.set ?? stashed("set", location.pathname) ?? "");

/** @param {string} set The document, as the link parameter `set` holds it. */
export function rememberDocument(set) {
  lastOpenedDocument.value = set;
  stash("set", location.pathname, set);
}

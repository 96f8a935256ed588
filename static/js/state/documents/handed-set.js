// The set of questions that was last opened in this tab, so that a student who looks elsewhere can come back to it.

import { signal } from "../../../vendor/preact.js";
import { recorded } from "../../sources/file.js";
import { stash, stashed } from "../navigation/long-texts.js";

/** A live file's own set comes first, since one tab may open several files. */
export const handedSet = signal(recorded?.opening?.set ?? stashed("set", location.pathname) ?? "");

/** @param {string} set As a link holds it. */
export function keepHandedSet(set) {
  handedSet.value = set;
  stash("set", location.pathname, set);
}

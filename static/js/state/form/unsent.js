// What was typed and not yet searched belongs to its entry in the browser's history, so reload and Back keep it.

import { stash, stashed } from "../navigation/long-texts.js";

const MOST_STASHED = 10;

/** @type {Map<string, import("./form.js").Snapshot>} */
export const unsent = new Map(JSON.parse(stashed("unsent", "") ?? "[]"));

addEventListener("pagehide", () => stash("unsent", "", JSON.stringify([...unsent].slice(-MOST_STASHED))));

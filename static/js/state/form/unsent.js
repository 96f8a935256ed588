// Text that the user has typed but not yet searched is saved for the current history entry, so it survives reload and Back.

import { stash, stashed } from "../navigation/long-texts.js";

const MOST_STASHED = 10;

/** @type {Map<string, import("./form.js").Snapshot>} */
export const unsent = new Map(JSON.parse(stashed("unsent", "") ?? "[]"));

addEventListener("pagehide", () => stash("unsent", "", JSON.stringify([...unsent].slice(-MOST_STASHED))));

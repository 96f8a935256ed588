// Starts a live file. Its recorded searches are shown at once, while the engine starts in the background.

import { wakeEngine } from "../../sources/engine.js";
import { addRecordedSearch, recorded } from "../../sources/file.js";
import { queryOf } from "../form/effective.js";
import { rivalOf } from "../form/rival.js";
import { DEFAULTS } from "../navigation/address.js";

export function beginLive() {
  for (const recording of recorded?.recordings ?? []) {
    const search = { ...DEFAULTS, algorithm: "bidirectional", ...recording.params };
    for (const [place, each] of [search, rivalOf(search)].slice(0, recording.traces.length).entries())
      addRecordedSearch(queryOf(each), { recording, place });
  }
  // Wait for the first picture, because starting the engine would delay it.
  setTimeout(wakeEngine, 150);
}

// How a live file begins: its recordings answer for their searches, and the engine starts behind them.

import { wakeEngine } from "../sources/engine.js";
import { addRecordedSearch, recorded } from "../sources/file.js";
import { DEFAULTS } from "./address.js";
import { queryOf } from "./effective.js";
import { rivalOf } from "./rival.js";

export function beginLive() {
  for (const recording of recorded?.recordings ?? []) {
    const search = { ...DEFAULTS, algorithm: "bidirectional", ...recording.params };
    for (const [place, each] of [search, rivalOf(search)].slice(0, recording.traces.length).entries())
      addRecordedSearch(queryOf(each), { recording, place });
  }
  // After the first picture, with which it would compete.
  setTimeout(wakeEngine, 150);
}

// Which of the shortest paths is displayed. The link holds the choice.

import { computed } from "../../../vendor/preact.js";
import { spaceOf } from "../../spaces/index.js";
import { address } from "../../state/navigation/address.js";
import { derived } from "../../trace/derived.js";
import { solutionOf } from "../../trace/path.js";

/** @import { Show } from "../../state/search/show.js" @import { Trace } from "../../trace/store.js" @import { Tone } from "../../widgets/sides.js" */

const chosen = computed(() => Number.parseInt(address.value.path, 10) - 1 || 0);

const statesAlong = derived((trace, /** @type {string} */ moves) =>
  trace.decoder.path({ .../** @type {any} */ (trace.result), moves }),
);

/**
 * The solution path to display, or null until playback has reached one. `at` is 0 for the search's own path, and
 * `counted` says how many shortest paths there are, in a space that can count them.
 * @param {Show} show @param {Trace} trace
 */
export function pathOnShow(show, trace) {
  const { header, result, method } = trace;
  const solution = show.player.atEnd.value ? solutionOf(trace) : null;
  if (!solution || !result) return null;
  /** @type {{count: number | null, paths: string[]} | null | undefined} */
  const counted =
    result.optimal && result.moves
      ? show.answer("page/paths", { moves: result.moves, heuristic: header.heuristic })
      : null;
  const at = counted?.paths[chosen.value] ? chosen.value : 0;
  /** @type {string} */
  const moves = (at ? counted?.paths[at] : result.moves) ?? "";
  const states = at ? statesAlong(trace, moves) : solution.states;
  /** @param {number} place @returns {Tone} */
  const tone = (place) => {
    if (method.sides === 1) return place === states.length - 1 ? "goal" : "start";
    return trace.decoder.same(states[place], result.meeting) ? "ink" : place <= solution.lengths[0] ? "start" : "goal";
  };
  const written = moves || (spaceOf(header).writePath?.(states) ?? "");
  return { at, written, moves, states, tone, counted };
}

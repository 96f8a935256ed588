// The ways on from a search that broke or reached a budget. Each is offered only if it can help.

import { html } from "../../../vendor/preact.js";
import { methodName, t } from "../../i18n/index.js";
import { isExported } from "../../sources/file.js";
import { PROBLEM_KEYS, searchOf } from "../../state/address.js";
import { edit, submit } from "../../state/form.js";

/** @import { Run } from "../../state/run.js" @import { Show } from "../../state/show.js" @import { Limit } from "../../trace/format.js" */

/** A suggestion is tried for this long before it is offered. */
const TRIAL_SECONDS = 2;

/** @param {string} label @param {() => void} action */
const button = (label, action) => html`<button type="button" class="primary slim" onClick=${action}>${label}</button>`;

/** Whether the suggested search succeeds, or is still going, under the same budgets. @param {Show} show @param {Run} run @param {Limit} limit */
function isPromising(show, run, { suggestion }) {
  const seconds = run.trace?.header.max_seconds ?? 0;
  const query = { ...run.query, heuristic: "", ...suggestion, max_seconds: Math.min(seconds, TRIAL_SECONDS) };
  const trial = show.answer("api/v1/solve", query);
  if (trial === null) return true; // The server was busy, which says nothing against it.
  return trial?.status === "solved" || (trial?.limit?.budget === "max_seconds" && seconds > TRIAL_SECONDS);
}

/**
 * @param {{show: Show, run: Run, role?: "own" | "rival" | "fixed"}} props Whether its method is the form's, the second
 *   one compared, or not the user's to change.
 */
export function Remedy({ show, run, role = "own" }) {
  if (run.state.value === "broken") return button(t("outcome.retry"), () => run.fetch());
  if (run.building.value !== null)
    return html`<progress aria-label=${t("outcome.building")} value=${run.building.value} />`;
  const { trace } = run;
  const limit = trace?.result?.limit;
  if (!limit || isExported || role === "fixed" || show.player.step.value < trace.last) return null;

  /** @param {Record<string, string>} changes */
  const searchWith = (changes) => () => {
    const kept = Object.entries(searchOf(show.params)).filter(
      ([key]) => show.isOld.peek() || !PROBLEM_KEYS.includes(key),
    );
    edit({ ...Object.fromEntries(kept), ...changes });
    submit();
  };
  const suggested = Object.entries(limit.suggestion ?? {}).map(([name, value]) => [name, String(value)]);
  const { algorithm = "", heuristic = "", ...rules } = Object.fromEntries(suggested);
  const method = role === "own" ? { algorithm, heuristic } : { versus: algorithm, versus_heuristic: heuristic };
  const name = algorithm && methodName({ algorithm, heuristic, weight: Number(rules.weight ?? 1) });
  const own = run.query[limit.budget];
  const canLift = Boolean(own) && Number(own) < (show.reading.ceilings?.[limit.budget] ?? Infinity);
  return html`${algorithm && isPromising(show, run, limit) && button(t("outcome.try", { method: name }), searchWith({ ...rules, ...method }))}
    ${canLift && button(t("outcome.lift"), searchWith({ [limit.budget]: "" }))}`;
}

// What the user can do after a search failed or reached a limit. Each is offered only if it can help.

import { html } from "../../../vendor/preact.js";
import { methodName, t } from "../../i18n/index.js";
import { isExported, isLive } from "../../sources/file.js";
import { draft, submit, suggest } from "../../state/form/form.js";
import { onSide } from "../../state/form/rival.js";
import { PROBLEM_KEYS, pick, searchOf } from "../../state/navigation/address.js";

/** @import { Run } from "../../state/search/run.js" @import { Show } from "../../state/search/show.js" @import { Limit } from "../../trace/format.js" */

/** A suggestion is tried for this long before it is offered. */
const TRIAL_SECONDS = 2;

/** @param {string} label @param {() => void} action */
const button = (label, action) => html`<button type="button" class="primary slim" onClick=${action}>${label}</button>`;

/** Whether the suggested search succeeds, or is still going, under the same budgets. Undefined until that is known.
 * @param {Show} show @param {Run} run @param {Limit} limit */
function isPromising(show, run, { suggestion }) {
  const seconds = run.trace?.header.max_seconds ?? 0;
  const query = { ...run.query, heuristic: "", ...suggestion, max_seconds: Math.min(seconds, TRIAL_SECONDS) };
  const trial = show.answer("api/v1/solve", query);
  if (trial === undefined) return undefined;
  if (trial === null) return true; // The trial request failed, so offer the suggestion untested.
  return trial?.status === "solved" || (trial?.limit?.budget === "max_seconds" && seconds > TRIAL_SECONDS);
}

/**
 * @param {{show: Show, run: Run, role?: "own" | "first" | "second" | "fixed"}} props `role` says whether the run's
 * method is the form's, one
 *   side of a comparison, or not the user's to change.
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
    // Unless the form has changed since this search, keep the problem as the user typed it.
    const search = { ...searchOf(show.params), ...(!show.isOld.peek() && pick(PROBLEM_KEYS, draft.peek())) };
    const changed = role === "own" ? changes : onSide(search, Number(role === "second"), changes);
    suggest(search, changed);
    submit();
  };
  const suggested = Object.entries(limit.suggestion ?? {}).map(([name, value]) => [name, String(value)]);
  const { algorithm = "", heuristic = "", ...rules } = Object.fromEntries(suggested);
  const name = algorithm && methodName({ algorithm, heuristic, weight: Number(rules.weight ?? 1) });
  const requestedBudget = run.query[limit.budget];
  const canLift =
    Boolean(requestedBudget) && Number(requestedBudget) < (show.reading.ceilings?.[limit.budget] ?? Infinity);
  const isOffered = Boolean(algorithm) && isPromising(show, run, limit);
  return html`${isOffered === undefined && html`<p aria-live="polite">${t("outcome.trying", { method: name })}</p>`}
    ${isOffered && button(t("outcome.try", { method: name }), searchWith({ ...rules, algorithm, heuristic }))}
    ${isOffered === false && !canLift && html`<p>${t("outcome.noWayOn")}</p>`}
    ${canLift && button(t("outcome.lift"), searchWith({ [limit.budget]: "" }))}
    ${isLive && !canLift && limit.budget.startsWith("max_") && html`<p>${t("engine.installed")}</p>`}`;
}

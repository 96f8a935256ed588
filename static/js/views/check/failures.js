// The different ways in which a student's search fails. Each has its own smallest graph or board.

import { html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { Link } from "../navigation.js";

/**
 * @import { Signal } from "../../../vendor/preact.js"
 * @typedef {{kind: string, line: number | null, graph: string | null, start: string | null, goal: string | null}} Failure
 */

/** The label for a kind of failure. An exception's label includes its line, so different lines count as different
 * failures.
 * @param {Failure} failure */
function nameOf({ kind, line }) {
  const name = t(`code.failure.${kind.replaceAll(" ", "-")}`);
  return kind === "raises" && line ? t("code.failures.line", { kind: name, line }) : name;
}

/** Chooses the failure to watch, if there are several, and names its board.
 * @param {{failures: Failure[], selected: Signal<number>}} props */
export function Failures({ failures, selected }) {
  const { graph, start, goal } = failures[selected.value] ?? {};
  const button = (/** @type {Failure} */ failure, /** @type {number} */ place) =>
    html`<button type="button" aria-pressed=${place === selected.value} onClick=${() => (selected.value = place)}>${nameOf(failure)}</button>`;
  return html`${
    failures.length > 1 &&
    html`<div class="failures" role="group" aria-label=${t("code.failures")}>
      ${t("code.failures.count", { count: failures.length })}${failures.map(button)}
    </div>`
  }
  ${!graph && start && goal && html`<p class="failures">${t("code.failures.board", { start, goal })}</p>`}`;
}

/** Opens a failure's generated problem in Explore. @param {{failure: Failure, algorithm: string}} props */
export function ExploreLink({ failure: { graph, start, goal }, algorithm }) {
  const problem = graph ? { graph } : { start: start ?? "", goal: goal ?? "" };
  return html`<${Link} bare to=${{ view: "explore", ...problem, algorithm }}>${t(graph ? "code.explore" : "code.exploreBoard")}<//>`;
}

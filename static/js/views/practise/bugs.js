// Find the bug: faulty code that really runs, beside the right code.

import { computed, html, useEffect, useRef, useSignal } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { catalogue } from "../../sources/catalogue.js";
import { ask } from "../../sources/index.js";
import { address, amend, PROBLEM_KEYS, pick } from "../../state/address.js";
import { answerOf, headline, percent, trouble } from "../../text/sentences.js";
import { Form } from "../form/form.js";
import { Link, lessonParams, Modes } from "../navigation.js";
import { CodeLine, columnsOf } from "../panels/code.js";
import { Pair, PairTable, resultOnShow } from "../stage/pair.js";
import { Stage } from "../stage/stage.js";
import { Transport } from "../stage/transport.js";

/** @import { Bug } from "../../sources/catalogue.js" @import { Params } from "../../state/address.js" @import { Show } from "../../state/show.js" */

/** @param {Params} params */
const bugOf = (params) => catalogue.bugs.find(({ name }) => name === params.bug) ?? catalogue.bugs[0];
const answers = computed(() => address.value.answers ?? "");
const current = computed(() => bugOf(address.value));

/** @param {Params} params */
export function bugOrders(params) {
  const [{ name, algorithm, repeats }, problem] = [bugOf(params), pick(PROBLEM_KEYS, params)];
  return [
    { route: "page/faulty", query: { ...problem, bug: name } },
    { query: { ...problem, algorithm, repeats, max_states: 200_000 } },
  ];
}

/** @param {{bug: Bug}} props */
function Explanation({ bug }) {
  const rate = useSignal(/** @type {{right: number, boards: number} | null | undefined} */ (undefined));
  useEffect(() => {
    const stop = new AbortController();
    ask("page/rate", { bug: bug.name }, stop.signal)
      .catch(() => null)
      .then((reply) => (rate.value = reply));
    return () => stop.abort();
  }, []);
  const { right = 0, boards = 0 } = rate.value ?? {};
  const next = catalogue.bugs[catalogue.bugs.indexOf(bug) + 1];
  return html`<p>${t(`bug.${bug.name}.why`)}</p>
    <p class="muted">
      ${rate.value && t(`bug.${bug.name}.rate`, { right, boards, wrong: boards - right, percent: percent(boards - right, boards) })}
      ${rate.value === undefined && t("bug.measuring")}
    </p>
    <h2>${t("bug.fix")}</h2>
    <div class="code" lang="en"><del><code>− ${bug.lines[bug.guilty].trim()}</code></del>${bug.fix.map((line) => html`<ins><code>+ ${line.replaceAll("    ", "  ")}</code></ins>`)}</div>
    ${next && html`<p><${Link} example to=${lessonParams(next)}>${t("bug.next")}<//></p>`}`;
}

/** @param {{bug: Bug}} props */
function Suspects({ bug }) {
  // The link holds the lines that were picked, the latest last, or `shown`.
  const given = answers.value.split(",").filter(Boolean);
  const [picked, shown] = [given.map((line) => Number(line) - 1), given.includes("shown")];
  const over = shown || picked.includes(bug.guilty);
  const give = (/** @type {number | string} */ answer) => over || amend({ answers: [...given, answer].join(",") });
  const latest = over ? bug.guilty : (picked.at(-1) ?? -1);
  const finding = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    for (const part of [finding.current, finding.current?.previousElementSibling])
      part?.scrollIntoView({ block: "nearest" });
  }, [latest]);
  // One stop for Tab, and the arrows move between lines.
  const key = (/** @type {KeyboardEvent} */ event) => {
    const lines = [.../** @type {Element} */ (event.currentTarget).querySelectorAll("button")];
    const way = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!way) return;
    event.preventDefault();
    lines[lines.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + way]?.focus();
  };
  return html`<div class="spread">
      <h2 id="pick">${t("bug.pick")}</h2>
      ${!over && html`<button type="button" class="link" onClick=${() => give("shown")}>${t("bug.reveal")}</button>`}
    </div>
    <div class="code suspects" role="group" aria-labelledby="pick" onKeyDown=${key} style=${columnsOf(bug.lines, 4)}>
      ${bug.lines.map((text, at) => {
        const found = over && at === bug.guilty ? "guilty" : picked.includes(at) ? "innocent" : "";
        const words = t(shown ? "bug.shown" : over ? "bug.found" : "bug.innocent", { line: at + 1 });
        return (
          text.trim() &&
          html`<button type="button" class="bare ${found}" lang="en" tabindex=${at === Math.max(0, latest) ? 0 : -1}
            aria-describedby=${at === latest ? "finding" : undefined} onClick=${() => give(at + 1)}>
            <span class="muted">${{ guilty: "→", innocent: "✗", "": at + 1 }[found]}</span><code><${CodeLine} text=${text} /></code>
          </button>
          ${
            at === latest &&
            html`<div ref=${finding} id="finding" class="finding ${found}" role="alert">
              <p><strong>${words}</strong>${" "}${!over && t(`bug.${bug.name}.hint`)}</p>
              ${over && html`<${Explanation} bug=${bug} />`}
            </div>`
          }`
        );
      })}
    </div>`;
}

/** @param {Show} show @returns {[string, string]} */
function verdict(show) {
  const troubled = show.runs.find(trouble);
  if (troubled) return headline(show, troubled);
  const [faulty, right] = show.runs
    .map((run) => resultOnShow(show, run))
    .map((result) => result && answerOf(result, show.runs[1].trace?.header));
  if (!faulty) return [t("bug.running"), right ? t("bug.truth", { right }) : ""];
  if (!right) return [t("bug.differ", { faulty }), t("bug.rightRuns")];
  if (show.runs.every((run) => run.trace?.result?.limit)) return [t("bug.tooFar"), ""];
  return faulty === right
    ? [t("bug.agree", { right }), t("bug.agreeWhy")]
    : [t("bug.differ", { faulty }), t("bug.truth", { right })];
}

/** @param {{show: Show, children: unknown}} props */
const Trial = ({ show, children }) =>
  html`<${Stage} show=${show} words=${verdict(show)} line=${t("bug.lead")}>${children}<//>`;

/** @param {{show: Show | null}} props */
export function Bugs({ show }) {
  const bug = current.value;
  const names = [t("bug.faulty"), t("bug.right")];
  return html`<${Form} before=${html`<${Modes} />`} methods=${0} action=${t(bug.graph ? "bug.tryGraph" : "bug.try")} fixedSpace />
    ${show ? html`<${Trial} show=${show}><${Pair} show=${show} names=${names} /><//>` : html`<${Stage} show=${null} />`}
    <${Transport} player=${show?.player} />
    <div class="panels">
      <nav class="bug-list" aria-label=${t("bug.lessons")}>
        ${catalogue.bugs.map((each, at) => html`<${Link} example to=${lessonParams(each)} current=${each === bug} label=${t(`bug.${each.name}`)}>${at + 1}<//>`)}
        <h2>${t(`bug.${bug.name}`).replace(/^\d\.\s*/, "")}</h2>
      </nav>
      <${Suspects} key=${bug.name} bug=${bug} />
      ${show && html`<${PairTable} show=${show} names=${names} />`}
    </div>`;
}

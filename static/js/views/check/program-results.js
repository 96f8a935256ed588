// A program's answers so far, and what they show.

import { html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { catalogue } from "../../sources/catalogue.js";
import { bugParams, Link } from "../navigation.js";
import { BoardInput } from "./program-board.js";

/** @import { MarkedRun, NamedBug, Progress, Run } from "./program.js" */

const LONGEST_SHOWN = 60;

/** @param {{marked: MarkedRun[], runs: Run[], onChange: (at: number) => void}} props */
export function Answers({ marked, runs, onChange }) {
  if (!marked.length) return null;
  return html`<section>
    <h2>${t("program.answers")}</h2>
    <ol class="program-answers" aria-label=${t("program.answers")}>
      ${marked.map(
        ({ question, verdict, reason }, at) => html`<li>
          <span class="muted">${at + 1}</span>
          <span><code>${question.board}</code>${" → "}<code>${runs[at]?.output?.trim().slice(0, LONGEST_SHOWN) ?? "–"}</code></span>
          <strong class=${`is-${verdict}`}>${t(`program.${verdict}`)}</strong>
          <button type="button" class="link" aria-label=${t("program.changeLabel", { number: at + 1 })}
            onClick=${() => onChange(at)}>${t("program.change")}</button>
          ${verdict === "wrong" && html`<small class="muted">${reason}</small>`}
        </li>`,
      )}
    </ol>
  </section>`;
}

/** @param {{title: string, bugs: string[]}} props */
export const BugList = ({ title, bugs }) =>
  bugs.length > 0 &&
  html`<section>
    <h2>${title}</h2>
    <ul class="known-bugs" aria-label=${title}>${bugs.map((bug) => html`<li>${bug}</li>`)}</ul>
  </section>`;

/** @param {{bug: NamedBug}} props */
function Cause({ bug }) {
  const lesson = catalogue.bugs.find(({ name }) => name === bug.lesson);
  return html`<li>
    <h2>${bug.title}</h2>
    <p>${bug.cause}</p>
    ${lesson && html`<${Link} bare to=${{ ...bugParams(lesson), view: "bugs" }}>${t("program.lesson")}<//>`}
  </li>`;
}

/** Shows the conclusion about the student's program, once there are no more boards to try.
 * @param {{progress: Progress}} props */
export function Findings({ progress }) {
  const wrong = progress.runs.find(({ verdict }) => verdict === "wrong");
  if (!wrong)
    return html`<${BugList} title=${t("program.ruledOut")} bugs=${progress.ruled_out} />
      <${BugList} title=${t("program.notRuledOut")} bugs=${progress.not_ruled_out} />`;
  const example = html`<h2>${t("program.failsOn", { number: progress.runs.indexOf(wrong) + 1 })}</h2>
    <${BoardInput} question=${wrong.question} label=${t(`program.gives.${progress.gives}`)} />
    <p><${Link} bare to=${{ ...wrong.question.link, view: "explore", algorithm: "bidirectional" }}>${t("program.watch")}<//></p>`;
  if (!progress.explanations.length) return html`<p>${t("program.unknownHelp")}</p>${example}`;
  return html`${progress.explanations.map(
    (bugs, at) => html`${at > 0 && html`<p class="muted">${t("program.or")}</p>`}
      <ul class="causes" aria-label=${t("program.causes")}>${bugs.map((bug) => html`<${Cause} bug=${bug} />`)}</ul>`,
  )}
  <p class="muted">${t("program.afterFix")}</p>${example}`;
}

// Finds the bug in a program that the student runs for themselves, from its answers to a few boards.
// The judge and the answers are in the link, so Back undoes the last answer and a reload loses nothing.

import { computed, html, useEffect, useRef, useSignal } from "../../../vendor/preact.js";
import { t, wordFor } from "../../i18n/index.js";
import { catalogue } from "../../sources/catalogue.js";
import { narrow } from "../../state/browser/preferences.js";
import { address, go, navigationCount } from "../../state/navigation/address.js";
import { Select } from "../../widgets/controls.js";
import { useReply } from "../../widgets/use-reply.js";
import { Modes, ScreenLink } from "../navigation.js";
import { Stage } from "../stage/stage.js";
import { Asking } from "./program-board.js";
import { Answers, BugList, Findings } from "./program-results.js";

/**
 * @typedef {{board: string, output?: string, ending?: string}} Run What the program did with one board.
 * @typedef {{board: string, input: string, rows: number, cols: number, start: number[], goal: number[],
 *   link: Record<string, string>}} Question
 * @typedef {{question: Question, verdict: "right" | "wrong" | "unread", reason: string}} MarkedRun
 * @typedef {{title: string, cause: string, lesson: string | null}} NamedBug
 * @typedef {{runs: MarkedRun[], next: Question | null, gives: string, explanations: NamedBug[][], ruled_out: string[],
 *   not_ruled_out: string[]}} Progress
 */

const judge = computed(() => address.value.judge || catalogue.judges[0]);
const linkedRuns = computed(() => address.value.runs ?? "");

/** Parses the JSON list of program runs in a link, or returns [] if it is invalid. No error is shown here, because
 * the server reports a damaged link.
 * @param {string} text @returns {Run[]} */
function runsIn(text) {
  try {
    const runs = JSON.parse(text);
    return Array.isArray(runs) ? runs.map((run) => ({ ...run })) : [];
  } catch {
    return [];
  }
}

/** The headline: the conclusion if there is one, and otherwise the result of one answer.
 * @param {Progress} progress @param {number} latest @returns {[string, string]} */
function wordsFor({ runs, next, explanations }, latest) {
  const unread = runs.find(({ verdict }) => verdict === "unread");
  if (unread) return [t("program.last.unread"), unread.reason];
  if (!runs.length) return [t("program.lead"), t("program.help")];
  const at = Math.min(latest, runs.length - 1);
  const result = t(`program.last.${runs[at].verdict}`, { number: at + 1 });
  if (next) return [result, runs[at].reason];
  if (runs.every(({ verdict }) => verdict === "right"))
    return [t("program.allRight", { count: runs.length }), t("program.allRightWhy")];
  const details = `${result} ${runs[at].reason}`;
  if (!explanations.length) return [t("program.unknown"), details];
  return [
    explanations.length > 1 ? t("program.either") : t("program.found", { count: explanations[0].length }),
    details,
  ];
}

export function ProgramAnswers() {
  const { reply, isCurrent } = useReply("page/program", { judge: judge.value, runs: linkedRuns.value });
  /** @type {Progress | null} */
  const progress = reply && !reply.error ? reply : null;
  const runs = runsIn(linkedRuns.value);
  /** The answer that is being changed, and the one that was last entered. Each applies only while its `visit` equals
   * `navigationCount`. */
  const [changing, entered] = [useSignal({ at: -1, visit: -1 }), useSignal({ at: -1, visit: -1 })];
  const unread = progress?.runs.findIndex(({ verdict }) => verdict === "unread") ?? -1;
  const isChanging = changing.value.visit === navigationCount.value;
  const at = isChanging ? changing.value.at : unread >= 0 ? unread : (progress?.runs.length ?? 0);
  const question = progress && (progress.runs[at]?.question ?? progress.next);

  const hasActed = useRef(false);
  useEffect(() => {
    if (!isCurrent || !hasActed.current) return;
    document.querySelector(".headline")?.scrollIntoView({ block: narrow.peek() ? "start" : "nearest" });
    // On a phone, do not focus the text box, because the keyboard would open and cover the next board.
    const target = narrow.peek() || !question ? "main" : "#program-output";
    /** @type {HTMLElement | null} */ (document.querySelector(target))?.focus({ preventScroll: true });
  }, [reply, isCurrent, navigationCount.value, changing.value]);

  /** @param {Run} run */
  const enter = (run) => {
    hasActed.current = true;
    go({ runs: JSON.stringify(runs.toSpliced(at, 1, run)) });
    entered.value = { at, visit: navigationCount.peek() };
  };
  /** @param {number} place */
  const change = (place) => {
    hasActed.current = true;
    go({}, undefined, true);
    changing.value = { at: place, visit: navigationCount.peek() };
  };
  const cancel = () => go({}, undefined, true);

  const latest = isChanging ? at : entered.value.visit === navigationCount.value ? entered.value.at : Infinity;
  /** @type {[string, string]} */
  let words = [t("log.checking"), ""];
  if (isCurrent) words = progress ? wordsFor(progress, latest) : [t("program.failed"), reply.error.message];
  const options = catalogue.judges.map((name) => [name, wordFor(`program.judge.${name}`)]);
  return html`<div class="form">
    <${Modes} />
    <label class="judge">${t("program.judge")}
      <${Select} label=${t("program.judge")} value=${judge.value} options=${options}
        onChange=${(/** @type {string} */ name) => go({ judge: name, runs: "" })} />
    </label>
  </div>
  <${Stage} show=${null} words=${words} more=""><div class="page" aria-busy=${!isCurrent}>
    <div class="column">
      ${
        question
          ? html`<${Asking} question=${question} number=${at + 1} gives=${progress.gives} earlier=${runs[at]?.output}
              isBusy=${!isCurrent} onRun=${enter} onCancel=${isChanging ? cancel : undefined} />`
          : progress && html`<${Findings} progress=${progress} />`
      }
    </div>
    <div class="column">
      ${progress && html`<${Answers} marked=${progress.runs} runs=${runs} onChange=${change} />`}
      ${question && progress.runs.length > 0 && html`<${BugList} title=${t("program.ruledOut")} bugs=${progress.ruled_out} />`}
      <div class="button-row">
        ${(runs.length > 0 || reply?.error) && html`<button type="button" onClick=${() => go({ runs: "" })}>${t("program.restart")}</button>`}
        <${ScreenLink} name="check">${t("program.ownBoard")}<//>
      </div>
    </div>
  </div><//>`;
}

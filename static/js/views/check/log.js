// Checks a student's own search from its log or its count, and draws it beside a right one.

import { computed, html, useEffect, useMemo, useSignal } from "../../../vendor/preact.js";
import { language, t } from "../../i18n/index.js";
import { openTrace, spaceOf } from "../../spaces/index.js";
import { queryOf } from "../../state/form/effective.js";
import { submit } from "../../state/form/form.js";
import { address, searchOf } from "../../state/navigation/address.js";
import { longTextFor, stash, stashed, storeLongText } from "../../state/navigation/long-texts.js";
import { Run } from "../../state/search/run.js";
import { gistOf } from "../../text/sentences.js";
import { nodesAt } from "../../trace/counts.js";
import { Form } from "../form/form.js";
import { Link, Modes } from "../navigation.js";
import { Diagram } from "../questions/diagram.js";
import { Pair } from "../stage/pair.js";
import { Picture } from "../stage/picture.js";
import { failureWords, Stage } from "../stage/stage.js";
import { Toolbar } from "../stage/toolbar.js";
import { Transport } from "../stage/transport.js";
import { LogForm, Prints } from "./log-form.js";

/**
 * @import { Params } from "../../state/navigation/address.js"
 * @import { Show } from "../../state/search/show.js"
 * @import { Signal } from "../../../vendor/preact.js"
 * @import { LogLine } from "./log-form.js"
 * @typedef {{verdict: string, reason: string, step: number | null, rules: Params[], taken: string | null, due: string | null,
 *   answer_line?: number | null, is_path?: boolean, notes: string[], lines?: LogLine[], is_doubt?: boolean,
 *   error?: {code: string, message: string, line?: number}}} Verdict
 */

const LONGEST_IN_LINK = 1500;
const EXAMPLE = {
  view: "check",
  graph: "romania",
  algorithm: "astar",
  log: "Searching from Arad to Bucharest\npop (366, 'Arad')\npop (393, 'Sibiu')\npop (413, 'Rimnicu')\npop (415, 'Fagaras')\npop (450, 'Bucharest')\ntook 4.2e-05 s",
};

/** The text of the student's log. A long log is stored in this tab, and the link holds only its key.
 * @param {Params} params */
const logOf = (params) => params.log || longTextFor(params.kept ?? "") || "";
const linked = computed(() => logOf(address.value));

/** The requests for two replays: the student's search, and a correct search that makes the same choices while they are
 * valid.
 * @param {Params} params */
export function logRequests(params) {
  const log = logOf(params);
  if (!log.trim()) return [];
  return [false, true].map((corrected) => ({
    route: "page/replay",
    query: { ...queryOf(params), log, like: params.like, corrected },
  }));
}

/** The nodes to point out in a picture: the one that the illegal step expanded, and the one that a correct search would
 * expand.
 * @param {Show} show @param {Signal<{state: any, label: string}[]>} marks @param {Run} run */
function marked(show, marks, { trace }) {
  const end = trace?.count ? nodesAt(trace, Math.min(show.player.step.value, trace.last)).end : 0;
  const pointed = marks.value.map(({ state, label }) => ({
    node: trace?.find(state, 0, end).at(-1) ?? -1,
    label: t(label),
  }));
  return { pointed, concealed: pointed.length > 0 && show.player.step.value < show.player.timeline.value.last };
}

/** Whether the verdict finds no mistake in the order of expansion. A correct search would then look the same, so
 * there is no second picture to draw.
 * @param {Verdict} verdict */
const isOrderLegal = ({ verdict, answer_line, due }) =>
  verdict === "right" || verdict === "unknown" || (verdict === "wrong" && Boolean(answer_line) && !due);

/** @param {{show: Show, verdict: Verdict}} props */
function Searches({ show, verdict }) {
  const marks = useSignal(/** @type {{state: any, label: string}[]} */ ([]));
  const { trace } = show.runs[0];
  const header = trace?.header;
  useEffect(() => {
    if (!header) return;
    const named = /** @type {const} */ (["taken", "due"]).map(async (name) => {
      const { state } = verdict[name] ? await spaceOf(header).read(header, verdict[name]) : { state: null };
      return state ? [{ state, label: `log.${name}` }] : [];
    });
    Promise.all(named).then((each) => (marks.value = each.flat()));
    if (!show.params.step) show.player.seek(verdict.step ?? (verdict.due ? (trace?.last ?? 0) : Infinity));
  }, [header, trace?.result]);
  if (isOrderLegal(verdict)) return html`<${Picture} show=${show} run=${show.runs[0]} /><${Toolbar} show=${show} />`;
  return html`<${Pair} show=${show} names=${[t("log.yours"), t("log.right")]} emphasis=${marked.bind(null, show, marks)} />`;
}

/** The question's graph, for someone who works it by hand. @param {{show: Show}} props */
function Problem({ show }) {
  const run = useMemo(() => new Run(openTrace, queryOf(show.params)), [show]);
  return run.trace && html`<div class="page"><${Diagram} reading=${show.reading} header=${run.trace.header} /></div>`;
}

/** @param {{show: Show | null}} props */
export function CheckSearch({ show }) {
  // Unchecked text is stored under this key, so that the text is restored only for the same link.
  const place = JSON.stringify([address.value.log, address.value.kept, address.value.stated && address.value.graph]);
  const [text, revealed] = [useSignal(""), useSignal(/** @type {Show | null} */ (null))];
  useMemo(
    () => (text.value = stashed("log", place) ?? (linked.peek() || (address.peek().stated ? "" : text.peek()))),
    [place],
  );
  useEffect(() => stash("log", place, text.value === linked.peek() ? undefined : text.value), [text.value, place]);
  const log = show ? logOf(show.params) : "";
  const { stated = "", like = "" } = show?.params ?? {};
  // The verdict is shown only while the text box still holds the log that was checked.
  const isAsked = show && log.trim() && log === text.value;
  /** @type {Verdict | null | undefined} */
  const verdict = isAsked
    ? show.answer("page/check", { ...queryOf(show.params), log, like, stated: stated === "1", lang: language.value })
    : undefined;
  const check = async (corrections = log === text.value ? like : "") => {
    const isLong = text.value.length > LONGEST_IN_LINK;
    const asked = { log: isLong ? "" : text.value, kept: isLong ? storeLongText(text.value) : "", like: corrections };
    stash("log", place, undefined);
    await submit(asked);
    document.querySelector(".headline")?.scrollIntoView({ block: "nearest" });
  };
  /** Checks the log again with a correction to how one line is read. A correction that is the opposite of an earlier
   * one cancels it.
   * @param {number} line The line's number, negated to say that the line is not a step. */
  const correct = (line) => {
    const told = like.split(",").filter(Boolean).map(Number);
    check((told.includes(-line) ? told.filter((each) => each !== -line) : [...told, line]).join(","));
  };

  const lead = !isAsked
    ? "log.lead"
    : verdict === undefined
      ? "log.checking"
      : `log.verdict.${verdict?.verdict ?? (verdict?.error?.line ? "doubt" : "unreadable")}`;
  const isLost = show?.params.kept && !log;
  const help = t(isLost ? "log.lost" : stated ? "log.helpStated" : "log.help");
  const reason =
    verdict === null ? t("server.unreachable") : (verdict?.error?.message ?? verdict?.reason ?? (isAsked ? "" : help));
  const [gist, rest] = isAsked ? gistOf(reason) : ["", reason];
  // Help and errors say what to do next, so only a verdict's detail is folded away.
  const isVerdict = verdict && !verdict.error && !["unknown", "unreadable"].includes(verdict.verdict);
  const [more, detail] = isVerdict ? ["", rest] : [rest, ""];
  // A solution has no order of expansion to draw. An answer to a question is always taken as an order.
  const isPath = verdict?.is_path && !stated;
  const isJudged = show && verdict?.lines && verdict.lines.length > 0 && !verdict.error && !isPath;
  // For a question worked by hand (`stated`), the pictures are hidden until the answer is right or the student asks to
  // see them.
  const hasPictures = isJudged && (!stated || verdict.verdict === "right" || revealed.value === show);
  const [rules] = verdict?.rules ?? [];
  const doubted = verdict?.is_doubt && verdict.error?.line;
  const atFault =
    verdict?.error?.line ??
    verdict?.answer_line ??
    verdict?.lines?.findLast(({ step, states }) => states.length && step && step <= (verdict.step ?? 0))?.line;
  return html`<${Form} before=${html`<${Modes} />`} action=${t("log.use")} />
    <div class="panels">
      <${LogForm} text=${text} lines=${verdict?.lines} marked=${atFault} isPath=${isPath} isByHand=${Boolean(stated)} onCheck=${() => check()}
        onCorrect=${correct} onReset=${like ? () => check("") : undefined} />
      ${show && rules && html`<p><${Link} to=${{ ...searchOf(show.params), ...rules, view: "explore", log: "", kept: "", like: "" }}>${t("log.watch")}<//></p>`}
      ${!stated && !hasPictures && html`<${Prints} isTiles=${show?.reading.space === "tiles"} />`}
    </div>
    <${Stage} show=${show} words=${show ? [t(lead), gist] : failureWords()} more=${show ? more : ""} detail=${detail}
      notices=${verdict?.notes?.filter((note) => !show?.notes.includes(note)).map((note) => html`<p>${note}</p>`)}>
      ${hasPictures && html`<${Searches} key=${show} show=${show} verdict=${verdict} />`}
      ${
        doubted &&
        html`<div class="page"><div class="button-row">
          ${verdict.error?.code === "step_or_not" && html`<button type="button" onClick=${() => correct(doubted)}>${t("log.isStep", { line: doubted })}</button>`}
          <button type="button" onClick=${() => correct(-doubted)}>${t("log.isNoStep", { line: doubted })}</button>
        </div></div>`
      }
      ${isJudged && !hasPictures && html`<p class="reveal"><button type="button" onClick=${() => (revealed.value = show)}>${t("ask.show")}</button></p>`}
      ${show && stated && !hasPictures && html`<${Problem} show=${show} />`}
      ${show && !stated && !text.value && html`<p class="page"><${Link} bare to=${EXAMPLE}>${t("log.example")}<//></p>`}
    <//>
    <${Transport} player=${hasPictures ? show.player : undefined} />`;
}

// Answering a scene: what the "Try it" box and the figure both show, and what either can change.

import { useEffect, useLayoutEffect, useRef, useSignal } from "../../../vendor/preact.js";
import { useReply } from "../../widgets/use-reply.js";
import { newMarks, useCheck } from "../questions/checking.js";
import { textOf } from "../questions/fields.js";
import { chipsOf, chosenIn, STATE_WIDGETS } from "./chips.js";
import { withPicked } from "./picking.js";

/**
 * @import { Scene } from "../../state/documents/answers.js" @import { Attempt } from "../../state/documents/progress.js"
 * @import { Part } from "../../text/questions.js"
 * @typedef {object} Work Where a scene's answers are kept, and how they are checked.
 * @property {"chapter" | "practice" | "homework"} use
 * @property {Record<string, unknown>} named The values that name the question in a request.
 * @property {ReturnType<typeof newMarks>} marks
 * @property {() => Attempt} attempt @property {(changes: Attempt) => void} change
 * @typedef {ReturnType<typeof useAnswering>} Answering
 */

/** These are answered in the figure, which stays in use after the answer is known. */
const NEVER_LOCKED = ["code", "moves"];
const ANSWERED_IN_FIGURE = [...STATE_WIDGETS, ...NEVER_LOCKED];
/** In milliseconds. */
const TYPING_PAUSE = 120;

/** @param {{status: string}} mark */
const isMistake = ({ status }) => status === "wrong" || status === "unreadable";

/** A part's correct answer, in the form that its field would hold. @param {Part} part @param {string} key */
function keyAsAnswer({ widget, options = [] }, key) {
  if (widget !== "choice") return key;
  const correct = options.filter(({ value, text }) =>
    value === text ? key.split(", ").includes(value) : key.includes(`${value} (${text})`),
  );
  return correct.map(({ value }) => value);
}

/** Whether only the server can tell which states or moves an answer names. @param {Part} part @param {any} value */
const needsReading = ({ widget }, value) =>
  STATE_WIDGETS.includes(widget) ? Boolean(chipsOf(value).typed) : widget === "moves" && Boolean(value);

/** @param {Scene} scene @param {Work} work @param {(isAnswered: boolean) => void} onOutcome */
export function useAnswering({ question }, work, onOutcome) {
  const parts = question?.parts ?? [];
  const isChecked = work.use !== "homework";
  const { outcome = "", mistakes = 0, isUncovered = false } = work.attempt();
  const answersNow = () => parts.map(({ starter }, place) => work.attempt().answers?.[place] ?? (starter || null));
  const { marks, reports, fault, check: mark } = useCheck(work.named, answersNow, work.marks);
  /** Counts the reader's actions whose result must be brought into view. */
  const actions = useSignal(0);
  const checksAwaited = useSignal(0);
  const active = useSignal(parts.findIndex(({ widget }) => ANSWERED_IN_FIGURE.includes(widget)));
  // A reply may come after the language or the link has changed.
  const latest = useRef(onOutcome);
  useLayoutEffect(() => {
    latest.current = onOutcome;
  });

  const isLocked = (/** @type {Part} */ part) => Boolean(outcome) && !NEVER_LOCKED.includes(part.widget);
  const keys = outcome === "shown" ? (question?.answers ?? []) : [];
  const values = answersNow().map((answer, place) =>
    keys[place] && isLocked(parts[place]) && parts[place].widget !== "range"
      ? keyAsAnswer(parts[place], keys[place])
      : answer,
  );
  const toRead = parts.map((part, place) => (part.widget === "code" ? null : values[place]));
  const isRead = parts.some((part, place) => !isChecked || needsReading(part, values[place]));
  const { reply } = useReply("page/answer/read", isRead ? { ...work.named, answers: toRead } : null, TYPING_PAUSE);

  // After a reload the feedback is asked for again. Questions with code are skipped, because running code needs the
  // reader's approval.
  useEffect(() => {
    const { checked } = work.attempt();
    if (checked && !work.marks.peek().marks.length && !parts.some(({ widget }) => widget === "code")) mark(checked);
  }, []);

  /** @param {"solved" | "shown"} result */
  function settle(result) {
    const wasOpen = !work.attempt().outcome;
    work.change({ outcome: result });
    if (wasOpen) latest.current(true);
  }

  async function check() {
    work.change({ checked: answersNow() });
    actions.value++;
    checksAwaited.value++;
    const results = await mark();
    checksAwaited.value--;
    if (!results.length) return;
    if (results.every(({ status }) => status === "right")) settle("solved");
    else if (results.some(isMistake)) work.change({ mistakes: (work.attempt().mistakes ?? 0) + 1 });
    actions.value++;
  }

  /** @param {number} place @param {unknown} value @param {boolean} isComplete Whether one click gave the whole answer. */
  function change(place, value, isComplete = false) {
    if (isLocked(parts[place])) return;
    work.change({ answers: answersNow().with(place, value) });
    if (isComplete && isChecked && parts.length === 1) check();
  }

  /** The states or moves that an answer names. @param {number} place @returns {any[]} */
  function namedIn(place) {
    const [part, value] = [parts[place], values[place]];
    const chips = STATE_WIDGETS.includes(part.widget) ? chipsOf(value).chips : [];
    return (needsReading(part, value) && reply?.readings?.[place]?.values) || chips;
  }

  /** The props that let the student answer one part of a question in the figure. @param {number} place */
  const forFigure = (place) => ({
    part: parts[place],
    value: parts[place].widget === "code" ? values[place] : textOf(values[place]),
    values: namedIn(place),
    mark: marks[place],
    report: reports[place],
    onChange: (/** @type {unknown} */ value) => change(place, value),
    onCheck: isChecked ? () => check() : undefined,
    onPick: (/** @type {string} */ name) => {
      const part = parts[place];
      const about = { part, question, key: question?.answers?.[place], isWrong: marks[place]?.status === "wrong" };
      change(place, [...withPicked(chosenIn(answersNow()[place]), name, about), ""], part.widget === "state");
      actions.value++;
    },
  });

  return {
    parts,
    values,
    marks,
    keys,
    outcome,
    mistakes,
    isUncovered,
    fault,
    isLocked,
    namedIn,
    change,
    readings: reply?.readings ?? [],
    actions: actions.value,
    isChecking: checksAwaited.value > 0,
    check: isChecked ? check : undefined,
    forFigure: active.value < 0 ? undefined : forFigure(active.value),
    /** Makes this the part that clicks in the figure answer, if it is of a kind that can be answered there.
     * @param {number} place */
    activate(place) {
      if (ANSWERED_IN_FIGURE.includes(parts[place].widget)) active.value = place;
    },
    show() {
      settle("shown");
      actions.value++;
    },
    uncover() {
      work.change({ isUncovered: true });
    },
    /** Marks the scene as solved when the figure's task is done. A scene with a question waits for its answer
     * instead. */
    finishTask() {
      if (!isChecked || parts.length || work.attempt().outcome) return;
      settle("solved");
      actions.value++;
    },
    startAgain() {
      work.change({ answers: parts.map(() => null), checked: undefined, outcome: "", mistakes: 0, isUncovered: false });
      work.marks.value = newMarks().peek();
      onOutcome(false);
    },
  };
}

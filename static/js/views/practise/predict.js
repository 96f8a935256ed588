// Predict mode: the search pauses, and the student says what it does next.

import { html, signal, useEffect, useLayoutEffect, useMemo, useRef, useSignal } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { spaceOf } from "../../spaces/index.js";
import { reducedMotion } from "../../state/browser/preferences.js";
import { noteNewQuestion } from "../../state/documents/lesson.js";
import { updateLink } from "../../state/navigation/address.js";
import { headline, trouble } from "../../text/sentences.js";
import { questionsOf } from "../../trace/questions.js";
import { Form } from "../form/form.js";
import { Modes } from "../navigation.js";
import { Counts } from "../panels/work.js";
import { Picture } from "../stage/picture.js";
import { Remedy } from "../stage/remedy.js";
import { Stage } from "../stage/stage.js";
import { Toolbar } from "../stage/toolbar.js";
import { wording } from "./question-text.js";

/**
 * @import { Show } from "../../state/search/show.js"
 * @import { Question } from "../../trace/questions.js"
 * @import { Trace } from "../../trace/store.js"
 */

const PACE = 2.5;
/** Recorded when a question's answer is revealed without an attempt. Such a question is left out of the score. */
const UNTRIED = 9;

/** @param {{trace: Trace, question: Question, given: number[] | undefined, ticked: import("../../../vendor/preact.js").Signal<number[]>,
 *   onAnswer: (places: number[]) => void, onNext: () => void}} props */
function Card({ trace, question, given, ticked, onAnswer, onNext }) {
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(noteNewQuestion, []);
  // Focus the question, unless the focus is in the form, the header, or the page that embeds this one.
  useEffect(() => {
    const next = card.current?.querySelector(given ? ".primary" : "h3");
    if (!(next instanceof HTMLElement) || document.activeElement?.closest("form, header")) return;
    if (window.self !== window.top && !document.hasFocus()) return;
    next.focus({ preventScroll: true });
    if (given) next.scrollIntoView({ block: "nearest" });
  }, [given]);
  const words = wording(trace, question);
  const many = question.kind === "children";
  const isUntried = given?.[0] === UNTRIED;
  const pick = (/** @type {number} */ at) => {
    if (!many) onAnswer([at]);
    else
      ticked.value = ticked.value.includes(at)
        ? ticked.value.filter((other) => other !== at)
        : [...ticked.value, at].sort();
  };
  return html`<section ref=${card} class="question" aria-label=${t("predict.question")}>
    <h2>${t("predict.question")}</h2>
    <h3 tabindex="-1">${words.prompt}</h3>
    ${words.given}
    <div class="choices" role="group" aria-label=${words.prompt}>
      ${words.choices.map((choice, at) => {
        const chosen = (given ?? ticked.value).includes(at);
        const mark =
          given && (question.answer.includes(at) ? (chosen || isUntried ? "right" : "missed") : chosen ? "wrong" : "");
        return html`<button type="button" class=${mark} aria-pressed=${chosen} disabled=${Boolean(given)} onClick=${() => pick(at)}>
          ${choice}${mark && html`<b>${mark === "missed" ? t(many ? "predict.missed" : "predict.answer") : mark === "right" ? "✓" : "✗"}</b>`}
        </button>`;
      })}
    </div>
    <p aria-live="polite">${given && html`<strong>${t(isUntried ? "predict.shown" : isRight(question, given) ? "predict.right" : "predict.wrong")}</strong> ${words.reason}`}</p>
    ${
      (given || many) &&
      html`<button type="button" class="primary" onClick=${given ? onNext : () => onAnswer(ticked.value)}>${t(given ? "predict.continue" : "predict.check")}</button>`
    }
  </section>`;
}

/** @param {Question} question @param {number[]} given */
const isRight = (question, given) => String(given) === String(question.answer);

/** @param {{show: Show, trace: Trace}} props */
function Quiz({ show, trace }) {
  const questions = questionsOf(trace, spaceOf(trace.header).likeness);
  const { player } = show;
  // A link holds the answers so far, as `question:choices`, and its step picks the question to go on with.
  const linked = () => {
    const pairs = [...(show.params.answers ?? "").matchAll(/(\d+):(\d*)/g)].filter(([, place]) => questions[+place]);
    const answers = Object.fromEntries(pairs.map(([, place, choices]) => [place, [...choices].map(Number)]));
    const step = player.step.peek();
    const at = questions.findIndex(({ shown }, place) => shown >= step && !(place in answers));
    return { answers, at: at >= 0 ? at : pairs.length ? questions.length : 0 };
  };
  const opening = useMemo(linked, []);
  const at = useSignal(opening.at);
  const answers = useSignal(/** @type {Record<number, number[]>} */ (opening.answers));
  /** @param {Record<number, number[]>} all */
  const record = (all) => {
    answers.value = all;
    updateLink({
      answers: Object.entries(all)
        .map(([place, choices]) => `${place}:${choices.join("")}`)
        .join(","),
    });
  };
  const [question, given] = [questions[at.value], answers.value[at.value]];

  useLayoutEffect(() => {
    show.asking.value = Boolean(question);
  }, [question]);

  const ticked = useMemo(() => signal(/** @type {number[]} */ ([])), [at.value]);

  // A clicker shows the question, then its answer, and then goes on.
  show.click = (direction) => {
    const { [at.peek()]: currentAnswer, ...others } = answers.peek();
    if (direction > 0 ? at.peek() === questions.length : !currentAnswer && at.peek() === 0) return false;
    if (direction > 0 && !currentAnswer && player.step.peek() < questions[at.peek()].shown)
      player.seek(questions[at.peek()].shown);
    else if (direction > 0 && !currentAnswer)
      record({ ...others, [at.peek()]: ticked.peek().length ? ticked.peek() : [UNTRIED] });
    else if (direction < 0 && currentAnswer) record(others);
    else at.value += direction;
    return true;
  };

  const target = question ? (given && question.kind === "children" ? question.step : question.shown) : trace.last;
  useLayoutEffect(() => {
    if (target > player.step.peek() && !reducedMotion.peek() && questions.length && !player.playing.peek())
      player.play(target, PACE);
    else player.seek(target);
  }, [target]);
  const emphasis = () => {
    const [now, answered] = [questions[at.value], answers.value[at.value]];
    if (!now || player.step.value < now.shown) return { concealed: Boolean(now) };
    return { concealed: !answered, pointed: wording(trace, now)[answered ? "after" : "before"] };
  };
  const again = () => {
    record({});
    at.value = 0;
  };

  const marked = Object.entries(answers.value).filter(([, places]) => places[0] !== UNTRIED);
  const score = {
    right: marked.filter(([place, places]) => isRight(questions[+place], places)).length,
    count: marked.length,
  };
  const arrived = question && player.step.value >= question.shown;
  const lead = question
    ? t("predict.place", { at: at.value + 1, count: questions.length })
    : questions.length
      ? t(score.count ? "predict.score" : "predict.over", score)
      : "";
  const rest = question
    ? t(arrived ? "predict.lead" : "predict.running")
    : questions.length
      ? headline(show, show.runs[0])[0]
      : t("predict.none");
  return html`<${Stage} show=${show} words=${[lead, rest]} line=${question && score.count ? t("predict.soFar", score) : ""}>
      <${Picture} show=${show} run=${show.runs[0]} emphasis=${emphasis} />
      <${Toolbar} show=${show} />
    <//>
    <div class="panels">
      ${
        arrived &&
        html`<${Card} key=${at.value} trace=${trace} question=${question} given=${given} ticked=${ticked} onNext=${() => at.value++}
        onAnswer=${(/** @type {number[]} */ places) => record({ ...answers.value, [at.value]: places })} />`
      }
      ${!question && questions.length > 0 && html`<button type="button" class="primary" onClick=${again}>${t("predict.again")}</button>`}
      ${trace.count > 0 && html`<${Counts} show=${show} trace=${trace} concealed=${Boolean(question)} />`}
    </div>`;
}

/** @param {{show: Show}} props */
function Questions({ show }) {
  const [run] = show.runs;
  if (run.trace?.result) return html`<${Quiz} key=${show} show=${show} trace=${run.trace} />`;
  // The clicker does nothing while the search loads, because stepping would skip questions that have not been asked
  // yet.
  show.click = () => !trouble(run);
  const words = trouble(run) ?? [t("outcome.searching"), ""];
  return html`<${Stage} show=${show} words=${words} notices=${html`<${Remedy} show=${show} run=${run} />`} /><div class="panels" />`;
}

/** @param {{show: Show | null}} props */
export const Predict = ({ show }) =>
  html`<${Form} before=${html`<${Modes} />`} action=${t("predict.begin")} />
    ${show ? html`<${Questions} show=${show} />` : html`<${Stage} show=${null} /><div class="panels" />`}`;

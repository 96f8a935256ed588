// The "Try it" box: a scene's task or question, the feedback on an answer, and the explanation.

import { html, useEffect, useLayoutEffect, useRef } from "../../../vendor/preact.js";
import { ControlButton } from "../../figures/controls.js";
import { language, t } from "../../i18n/index.js";
import { letterOf, rulesOf, taskOf, worthOf } from "../../text/questions.js";
import { gistOf } from "../../text/sentences.js";
import { withCode } from "../../widgets/with-code.js";
import { Terms } from "../glossary/terms.js";
import { fieldFor } from "../questions/fields.js";
import { Lists } from "../questions/statement.js";
import { ChipsButtons, ChipsField, chipsOf, LockedChips, STATE_WIDGETS } from "./chips.js";
import { showQuestionAgain, showResult } from "./column.js";
import { beginsAfresh } from "./picking.js";
import { hasCoveredPart, hasLockedSteps } from "./picture.js";

/**
 * @import { Scene } from "../../state/documents/answers.js" @import { Part, Question } from "../../text/questions.js"
 * @import { Mark } from "../questions/fields.js" @import { Answering, Work } from "./answering.js"
 */

/** The most characters that options may have in all, if they are to stand side by side. @type {Record<string, number>} */
const ROW_OF_OPTIONS = { en: 36, zh: 22 };

/** Whether a figure hides any parts or steps until its scene is answered. @param {Scene["figure"]} figure */
function withholds(figure) {
  const { hide = [], stop = null, reveal = null } = figure?.options ?? {};
  return hide.length > 0 || stop !== null || reveal !== null;
}

/** @param {Scene} scene @param {Work["use"]} use */
const hasAnswerToShow = ({ answer, question, figure }, use) =>
  use !== "homework" && Boolean(answer || question?.answers?.some(Boolean) || withholds(figure));

/** @param {Scene} scene @param {Work["use"]} use */
export const hasSomethingToTry = (scene, use) =>
  Boolean(scene.question || scene.figure?.options.task) || hasAnswerToShow(scene, use);

/** Whether the reader can bring a scene to an outcome, by answering it or by asking for its explanation.
 * @param {Scene} scene @param {Work["use"]} use */
export const canBeSettled = (scene, use) =>
  use !== "homework" && (Boolean(scene.question) || hasAnswerToShow(scene, use));

/** Whether one click gives a whole answer to this part. Only text that is still being typed needs Check.
 * @param {Part} part @param {any} value */
function isOneClick({ widget, several }, value) {
  if (widget === "state") return !chipsOf(value).typed;
  return widget === "yes-no" || (widget === "choice" && !several);
}

/** @param {{part: Part, value: any, status?: string, isLocked: boolean, onChange: (value: unknown, isComplete: boolean) => void}} props */
function Options({ part, value, status = "", isLocked, onChange }) {
  const isYesNo = part.widget === "yes-no";
  const options = isYesNo ? ["yes", "no"].map((word) => ({ value: word, text: t(`predict.${word}`) })) : part.options;
  /** @type {string[]} */
  const chosen = [value ?? []].flat();
  /** @param {string} option */
  const choose = (option) => {
    if (!part.several) return onChange(isYesNo ? option : [option], true);
    onChange(chosen.includes(option) ? chosen.filter((other) => other !== option) : [...chosen, option].sort(), false);
  };
  const fitsInRow = (options ?? []).map(({ text }) => text).join("").length <= ROW_OF_OPTIONS[language.value];
  return html`<div class="options is-${status} ${part.several ? "several" : ""} ${fitsInRow ? "in-row" : ""}">${options?.map(
    (option) =>
      html`<button type="button" aria-pressed=${chosen.includes(option.value)} aria-disabled=${isLocked}
        onClick=${() => choose(option.value)}>${option.text}</button>`,
  )}</div>`;
}

/** @param {{scene: Scene, answering: Answering, place: number}} props */
function Field({ scene, answering, place }) {
  const [part, value] = [answering.parts[place], answering.values[place]];
  const isLocked = answering.isLocked(part);
  const onChange = (/** @type {unknown} */ changed) => answering.change(place, changed);
  const onAnswer = (/** @type {unknown} */ changed, isComplete = false) => answering.change(place, changed, isComplete);
  const props = { id: `part-${place}`, part, value, onChange };
  if (["choice", "yes-no"].includes(part.widget)) {
    const isRight = answering.outcome === "solved" || answering.keys[place];
    return html`<${Options} ...${props} isLocked=${isLocked} status=${isRight ? "right" : answering.marks[place]?.status}
      onChange=${onAnswer} />`;
  }
  if (STATE_WIDGETS.includes(part.widget)) {
    if (isLocked) return html`<${LockedChips} names=${answering.namedIn(place)} />`;
    /** @type {{name: string}[]} */
    const nodes = scene.question?.reading?.outline?.nodes ?? [];
    const isWrongList = part.widget === "states" && answering.marks[place]?.status === "wrong";
    /** @param {string} name */
    const isFreshStart = (name) => isWrongList && beginsAfresh(chipsOf(value).chips, name, scene.question);
    return html`<${ChipsField} ...${props} names=${nodes.map(({ name }) => name)} isFreshStart=${isFreshStart} onChange=${onAnswer} />
      ${part.widget !== "state" && html`<${ChipsButtons} value=${value} onChange=${onChange} />`}`;
  }
  if (isLocked) return html`<${LockedChips} names=${[answering.keys[place] || [value].flat().join(" – ")]} />`;
  if (part.widget === "code" && scene.figure?.kind === "code") return null;
  return html`<${fieldFor(part)} ...${props} onCheck=${answering.check} />`;
}

/** The feedback on code is long, so its first sentence, the rest and the hint each have a paragraph.
 * @param {{mark: Mark, isCode: boolean}} props */
function Mistake({ mark: { reason, hint }, isCode }) {
  const [lead, rest] = isCode ? gistOf(reason) : [withCode(reason), ""];
  return html`<p class="is-wrong"><b>${t("learn.wrong")}</b> ${lead}</p>
    ${rest && html`<p class="is-detail">${rest}</p>`}
    ${hint && html`<p class="is-hint"><b>${t("learn.hint")}</b> ${withCode(hint)}</p>`}`;
}

/** @param {{mark?: Mark, isSolved: boolean, isCode: boolean, isChecking: boolean}} props */
function Verdict({ mark, isSolved, isCode, isChecking }) {
  if (mark?.status === "pending") return html`<p>${t("code.running")}</p>`;
  // Correct code can still be edited, and the edited code has no verdict until it is run.
  if (mark ? mark.status === "right" : isSolved && !isCode)
    return html`<p class="is-right"><b>${t("learn.right")}</b> ${isCode && mark?.reason}</p>`;
  if (!mark) return isChecking ? html`<p class="is-checking">${t("learn.checking")}</p>` : null;
  if (mark.status === "blank") return html`<p>${t(isCode ? "learn.unchangedCode" : "learn.blank")}</p>`;
  if (mark.status === "wrong") return html`<${Mistake} mark=${mark} isCode=${isCode} />`;
  return html`<p class="is-unreadable">${mark.reason}</p>`;
}

/** Shows how a typed answer was interpreted, if that differs from what was typed, or why it is unreadable. Homework
 * is not checked as it is answered, so the student has no other way to tell.
 * @param {{part: Part, value: any, reading?: {read: string, problem: string | null}}} props */
function HowItReads({ part, value, reading }) {
  if (reading?.problem) return html`<p class="is-unreadable">${reading.problem}</p>`;
  const typed = [value ?? ""].flat().filter(Boolean).join(", ");
  if (!reading?.read || reading.read === typed.trim() || ["choice", "yes-no"].includes(part.widget)) return null;
  return html`<p>${t("answer.readAs")} <b>${reading.read}</b></p>`;
}

/** @param {{scene: Scene, answering: Answering, use: Work["use"], place: number, children: unknown}} props */
function PartToAnswer({ scene, answering, use, place, children }) {
  const { parts, outcome, marks, keys, readings, values } = answering;
  const [part, id, isHomework] = [parts[place], `part-${place}`, use === "homework"];
  const isReplaced = keys[place] && answering.isLocked(part);
  // A chapter's own wording says how to answer.
  const usualHint = STATE_WIDGETS.includes(part.widget) && !answering.isLocked(part) && t("answer.click");
  const hint = use === "chapter" ? part.several && part.hint : part.hint || usualHint;
  return html`<div class="try-part" role="group" aria-labelledby="${id}-name" onFocusIn=${() => answering.activate(place)}>
    <p>
      <label id="${id}-name" for=${id}>${isHomework && parts.length > 1 && html`<b>${letterOf(place)}</b> `}${withCode(part.label)}</label>
      ${isHomework && html`${" "}<small class="muted">(${worthOf(part)})</small>`}
    </p>
    ${hint && html`<p class="part-hint">${hint}</p>`}
    <div class="answer-row"><${Field} scene=${scene} answering=${answering} place=${place} />${children}</div>
    <div class="feedback" id="${id}-read" role="status">
      ${isHomework && html`<${HowItReads} part=${part} value=${values[place]} reading=${readings[place]} />`}
      ${keys[place] && part.widget === "moves" && html`<p>${t("learn.key", { key: keys[place] })}</p>`}
      ${
        isReplaced
          ? html`<p class="is-shown"><b>${t("learn.shown")}</b></p>`
          : html`<${Verdict} mark=${marks[place]} isSolved=${outcome === "solved"} isCode=${part.widget === "code"} isChecking=${answering.isChecking} />`
      }
    </div>
  </div>`;
}

/** A collapsible statement of a question's task and rules, since the teacher's own text may leave them out.
 * @param {{question: Question}} props */
function Rules({ question }) {
  if (!question.is_worked) return null;
  return html`<details><summary>${t("learn.rules")}</summary>
    <p>${taskOf(question)} ${rulesOf(question)}</p><${Lists} question=${question} />
  </details>`;
}

/** Brings the result of each action into view, and the explanation of a scene that was answered earlier.
 * @param {Answering} answering */
function useResultInView({ actions, outcome, marks }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const hadFocus = Boolean(box.current?.contains(document.activeElement));
  const hadOutcome = useRef(false);
  const hasMarks = marks.some(Boolean);
  useLayoutEffect(() => {
    const isCleared = hadOutcome.current && !outcome;
    hadOutcome.current = Boolean(outcome);
    if (isCleared && box.current) showQuestionAgain(box.current);
    else if (actions && box.current) showResult(box.current);
  }, [actions, outcome]);
  // This is not a layout effect, because it must run after a newly opened scene has been fitted and scrolled to its
  // top.
  useEffect(() => {
    if (!actions && (outcome || hasMarks) && box.current) showResult(box.current);
  }, [hasMarks]);
  // A change of `outcome` can remove the focused field or button. If so, focus the box instead.
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) box.current?.focus({ preventScroll: true });
  }, [outcome]);
  return box;
}

/** @param {{scene: Scene, answering: Answering, use: Work["use"]}} props */
export function TryIt({ scene, answering, use }) {
  const { parts, outcome, mistakes, check, fault } = answering;
  const box = useResultInView(answering);
  const task = scene.figure?.options.task;
  const isRunInFigure = scene.figure?.kind === "code" && parts.every(({ widget }) => widget === "code");
  const isCheckedByClick = parts.length === 1 && isOneClick(parts[0], answering.values[0]);
  const hasCheck = check && !isRunInFigure && !isCheckedByClick && !parts.every(answering.isLocked);
  const checkButton = html`<button type="button" class="check" onClick=${check}>${t("learn.check")}</button>`;
  const isOffered = !parts.length || mistakes > 0;
  const canShow = !outcome && hasAnswerToShow(scene, use) && isOffered;
  const isRetrying = mistakes > 0 && !outcome;
  const canUncover = isRetrying && hasCoveredPart(scene.figure);
  const canStartAgain = outcome && parts.length > 0 && !parts.some(({ widget }) => widget === "code");

  /** @param {KeyboardEvent} event */
  const checkOnEnter = (event) => {
    const isInField = /** @type {Element} */ (event.target).matches("input, textarea");
    if (event.key !== "Enter" || event.isComposing || !isInField) return;
    event.preventDefault();
    check?.();
  };
  return html`<section ref=${box} class="try-it" tabindex="-1" aria-labelledby="try-it-name" onKeyDown=${checkOnEnter}>
    <h3 id="try-it-name">${t(use === "homework" && parts.length ? "learn.yourAnswer" : "learn.tryIt")}</h3>
    ${task && html`<p>${task}</p>`}
    ${use !== "chapter" && scene.question && html`<${Rules} question=${scene.question} />`}
    ${parts.map(
      (_, place) =>
        html`<${PartToAnswer} scene=${scene} answering=${answering} use=${use} place=${place}>
          ${hasCheck && place === parts.length - 1 && checkButton}
        <//>`,
    )}
    ${fault && html`<p class="error" role="alert">${fault}</p>`}
    <div class="explained" aria-live="polite">
      ${outcome && scene.answer && html`<${Terms} class="words explanation" html=${scene.answer} before=${scene.html} />`}
    </div>
    <div class="try-end">
      <div aria-live="polite">${isRetrying && hasLockedSteps(scene.figure) && html`<p class="part-hint">${t("learn.unlocked")}</p>`}</div>
      ${canUncover && html`<${ControlButton} class="link" isOff=${answering.isUncovered} onPress=${answering.uncover}>${t("learn.uncover")}<//>`}
      ${canShow && html`<button type="button" class="link" onClick=${answering.show}>${t(parts.length || !task ? "learn.showAnswer" : "learn.showNote")}</button>`}
      ${canStartAgain && html`<button type="button" class="link" onClick=${answering.startAgain}>${t("learn.again")}</button>`}
    </div>
  </section>`;
}

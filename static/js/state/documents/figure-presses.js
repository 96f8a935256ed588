// What each press of the clicker shows in a scene with a figure: the steps up to `stop`, the answer, and the remaining steps.

import { furthestStep, isRevealedInSteps, openingStep, stepNumber } from "../../figures/options.js";

/**
 * @import { Described } from "../../figures/options.js"
 * @import { Scene } from "./lesson.js"
 * @typedef {{step: number, isRevealed: boolean}} Moment
 */

/** With the press for the answer and the one for the next scene, no scene takes more than 20. */
const MOST_STEP_PRESSES = 18;
/** The figures that play a whole search. Only the page knows its length. */
const WHOLE_SEARCHES = ["search", "race"];

/** Whether a scene with a figure hides anything until it is answered. @param {Scene} scene */
export function hasAnswer({ is_question, answer, figure }) {
  const { hide = [], stop = null, reveal = null } = figure?.options ?? {};
  return is_question || Boolean(answer) || hide.length > 0 || stop !== null || reveal !== null;
}

/** The step that the scene's question is about. @param {Described} figure */
export const questionStep = (figure) => stepNumber(figure, figure.options.stop ?? figure.options.step);

/** At most `count` steps after `from`, ending with `to`. If some must be skipped, the first half still go one by one.
 * @param {number} from @param {number} to @param {number} count */
function stepsBetween(from, to, count) {
  if (to <= from) return [];
  if (to === Infinity) return [to];
  if (to - from <= count) return Array.from({ length: to - from }, (_, at) => from + at + 1);
  const single = Math.floor(count / 2);
  const stride = (to - from - single) / (count - single);
  return Array.from({ length: count }, (_, at) =>
    at < single ? from + at + 1 : from + single + Math.round((at + 1 - single) * stride),
  );
}

/** The steps at which the clicker rests, before and after the answer is revealed. @param {Scene} scene */
function restingSteps(scene) {
  const figure = /** @type {Described} */ (scene.figure);
  const { stop, reveal, hide } = figure.options;
  const opening = Math.min(openingStep(figure), furthestStep({ figure, isAnswered: false }));
  const hasSteps = figure.last_step > 0 || WHOLE_SEARCHES.includes(figure.kind);
  // A search whose counts are hidden waits for the answer, and then plays by itself.
  if (!hasSteps || hide.includes("counts")) return { before: [opening], after: hasAnswer(scene) ? [opening] : [] };
  const last = stepNumber(figure, "end");
  if (!hasAnswer(scene)) return { before: [opening, ...stepsBetween(opening, last, MOST_STEP_PRESSES)], after: [] };
  const held = stop === null && reveal === null ? last : questionStep(figure);
  const revealed = revealedStep(scene, held);
  const remaining = last > revealed ? Math.min(last - revealed, MOST_STEP_PRESSES / 2) : 0;
  const before = stepsBetween(opening, held, MOST_STEP_PRESSES - remaining);
  const after = stepsBetween(revealed, last, MOST_STEP_PRESSES - before.length);
  return { before: [opening, ...before], after: [revealed, ...after] };
}

/** The step at which the answer is shown. A small search goes only one step past its question, and leaves the rest to
 * the clicker.
 * @param {Scene} scene @param {number} step Where the figure stands. */
export function revealedStep({ figure }, step) {
  if (!figure || figure.options.reveal === null) return step;
  const revealed = stepNumber(figure, figure.options.reveal);
  return isRevealedInSteps(figure) ? Math.min(revealed, questionStep(figure) + 1) : revealed;
}

/** The moment that one press of the clicker leads to, or undefined if the press leaves the scene.
 * The lecturer may have stepped to the current moment without the clicker, so it need not be a resting step.
 * @param {Scene} scene @param {Moment} moment @param {1 | -1} direction @returns {Moment | undefined} */
export function afterPress(scene, { step, isRevealed }, direction) {
  const { before, after } = restingSteps(scene);
  const steps = isRevealed ? after : before;
  const next = direction > 0 ? steps.find((each) => each > step) : steps.findLast((each) => each < step);
  const playsByItself = isRevealed && scene.figure?.options.hide.includes("counts");
  if (next !== undefined && !playsByItself) return { step: next, isRevealed };
  if (direction > 0 && !isRevealed && after.length) return { step: revealedStep(scene, step), isRevealed: true };
  if (direction < 0 && isRevealed) return { step: before[before.length - 1], isRevealed: false };
}

// What a click on a state does to an answer that is made of states.

/** @import { Part, Question } from "../../text/questions.js" */

/** Whether a right answer may name a state twice in a row, as when iterative deepening expands the start again.
 * @param {Part} part @param {Question | null | undefined} question */
function canRepeat({ kind }, question) {
  if (kind.endsWith("path") || !question?.header) return false;
  return question.header.repeats === "path" || question.header.method.sides === 2;
}

/** Whether naming this state after a wrong answer begins a new attempt.
 * @param {string[]} chosen @param {string} name @param {Question | null | undefined} question */
export const beginsAfresh = (chosen, name, question) => name === chosen[0] || name === question?.header?.start;

/** The first states of the student's order, up to the first one that differs from the answer key.
 * @param {string[]} chosen @param {string} key */
function rightBeginning(chosen, key) {
  const correct = key.split(", ");
  const firstWrong = chosen.findIndex((name, at) => name !== correct[at]);
  return firstWrong < 0 ? chosen : chosen.slice(0, firstWrong);
}

/**
 * The states of an answer after a click on one.
 * @param {string[]} chosen @param {string} name
 * @param {{part: Part, question?: Question | null, key?: string, isWrong: boolean}} about
 *   `isWrong` says that `chosen` has just been marked wrong.
 */
export function withPicked(chosen, name, { part, question, key, isWrong }) {
  if (part.widget === "state") return [name];
  if (part.widget === "state-set")
    return chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name];

  if (isWrong && beginsAfresh(chosen, name, question)) return [name];
  const mayRepeat = canRepeat(part, question);
  if (chosen.at(-1) === name && !mayRepeat) return chosen.slice(0, -1);
  if (!isWrong) return [...chosen, name];

  // A correction goes on from where the answer went wrong, or from the state that the reader goes back to.
  const kept = part.kind === "order" && key ? rightBeginning(chosen, key) : chosen;
  if (kept.includes(name) && !mayRepeat) return kept.slice(0, kept.indexOf(name) + 1);
  return [...kept, name];
}

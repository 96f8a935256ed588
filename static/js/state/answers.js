// A student's answers, which the browser keeps. Each belongs to a part of one search, so it outlasts a correction to the set.

import { kept } from "./kept.js";

/** @import { Part } from "../text/questions.js" @typedef {Record<string, any>} StudentsSet As `page/set/copy` gives it. */

const MOST_QUESTIONS = 2000;
/** By question and then by part. @type {ReturnType<typeof kept<Record<string, Record<string, any>>>>} */
const answers = kept("answers", {});
export const areAnswersKept = answers.isKept;

/** @param {StudentsSet} set @param {number} at */
const questionKey = (set, at) => `${set.questions[at].fingerprint}${set.is_homework ? "" : " practice"}`;
/** @param {Part} part */
const partKey = ({ kind, about }) => `${kind} ${about}`;

/** One for each part of a question, and null where there is none. @param {StudentsSet} set @param {number} at @returns {any[]} */
export function answersTo(set, at) {
  const own = answers.now.value[questionKey(set, at)];
  return set.questions[at].parts.map((/** @type {Part} */ part) => own?.[partKey(part)] ?? null);
}

/** @param {StudentsSet} set @param {number} at @param {number} place The part's. @param {unknown} value */
export function keepAnswer(set, at, place, value) {
  const key = questionKey(set, at);
  const { [key]: own, ...others } = answers.now.peek();
  const changed = { ...own, [partKey(set.questions[at].parts[place])]: value };
  answers.set({ ...Object.fromEntries(Object.entries(others).slice(-MOST_QUESTIONS)), [key]: changed });
}

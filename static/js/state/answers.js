// A student's answers, which the browser keeps. Each belongs to a part of one search, so it outlasts a correction to the set.

import { kept } from "./kept.js";

/** @import { Part } from "../text/questions.js" @typedef {Record<string, any>} StudentsSet As `page/set/copy` gives it. */

const MOST_QUESTIONS = 2000;
/** By question and then by part. @type {ReturnType<typeof kept<Record<string, Record<string, any>>>>} */
const answers = kept("answers", {});
export const areAnswersKept = answers.isKept;

/** Two questions on one search are told apart by which comes first. @param {StudentsSet} set @param {number} at */
function questionKey(set, at) {
  const searches = set.questions.map((/** @type {any} */ { fingerprint }) => fingerprint);
  const twins = searches.slice(0, at).filter((/** @type {string} */ each) => each === searches[at]).length;
  return `${searches[at]}${twins ? ` ${twins}` : ""}${set.is_homework ? "" : " practice"}`;
}
/** @param {StudentsSet} set @param {number} at */
const homeworkPlace = (set, at) => (set.is_homework ? `${at} ${set.title}` : undefined);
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
  const changed = { ...own, place: homeworkPlace(set, at), [partKey(set.questions[at].parts[place])]: value };
  answers.set({ ...Object.fromEntries(Object.entries(others).slice(-MOST_QUESTIONS)), [key]: changed });
}

/** Whether an unanswered question stands where the student answered another. @param {StudentsSet} set @param {number} at */
export function hasChanged(set, at) {
  const [all, place] = [answers.now.value, homeworkPlace(set, at)];
  const keys = set.questions.map((/** @type {unknown} */ _, /** @type {number} */ each) => questionKey(set, each));
  return (
    Boolean(place) && !all[keys[at]] && Object.keys(all).some((key) => all[key].place === place && !keys.includes(key))
  );
}

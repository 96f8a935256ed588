// Students' answers, which the browser keeps. An answer belongs to a part of one problem, so it outlasts a correction
// to the rest of the document. Homework is kept under the student's ID.

import { signal } from "../../../vendor/preact.js";
import { readStoredJson, storedSignal } from "../browser/storage.js";

/**
 * @import { Part, Question } from "../../text/questions.js"
 * @import { Described } from "../../figures/options.js"
 * @typedef {object} Scene
 * @property {string} title @property {string} title_html @property {string} html
 * @property {string} answer The note, which a students' copy leaves out.
 * @property {boolean} is_question @property {Question | null} [question] @property {Described | null} figure
 * @property {Record<string, string>} [params] @property {{message: string} | null} [fault]
 *
 * @typedef {object} Copy A document as a student gets it.
 * @property {string} title @property {string} title_html @property {string} fingerprint
 * @property {boolean} is_homework @property {Record<string, string>} pictures @property {Scene[]} scenes
 * @property {string} student The ID in its normal form, so that two ways of typing it find the same work.
 */

/** The ID as it was typed. It is never stored, so whoever opens the page next has to give their own. */
export const typedId = signal("");
// Otherwise Back could bring the page out of the browser's cache, still signed in.
addEventListener("pagehide", () => (typedId.value = ""));

/** Only practice answers are ever deleted to save room, since any number of practice questions can be generated. */
const MOST_PRACTICE = 2000;
const PRACTICE = " practice";
/** By question and then by part. @type {ReturnType<typeof storedSignal<Record<string, Record<string, any>>>>} */
const answers = storedSignal("answers", {});
/** Each student's name, by ID. @type {ReturnType<typeof storedSignal<Record<string, string>>>} */
const names = storedSignal("names", {});

/** The key that identifies a question's problem in the saved answers. Two questions on one problem are told apart by
 * their order.
 * @param {Copy} copy @param {number} at The scene. */
function problemKey({ scenes, title }, at) {
  const { fingerprint = "", header } = scenes[at].question ?? {};
  const twins = scenes.slice(0, at).filter(({ question }) => question?.fingerprint === fingerprint).length;
  const key = twins ? `${fingerprint} ${twins}` : fingerprint;
  // All questions without a search have the same fingerprint.
  return header ? key : `${key} in ${title}`;
}

/** @param {Copy} copy @param {number} at */
const questionKey = (copy, at) => problemKey(copy, at) + (copy.is_homework ? ` for ${copy.student}` : PRACTICE);
/** @param {Copy} copy @param {number} at */
const homeworkPlace = (copy, at) => (copy.is_homework ? `${at} ${copy.title} for ${copy.student}` : undefined);
/** @param {Part} part */
const partKey = ({ kind, about }) => `${kind} ${about}`;

/** A key for each part of a question. A repeated part has its index added. @param {Copy} copy @param {number} at */
function partKeys(copy, at) {
  const keys = (copy.scenes[at].question?.parts ?? []).map(partKey);
  return keys.map((key, place) => (keys.indexOf(key) === place ? key : `${key} ${place}`));
}

/** The indexes of the scenes that are questions. @param {Copy} copy */
export const questionScenes = (copy) => copy.scenes.flatMap(({ is_question }, at) => (is_question ? at : []));

/** The saved answer to each part of a question, or null for a part that is unanswered.
 * @param {Copy} copy @param {number} at @returns {any[]} */
export function answersTo(copy, at) {
  const saved = answers.now.value[questionKey(copy, at)];
  return partKeys(copy, at).map((key) => saved?.[key] ?? null);
}

/** @param {Copy} copy @param {number} at @param {unknown[]} values One for each part. */
export function keepAnswers(copy, at, values) {
  const key = questionKey(copy, at);
  const { [key]: saved, ...others } = answers.now.peek();
  const practice = Object.keys(others).filter((other) => other.endsWith(PRACTICE));
  for (const old of practice.slice(0, -MOST_PRACTICE)) delete others[old];
  const byPart = Object.fromEntries(partKeys(copy, at).map((part, place) => [part, values[place]]));
  answers.set({ ...others, [key]: { ...saved, ...byPart, place: homeworkPlace(copy, at) } });
}

/** Whether the teacher has replaced a question that this student had answered, and the new one is still unanswered.
 * @param {Copy} copy @param {number} at */
export function hasChanged(copy, at) {
  const [all, place] = [answers.now.value, homeworkPlace(copy, at)];
  if (!place || all[questionKey(copy, at)]) return false;
  const keys = questionScenes(copy).map((each) => questionKey(copy, each));
  return Object.keys(all).some((key) => all[key].place === place && !keys.includes(key));
}

/** @param {Copy} copy */
export const nameOf = ({ student }) => (Object.hasOwn(names.now.value, student) ? names.now.value[student] : "");
/** @param {Copy} copy @param {string} name */
export const keepName = ({ student }, name) => names.set({ ...names.now.peek(), [student]: name });

/** Moves answers to this student. Where both have answered a part, the student's own answer stays.
 * @param {Copy} copy @param {(at: number) => string} oldKey */
function takeOver(copy, oldKey) {
  const all = { ...answers.now.peek() };
  for (const at of questionScenes(copy)) {
    const [from, to] = [oldKey(at), questionKey(copy, at)];
    if (!all[from] || from === to) continue;
    const saved = Object.entries(all[to] ?? {}).filter(([, value]) => value !== null && value !== "");
    all[to] = { ...all[from], ...Object.fromEntries(saved), place: homeworkPlace(copy, at) };
    delete all[from];
  }
  answers.set(all);
}

/** Whether this browser holds any of this student's answers to this homework. @param {Copy} copy */
export const hasWork = (copy) =>
  questionScenes(copy).some((at) => answersTo(copy, at).some((answer) => [answer ?? ""].flat().some(Boolean)));

/** Moves the answers that were saved under a mistyped ID to this student.
 * @param {Copy} copy @param {string} mistyped In its normal form. */
export function moveWorkFrom(copy, mistyped) {
  takeOver(copy, (at) => questionKey({ ...copy, student: mistyped }, at));
}

// Version 1 kept homework under no ID, beside the last "name or student number" that was typed.

/** @param {Copy} copy */
export const hasUnclaimedWork = (copy) =>
  copy.is_homework && questionScenes(copy).some((at) => answers.now.value[problemKey(copy, at)]);

/** Whether the typed ID matches the one stored in this browser under "student", ignoring case. */
export const isLastStudent = () =>
  String(readStoredJson("student") ?? "")
    .trim()
    .toLowerCase() === typedId.peek().toLowerCase();

/** @param {Copy} copy */
export const claimWork = (copy) => takeOver(copy, (at) => problemKey(copy, at));

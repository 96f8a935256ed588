// Each set as it was handed out for homework. The teacher's own set moves on, and the answers come in later.

import { language, t } from "../i18n/index.js";
import { kept } from "./kept.js";

/** @typedef {{title: string, fingerprint: string, text: string, parts: number, marks: number, time: number}} Given `text` is all that marking needs. */

const MOST_KEPT = 30;

/** The newest is first. */
export const homeworkGiven = kept("homework-given", /** @type {Given[]} */ ([]));

/** @param {Omit<Given, "time">} set */
export function keepAsGiven(set) {
  const others = homeworkGiven.now.peek().filter(({ text }) => text !== set.text);
  homeworkGiven.set([{ ...set, time: Date.now() }, ...others].slice(0, MOST_KEPT));
}

/** @param {Given} set */
export const nameOfGiven = ({ title, parts, marks, time }) =>
  t("set.given", {
    parts,
    marks,
    title: title || t("exam.title"),
    time: new Date(time).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" }),
  });

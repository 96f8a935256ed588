// Checks the answers to a practice question. Code never goes to the server: it runs in the page's own worker.

import { signal, useEffect, useMemo, useRef, useSignal } from "../../../vendor/preact.js";
import { language } from "../../i18n/index.js";
import { approveCode } from "../../sources/consent.js";
import { ask, explain } from "../../sources/index.js";

/**
 * @import { Signal } from "../../../vendor/preact.js" @import { Mark } from "./fields.js"
 * @typedef {object} Checked The result of one check.
 * @property {unknown[]} answers @property {Mark[]} marks
 * @property {string} wording The question and the language, on which the marks' reasons depend.
 * @property {Record<number, any>} reports What running each part's code showed.
 */

/** Creates an empty signal for a question's marks, so that a screen can keep them while the question is not shown.
 * @returns {Signal<Checked>} */
export const newMarks = () => signal({ answers: [], marks: [], reports: {}, wording: "" });

/** Sends a request and returns its reply. If it fails, the result is `{error}` instead of an exception.
 * @param {string} route @param {Record<string, any>} query @param {AbortSignal} stop */
const replyTo = (route, query, stop) =>
  ask(route, query, stop).catch((error) => ({ error: { message: explain(error) } }));

/** Copies the reports without their `details`, which only the page needs. @param {Checked["reports"]} reports */
const withoutDetails = (reports) =>
  Object.fromEntries(Object.entries(reports).map(([place, { details, ...report }]) => [place, report]));

/** @param {Record<string, unknown>} question The values that name it in a request. @param {() => unknown[]} answersNow
 * @param {Signal<Checked>} [keptIn] */
export function useCheck(question, answersNow, keptIn) {
  const localMarks = useMemo(newMarks, []);
  const checked = keptIn ?? localMarks;
  const wording = JSON.stringify([question, language.value]);
  const [fault, running] = [useSignal(""), useRef(new AbortController())];
  useEffect(() => () => running.current.abort(), []);

  /** Returns the final marks, or none if the check failed or a later one replaced it. */
  async function check(answers = answersNow()) {
    running.current.abort();
    running.current = new AbortController();
    const stop = running.current.signal;
    /** @type {Checked["reports"]} */
    const reports = {};
    const mark = async () => {
      const reply = await replyTo(
        "page/answer/check",
        { ...question, answers, reports: withoutDetails(reports) },
        stop,
      );
      if (stop.aborted) return [];
      fault.value = reply.error?.message ?? "";
      checked.value = { answers, marks: reply.marks ?? [], reports: { ...reports }, wording };
      return checked.peek().marks;
    };
    for (const [place, { status, job }] of (await mark()).entries()) {
      if (status !== "pending" || !job || stop.aborted) continue;
      approveCode(job);
      reports[place] = await replyTo("tab/mark", { ...job, with_details: "1" }, stop);
      await mark();
    }
    return stop.aborted ? [] : checked.peek().marks;
  }

  useEffect(() => {
    const last = checked.peek();
    // Closing the screen stops any running code, so a mark that is still pending would never finish.
    if (last.marks.some(({ status }) => status === "pending")) checked.value = newMarks().peek();
  }, []);
  useEffect(() => {
    const last = checked.peek();
    if (last.marks.length && last.wording !== wording) check(last.answers);
  }, [wording]);

  // A part's mark is returned only while its answer is the same as when it was checked.
  const { answers, marks, reports } = checked.value;
  const areUnchanged = answersNow().map((answer, place) => JSON.stringify(answer) === JSON.stringify(answers[place]));
  return {
    marks: areUnchanged.map((isUnchanged, place) => (isUnchanged ? marks[place] : undefined)),
    reports: areUnchanged.map((isUnchanged, place) => (isUnchanged ? reports[place] : undefined)),
    latest: checked.value,
    fault: fault.value,
    check,
  };
}

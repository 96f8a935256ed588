// Runs the students' code in this tab, once the teacher asks. No server ever runs it.

import { html, useEffect, useRef, useSignal } from "../../../../vendor/preact.js";
import { language, t } from "../../../i18n/index.js";
import { runPresses } from "../../../sources/consent.js";
import { engineReply } from "../../../sources/engine.js";
import { explain } from "../../../sources/index.js";
import { engineState } from "../../../sources/workers.js";

/** @import { MarkingStore } from "../../../state/documents/marking.js" @import { CodeJob } from "./results.js" */

/** In milliseconds. Storing results marks the whole class again, so they are stored at this interval and not after
 * every job. */
const STORE_EVERY = 10_000;

/** Runs one student's code in the engine and returns the reply. A crash is returned as `{error}`, for the teacher to
 * decide.
 * @param {CodeJob} job @param {AbortSignal} signal */
async function run({ request }, signal) {
  // Counting each job as a new press of Run gives it a new worker, so one student's code cannot affect another's.
  runPresses.value++;
  try {
    return await engineReply(
      "tab/mark",
      JSON.stringify({ ...request, lang: language.peek() }),
      signal,
      runPresses.peek(),
    );
  } catch (error) {
    if (signal.aborted || engineState.peek() === "failed") throw error;
    return { error: { message: explain(error) } };
  }
}

/** @param {MarkingStore} store @param {CodeJob[]} jobs @param {AbortSignal} signal @param {(done: number) => void} report */
async function runAll(store, jobs, signal, report) {
  /** @type {Record<string, unknown>} */
  const marks = {};
  const keep = () => store.update((before) => ({ ...before, codeMarks: { ...before.codeMarks, ...marks } }));
  let lastKept = performance.now();
  try {
    for (const [at, job] of jobs.entries()) {
      marks[job.key] = await run(job, signal);
      report(at + 1);
      if (performance.now() - lastKept < STORE_EVERY) continue;
      await keep();
      lastKept = performance.now();
    }
  } finally {
    await keep();
  }
}

/** @param {{store: MarkingStore, pending: CodeJob[]}} props */
export function CodeRunner({ store, pending }) {
  const [progress, failure] = [useSignal(/** @type {{done: number, count: number} | null} */ (null)), useSignal("")];
  const running = useRef(/** @type {AbortController | null} */ (null));
  const stop = () => running.current?.abort();
  useEffect(() => stop, []);
  const jobs = pending.filter(({ key }) => !store.classFiles.value?.codeMarks[key]);

  const start = async () => {
    running.current = new AbortController();
    const { signal } = running.current;
    const report = (/** @type {number} */ done) => (progress.value = { done, count: jobs.length });
    failure.value = "";
    report(0);
    try {
      await runAll(store, jobs, signal, report);
    } catch (error) {
      if (!signal.aborted) failure.value = explain(error);
    }
    progress.value = null;
  };

  const now = progress.value;
  if (!now && !jobs.length) return null;
  return html`<section class="marking-card code-runner" aria-label=${t("marking.code")}>
    <div>
      <p>${now ? t("marking.codeProgress", now) : t("marking.codeWaiting", { count: jobs.length })}</p>
      ${now && html`<progress aria-label=${t("marking.code")} value=${now.done} max=${now.count}></progress>`}
      ${failure.value && html`<p role="alert" class="error">${failure.value}</p>`}
    </div>
    <button type="button" onClick=${now ? stop : start}>${t(now ? "marking.stopCode" : "marking.runCode")}</button>
  </section>`;
}

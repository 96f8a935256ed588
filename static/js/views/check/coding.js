// What the two screens for a student's own code share: running it, its file, and what it printed.

import { batch, html, useEffect, useRef, useSignal } from "../../../vendor/preact.js";
import { download } from "../../export/tables.js";
import { t } from "../../i18n/index.js";
import { approveCode, codeIn } from "../../sources/consent.js";
import { wakeEngine } from "../../sources/engine.js";
import { explain, Refusal, records } from "../../sources/index.js";
import { engineState } from "../../sources/workers.js";
import { decodeFile, useDropHandler } from "../../state/form/files.js";
import { navigationCount } from "../../state/navigation/address.js";
import { gistOf } from "../../text/sentences.js";
import { FileButton } from "../../widgets/controls.js";

/** @typedef {Record<string, any> & {asked: string}} Reply `asked` is the request, as JSON. */

/** @typedef {Record<string, any>} Picture One run of a search, as `operations/code.py` describes it. */

/** Runs the student's code on request, and holds the reply until the next run or until the user navigates away. A
 * search's pictures may arrive after its verdict, and `failure` says why if they never will.
 * @param {string} route */
export function useTrial(route) {
  const [reply, isRunning] = [useSignal(/** @type {Reply | null} */ (null)), useSignal(false)];
  const [pictures, failure] = [useSignal(/** @type {Picture[]} */ ([])), useSignal("")];
  const running = useRef(new AbortController());
  const stop = () => {
    running.current.abort();
    isRunning.value = false;
  };
  useEffect(() => void wakeEngine(), []);
  useEffect(() => {
    const visit = navigationCount.peek();
    const unwatch = navigationCount.subscribe((now) => {
      if (now === visit) return;
      stop();
      reply.value = null;
    });
    return () => {
      unwatch();
      stop();
    };
  }, []);
  const run = async (/** @type {Record<string, string>} */ query) => {
    stop();
    running.current = new AbortController();
    const { signal } = running.current;
    batch(() => {
      [reply.value, isRunning.value, pictures.value, failure.value] = [null, true, [], ""];
    });
    approveCode(query);
    const answer = (/** @type {Record<string, any>} */ given) =>
      batch(() => {
        [reply.value, isRunning.value] = [{ ...given, asked: JSON.stringify(query) }, false];
        pictures.value = given.traces ? [given] : [];
      });
    // A request without code would go to the server, which has no route for it.
    if (!codeIn(query).length) return answer({ error: { message: t("code.empty") } });
    try {
      for await (const record of records(route, query, signal, 0)) {
        if (record.type === "error") throw new Refusal(record.error);
        if (record.type === "reply") answer(record.reply);
        else pictures.value = [...pictures.value, record.picture];
      }
    } catch (error) {
      if (signal.aborted) return;
      if (reply.peek()) failure.value = explain(error);
      else answer({ error: { message: explain(error) } });
    }
  };
  useEffect(() => {
    if (reply.value) revealVerdict();
  }, [reply.value]);
  const interrupt = () => {
    stop();
    reply.value = { asked: "", isStopped: true };
  };
  return { reply, pictures, failure, isRunning, run, stop: interrupt };
}

/** On a phone the stage is below the editor. Its `scroll-margin` keeps it clear of the playback bar. */
export const revealVerdict = () => document.querySelector(".stage")?.scrollIntoView({ block: "nearest" });

/** The status text for a run of the student's code. `words` is a heading and one sentence, `more` is help or an
 * error message, and `detail` is the rest of a verdict, which is shown collapsed.
 * @param {ReturnType<typeof useTrial>} trial @param {string} kind
 * @param {number} place Which of a search's failures to explain. @returns {{words: [string, string], more: string, detail?: string}} */
export function statusOf({ reply: { value: reply }, isRunning }, kind, place = 0) {
  if (isRunning.value)
    return { words: [t("code.running"), ""], more: engineState.value === "ready" ? "" : t("engine.starting") };
  if (!reply) return { words: [t(`code.lead.${kind}`), ""], more: t(`code.help.${kind}`) };
  if (reply.isStopped) return { words: [t("code.stopped"), ""], more: "" };
  const [gist, more] = gistOf(reply.error?.message ?? reply.explanations?.[place] ?? reply.reason);
  if (["cannot_check", "call_failed"].includes(reply.error?.code)) return { words: [gist, ""], more };
  if (reply.error)
    return { words: [t(reply.error.line ? "code.hasError" : "code.notRun"), ""], more: reply.error.message };
  if (kind === "heuristic") return { words: [gist, ""], more: "", detail: `${more} ${reply.called}` };
  /** @type {[string, string]} */
  const words = [t(`log.verdict.${reply.verdict}`), gist];
  if ((reply.failures?.[place] ?? reply).kind !== "raises") return { words, more: "", detail: more };
  // Python's error is what the student needs first, so it is not folded away with the details.
  const [error, detail] = gistOf(more);
  return { words, more: error, detail };
}

/** @param {{trial: ReturnType<typeof useTrial>, onRun: () => void}} props */
export const RunButton = ({ trial, onRun }) =>
  html`<button type="button" class="primary" onClick=${trial.isRunning.value ? trial.stop : onRun}>${t(trial.isRunning.value ? "code.stop" : "code.run")}</button>`;

/** @param {{text: string, name: string, onOpen: (text: string) => void, children?: unknown}} props */
export function CodeFile({ text, name, onOpen, children }) {
  const fault = useSignal("");
  const open = async (/** @type {File | undefined} */ file) => {
    if (!file) return;
    const { text, error } = await decodeFile(file);
    fault.value = error?.message ?? "";
    if (!error) onOpen(text.replace(/\r\n?/g, "\n"));
  };
  useDropHandler(([file]) => open(file));
  return html`<div class="button-row">
      <${FileButton} label=${t("code.open")} onFile=${open} />
      <button type="button" onClick=${() => download(new Blob([text], { type: "text/x-python" }), name)}>${t("code.save")}</button>
      ${children}
    </div>
    ${fault.value && html`<p class="error" role="alert">${fault.value}</p>`}`;
}

/** Shows what the student's code printed up to a step. @param {{pieces: [number, string][], step?: number}} props */
export function Printed({ pieces, step = Infinity }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const text = pieces.flatMap(([at, piece]) => (at <= step ? piece : [])).join("");
  useEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [text]);
  return html`<section class="printed" aria-label=${t("code.printed")}>
    <h2>${t("code.printed")}</h2>
    ${text ? html`<pre ref=${box} lang="en" tabindex="0">${text}</pre>` : html`<p class="muted">${t(pieces.length ? "code.nothingYet" : "code.nothing")}</p>`}
  </section>`;
}

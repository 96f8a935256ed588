// Requests to Halfway's own Python, running in this tab.

import { computed, signal } from "../../vendor/preact.js";
import { t } from "../i18n/index.js";
import { isLive } from "./file.js";
import { Refusal } from "./refusal.js";
import { engineState, startEngine, submit } from "./workers.js";

/** @import { Failure } from "./workers.js" */

/** Background measurements, which take many seconds in the browser. */
const IDLE = ["page/growth", "page/rate"];
/** Requests that show no progress bar, because the page is usable without their replies. */
const SIDE_QUESTIONS = [...IDLE, "page/baseline", "page/cheapest", "page/paths"];

/** A wait of more than this many milliseconds shows a progress bar. */
const NOTICEABLE = 500;

const awaited = signal(0);
/** What the user is waiting for, if anything: the engine's start, or a job that has sent no output yet. */
export const engineWait = computed(
  () => awaited.value > 0 && (engineState.value === "starting" ? "starting" : "working"),
);

/** Counts a request as awaited, and returns a function that ends the wait. */
function beginWait() {
  let weight = 0;
  const count = (/** @type {number} */ now) => ([awaited.value, weight] = [awaited.peek() + now - weight, now]);
  const timer = setTimeout(count, engineState.peek() === "ready" ? NOTICEABLE : 0, 1);
  return () => {
    clearTimeout(timer);
    count(0);
  };
}

/** Reads the engine's parts and its worker script from the end of a live file, once that has loaded. The licences
 * come last, so a file without them was cut short. */
async function partsInFile() {
  if (document.readyState === "loading") await new Promise((done) => addEventListener("DOMContentLoaded", done));
  if (!document.getElementById("licences")) throw new Error("The file was cut short.");
  const elements = [...document.querySelectorAll("[data-part]")];
  const { worker, ...parts } = Object.fromEntries(
    elements.map((part) => [part.getAttribute("data-part"), part.textContent]),
  );
  return { parts, address: `data:text/javascript;base64,${worker}` };
}

async function partsFromServer() {
  const response = await fetch("page/engine");
  if (!response.ok) throw new Error(response.statusText);
  const { worker, ...parts } = await response.json();
  return { parts, address: `data:text/javascript;base64,${worker}`, relay: "page/engine.js" };
}

export const wakeEngine = () =>
  isLive ? startEngine(partsInFile, "damaged") : startEngine(partsFromServer, "unreachable");

/** What went wrong, and what to do. A served page has no file to download. @param {Failure} failure */
export function failureText(failure) {
  if (failure === "unreachable") return t("server.unreachable");
  if (!isLive && ["unstarted", "damaged"].includes(failure)) return t("engine.unstartedOnServer");
  return t(`engine.${failure}`);
}

/** Runs a request in the engine, and yields the records of its reply. If the worker crashes, the records start again
 * from the first.
 * @param {string} route @param {string} body @param {AbortSignal} [signal] @returns {AsyncGenerator<any>} */
export async function* engineRecords(route, body, signal, press = 0, isStream = true) {
  signal?.throwIfAborted();
  wakeEngine();
  /** @type {(string | Error | null)[]} */
  const arrived = [];
  let wake = () => {};
  const take = (/** @type {string | Error | null} */ item) => {
    arrived.push(item);
    wake();
  };
  const end = (/** @type {Failure | undefined} */ failure) =>
    take(failure ? new Refusal({ code: "internal", message: failureText(failure) }) : null);
  const stop = submit({ route, body, press, isStream, isIdle: IDLE.includes(route), take, end });
  const abort = () => {
    stop();
    take(signal?.reason);
  };
  signal?.addEventListener("abort", abort);
  const endWait = SIDE_QUESTIONS.includes(route) || route.startsWith("tab/") ? () => {} : beginWait();
  try {
    while (true) {
      if (!arrived.length) await new Promise((done) => (wake = () => done(null)));
      signal?.throwIfAborted();
      endWait();
      const item = arrived.shift();
      if (!item) return;
      if (typeof item !== "string") throw item;
      yield JSON.parse(item);
    }
  } finally {
    endWait();
    signal?.removeEventListener("abort", abort);
    stop();
  }
}

/** @param {string} route @param {string} body @param {AbortSignal} [signal] */
export async function engineReply(route, body, signal, press = 0) {
  let last;
  for await (const record of engineRecords(route, body, signal, press, false)) last = record;
  if (last.type === "error") throw new Refusal(last.error);
  return last.reply;
}

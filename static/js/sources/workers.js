// The engine's workers. Python cannot be interrupted, so each job has a worker to itself, and a job that will not stop
// loses it. A new one takes a fraction of a second, since it begins from a snapshot.

import { signal } from "../../vendor/preact.js";

/**
 * @typedef {object} Job
 * @property {string} route @property {string} body
 * @property {boolean} isIdle Whether it is long work that nobody waits for. Such jobs take turns at one worker.
 * @property {boolean} isStream
 * @property {(line: string) => void} take
 * @property {(failure?: "crashed" | "unstarted") => void} end
 * @property {number} [crashes]
 * @typedef {{worker: Worker, port: MessagePort, isReady: boolean, job: Job | null, timer: number}} Hand
 */

const MOST_WORKERS = 4;
/** In milliseconds: how long all workers may be busy before one is added, how long a job may take to stop, and how long
 * a third idle worker is kept. */
const [PATIENCE, GRACE, REST] = [200, 150, 20_000];
/** A worker's memory never shrinks, so one that has grown past this is replaced. */
const MOST_BYTES = 160 * 2 ** 20;

/** @type {import("../../vendor/preact.js").Signal<"off" | "starting" | "ready" | "failed">} */
export const engineState = signal("off");

/** @type {Hand[]} */
const hands = [];
/** @type {Job[]} */
const queue = [];
/** @type {Record<string, Blob>} */
let kit;
/** @type {() => Worker} */
let newWorker;

/** @param {() => Promise<{parts: Record<string, Blob>, open: () => Worker}>} fetchParts */
export async function startEngine(fetchParts) {
  if (!["off", "failed"].includes(engineState.peek())) return;
  engineState.value = "starting";
  try {
    ({ parts: kit, open: newWorker } = await fetchParts());
    hire();
  } catch {
    giveUp();
  }
}

function giveUp() {
  engineState.value = "failed";
  for (const job of queue.splice(0)) job.end("unstarted");
}

function hire() {
  const [worker, { port1: port, port2 }] = [newWorker(), new MessageChannel()];
  /** @type {Hand} */
  const hand = { worker, port, isReady: false, job: null, timer: 0 };
  hands.push(hand);
  worker.onerror = (event) => {
    event.preventDefault();
    crash(hand, event.message);
  };
  port.onmessage = ({ data }) => {
    if ("line" in data) hand.job?.take(data.line);
    else if ("crash" in data) crash(hand, data.crash);
    else if (hand.isReady) release(hand, data.memory);
    else {
      if (!kit.snapshot) kit = data.kit;
      [hand.isReady, engineState.value] = [true, "ready"];
      release(hand, 0);
    }
  };
  worker.postMessage(kit, [port2]);
}

/** @param {Hand} hand */
function dismiss(hand) {
  if (!hands.includes(hand)) return;
  hands.splice(hands.indexOf(hand), 1);
  clearTimeout(hand.timer);
  hand.port.onmessage = null;
  hand.worker.terminate();
}

/** @param {Hand} hand */
function replace(hand) {
  dismiss(hand);
  if (hands.every(({ job }) => job)) hire();
}

/** Its job is tried once more, from the beginning. @param {Hand} hand @param {string} cause */
function crash(hand, cause) {
  if (!hands.includes(hand)) return;
  console.warn("The engine stopped:", cause);
  const { job } = hand;
  if (!hand.isReady) {
    dismiss(hand);
    if (!hands.length) giveUp();
    return;
  }
  replace(hand);
  if (job?.crashes) job.end("crashed");
  else if (job) queue.unshift(Object.assign(job, { crashes: 1 }));
  assign();
}

/** @param {Hand} hand @param {number} memory */
function release(hand, memory) {
  hand.job?.end();
  hand.job = null;
  clearTimeout(hand.timer);
  hand.timer = window.setTimeout(() => hands.filter(({ job }) => !job).length > 2 && dismiss(hand), REST);
  if (memory > MOST_BYTES) replace(hand);
  assign();
}

/** Jobs of one kind take turns, or each worker would load the same libraries. Two searches do race, though. @param {Job} job */
const mayRun = (job) =>
  hands.every(
    ({ job: other }) => !other || !((job.isIdle && other.isIdle) || (!job.isStream && job.route === other.route)),
  );

function assign() {
  for (const hand of hands) {
    const job = hand.isReady && !hand.job && queue.find(mayRun);
    if (!job) continue;
    queue.splice(queue.indexOf(job), 1);
    clearTimeout(hand.timer);
    hand.job = job;
    hand.port.postMessage({ route: job.route, body: job.body });
  }
  // One is kept free, so that what is typed during a long search is read at once.
  const isFull = () => engineState.peek() === "ready" && hands.length < MOST_WORKERS && hands.every(({ job }) => job);
  if (isFull()) setTimeout(() => isFull() && hire(), PATIENCE);
}

/** Returns how to stop the job. @param {Job} job */
export function submit(job) {
  queue.push(job);
  assign();
  return () => {
    if (queue.includes(job)) queue.splice(queue.indexOf(job), 1);
    const hand = hands.find((each) => each.job === job);
    if (!hand) return;
    hand.job = { ...job, route: "", take() {}, end() {}, crashes: 1 };
    hand.port.postMessage({});
    hand.timer = window.setTimeout(() => {
      replace(hand);
      assign();
    }, GRACE);
  };
}

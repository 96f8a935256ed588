// The engine's workers. Python cannot be interrupted, so each job has a worker to itself, and the worker is terminated
// if the job will not stop. A new worker starts from a snapshot, in a fraction of a second.

import { signal } from "../../vendor/preact.js";

/**
 * @typedef {"crashed" | "silent" | "unstarted" | "damaged" | "unreachable"} Failure
 * @typedef {object} Job
 * @property {string} route @property {string} body
 * @property {boolean} isIdle Whether the job is long background work. Only one such job runs at a time.
 * @property {boolean} isStream
 * @property {number} press The press of Run whose code it runs, or 0 if it runs none.
 * @property {(line: string) => void} take
 * @property {(failure?: Failure) => void} end
 * @property {number} [crashes]
 * @typedef {{worker: Worker, port: MessagePort, isReady: boolean, job: Job | null, timer: number, press: number}} PoolWorker
 */

const MOST_WORKERS = 4;
/** Once the engine has run here, this many workers in a row must fail to start before the page stops retrying. */
const MOST_FAILED_STARTS = 3;
/** In milliseconds: how long all workers may be busy before one is added, how long a job may take to stop, and how long
 * a third idle worker is kept. */
const [BUSY_WAIT, STOP_WAIT, IDLE_WAIT] = [200, 150, 20_000];
/** A job that runs the user's code is stopped after this many milliseconds without output. */
const SILENCE_LIMIT = 60_000;
/** A worker's memory never shrinks, so one that has grown past this is replaced. */
const MOST_BYTES = 160 * 2 ** 20;

/** @type {import("../../vendor/preact.js").Signal<"off" | "starting" | "ready" | "failed">} */
export const engineState = signal("off");
/** Why the engine could not start. A successful start clears this.
 * @type {import("../../vendor/preact.js").Signal<Failure | null>} */
export const engineFailure = signal(null);

/** @type {PoolWorker[]} */
const pool = [];
/** @type {Job[]} */
const queue = [];
/** The engine's files: compressed at first, and then as the first worker unpacked them, with its snapshot.
 * @type {Record<string, string | Uint8Array>} */
let kit;
/** The URL of the worker's script and, on a served page, the URL of the relay worker that loads that script.
 * @type {{address: string, relay?: string}} */
let source;
let latestPress = 0;
let failedStarts = 0;

/** @param {() => Promise<{parts: Record<string, string>, address: string, relay?: string}>} fetchParts
 * @param {Failure} withoutParts The failure to report if `fetchParts` throws. */
export async function startEngine(fetchParts, withoutParts) {
  if (!["off", "failed"].includes(engineState.peek())) return;
  engineState.value = "starting";
  try {
    ({ parts: kit, ...source } = await fetchParts());
  } catch {
    return giveUp(withoutParts);
  }
  try {
    addWorker();
  } catch {
    giveUp("unstarted");
  }
}

/** @param {Failure} failure */
function giveUp(failure) {
  engineState.value = "failed";
  engineFailure.value = failure;
  for (const job of queue.splice(0)) job.end(failure);
}

function addWorker() {
  const [worker, { port1: port, port2 }] = [
    new Worker(source.relay ?? source.address, { type: "module" }),
    new MessageChannel(),
  ];
  /** @type {PoolWorker} */
  const member = { worker, port, isReady: false, job: null, timer: 0, press: 0 };
  pool.push(member);
  worker.onerror = (event) => {
    event.preventDefault();
    crash(member, event.message);
  };
  port.onmessage = ({ data }) => {
    if ("line" in data) {
      if (member.job?.route && member.press) watchForSilence(member);
      member.job?.take(data.line);
    } else if ("crash" in data) crash(member, data.crash, data.isDamaged);
    else if (member.isReady) release(member, data.memory);
    else {
      if (!kit.snapshot) kit = data.kit;
      [member.isReady, engineState.value, failedStarts] = [true, "ready", 0];
      engineFailure.value = null;
      release(member, 0);
    }
  };
  worker.postMessage({ kit, address: source.address }, [port2]);
}

/** @param {PoolWorker} member */
function removeWorker(member) {
  if (!pool.includes(member)) return;
  pool.splice(pool.indexOf(member), 1);
  clearTimeout(member.timer);
  member.port.onmessage = null;
  member.worker.terminate();
}

/** @param {PoolWorker} member */
function replace(member) {
  removeWorker(member);
  if (pool.every(({ job, press }) => job || press)) addWorker();
}

/** Handles a worker's crash, and retries its job once from the beginning. Running out of memory is the likeliest
 * cause, so the idle workers are stopped too.
 * @param {PoolWorker} member @param {string} cause */
function crash(member, cause, isDamaged = false) {
  if (!pool.includes(member)) return;
  console.warn("The engine stopped:", cause);
  const { job, isReady } = member;
  for (const each of pool.filter((other) => other === member || !other.job)) removeWorker(each);
  if (job?.crashes) job.end("crashed");
  else if (job) queue.unshift(Object.assign(job, { crashes: 1 }));
  if (!isReady) failedStarts++;
  if (kit.snapshot && failedStarts < MOST_FAILED_STARTS) addWorker();
  else if (!pool.length) giveUp(isDamaged ? "damaged" : "unstarted");
}

/** @param {PoolWorker} member @param {number} memory */
function release(member, memory) {
  member.job?.end();
  member.job = null;
  clearTimeout(member.timer);
  member.timer = window.setTimeout(
    () => pool.filter(({ job, press }) => !job && !press).length > 2 && removeWorker(member),
    IDLE_WAIT,
  );
  if (memory > MOST_BYTES) replace(member);
  assign();
}

/** Whether a job may start now. Jobs for the same route run one at a time, or each worker would load the same
 * libraries. Searches are the exception, and run in parallel. @param {Job} job */
const mayRun = (job) =>
  pool.every(
    ({ job: other }) => !other || !((job.isIdle && other.isIdle) || (!job.isStream && job.route === other.route)),
  );

function assign() {
  // The user's code may have changed anything in its worker, so that worker is reused only for the same press of Run.
  for (const member of pool.filter(({ job, press }) => !job && press && press !== latestPress)) removeWorker(member);
  for (const member of pool.toSorted((a, b) => b.press - a.press)) {
    const job =
      member.isReady && !member.job && queue.find((each) => mayRun(each) && [0, each.press].includes(member.press));
    if (!job) continue;
    queue.splice(queue.indexOf(job), 1);
    clearTimeout(member.timer);
    [member.job, member.press] = [job, job.press];
    member.port.postMessage({ route: job.route, body: job.body, runsCode: job.press > 0 });
    if (job.press) watchForSilence(member);
  }
  // A worker that has run no code is kept free, so that what is typed during a long search is read at once.
  const isFull = () => engineState.peek() === "ready" && pool.every(({ job, press }) => job || press);
  if (isFull())
    setTimeout(
      () => {
        if (pool.length === MOST_WORKERS) pool.filter(({ job }) => isFull() && !job).forEach(removeWorker);
        if (isFull() && pool.length < MOST_WORKERS) addWorker();
      },
      pool.some(({ job }) => job?.route.startsWith("tab/")) && !queue.length ? 5 * BUSY_WAIT : BUSY_WAIT,
    );
}

/** Restarts the timer that replaces a worker if it stays silent for too long. Python stops most endless loops
 * itself, and can name their line. This timer stops the others.
 * @param {PoolWorker} member */
function watchForSilence(member) {
  clearTimeout(member.timer);
  member.timer = window.setTimeout(() => {
    replace(member);
    member.job?.end("silent");
    assign();
  }, SILENCE_LIMIT);
}

/** Queues a job, and returns a function that cancels it. @param {Job} job */
export function submit(job) {
  latestPress = Math.max(latestPress, job.press);
  queue.push(job);
  assign();
  return () => {
    if (queue.includes(job)) queue.splice(queue.indexOf(job), 1);
    const member = pool.find((each) => each.job === job);
    if (!member) return;
    member.job = { ...job, route: "", take() {}, end() {}, crashes: 1 };
    member.port.postMessage({});
    clearTimeout(member.timer);
    member.timer = window.setTimeout(() => {
      replace(member);
      assign();
    }, STOP_WAIT);
  };
}

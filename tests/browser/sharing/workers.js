// Drives the pool of workers for test_workers.py, which holds the assertions. The workers are stand-ins that do as they are told.

async (events) => {
  const hired = [];
  window.Worker = class {
    postMessage(_, [port]) {
      hired.push(Object.assign(this, { port }));
      port.onmessage = ({ data }) => (this.route = data.route);
    }
    terminate() {
      this.isGone = true;
    }
  };
  // The pool's short waits pass at once, and its long ones never.
  const later = window.setTimeout;
  window.setTimeout = (then, wait) => (wait > 1000 ? 0 : later(then));
  const pool = await import(new URL("static/js/sources/workers.js", location.href));
  const alive = () => hired.filter(({ isGone }) => !isGone);
  const starting = () => alive().filter(({ isReady }) => !isReady);
  const busy = () => alive().filter(({ route }) => route);
  const crash = (worker) => worker.onerror({ preventDefault() {}, message: "out of memory" });
  const endings = [];
  const happenings = {
    ask: () => pool.submit({ route: "search", press: 0, take() {}, end: (failure) => endings.push(failure ?? "done") }),
    start: () => Object.assign(starting()[0], { isReady: true }).port.postMessage({ kit: { snapshot: true } }),
    finish: () => Object.assign(busy()[0], { route: "" }).port.postMessage({ memory: 0 }),
    "fail-to-start": () => crash(starting()[0]),
    crash: () => crash(busy()[0]),
    "crash-all": () => alive().forEach(crash),
  };
  await pool.startEngine(async () => ({ parts: {}, address: "" }));
  for (const event of events) {
    happenings[event]();
    // A message goes to the pool and back, and then a timer may hire a worker.
    for (let turn = 0; turn < 4; turn++) {
      const { port1, port2 } = new MessageChannel();
      port2.postMessage(0);
      await new Promise((done) => (port1.onmessage = () => later(done)));
    }
  }
  return [pool.engineState.value, ...endings];
};

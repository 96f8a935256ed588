// Halfway's Python in a worker that has no origin and no network. It does one job at a time for `sources/workers.js`.
// It is run from a `data:` address, so it can import no module of the page.

/** @typedef {Record<string, Uint8Array<ArrayBuffer>>} Kit The engine's parts, unpacked, and a `snapshot` of it once it has
 * started. They are bytes and not Blobs, because WebKit cannot read a Blob in a worker that has no origin. */

const [SITE, NOWHERE] = ["/halfway", "https://engine.invalid/"];

/** @param {string} text Each character is a byte. */
function bytesOf(text) {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** @param {Uint8Array} bytes */
const textOf = (bytes) => new TextDecoder().decode(bytes);

/** @param {Uint8Array<ArrayBuffer>} compressed */
async function gunzip(compressed) {
  const stream = new Response(compressed).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Decodes and decompresses the engine's base64 parts, and returns their bytes by name. Throws if a part fails its
 * checksum.
 * @param {Record<string, string>} parts As `operations/export/engine.py` packs them. @returns {Promise<Kit>} */
async function unpack(parts) {
  const pairs = Object.entries(parts).map(async ([name, part]) => {
    const compressed = bytesOf(atob(part));
    return [
      [name, await gunzip(compressed)],
      [`${name}.gz`, compressed],
    ];
  });
  return Object.fromEntries((await Promise.all(pairs)).flat());
}

/** @param {Uint8Array} source */
const load = (source) => import(`data:text/javascript,${encodeURIComponent(textOf(source))}`);

/** Rejects when the browser refuses Pyodide's WebAssembly. Pyodide itself only logs that, and then waits for ever.
 * @returns {Promise<never>} */
function wasmRefusal() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      const instance = instantiate(...given);
      instance.catch(reject);
      return instance;
    };
  });
}

/** Grows Pyodide's memory to fit a snapshot. Pyodide copies a snapshot into memory of the initial size, which is too
 * small if the first worker's memory had grown.
 * @param {Uint8Array | undefined} snapshot @param {any} core Pyodide's Emscripten module, which is returned. */
function withRoomFor(snapshot, core) {
  if (snapshot && snapshot.length > core.HEAP8.length) core.growMemory(snapshot.length);
  return core;
}

/** Loads Pyodide and starts Python. Only the first worker takes seconds to do so: later workers begin from a
 * snapshot of its memory. Pyodide marks snapshots as experimental, which is one reason why its version is pinned.
 * @param {Kit} kit */
async function start(kit) {
  const headers = { "Content-Type": "application/wasm" };
  const fetchFromKit = async (/** @type {unknown} */ address) =>
    new Response(kit[String(address).slice(NOWHERE.length)], { headers });
  const realFetch = self.fetch;
  self.fetch = fetchFromKit;
  const [{ loadPyodide }, core] = await Promise.all([load(kit["pyodide.mjs"]), load(kit["pyodide.asm.mjs"])]);
  /** @type {import("pyodide").PyodideInterface} */
  const python = await loadPyodide({
    indexURL: NOWHERE,
    stdout() {},
    stderr() {},
    createPyodideModule: async (/** @type {object} */ settings) =>
      withRoomFor(kit.snapshot, await core.default(settings)),
    lockFileContents: textOf(kit.lock),
    env: { PYTHONPATH: SITE, PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" },
    ...(kit.snapshot ? { _loadSnapshot: kit.snapshot } : { _makeSnapshot: true }),
  });
  self.fetch = realFetch;

  const files = Object.entries(JSON.parse(textOf(kit.files))).map(([name, text]) => [name, bytesOf(text)]);
  for (const name of Object.keys(kit).filter((name) => /^py.*\.gz$/.test(name)))
    files.push([`halfway/static/vendor/pyodide/${name}`, kit[name]]);
  for (const [name, bytes] of files) {
    python.FS.mkdirTree(`${SITE}/${name}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`${SITE}/${name}`, bytes, { canOwn: true });
  }
  python.runPython(
    "import gc, importlib; importlib.invalidate_caches(); from halfway.operations.tab import answer; gc.freeze()",
  );
  kit.snapshot ??= /** @type {Uint8Array<ArrayBuffer>} */ (python.makeMemorySnapshot());
  freeChainsInPieces(python);
  return python;
}

/** Stops Python from overflowing the browser's stack when it frees a long chain of objects. Freeing a node frees its
 * parent, and so on. Python breaks such a chain off when its own stack runs low, but here the browser's stack,
 * which it cannot see, runs out first: a few thousand links would crash the worker. So the containers' `tp_dealloc`
 * functions are wrapped, and what lies deeper than `MOST_NESTED` waits until the outermost call.
 * @param {import("pyodide").PyodideInterface} python */
function freeChainsInPieces(python) {
  const [core, TP_DEALLOC, MOST_NESTED] = [Reflect.get(python, "_module"), 52, 100];
  const deallocOf = (/** @type {number} */ type) => core._PyType_GetSlot(type, TP_DEALLOC);
  const typeOf = (/** @type {number} */ object) => core.HEAPU32[(object >>> 2) + 1];
  /** @type {[(object: number) => void, number][]} */
  const waiting = [];
  let depth = 0;
  // Every class that is written in Python shares one function, so any such class stands for them all.
  for (const type of ["__import__('os').PathLike", "tuple", "list", "dict"]) {
    const slot = deallocOf(python.runPython(`id(${type})`));
    const free = core.wasmTable.get(slot);
    const wrapped = (/** @type {number} */ object) => {
      // A subclass calls its base's function part-way through its own, and that call cannot wait.
      if (depth > MOST_NESTED && deallocOf(typeOf(object)) === slot && core._PyObject_IS_GC(object)) {
        core._PyObject_GC_UnTrack(object);
        waiting.push([free, object]);
        return;
      }
      depth++;
      free(object);
      if (depth === 1) for (let next = waiting.pop(); next; next = waiting.pop()) next[0](next[1]);
      depth--;
    };
    core.wasmTable.set(slot, core.wasmTable.get(core.addFunction(wrapped, "vi")));
  }
}

/** Returns an interrupt buffer that stands in for the timer that Python lacks here. Running Python keeps asking the
 * buffer whether a signal has arrived. The answer is SIGALRM every so often, and `spaces/python/limits.py` then
 * checks how long the user's code has run. */
function alarms() {
  const [SIGALRM, TICK, ASKS_BETWEEN_LOOKS] = [14, 20, 16];
  let [asks, due] = [0, 0];
  return {
    get 0() {
      if (++asks % ASKS_BETWEEN_LOOKS || performance.now() < due) return 0;
      due = performance.now() + TICK;
      return SIGALRM;
    },
    set 0(_) {},
  };
}

/** Yields to the event loop, so that a message to cancel can arrive. Browsers throttle timers, so this uses a channel. */
const breathe = () =>
  new Promise((done) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done(port1.close());
    port2.postMessage(0);
  });

/** Does the jobs that come through the port.
 * @param {MessagePort} port @param {import("pyodide").PyodideInterface} python */
function serve(port, python) {
  const answer = python.globals.get("answer");
  let isWanted = false;
  port.onmessage = async ({ data: { route, body, runsCode } }) => {
    isWanted = Boolean(route);
    if (!route) return;
    if (runsCode) python.setInterruptBuffer(/** @type {Int32Array} */ (/** @type {unknown} */ (alarms())));
    const lines = answer(route, body, runsCode);
    for (const line of lines) {
      port.postMessage({ line });
      await breathe();
      if (!isWanted) break;
    }
    lines.destroy();
    port.postMessage({ memory: Reflect.get(python, "_module").HEAP8.length });
  };
}

self.onmessage = async ({ data, ports: [port] }) => {
  self.onmessage = null;
  self.onunhandledrejection = ({ reason }) => port.postMessage({ crash: String(reason) });
  const isFirst = !data.kit.snapshot;
  let kit;
  try {
    kit = isFirst ? await unpack(data.kit) : data.kit;
    serve(port, await Promise.race([wasmRefusal(), start(kit)]));
    port.postMessage(isFirst ? { kit } : {});
  } catch (error) {
    port.postMessage({ crash: String(error), isDamaged: !kit });
  }
};

// Starts the engine's worker for a page that came from the server. `web/routes/engine.py` says why the page cannot.

self.onmessage = ({ data: { address, kit }, ports }) => {
  const worker = new Worker(address, { type: "module" });
  // The page is not told of a worker that fails to load unless the error is thrown again here.
  worker.onerror = (event) => {
    event.preventDefault();
    throw new Error(event.message ?? "The engine's worker did not load.");
  };
  worker.postMessage({ kit }, [...ports]);
};

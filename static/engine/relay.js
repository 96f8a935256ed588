// Starts the engine's worker for a page that came from the server. `web/routes/engine.py` says why it cannot itself.

self.onmessage = ({ data: { address, kit }, ports }) =>
  new Worker(address, { type: "module" }).postMessage({ kit }, [...ports]);

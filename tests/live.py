"""A live file, a plain server for it, and a way to ask its engine. The tests and the benchmarks share them."""

import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

# Gives the records of an operation, or its one reply, as the page's own code gets them.
ASK_ENGINE = """async ([route, values]) => {
  const { engineRecords } = await import("js/sources/engine.js");
  const all = [];
  for await (const record of engineRecords(route, JSON.stringify(values))) all.push(record);
  return JSON.stringify(all[0].reply ?? all);
}"""


def write_live(file, *arguments, command="export"):
    subprocess.run([sys.executable, "-m", "halfway", command, *arguments, "--live", "--out", file], check=True)
    return file


@contextmanager
def static_server(folder):
    """Serves files and nothing else. Gives its address, and the paths that have been asked for."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            asked.append(self.path)

        def log_error(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", asked
        finally:
            server.shutdown()

"""A real server on loopback, and ways to lean on it. The tests and the benchmarks share them."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import threading
import time
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from importlib.util import find_spec
from urllib.parse import urlencode, urlsplit
from urllib.request import urlopen

import pytest

from tests.helpers import COUNT_TABLE, HARD_4X4, ROOT, assert_path_replays

NO_END = {"start": "812043765", "algorithm": "iddfs", "exhaust": 1, "encoding": "packed"}
ENDLESS = {"start": HARD_4X4, "algorithm": "iddfs"}


@contextmanager
def serving(*arguments, module="halfway", **variables):
    """Runs the real `halfway serve` on loopback, and gives its address and its process."""
    command = [sys.executable, "-m", module, "serve", "--no-browser", "--port", "0", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=ROOT, env=os.environ | variables) as process:
        try:
            yield re.search(r"http://\S+(?=/)", process.stdout.readline())[0], process
        finally:
            process.kill()


def url(address, route, **query):
    return f"{address}/api/v1/{route}?{urlencode(query)}"


def health(address):
    """None until the server answers."""
    with suppress(OSError), urlopen(f"{address}/health", timeout=60) as reply:
        return json.load(reply)


def wait_until(condition, seconds=90):
    """The limit only keeps a failing test from hanging."""
    deadline = time.monotonic() + seconds
    while not (met := condition()):
        assert time.monotonic() < deadline, "the condition was never met"
        time.sleep(0.05)
    return met


def warm(address):
    wait_until(lambda: (health(address) or {}).get("kernels_ready"))


def stall(address, route="trace", body=None, **query):
    """Asks for something long, and reads none of it."""
    reader = socket.socket()
    reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    reader.connect(("127.0.0.1", urlsplit(address).port))
    target = f"POST {route}" if body else f"GET {url('', route, **query or {'start': '8672543.1', 'algorithm': 'bfs'})}"
    sent = json.dumps(body) if body else ""
    reader.sendall(f"{target} HTTP/1.1\r\nHost: test\r\nContent-Length: {len(sent)}\r\n\r\n{sent}".encode())
    return reader


def keep_alive(address):
    connection = HTTPConnection(urlsplit(address).netloc, timeout=30)
    connection.request("GET", "/health")
    connection.getresponse().read()
    return closing(connection)


def press_search(address, students):
    """All at once, half of them on a full BFS. Checks each stream, and returns how long each took."""
    together = threading.Barrier(students)

    def student(number):
        start, goal, length, *expected = COUNT_TABLE[3 if number % 2 else number // 2 % 4]
        algorithm, counts = ("bfs", expected[0]) if number % 2 else ("bidirectional", expected[1])
        together.wait()
        began = time.perf_counter()
        with urlopen(
            url(address, "trace", start=start, goal=goal, algorithm=algorithm, encoding="packed"), timeout=120
        ) as stream:
            _, *chunks, end = map(json.loads, stream.read().splitlines())
        assert sum(len(b64decode(chunk["steps"])) for chunk in chunks) == end["result"]["expanded"] == counts[0]
        assert (end["result"]["length"], end["result"]["reached"]) == (length, counts[2])
        assert_path_replays(end["result"])
        return time.perf_counter() - began

    with ThreadPoolExecutor(students) as pool:
        return sorted(pool.map(student, range(students)))


def needs(*programs, modules=()):
    """Skips a test for want of something that the README's test command does not install. In CI the test fails.

    Whatever this Python runs or imports is one of the `modules`: a program of that name may belong to another Python.
    """
    missing = [name for name in programs if not shutil.which(name)] + [name for name in modules if not find_spec(name)]
    if missing:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"not installed: {', '.join(missing)} (see .ci/run)")

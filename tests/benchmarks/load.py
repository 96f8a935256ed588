"""Bounded loads on a server of our own, on loopback."""

import json
import os
import re
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from unittest.mock import patch
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import urlopen

from halfway.web.memory import TRIM_SECONDS
from halfway.web.serving import THREADS
from tests.benchmarks.measure import best, ms
from tests.helpers import HARD_4X4
from tests.server import ENDLESS, health, press_search, serving, stall, url, wait_until, warm


def resident_mb(process):
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) // 1024


def small_search(address):
    return best(
        lambda: urlopen(url(address, "solve", start="8672543.1", algorithm="bfs"), timeout=300).read(), rounds=1
    )[0]


def lecture_hall():
    with TemporaryDirectory() as empty, patch.dict(os.environ, NUMBA_CACHE_DIR=empty), serving() as (address, _):
        yield f"100 students before the kernels are first compiled: slowest {ms(press_search(address, 100)[-1])}"

    with serving() as (address, process):
        warm(address)
        seconds = press_search(address, 100)
        yield f"100 students at once, all complete and right: median {ms(median(seconds))}, slowest {ms(seconds[-1])}"

        def heavy(query):
            began = perf_counter()
            try:
                return urlopen(url(address, "solve", **query, max_seconds=2)).status, perf_counter() - began
            except HTTPError as refusal:
                return refusal.status, perf_counter() - began

        alone = median(small_search(address) for _ in range(15))
        with ThreadPoolExecutor(20) as pool:
            replies = pool.map(
                heavy, [{"start": HARD_4X4, "algorithm": name} for name in ("bidirectional", "astar") * 10]
            )
            sleep(1)
            crowded = median(small_search(address) for _ in range(15))
            refusals = [taken for status, taken in replies if status == 503]
        yield f"20 heavy searches at once: {len(refusals)} refused, in a median of {ms(median(refusals))}"
        yield f"a full 8-puzzle BFS beside the others: {ms(crowded)}, against {ms(alone)} alone"

        with urlopen(url(address, "trace", **ENDLESS, encoding="packed")):
            sleep(0.5)
            began = perf_counter()
            process.send_signal(signal.SIGINT)
            process.wait()
            yield f"Ctrl-C in mid-kernel: {ms(perf_counter() - began)}"


def stalled_readers():
    with serving() as (address, process):
        warm(address)
        yield f"before: {resident_mb(process)} MB"
        for count in THREADS // 4, THREADS + 32:
            with ExitStack() as readers:
                for _ in range(count):
                    readers.enter_context(stall(address))
                sleep(2)
                waits = [small_search(address) for _ in range(5)]
                yield f"{count} stalled readers: others wait {ms(max(waits))} at most; {resident_mb(process)} MB"
            wait_until(lambda: health(address))
        sleep(2 * TRIM_SECONDS)
        yield f"after they have gone: {resident_mb(process)} MB"


def soak():
    searches = [("13524678.+46758123.", name) for name in ("bfs", "bidirectional", "astar", "idastar")] + [
        ("5134207896ACDEBF", "bfs")
    ]
    with serving() as (address, process):
        warm(address)
        connection, sizes = HTTPConnection(urlsplit(address).netloc), []
        for done in range(1, 6_001):
            start, algorithm = searches[done % len(searches)]
            connection.request("GET", f"/api/v1/trace?start={start}&algorithm={algorithm}&encoding=packed")
            assert json.loads(connection.getresponse().read().splitlines()[-1])["result"]["status"] == "solved"
            if done % 1_000 == 0:
                sizes.append(resident_mb(process))
        yield f"resident MB after each 1,000 searches: {', '.join(map(str, sizes))}"

"""Many users at once, readers that misbehave, and Ctrl-C."""

import json
import selectors
import signal
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager
from urllib.request import urlopen

import psutil
import pytest
from flask import request

from halfway.web import create_app
from halfway.web.hosting import queue
from halfway.web.hosting.queue import MAX_LARGE_JOBS, JobQueue, QueuedJob
from halfway.web.hosting.serving import THREADS, listen
from tests.helpers import HARD_4X4
from tests.server import ENDLESS, NO_END, health, keep_alive, press_search, serving, stall, url, wait_until, warm

HEAVY = {"start": HARD_4X4, "algorithm": "bidirectional", "encoding": "packed"}


def client_of(**config):
    return create_app({"WARM_UP": False, **config}).test_client()


@pytest.mark.sweep
def test_a_hundred_students_press_search_at_once():
    with serving() as (address, _):
        warm(address)
        assert len(press_search(address, 100)) == 100


def test_heavy_searches_share_the_memory_and_cannot_shut_out_small_ones():
    client = client_of(MEMORY_MB=800)
    with ExitStack() as streams:
        admitted = [streams.enter_context(client.get("/api/v1/trace", query_string=HEAVY)) for _ in range(2)]
        assert [reply.status_code for reply in admitted] == [200, 200]
        assert 700 < client.get("/health").json["reserved_mb"] <= 800
        refused = client.get("/api/v1/trace", query_string=HEAVY)
        assert (refused.status_code, refused.headers["Retry-After"], refused.json["error"]["code"]) == (
            503,
            "3",
            "busy",
        )
        assert client.get("/api/v1/solve?start=8672543.1&algorithm=dfs").json["status"] == "solved"
        assert client.get("/api/v1/solve?start=5134207896ACDEBF&algorithm=bidirectional").json["length"] == 8
    assert client.get("/health").json["reserved_mb"] == 0


def turns_taken(shared, jobs):
    """The order in which waiting jobs get the turn."""
    order, first = [], QueuedJob(shared, lambda: False, 60)

    def work(job):
        with job.working():
            order.append(jobs.index(job))

    threads = [threading.Thread(target=work, args=[job]) for job in jobs]
    with first.working():
        for thread in threads:
            thread.start()
        wait_until(lambda: len(shared._waiting) == len(jobs))
    for thread in threads:
        thread.join()
    return order


def test_the_turn_goes_to_whoever_has_used_least_and_memory_is_overdrawn_one_at_a_time(monkeypatch):
    monkeypatch.setattr(queue, "TURN_TIMEOUT", 600)
    shared = JobQueue(memory=100)
    jobs = [QueuedJob(shared, lambda: False, 60) for _ in range(5)]
    for job, (is_large, memory, used) in zip(
        jobs, [(True, 90, 0.1), (False, 50, 0.6), (False, 50, 0.2), (False, 5, 0.3), (False, 50, 0)], strict=True
    ):
        job.expect(is_large, memory)
        job.used = used
        job.check()
    assert (turns_taken(shared, jobs), shared.reserved) == ([4, 3, 1, 2, 0], 95)


def test_a_turn_that_is_never_given_up_lapses():
    shared = JobQueue(memory=100)
    with QueuedJob(shared, lambda: False, 60).working():
        thread = threading.Thread(target=shared.wait_for_turn, args=[QueuedJob(shared, lambda: False, 60)], daemon=True)
        thread.start()
        thread.join(30)
        assert not thread.is_alive()


@pytest.mark.sweep
def test_endless_searches_cannot_take_every_thread(address):
    warm(address)
    with ExitStack() as held:
        readers = [held.enter_context(stall(address, **NO_END)) for _ in range(140)]
        assert urlopen(address, timeout=60).status == 200
        assert json.load(urlopen(url(address, "solve", start="23415x768"), timeout=60))["length"] == 19
        statuses = [reader.recv(12)[-3:] for reader in readers]
    assert (set(statuses), statuses.count(b"503") > 140 - 3 * MAX_LARGE_JOBS) == ({b"200", b"503"}, True)


@contextmanager
def serving_here(app):
    """The real server, in this process, so that a test can change its constants and see its end of a connection."""
    server = listen(app, "127.0.0.1", 0)
    threading.Thread(target=server.serve, daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.bind_addr[1]}"
    finally:
        server.stop()


def is_stalled(connection):
    """Whether a connection is open, and too full to be written to."""
    if connection.fileno() < 0:
        return False
    with selectors.DefaultSelector() as selector:
        selector.register(connection, selectors.EVENT_WRITE)
        return not selector.select(0)


@pytest.mark.parametrize("memory_mb", [64, 2048])
@pytest.mark.sweep
def test_slow_readers_and_idle_connections_delay_nobody(memory_mb, monkeypatch):
    """No connection is dropped and no turn lapses here, so a request that waited for either would never be answered."""
    monkeypatch.setattr("halfway.web.hosting.serving.STALL_SECONDS", 3600)
    monkeypatch.setattr(queue, "TURN_TIMEOUT", 3600)
    # Every job asks for its memory, however quick the machine.
    monkeypatch.setattr(queue, "GRACE_SECONDS", -1)
    monkeypatch.setattr(queue, "TIME_SLICE", 0)
    app, connections = create_app({"WARM_UP": False, "MEMORY_MB": memory_mb}), []
    app.before_request(lambda: connections.append(request.environ["halfway.socket"]))
    with serving_here(app) as address, ExitStack() as held:
        for _ in range(3):
            held.enter_context(stall(address, start="8672543.1", algorithm="dfs"))
        wait_until(lambda: sum(map(is_stalled, connections)) == 3, seconds=30)
        for _ in range(THREADS + 8):
            held.enter_context(keep_alive(address))
        with urlopen(url(address, "solve", start="8672543.1", algorithm="astar"), timeout=30) as reply:
            assert json.load(reply)["length"] == 31
        assert [is_stalled(reader) for reader in connections[:3]] == [True] * 3
        assert sum(idle.fileno() >= 0 for idle in connections[3:]) > 300


SHEET = {"task": "moves", "shape": "4x4", "distance": "80", "count": "200", "seed": "1"}


def test_other_work_keeps_to_the_hosts_time():
    assert client_of(MAX_SECONDS=0.3).post("/page/document/generate", json=SHEET).json["error"]["code"] in (
        "over_time",
        "too_slow",
    )


@pytest.mark.parametrize(
    "asked",
    [
        {"route": "/page/document/generate", "body": SHEET},
        {"route": "solve", **ENDLESS},
        ENDLESS | {"encoding": "packed"},
    ],
    ids=["exercises", "solve", "trace"],
)
@pytest.mark.sweep
def test_work_stops_when_its_client_leaves(asked):
    if "body" not in asked:
        asked = asked | {"start": HARD_4X4 + "/16 17 18 19", "algorithm": "bfs", "exhaust": 1, "max_states": 4_000_000}
    with serving("--max-seconds", "600", "--max-states", "4000000") as (address, process):
        with stall(address, **asked):
            wait_until(lambda: health(address)["reserved_mb"])
        wait_until(lambda: not health(address)["reserved_mb"], seconds=20)
        assert psutil.Process(process.pid).memory_info().rss < 700 * 2**20  # The whole search would take twice that.


def test_a_search_too_large_for_the_memory_gets_a_lower_budget():
    query = {"start": "0 9 8 7 6/5 4 3 2 1", "algorithm": "bidirectional", "exhaust": True}
    reply = client_of(MEMORY_MB=64).post("/api/v1/solve", json=query)
    assert (reply.status_code, reply.json["reached"] * 32 <= 64 * 2**20) == (200, True)


def test_table_builds_reserve_their_memory(monkeypatch, tmp_path):
    monkeypatch.setenv("HALFWAY_CACHE", str(tmp_path))
    client, query = client_of(MEMORY_MB=64), {"algorithm": "idastar", "heuristic": "pattern-database"}
    with client.get("/api/v1/trace", query_string=query | {"start": "1 2 3 4 5 6 7/8 9 10 11 12 0 13"}):
        assert (
            client.get(
                "/api/v1/solve", query_string=query | {"start": "1 2 3 4 5/6 7 8 9 10/11 12 13 0 14"}
            ).status_code
            == 503
        )


@pytest.mark.parametrize(("config", "most"), [({"MAX_STATES": 5000}, 5000), ({"MEMORY_MB": 16}, 524_288)])
def test_a_request_cannot_raise_its_budget_above_the_servers(config, most):
    query = {"start": HARD_4X4, "algorithm": "bfs", "max_states": 10**9, "max_seconds": 10**6}
    result = client_of(**config).post("/api/v1/solve", json=query).json
    assert (result["status"], result["reached"]) == ("limit", most)
    assert sum("This server lowered" in note for note in result["notes"]) == 2


def test_the_host_sets_budgets_by_flag_or_environment(monkeypatch):
    monkeypatch.setenv("HALFWAY_MAX_SECONDS", "7")
    with serving("--memory-mb", "64", "--max-states", "99") as (address, _):
        first = json.loads(urlopen(url(address, "trace", start="8672543.1")).readline())
        assert (health(address)["memory_mb"], first["max_states"], first["max_seconds"]) == (64, 99, 7)


def test_ctrl_c_stops_the_server_in_mid_search():
    with serving() as (address, process), urlopen(url(address, "trace", **ENDLESS, encoding="packed")) as stream:
        while b'"counts"' not in stream.readline():
            pass
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 0


def test_ctrl_c_stops_the_command_line_in_mid_kernel():
    announce = """
import signal, sys
from halfway.cli import main
from halfway.spaces.tiles.kernels.deepening import DeepeningKernel as Kernel
signal.signal(signal.SIGINT, signal.default_int_handler)
advance = Kernel.advance
def announced(self, steps, record):
    if steps == Kernel.stride:
        print("busy", flush=True)
    return advance(self, steps, record)
Kernel.advance = announced
main(["solve", sys.argv[1], "--algorithm", "idastar", "--max-seconds", "600"])
"""
    with subprocess.Popen(
        [sys.executable, "-c", announce, HARD_4X4], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=30)[1].strip(), process.returncode) == ("halfway: interrupted", 130)


def test_replies_are_guarded(monkeypatch):
    monkeypatch.setenv("FLASK_DEBUG", "1")
    client = client_of()
    assert not client.application.debug
    policy = client.get("/").headers["Content-Security-Policy"]
    assert ("default-src 'none'" in policy, "frame-ancestors 'self'" in policy, "unsafe" in policy) == (
        True,
        True,
        False,
    )
    replies = (
        client.post("/api/v1/solve", json={"start": " " * 2**20}),
        client.get("/nowhere"),
        client.put("/api/v1/solve"),
    )
    assert [(reply.status_code, reply.json["error"]["code"]) for reply in replies] == [
        (413, "too_large"),
        (404, "not_found"),
        (405, "bad_request"),
    ]

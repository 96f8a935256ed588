import json
import socket
import threading
from urllib.parse import urlencode, urlsplit
from urllib.request import urlopen

import pytest

from halfway.search import selection
from halfway.web import create_app, hall
from halfway.web.serving import listen, make_server
from tests.helpers import HARD_4X4
from tests.server import serving


def test_a_busy_port_is_passed_over():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with serving("--port", str(port)) as (address, _):
            assert urlsplit(address).hostname == "127.0.0.1"
            assert urlsplit(address).port != port
            assert json.load(urlopen(f"{address}/api/v1/solve?start=23415x768"))["length"] == 19


def test_the_page_and_the_8_puzzle_do_not_wait_for_the_compiler(client, use, monkeypatch):
    use("textbook")
    monkeypatch.setattr(selection, "PATIENCE", 0)
    monkeypatch.setattr(selection.KERNELS["queue"], "steps_without", 0)
    with selection.KERNELS["queue"].loading:
        assert client.get("/").status_code == 200
        assert client.get("/api/v1/solve?start=23415x768&algorithm=bfs").json["length"] == 19


def test_a_crowd_waits_for_the_compiler_rather_than_starve_it(client, use, monkeypatch):
    use("textbook")
    kernel, waited = selection.KERNELS["queue"], []
    monkeypatch.setattr(selection, "PATIENCE", 0)
    monkeypatch.setattr(kernel, "steps_without", selection.CROWD - 1_000)
    monkeypatch.setattr(kernel, "load", lambda: waited.append(kernel.steps_without))
    with kernel.loading:
        assert client.get("/api/v1/solve?start=23415x768&algorithm=bfs").json["expanded"] == 21_971
    assert len(waited) == 1
    assert waited[0] >= selection.CROWD


@pytest.mark.parametrize("route", ["solve", "trace"])
def test_closing_the_connection_stops_the_search(monkeypatch, route):
    began, stopped, events = threading.Event(), threading.Event(), []
    real = hall.run

    def watched(*arguments):
        try:
            for event in real(*arguments):
                events.append(event)
                began.set()
                yield event
        finally:
            stopped.set()

    monkeypatch.setattr(hall, "run", watched)
    listener = listen("127.0.0.1", 0)
    server = make_server(create_app({"CHORES": False}), listener)
    threading.Thread(target=server.run, daemon=True).start()
    query = urlencode({"start": HARD_4X4 + "/16 17 18 19", "algorithm": "bfs", "exhaust": 1})
    with socket.create_connection(listener.getsockname()) as connection:
        connection.sendall(f"GET /api/v1/{route}?{query} HTTP/1.1\r\nHost: test\r\n\r\n".encode())
        assert began.wait(60)
    assert stopped.wait(60)
    assert not any(isinstance(event, dict) for event in events)
    server.task_dispatcher.shutdown()

"""The table of operations needs no server, and Flask adds nothing to its replies."""

import json
import subprocess
import sys

import pytest

from halfway.operations import OPERATIONS
from tests.helpers import HARD_4X4, ROOT
from tests.operations.requests import BOARDS, REQUESTS, comparable


def bare(requests):
    """The replies with no Flask, Pydantic, psutil, Numba, threads or thread clock."""
    command = [sys.executable, "-m", "tests.operations.requests"]
    return json.loads(subprocess.check_output(command, input=json.dumps(requests), text=True, cwd=ROOT))


def test_every_operation_is_tried():
    assert {route for route, _ in REQUESTS} == OPERATIONS.keys()


@pytest.mark.sweep
def test_bare_python_gives_what_flask_gives(client, use):
    use("textbook")
    for (route, values), reply in zip(REQUESTS, bare(REQUESTS), strict=True):
        response = client.post(f"/{route}", json=values)
        served = response.json or [json.loads(line) for line in response.data.splitlines()]
        assert comparable(reply) == comparable(served), route
        assert ("error" in reply) == (values.get("start") == "11345678."), route


def test_without_numba_pattern_databases_are_refused_with_a_way_on():
    asked = [{"algorithm": "idastar", "heuristic": "pattern-database"}, {"algorithm": "auto"}]
    refused, automatic = bare([("page/read", {"start": HARD_4X4, **each}) for each in asked])
    assert "Use the linear-conflict" in refused["error"]["message"]
    assert automatic["rules"]["heuristic"] == "linear-conflict"


@pytest.mark.parametrize("junk", [[[1]], {"a": None}, -1.5, True, "\0"], ids=repr)
def test_a_value_of_the_wrong_type_is_never_a_crash(client, junk):
    for route, values in dict(REQUESTS).items():
        for name in [*values, "overruled", "exhaust"] if route.startswith("page/") else ():
            if name in values or route in ("page/mark", "page/read"):
                with client.post(f"/{route}", json=values | {name: junk}) as response:
                    assert response.status_code in (200, 400), (route, name)


def test_an_empty_graph_is_not_taken_for_a_missing_board(client):
    assert client.get("/api/v1/solve?graph=").json["error"]["code"] == "no_graph"


def test_bfs_is_not_set_beside_itself(client):
    assert client.post("/page/baseline", json=BOARDS | {"algorithm": "bfs", "reached": 1}).json == {"result": None}


@pytest.mark.parametrize(
    ("start", "words"),
    [
        ("0 -> 1 3\n1 -> 2 3", "a whole graph"),
        ("S..#\n.#.G", "a whole maze"),
        ("Start:\n1 2 3\n4 5 6\n7 8 8", "tile 8 appears twice"),
        ("1 2 3\nx 5 6\nx 8 7", "2 blanks"),
        ("cold\n\tcord", "“cold  cord”"),
    ],
)
def test_a_start_that_is_no_board_is_told_what_it_is(client, start, words):
    assert words in client.post("/page/read", json={"start": start}).json["error"]["message"]

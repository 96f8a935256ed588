import json
from base64 import b64decode

import pytest

from halfway.search.engine import run
from halfway.spaces.tiles.kernels.breadth_first import BreadthFirstKernel
from halfway.web.hosting import queue
from tests.helpers import HARD_4X4, assert_path_replays, counts

EXAMPLE = {"start": "13524678.", "goal": "46758123.", "algorithm": "bidirectional"}


def trace(client, **query):
    response = client.get("/api/v1/trace", query_string=query)
    assert response.mimetype == "application/x-ndjson"
    return [json.loads(line) for line in response.data.splitlines()]


def test_get_and_post_give_one_result(client):
    result = client.get("/api/v1/solve", query_string=EXAMPLE).json
    assert (result["status"], result["length"], counts(result)) == ("solved", 22, (1341, 3594, 2114))
    assert result["meeting"] == [1, 5, 6, 4, 7, 0, 2, 8, 3]
    assert_path_replays(result)
    as_lists = EXAMPLE | {"start": result["start"], "goal": [[4, 6, 7], [5, 8, 1], [2, 3, 0]]}
    assert client.post("/api/v1/solve", json=as_lists).json == result


def test_steps_encoding(client):
    first, *steps, last = trace(client, **EXAMPLE)
    assert (first["type"], first["version"], last["result"]["length"]) == ("start", 1, 22)
    assert [sum(step["side"] == side for step in steps) for side in ("forward", "backward")] == [706, 635]
    assert steps[0]["children"][0] == {"move": "U", "board": [1, 3, 5, 2, 4, 0, 7, 8, 6], "status": "new"}
    assert steps[-1]["children"][-1]["status"] == "meeting"


def test_packed_encoding_takes_under_two_bytes_a_state(client):
    query = {"start": "8672543.1", "algorithm": "bfs", "encoding": "packed"}
    _, *chunks, last = trace(client, **query)
    steps = b"".join(b64decode(chunk["steps"]) for chunk in chunks)
    decoded = len(steps), sum(code >> 5 for code in steps), 1 + sum((code & 15).bit_count() for code in steps)
    assert decoded == counts(last["result"]) == (181_347, 483_563, 181_439)
    assert len(client.get("/api/v1/trace", query_string=query).data) <= 2 * 181_439


def test_past_the_detail_limit_a_trace_has_counts_only(client, use):
    use("kernel")
    records = trace(client, start=HARD_4X4, algorithm="bfs", encoding="packed", exhaust=True, max_states=900_000)
    steps = b"".join(b64decode(record["steps"]) for record in records if record["type"] == "packed")
    assert run.DETAIL_STATES < 1 + sum((code & 15).bit_count() for code in steps) <= run.DETAIL_STATES + 4
    assert (records[-2]["type"], records[-2]["reached"]) == ("counts", [900_000, 0])


def test_records_leave_while_the_search_runs_and_closing_stops_it(client, monkeypatch, use):
    use("kernel")
    # Records are held back during a job's first moment, and how many fit in it depends on the machine.
    monkeypatch.setattr(queue, "GRACE_SECONDS", -1)
    monkeypatch.setattr(queue, "TIME_SLICE", 0)
    slices, advance = [], BreadthFirstKernel.advance
    monkeypatch.setattr(BreadthFirstKernel, "advance", lambda *arguments: slices.append(1) or advance(*arguments))
    query = {"start": HARD_4X4, "algorithm": "bfs", "encoding": "packed", "exhaust": True}
    with client.get("/api/v1/trace", query_string=query) as response:
        lines = response.iter_encoded()
        assert [json.loads(next(lines))["type"] for _ in range(3)] == ["start", "packed", "packed"]
        assert len(slices) == 2
    assert (list(lines), len(slices)) == ([], 2)


def test_a_failure_in_mid_stream_ends_it_with_an_error_record(client, monkeypatch, use):
    use("kernel")
    monkeypatch.setattr(BreadthFirstKernel, "advance", lambda *_: 1 / 0)
    last = trace(client, **EXAMPLE)[-1]
    assert (last["type"], last["error"]["code"]) == ("error", "internal")
    response = client.get("/api/v1/solve", query_string=EXAMPLE)
    assert (response.status_code, b"Division" in response.data) == (500, False)


@pytest.mark.parametrize("route", ["solve", "trace"])
@pytest.mark.parametrize(
    ("change", "field", "code"),
    [
        ({"start": "11345678."}, "start", "wrong_tiles"),
        ({"start": None}, "start", "empty"),
        ({"start": {"a": 1}}, "start", "bad_value"),
        ({"goal": "1 2/3 0"}, "goal", "sizes_differ"),
        ({"goal": "snail"}, "goal", "unknown_goal"),
        ({"shape": "square"}, "shape", "bad_shape"),
        ({"algorithm": "magic"}, "algorithm", "bad_choice"),
        ({"order": "UUDD"}, "order", "bad_order"),
        ({"exhaust": "perhaps"}, "exhaust", "bad_value"),
        ({"max_states": 0}, "max_states", "bad_whole_number"),
        ({"max_seconds": -1}, "max_seconds", "bad_seconds"),
        ({"goaltest": "expand"}, "goaltest", "unknown_option"),
    ],
)
def test_bad_input_names_its_field(client, route, change, field, code):
    response = client.post(f"/api/v1/{route}", json=EXAMPLE | change)
    assert (response.status_code, response.json["error"]["field"], response.json["error"]["code"]) == (
        400,
        field,
        code,
    )


@pytest.mark.parametrize("body", [b"", b"[1]", b"{", b"\xff", b"[" * 100_000], ids=range(5))
def test_a_body_must_be_a_json_object(client, body):
    assert client.post("/api/v1/solve", data=body).json["error"]["code"] == "not_an_object"


@pytest.mark.sweep
def test_a_very_deep_tree_does_not_repeat_its_layers_over_and_over(client):
    query = {"start": HARD_4X4, "algorithm": "dfs", "encoding": "packed", "max_states": 700_000}
    with client.get("/api/v1/trace", query_string=query) as reply:
        assert b'"type":"counts"' in reply.data
        assert len(reply.data) < 10 * query["max_states"]

"""The page's decoder, layout and timeline, held to the server's own account of the same search."""

import json
from pathlib import Path

import pytest

import halfway
from halfway.search.planning.algorithms import ALGORITHMS
from tests.browser.driver import EXAMPLE

PURE = Path(__file__).with_name("pure.js").read_text().split("\n", 1)[1].strip().rstrip(";")


def decoded(app, steps=0, **query):
    if not app.page.url.startswith("http"):
        app.open_without_page()
    return json.loads(app.page.evaluate(PURE, {"query": query, "steps": steps}))


def assert_decodes_as_the_server_says(app, **query):
    def state(record):
        return record.get("board", record.get("state"))

    _, *steps, end = halfway.trace(**query)
    first, *moments = decoded(app, 5_000, **query)["moments"]
    assert (len(moments), sum(first["expanded"])) == (len(steps), 0)
    before, generated = first, 0
    for step, moment in zip(steps, moments, strict=True):
        generated += len(step["children"])
        assert (sum(moment["expanded"]), sum(moment["generated"])) == (step["step"], generated)
        assert (moment["state"], moment["g"]) == (state(step), step.get("g", step["depth"]))
        assert moment["children"] == [
            [child["move"], state(child), child["status"], child.get("h", 0)] for child in step["children"]
        ]
        assert moment["unlisted"] == [0, 0]
        if step["depth"] and not before["dropsNext"]:
            assert before["next"][1 if step["side"] == "backward" else 0][0] == state(step)
        before = moment
    result = end["result"]
    assert (sum(before["reached"]), before["layers"]) == (result["reached"], list(result["layers"].values()))
    assert max(sum(moment["frontierSize"]) for moment in [first, *moments]) == result["max_frontier"]


RULES = [
    *(
        {"algorithm": name} | {"max_states": 300} if each.repeats == "path" else {"algorithm": name}
        for name, each in ALGORITHMS.items()
    ),
    *({"algorithm": "astar", "ties": ties, "heuristic": "misplaced"} for ties in ("oldest", "newest", "alphabetical")),
    {"algorithm": "astar", "heuristic": "euclidean", "weight": 2.5},
    {"algorithm": "idastar", "heuristic": "euclidean", "max_states": 500},
    {"algorithm": "bfs", "course": "cs188"},
    {"algorithm": "greedy", "repeats": "allow", "max_states": 200},
    {"algorithm": "dfs", "repeats": "reopen", "depth_limit": 30},
]


@pytest.mark.parametrize("rules", RULES, ids=lambda rules: "-".join(map(str, rules.values())))
def test_every_step_decodes_to_what_the_server_says(app, rules):
    assert_decodes_as_the_server_says(app, start="3 5 0/4 2 1", order="RULD", **rules)


def test_the_rims_touch_at_the_meeting_state_and_area_is_states(app):
    picture = decoded(app, **EXAMPLE, algorithm="bidirectional")
    assert picture["meeting"] == [pytest.approx([11, 0], abs=1e-9)] * 2
    assert picture["areas"] == pytest.approx([1102, 1012])


def test_a_default_playback_lasts_10_to_20_seconds_whatever_the_size(app):
    for start in "1234567.8", "123.46758", "1234.5678", "8672543.1":
        for algorithm in "bfs", "bidirectional":
            assert 10 <= decoded(app, start=start, algorithm=algorithm)["seconds"] <= 20

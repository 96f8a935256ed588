"""The page's decoder, layout and timeline, held to the server's own account of the same search."""

from pathlib import Path

import pytest

import halfway
from halfway.search.algorithms import ALGORITHMS
from tests.browser.driver import EXAMPLE

PURE = Path(__file__).with_name("pure.js").read_text().split("\n", 1)[1].strip().rstrip(";")


def decoded(app, steps=0, **query):
    if not app.page.url.startswith("http"):
        app.open(start="123456780")
    return app.page.evaluate(PURE, {"query": query, "steps": steps})


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_step_decodes_to_what_the_server_says(app, algorithm):
    query = {"start": "3 5 0/4 2 1", "algorithm": algorithm, "order": "RULD"}
    _, *steps, end = halfway.trace(**query)
    first, *moments = decoded(app, 5_000, **query)["moments"]
    assert (len(moments), sum(first["expanded"])) == (len(steps), 0)
    before, generated = first, 0
    for step, moment in zip(steps, moments, strict=True):
        generated += len(step["children"])
        assert (sum(moment["expanded"]), sum(moment["generated"])) == (step["step"], generated)
        assert moment["board"] == step["board"]
        assert moment["children"] == [[child["move"], child["board"], child["status"]] for child in step["children"]]
        if step["depth"] and algorithm != "iddfs":  # which drops states at its limit without a step
            assert before["next"][step["side"] == "backward"][0] == step["board"]
        before = moment
    assert sum(before["reached"]) == end["result"]["reached"]
    assert before["layers"] == list(end["result"]["layers"].values())


def test_the_rims_touch_at_the_meeting_state_and_area_is_states(app):
    picture = decoded(app, **EXAMPLE, algorithm="bidirectional")
    assert picture["meeting"] == [pytest.approx([11, 0], abs=1e-9)] * 2
    assert picture["areas"] == pytest.approx([1102, 1012])


def test_a_default_playback_lasts_10_to_20_seconds_whatever_the_size(app):
    for start in "1234567.8", "123.46758", "1234.5678", "8672543.1":
        for algorithm in "bfs", "bidirectional":
            assert 10 <= decoded(app, start=start, algorithm=algorithm)["seconds"] <= 20

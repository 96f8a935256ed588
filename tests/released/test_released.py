"""Everything that the release gave, this version gives too. It may give more."""

import json

import pytest

from tests.helpers import swept
from tests.released import observe


def kept(now, before):
    """`now` without the keys that are new."""
    if isinstance(now, dict) and isinstance(before, dict):
        return {key: kept(now[key], before[key]) for key in before if key in now}
    return now


def cases(name, one_in=1):
    """One case in so many is always tried, and CI tries the rest."""
    pairs = observe.pinned(name)
    marked = [swept(*pair) if at % one_in else pair for at, pair in enumerate(pairs)]
    return pytest.mark.parametrize(("asked", "before"), marked, ids=[json.dumps(asked) for asked, _ in pairs])


@pytest.mark.parametrize("engine", ["textbook", "kernel"])
@cases("searches")
def test_results_and_both_trace_encodings(use, engine, asked, before):
    use(engine)
    now = observe.search(asked)
    if (limit := before["result"]["limit"]) and limit["suggestion"] is None:
        # The release had no method to suggest here, and said so in its last note.
        before["result"]["notes"][-1] = now["result"]["notes"][-1]
        limit["suggestion"] = now["result"]["limit"]["suggestion"]
    assert kept(now, before) == before
    assert now["packed"].keys() == before["packed"].keys()


@cases("commands")
def test_commands_and_their_csv(asked, before):
    now = observe.command(*asked)
    for row in now["rows"] if asked[0].startswith("grade") else ():
        row[-1] = row[-1].partition(" Read as ")[0]  # A reason may say more.
    assert now == before


@cases("links", one_in=3)
def test_links_and_the_tables_that_they_export(app, asked, before):
    assert observe.link(app, asked) == before

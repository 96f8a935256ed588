"""The documented interface gives what it gave in the release."""

import json

import pytest

from tests.released import observe


def cases(name):
    pairs = observe.pinned(name)
    return pytest.mark.parametrize(("asked", "released"), pairs, ids=[json.dumps(asked) for asked, _ in pairs])


@cases("searches")
def test_results_and_both_trace_encodings(asked, released):
    assert observe.search(asked) == released


@cases("commands")
def test_commands_and_their_csv(asked, released):
    assert observe.command(*asked) == released


@cases("links")
def test_links_and_the_tables_that_they_export(app, asked, released):
    assert observe.link(app, asked) == released

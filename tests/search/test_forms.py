"""The code that the page shows fits a slide, and is the code that runs."""

import re

import pytest

from halfway.search.engine.recorder import Recorder
from halfway.search.engine.run import finish
from halfway.search.planning.algorithms import ALGORITHMS
from halfway.search.trace.listing import listing
from halfway.spaces import read_plan
from tests.search.test_any_space import combinations


def variants(algorithm):
    plans = (read_plan("3 5 0/4 2 1", algorithm=algorithm, max_states=900, **rules | {"heuristic": None})
             for rules in combinations(algorithm))  # fmt: skip
    return {plan.implementation: plan for plan in plans}.values()


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_each_variant_fits_a_slide_with_no_switch_to_read_past(algorithm):
    for plan in variants(algorithm):
        lines, marks, _ = listing(plan.implementation).values()
        assert len(lines) <= 19
        assert max(map(len, lines)) <= 56
        assert not re.search(r"goal_test|repeats|alternate|ties|log\b|record|yield .|#", "\n".join(lines))
        assert sum(line.strip() == "yield" for line in lines) == 1
        assert {"root", "empty", "take", "new"} <= marks.keys()


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_listing_run_as_a_program_does_what_the_search_does(algorithm):
    for plan in variants(algorithm):
        names = dict(plan.implementation.function.__globals__)
        exec("\n".join(listing(plan.implementation)["lines"]), names)
        shown = Recorder(plan, names[plan.implementation.function.__name__])
        assert finish(plan, engine=shown) == finish(plan)


def test_the_rules_choose_the_variant():
    assert [len(variants(name)) for name in ("bfs", "dfs", "astar", "bidirectional", "mm")] == [10, 20, 20, 2, 1]


@pytest.mark.parametrize(
    ("rules", "idea", "others"),
    [
        ({"algorithm": "dfs", "depth_limit": 3}, "if node.depth == problem.depth_limit:", {"algorithm": "dfs"}),
        ({"algorithm": "dfs"}, "frontier.put_first_child_on_top()", {"algorithm": "bfs"}),
        ({"algorithm": "mm"}, "near.least(f), far.least(f),", {"algorithm": "bidirectional-ucs"}),
    ],
)
def test_a_form_shows_its_own_idea_and_no_other(rules, idea, others):
    own, other = (listing(read_plan("1 2/0 3", **each).implementation)["lines"] for each in (rules, others))
    assert (idea in map(str.strip, own), idea in map(str.strip, other)) == (True, False)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_whatever_a_listing_calls_of_ours_can_be_opened(algorithm):
    pythons = {"all", "max", "set"}
    plain = ("reached.", "closed.", "problem.is_goal")
    for plan in variants(algorithm):
        lines, _, helpers = listing(plan.implementation).values()
        called = set(re.findall(r"((?:\w+\.)?\w+)\(", "\n".join(lines[1:])))
        assert {name for name in called if not name.startswith(plain)} - pythons <= helpers.keys()
        assert all(helper["about"] for helper in helpers.values())

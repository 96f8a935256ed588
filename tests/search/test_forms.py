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
    return {plan.form: plan for plan in plans}.values()


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_each_variant_fits_a_slide_with_no_switch_to_read_past(algorithm):
    for plan in variants(algorithm):
        lines, marks = listing(plan.form, plan.algorithm.helpers).values()
        assert len(lines) <= 18
        assert max(map(len, lines)) <= 56
        assert not re.search(r"goal_test|repeats|alternate|ties|log\b|record|yield .|#", "\n".join(lines))
        assert sum(line.strip() == "yield" for line in lines) == 1
        assert {"root", "empty", "take", "new"} <= marks.keys()


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_listing_run_as_a_program_does_what_the_search_does(algorithm):
    for plan in variants(algorithm):
        names = dict(plan.form.function.__globals__)
        exec("\n".join(listing(plan.form, plan.algorithm.helpers)["lines"]), names)
        shown = Recorder(plan, names[plan.form.function.__name__])
        assert finish(plan, engine=shown) == finish(plan)


def test_the_rules_choose_the_variant():
    assert [len(variants(name)) for name in ("bfs", "dfs", "astar", "bidirectional", "mm")] == [8, 16, 8, 2, 1]

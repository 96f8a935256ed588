"""What every algorithm in the registry promises."""

import gc
from itertools import chain

import pytest
from hypothesis import given
from hypothesis import strategies as st

import halfway
from halfway.search.planning.algorithms import ALGORITHMS
from halfway.search.problem.node import Node
from tests.helpers import HARD_4X4, assert_path_replays, counts, distances, moved, rules, scrambles, to_the_end

pytestmark = pytest.mark.parametrize("algorithm", ALGORITHMS)


STORED = {"new", "better", "goal", "meeting"}


def statuses(step):
    return {child["status"] for child in step["children"]}


def shortest(start, goal):
    return distances(tuple(chain(*goal)), len(goal[0]))[tuple(chain(*start))]


@given(boards=scrambles([(2, 2), (2, 3), (3, 2)], 21), rules=rules)
def test_paths_are_legal_and_as_short_as_promised(algorithm, boards, rules):
    result = halfway.solve(*boards, algorithm=algorithm, **rules, **to_the_end(algorithm))
    assert_path_replays(result)
    assert result["optimal"] == (ALGORITHMS[algorithm].finds != "any path")
    assert result["length"] == shortest(*boards) or not result["optimal"]
    assert (result["meeting"] is not None) == (ALGORITHMS[algorithm].sides == 2)


@given(boards=scrambles([(2, 3), (3, 3), (4, 4), (3, 7), (10, 10)], 7), rules=rules)
@pytest.mark.sweep
def test_the_trace_accounts_for_every_count(algorithm, boards, rules):
    first, *steps, last = halfway.trace(*boards, algorithm=algorithm, max_states=400, **rules)
    result, cols = last["result"], len(boards[0][0])
    assert (first["type"], first["version"], last["type"]) == ("start", 1, "end")
    assert [step["step"] for step in steps] == list(range(1, result["expanded"] + 1))
    children = [child for step in steps for child in step["children"]]
    roots = ALGORITHMS[algorithm].sides if not steps else steps[-1].get("iteration", ALGORITHMS[algorithm].sides)
    stored = sum(child["status"] in ("new", "goal", "meeting") for child in children)
    assert len(children) == result["generated"]
    assert stored + roots == result["reached"]
    for step in steps:
        legal = [(move, after) for move in rules["order"] if (after := moved(step["board"], cols, move))]
        assert [(child["move"], tuple(child["board"])) for child in step["children"]] == legal[: len(step["children"])]
    assert result["max_depth"] == max([step["depth"] + 1 for step in steps if STORED & statuses(step)], default=0)
    assert counts(halfway.solve(*boards, algorithm=algorithm, max_states=400, **rules)) == counts(result)


@given(boards=scrambles([(2, 3), (3, 2)], 21), rules=rules, max_states=st.integers(2, 80))
@pytest.mark.sweep
def test_a_limit_keeps_to_the_budget_and_claims_only_what_is_true(algorithm, boards, rules, max_states):
    result = halfway.solve(*boards, algorithm=algorithm, max_states=max_states, **rules, **to_the_end(algorithm))
    assert result["reached"] <= max_states
    if result["status"] == "limit":
        assert (result["length"], result["moves"], result["limit"]["budget"]) == (None, None, "max_states")
        assert result["limit"]["at_least"] <= shortest(*boards)
        assert f"at least {result['limit']['at_least']} move" in " ".join(result["notes"])


def test_the_time_budget_ends_a_search(algorithm):
    result = halfway.solve(HARD_4X4.replace("1 5", "5 1"), algorithm=algorithm, exhaust=True, max_seconds=1e-6)
    assert (result["status"], result["limit"]["budget"]) == ("limit", "max_seconds")


def test_a_solved_board_takes_no_steps(algorithm):
    result = halfway.solve("123456780", algorithm=algorithm)
    assert (result["length"], result["moves"], counts(result)) == (0, "", (0, 0, ALGORITHMS[algorithm].sides))


def test_parity_answers_without_a_search_unless_told_to_exhaust(algorithm):
    result = halfway.solve("2 1/3 0", algorithm=algorithm)
    assert (result["status"], result["length"], counts(result)) == ("unsolvable", None, (0, 0, 0))
    result = halfway.solve("2 1/3 0", algorithm=algorithm, exhaust=True, **to_the_end(algorithm))
    assert result["status"] == "unsolvable"
    assert result["expanded"] >= 12


def test_an_abandoned_search_frees_its_states_without_waiting_for_the_collector(algorithm, use):
    def nodes():
        """While the collector is off, every new object stays in the youngest generation."""
        return sum(type(thing) is Node for thing in gc.get_objects(generation=0))

    use("textbook")
    gc.collect(generation=0)
    gc.disable()
    try:
        before, trace = nodes(), halfway.trace(HARD_4X4, algorithm=algorithm)
        next(trace), next(trace)
        assert nodes() > before
        del trace
        assert nodes() == before
    finally:
        gc.enable()

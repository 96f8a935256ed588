"""Every algorithm, under every combination of rules, on weighted digraphs with networkx as the oracle."""

from collections import Counter
from itertools import pairwise, product
from math import inf

import pytest

import halfway
from halfway.search.planning.algorithms import ALGORITHMS
from halfway.search.planning.options import RULES
from tests.search.digraphs import digraph

pytestmark = pytest.mark.usefixtures("toy")

VALUES = RULES | {
    "goal_test": ("early", "expand"),
    "heuristic": ("zero", "given"),
    "weight": (1, 0.5, 2),
    "depth_limit": (None, 2),
}


def combinations(algorithm):
    rules = [*ALGORITHMS[algorithm].rules]
    if "early" in ALGORITHMS[algorithm].goal_tests:
        rules.append("goal_test")
    return [dict(zip(rules, values, strict=True)) for values in product(*(VALUES[rule] for rule in rules))]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.sweep
def test_every_claim_of_a_result_is_true(algorithm):
    seen = Counter()
    options = combinations(algorithm)
    for seed, rules in product(range(max(60, 1500 // len(options))), options):
        case = digraph(seed)
        first, *_, end = halfway.trace(
            toy=case.text, algorithm=algorithm, max_states=5 if seed % 7 == 0 else 60, **rules
        )
        result, least, about = end["result"], case.least(), (seed, rules)
        seen[result["status"], result["optimal"]] += 1
        if result["status"] == "unsolvable":
            assert least == inf, about
        elif result["status"] == "limit":
            assert result["limit"]["at_least"] <= least, about
        else:
            path = result["path"]
            assert (path[0], path[-1] in case.goals, len(path) - 1) == (case.start, True, result["length"]), about
            assert sum(case.graph.edges[edge]["weight"] for edge in pairwise(path)) == result["cost"], about
            assert result["cost"] <= least * (first["method"]["worst_ratio"] or inf) or least == 0, about
            assert result["cost"] == least or not result["optimal"], about
            assert result["optimal"] or result["notes"], about
            assert result["length"] <= (rules.get("depth_limit") or inf), about
            if "fewest edges" in " ".join(result["notes"]):
                assert result["length"] == case.least(weight=None), about
    assert min(seen["unsolvable", False], seen["limit", False]) > 0
    assert (seen["solved", True] > 0) == (ALGORITHMS[algorithm].finds != "any path")


@pytest.mark.parametrize(
    ("options", "promises"),
    [
        ({"algorithm": "auto", "heuristic": "given", "weight": 3, "course": "columbia"}, lambda case: True),
        ({"algorithm": "ucs"}, lambda case: True),
        ({"algorithm": "ucs", "repeats": "closed"}, lambda case: True),
        ({"algorithm": "bidirectional-ucs"}, lambda case: True),
        ({"algorithm": "astar", "heuristic": "given"}, lambda case: case.quality != "neither"),
        ({"algorithm": "mm", "heuristic": "given"}, lambda case: case.quality != "neither"),
        ({"algorithm": "astar", "heuristic": "given", "repeats": "closed"}, lambda case: case.quality == "consistent"),
        ({"algorithm": "astar", "heuristic": "given", "repeats": "first"}, lambda case: False),
        ({"algorithm": "bfs"}, lambda case: len({cost for _, _, cost in case.edges}) == 1),
        ({"algorithm": "bidirectional", "alternate": "node"}, lambda case: False),
    ],
)
def test_a_promise_that_holds_is_made(options, promises):
    for case in map(digraph, range(120)):
        result = halfway.solve(toy=case.text, **options)
        assert result["optimal"] == (promises(case) and case.least() < inf)


def by_hand(case, algorithm, goal_test, ties, repeats):
    """The rules as docs/algorithms.md words them, with a plain list for a frontier. Gives the order and the widest."""
    h = case.h.get if algorithm in ("greedy", "astar") else lambda state: 0

    def key(entry):
        state, g, age, step, _ = entry
        tie = {"h": h(state), "oldest": 0, "newest": -age, "alphabetical": state}[ties]
        priority = {"ucs": g, "greedy": h(state), "astar": g + h(state)}.get(algorithm)
        return {"bfs": (age,), "dfs": (-step, age)}.get(algorithm, (priority, tie, age))

    early = goal_test == "early" or (goal_test == "generate" and algorithm in ("bfs", "dfs"))
    frontier, best, order, age, widest = [(case.start, 0, 0, 0, [case.start])], {case.start: 0}, [], 0, 1
    while frontier and len(order) < 25 and case.start not in case.goals:
        frontier.sort(key=key)
        state, g, _, _, path = frontier.pop(0)
        if state in case.goals:
            break
        if repeats == "closed" and state in order:
            continue
        order.append(state)
        for child, cost in ((to, cost) for origin, to, cost in case.edges if origin == state):
            cheaper = g + cost < best.get(child, inf)
            in_graph = {"first": child not in best, "reopen": cheaper, "closed": child not in order}
            if (in_graph | {"path": child not in path, "allow": True})[repeats]:
                if repeats == "reopen":
                    frontier = [entry for entry in frontier if entry[0] != child]
                best[child], age = g + cost, age + 1
                frontier.append((child, g + cost, age, len(order), [*path, child]))
                if early and child in case.goals:
                    return order, max(widest, len(frontier))
        widest = max(widest, len(frontier))
    return order, widest


@pytest.mark.parametrize("algorithm", ["bfs", "dfs", "ucs", "greedy", "astar"])
def test_states_are_expanded_in_the_order_that_the_rules_give(algorithm):
    for seed, goal_test, ties, repeats in product(range(25), RULES["goal_test"], RULES["ties"], RULES["repeats"]):
        case, rules = digraph(seed), {"goal_test": goal_test, "ties": ties, "repeats": repeats}
        _, *steps, end = halfway.trace(toy=case.text, algorithm=algorithm, heuristic="given", max_states=150, **rules)
        order, widest = by_hand(case, algorithm, **rules)
        assert [step["state"] for step in steps[:25]] == order, (seed, rules)
        assert end["result"]["max_frontier"] == widest or len(order) == 25, (seed, rules)


def test_taking_turns_by_node_can_miss_the_shortest_path_around_an_odd_cycle():
    edges = [[*pair[::way], 1] for pair in ["sa", "sb", "gc", "gd", "ax", "xc", "bd"] for way in (1, -1)]
    text = digraph(1)._replace(edges=edges, start="s", goals=["g"]).text
    results = [halfway.solve(toy=text, algorithm="bidirectional", alternate=way) for way in ("layer", "node")]
    assert [(result["length"], result["optimal"]) for result in results] == [(3, True), (4, False)]

"""Any textbook variant gives a right log unless the rules were named, and a bidirectional log has two sides."""

import heapq
import json
from collections import Counter
from itertools import count
from random import Random

import pytest

from tests.checking import students
from tests.checking.test_checking import log_of
from tests.checking.test_logs import checked

VARIANTS = {
    "tree search": ("all", "expand"),
    "tree search that avoids its path": ("off the path", "expand"),
    "tree search that avoids the parent": ("not the parent", "expand"),
    "re-queueing": ("not expanded", "expand"),
    "outdated entries": ("cheaper", "expand"),
    "closed list": ("not expanded", "skip"),
    "print before the closed list": ("not expanded", "print"),
    "push all and print before the closed list": ("all", "print"),
}


def order_under(problem, algorithm, pushes, copies):
    """The states that the variant prints, and its cost. None if it takes more than 60 steps."""
    age, order, expanded, best = count(), [], set(), {problem.start: 0}
    frontier = [(0, 0, [problem.start], 0)]
    while len(order) < 60:
        _, _, path, g = heapq.heappop(frontier)
        is_copy = path[-1] in expanded
        if not (is_copy and copies == "skip"):
            order.append(path[-1])
        if path[-1] == problem.goal:
            return order, g
        if is_copy and copies != "expand":
            continue
        expanded.add(path[-1])
        for child, cost in problem.edges(path[-1]):
            measure = len(path) if algorithm == "bfs" else g + cost
            barred = {"off the path": path, "not the parent": path[-2:-1], "not expanded": expanded}.get(pushes, ())
            if child in barred or (pushes == "cheaper" and measure >= best.get(child, measure + 1)):
                continue
            best[child] = measure
            rank = measure + problem.h(child) if algorithm == "astar" else measure
            heapq.heappush(frontier, (rank, next(age), [*path, child], g + cost))
    return None


@pytest.mark.parametrize("algorithm", ["bfs", "ucs", "astar"])
@pytest.mark.parametrize("variant", VARIANTS)
def test_a_textbook_variant_is_right(variant, algorithm):
    verdicts = Counter()
    for seed in range(30):
        problem = students.random_graph(Random(seed))
        if found := order_under(problem, algorithm, *VARIANTS[variant]):
            log = "".join(f"pop {state}\n" for state in found[0]) + f"Cost: {found[1]}"
            verdicts[checked(log, **problem.options, algorithm=algorithm)["verdict"]] += 1
    assert [*verdicts] == ["right"]


OUTDATED = {"graph": "S -> A 1\nS -> B 4\nA -> B 1\nB -> G 9\nstart S\ngoal G", "algorithm": "ucs"}
TWO_WAY = {"graph": "S A\nA B\nB G", "start": "S", "goal": "G"}


@pytest.mark.parametrize(
    ("log", "search", "words"),
    [
        ("S A S B A G", TWO_WAY | {"algorithm": "bfs"}, "a tree search with no check for repeated states"),
        ("S S A S A S B", TWO_WAY | {"algorithm": "iddfs"}, "a tree search with no check for repeated states"),
        ("S A B B G\nCost: 11", OUTDATED, "the outdated entry"),
    ],
)
def test_the_variant_is_named_and_is_wrong_under_named_rules(log, search, words):
    report = checked(log, **search)
    assert (report["verdict"], words in report["reason"]) == ("right", True), report
    assert checked(log, **search, course="cs188")["verdict"] == "wrong"
    assert checked(log, **search, repeats="first")["verdict"] == "wrong"


def test_a_repeat_that_no_variant_makes_is_wrong():
    assert checked("S A A B G", **OUTDATED)["step"] == 3


@pytest.mark.parametrize("problem", [{"graph": "romania"}, {"start": "413026758"}, {"maze": "S...\n....\n...G"}])
@pytest.mark.parametrize("goal_test", ["generate", "expand"])
def test_plain_bfs_is_not_bidirectional(problem, goal_test):
    report = checked(
        "\n".join(log_of(**problem, algorithm="bfs", goal_test=goal_test)), **problem, algorithm="bidirectional"
    )
    assert (report["verdict"], "goal side never had a turn" in report["reason"]) == ("wrong", True)


def test_a_side_whose_frontier_is_never_larger_may_take_every_turn():
    assert checked("pop S\npop A\npop B", **TWO_WAY, algorithm="bidirectional")["verdict"] == "right"


def test_an_order_that_a_first_contact_shares_needs_its_answer():
    search = {
        "graph": "S -> A\nS -> B\nA -> C\nB -> G\nC -> G",
        "start": "S",
        "goal": "G",
        "algorithm": "bidirectional",
    }
    verdicts = [checked(f"S A G\n{below}", **search)["verdict"] for below in ("", "Moves: 2", "Moves: 3")]
    assert verdicts == ["unknown", "right", "wrong"]


def test_a_variant_is_drawn_to_its_end(client):
    asked = OUTDATED | {"log": "S A B B G", "corrected": False}
    result = json.loads(client.post("/page/replay", json=asked).data.splitlines()[-1])["result"]
    assert (result["expanded"], result["cost"]) == (4, 11)

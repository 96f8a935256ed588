"""Every algorithm's source expands nodes in the order that the algorithm declares."""

import pytest

from halfway.documents.worked_search import WorkedSearch
from halfway.search.planning.algorithms import ALGORITHMS
from halfway.search.planning.expansion import ExpansionOrder
from halfway.spaces import read_plan
from tests.search.digraphs import digraph

DECLARED = [name for name, algorithm in ALGORITHMS.items() if algorithm.expansion_order]
PROBLEMS = [
    *({"start": None, "goal": None, "toy": digraph(seed).text} for seed in range(40)),
    *({"start": start, "goal": "Bucharest", "graph": "romania"} for start in ("Arad", "Zerind", "Timisoara", "Lugoj")),
]
VARIANTS = [
    {"algorithm": "astar", "weight": 2},
    {"algorithm": "idastar", "weight": 2},
    {"algorithm": "dfs", "depth_limit": 3},
    {"algorithm": "bidirectional", "alternate": "node"},
    {"algorithm": "ucs", "ties": "newest"},
    {"algorithm": "beam", "width": 3},
    *(
        {"algorithm": name, "repeats": repeats}
        for name in DECLARED
        if "repeats" in ALGORITHMS[name].rules
        for repeats in ("first", "reopen", "closed", "path")
    ),
]


def choices(options):
    """For each step with several nodes to choose from: the node that was expanded, and the node that was declared."""
    if ALGORITHMS[options["algorithm"]].informed:
        options = options | {"heuristic": "given"}
    for problem in PROBLEMS:
        plan = read_plan(**problem, **options)
        search, rank = WorkedSearch(plan, 40), plan.algorithm.expansion_order.rank()
        for step, node in enumerate(search.steps, 1):
            side = search.side_of[node]
            # Nodes that are pruned before this step's expansion are no longer in the frontier after it.
            remaining = {node, *search.frontier(step, side)}
            candidates = [each for each in search.frontier(step - 1, side) if each in remaining]
            if node in candidates and len(candidates) > 1:
                keys = {
                    each: (rank(each, plan.options.weight), each.tie if plan.algorithm.frontier == "priority" else 0)
                    for each in candidates
                }
                yield node, min(candidates, key=keys.get)


@pytest.mark.parametrize("options", [*({"algorithm": name} for name in DECLARED), *VARIANTS], ids=str)
def test_the_source_follows_the_declaration(toy, options):
    pairs = [*choices(options)]
    assert len(pairs) > 10
    assert [(expanded.state, declared.state) for expanded, declared in pairs if expanded is not declared] == []


@pytest.mark.parametrize(
    ("name", "order"),
    [
        ("astar", ExpansionOrder("A false rule.", lowest="g")),
        ("dfs", ExpansionOrder("A false rule.", depth="shallowest")),
        ("hill-climbing", ExpansionOrder("A false rule.", depth="deepest")),
    ],
)
def test_a_false_declaration_is_caught(toy, monkeypatch, name, order):
    monkeypatch.setitem(ALGORITHMS, name, ALGORITHMS[name]._replace(order=order))
    assert any(expanded is not declared for expanded, declared in choices({"algorithm": name}))

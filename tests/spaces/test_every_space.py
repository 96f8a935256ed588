"""What every algorithm promises in every space, with networkx as the oracle."""

from itertools import pairwise, product
from math import inf, sqrt
from random import Random

import networkx as nx
import pytest

import halfway
from halfway.search.planning.algorithms import ALGORITHMS
from tests.helpers import to_the_end
from tests.search.digraphs import digraph


def graph_case(seed):
    case = digraph(seed)
    lines = [f"{a} -> {b} {cost}" for a, b, cost in case.edges] + [f"{name} h={h}" for name, h in case.h.items()]
    return {"graph": "\n".join(lines), "start": case.start, "goal": " ".join(case.goals)}, case.graph, case.goals


def function_case(seed):
    case = digraph(seed)
    search = {
        "successors": lambda state: [("go", b, cost) for a, b, cost in case.edges if a == state],
        "predecessors": lambda state: [(a, cost) for a, b, cost in case.edges if b == state],
    }
    return search | {"start": case.start, "goal": case.goals}, case.graph, case.goals


def maze_case(seed):
    random, diagonal = Random(seed), seed % 2 == 1
    marks = random.choice(["...#", "..#39", "....#0"])
    cells = {cell: random.choice(marks) for cell in product(range(3), range(4))} | {(0, 0): "S", (2, 3): "G"}
    graph = nx.DiGraph()
    graph.add_nodes_from(["0,0", "2,3"])
    for (row, col), down, across in product(cells, (-1, 0, 1), (-1, 0, 1)):
        passed = [(row, col), (row + down, col), (row, col + across), (row + down, col + across)]
        if (down or across) and (diagonal or not (down and across)) and all(cells.get(c, "#") != "#" for c in passed):
            cost = int(cells[passed[3]]) if cells[passed[3]].isdigit() else 1
            graph.add_edge(f"{row},{col}", f"{row + down},{col + across}", weight=cost * sqrt(down**2 + across**2))
    text = "\n".join("".join(cells[row, col] for col in range(4)) for row in range(3))
    return {"maze": text, "diagonal": diagonal, "start": "0,0"}, graph, ["2,3"]


def words_case(seed):
    words = Random(seed).sample(["".join(letters) for letters in product("abc", repeat=3)], 8)
    graph = nx.DiGraph()
    graph.add_nodes_from(words)
    graph.add_edges_from(((a, b) for a in words for b in words if sum(map(str.__ne__, a, b)) == 1), weight=1)
    return {"words": " ".join(words), "start": words[0], "goal": words[1]}, graph, [words[1]]


@pytest.mark.parametrize("algorithm", ["auto", *ALGORITHMS])
@pytest.mark.parametrize("make", [graph_case, function_case, maze_case, words_case])
@pytest.mark.sweep
def test_paths_counts_and_claims(make, algorithm):
    statuses = set()
    for seed in range(60):
        search, graph, goals = make(seed)
        _, *steps, end = halfway.trace(**search, algorithm=algorithm, **to_the_end(algorithm))
        result, costs = end["result"], nx.single_source_dijkstra_path_length(graph, search["start"])
        least = min(costs.get(goal, inf) for goal in goals)
        statuses.add(result["status"])
        assert result["status"] == ("unsolvable" if least == inf else "solved"), seed
        assert (len(steps), sum(len(step["children"]) for step in steps)) == (result["expanded"], result["generated"])
        for step in steps:
            around = (graph.succ if step["side"] == "forward" else graph.pred)[step["state"]]
            for child in step["children"]:
                assert child["g"] == pytest.approx(step["g"] + around[child["state"]]["weight"]), seed
        if path := result["path"]:
            assert (path[0], path[-1] in goals) == (search["start"], True)
            assert result["cost"] == pytest.approx(sum(graph.edges[edge]["weight"] for edge in pairwise(path))), seed
            assert result["cost"] == pytest.approx(least) or not result["optimal"], seed
            assert result["optimal"] or algorithm not in ("auto", "ucs", "bidirectional-ucs"), seed
    assert statuses == {"solved", "unsolvable"}


def test_the_verdict_on_a_graphs_heuristic_is_the_true_one(client):
    verdicts = set()
    for seed in range(80):
        audit = client.post("/page/read", json=graph_case(seed)[0]).json["outline"]["audit"]
        assert audit["quality"] == digraph(seed).quality, seed
        verdicts.add(audit["quality"])
    assert len(verdicts) == 3

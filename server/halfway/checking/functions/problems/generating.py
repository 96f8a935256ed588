"""Seeded graphs that expose the usual bugs. Each has one goal, positive costs and a consistent h."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise, product
from random import Random
from typing import NamedTuple

from halfway.checking.functions.problems.graphs import CELLS, LETTERS, TOWNS, Costs, GeneratedGraph
from halfway.spaces.survey import nearest_first

COUNT = 200
MAX_SMALL_NODES = 10
"""The most nodes in a small graph."""
DEEP, SPARSE, NEAR_MISSES, CLOSE_CALLS = 10, 12, 50, 6
"""How many of the graphs are of each larger kind. The rest are small."""

Pairs = list[tuple[str, str]]


class GraphRequirements(NamedTuple):
    """Which features the test graphs must have, or may have, for a particular search."""

    has_h: bool = False
    has_cycles: bool = True
    has_one_way: bool = True
    has_tuples: bool = True
    is_two_sided: bool = False


@cache
def generated_graphs(wanted: GraphRequirements) -> list[GeneratedGraph]:
    """The test graphs, smallest first. They include cycles, ties, dead ends, no path, and a start that is the goal."""
    random, namings = Random(1), [LETTERS, LETTERS, TOWNS, CELLS if wanted.has_tuples else TOWNS]
    trivial = [GeneratedGraph({}, {"S": 0}, goals=("S",)), GeneratedGraph({}, {"S": 0, "G": 0})]
    graphs = [each.renamed(names) for each in trivial for names in dict.fromkeys(namings)]
    graphs += [_close_call(random, not wanted.has_one_way) for _ in range(CLOSE_CALLS)]
    makers = [_deep] * DEEP + [_sparse] * SPARSE
    makers += [_near_miss] * (NEAR_MISSES if wanted.is_two_sided else SPARSE)
    while len(graphs) < COUNT:
        make = makers.pop() if makers else _small
        is_two_way = wanted.has_cycles and (not wanted.has_one_way or make is _near_miss or random.random() < 0.5)
        nodes, pairs = make(random, wanted.has_cycles and not is_two_way)
        graph = _with_costs(nodes, pairs, is_two_way, wanted.has_h, random)
        # Quarters are exact in binary, so a student's sums have no rounding errors.
        graph = graph.scaled(random.choice([1, 1, 1, 1, 0.25, 5000 if len(nodes) <= MAX_SMALL_NODES else 1000]))
        names = random.choice(namings)
        graph = graph.renamed(names if len(nodes) <= len(names) else TOWNS)
        if graph not in graphs:
            graphs.append(graph)
    return sorted(graphs, key=lambda graph: (graph.size, not graph.is_easy_to_draw))


def _nodes(count: int) -> list[str]:
    return ["S", *(f"N{at}" for at in range(count - 2)), "G"]


def _some_pairs(nodes: list[str], count: int, reach: int, goes_back: bool, random: Random) -> Pairs:
    """Edges between nodes that are at most `reach` apart in the list. `goes_back` allows cycles of one-way edges."""
    places = product(range(len(nodes)), repeat=2)
    pairs = [(nodes[a], nodes[b]) for a, b in places if abs(a - b) <= reach and (a < b or goes_back)]
    return random.sample(pairs, min(len(pairs), count))


def _small(random: Random, goes_back: bool) -> tuple[list[str], Pairs]:
    nodes = _nodes(random.choice([2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7, 7, 8, 9, MAX_SMALL_NODES]))
    # Most of the larger graphs have no short cuts, so that a search needs several steps to reach the goal.
    reach = 3 if random.random() < 0.7 else MAX_SMALL_NODES
    count = round(len(nodes) * random.uniform(1, 2.4 if goes_back else 1.6))
    return nodes, _some_pairs(nodes, count, reach, goes_back, random)


def _sparse(random: Random, goes_back: bool) -> tuple[list[str], Pairs]:
    nodes = _nodes(random.randint(14, 32))
    return nodes, _some_pairs(nodes, round(len(nodes) * (2.4 if goes_back else 1.6)), 6, goes_back, random)


def _deep(random: Random, goes_back: bool) -> tuple[list[str], Pairs]:
    """A long chain with a few short cuts, for a search that stops at some depth."""
    nodes = _nodes(random.randint(18, 40))
    pairs = [*dict.fromkeys([*pairwise(nodes), *_some_pairs(nodes, 6, 2, goes_back, random)])]
    return nodes, random.sample(pairs, len(pairs))


def _near_miss(random: Random, goes_back: bool) -> tuple[list[str], Pairs]:
    """Returns the nodes and edges of several parallel paths from S to G, one of them an edge shorter than the rest.

    A search from both ends that stops part-way through a layer can meet on a longer path first. The dead ends change
    which side has the smaller frontier.
    """
    nodes, pairs, length = ["S"], Pairs(), random.choice([3, 3, 3, 4, 5])
    for edges in length, *[length + 1] * random.randint(1, 3):
        inner = [f"N{len(nodes) + at}" for at in range(edges - 1)]
        nodes += inner
        pairs += pairwise(["S", *inner, "G"])
    for origin in random.choices([*nodes, "G"], k=random.randint(0, 7)):
        nodes.append(f"N{len(nodes)}")
        pairs.append((origin, nodes[-1]))
    return [*nodes, "G"], random.sample(pairs, len(pairs))


def _close_call(random: Random, is_two_way: bool) -> GeneratedGraph:
    """Returns a graph with two paths. The longer costs slightly more, but looks cheaper if costs are rounded down."""
    nodes = _nodes(random.randint(6, 8))
    whole = {pair: random.randint(1, 3) for pair in pairwise(nodes)}
    costs: Costs = {pair: cost + 0.25 for pair, cost in whole.items()}
    costs["S", "G"] = sum(whole.values()) + 1
    return GeneratedGraph(costs, dict.fromkeys(nodes, 0), is_two_way=is_two_way).renamed(LETTERS)


def _with_costs(nodes: list[str], pairs: Pairs, is_two_way: bool, has_h: bool, random: Random) -> GeneratedGraph:
    highest = random.choice([1, 2, 4, 9, 9])
    costs: Costs = {pair: random.randint(1, highest) for pair in pairs}
    graph = GeneratedGraph(costs, dict.fromkeys(nodes, 0), is_two_way=is_two_way)
    return graph._replace(h=_estimates(graph, random)) if has_h else graph


def _estimates(graph: GeneratedGraph, random: Random) -> dict[str, float]:
    """A consistent heuristic: the true distances in a copy of the graph with cheaper edges.

    A node that cannot reach the goal gets the largest of those distances.
    """
    into: dict[str, list[tuple[None, str, float]]] = {node: [] for node in graph.h}
    for origin, target, cost in graph.edges():
        into[target].append((None, origin, cost - random.choice([0, 0, cost // 2, cost])))
    distances = {node: distance for node, distance, _ in nearest_first(graph.goals, into.__getitem__)}
    return {node: distances.get(node, max(distances.values())) for node in graph.h}


def graphs_breaking_assumption(wanted: GraphRequirements, assumption: str) -> Iterator[GeneratedGraph]:
    """Graphs that break one assumption: `one_goal`, `positive_costs` or `consistent_h`."""
    if assumption == "consistent_h":
        # B is expanded by way of S before the cheaper path by way of A is known.
        costs: Costs = {("S", "A"): 1, ("S", "B"): 3, ("A", "B"): 1, ("B", "G"): 5}
        yield GeneratedGraph(costs, {"S": 0, "A": 5, "B": 0, "G": 0}, is_two_way=not wanted.has_one_way)
        return
    random = Random(2)
    for graph in [each.without_h() for each in generated_graphs(wanted) if 5 <= len(each.h) <= 7][::3]:
        if assumption == "one_goal":
            other = random.choice([node for node in graph.h if node not in (graph.start, *graph.goals)])
            yield graph._replace(goals=tuple(random.sample([other, *graph.goals], 2)))
        else:
            yield graph._replace(costs={pair: random.choice([0, cost]) for pair, cost in graph.costs.items()})

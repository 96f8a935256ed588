"""Seeded small graphs with a consistent h, and the ways to make one smaller."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from halfway.spaces.graph.network import Link, Network
from halfway.spaces.graph.space import Graph
from halfway.spaces.survey import nearest_first

COUNT = 200
NAMES = "ABCDEFHIJK"

Costs = dict[tuple[str, str], int]


class Small(NamedTuple):
    """Its edges go one way."""

    costs: Costs
    h: dict[str, int]
    """It has every node, the start first."""
    start: str = "S"
    goal: str = "G"

    @property
    def is_consistent(self) -> bool:
        return not self.h[self.goal] and all(self.h[a] <= cost + self.h[b] for (a, b), cost in self.costs.items())

    @property
    def is_easy_to_draw(self) -> bool:
        """In half of a pane: it has few nodes, and no edge from a node to itself."""
        return len(self.h) <= 5 and all(a != b for a, b in self.costs)

    def space(self) -> Graph:
        network = Network()
        network.nodes, network.h = dict.fromkeys(self.h), {**self.h}
        network.links = [Link(a, b, cost, False) for (a, b), cost in self.costs.items()]
        return Graph(network, self.start, [self.goal])

    def text(self) -> str:
        edges = [f"{a} -> {b} {cost}" for (a, b), cost in self.costs.items()]
        joined = {node for pair in self.costs for node in pair}
        estimates = [f"{node} h={h}" for node, h in self.h.items() if any(self.h.values()) or node not in joined]
        return "\n".join([f"start {self.start}", f"goal {self.goal}", *edges, *estimates])

    def renamed(self) -> "Small":
        others = [node for node in self.h if node not in (self.start, self.goal)]
        names = {self.start: "S", **dict(zip(others, NAMES, strict=False))}
        names.setdefault(self.goal, "G")
        costs = {(names[a], names[b]): cost for (a, b), cost in self.costs.items()}
        return Small(costs, {new: self.h[old] for old, new in names.items()}, "S", names[self.goal])


def small_graphs(has_costs: bool, has_h: bool, has_cycles: bool) -> list[Small]:
    """They have cycles, ties, dead ends, no path, and a start that is the goal. The smallest come first."""
    random, graphs = Random(1), [Small({}, {"S": 0}, goal="S"), Small({}, {"S": 0, "G": 0})]
    while len(graphs) < COUNT:
        nodes = ["S", *NAMES[: random.choice([0, 1, 1, 1, 2, 2, 3, 3, 4, 5, 5, 6, 6, 7, 7, 8])], "G"]
        is_two_way = has_cycles and random.random() < 0.5
        pairs = [
            (a, b)
            for a, b in product(nodes, nodes)
            if nodes.index(a) < nodes.index(b) or (has_cycles and not is_two_way)
        ]
        # Most large ones have no short cut, so that two searches have room to meet.
        if len(nodes) > 5 and random.random() < 0.7:
            pairs = [(a, b) for a, b in pairs if abs(nodes.index(a) - nodes.index(b)) < 4]
        dearest, costs = random.choice([2, 4, 9]) if has_costs else 1, Costs()
        for a, b in random.sample(
            pairs, min(len(pairs), round(len(nodes) * random.uniform(1, 1.5 if is_two_way else 2.4)))
        ):
            costs[a, b] = random.randint(1, dearest)
            costs |= {(b, a): costs[a, b]} if is_two_way else {}
        graph = Small(costs, _estimates(nodes, costs, random) if has_h else dict.fromkeys(nodes, 0))
        graphs += [graph] * (graph not in graphs)
    return sorted(graphs, key=lambda graph: (len(graph.h), len(graph.costs)))


def _estimates(nodes: list[str], costs: Costs, random: Random) -> dict[str, int]:
    """The true distances in a graph with cheaper edges are consistent, and stay so under a ceiling."""
    relaxed = {pair: cost - random.choice([0, 0, cost // 2, cost]) for pair, cost in costs.items()}
    found = nearest_first(["G"], lambda node: [(None, a, cost) for (a, b), cost in relaxed.items() if b == node])
    distances = {node: int(distance) for node, distance, _ in found}
    return {node: distances.get(node, max(distances.values())) for node in nodes}


def smaller(graph: Small) -> Iterator[Small]:
    """Yields each graph that is one change smaller and still has a consistent h, the greatest changes first."""
    return filter(lambda each: each.is_consistent, _changed(graph))


def _changed(graph: Small) -> Iterator[Small]:
    costs, h, start, goal = graph
    for node in h:
        rest = graph._replace(
            costs={pair: cost for pair, cost in costs.items() if node not in pair}, h={n: h[n] for n in h if n != node}
        )
        if node not in (start, goal):
            yield rest
            ways = {
                (a, c): one + two
                for (a, b), one in costs.items()
                for (d, c), two in costs.items()
                if b == d == node not in (a, c)
            }
            yield rest._replace(
                costs=(ways if max(costs.values(), default=1) > 1 else dict.fromkeys(ways, 1)) | rest.costs
            )
        elif start != goal:
            ends = (rest._replace(start=other) if node == start else rest._replace(goal=other) for other in rest.h)
            yield from ends
    for pair in costs:
        yield graph._replace(costs={other: cost for other, cost in costs.items() if other != pair})
    if any(h.values()):
        yield graph._replace(h=dict.fromkeys(h, 0))
    for pair, cost in costs.items():
        yield from (graph._replace(costs=costs | {pair: less}) for less in {1, cost - 1} if 0 < less < cost)
    yield from (graph._replace(h=h | {node: h[node] - 1}) for node in h if h[node])

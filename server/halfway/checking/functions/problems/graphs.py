"""A generated graph, and the ways to write it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from halfway.spaces.graph.network import Link, Network
from halfway.spaces.graph.space import Graph

Costs = dict[tuple[str, str], float]

LETTERS = ("S", "G", *"ABCDEFHIJKLMNOPQRTUVWXYZ")
_TOWNS = """
Oslo Rome Bern Lima Kyiv Doha Suva Riga Baku Apia Lome Male Cairo Paris Tokyo Seoul Hanoi Quito Dakar Accra Tunis
Sofia Amman Dhaka Rabat Minsk Vienna Prague Lisbon Madrid Berlin Dublin Athens Ottawa Havana Manila Warsaw Nairobi
Jakarta Bangkok Beijing Tallinn
"""
TOWNS = tuple(_TOWNS.split())
CELLS = tuple(f"({at // 6}, {at % 6})" for at in range(len(TOWNS)))
"""Grid cells as node names, which a `problem` gives as tuples.

Each list of names begins with the start and the goal.
"""


class GeneratedGraph(NamedTuple):
    """A small test problem: edge costs, heuristic values, a start and goals."""

    costs: Costs
    h: dict[str, float]
    """The heuristic value of every node. Its keys also serve as the list of nodes."""
    start: str = "S"
    goals: tuple[str, ...] = ("G",)
    is_two_way: bool = False

    def edges(self) -> Iterator[tuple[str, str, float]]:
        for (origin, target), cost in self.costs.items():
            yield origin, target, cost
            if self.is_two_way:
                yield target, origin, cost

    @property
    def size(self) -> tuple[int, int]:
        return len(self.h), len(self.costs)

    @property
    def has_path(self) -> bool:
        reached, size = {self.start}, 0
        while len(reached) > size:
            size = len(reached)
            reached.update([target for origin, target, _ in self.edges() if origin in reached])
        return not reached.isdisjoint(self.goals)

    @property
    def is_consistent(self) -> bool:
        h = self.h
        return not any(h[goal] for goal in self.goals) and all(h[a] <= cost + h[b] for a, b, cost in self.edges())

    @property
    def is_easy_to_draw(self) -> bool:
        """Whether the graph is simple to draw: a few nodes named by letters, small costs and no self-loops."""
        is_plain = all(a != b and cost in range(10) for (a, b), cost in self.costs.items())
        return len(self.h) <= 5 and self.start == "S" and is_plain

    def space(self) -> Graph:
        network = Network()
        network.nodes, network.h = dict.fromkeys(self.h), {**self.h}
        network.links = [Link(a, b, cost, self.is_two_way) for (a, b), cost in self.costs.items()]
        return Graph(network, self.start, [*self.goals])

    def text(self) -> str:
        arrow = "--" if self.is_two_way else "->"
        lines = [f"start {_written(self.start)}", f"goal {', '.join(map(_written, self.goals))}"]
        lines += [f"{_written(a)} {arrow} {_written(b)} {cost:.12g}" for (a, b), cost in self.costs.items()]
        joined = {node for pair in self.costs for node in pair}
        for node, h in self.h.items():
            if any(self.h.values()) or node not in joined:
                lines.append(f"{_written(node)} h={h:.12g}")
        return "\n".join(lines)

    def renamed(self, names: Sequence[str]) -> "GeneratedGraph":
        """Returns the graph with these node names, or unchanged if there are too few names."""
        others = [node for node in self.h if node not in (self.start, self.goals[0])]
        if len(others) + 2 > len(names):
            return self
        new = {self.goals[0]: names[1], self.start: names[0], **dict(zip(others, names[2:], strict=False))}
        return self._replace(
            costs={(new[a], new[b]): cost for (a, b), cost in self.costs.items()},
            h={new[node]: h for node, h in self.h.items()},
            start=names[0],
            goals=tuple(new[goal] for goal in self.goals),
        )

    def scaled(self, factor: float) -> "GeneratedGraph":
        return self._replace(
            costs={pair: _plain(cost * factor) for pair, cost in self.costs.items()},
            h={node: _plain(h * factor) for node, h in self.h.items()},
        )

    def without_h(self) -> "GeneratedGraph":
        return self._replace(h=dict.fromkeys(self.h, 0))


def _written(name: str) -> str:
    return name if name.isalnum() else f'"{name}"'


def _plain(number: float) -> float:
    return int(number) if number == int(number) else number

"""Small random graphs with a consistent h, laid out so that no two edges cross."""

from functools import partial
from random import Random
from typing import NamedTuple

from halfway.search.pacing import pause
from halfway.search.problem.node import Edge
from halfway.spaces.survey import nearest_first


class Layout(NamedTuple):
    places: dict[str, tuple[int, int]]
    edges: str
    """The possible edges, each as its two nodes."""
    edge_count: int
    """How many of the possible edges each graph has."""


SMALL = Layout(
    {
        "S": (0, 90),
        **{"A": (100, 0), "B": (125, 90), "C": (100, 180)},
        **{"D": (250, 0), "E": (235, 90), "F": (250, 180)},
        "G": (360, 90),
    },
    "SA SB SC AB BC AD AE BE CE CF DE EF DG EG FG",
    11,
)
LONG = Layout(
    {
        "S": (0, 90),
        **{"A": (90, 0), "B": (110, 90), "C": (90, 180)},
        **{"D": (220, 0), "E": (220, 90), "F": (220, 180)},
        **{"H": (350, 0), "J": (330, 90), "K": (350, 180)},
        "G": (440, 90),
    },
    "SA SB SC AB BC AD AE BE CE CF DE EF DH DJ EJ FJ FK HJ JK HG JG KG",
    15,
)
"""A search from both ends would be over in three steps on the small layout."""


def random_graph(random: Random, layout: Layout) -> str:
    """Returns the text of a connected graph.

    A seed must always give the same graph, so the order of the random calls must not change.
    """
    possible = [(edge[0], edge[1]) for edge in layout.edges.split()]
    while True:
        pause()
        chosen = sorted(random.sample(possible, layout.edge_count), key=possible.index)
        costs = {edge: random.randint(1, 9) for edge in chosen}
        distances = {name: cost for name, cost, _ in nearest_first(["G"], partial(_neighbours, costs))}
        if len(distances) < len(layout.places):
            continue
        h = {name: round(distances[name] * random.uniform(0.55, 1)) for name in layout.places}
        if all(abs(h[a] - h[b]) <= cost for (a, b), cost in costs.items()):
            break
    lines = [f"{a} -- {b} {cost}" for (a, b), cost in costs.items()]
    lines += [f"{name} h={h[name]} x={x} y={y}" for name, (x, y) in layout.places.items()]
    # The inner nodes swap names, so that the alphabet does not give the order away.
    inner = "".join(name for name in layout.places if name not in "SG")
    return "\n".join(lines).translate(str.maketrans(inner, "".join(random.sample(inner, len(inner)))))


def _neighbours(costs: dict[tuple[str, str], int], node: str) -> list[Edge]:
    return [(None, b if a == node else a, cost) for (a, b), cost in costs.items() if node in (a, b)]

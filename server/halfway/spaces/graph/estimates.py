"""Whether a heuristic is admissible and consistent on a graph, and where it is not."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from halfway.search.problem.node import Edge
from halfway.search.problem.space import Heuristic, Quality
from halfway.spaces.survey import nearest_first

SLACK = 1e-12
"""An estimate may exceed a cost by this fraction, to allow for the rounding of square roots."""

Adjacency = Mapping[str, list[Edge]]


class Audit(NamedTuple):
    overestimates: dict[str, float]
    """Each node whose h is too high, with its true cost."""
    drops: list[tuple[str, str]]
    """Each edge along which h falls by more than the edge costs."""

    @property
    def quality(self) -> Quality:
        return "neither" if self.overestimates else "admissible" if self.drops else "consistent"


def audit(h: Heuristic, onward: Adjacency, back: Adjacency, goals: Iterable[str]) -> Audit:
    estimates = {node: h(node) for node in onward}
    drops = [
        (node, target)
        for node, edges in onward.items()
        for _, target, cost in edges
        if exceeds(estimates[node], cost + estimates[target])
    ]
    if not drops and not any(estimates[goal] for goal in goals):
        return Audit({}, [])  # Consistent, and so admissible too.
    truth = {node: cost for node, cost, _ in nearest_first(sorted(goals), back.__getitem__)}
    return Audit({node: cost for node, cost in truth.items() if exceeds(estimates[node], cost)}, drops)


def exceeds(estimate: float, cost: float) -> bool:
    return estimate - cost > SLACK * cost

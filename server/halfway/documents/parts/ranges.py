"""The values of one node's h for which the heuristic is admissible, or consistent, with every other h as it is."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from math import inf
from typing import Any, NamedTuple

from halfway.documents.parts.base import Kind, PartMark, right, wrong
from halfway.documents.parts.number import equals
from halfway.documents.parts.quality import graph_with_h
from halfway.documents.parts.reading import Reading, number_text, read_range
from halfway.messages import InputError, Message, excerpt
from halfway.spaces.survey import nearest_first


class Bounds(NamedTuple):
    low: float
    high: float
    others_are_sound: bool
    """Whether the other nodes' h values are admissible or consistent, as asked. If not, no h for this node helps."""


def _sum(first: float, second: float) -> float:
    """Adds two numbers in decimal arithmetic. In binary floating point, 0.4 - 0.1 is more than 0.3."""
    return float(Decimal(repr(float(first))) + Decimal(repr(float(second))))


class Range(Kind):
    widget = "range"
    needs = "graph"
    about = "node"
    about_pattern = ".+"
    example_about = "A"

    def bounds(self, node: str) -> Bounds:
        raise NotImplementedError

    @cached_property
    def key(self) -> list[float]:
        node = self.part.about
        if node not in graph_with_h(self.subject)[0].network.nodes:
            raise InputError("parts", "unknown_node", name=excerpt(node), hint="")
        bounds = self.bounds(node)
        low, high = round(bounds.low, 9), round(bounds.high, 9)
        if not bounds.others_are_sound or low > high:
            raise InputError("parts", "range_is_empty", name=excerpt(node))
        if high == inf:
            raise InputError("parts", "range_has_no_end", name=excerpt(node))
        return [low, high]

    def parse(self, given: Any) -> Reading:
        return read_range(given)

    def grade(self, values: Sequence[list[Fraction]]) -> PartMark:
        for end, readings, wanted in zip(("low", "high"), values, self.key, strict=True):
            if not readings:
                return wrong("range_one_end", Message("range_needs_both_ends"))
            if not any(equals(number, wanted) for number in readings):
                quality = self.name.removesuffix("-range")
                return wrong(f"range_{end}", Message(f"{quality}_{end}_differs", name=excerpt(self.part.about)))
        return right()

    def key_text(self) -> str:
        return f"[{number_text(self.key[0])}, {number_text(self.key[1])}]"

    def hint(self) -> Message:
        return Message("hint_range")


class AdmissibleRange(Range):
    name = "admissible-range"

    def bounds(self, node: str) -> Bounds:
        graph, _, audit = graph_with_h(self.subject)
        distances = {state: cost for state, cost, _ in nearest_first(graph.goals, graph.predecessors)}
        return Bounds(0.0, distances.get(node, inf), audit.overestimates.keys() <= {node})


class ConsistentRange(Range):
    name = "consistent-range"

    def bounds(self, node: str) -> Bounds:
        graph, h, audit = graph_with_h(self.subject)
        lows = [_sum(h(origin), -cost) for _, origin, cost in graph.predecessors(node) if origin != node]
        highs = [_sum(h(target), cost) for _, target, cost in graph.successors(node) if target != node]
        high = 0 if node in graph.goals else min(highs, default=inf)
        other_edges_hold = all(node in edge for edge in audit.drops)
        other_goals_are_zero = not any(h(goal) for goal in graph.goals if goal != node)
        return Bounds(max([0, *lows]), high, other_edges_hold and other_goals_are_zero)

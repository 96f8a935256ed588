"""An algorithm's order of expansion, as Check, the questions, the figures and the page all read it."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from halfway.messages import Message
from halfway.search.problem.node import Node

Rank = Callable[[Node, float], float]
"""A function of a node and the weight on h. The node with the lowest rank is expanded first."""

_MEASURES: dict[str, Rank] = {
    "g": lambda node, _: node.g,
    "h": lambda node, _: node.h,
    "f": lambda node, weight: node.g + weight * node.h,
    "max(f, 2g)": lambda node, _: max(node.g + node.h, 2 * node.g),
    "priority": lambda node, _: node.priority,
}
_DEPTHS: dict[str, Rank] = {"shallowest": lambda node, _: node.depth, "deepest": lambda node, _: -node.depth}
_RANKS_PER_LAYER = 1e6
"""Larger than any measure in a search that is worked by hand, so that depth is compared first."""


class ExpansionOrder(NamedTuple):
    """Which node in a frontier is expanded next.

    Nodes are compared by `depth`, and then by `lowest`. In a priority queue, the option `ties` comes next.
    Any tie that remains goes to the node that was generated first.
    """

    sentence: str
    """The rule as an instruction to a student: an English sentence, or the code of a message."""
    depth: Literal["shallowest", "deepest"] | None = None
    lowest: Literal["g", "h", "f", "max(f, 2g)", "priority"] | None = None
    """f is g + weight × h. `priority` is whatever number the algorithm's own priority queue gives a node."""
    details: str | None = None
    """What else a student needs to run the search by hand, such as which nodes are pruned. Written like `sentence`."""
    is_implied_by_name: bool = False
    """Whether a question leaves out the sentence, because students are expected to know it from the name."""

    def rank(self) -> Rank:
        """Returns the function that puts nodes in this order, apart from ties."""
        if self.depth is None:
            return _MEASURES[self.lowest] if self.lowest else lambda _node, _weight: 0
        by_depth = _DEPTHS[self.depth]
        if self.lowest is None:
            return by_depth
        measure = _MEASURES[self.lowest]
        return lambda node, weight: _RANKS_PER_LAYER * by_depth(node, weight) + measure(node, weight)

    def described(self, options: Mapping[str, Any]) -> dict[str, Any]:
        """The order as JSON. It has both languages, because the page changes language without a new search."""

        def in_each_language(text: str) -> dict[str, str]:
            message = Message(text, **options)
            return {language: message.say(language) for language in ("en", "zh")}

        return {
            "depth": self.depth,
            "lowest": self.lowest,
            "sentence": in_each_language(self.sentence),
            "details": in_each_language(self.details) if self.details else None,
            "is_implied_by_name": self.is_implied_by_name,
        }

"""The words that all the textbook forms share."""

from collections.abc import Callable, Generator, Hashable, Iterable
from typing import Any, Literal, NamedTuple

FORWARD, BACKWARD = 0, 1

State = Any
"""Anything hashable: a board, or a vertex of some other graph."""


class Problem(NamedTuple):
    start: Hashable
    goal: Hashable
    neighbors: Callable[[State], Iterable[State]]
    """Moves can be undone, so this serves the backward side too."""
    to_goal: Callable[[State], int] = lambda state: 0
    to_start: Callable[[State], int] = lambda state: 0
    goal_test: str = "generate"
    alternate: str = "layer"


class Node:
    """A state and the way it was reached. `g` is its depth, and `h` an estimate of the moves still to go."""

    __slots__ = ("g", "h", "number", "parent", "side", "state")
    number: int
    """Its place in the trace, given by whoever records the search."""

    def __init__(self, state: State, parent: "Node | None" = None, h: int = 0, side: int = FORWARD) -> None:
        self.state = state
        self.parent = parent
        self.h = h
        self.g: int = parent.g + 1 if parent else 0
        self.side: int = parent.side if parent else side

    @property
    def f(self) -> int:
        return self.g + self.h

    def path(self) -> list[State]:
        """The states from this node's root to itself."""
        states = []
        node: Node | None = self
        while node:
            states.append(node.state)
            node = node.parent
        return states[::-1]


class Solution(NamedTuple):
    length: int
    node: Node
    twin: Node | None = None
    """In a search from both ends, the other side's node for the same state."""

    def halves(self) -> tuple[list[State], list[State]]:
        """The paths to the last state from the start and, if that side was searched, from the goal."""
        if self.twin is None:
            return self.node.path(), []
        forward, backward = sorted((self.node, self.twin), key=lambda node: node.side)
        return forward.path(), backward.path()


Event = tuple[Literal["root", "expand", "reach", "improve", "cut"], Node] | tuple[Literal["bound"], int]
Search = Generator[Event, None, Solution | None]

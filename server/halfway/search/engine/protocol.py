"""What a running search offers, whether a textbook form or a compiled kernel is behind it."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple, Protocol

from halfway.search.problem.node import Path

Record = dict[str, Any]
Encoder = Callable[[Any], Iterable[Record]]
"""Turns one of an engine's chunks into records of the trace."""


class Tally(NamedTuple):
    expanded: list[int]
    """A count for each side. `generated`, `reached` and `layers` also have an entry for each side."""
    generated: list[int]
    reached: list[int]
    layers: list[list[int]]
    """States at each depth. An iterative search counts its latest iteration."""
    bound: float = 0
    """The priority, or the iteration's bound, that the search has come to."""
    max_frontier: int = 0
    max_depth: int = 0


class Ending(NamedTuple):
    reason: Literal["solved", "exhausted", "max_states", "max_seconds", "depth_limit", "dropped"]
    """`dropped` is for a search that ran out of nodes after leaving some states untried."""
    path: Path | None = None


class Engine(Protocol):
    ending: Ending | None
    stride: int
    """How many steps take some tens of milliseconds."""

    def advance(self, steps: int, record: bool) -> list[Any]:
        """Make at most this many steps. With `record`, return them in chunks.

        A textbook form gives the tracker's `Chunk`s. A kernel gives chunks that its space's encoder can read.
        """

    def tally(self) -> Tally: ...

"""The interface of a running search, which both the Python algorithms and the compiled kernels implement."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple, Protocol

from halfway.search.problem.node import Path

Record = dict[str, Any]
Encoder = Callable[[Any], Iterable[Record]]
"""Turns one of an engine's chunks into records of the trace."""


class Tally(NamedTuple):
    """The counts of a search so far."""

    expanded: list[int]
    """A count for each side. `generated`, `reached` and `layers` also have an entry for each side."""
    generated: list[int]
    reached: list[int]
    layers: list[list[int]]
    """The number of states at each depth. An iterative search counts only its latest iteration."""
    bound: float = 0
    """The highest priority that the search has reached, or the bound of its current iteration."""
    max_frontier: int = 0
    max_depth: int = 0


class Ending(NamedTuple):
    """Why a search stopped, and the path that it found."""

    reason: Literal["solved", "exhausted", "max_states", "max_seconds", "depth_limit", "dropped"]
    """`dropped` means that the frontier became empty, but only because the search had discarded some states."""
    path: Path | None = None


class Engine(Protocol):
    ending: Ending | None
    stride: int
    """The number of steps in one slice of work, which should take some tens of milliseconds."""

    def advance(self, steps: int, record: bool) -> list[Any]:
        """Makes at most this many steps. If `record` is true, it returns them in chunks.

        A Python algorithm returns the step tracker's `Chunk`s. A kernel returns chunks for its space's own encoder.
        """

    def tally(self) -> Tally: ...

"""What a running search offers, whether a textbook form or a kernel is behind it."""

from typing import Literal, NamedTuple, Protocol

SIDE_SHIFT, TRIED_SHIFT = 4, 5
CUT_SHIFT = 4


class Root(NamedTuple):
    side: int
    h: int = 0
    bound: int | None = None


class Chunk(NamedTuple):
    """Consecutive steps, as docs/api.md describes the packed encoding.

    Nodes are numbered from 0 in the order they are stored, roots included. Bit `i` of a move mask is MOVES[i].
    """

    roots: list[Root]
    """Stored before the first of these steps."""
    steps: bytes
    """A byte a step: mask of the moves that gave a node | side << SIDE_SHIFT | children tried << TRIED_SHIFT."""
    nodes: bytes = b""
    """A uint32 a step: the node expanded. Empty for a queue, where it is always the side's oldest."""
    marks: bytes = b""
    """With a heuristic, a byte a step: mask of shorter ways to known states | mask of cut-offs << CUT_SHIFT."""
    estimates: bytes = b""
    """With a heuristic, four uint16 a step: h after each move that gave a node or was cut off."""


class Tally(NamedTuple):
    expanded: list[int]
    """For each side, as are `generated`, `reached` and `layers`."""
    generated: list[int]
    reached: list[int]
    layers: list[list[int]]
    """States at each depth. An iterative search counts its latest iteration."""
    bound: int = 0
    """No solution is shorter than this, by the priority or the bound that the search has come to."""


class Ending(NamedTuple):
    reason: Literal["solved", "exhausted", "states", "seconds"]
    moves: str | None = None
    meeting: int | None = None
    """How many of the moves lead to the meeting state."""


class Engine(Protocol):
    ending: Ending | None
    stride: int
    """How many steps take some tens of milliseconds."""

    def advance(self, steps: int, record: bool) -> Chunk:
        """Make at most this many steps, stopping before a new iteration. Without `record` it may be empty."""

    def tally(self) -> Tally: ...

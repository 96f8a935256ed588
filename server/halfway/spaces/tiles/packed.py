"""Steps at a byte each, as the kernels record them. docs/api.md describes the packed encoding."""

from typing import NamedTuple

SIDE_SHIFT, TRIED_SHIFT = 4, 5
CUT_SHIFT = 4


class PackedRoot(NamedTuple):
    side: int
    h: float = 0
    bound: float | None = None


class Packed(NamedTuple):
    """A run of a tile search's steps, packed into bytes.

    Nodes are numbered from 0 in the order they are stored, roots included. Bit `i` of a move mask is MOVES[i].
    """

    roots: list[PackedRoot]
    """Stored before the first of these steps."""
    steps: bytes
    """A byte a step: mask of the moves that gave a node | side << SIDE_SHIFT | children tried << TRIED_SHIFT."""
    nodes: bytes = b""
    """A uint32 a step: the node expanded. Empty where it is always the side's oldest."""
    marks: bytes = b""
    """A byte a step: mask of shorter paths to known states | mask of cut-offs << CUT_SHIFT."""
    estimates: bytes = b""
    """With a heuristic, four uint16 a step: h after each move that gave a node or was cut off."""
    real_estimates: bytes = b""
    """The same as four float64, in place of `estimates`, for a heuristic that is not a whole number."""

"""Which boards and searches the kernels support, and their default limit on states."""

from functools import cache
from importlib.util import find_spec

from halfway.search.planning.algorithms import Algorithm
from halfway.search.planning.options import Options
from halfway.spaces.tiles.board import Shape

KERNEL_CELLS = 16
"""A kernel packs a board into 64 bits, four to a cell."""

SMALL_CELLS = 9
"""Up to this many cells, every state fits in a table indexed by Cantor rank, and any graph search is fast."""

PACKED_STATES = 12_000_000
"""Enough for twenty layers from each end of a 15-puzzle, which hold at most 10.4 million states."""


@cache
def has_numba() -> bool:
    """Whether Numba is installed.

    Without Numba, as in a browser, every search runs in Python and there are no pattern databases.
    """
    try:
        return find_spec("numba") is not None
    except ImportError:
        return False


def is_plain_breadth_first(algorithm: Algorithm, options: Options) -> bool:
    return algorithm.kernel == "breadth-first" and options.repeats in (None, "first")


def is_packed(shape: Shape, algorithm: Algorithm, options: Options) -> bool:
    """Whether the breadth-first kernel can run this search."""
    return is_plain_breadth_first(algorithm, options) and shape.cells <= KERNEL_CELLS and has_numba()

"""How many states a search may reach by default, and how much memory they take."""

from math import factorial

from halfway.puzzle.board import Shape
from halfway.search.algorithms import Algorithm

KERNEL_CELLS = 16
"""A kernel packs a board into 64 bits, four to a cell."""

SMALL_CELLS = 9
"""Up to here every state fits in a table indexed by Cantor rank, and any search that stores states is quick."""

KERNEL_BYTES = 32


def _is_packed(algorithm: Algorithm, shape: Shape) -> bool:
    return algorithm.frontier == "queue" and shape.cells <= KERNEL_CELLS


def default_states(algorithm: Algorithm, shape: Shape) -> int:
    if algorithm.iterative:
        return 1_000_000_000  # They keep only the current path: time is their real budget.
    # Twenty layers from each end of a 15-puzzle hold at most 10.4 million states.
    return 12_000_000 if _is_packed(algorithm, shape) else 1_000_000


def memory_needed(algorithm: Algorithm, shape: Shape, states: int) -> int:
    """An upper estimate, in bytes, for a search that uses up its budget."""
    if algorithm.iterative:
        return 0
    each = KERNEL_BYTES if _is_packed(algorithm, shape) else 350 * algorithm.sides + shape.cells
    return each * min(states, factorial(shape.cells) // 2 * algorithm.sides)

"""Divides the tiles into groups, in such a way that one set of tables serves many goals.

The tables refer to tiles by their goal cells and not by their numbers, so they depend only on where the goal has its
blank. Rotating or mirroring the board moves that blank to one of a few cells. On the 15-puzzle there are three: a
corner, a side and a centre cell.
"""

from itertools import product
from typing import NamedTuple

from halfway.spaces.tiles.board import Board, Shape

GROUP_SIZE = 6
_FIFTEEN = {
    0: ((4, 5, 8, 9, 12, 13), (6, 7, 10, 11, 14, 15), (1, 2, 3)),
    1: ((0, 4, 5, 8, 9, 12), (2, 3, 6, 7, 10, 11), (13, 14, 15)),
    5: ((0, 1, 4, 8, 9, 12), (2, 3, 6, 7, 10, 11), (13, 14, 15)),
}


class Partition(NamedTuple):
    shape: Shape
    blank: int
    groups: tuple[tuple[int, ...], ...]
    """The goal cells of each group's tiles.

    The index into a group's table packs the tiles' current cells, four bits each, with the first tile in the lowest
    bits.
    """

    def offsets(self) -> list[int]:
        """Where each table begins when they lie end to end, and then where the last one ends."""
        return [sum(16 ** len(group) for group in self.groups[:at]) for at in range(len(self.groups) + 1)]


class View(NamedTuple):
    """One way to estimate a board's distance: divide its tiles into groups, and add up the groups' table entries."""

    groups: list[tuple[bytes, int]]
    """Each group's tiles, and where its table begins."""
    cells: tuple[int, ...]
    """For each cell of the board, the cell that stands for it in the tables after turning or mirroring."""


def _symmetries(shape: Shape) -> list[tuple[int, ...]]:
    rows, cols = range(shape.rows), range(shape.cols)
    flips = [
        [(row, col) for row in down for col in across]
        for down, across in product((rows, rows[::-1]), (cols, cols[::-1]))
    ]
    if shape.rows == shape.cols:
        flips += [[(col, row) for row, col in flip] for flip in flips]
    return [tuple(row * shape.cols + col for row, col in flip) for flip in flips]


def partition_for(shape: Shape, goal: Board) -> Partition:
    blank = min(symmetry[goal.index(0)] for symmetry in _symmetries(shape))
    if shape == (4, 4):
        return Partition(shape, blank, _FIFTEEN[blank])
    # Order the cells along the board's short side first, so that each group is a compact block.
    cells = sorted(
        set(range(shape.cells)) - {blank}, key=lambda cell: (cell % shape.cols if shape.cols > shape.rows else 0, cell)
    )
    count = -(-len(cells) // GROUP_SIZE)
    ends = [len(cells) * at // count for at in range(count + 1)]
    return Partition(shape, blank, tuple(tuple(cells[ends[at] : ends[at + 1]]) for at in range(count)))


def views_for(shape: Shape, goal: Board) -> list[View]:
    """Returns the views of the board: two if a mirror image keeps the goal's blank in place, and otherwise one.

    The mirrored view gives a second estimate from the same tables.
    """
    partition = partition_for(shape, goal)
    places = list(zip(partition.groups, partition.offsets(), strict=False))
    return [
        View([(bytes(goal[symmetry.index(cell)] for cell in group), offset) for group, offset in places], symmetry)
        for symmetry in _symmetries(shape)
        if symmetry[goal.index(0)] == partition.blank
    ][:2]

"""Estimates of the moves from a board to a goal. None ever overestimates, and none counts the blank."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import lru_cache
from math import fsum, hypot
from operator import getitem, itemgetter

from halfway.search.problem.space import OWN
from halfway.spaces.tiles.board import Board, Shape

Heuristic = Callable[[Board], int]


def misplaced(shape: Shape, goal: Board) -> Heuristic:
    """Each tile that is not at home needs at least one move."""
    costs = [[int(tile not in (0, home)) for tile in range(shape.cells)] for home in goal]
    return lambda board: sum(map(getitem, costs, board))


def euclidean(shape: Shape, goal: Board) -> Callable[[Board], float]:
    """Each tile needs at least the straight-line distance to its home."""
    costs = [[0.0] * shape.cells for cell in goal]
    for home, tile in enumerate(goal):
        if tile == 0:
            continue
        for cell in range(shape.cells):
            costs[cell][tile] = hypot(cell // shape.cols - home // shape.cols, cell % shape.cols - home % shape.cols)
    # fsum gives the same total in any order, so boards with the same distances really tie.
    return lambda board: fsum(map(getitem, costs, board))


def manhattan(shape: Shape, goal: Board) -> Heuristic:
    """Each tile needs a move for every row and column between it and its home."""
    costs = [[0] * shape.cells for cell in goal]
    for home, tile in enumerate(goal):
        if tile == 0:
            continue
        for cell in range(shape.cells):
            moves = shape.distance(cell, home)
            costs[cell][tile] = moves
    return lambda board: sum(map(getitem, costs, board))


def quick_manhattan(shape: Shape, goal: Board) -> Heuristic:
    """Computes `manhattan` in half the time, on boards where a cell's row and column fit in one byte.

    Rows and columns are written in unary: 2 is 011 and 3 is 111. Two cells then differ in as many bits as there are
    moves between them.
    """
    if shape.rows + shape.cols > 10:
        return manhattan(shape, goal)
    codes = bytes(
        (1 << row) - 1 << shape.cols - 1 | (1 << col) - 1 for row in range(shape.rows) for col in range(shape.cols)
    )
    homes, cells, as_number = bytes.maketrans(goal, codes), int.from_bytes(codes), int.from_bytes
    blanks = [shape.distance(cell, goal.index(0)) for cell in range(shape.cells)]
    return lambda board: (as_number(board.translate(homes)) ^ cells).bit_count() - blanks[board.index(0)]


def linear_conflict(shape: Shape, goal: Board) -> Heuristic:
    """Manhattan distance, and two moves for each tile that must leave its own row or column to let others by."""
    distance = quick_manhattan(shape, goal)
    lines = lines_of(shape)

    @lru_cache(maxsize=1 << 16)
    def detours(tiles: bytes, home: bytes) -> int:
        return 2 * must_leave([home.index(tile) for tile in tiles if tile and tile in home])

    homes = [goal[line] for line in lines]
    return lambda board: distance(board) + sum(map(detours, map(board.__getitem__, lines), homes))


def lines_of(shape: Shape) -> list[slice]:
    """The rows and then the columns, as slices of a board."""
    rows = [slice(top, top + shape.cols) for top in range(0, shape.cells, shape.cols)]
    return rows + [slice(col, None, shape.cols) for col in range(shape.cols)]


def must_leave(places: Sequence[int]) -> int:
    """Returns the fewest tiles that must leave a line so that the rest are in order.

    Counting conflicting pairs would overestimate: three reversed tiles form three pairs, but only two must leave.
    """
    run: list[int] = []
    for place in places:
        at = bisect_left(run, place)
        run[at : at + 1] = [place]
    return len(places) - len(run)


def pattern_database(shape: Shape, goal: Board) -> Heuristic:
    """The sum over the groups of tiles, in whichever view of the board gives more."""
    costs = group_costs(shape, goal)
    return lambda board: max([sum(map(itemgetter(1), view)) for view in costs(board)])


def group_costs(shape: Shape, goal: Board) -> Callable[[Board], list[list[tuple[bytes, int]]]]:
    """For each view of a board, each group's tiles and their cost. Waits for the tables if they are being built."""
    from halfway.spaces.tiles.patterns.groups import partition_for, views_for
    from halfway.spaces.tiles.patterns.store import tables

    values, views = tables(partition_for(shape, goal)), views_for(shape, goal)

    def costs(board: Board) -> list[list[tuple[bytes, int]]]:
        found = []
        for groups, cells in views:
            view = []
            for tiles, offset in groups:
                index = 0
                for tile in reversed(tiles):
                    index = index << 4 | cells[board.index(tile)]
                view.append((tiles, values[offset + index]))
            found.append(view)
        return found

    return costs


def zero(shape: Shape, goal: Board) -> Heuristic:
    """Always estimates 0, which turns A* into uniform-cost search."""
    return lambda board: 0


HEURISTICS: dict[str, Callable[[Shape, Board], Callable[[Board], float]]] = {
    "zero": zero,
    "misplaced": misplaced,
    "euclidean": euclidean,
    "manhattan": quick_manhattan,
    "linear-conflict": linear_conflict,
    "pattern-database": pattern_database,
}

FRACTIONAL = ("euclidean", OWN)
"""The heuristics that may give other than whole numbers."""

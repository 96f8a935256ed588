"""Estimates of the moves from a board to a goal. None ever overestimates, and none counts the blank."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import getitem

from halfway.puzzle.board import Board, Shape

Heuristic = Callable[[Board], int]


def misplaced(shape: Shape, goal: Board) -> Heuristic:
    """Each tile that is not at home needs at least one move."""
    costs = [[int(tile not in (0, home)) for tile in range(shape.cells)] for home in goal]
    return lambda board: sum(map(getitem, costs, board))


def manhattan(shape: Shape, goal: Board) -> Heuristic:
    """Each tile needs a move for every row and column between it and its home."""
    costs = [[0] * shape.cells for cell in goal]
    for home, tile in enumerate(goal):
        if tile == 0:
            continue
        for cell in range(shape.cells):
            costs[cell][tile] = shape.distance(cell, home)
    return lambda board: sum(map(getitem, costs, board))


def linear_conflict(shape: Shape, goal: Board) -> Heuristic:
    """Manhattan distance, and two moves for each tile that must leave its own row or column to let others by."""
    distance = manhattan(shape, goal)
    lines = [slice(top, top + shape.cols) for top in range(0, shape.cells, shape.cols)]
    lines += [slice(col, None, shape.cols) for col in range(shape.cols)]

    @lru_cache(maxsize=1 << 16)
    def detours(tiles: bytes, home: bytes) -> int:
        return 2 * must_leave([home.index(tile) for tile in tiles if tile and tile in home])

    homes = [goal[line] for line in lines]
    return lambda board: distance(board) + sum(map(detours, map(board.__getitem__, lines), homes))


def must_leave(places: Sequence[int]) -> int:
    """The fewest to remove so that the rest are in order.

    Counting pairs instead would overestimate: a reversed row of three has three, yet only two need leave.
    """
    run: list[int] = []
    for place in places:
        at = bisect_left(run, place)
        run[at : at + 1] = [place]
    return len(places) - len(run)

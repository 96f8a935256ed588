"""A heuristic's estimate taken apart, to show how it adds up."""

from math import hypot
from typing import Literal, NamedTuple

from halfway.spaces.tiles.board import Puzzle
from halfway.spaces.tiles.heuristics import group_costs, lines_of, must_leave


class Term(NamedTuple):
    kind: Literal["tile", "conflict", "group"]
    tiles: list[int]
    value: float


def terms_of(heuristic: str, puzzle: Puzzle) -> list[Term]:
    """Returns the non-zero terms of the estimate for the puzzle's start."""
    shape, board, goal = puzzle
    if heuristic == "pattern-database":
        groups = max(group_costs(shape, goal)(board), key=lambda view: sum(cost for _, cost in view))
        return [Term("group", sorted(tiles), cost) for tiles, cost in groups if cost]
    terms = []
    for tile in range(1, shape.cells):
        (row, col), (home_row, home_col) = (divmod(each.index(tile), shape.cols) for each in (board, goal))
        down, across = abs(row - home_row), abs(col - home_col)
        values = {"zero": 0, "misplaced": min(1, down + across), "euclidean": hypot(down, across)}
        terms.append(Term("tile", [tile], values.get(heuristic, down + across)))
    if heuristic == "linear-conflict":
        for line in lines_of(shape):
            at_home = [tile for tile in board[line] if tile and tile in goal[line]]
            terms.append(Term("conflict", at_home, 2 * must_leave([goal.index(tile) for tile in at_home])))
    return [term for term in terms if term.value]

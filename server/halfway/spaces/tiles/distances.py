"""Finds distances when no counts are needed. Small boards with the same goal share one BFS outward from that goal."""

import threading
from functools import lru_cache
from typing import cast

from halfway.search.engine.run import finish
from halfway.search.pacing import pause
from halfway.search.planning.options import Options
from halfway.search.planning.plan import plan
from halfway.spaces.tiles.board import MOVES, SLIDE, Board, Puzzle, Shape, exits
from halfway.spaces.tiles.budget import SMALL_CELLS
from halfway.spaces.tiles.presenter import TilesResult
from halfway.spaces.tiles.space import Tiles


class DistanceTable:
    """The shortest moves from each board to a goal. The search from the goal goes only as deep as queries need."""

    def __init__(self, shape: Shape, goal: Board) -> None:
        self._exits = exits(shape)
        self._solutions = {goal: ""}
        self._layers = [[goal]]
        self._lock = threading.Lock()

    def moves(self, board: Board) -> str | None:
        """Returns a shortest solution, or None if the board cannot reach the goal."""
        while board not in self._solutions and self._grow():
            pass
        return self._solutions.get(board)

    def layer(self, distance: int) -> list[Board]:
        while len(self._layers) <= distance and self._grow():
            pass
        return self._layers[distance] if distance < len(self._layers) else []

    def farthest(self) -> int:
        while self._grow():
            pass
        return len(self._layers) - 2

    def _grow(self) -> bool:
        """Adds the next layer. Returns False if the search is finished, which an empty last layer marks."""
        pause()
        with self._lock:
            if not self._layers[-1]:
                return False
            solutions, layer = self._solutions, []
            for board in self._layers[-1]:
                for move, cell in self._exits[board.index(0)]:
                    if (child := board.translate(SLIDE[board[cell]])) not in solutions:
                        solutions[child] = MOVES[move ^ 1] + solutions[board]
                        layer.append(child)
            self._layers.append(layer)
            return True


@lru_cache(maxsize=SMALL_CELLS)
def _table(shape: Shape, blank: int) -> DistanceTable:
    return DistanceTable(shape, in_order(shape, blank))


def in_order(shape: Shape, blank: int) -> Board:
    """Returns the tiles in order, with the blank in this cell. Any goal is such a board with its tiles renamed."""
    tiles = bytes(range(1, shape.cells))
    return tiles[:blank] + b"\0" + tiles[blank:]


@lru_cache(maxsize=64)
def renaming(shape: Shape, goal: Board) -> bytes:
    """A table for `bytes.translate` that turns the goal into `in_order`."""
    return bytes.maketrans(goal, in_order(shape, goal.index(0)))


def tabled_moves(puzzle: Puzzle) -> str | None:
    """A shortest solution of a small puzzle, or None if there is none."""
    shape, start, goal = puzzle
    return _table(shape, goal.index(0)).moves(start.translate(renaming(shape, goal)))


def boards_at(shape: Shape, goal: Board, distance: int) -> list[Board]:
    """All the small boards exactly this far from the goal, in a fixed order."""
    restore = bytes.maketrans(in_order(shape, goal.index(0)), goal)
    return [board.translate(restore) for board in _table(shape, goal.index(0)).layer(distance)]


def farthest(shape: Shape, goal: Board) -> int:
    return _table(shape, goal.index(0)).farthest()


def solve(puzzle: Puzzle, options: Options) -> TilesResult:
    return cast(TilesResult, finish(plan(Tiles(puzzle), options)))


class TooFar(Exception):
    """A distance could not be found within the budget."""


def shortest_moves(puzzle: Puzzle, seconds: float = 10) -> str | None:
    """A shortest solution of a puzzle of any size, or None if there is none. Raises TooFar."""
    result = solve(puzzle, Options(max_seconds=seconds))
    if result["status"] == "limit":
        raise TooFar
    return result["moves"]

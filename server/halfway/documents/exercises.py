"""Reproducible sets of boards at an exact distance, with their answers."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple, cast

from halfway.search.engine.run import finish
from halfway.search.planning.options import Options
from halfway.search.planning.plan import plan
from halfway.spaces.tiles.board import Board, Puzzle, Shape, write
from halfway.spaces.tiles.distances import shortest_moves
from halfway.spaces.tiles.presenter import TilesResult
from halfway.spaces.tiles.random_boards import boards_at_distance
from halfway.spaces.tiles.space import Tiles

MAX_SEED = 10**15


class Exercise(NamedTuple):
    start: str
    goal: str
    length: int
    moves: str | None
    """One shortest solution."""
    expanded: int | None
    """The three counts are for the chosen algorithm and rules. They are None if the search ran out of budget."""
    generated: int | None
    reached: int | None
    algorithm: str
    heuristic: str | None


def exercises(
    shape: Shape, goal: Board, distance: int, count: int, seed: int, options: Options, seconds: float
) -> Iterator[Exercise]:
    """Returns `count` exercises.

    The boards are chosen at once, within `seconds`, but each is solved only when the iterator reaches it.
    """
    starts = boards_at_distance(shape, goal, distance, count, Random(seed), seconds)
    plans = {start: plan(Tiles(Puzzle(shape, start, goal)), options) for start in starts}

    def solved() -> Iterator[Exercise]:
        for start, each in plans.items():
            result = cast(TilesResult, finish(each))
            moves = result["moves"] if result["optimal"] else shortest_moves(Puzzle(shape, start, goal), seconds)
            # A search that kept within its depth limit ran to its end, so its counts are complete.
            cut_short = result["limit"] and result["limit"]["budget"] != "depth_limit"
            counts = (None, None, None) if cut_short else (result["expanded"], result["generated"], result["reached"])
            boards = write(shape, start), write(shape, goal)
            yield Exercise._make((*boards, distance, moves, *counts, result["algorithm"], result["heuristic"]))

    return solved()

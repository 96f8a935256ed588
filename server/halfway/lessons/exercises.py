"""Reproducible sets of boards at an exact distance, with their answers."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from halfway.puzzle.board import Board, Puzzle, Shape, write
from halfway.search.dealing import deal
from halfway.search.distances import shortest_moves
from halfway.search.options import Options
from halfway.search.planning import plan
from halfway.search.run import finish

MAX_SEED = 10**15


class Exercise(NamedTuple):
    start: str
    goal: str
    length: int
    moves: str | None
    """One shortest solution."""
    expanded: int | None
    """The counts are those of the chosen method and rules, or None if it reached its budget."""
    generated: int | None
    reached: int | None
    algorithm: str
    heuristic: str | None


def exercises(
    shape: Shape, goal: Board, distance: int, count: int, seed: int, options: Options, seconds: float
) -> Iterator[Exercise]:
    """The boards are chosen at once, within `seconds`, whatever the options. Each is solved when it is read."""
    plans = [
        plan(Puzzle(shape, start, goal), options) for start in deal(shape, goal, distance, count, Random(seed), seconds)
    ]

    def solved() -> Iterator[Exercise]:
        for each in plans:
            result = finish(each)
            moves = result["moves"] if result["optimal"] else shortest_moves(each.puzzle, seconds)
            counts = (
                (None, None, None) if result["limit"] else (result["expanded"], result["generated"], result["reached"])
            )
            boards = write(shape, each.puzzle.start), write(shape, goal)
            yield Exercise._make((*boards, distance, moves, *counts, result["algorithm"], result["heuristic"]))

    return solved()

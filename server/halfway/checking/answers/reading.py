"""One interpretation of a student's answer, as a list of steps."""

from typing import Literal, NamedTuple

from halfway.messages import InputError
from halfway.spaces.tiles.board import Board

MAX_MOVES = 200_000


class Step(NamedTuple):
    """What the answer says about one move. A move matches only if it agrees with every field that is given."""

    direction: str | None = None
    """The direction in which the blank moves."""
    tile: int | None = None
    board: Board | None = None


class MovesReading(NamedTuple):
    steps: list[Step]
    how: Literal["moves", "tiles' directions", "tiles", "boards"]
    likely: bool = True
    """False for an interpretation that is possible but unlikely, which counts only if it reaches the goal."""


def check_length(moves: int) -> None:
    if moves > MAX_MOVES:
        raise InputError("moves", "too_many_moves", limit=MAX_MOVES)

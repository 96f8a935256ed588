"""Routes that serve the page's own needs. They are not public, and change with the page."""

from typing import Any

from flask import Blueprint, Response

from halfway.messages import InputError
from halfway.puzzle import parity
from halfway.puzzle.board import Puzzle, named_goal
from halfway.puzzle.notation import read_puzzle
from halfway.web.queries import PuzzleQuery, parse
from halfway.web.replies import fault, reply

routes = Blueprint("support", __name__, url_prefix="/page")


@routes.post("/read")
def read() -> Response:
    """How the form's text reads, as it is typed. A half-typed board is no failure, so faults come with a 200."""
    query = parse(PuzzleQuery)
    try:
        reading = query.read()
    except InputError as error:
        return reply(
            fault(error.message, error.field) | {"start": _alone(query.start), "goal": _alone(query.goal)}
        )
    shape, start, goal = puzzle = reading.puzzle
    return reply(
        {
            "start": {**shape._asdict(), "tiles": list(start)},
            "goal": {**shape._asdict(), "tiles": list(goal)},
            "paired": reading.paired,
            "notes": reading.notes,
            "lesson": None if parity.solvable(puzzle) else _parity_lesson(puzzle),
        }
    )


def _alone(text: str | None) -> dict[str, Any] | None:
    """One field's board, to keep its preview alive while the other field is wrong."""
    try:
        shape, board, _ = read_puzzle(text or "").puzzle
    except InputError:
        return None
    return {**shape._asdict(), "tiles": list(board)}


def _parity_lesson(puzzle: Puzzle) -> dict[str, Any]:
    swap, mended = parity.repair(puzzle)
    return {
        "why": parity.why_unsolvable(puzzle),
        "swap": swap,
        "mended": list(mended),
        "goals": {name: list(named_goal(name, puzzle.shape)) for name in parity.reachable_goals(puzzle)},
    }

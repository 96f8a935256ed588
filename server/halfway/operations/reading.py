"""Parses the page's form and describes how it was read. The page has no parser of its own."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from halfway.messages import InputError, Message
from halfway.operations.request import Reply, Request, error_reply, errors_as_replies
from halfway.search.engine.presenter import presenter_class, presenter_of
from halfway.search.planning.plan import Plan
from halfway.spaces import SPACES, read_statement, space_options
from halfway.spaces.files import decode, problem_text
from halfway.spaces.tiles import parity
from halfway.spaces.tiles.board import Board, Puzzle, Shape, as_typed, named_goal
from halfway.spaces.tiles.notation import read_puzzle
from halfway.spaces.tiles.space import Tiles

_MISPLACED = {"start": ("maze", "graph"), "goal": ("maze", "graph"), "graph": ("maze",)}
"""For each field, the kinds of problem that people paste into it by mistake."""


@errors_as_replies
def decode_file(request: Request) -> Reply:
    """Returns the text of an uploaded file. If the file holds a problem, `space` names its kind."""
    data, space = request.file("file"), request.text("space")
    return {"text": problem_text(data, space, None) if space in SPACES else decode(data, "file")}


def read(request: Request) -> Reply:
    """Describes the problem in the form. Bad input gives an error in the reply, with whatever can still be drawn."""
    try:
        search, host = request.plan(), request.host
        most = host.limited(search._replace(options=search.options._replace(max_states=None)))
        ceilings = {"max_states": most.max_states, "max_seconds": most.options.max_seconds}
        notes = host.limited(search, search.options.max_seconds if request.text("max_seconds") else None).notes
        return reading_of(request.search(), search) | {"notes": notes, "ceilings": ceilings}
    except InputError as error:
        refused = error_reply(error.message, error.field)
        refused["error"]["cells"] = error.message.values.get("cells")
        if error.field in _MISPLACED and (
            space := _space_that_reads(request.text(error.field), _MISPLACED[error.field])
        ):
            refused = error_reply(Message(f"is_whole_{space}"), error.field)
    if not any(map(request.text, space_options())):
        return refused | {field: _board_alone(request.text(field)) for field in ("start", "goal")}
    with suppress(InputError):
        refused |= _outline(request.search(), None)
    return refused


def reading_of(asked: dict[str, Any], search: Plan) -> dict[str, Any]:
    """Describes how the problem and the rules were read, with the data needed to draw the problem."""
    space = search.space
    reading = {"space": space.name, "notes": search.notes, "rules": search.options.by_name()}
    if not isinstance(space, Tiles):
        outline = _outline(asked, search.options.heuristic) if space.name in SPACES else {}
        return reading | presenter_of(space).problem() | outline
    shape, start, goal = space.puzzle
    return reading | {
        "start": describe_board(shape, start),
        "goal": describe_board(shape, goal),
        "paired": space.is_paired,
        "texts": {"start": as_typed(shape, start), "goal": as_typed(shape, goal)},
        "lesson": _parity_lesson(space.puzzle) if space.ruled_out() else None,
    }


def describe_board(shape: Shape, tiles: Board) -> dict[str, Any]:
    return {**shape._asdict(), "tiles": list(tiles)}


def _outline(asked: dict[str, Any], heuristic: str | None) -> dict[str, Any]:
    kind, statement = read_statement(dict(asked))
    return {"space": kind.name, "outline": presenter_class(kind).outline(statement, heuristic)}


def _space_that_reads(text: str, spaces: Iterable[str]) -> str | None:
    """Returns the first kind of problem in `spaces` that `text` parses as, or None.

    Rows of numbers give None, since they are more likely a mistyped board.
    """
    lines = text.strip().splitlines()
    if len(lines) < 2 or sum(bool(re.search(r"[^\d\s,;|/()\[\]_.xX-]", line)) for line in lines) <= len(lines) / 2:
        return None
    for name in spaces:
        with suppress(InputError):
            _outline({name: text}, None)
            return name
    return None


def _board_alone(text: str) -> dict[str, Any] | None:
    """Reads one field's board by itself, so that its preview still shows while the other field is invalid."""
    try:
        shape, tiles, _ = read_puzzle(text).puzzle
    except InputError:
        return None
    return describe_board(shape, tiles)


def _parity_lesson(puzzle: Puzzle) -> dict[str, Any]:
    swap, swapped = parity.repair(puzzle)
    goals = {name: list(named_goal(name, puzzle.shape)) for name in parity.reachable_goals(puzzle)}
    return {"swap": swap, "swapped": list(swapped), "goals": goals}

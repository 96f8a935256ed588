"""Routes that serve the page's own needs. They are not public, and change with the page.

Half-typed input is no failure here, and browsers log every 400, so these routes send faults with a 200.
"""

from random import Random
from typing import Any, Literal

from flask import Blueprint, Response
from pydantic import Base64Bytes, Field

from halfway.messages import InputError
from halfway.puzzle import parity
from halfway.puzzle.board import Board, Puzzle, Shape, named_goal
from halfway.puzzle.notation import read_goal, read_puzzle
from halfway.puzzle.notation.files import decode
from halfway.puzzle.scramble import random_board
from halfway.search import growth
from halfway.search.dealing import MAX_DISTANCE, deal
from halfway.search.distances import TooFar
from halfway.search.heuristics import HEURISTICS
from halfway.search.options import Options, choice, whole_number
from halfway.search.paths import shortest_paths
from halfway.search.planning import plan
from halfway.web.hall import Busy, hall
from halfway.web.queries import PuzzleQuery, Query, RulesQuery, SolveQuery, given, parse
from halfway.web.replies import fault, reply

routes = Blueprint("support", __name__, url_prefix="/page")

MOST_PATHS = 500


class FileQuery(Query):
    file: Base64Bytes = b""


class RandomQuery(Query):
    goal: str | None = None
    shape: str | None = None
    distance: str | None = None


class PathsQuery(PuzzleQuery):
    heuristic: Literal["linear-conflict", "pattern-database"] = "linear-conflict"
    moves: str = Field(max_length=MAX_DISTANCE)
    """The shortest path that the search found. It is listed first."""


class GrowthQuery(RulesQuery):
    length: int


@routes.errorhandler(InputError)
def bad_input(error: InputError) -> Response:
    return reply(fault(error.message, error.field))


@routes.post("/read")
def read() -> Response:
    """How the form reads, as it is typed."""
    try:
        query = parse(SolveQuery)
        puzzle, notes, paired = query.read()
        plan(puzzle, query.options())
    except InputError as error:
        return reply(fault(error.message, error.field) | _each_alone())
    boards = {"start": _board(puzzle.shape, puzzle.start), "goal": _board(puzzle.shape, puzzle.goal)}
    lesson = None if parity.solvable(puzzle) else _parity_lesson(puzzle)
    return reply(boards | {"paired": paired, "notes": notes, "lesson": lesson})


@routes.post("/decode")
def decode_file() -> Response:
    return reply({"text": decode(parse(FileQuery).file)})


@routes.post("/random")
def random() -> Response:
    query = parse(RandomQuery)
    shape, goal = read_goal(query.goal, query.shape)
    if query.distance is None:
        return reply({"start": _board(shape, random_board(shape, goal, Random()))})
    distance = whole_number("distance", query.distance, 0, MAX_DISTANCE)
    with hall().side_job(shape):
        return reply({"start": _board(shape, deal(shape, goal, distance, 1, Random())[0])})


@routes.post("/paths")
def paths() -> Response:
    query = parse(PathsQuery)
    puzzle = query.read().puzzle
    plan(puzzle, Options("idastar", query.heuristic))  # refuses tables for a board too large
    try:
        with hall().side_job(puzzle.shape):
            estimate = HEURISTICS[query.heuristic](puzzle.shape, puzzle.goal)
            count, found = shortest_paths(puzzle, len(query.moves), estimate, MOST_PATHS)
    except (TooFar, Busy):
        return reply({"count": None, "paths": []})
    return reply({"count": count, "paths": list(dict.fromkeys([query.moves, *found]))[:MOST_PATHS]})


@routes.post("/growth")
def growth_point() -> Response:
    query = parse(GrowthQuery)
    options = query.options()
    choice("length", query.length, tuple(map(str, growth.LENGTHS)))
    return reply({"reached": growth.median_reached(options.algorithm, options.heuristic, query.length)})


def _board(shape: Shape, tiles: Board) -> dict[str, Any]:
    return {**shape._asdict(), "tiles": list(tiles)}


def _each_alone() -> dict[str, Any]:
    """Each field's board by itself, to keep its preview alive while the other field is wrong."""
    boards: dict[str, Any] = {}
    for field in "start", "goal":
        try:
            shape, tiles, _ = read_puzzle(str(given().get(field))).puzzle
            boards[field] = _board(shape, tiles)
        except InputError:
            boards[field] = None
    return boards


def _parity_lesson(puzzle: Puzzle) -> dict[str, Any]:
    swap, mended = parity.repair(puzzle)
    goals = {name: list(named_goal(name, puzzle.shape)) for name in parity.reachable_goals(puzzle)}
    return {"swap": swap, "mended": list(mended), "goals": goals}

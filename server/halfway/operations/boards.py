"""Operations that apply only to sliding-tile puzzles."""

from random import Random

from halfway.messages import InputError
from halfway.operations.host import Busy, Host
from halfway.operations.reading import describe_board
from halfway.operations.request import Reply, Request, errors_as_replies
from halfway.search.planning.options import Options
from halfway.search.planning.planner import planner_of
from halfway.search.problem.choices import choice, whole_number
from halfway.spaces.tiles import growth
from halfway.spaces.tiles.board import Puzzle
from halfway.spaces.tiles.distances import TooFar
from halfway.spaces.tiles.heuristics import HEURISTICS
from halfway.spaces.tiles.notation import read_goal
from halfway.spaces.tiles.paths import shortest_paths
from halfway.spaces.tiles.random_boards import MAX_DISTANCE, boards_at_distance, random_board
from halfway.spaces.tiles.space import Tiles
from halfway.spaces.tiles.terms import terms_of

MAX_PATHS = 500


@errors_as_replies
def random(request: Request) -> Reply:
    """Returns a random solvable board or, if `distance` is given, a board that many moves from the goal."""
    shape, goal = read_goal(*(request.text(name) or None for name in ("goal", "shape", "course")))
    if not request.text("distance"):
        return {"start": describe_board(shape, random_board(shape, goal, Random()))}
    distance = whole_number("distance", request.text("distance"), 0, MAX_DISTANCE)
    request.host.expect_boards(shape)
    return {"start": describe_board(shape, boards_at_distance(shape, goal, distance, 1, Random())[0])}


@errors_as_replies
def paths(request: Request) -> Reply:
    return paths_of(request.puzzle(), request.text("moves"), request.text("heuristic"), request.host)


def paths_of(puzzle: Puzzle, moves: str, searched_with: str | None, host: Host) -> Reply:
    """Counts the shortest paths and lists some of them, beginning with `moves`.

    A pattern database is used only if the search used it, since building one is slow.
    """
    heuristic = "pattern-database" if searched_with == "pattern-database" else "linear-conflict"
    planner_of(Tiles(puzzle)).check(Options(heuristic=heuristic))
    host.expect_boards(puzzle.shape)
    try:
        length = whole_number("moves", len(moves), 0, MAX_DISTANCE)
        count, found = shortest_paths(puzzle, length, HEURISTICS[heuristic](puzzle.shape, puzzle.goal), MAX_PATHS)
    except (Busy, InputError, TooFar):
        return {"count": None, "paths": []}
    return {"count": count, "paths": list(dict.fromkeys([moves, *found]))[:MAX_PATHS]}


@errors_as_replies
def estimate(request: Request) -> Reply:
    """Gives the terms of the heuristic's estimate from the start to the goal."""
    puzzle, heuristic = request.puzzle(), choice("heuristic", request.text("heuristic"), HEURISTICS)
    planner_of(Tiles(puzzle)).check(Options(heuristic=heuristic))
    request.host.expect_boards(puzzle.shape)
    return {"terms": [term._asdict() for term in terms_of(heuristic, puzzle)]}


@errors_as_replies
def growth_point(request: Request) -> Reply:
    options, length = request.tile_options(), choice("length", request.text("length"), [*map(str, growth.LENGTHS)])
    return {"reached": growth.median_reached(options, int(length))}

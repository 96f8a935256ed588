"""How the work of each algorithm grows with the length of the solution, measured on seeded random 8-puzzles."""

import threading
from functools import cache
from random import Random
from statistics import median

from halfway.search.pacing import holding
from halfway.search.planning.options import Options
from halfway.spaces.tiles.board import Puzzle, Shape, named_goal
from halfway.spaces.tiles.budget import has_numba
from halfway.spaces.tiles.distances import solve
from halfway.spaces.tiles.random_boards import boards_at_distance

LENGTHS = range(2, 31, 4)
BOARDS = 5
MAX_STATES, MAX_STATES_WITHOUT_KERNELS = 20_000_000, 200_000

_one_at_a_time = threading.Lock()


def median_reached(algorithm: str, heuristic: str | None, length: int) -> float | None:
    """Over the same few boards for every algorithm. None if any of them goes over the budget."""
    with holding(_one_at_a_time):  # so that a class that opens the chart together measures each point once
        return _measure(algorithm, heuristic, length)


@cache
def _measure(algorithm: str, heuristic: str | None, length: int) -> float | None:
    shape = Shape(3, 3)
    goal = named_goal("blank-last", shape)
    reached, most = [], MAX_STATES if has_numba() else MAX_STATES_WITHOUT_KERNELS
    for board in boards_at_distance(shape, goal, length, min(BOARDS, 2 * length - 1), Random(length)):
        result = solve(Puzzle(shape, board, goal), Options(algorithm, heuristic, max_states=most))
        if result["limit"]:
            return None
        reached.append(result["reached"])
    return median(reached)

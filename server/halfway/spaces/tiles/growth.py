"""How the work of each algorithm grows with the length of the solution, measured on seeded random 8-puzzles."""

import threading
from functools import lru_cache
from random import Random
from statistics import median

from halfway.search.pacing import holding
from halfway.search.planning.algorithms import ALGORITHMS
from halfway.search.planning.options import DEFAULT_SECONDS, Options
from halfway.spaces.tiles.board import Puzzle, Shape, named_goal
from halfway.spaces.tiles.budget import has_numba
from halfway.spaces.tiles.distances import solve
from halfway.spaces.tiles.random_boards import boards_at_distance

LENGTHS = range(2, 31, 4)
BOARDS = 5
MAX_STATES, MAX_STATES_WITHOUT_KERNELS = 20_000_000, 200_000
MAX_STATES_WITH_RULES = 500_000
"""Enough for any graph search of the 8-puzzle. A tree search would fill the memory if it were allowed to go on."""

_one_at_a_time = threading.Lock()


def median_reached(options: Options, length: int) -> float | None:
    """Returns the median number of states reached, on the same few boards for every method.

    It returns None if any of those searches exceeds the chart's budget.
    """
    method = options._replace(exhaust=False, max_states=None, max_seconds=DEFAULT_SECONDS, stated=())
    with holding(_one_at_a_time):  # so that a class that opens the chart together measures each point once
        return _measure(method, length)


def _budget(method: Options) -> int:
    if not has_numba():
        return MAX_STATES_WITHOUT_KERNELS
    has_usual_rules = method == Options(method.algorithm, method.heuristic)
    is_deepening = method.algorithm in ALGORITHMS and ALGORITHMS[method.algorithm].iterative
    is_compiled_deepening = is_deepening and method.weight == 1
    return MAX_STATES if has_usual_rules or is_compiled_deepening else MAX_STATES_WITH_RULES


@lru_cache(maxsize=4096)
def _measure(method: Options, length: int) -> float | None:
    shape = Shape(3, 3)
    goal = named_goal("blank-last", shape)
    reached = []
    for board in boards_at_distance(shape, goal, length, min(BOARDS, 2 * length - 1), Random(length)):
        result = solve(Puzzle(shape, board, goal), method._replace(max_states=_budget(method)))
        if result["limit"]:
            return None
        reached.append(result["reached"])
    return median(reached)

"""Random boards: any that can reach a goal, or those at an exact distance from it."""

from math import inf
from random import Random

from halfway.messages import InputError
from halfway.search.pacing import work_time
from halfway.spaces.tiles.board import Board, Puzzle, Shape, successors
from halfway.spaces.tiles.budget import KERNEL_CELLS, SMALL_CELLS
from halfway.spaces.tiles.distances import TooFar, boards_at, farthest, shortest_moves
from halfway.spaces.tiles.heuristics import manhattan
from halfway.spaces.tiles.parity import solvable

MAX_DISTANCE = 200
FARTHEST = {(2, 5): 55, (2, 6): 80, (2, 7): 108, (2, 8): 140, (3, 4): 53, (3, 5): 84, (4, 4): 80}
"""The longest shortest solution for each shape, from exhaustive searches, when the goal's blank is in a corner."""
MAX_REPEATS = 300
"""After this many random walks in a row end on boards already found, there are assumed to be no more boards."""


def random_board(shape: Shape, goal: Board, random: Random) -> Board:
    """Returns a uniformly random board that can reach the goal and is not the goal."""
    while True:
        board = bytes(random.sample(goal, len(goal)))
        if board != goal and solvable(Puzzle(shape, board, goal)):
            return board


def boards_at_distance(
    shape: Shape, goal: Board, distance: int, count: int, random: Random, seconds: float = 20
) -> list[Board]:
    """Returns `count` distinct random boards that are `distance` moves from the goal.

    Small boards are drawn evenly from all those at that distance. Larger ones are found by walking.
    """
    if shape.cells <= SMALL_CELLS:
        boards = boards_at(shape, goal, distance)
        if not boards:
            raise InputError("distance", "too_far", distance=distance, farthest=farthest(shape, goal))
        if len(boards) < count:
            raise InputError("count", "too_few", distance=distance, found=len(boards))
        return random.sample(boards, count)

    if distance > (most := _most_moves(shape, goal)):
        raise InputError("distance", "beyond_any", distance=distance, shape=shape, most=most)
    found: dict[Board, None] = {}
    deadline, repeats = work_time() + seconds, 0
    while len(found) < count:
        try:
            board = _walk_out(shape, goal, distance, random, deadline)
        except TooFar:
            raise InputError("distance", "too_slow", distance=distance, shape=shape) from None
        repeats = repeats + 1 if board in found else 0
        if repeats > MAX_REPEATS:
            raise InputError("count", "too_few", distance=distance, found=len(found))
        found[board] = None
    return list(found)


def _most_moves(shape: Shape, goal: Board) -> float:
    """Returns an upper bound on any board's distance from this goal.

    It is the bound for a goal with its blank in a corner, plus the moves that take this goal's blank to a corner.
    """
    row, col = divmod(goal.index(0), shape.cols)
    to_corner = min(row, shape.rows - 1 - row) + min(col, shape.cols - 1 - col)
    return FARTHEST.get((min(shape), max(shape)), inf) + to_corner


def _walk_out(shape: Shape, goal: Board, distance: int, random: Random, deadline: float) -> Board:
    """Returns a random board at exactly this distance.

    It walks as many moves as are still needed, measures the true distance, and repeats. A move adds at most 1 to the
    distance, so the walk never overshoots.
    """
    estimate = manhattan(shape, goal)
    board, before, reached = goal, None, 0
    while reached < distance:
        for _ in range(distance - reached):
            onward = [child for _, child in successors(shape, board) if child != before]
            if shape.cells > KERNEL_CELLS:
                # Without a kernel, only boards that Manhattan distance judges well are quick to measure.
                onward = [child for child in onward if estimate(child) > estimate(board)] or onward
            before, board = board, random.choice(onward)
        if (left := deadline - work_time()) <= 0:
            raise TooFar
        reached = len(shortest_moves(Puzzle(shape, board, goal), left) or "")
    return board

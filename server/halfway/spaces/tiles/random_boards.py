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
"""From a goal with its blank in a corner, as exhaustive searches have found."""
MAX_REPEATS = 300
"""Walks in a row that may end on known boards before the supply is taken to have run out."""


def random_board(shape: Shape, goal: Board, random: Random) -> Board:
    """Any other board that can reach the goal, each as likely as the next."""
    while True:
        board = bytes(random.sample(goal, len(goal)))
        if board != goal and solvable(Puzzle(shape, board, goal)):
            return board


def boards_at_distance(
    shape: Shape, goal: Board, distance: int, count: int, random: Random, seconds: float = 20
) -> list[Board]:
    """Distinct boards. Small ones are drawn evenly from all at that distance; larger ones are found by walking."""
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
    """No board is further from this goal. Another goal is only its blank's way to a corner from one with it there."""
    row, col = divmod(goal.index(0), shape.cols)
    to_corner = min(row, shape.rows - 1 - row) + min(col, shape.cols - 1 - col)
    return FARTHEST.get((min(shape), max(shape)), inf) + to_corner


def _walk_out(shape: Shape, goal: Board, distance: int, random: Random, deadline: float) -> Board:
    """Walk as many moves as are still lacking, measure, and repeat. A move adds at most one, so it never overshoots."""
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

"""Minimal models of the searches that students write. Each computes only the length that the program would print.

The lessons in `checking.bugs` run one recorded version of each bug. These are bare, so that thousands of variations can
be run while a student waits.
"""

from collections import deque
from functools import cache, lru_cache
from typing import NamedTuple

from halfway.spaces.tiles.board import MOVES, SLIDE, Board, Puzzle, Shape, exits

START, GOAL = 0, 1
"""The two sides of a bidirectional search."""


class ModelMoves(NamedTuple):
    """How a program generates the children of a board."""

    order: str = MOVES
    """The moves that the program makes, in the order in which it tries them."""
    wraps: bool = False
    """Whether the blank can move from the end of one row to the beginning of the next, and back."""


class Loop(NamedTuple):
    """The main loop of a bidirectional BFS."""

    by_layer: bool = True
    """Whether a side expands a whole layer in its turn, or one state."""
    smaller_first: bool = False
    """Whether the side with the shorter queue goes next. Otherwise the sides alternate."""
    first: int = START
    """The side that begins, and that wins a tie."""
    tests_on_removal: bool = False
    """Whether the search tests for a meeting when a state is removed from the queue, rather than when it is generated.
    """
    marks_roots: bool = True


class ModelMeeting(NamedTuple):
    finder: int
    """The side that noticed the meeting."""
    own: int
    """The depth of the shared board on the finder's side."""
    other: int


@cache
def _targets(shape: Shape, moves: ModelMoves) -> list[list[int]]:
    """For each cell of the blank, the cells that the program moves it to."""
    if not moves.wraps:
        return [[cell for _, cell in each] for each in exits(shape, moves.order)]
    steps = {"U": -shape.cols, "D": shape.cols, "L": -1, "R": 1}
    cells = range(shape.cells)
    return [[cell + steps[move] for move in moves.order if cell + steps[move] in cells] for cell in cells]


@lru_cache(maxsize=50_000)
def bidirectional(puzzle: Puzzle, moves: ModelMoves, loop: Loop) -> ModelMeeting | None:
    """Returns the first meeting of the two sides, or None if a queue runs empty."""
    targets, roots = _targets(puzzle.shape, moves), (puzzle.start, puzzle.goal)
    queues = [deque([(root, 0)]) for root in roots]
    depths = [{root: 0} if loop.marks_roots else {} for root in roots]
    side, second = loop.first, 1 - loop.first
    while queues[START] and queues[GOAL]:
        if loop.smaller_first:
            side = second if len(queues[second]) < len(queues[loop.first]) else loop.first
        queue, own, other = queues[side], depths[side], depths[1 - side]
        for _ in range(len(queue) if loop.by_layer else 1):
            board, depth = queue.popleft()
            if loop.tests_on_removal and board in other:
                return ModelMeeting(side, depth, other[board])
            for cell in targets[board.index(0)]:
                child = board.translate(SLIDE[board[cell]])
                if child in own:
                    continue
                if not loop.tests_on_removal and child in other:
                    return ModelMeeting(side, depth + 1, other[child])
                own[child] = depth + 1
                queue.append((child, depth + 1))
        side = 1 - side
    return None


@lru_cache(maxsize=5_000)
def breadth_first(puzzle: Puzzle, moves: ModelMoves, marks: str = "boards") -> int:
    """Returns the length that BFS finds, or -1.

    `marks` says what is marked as visited. "boards" is correct. "cells" marks only the blank's position, and "path"
    marks the blank's positions along the current path.
    """
    targets, blank = _targets(puzzle.shape, moves), puzzle.start.index(0)
    queue: deque[tuple[Board, tuple[int, ...]]] = deque([(puzzle.start, (blank,))])
    boards, cells = {puzzle.start}, {blank}
    while queue:
        board, path = queue.popleft()
        if board == puzzle.goal:
            return len(path) - 1
        for cell in targets[path[-1]]:
            child = board.translate(SLIDE[board[cell]])
            is_marked = child in boards if marks == "boards" else cell in (cells if marks == "cells" else path)
            if not is_marked:
                boards.add(child)
                cells.add(cell)
                queue.append((child, (*path, cell)))
    return -1

"""Counts and lists all the shortest paths of a puzzle whose distance is known."""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from halfway.search.pacing import pause
from halfway.search.problem.space import Heuristic
from halfway.spaces.tiles.board import Board, Puzzle, successors
from halfway.spaces.tiles.distances import TooFar


def shortest_paths(
    puzzle: Puzzle, length: int, estimate: Heuristic, most: int, max_states: int = 150_000
) -> tuple[int, list[str]]:
    """Returns the number of shortest paths, and the first `most` of them in the order U, D, L, R.

    Raises TooFar after `max_states` states.
    """
    shape, start, goal = puzzle
    room = max_states

    @cache
    def count(board: Board, left: int) -> int:
        """Counts the paths to the goal that take exactly `left` moves. Since `length` is minimal, they are shortest."""
        nonlocal room
        if left == 0:
            return int(board == goal)
        if (room := room - 1) < 0:
            raise TooFar
        if room % 500 == 0:
            pause()
        return sum(count(child, left - 1) for _, child in successors(shape, board) if estimate(child) < left)

    def walk(board: Board, moves: str) -> Iterator[str]:
        left = length - len(moves)
        if left == 0:
            yield moves
            return
        for move, child in successors(shape, board):
            if estimate(child) < left and count(child, left - 1):
                yield from walk(child, moves + move)

    try:
        return count(start, length), list(islice(walk(start, ""), most))
    finally:
        count.cache_clear()  # The closures form a cycle, which would keep the memory until a collection.

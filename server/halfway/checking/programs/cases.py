"""The boards that a program is tried on, from easy to hard."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from itertools import count as counting
from random import Random
from typing import NamedTuple, TypeVar

from halfway.checking.bugs import BUGS, FaultySearch
from halfway.checking.judges import Judge
from halfway.spaces.tiles.board import Board, Puzzle, Shape, named_goal, replay, successors
from halfway.spaces.tiles.budget import SMALL_CELLS
from halfway.spaces.tiles.distances import boards_at, farthest, shortest_moves, tabled_moves
from halfway.spaces.tiles.heuristics import manhattan
from halfway.spaces.tiles.random_boards import boards_at_distance
from halfway.spaces.tiles.space import Tiles

NEAR = 4
"""Every board within this many moves is tried."""
FARTHEST_LARGE = 45
"""The most moves that a 15-puzzle of UVa 10181 needs."""
MISLEADING_WITHIN = 20
TRIES_AT_A_DISTANCE = 8

ASTAR_TRAPS = {
    "blank-last": [("203761548", 19), ("274163580", 20)],
    "blank-first": [("154832607", 19), ("014638527", 20)],
    "spiral": [("413207586", 20), ("384517602", 21)],
}
"""For each goal, 8-puzzles on which a faulty A* is most likely to go wrong, with their distances.

They were found by running A* with 100 ways of breaking ties on the boards within 24 moves of the goal.
"""

Item = TypeVar("Item")


class Case(NamedTuple):
    """A test puzzle, with its correct answer."""

    puzzle: Puzzle
    distance: int
    """The length of a shortest solution, or -1 if there is none."""

    @property
    def hardness(self) -> tuple[bool, int]:
        return self.distance < 0, self.distance


def cases_for(judge: Judge, count: int) -> list[Case]:
    """The test cases, which are the same for every program. If the judge's input gives the goal, two goals are used."""
    shape, random = judge.shape, Random(1)
    goals = [named_goal(name, shape) for name in ([judge.goal] if judge.goal else ["blank-last", "spiral"])]
    near = _near(shape, goals[0])
    unsolvable = [unsolvable_case(shape, goals[at % len(goals)], random, at) for at in range(min(3, count // 8))]
    if not judge.has_unsolvable:
        unsolvable = []
    near = near[: max(1, count - max(count // 4, len(unsolvable)))]
    wanted, far = count - len(near) - len(unsolvable), dict[Case, None]()
    if shape.cells <= SMALL_CELLS:
        tricky = chain(astar_traps(shape, goals[0]), boards_exposing_blank_bug(shape, goals[0]))
        far |= dict.fromkeys(islice(tricky, min(5, wanted // 3)))
    for round_ in range(count):
        if len(far) >= wanted:
            break
        fresh = [case for case in _one_at_each_distance(shape, goals[round_ % len(goals)], random) if case not in far]
        far |= dict.fromkeys(_spread(fresh, wanted - len(far)))
    return sorted([*near, *far, *unsolvable], key=lambda case: case.hardness)


def _spread(items: Sequence[Item], count: int) -> list[Item]:
    """Picks at most `count` evenly spaced items, always including the last."""
    count = min(count, len(items))
    return [items[(at + 1) * len(items) // count - 1] for at in range(count)]


def _near(shape: Shape, goal: Board) -> list[Case]:
    distances = {goal: 0}
    for distance in range(1, NEAR + 1):
        for board in list(distances):
            for _, child in successors(shape, board):
                distances.setdefault(child, distance)
    return [Case(Puzzle(shape, board, goal), distance) for board, distance in distances.items()]


def _one_at_each_distance(shape: Shape, goal: Board, random: Random) -> list[Case]:
    """A board at each distance beyond the near ones."""
    if shape.cells <= SMALL_CELLS:
        distances = range(NEAR + 1, farthest(shape, goal) + 1)
        return [Case(Puzzle(shape, random.choice(boards_at(shape, goal, each)), goal), each) for each in distances]
    [board] = boards_at_distance(shape, goal, FARTHEST_LARGE, 1, random, seconds=600)
    return _cases_along_solution(Case(Puzzle(shape, board, goal), FARTHEST_LARGE))[NEAR + 1 :]


def astar_traps(shape: Shape, goal: Board) -> list[Case]:
    return listed_cases(ASTAR_TRAPS, shape, goal)


def listed_cases(table: dict[str, list[tuple[str, int]]], shape: Shape, goal: Board) -> list[Case]:
    """Returns the cases for this goal from a table of 8-puzzles, such as ASTAR_TRAPS."""
    return [
        Case(Puzzle(shape, bytes(map(int, digits)), goal), distance)
        for name, boards in table.items()
        if shape == (3, 3) and goal == named_goal(name, shape)
        for digits, distance in boards
    ]


def boards_exposing_blank_bug(shape: Shape, goal: Board) -> Iterator[Case]:
    """Yields the easiest boards on which A* goes wrong if its heuristic counts the blank. Random boards seldom show
    that.

    Every shortest path from such a board passes through a board that is overestimated by more than a detour costs.
    """
    tiles, (home_row, home_col) = manhattan(shape, goal), divmod(goal.index(0), shape.cols)
    nearer = {goal: 0.0}
    for distance in range(1, MISLEADING_WITHIN + 1):
        excess = {}
        for board in boards_at(shape, goal, distance):
            row, col = divmod(board.index(0), shape.cols)
            own = tiles(board) + abs(row - home_row) + abs(col - home_col) - distance
            excess[board] = max(own, min(nearer[child] for _, child in successors(shape, board) if child in nearer))
            puzzle = Puzzle(shape, board, goal)
            if excess[board] > 2 and FaultySearch(BUGS["blank"], Tiles(puzzle)).answer() != distance:
                yield Case(puzzle, distance)
        nearer = excess


def unsolvable_case(shape: Shape, goal: Board, random: Random, walked: int) -> Case:
    """An unsolvable board: the goal with two tiles swapped, and then shuffled by legal moves."""
    first, second = [cell for cell, tile in enumerate(goal) if tile][-2:]
    board = goal.translate(bytes.maketrans(bytes([goal[first], goal[second]]), bytes([goal[second], goal[first]])))
    for _ in range(15 * walked):
        board = random.choice([child for _, child in successors(shape, board)])
    return Case(Puzzle(shape, board, goal), -1)


def solution(puzzle: Puzzle) -> str | None:
    return tabled_moves(puzzle) if puzzle.shape.cells <= SMALL_CELLS else shortest_moves(puzzle, 600)


def _cases_along_solution(case: Case) -> list[Case]:
    """The boards of a shortest path, from the goal out to the case itself."""
    shape, start, goal = case.puzzle
    boards = replay(shape, start, solution(case.puzzle) or "")[::-1]
    return [Case(Puzzle(shape, board, goal), distance) for distance, board in zip(counting(), boards)]


def easier_than(case: Case) -> Iterator[list[Case]]:
    """Yields a group of boards for each smaller distance, farthest first.

    Each group begins with the board at that distance on the shortest solution of `case`.
    """
    shape, _, goal = case.puzzle
    random = Random(2)
    for own in _cases_along_solution(case)[-2::-1]:
        others = boards_at(shape, goal, own.distance) if shape.cells <= SMALL_CELLS else []
        sample = random.sample(others, min(len(others), TRIES_AT_A_DISTANCE - 1))
        yield [own, *(Case(Puzzle(shape, board, goal), own.distance) for board in sample)]

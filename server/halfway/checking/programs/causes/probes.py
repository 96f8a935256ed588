"""The boards that the page may ask a student about."""

from functools import cache
from random import Random

from halfway.checking.judges import Judge
from halfway.checking.programs.cases import Case, astar_traps, listed_cases, unsolvable_case
from halfway.spaces.tiles.board import Board, Puzzle, named_goal
from halfway.spaces.tiles.distances import boards_at

SCREENING = {
    "blank-last": [
        ("123450786", 1),
        ("253106478", 6),
        ("152740863", 9),
        ("138520467", 11),
        ("813250476", 11),
        ("046312758", 12),
    ],
    "blank-first": [
        ("312045678", 1),
        ("125308647", 6),
        ("631052748", 9),
        ("235074168", 11),
        ("325047681", 11),
        ("142786350", 12),
    ],
    "spiral": [
        ("123864705", 1),
        ("102863754", 5),
        ("204138765", 7),
        ("813245706", 7),
        ("162783504", 9),
        ("043128765", 12),
    ],
}
"""For each goal, a small set of 8-puzzles that between them expose every suspect, with their distances."""
WRAPPING_SHORTCUT = bytes([1, 2, 7, 3, 5, 6, 4, 8, 0, 9, 10, 12, 13, 14, 11, 15]), 12
"""One of the nearest 15-puzzles that take fewer moves if the blank can wrap around a row, with its distance."""

DEEPEST = 9
BOARDS_AT_A_DISTANCE = 2
ALL_WITHIN = 3
"""Any board within this many moves of the goal may be asked about, since few boards show which move is missing."""


def probes(judge: Judge) -> list[Case]:
    """Returns every board that may be asked about."""
    return [*near_boards(judge), *edge_boards(judge)]


def _goal(judge: Judge) -> Board:
    return named_goal(judge.goal or "blank-last", judge.shape)


@cache
def screening_boards(judge: Judge) -> list[Case]:
    """Returns a few near boards that, between them, show every bug that a near board can show."""
    return listed_cases(SCREENING, judge.shape, _goal(judge)) or _sampled_boards(judge)


@cache
def near_boards(judge: Judge) -> list[Case]:
    return list(dict.fromkeys([*_sampled_boards(judge), *screening_boards(judge)]))


def _sampled_boards(judge: Judge) -> list[Case]:
    shape, goal, random, cases = judge.shape, _goal(judge), Random(1), []
    for distance in range(1, DEEPEST + 1):
        boards = boards_at(shape, goal, distance)
        chosen = boards if distance <= ALL_WITHIN else random.sample(boards, BOARDS_AT_A_DISTANCE)
        cases += [Case(Puzzle(shape, board, goal), distance) for board in chosen]
    if shape == (4, 4):
        board, distance = WRAPPING_SHORTCUT
        cases.append(Case(Puzzle(shape, board, goal), distance))
    return cases


def edge_boards(judge: Judge) -> list[Case]:
    """Returns the boards for edge cases: far from the goal, already solved, and unsolvable if the judge allows that."""
    shape, goal = judge.shape, _goal(judge)
    solved, far = Case(Puzzle(shape, goal, goal), 0), astar_traps(shape, goal)
    if judge.has_unsolvable:
        return [*far[:1], solved, unsolvable_case(shape, goal, Random(1), walked=1)]
    return [*far[:1], solved, *far[1:]]

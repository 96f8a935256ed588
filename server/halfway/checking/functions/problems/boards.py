"""Boards for a solver that makes its own moves. They are close enough to the goal for a plain BFS in Python."""

from itertools import islice, takewhile
from random import Random
from typing import Any

from halfway.checking.programs.cases import boards_exposing_blank_bug
from halfway.spaces.survey import nearest_first
from halfway.spaces.tiles.board import Board, Puzzle, Shape, write
from halfway.spaces.tiles.space import Tiles

NEAR, FARTHEST, AT_EACH_DISTANCE = 4, 14, 4
"""Every board within `NEAR` moves is tried, and a few at each distance beyond it."""


def layers_around(shape: Shape, goal: Board, farthest: int) -> list[list[Board]]:
    layers: list[list[Board]] = [[] for _ in range(farthest + 1)]
    found = nearest_first([goal], Tiles(Puzzle(shape, goal, goal)).edges("UDLR", backward=True))
    for board, distance, _ in takewhile(lambda each: each[1] <= farthest, found):
        layers[int(distance)].append(board)
    return [layer for layer in layers if layer]


def generated_boards(shape: Shape, goal: Board, has_h: bool) -> list[tuple[Board, int]]:
    """The test boards with their distances, nearest first.

    If `has_h` is true, also includes boards on which A* fails if the heuristic counts the blank.
    """
    random, boards = Random(1), []
    for distance, layer in enumerate(layers_around(shape, goal, FARTHEST)):
        chosen = layer if distance <= NEAR else random.sample(layer, min(len(layer), AT_EACH_DISTANCE))
        boards += [(board, distance) for board in chosen]
    if has_h:
        boards += [(case.puzzle.start, case.distance) for case in islice(boards_exposing_blank_bug(shape, goal), 5)]
    return sorted(boards, key=lambda each: each[1])


def board_problem(shape: Shape, start: Board, goal: Board) -> dict[str, Any]:
    return {"start": write(shape, start), "goal": write(shape, goal)}

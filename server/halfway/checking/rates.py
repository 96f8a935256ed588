"""How often each faulty variant is wrong, measured by running it."""

import threading
from functools import cache
from math import factorial
from random import Random
from typing import NamedTuple

from halfway.checking.bugs import BUGS, FaultySearch
from halfway.search.engine.run import finish
from halfway.search.pacing import holding
from halfway.spaces import read_plan
from halfway.spaces.tiles.board import Board, Puzzle, Shape, named_goal
from halfway.spaces.tiles.distances import boards_at, shortest_moves
from halfway.spaces.tiles.random_boards import boards_at_distance, random_board
from halfway.spaces.tiles.space import Tiles

SAMPLE = 200
NODES, SHORTCUTS = 30, 15
_one_at_a_time = threading.Lock()


class Rate(NamedTuple):
    right: int
    boards: int


def rate(name: str) -> Rate:
    with holding(_one_at_a_time):
        return _measure(name)


@cache
def _measure(name: str) -> Rate:
    return _on_graphs(name) if BUGS[name].graph else _on_tiles(name)


def _on_tiles(name: str) -> Rate:
    shape = Shape(4, 4) if name == "parity" else Shape(3, 3)
    goal, random = named_goal("spiral" if name == "blank" else "blank-last", shape), Random(1)
    boards: list[Board]
    if name in ("cells", "roots"):
        boards = [board for distance in range(shape.cells) for board in boards_at(shape, goal, distance)]
    elif name == "parity":
        boards = [
            board for distance in (11, 12) for board in boards_at_distance(shape, goal, distance, SAMPLE // 2, random)
        ]
    else:
        boards = [random_board(shape, goal, random) for _ in range(SAMPLE)]
    puzzles = [Puzzle(shape, board, goal) for board in boards]
    right = sum(
        FaultySearch(BUGS[name], Tiles(puzzle)).answer() == len(shortest_moves(puzzle) or "") for puzzle in puzzles
    )
    # A blank that never returns to a cell makes at most eight moves, so `cells` is wrong on every board not tried.
    return Rate(right, factorial(shape.cells) // 2 if name == "cells" else len(boards))


def _on_graphs(name: str) -> Rate:
    """Measures the bug on random graphs. Each is a chain from the start to the goal, with some edges added."""
    random, right = Random(1), 0
    max_cost = 9 if BUGS[name].options.algorithm == "bidirectional-ucs" else 1
    for _ in range(SAMPLE):
        pairs = [(node, node + 1) for node in range(NODES - 1)]
        pairs += [(random.randrange(NODES), random.randrange(NODES)) for _ in range(SHORTCUTS)]
        text = "\n".join(f"{a} -- {b} {random.randint(1, max_cost)}" for a, b in pairs)
        search = read_plan(0, NODES - 1, graph=text)
        if FaultySearch(BUGS[name], search.space).answer() == finish(search)["cost"]:
            right += 1
    return Rate(right, SAMPLE)

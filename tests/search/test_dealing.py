from random import Random

import networkx as nx
import pytest

import halfway
from halfway.puzzle.board import Puzzle, Shape, named_goal
from halfway.puzzle.scramble import random_board
from halfway.search.dealing import deal
from halfway.search.distances import boards_at, farthest, lone_distance
from halfway.search.heuristics import linear_conflict
from halfway.search.paths import shortest_paths
from tests.helpers import distances, puzzle_graph, rows_of


@pytest.mark.parametrize(("shape", "distance"), [((2, 3), 15), ((3, 3), 31), ((3, 4), 18), ((4, 4), 24), ((7, 7), 12)])
def test_boards_are_distinct_and_at_the_exact_distance(shape, distance):
    shape = Shape(*shape)
    goal = named_goal("blank-last", shape)
    boards = deal(shape, goal, distance, 2, Random(1))
    assert len(set(boards)) == 2
    for board in boards:
        assert halfway.solve(rows_of(board, shape.cols), algorithm="bidirectional")["length"] == distance


def test_impossible_requests_say_what_is_possible():
    shape = Shape(3, 3)
    with pytest.raises(halfway.InputError, match="the farthest are 30 moves"):
        deal(shape, named_goal("spiral", shape), 31, 1, Random(1))
    with pytest.raises(halfway.InputError, match="Only 4 different boards"):
        deal(Shape(4, 4), named_goal("blank-last", Shape(4, 4)), 2, 5, Random(1))


def test_random_boards_are_always_solvable():
    goal, random = (3, 1, 0, 5, 4, 2), Random(1)
    assert all(tuple(random_board(Shape(3, 2), bytes(goal), random)) in distances(goal, 2) for _ in range(200))


def test_shortest_paths_are_counted_as_networkx_counts_them():
    shape, goal = Shape(2, 3), (1, 2, 3, 4, 5, 0)
    for start, length in distances(goal, 3).items():
        count, paths = shortest_paths(
            Puzzle(shape, bytes(start), bytes(goal)), length, linear_conflict(shape, bytes(goal)), 99
        )
        assert count == len(set(paths)) == len(list(nx.all_shortest_paths(puzzle_graph(goal, 3), start, goal)))


@pytest.mark.parametrize("shape", [Shape(2, 2), Shape(3, 2), Shape(2, 4), Shape(3, 3)], ids=str)
def test_a_lone_distance_agrees_with_the_table_at_every_distance(shape):
    goal = named_goal("blank-first", shape)
    for distance in range(farthest(shape, goal) + 1):
        assert lone_distance(Puzzle(shape, boards_at(shape, goal, distance)[-1], goal)) == distance

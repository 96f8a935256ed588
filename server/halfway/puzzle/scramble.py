"""Random boards."""

from random import Random

from halfway.puzzle.board import Board, Puzzle, Shape
from halfway.puzzle.parity import solvable


def random_board(shape: Shape, goal: Board, random: Random) -> Board:
    """Any other board that can reach the goal, each as likely as the next."""
    while True:
        board = bytes(random.sample(goal, len(goal)))
        if board != goal and solvable(Puzzle(shape, board, goal)):
            return board

"""A sliding-tile puzzle as a space to search."""

from collections.abc import Sequence
from itertools import permutations
from typing import Self

from halfway.messages import InputError, Message, excerpt
from halfway.search.problem.node import Edge
from halfway.search.problem.option import Option
from halfway.search.problem.space import Edges, Heuristic, Quality, Space, Statement
from halfway.spaces.tiles import parity
from halfway.spaces.tiles.board import MOVES, SLIDE, Board, Puzzle, as_typed, exits
from halfway.spaces.tiles.heuristics import HEURISTICS
from halfway.spaces.tiles.notation import read_puzzle
from halfway.spaces.tiles.notation.printed import board_at


class Tiles(Space):
    name = "tiles"
    reads_ends = True
    heuristics = tuple(HEURISTICS)
    own_options = {  # noqa: RUF012
        "shape": Option("text", "The rows and columns of a board that is a flat list and not square.", example="3x3")
    }
    usual_heuristic = "manhattan"
    least_cost = 1
    equal_costs = True
    same_parity = True  # Colour the cells like a chessboard: every move takes the blank to the other colour.

    def __init__(self, puzzle: Puzzle, notes: Sequence[Message] = (), is_paired: bool = False) -> None:
        """`is_paired` says that the start's text held the goal as well."""
        self.is_paired = is_paired
        self.puzzle = puzzle
        self.start = puzzle.start
        self.goals = (puzzle.goal,)
        self.notes = notes

    @classmethod
    def read(cls, statement: Statement) -> Self:
        start, goal = (None if board is None else _as_text(board) for board in (statement.start, statement.goal))
        shape = statement.own.get("shape")
        return cls(*read_puzzle(start or "", goal, shape and str(shape), statement.course))

    def successors(self, state: Board) -> list[Edge]:
        return list(self.edges(MOVES, backward=False)(state))

    predecessors = successors  # Every move can be undone.

    def edges(self, order: str, backward: bool) -> Edges:
        moves_from = [[(MOVES[move], cell) for move, cell in legal] for legal in exits(self.puzzle.shape, order)]

        def slide_each_way(board: Board) -> list[Edge]:
            edges: list[Edge] = []
            for move, cell in moves_from[board.index(0)]:
                edges.append((move, board.translate(SLIDE[board[cell]]), 1))
            return edges

        return slide_each_way

    def heuristic(self, name: str, backward: bool) -> Heuristic:
        return HEURISTICS[name](self.puzzle.shape, self.puzzle.start if backward else self.puzzle.goal)

    def quality(self, heuristic: str, backward: bool) -> Quality:
        # A table keeps the lowest cost over all positions of the blank, so a move can change h by more than 1.
        return "admissible" if heuristic == "pattern-database" else "consistent"

    @classmethod
    def read_order(cls, text: object) -> str:
        order = "".join(str(text).upper().replace(",", " ").split())
        if sorted(order) != sorted(MOVES):
            raise InputError("order", "bad_order", text=excerpt(text))
        return order

    @classmethod
    def orders(cls) -> list[str]:
        return [*map("".join, permutations(MOVES))]

    def usual_order(self, course: str | None, reverse: bool) -> str:
        return MOVES[::-1] if reverse else MOVES

    def text(self, state: Board) -> str:
        return as_typed(self.puzzle.shape, state)

    def read_state(self, text: str, at: int) -> tuple[Board, int] | None:
        return board_at(text, at, self.puzzle.shape)

    def sort_key(self, state: Board) -> str:
        return state.hex()

    def ruled_out(self) -> bool:
        return not parity.solvable(self.puzzle)


def _as_text(board: object) -> str:
    """Returns a board as text. An array becomes a list first, since NumPy's line wrapping would be read as rows."""
    return str(board.tolist() if hasattr(board, "tolist") else board)

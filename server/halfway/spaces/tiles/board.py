"""Boards, their shapes and the moves between them."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

Board = bytes
"""The tiles row by row, a byte each, with 0 for the blank: small, hashable and quick to copy."""

MOVES = "UDLR"
"""A move is named by the direction the blank goes. A move's opposite is at `index ^ 1`."""

MIN_SIDE, MAX_SIDE = 2, 10
GOAL_NAMES = ("blank-last", "blank-first", "spiral")

SLIDE = [bytes.maketrans(bytes([0, tile]), bytes([tile, 0])) for tile in range(MAX_SIDE**2)]
"""`board.translate(SLIDE[tile])` is the board with that tile and the blank exchanged."""

_OPPOSITES = str.maketrans("UDLR", "DURL")


class Shape(NamedTuple):
    rows: int
    cols: int

    @property
    def cells(self) -> int:
        return self.rows * self.cols

    def __str__(self) -> str:
        return f"{self.rows}x{self.cols}"

    def step(self, cell: int, move: str) -> int | None:
        """The cell next to `cell` in the move's direction, or None at the edge."""
        row, col = divmod(cell, self.cols)
        row += {"U": -1, "D": 1}.get(move, 0)
        col += {"L": -1, "R": 1}.get(move, 0)
        return row * self.cols + col if 0 <= row < self.rows and 0 <= col < self.cols else None

    def distance(self, cell: int, other: int) -> int:
        return abs(cell // self.cols - other // self.cols) + abs(cell % self.cols - other % self.cols)


class Puzzle(NamedTuple):
    shape: Shape
    start: Board
    goal: Board


@cache
def exits(shape: Shape, order: str = MOVES) -> tuple[tuple[tuple[int, int], ...], ...]:
    """For each cell of the blank, its legal moves in the given order, as (index in MOVES, cell entered)."""
    return tuple(
        tuple((MOVES.index(move), to) for move in order if (to := shape.step(cell, move)) is not None)
        for cell in range(shape.cells)
    )


def successors(shape: Shape, board: Board, order: str = MOVES) -> Iterator[tuple[str, Board]]:
    for move, cell in exits(shape, order)[board.index(0)]:
        yield MOVES[move], board.translate(SLIDE[board[cell]])


def slide(shape: Shape, board: Board, move: str) -> Board | None:
    """The board after one move, or None if the blank would leave it."""
    cell = shape.step(board.index(0), move)
    return None if cell is None else board.translate(SLIDE[board[cell]])


def replay(shape: Shape, board: Board, moves: str) -> list[Board]:
    """Every board along the moves, the first included. Stops short at an illegal move."""
    boards = [board]
    for move in moves:
        if (after := slide(shape, boards[-1], move)) is None:
            break
        boards.append(after)
    return boards


def moves_along(shape: Shape, boards: Sequence[Board]) -> str:
    names = {-shape.cols: "U", shape.cols: "D", -1: "L", 1: "R"}
    return "".join(names[after.index(0) - before.index(0)] for before, after in pairwise(boards))


def opposite(moves: str) -> str:
    """Returns the opposite of each move. `opposite(moves)[::-1]` undoes the moves."""
    return moves.translate(_OPPOSITES)


def usual_goal(course: str | None) -> str:
    """The name of the goal for a start that comes with none."""
    return "blank-first" if course == "columbia" else "blank-last"


@cache
def named_goal(name: str, shape: Shape) -> Board:
    tiles = bytes(range(1, shape.cells))
    if name == "blank-first":
        return b"\0" + tiles
    if name == "blank-last":
        return tiles + b"\0"
    # Peel off the top row, turn the rest a quarter anticlockwise, and repeat: a clockwise spiral.
    rest = [tuple(range(top, top + shape.cols)) for top in range(0, shape.cells, shape.cols)]
    spiral: list[int] = []
    while rest:
        spiral += rest[0]
        rest = list(zip(*rest[1:], strict=True))[::-1]
    return bytes(tile for _, tile in sorted(zip(spiral, tiles + b"\0", strict=True)))


_DIGITS = bytes.maketrans(bytes(range(10)), b"0123456789")


@lru_cache(maxsize=4)
def write(shape: Shape, board: Board) -> str:
    """Returns the board on one line, with slashes between its rows: `1 2 3/4 5 6/7 8 0`."""
    cols = shape.cols
    if shape.cells <= 10:
        spaced = " ".join(board.translate(_DIGITS).decode())
        return "/".join([spaced[at : at + 2 * cols - 1] for at in range(0, len(spaced), 2 * cols)])
    return "/".join(" ".join(map(str, board[at : at + cols])) for at in range(0, len(board), cols))


def as_typed(shape: Shape, board: Board) -> str:
    """Returns the board as a person would type it: `13524678.` for an 8-puzzle."""
    return board.translate(_DIGITS).decode().replace("0", ".") if shape == (3, 3) else write(shape, board)

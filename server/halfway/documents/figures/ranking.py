"""The figures of Cantor ranking: dictionary order, ranking, unranking, and the array that ranks index."""

from itertools import permutations
from math import factorial
from typing import Any, ClassVar

from halfway.documents.figures.base import FigureKind, FigureOption, number_from
from halfway.documents.figures.boards import PuzzleFigure
from halfway.messages import InputError, excerpt
from halfway.search.problem.choices import whole_number
from halfway.spaces.tiles.board import Board, Shape
from halfway.spaces.tiles.rank import rank, rank_digits, unrank

MOST_CELLS = 16
"""A longer row would not fit on a phone. 16! is also small enough to be exact as a number in JavaScript."""
EIGHT_PUZZLE = Shape(3, 3)


def _described_board(shape: Shape, board: Board) -> dict[str, Any]:
    return {
        "shape": shape._asdict(),
        "tiles": list(board),
        "digits": [digit._asdict() for digit in rank_digits(board)],
        "rank": rank(board),
        "boards": factorial(shape.cells),
    }


def _read_rank(name: str, text: str) -> int:
    last = factorial(EIGHT_PUZZLE.cells) - 1
    try:
        return whole_number(name, text, 0, last)
    except InputError:
        raise InputError(name, "bad_rank", text=excerpt(text), last=last) from None


class DictionaryFigure(FigureKind):
    name = "dictionary"
    needs = "nothing"
    own_options: ClassVar = {"tiles": FigureOption(number_from(3, 4), 3)}
    hides = ("ranks",)

    def data(self) -> dict[str, Any]:
        """Returns every permutation of the tiles, in order, so that each one's index is its rank."""
        return {"rows": [list(row) for row in permutations(range(self.options["tiles"]))]}


class RankedBoardFigure(PuzzleFigure):
    """A figure about the rank of the link's start."""

    def check_shape(self, shape: Shape) -> None:
        if shape.cells > MOST_CELLS:
            raise InputError("start", "too_large_to_rank", cells=shape.cells, most=MOST_CELLS)

    def data(self) -> dict[str, Any]:
        return _described_board(self.puzzle.shape, self.puzzle.start)


class RankFigure(RankedBoardFigure):
    name = "rank"

    def last_step(self) -> int:
        return self.puzzle.shape.cells

    def data(self) -> dict[str, Any]:
        """Returns the board's data, with notes on how its text was parsed, since the user may have typed the board."""
        return super().data() | {"notes": list(self.plan.space.notes)}


class ArrayFigure(RankedBoardFigure):
    name = "array"


class UnrankFigure(FigureKind):
    name = "unrank"
    needs = "nothing"
    own_options: ClassVar = {"rank": FigureOption(_read_rank, 52713)}

    def data(self) -> dict[str, Any]:
        return _described_board(EIGHT_PUZZLE, unrank(self.options["rank"], EIGHT_PUZZLE.cells))

    def last_step(self) -> int:
        return EIGHT_PUZZLE.cells

"""Figures in which the reader slides the tiles. The page makes the moves, so it needs only the start and the goal."""

from typing import Any, ClassVar, cast

from halfway.documents.figures.base import FigureKind
from halfway.messages import InputError
from halfway.spaces.tiles.board import Puzzle, Shape
from halfway.spaces.tiles.space import Tiles


class PuzzleFigure(FigureKind):
    """A figure of a sliding-tile puzzle."""

    needs = "board"
    longest_side: ClassVar[int] = 4
    """The most rows or columns at which the figure can still be read on a phone."""

    @property
    def puzzle(self) -> Puzzle:
        return cast(Tiles, self.plan.space).puzzle

    def check(self) -> None:
        super().check()
        self.check_shape(self.puzzle.shape)

    def check_shape(self, shape: Shape) -> None:
        if max(shape) > self.longest_side:
            raise InputError("figure", "puzzle_too_large", kind=self.name, most=self.longest_side, shape=str(shape))

    def data(self) -> dict[str, Any]:
        shape, start, goal = self.puzzle
        return {"shape": shape._asdict(), "start": list(start), "goal": list(goal)}


class BoardFigure(PuzzleFigure):
    name = "board"
    longest_side = 6


class NeighboursFigure(PuzzleFigure):
    name = "neighbours"


class InversionsFigure(PuzzleFigure):
    name = "inversions"
    hides = ("count",)


class ChessboardFigure(PuzzleFigure):
    name = "chessboard"
    longest_side = 5


class EstimateFigure(PuzzleFigure):
    name = "estimate"
    hides = ("total",)
    heuristics = ("misplaced", "manhattan")

    @property
    def heuristic(self) -> str:
        return self.plan.options.heuristic or self.link.get("heuristic") or "manhattan"

    def check(self) -> None:
        super().check()
        if self.heuristic not in self.heuristics:
            raise InputError("heuristic", "estimate_not_by_tile", heuristic=self.heuristic)

    def data(self) -> dict[str, Any]:
        return super().data() | {"heuristic": self.heuristic}

"""The number of boards in each layer of a BFS. The figure's step is the depth."""

from functools import cached_property
from typing import Any, ClassVar

from halfway.documents.figures.base import FigureOption, number_from, one_of
from halfway.documents.figures.boards import PuzzleFigure
from halfway.messages import InputError
from halfway.spaces.tiles.board import Shape
from halfway.spaces.tiles.budget import SMALL_CELLS
from halfway.spaces.tiles.layers import MOST_BOARDS, layer_sizes, sizes_with_repeats

MOST_DEPTH = 40


class LayersFigure(PuzzleFigure):
    name = "layers"
    own_options: ClassVar = {
        "last": FigureOption(number_from(1, MOST_DEPTH)),
        "compare": FigureOption(one_of("no-visited-set", "both-ends")),
    }

    @property
    def is_small(self) -> bool:
        """Whether the puzzle is small enough to count all of its layers."""
        return self.puzzle.shape.cells <= SMALL_CELLS

    def check_shape(self, shape: Shape) -> None:
        if not self.is_small and self.options["last"] is None:
            raise InputError("last", "layers_need_last", shape=str(shape))

    @cached_property
    def sizes(self) -> tuple[int, ...]:
        shape, start, _ = self.puzzle
        last = self.options["last"]
        sizes = layer_sizes(shape, start.index(0), last)
        deepest = len(sizes) - 1
        if last is None or last == deepest:
            return sizes
        if self.is_small:
            raise InputError("last", "layers_past_deepest", last=last, deepest=deepest)
        raise InputError("last", "layers_too_many", last=last, deepest=deepest, most=MOST_BOARDS)

    def data(self) -> dict[str, Any]:
        shape, start, goal = self.puzzle
        data = super().data() | {"sizes": list(self.sizes)}
        if self.options["compare"] == "no-visited-set":
            data["with_repeats"] = sizes_with_repeats(shape, start.index(0), self.last_step())
        elif self.options["compare"] == "both-ends":
            data["from_goal"] = list(layer_sizes(shape, goal.index(0), self.last_step() // 2))
        return data

    def last_step(self) -> int:
        return len(self.sizes) - 1

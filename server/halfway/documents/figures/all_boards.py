"""The whole graph of the 2x2 puzzle, which is two rings of 12 boards."""

from typing import Any

from halfway.documents.figures.boards import PuzzleFigure
from halfway.messages import InputError
from halfway.spaces.tiles.board import Board, Shape, successors

SHAPE = Shape(2, 2)
SWAP_TWO_TILES = bytes.maketrans(b"\1\2", b"\2\1")


def ring_through(board: Board) -> list[Board]:
    """Returns every board that is reachable from this one, ordered so that each neighbours the one before."""
    ring = [board]
    while unvisited := [neighbour for _, neighbour in successors(SHAPE, ring[-1]) if neighbour not in ring]:
        ring.append(unvisited[0])
    return ring


class AllBoardsFigure(PuzzleFigure):
    name = "all-boards"
    shows = ("unreachable",)

    def check_shape(self, shape: Shape) -> None:
        if shape != SHAPE:
            raise InputError("figure", "all_boards_not_2x2", shape=str(shape))

    def data(self) -> dict[str, Any]:
        """Returns the figure's rings of boards. The unreachable ring is included on request, or if it has the goal."""
        _, start, goal = self.puzzle
        rings = [ring_through(start)]
        if "unreachable" in self.options["show"] or goal not in rings[0]:
            rings.append(ring_through(start.translate(SWAP_TWO_TILES)))
        return super().data() | {"rings": [[list(board) for board in ring] for ring in rings]}

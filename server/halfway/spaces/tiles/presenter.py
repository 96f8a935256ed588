"""Boards as lists of tiles, and paths as the blank's moves."""

from typing import Any

from halfway.messages import Message
from halfway.search.engine.presenter import Presenter, presenter_of
from halfway.search.engine.protocol import Encoder
from halfway.search.engine.result import Result
from halfway.search.planning.plan import Plan
from halfway.search.problem.node import Path
from halfway.spaces.tiles import parity
from halfway.spaces.tiles.board import Board, moves_along
from halfway.spaces.tiles.space import Tiles


class TilesResult(Result):
    rows: int
    cols: int
    start: list[int]
    goal: list[int]
    moves: str | None
    meeting: list[int] | None


class TilesPresenter(Presenter[Tiles]):
    result_type = TilesResult
    has_names = False

    def problem(self) -> dict[str, Any]:
        shape, start, goal = self.space.puzzle
        return {"rows": shape.rows, "cols": shape.cols, "start": list(start), "goal": list(goal)}

    def state(self, state: Board, g: float) -> dict[str, Any]:
        return {"board": list(state)}

    def plain(self, state: Board) -> tuple[int, ...]:
        return tuple(state)

    def path(self, path: Path | None) -> dict[str, Any]:
        if path is None:
            return {"moves": None, "meeting": None}
        meeting = None if path.meeting is None else list(path.states[path.meeting])
        return {"moves": moves_along(self.space.puzzle.shape, path.states), "meeting": meeting}

    def why_ruled_out(self) -> list[Message]:
        return [parity.why_unsolvable(self.space.puzzle), *parity.suggested_fixes(self.space.puzzle)]

    def cost_phrase(self, cost: float) -> Message:
        return Message("so_many_moves", moves=cost)

    def encoder(self, plan: Plan, encoding: str) -> Encoder:
        from halfway.spaces.tiles.encoders import BoardEncoder, PackedEncoder

        return PackedEncoder(plan) if encoding == "packed" else BoardEncoder(self.space.puzzle, plan)


presenter_of.register(Tiles, TilesPresenter)

"""A sliding-tile puzzle as a space to search."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from math import ceil
from typing import Any, Self, cast

from halfway.messages import InputError, Message, excerpt
from halfway.search.algorithms import Algorithm
from halfway.search.engine import Encoder, Kernel
from halfway.search.node import Edge, Path
from halfway.search.options import Options
from halfway.search.planning import Plan, plan
from halfway.search.result import Result, Suggestion
from halfway.search.run import finish
from halfway.search.space import Edges, Heuristic, Quality, Question, Space
from halfway.spaces.tiles import budget, methods, parity
from halfway.spaces.tiles.board import MOVES, SLIDE, Board, Puzzle, as_typed, exits, moves_along
from halfway.spaces.tiles.engines import kernel_for
from halfway.spaces.tiles.heuristics import HEURISTICS, manhattan
from halfway.spaces.tiles.notation import read_puzzle
from halfway.spaces.tiles.notation.printed import board_at


class TilesResult(Result):
    rows: int
    cols: int
    start: list[int]
    goal: list[int]
    moves: str | None
    meeting: list[int] | None


class Tiles(Space):
    name = "tiles"
    heuristics = tuple(HEURISTICS)
    result_type = TilesResult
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
    def read(cls, question: Question) -> Self:
        start, goal = (None if board is None else _as_text(board) for board in (question.start, question.goal))
        reading = read_puzzle(start or "", goal, question.shape and str(question.shape), question.course)
        return cls(*reading)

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
        # A table keeps the least cost over the blank's places, so one move can change an estimate by more than 1.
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

    def describe(self) -> dict[str, Any]:
        shape, start, goal = self.puzzle
        return {"rows": shape.rows, "cols": shape.cols, "start": list(start), "goal": list(goal)}

    def describe_state(self, state: Board, g: float) -> dict[str, Any]:
        return {"board": list(state)}

    def describe_path(self, path: Path | None) -> dict[str, Any]:
        if path is None:
            return {"moves": None, "meeting": None}
        meeting = None if path.meeting is None else list(path.states[path.meeting])
        return {"moves": moves_along(self.puzzle.shape, path.states), "meeting": meeting}

    def ruled_out(self) -> bool:
        return not parity.solvable(self.puzzle)

    def why_ruled_out(self) -> list[Message]:
        return [parity.why_unsolvable(self.puzzle), *parity.ways_out(self.puzzle)]

    def sharpen(self, bound: float) -> int:
        """Every move changes the Manhattan distance by one, so every solution's length has its parity."""
        distance = manhattan(self.puzzle.shape, self.puzzle.goal)(self.start)
        moves = ceil(round(bound, 6))
        return max(distance, moves + (moves - distance) % 2)

    def cost_phrase(self, cost: float) -> Message:
        return Message("so_many_moves", moves=cost)

    def automatic(self, options: Options) -> Options:
        return methods.automatic(self, options)

    def check(self, options: Options) -> None:
        if options.heuristic == "pattern-database" and self.puzzle.shape.cells > budget.KERNEL_CELLS:
            raise InputError("heuristic", "tables_too_large", shape=self.puzzle.shape)

    def suggestion(self, plan: Plan) -> Suggestion | None:
        return methods.suggestion(self.puzzle, plan.options)

    def default_states(self, algorithm: Algorithm, options: Options) -> int:
        if budget.is_packed(self.puzzle.shape, algorithm, options):
            return budget.PACKED_STATES
        return super().default_states(algorithm, options)

    def memory_needed(self, plan: Plan) -> int:
        return budget.memory_needed(self.puzzle.shape, plan)

    def memory_to_prepare(self, plan: Plan) -> int:
        if plan.options.heuristic != "pattern-database" or self.is_small(plan):
            return 0
        from halfway.spaces.tiles.patterns.groups import partition_for
        from halfway.spaces.tiles.patterns.store import is_at_hand

        return 0 if is_at_hand(partition_for(self.puzzle.shape, self.puzzle.goal)) else budget.TABLE_BUILDING_BYTES

    def is_small(self, plan: Plan) -> bool:
        """Not a search that can go on until its budget ends it: a tree search, or deepening towards no solution."""
        is_endless = plan.options.repeats == "allow" or (
            plan.algorithm.iterative and plan.options.exhaust and self.ruled_out()
        )
        return self.puzzle.shape.cells <= budget.SMALL_CELLS and not is_endless

    def prepare(self, plan: Plan) -> Iterator[float]:
        if plan.options.heuristic == "pattern-database":
            from halfway.spaces.tiles.patterns.groups import partition_for
            from halfway.spaces.tiles.patterns.store import prepare

            for target in (self.puzzle.goal, self.puzzle.start)[: plan.algorithm.sides]:
                yield from prepare(partition_for(self.puzzle.shape, target))

    def kernel(self, plan: Plan) -> Kernel | None:
        return kernel_for(self.puzzle, plan)

    def encoder(self, plan: Plan, encoding: str) -> Encoder:
        from halfway.spaces.tiles.encoders import BoardEncoder, PackedEncoder

        return PackedEncoder(plan) if encoding == "packed" else BoardEncoder(self.puzzle, plan)


def solve(puzzle: Puzzle, options: Options) -> TilesResult:
    return cast(TilesResult, finish(plan(Tiles(puzzle), options)))


def _as_text(board: object) -> str:
    """NumPy would wrap a long array over several lines, which would read as rows."""
    return str(board.tolist() if hasattr(board, "tolist") else board)

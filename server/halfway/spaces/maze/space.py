"""A maze as a space to search."""

import re
from collections.abc import Callable
from functools import lru_cache
from math import ceil, hypot, sqrt
from typing import Any, Self
from unicodedata import normalize

from halfway.messages import InputError, Message, excerpt
from halfway.search.engine.presenter import Presenter, presenter_of
from halfway.search.problem.node import Edge
from halfway.search.problem.option import Option
from halfway.search.problem.space import Edges, Heuristic, Quality, Statement
from halfway.spaces.finite import Finite, is_given
from halfway.spaces.maze.generators import generated
from halfway.spaces.maze.grid import MAX_GOALS, Cell, Grid, read_grid
from halfway.spaces.tiles.space import Tiles

DIAGONAL = ceil(sqrt(2) * 2**36) / 2**36
"""√2 to eleven decimal places. It has few enough bits that sums are exact, so paths of equal length tie exactly."""
WALL = 255
STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
DIAGONALS = ("UL", "UR", "DL", "DR")
_CELL = re.compile(r"(?<!\W-)(\d{1,9})(?: *, *|[ \t]+|\]\[)(?:c ?[=:] ?|col(?:umn)? ?[=:]? ?)?(\d{1,9})(?!\d|\.\d)")

DISTANCES: dict[str, Callable[[int, int], float]] = {
    "manhattan": lambda down, across: down + across,
    "octile": lambda down, across: abs(down - across) + DIAGONAL * (down if down < across else across),
    "euclidean": hypot,
}


class Maze(Finite):
    """The state space of a maze.

    A state is a cell's index in the maze's rows, joined end to end and surrounded by a border of walls.
    """

    name = "maze"
    reads_ends = True
    heuristics = ("manhattan", "octile", "euclidean", "zero")
    usual_heuristic = "manhattan"
    own_options = {  # noqa: RUF012
        "diagonal": Option("switch", "Allow diagonal moves in a maze. They cost √2, and cannot cut a corner.")
    }

    def __init__(self, grid: Grid, start: Cell, goals: list[Cell], diagonal: bool) -> None:
        self._width = width = len(grid.rows[0]) + 1
        self._diagonal = diagonal
        walled = "#".join(["#" * width, *grid.rows, "#" * width]).encode()
        self._costs = walled.translate(bytes.maketrans(b"#.0123456789", bytes([WALL, 1, *range(10)])))
        self.start, *self.goals = ((row + 1) * width + col + 1 for row, col in [start, *dict.fromkeys(goals)])
        costs = [cost for cost in range(10) if cost in self._costs]
        self.size = len(self._costs) - self._costs.count(WALL)
        self.edge_count = self.size * (8 if diagonal else 4)
        self.least_cost = costs[0]
        self.equal_costs = len(costs) == 1 and not diagonal
        self.same_parity = not diagonal and len({(row + col) % 2 for row, col in goals}) == 1
        self.notes = grid.notes
        if costs[0] == 0 and not any("#" in row for row in grid.rows):
            self.notes = [*grid.notes, Message("digits_are_costs")]
        elif (
            width > 5 and any(row.strip(".") for row in grid.rows) and all(set(row[1::2]) == {"."} for row in grid.rows)
        ):
            self.notes = [*grid.notes, Message("spaces_are_floor")]
        self.usual_heuristic = "octile" if diagonal else "manhattan"

    @classmethod
    def built_in(cls, name: str) -> str | None:
        return generated(name)

    @classmethod
    def read(cls, statement: Statement) -> Self:
        grid = cls.grid_of(statement)
        starts = _cells("start", statement.start, grid) if is_given(statement.start) else [grid.start]
        goals = _cells("goal", statement.goal, grid) if is_given(statement.goal) else grid.goals
        if len(starts) > 1:
            raise InputError("start", "bad_cell", text=excerpt(statement.start))
        if starts[0] is None:
            raise _unmarked("start", grid.legend.start)
        if not goals:
            raise _unmarked("goal", grid.legend.goal)
        return cls(grid, starts[0], goals, "diagonal" in statement.own)

    @classmethod
    def grid_of(cls, statement: Statement) -> Grid:
        text = cls.text_of(statement.text)
        if re.fullmatch(r"\s*[\w./\\:-]*[cdfh-np-rt-wyz][\w./\\:-]*\s*", text[:300]):
            raise InputError("maze", "unknown_maze", text=excerpt(text.strip()))
        start = re.findall("[0-9]{1,9}", normalize("NFKC", str(statement.start)))
        return read_grid(text, (int(start[0]), int(start[1])) if len(start) == 2 else None)

    def successors(self, state: int) -> list[Edge]:
        return list(self.edges("UDLR", backward=False)(state))

    def predecessors(self, state: int) -> list[Edge]:
        return list(self.edges("UDLR", backward=True)(state))

    def edges(self, order: str, backward: bool) -> Edges:
        """Returns a function that lists the moves from a cell, in the given order of directions.

        In both forward and backward search, an action names the direction in which that search moves.
        """
        costs, width = self._costs, self._width
        directions = [(name, *STEPS[name]) for name in order]
        directions += [(name, STEPS[name[0]][0], STEPS[name[1]][1]) for name in DIAGONALS if self._diagonal]

        @lru_cache(maxsize=4096)
        def moves_from_centre(*rows: bytes) -> list[tuple[str, int, float]]:
            """Returns (name, change of index, cost) for each legal move from the centre of these 3 × 3 cells."""
            moves = []
            for name, down, across in directions:
                if WALL not in (rows[1 + down][1], rows[1][1 + across], cost := rows[1 + down][1 + across]):
                    cost = rows[1][1] if backward else cost
                    moves.append((name, down * width + across, DIAGONAL * cost if down and across else cost))
            return moves

        def around(cell: int) -> list[Edge]:
            above, below = cell - width, cell + width
            moves = moves_from_centre(
                costs[above - 1 : above + 2], costs[cell - 1 : cell + 2], costs[below - 1 : below + 2]
            )
            edges: list[Edge] = []
            for name, step, cost in moves:
                edges.append((name, cell + step, cost))
            return edges

        return around

    def heuristic(self, name: str, backward: bool) -> Heuristic:
        if name == "zero":
            return super().heuristic(name, backward)
        distance, width = DISTANCES[name], self._width

        def toward(end: int) -> Heuristic:
            row, col = divmod(end, width)
            return lambda cell: distance(abs(cell // width - row), abs(cell % width - col))

        each = [toward(end) for end in ([self.start] if backward else self.goals)]
        return each[0] if len(each) == 1 else lambda cell: min(estimate(cell) for estimate in each)

    def quality(self, heuristic: str, backward: bool) -> Quality:
        too_high = self.least_cost == 0 or (heuristic == "manhattan" and self._diagonal)
        return "neither" if too_high and heuristic != "zero" else "consistent"

    @classmethod
    def read_order(cls, text: object) -> str:
        return Tiles.read_order(text)

    @classmethod
    def orders(cls) -> list[str]:
        return Tiles.orders()

    def usual_order(self, course: str | None, reverse: bool) -> str:
        order = "UDRL" if course == "cs188" else "UDLR"
        return order[::-1] if reverse else order

    def read_state(self, text: str, at: int) -> tuple[int, int] | None:
        """Reads a cell such as `3,4`. A wall cell is read as a state too, although no move leads to it."""
        if not (found := _CELL.match(text, at)):
            return None
        row, col = int(found[1]), int(found[2])
        is_inside = col < self._width - 1 and row < len(self._costs) // self._width - 2
        return ((row + 1) * self._width + col + 1, found.end()) if is_inside else None

    def text(self, state: int) -> str:
        return f"{state // self._width - 1},{state % self._width - 1}"


class MazePresenter(Presenter[Maze]):
    def plain(self, state: int) -> tuple[int, ...]:
        return tuple(map(int, self.space.text(state).split(",")))

    @classmethod
    def outline(cls, statement: Statement, heuristic: str | None) -> dict[str, Any]:
        built_in = Maze.built_in(str(statement.text)[:100].strip().lower())
        return {"rows": Maze.grid_of(statement).rows, "built_in": built_in}


presenter_of.register(Maze, MazePresenter)


def _unmarked(end: str, marks: str) -> InputError:
    """Returns the error for a maze with no start or goal. `marks` are the characters that could mark it, if any."""
    if marks:
        return InputError(end, f"no_{end}_cell", mark=marks[0])
    return InputError(end, "no_marks_in_map")


def _cells(field: str, given: Any, grid: Grid) -> list[Cell]:
    """Reads one or more cells, each written as `3,4` or `(3, 4)`."""
    text = normalize("NFKC", str(given))
    numbers = [int(number) for number in re.findall("-?[0-9]{1,9}", text)]
    if not numbers or len(numbers) % 2 or re.search(r"[^-0-9\s,;()\[\]{}\"']", text):
        raise InputError(field, "bad_cell", text=excerpt(given))
    if len(numbers) > 2 * MAX_GOALS:
        raise InputError(field, "too_many_goals", limit=MAX_GOALS)
    cells = list(zip(numbers[::2], numbers[1::2], strict=True))
    height, width = len(grid.rows), len(grid.rows[0])
    for row, col in cells:
        if not (0 <= row < height and 0 <= col < width):
            raise InputError(field, "cell_outside", row=row, col=col, last_row=height - 1, last_col=width - 1)
        if grid.rows[row][col] == "#":
            raise InputError(field, "cell_is_wall", row=row, col=col)
    return cells

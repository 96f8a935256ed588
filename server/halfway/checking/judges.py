"""The input and output formats of online judges, for testing a student's program and for answering as a solver."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from halfway.checking.answers.boards import numbered_boards
from halfway.messages import InputError
from halfway.search.problem.choices import choice
from halfway.spaces.tiles.board import Board, Puzzle, Shape, named_goal, replay, successors
from halfway.spaces.tiles.distances import tabled_moves
from halfway.spaces.tiles.notation import read_puzzle

Moves = str | None


class Judge(NamedTuple):
    """One online judge's input format, output format and rules."""

    write_case: Callable[[Puzzle], str]
    """Writes one case, without the line that counts the cases."""
    write_answer: Callable[[Puzzle, Moves, int], str]
    """Writes the expected output, given the puzzle, its solution and the case's number."""
    goal: str | None = "blank-last"
    """The name of the goal board, or None if each case gives its own goal."""
    has_unsolvable: bool = True
    accepts: Literal["shortest", "any path", "least"] = "shortest"
    """`least` is the shortest path that comes first in the alphabet."""
    longest: int | None = None
    """The most moves that the judge accepts in a path."""
    shape: Shape = Shape(3, 3)
    gives: Literal["input", "file", "arguments"] = "input"
    """How a program gets its case."""
    is_named: bool = False
    """Whether the user chose this judge by name. If so, answers must be in the judge's exact output format."""
    method: str = "bfs"
    """The method to name among a program's arguments, for a judge that passes one."""
    cases: Literal["one", "counted", "until the end"] = "one"
    """How many cases one run gets. If they are counted, the first line of the input says how many there are."""

    def write_input(self, puzzles: Sequence[Puzzle]) -> str:
        text = "".join(map(self.write_case, puzzles))
        return f"{len(puzzles)}\n{text}" if self.cases == "counted" else text


def written(board: Board, blank: str = "0", between: str = "") -> str:
    return between.join(str(tile or blank) for tile in board)


def _grid(shape: Shape, board: Board) -> str:
    rows = (board[at : at + shape.cols] for at in range(0, shape.cells, shape.cols))
    return "".join(" ".join(f"{tile:2}" for tile in row) + "\n" for row in rows)


def _spaced(puzzle: Puzzle) -> str:
    return written(puzzle.start, "x", " ") + "\n"


def _length(puzzle: Puzzle, moves: Moves, number: int) -> str:
    return "-1" if moves is None else str(len(moves))


def _letters(puzzle: Puzzle, moves: Moves, number: int) -> str:
    return "unsolvable" if moves is None else moves.lower()


def _numbered(puzzle: Puzzle, moves: Moves, number: int) -> str:
    return f"Case {number}: {_length(puzzle, moves, number)}\n{(moves or '').lower()}"


def _boards(puzzle: Puzzle, moves: Moves, number: int) -> str:
    if moves is None:
        return "No solution possible"
    shape, start, _ = puzzle
    grids = (f"{shape.rows}\n{_grid(shape, board)}" for board in replay(shape, start, moves))
    return "\n".join([f"Minimum number of moves = {len(moves)}", *grids])


JUDGES = {
    "acwing845": Judge(_spaced, _length),
    "lanqiao": Judge(lambda case: f"{written(case.start, '.')}\n{written(case.goal, '.')}\n", _length, goal=None),
    "luogu1379": Judge(lambda case: written(case.start) + "\n", _length, goal="spiral", has_unsolvable=False),
    "poj1077": Judge(_spaced, _letters, accepts="any path"),
    "hdu1043": Judge(_spaced, _letters, accepts="any path", cases="until the end"),
    "hdu3567": Judge(
        lambda case: f"{written(case.start, 'X')}\n{written(case.goal, 'X')}\n",
        _numbered,
        goal=None,
        has_unsolvable=False,
        accepts="least",
        cases="counted",
    ),
    "uva10181": Judge(
        lambda case: _grid(case.shape, case.start),
        lambda case, moves, number: "This puzzle is not solvable." if moves is None else moves,
        accepts="any path",
        longest=50,
        shape=Shape(4, 4),
        cases="counted",
    ),
    "princeton": Judge(lambda case: f"{case.shape.rows}\n{_grid(case.shape, case.start)}", _boards, gives="file"),
    # Columbia's answer also includes the search's counts, which `checking.programs.columbia` handles.
    "columbia": Judge(
        lambda case: written(case.start, "0", ",") + "\n",
        _length,
        goal="blank-first",
        has_unsolvable=False,
        gives="arguments",
    ),
}


def judge_named(name: str) -> Judge:
    return JUDGES[choice("judge", name, JUDGES)]._replace(is_named=True)


def read_cases(judge: Judge, text: str) -> Iterator[Puzzle]:
    """Yields each puzzle in a judge's input, in order. A first line that gives the number of puzzles is optional."""
    if judge.gives == "file":  # Its first line gives the board's size.
        yield read_puzzle(text).puzzle
        return
    size = judge.shape.cells
    cells = re.findall(
        r"\d+|[x.]" if size > 9 else r"[\dx.]", re.sub(r"^\s*\d{1,4}\s*\n(?=.*\d.*\d.*\d.*\d)", "", text), re.I
    )
    boards = [board for _, board in numbered_boards(text, judge.shape)[0]]
    each = 1 if judge.goal else 2
    if not boards or len(boards) % each or len(cells) // size != len(boards):
        read_puzzle(" ".join(cells[:size]), shape=str(judge.shape))  # Its error is clearer if there is a typo.
        raise InputError(
            "start", "not_judges_input", example=judge.write_input([_example(judge)]).strip().replace("\n", " / ")
        )
    for at in range(0, len(boards), each):
        yield Puzzle(judge.shape, boards[at], named_goal(judge.goal, judge.shape) if judge.goal else boards[at + 1])


def _example(judge: Judge) -> Puzzle:
    goal = named_goal(judge.goal or "blank-last", judge.shape)
    return Puzzle(judge.shape, goal, goal)


def first_in_alphabet(puzzle: Puzzle) -> Moves:
    """Returns the shortest path that comes first in the order D < L < R < U."""
    if (shortest := tabled_moves(puzzle)) is None:
        return None
    moves, board = "", puzzle.start
    for left in reversed(range(len(shortest))):
        move, board = next(
            (move, child)
            for move, child in successors(puzzle.shape, board, "DLRU")
            if len(tabled_moves(puzzle._replace(start=child)) or "") == left
        )
        moves += move
    return moves

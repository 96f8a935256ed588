"""The one reader of boards, for the form, the API and the command line. docs/notation.md has its rules.

Text passes through `lines` and `labels` (which remove everything else), `tokens` (cells and the breaks between them),
`pairs` (one board or two) and `grid` (tiles and shape).
"""

import re
from typing import NamedTuple

from halfway.messages import InputError, Message, excerpt
from halfway.spaces.tiles.board import GOAL_NAMES, Board, Puzzle, Shape, named_goal, usual_goal
from halfway.spaces.tiles.notation.grid import TypedBoard, checked_shape, read_grid, settle_shape
from halfway.spaces.tiles.notation.labels import GOAL, START, role_of
from halfway.spaces.tiles.notation.lines import board_lines, normalise
from halfway.spaces.tiles.notation.pairs import split_boards
from halfway.spaces.tiles.notation.tokens import tokenize

MAX_TEXT_BYTES = 64 * 1024
MAX_LINES = 2_000
USUAL_SHAPE = Shape(3, 3)
_NAMED_GOAL = re.compile(r'\b([^\W\d]{2,12}(?: state)?"? ?[:=：]\s{0,4}"?)(blank[-_ ](?:last|first)|spiral)', re.I)
_PLAIN = re.compile(
    r"[0-8x._]{9}|[0-8x._](?: [0-8x._]){8}|[0-8](?:,[0-8]){8}|(?:[0-8] [0-8] [0-8]/){2}[0-8] [0-8] [0-8]"
)
_TILES = bytes.maketrans(b"012345678x._", bytes([*range(9), 0, 0, 0]))


class PuzzleReading(NamedTuple):
    puzzle: Puzzle
    notes: list[Message]
    paired: bool = False
    """Whether the start's text held the goal as well."""


def read_puzzle(
    start: str, goal: str | None = None, shape: str | None = None, course: str | None = None
) -> PuzzleReading:
    """Read a start, or a start and a goal in one text. Raises InputError, and nothing else, on any text."""
    # Most lines of a long file are a bare 8-puzzle, which needs none of the rules below.
    if _PLAIN.fullmatch(bare := start.strip()) and not shape and (not goal or goal in GOAL_NAMES):
        board = bare.encode().translate(_TILES, b" ,/")
        if len(set(board)) == 9:
            return PuzzleReading(Puzzle(USUAL_SHAPE, board, named_goal(goal or usual_goal(course), USUAL_SHAPE)), [])
    asked = read_shape(shape) if shape and shape.strip() else None
    notes: list[Message] = []
    names = [goal_name(goal or "")]
    for label, name in _NAMED_GOAL.findall(start[:MAX_TEXT_BYTES]):
        if role_of(label) == GOAL:
            start = start.replace(label + name, "")
            names.append(goal_name(name))
    grids = read_grids(start, ("start", "goal"), notes, asked)
    paired = len(grids) == 2 or len(names) > 1
    if goal and goal.strip() and not names[0]:
        grids += read_grids(goal, ("goal",), notes, asked)

    size = settle_shape(grids, asked)
    goals = {*(grid.board for grid in grids[1:]), *(named_goal(name, size) for name in names if name)}
    if len(goals) > 1:
        raise InputError("goal", "two_goals")
    puzzle = Puzzle(size, grids[0].board, goals.pop() if goals else named_goal(usual_goal(course), size))
    return PuzzleReading(puzzle, list(dict.fromkeys(notes)), paired)


def read_goal(goal: str | None, shape: str | None, course: str | None = None) -> tuple[Shape, Board]:
    """A goal with no start beside it. A named goal is 3x3 unless a shape is given."""
    asked = read_shape(shape) if shape and shape.strip() else None
    if goal and goal.strip() and not goal_name(goal):
        grids = read_grids(goal, ("goal",), [], asked)
        return settle_shape(grids, asked), grids[0].board
    size = asked or USUAL_SHAPE
    return size, named_goal(goal_name(goal or "") or usual_goal(course), size)


def read_shape(text: str) -> Shape:
    match = re.fullmatch(r"([0-9]{1,4})(?: *(?:[x*,]|by) *([0-9]{1,4}))?", normalise(text[:40]).strip().lower())
    if not match:
        raise InputError("shape", "bad_shape", text=excerpt(text))
    return checked_shape(int(match[1]), int(match[2] or match[1]), "shape")


def goal_name(text: str) -> str | None:
    name = re.sub(r"[\s_]+", "-", text[:40].strip().lower())
    return name if name in GOAL_NAMES and not text[40:].strip() else None


def read_grids(
    text: str, fields: tuple[str, ...], notes: list[Message], asked: Shape | None = None
) -> list[TypedBoard]:
    """The boards in a text, at most one for each field, the start first."""
    if len(text.encode(errors="replace")) > MAX_TEXT_BYTES or len(text := normalise(text)) > MAX_TEXT_BYTES:
        raise InputError(fields[0], "too_long", limit=MAX_TEXT_BYTES // 1024)
    if (text := text.rstrip("\n")).count("\n") > MAX_LINES:
        raise InputError(fields[0], "too_many_lines", limit=MAX_LINES)
    try:
        return _read(text, fields, notes, asked, strict=True)
    except InputError as fault:
        # A `#` among the cells, or a top line of single letters, was first read as part of the board. Since that
        # failed, try reading it as a comment or a header.
        try:
            second_notes: list[Message] = []
            grids = _read(text, fields, second_notes, asked, strict=False)
        except InputError:
            raise fault from None
        if any(note.code == "highest_is_blank" for note in second_notes):
            raise  # With two guesses, part of a mistyped board could pass for a smaller board.
        notes += second_notes
        return grids


def _read(
    text: str, fields: tuple[str, ...], notes: list[Message], asked: Shape | None, strict: bool
) -> list[TypedBoard]:
    remarks: list[Message] = []
    lines = board_lines(text, remarks, strict)
    tokens = tokenize(lines, fields[0])
    if not tokens:
        if not remarks:
            raise InputError(fields[0], "empty")
        code = "unknown_goal" if fields[0] == "goal" else "no_board"
        raise InputError(fields[0], code, text=excerpt(text.strip()))

    parts = split_boards(tokens, fields[0])
    if len(parts) > len(fields):
        raise InputError(fields[0], "one_board_only")
    roles = tuple(next((token.role for token in part if token.role), "") for part in parts)
    if roles in ((GOAL, START), (GOAL, ""), ("", START)):
        parts.reverse()
        remarks.append(Message("goal_came_first"))
    grids = [read_grid(part, field, remarks, asked is not None) for part, field in zip(parts, fields, strict=False)]
    is_from_a = any(note.code == "letters_from_a" for note in remarks)
    notes += [note for note in remarks if not (is_from_a and note.code == "letters_are_tiles")]
    return grids

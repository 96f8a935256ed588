"""Reads a maze in Halfway's own format, Pacman's or Moving AI's."""

import re
from typing import NamedTuple

from halfway.messages import InputError, Message

MAX_CELLS = 1_500_000
MAX_GOALS = 100

Cell = tuple[int, int]


class Grid(NamedTuple):
    rows: list[str]
    """`#` for a wall, `.` for floor, and a digit for a cell with that cost to enter."""
    start: Cell | None
    goals: list[Cell]
    notes: list[Message]


class Legend(NamedTuple):
    walls: str
    floor: str
    start: str
    goal: str
    digits: str = ""


OWN = Legend(walls="#█", floor=" .", start="SAsa", goal="GBEgbe", digits="0123456789")
STARS = Legend(walls="*Xx", floor=" .0Oo", start="SAsa", goal="GBEgbe")
PACMAN = Legend(walls="%", floor=" oG1234", start="P", goal=".")
MOVING_AI = Legend(walls="@OTW", floor=".GS", start="", goal="")


def read_grid(text: str, start: Cell | None = None) -> Grid:
    """`start` is one that is given beside the text. In a grid of 0 and 1, its value is floor."""
    if len(text) > 3 * MAX_CELLS:
        raise InputError("maze", "maze_too_large", limit=MAX_CELLS)
    header = re.match(r"\s*type .*\n(?:\s*(?:height|width) .*\n)*\s*map *\n", text)
    notes: list[Message] = []
    text = text if header else _bare_rows(text, notes)
    if header or ("%" in text and "#" not in text):
        legend = MOVING_AI if header else PACMAN
    else:
        legend = STARS if re.search("[*Xx]", text) and not re.search("[#█]", text) else OWN
    first, rows = _rows(text, header.end() if header else 0, legend)
    if re.fullmatch("[01SAGBEsagbe]+", "".join(rows)) and legend is OWN and "0" in text:
        floor = "1" if start and rows[start[0] : start[0] + 1] and rows[start[0]][start[1] :][:1] == "1" else "0"
        legend = OWN._replace(walls="10"[int(floor)], floor=floor, digits="")
        notes.append(Message("binary_maze", floor=floor, wall=legend.walls))
    stated = header and re.search(r"height (\d{1,9})\s+width (\d{1,9})", header[0])
    if stated and (int(stated[1]), int(stated[2])) != (len(rows), len(rows[0])):
        raise InputError("maze", "not_as_stated", rows=len(rows), cols=len(rows[0]))
    whole, width = "".join(rows), len(rows[0])

    def cells_of(marks: str) -> list[Cell]:
        return [divmod(found.start(), width) for found in re.finditer(f"[{re.escape(marks)}]", whole)] if marks else []

    if unknown := re.search(f"[^{re.escape(''.join(legend))}]", whole):
        row, col = divmod(unknown.start(), width)
        raise InputError("maze", "bad_maze_mark", line=first + row, column=col + 1, text=repr(unknown[0])[1:-1])
    starts, goals = cells_of(legend.start), cells_of(legend.goal)
    if len(starts) > 1:
        raise InputError("maze", "second_start", line=first + starts[1][0])
    if legend is PACMAN and len(goals) > 1:
        goals = []  # Food to collect, and no one goal.
    if len(goals) > MAX_GOALS:
        raise InputError("maze", "too_many_goals", limit=MAX_GOALS)
    plain = dict.fromkeys(legend.floor + legend.start + legend.goal + "1", ".") | dict.fromkeys(legend.walls, "#")
    table = str.maketrans(plain)
    return Grid([row.translate(table) for row in rows], starts[0] if starts else None, goals, notes)


def _bare_rows(text: str, notes: list[Message]) -> str:
    """The text without Python's brackets, the marks between cells, or a first line that gives the size."""
    if "[" in text:
        from halfway.spaces.literals import literals

        grids = [each for each in literals(re.sub(r"(?m)^```.*", "", text), "maze") if isinstance(each.value, list)]
        grids = [each for each in grids if each.value and all(isinstance(row, list | str) for row in each.value)]
        if len(grids) != 1 or any(len(str(cell)) != 1 for row in grids[0].value for cell in row):
            raise InputError("maze", "bad_maze_list", line=grids[-1].line if grids else 1)
        return "\n" * grids[0].line + "\n".join("".join(map(str, row)) for row in grids[0].value)
    size = re.match(r"\s*([1-9]\d{0,3})(?:[ ,x×]+(\d{1,4}))? *(?=\n)", text)
    if size:
        rest = _without_separators(text[size.end() :])
        rows = [line.rstrip() for line in rest.split("\n") if line.strip()]
        if rows and {int(size[1]), int(size[2] or size[1])} == {len(rows), max(map(len, rows))}:
            notes.append(Message("size_line", text=size[0].strip(), shape=f"{len(rows)}x{max(map(len, rows))}"))
            return "\n" * size[0].count("\n") + rest
    return _without_separators(text)


def _without_separators(text: str) -> str:
    """A space is floor, except between the cells of a grid that is all digits."""
    is_spaced = re.fullmatch(r"(?:\s*+[\dSGAEB](?: ++[\dSGAEB])++ *+(?:\n|$))++\s*", text) and "0" in text
    return re.sub(r"[,;\t] *+| +" if is_spaced else r"[,;\t] *+", "", text)


def _rows(text: str, skipped: int, legend: Legend) -> tuple[int, list[str]]:
    """The number of the first row's line, and the rows, all of one length."""
    lines = ["" if line.startswith("```") else line for line in text[skipped:].split("\n")]
    filled = [at for at, line in enumerate(lines) if line.strip()]
    if not filled:
        raise InputError("maze", "no_maze")
    top, bottom = filled[0], filled[-1] + 1
    width = max(len(line.rstrip()) for line in lines[top:bottom])
    if len({len(line) for line in lines[top:bottom]}) == 1 and not all(
        line.rstrip()[-1:] in legend.walls for line in lines[top:bottom]
    ):
        width = len(lines[top])  # The spaces at the right edge are floor.
    # So is a row of spaces that is as wide as the others.
    while top and len(lines[top - 1]) == width:
        top -= 1
    while bottom < len(lines) and len(lines[bottom]) == width:
        bottom += 1
    if width * (bottom - top) > MAX_CELLS:
        raise InputError("maze", "maze_too_large", limit=MAX_CELLS)
    first, rows = text.count("\n", 0, skipped) + top + 1, [line[:width] for line in lines[top:bottom]]
    lengths = [len(row) for row in rows]
    usual = max(set(lengths), key=lengths.count)
    for at, length in enumerate(lengths):
        if length != usual:
            raise InputError("maze", "ragged_maze", line=first + at, found=length, usual=usual)
    # A walled maze that was copied out of a program may be indented.
    indent = len(rows[0]) - len(rows[0].lstrip())
    if all(not row[:indent].strip() and row[indent : indent + 1] in legend.walls for row in rows) and indent < width:
        rows = [row[indent:] for row in rows]
    return first, rows

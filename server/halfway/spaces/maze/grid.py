"""Reads a maze in Halfway's own format, Pacman's or Moving AI's."""

import re
from collections import Counter
from itertools import islice
from typing import NamedTuple

from halfway.messages import InputError, Message
from halfway.spaces.characters import narrow

MAX_CELLS = 1_500_000
MAX_GOALS = 100

Cell = tuple[int, int]


class Grid(NamedTuple):
    rows: list[str]
    """`#` for a wall, `.` for floor, and a digit for a cell with that cost to enter."""
    start: Cell | None
    goals: list[Cell]
    notes: list[Message]
    legend: "Legend"


class Legend(NamedTuple):
    """The characters that one maze format uses for each kind of cell."""

    name: str
    walls: str
    floor: str
    start: str
    goal: str
    digits: str = ""

    @property
    def marks(self) -> str:
        return self.walls + self.floor + self.start + self.goal + self.digits


OWN = Legend("own", walls="#█", floor=" .", start="SAsa", goal="GBEgbe", digits="0123456789")
STARS = Legend("stars", walls="*Xx", floor=" .0Oo", start="SAsa", goal="GBEgbe")
PACMAN = Legend("pacman", walls="%", floor=" oG1234", start="P", goal=".")
MOVING_AI = Legend("moving_ai", walls="@OTW", floor=".GS", start="", goal="")


def read_grid(text: str, start: Cell | None = None) -> Grid:
    """Reads a maze's text. `start` is a start cell that was given separately from the text.

    In a grid of 0s and 1s, the digit in the start cell is the one that means floor.
    """
    if len(text) > 3 * MAX_CELLS:
        raise InputError("maze", "maze_too_large", limit=MAX_CELLS)
    text = narrow(text)
    header = re.match(r"\s*type .*\n(?:\s*(?:height|width) .*\n)*\s*map *\n", text)
    notes: list[Message] = []
    text, lines = (text, None) if header else _bare_rows(text, notes)
    legend = MOVING_AI if header else _legend_of(text)
    first, rows = _rows(text, header.end() if header else 0, legend, lines)
    lines = lines or [*range(first, first + len(rows))]
    if legend is OWN and _is_binary(rows, lines):
        floor = "1" if start and rows[start[0] : start[0] + 1] and rows[start[0]][start[1] :][:1] == "1" else "0"
        legend = OWN._replace(walls="1" if floor == "0" else "0", floor=floor, digits="")
        notes.append(Message("binary_maze", floor=floor, wall=legend.walls))
    stated = header and re.search(r"height (\d{1,9})\s+width (\d{1,9})", header[0])
    if stated and (int(stated[1]), int(stated[2])) != (len(rows), len(rows[0])):
        raise InputError("maze", "not_as_stated", rows=len(rows), cols=len(rows[0]))
    whole, width = "".join(rows), len(rows[0])

    def cells_of(marks: str) -> list[Cell]:
        return [divmod(found.start(), width) for found in re.finditer(f"[{re.escape(marks)}]", whole)] if marks else []

    if unknown := re.search(f"[^{re.escape(legend.marks)}]", whole):
        row, col = divmod(unknown.start(), width)
        place = {"line": lines[row], "column": col + 1, "text": repr(unknown[0])[1:-1]}
        raise InputError("maze", "bad_maze_mark", **place, marks=Message(f"marks_{legend.name}"))
    starts, goals = cells_of(legend.start), cells_of(legend.goal)
    if len(starts) > 1:
        raise InputError("maze", "second_start", line=lines[starts[1][0]])
    if legend is PACMAN and len(goals) > 1:
        goals = []  # Several dots are food to collect, so there is no single goal.
    if len(goals) > MAX_GOALS:
        raise InputError("maze", "too_many_goals", limit=MAX_GOALS)
    plain = dict.fromkeys(legend.floor + legend.start + legend.goal + "1", ".") | dict.fromkeys(legend.walls, "#")
    table = str.maketrans(plain)
    return Grid([row.translate(table) for row in rows], starts[0] if starts else None, goals, notes, legend)


def _legend_of(text: str) -> Legend:
    """Returns the legend that explains the most characters, so that one typo cannot change the format."""
    counts = Counter(re.sub(r"(?m)^```.*|\s", "", text))
    legends = [legend for legend in (PACMAN, STARS) if any(wall in counts for wall in legend.walls)]
    return max([*legends, OWN], key=lambda legend: sum(counts[mark] for mark in legend.marks))


def _is_binary(rows: list[str], lines: list[int]) -> bool:
    """Returns whether the grid consists of 0s and 1s.

    One or two stray characters in such a grid are an error. Otherwise the digits would be read as costs, and every wall
    would silently become floor.
    """
    whole = "".join(rows)
    if "0" not in whole:
        return False
    strays = [*islice(re.finditer("[^01SAGBEsagbe]", whole), 3)]
    if "1" in whole and 1 <= len(strays) <= 2 and len(whole) >= 9:
        row, col = divmod(strays[0].start(), len(rows[0]))
        raise InputError("maze", "stray_in_binary", line=lines[row], column=col + 1, text=repr(strays[0][0])[1:-1])
    return not strays


def _bare_rows(text: str, notes: list[Message]) -> tuple[str, list[int] | None]:
    """Returns the text without Python brackets, cell separators, or a first line that gives the size.

    For a Python list it also returns the line number of each row. In other formats, each row stays on its line.
    """
    if re.search(r"""\[\s*(?:#.*\s*)?[\['"]""", text):
        return _listed_rows(text)
    size = re.match(r"\s*([1-9]\d{0,3})(?:[ ,x×]+(\d{1,4}))? *(?=\n)", text)
    if size:
        rest = _without_separators(text[size.end() :])
        lengths = [len(line.rstrip()) for line in rest.split("\n") if line.strip()]
        for width in (max(lengths), _most_common(lengths)) if lengths else ():
            if {int(size[1]), int(size[2] or size[1])} == {len(lengths), width}:
                notes.append(Message("size_line", text=size[0].strip(), shape=f"{len(lengths)}x{width}"))
                return "\n" * size[0].count("\n") + rest, None
    return _without_separators(text), None


def _listed_rows(text: str) -> tuple[str, list[int]]:
    from halfway.spaces.literals import literals

    grids = [each for each in literals(re.sub(r"(?m)^```.*", "", text), "maze") if isinstance(each.value, list)]
    grids = [each for each in grids if each.value and all(isinstance(row, list | str) for row in each.value)]
    if len(grids) != 1:
        raise InputError("maze", "bad_maze_list", line=grids[-1].line if grids else 1)
    for line, row in grids[0].items():
        if not row or any(len(str(cell)) != 1 or cell == "\n" for cell in row):
            raise InputError("maze", "bad_maze_list", line=line)
    return "\n".join("".join(map(str, row)) for row in grids[0].value), [*grids[0].lines]


def _without_separators(text: str) -> str:
    """Removes the separators between cells.

    A space normally means floor. It is a separator only in a grid of spaced digits, where one row may have a typo.
    """
    lines = [line for line in text.split("\n") if line.strip()]
    others = sum(not re.fullmatch(r"\s*+[\dSGAEB](?: ++[\dSGAEB])++ *+", line) for line in lines)
    is_spaced = "0" in text and others <= (1 if len(lines) > 2 else 0)
    return re.sub(r"[,;\t] *+| +" if is_spaced else r"[,;\t] *+", "", text)


def _rows(text: str, skipped: int, legend: Legend, numbers: list[int] | None) -> tuple[int, list[str]]:
    """Returns the line number of the first row, and the rows, which all have the same length.

    `numbers` holds the line number of each row, if the rows came from a Python list.
    """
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
    # A row of spaces above or below the maze is floor, if it is as wide as the other rows.
    while top and len(lines[top - 1]) == width:
        top -= 1
    while bottom < len(lines) and len(lines[bottom]) == width:
        bottom += 1
    if width * (bottom - top) > MAX_CELLS:
        raise InputError("maze", "maze_too_large", limit=MAX_CELLS)
    first, rows = text.count("\n", 0, skipped) + top + 1, [line[:width] for line in lines[top:bottom]]
    lengths = [len(row) for row in rows]
    usual = _most_common(lengths)
    for at, length in enumerate(lengths):
        if length != usual:
            raise InputError(
                "maze", "ragged_maze", line=numbers[at] if numbers else first + at, found=length, usual=usual
            )
    # A walled maze that was copied out of a program may be indented.
    indent = len(rows[0]) - len(rows[0].lstrip())
    if all(not row[:indent].strip() and row[indent : indent + 1] in legend.walls for row in rows) and indent < width:
        rows = [row[indent:] for row in rows]
    return first, rows


def _most_common(lengths: list[int]) -> int:
    return Counter(lengths).most_common(1)[0][0]

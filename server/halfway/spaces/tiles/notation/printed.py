"""Reads a board of a known shape where it stands in a program's output."""

import re
from functools import cache

from halfway.spaces.tiles.board import Board, Shape

_BLANK = r"[xX_.*#·□-]"
_CELL = rf"""-1(?!\d)|\d\d?(?!\d)(?:\.0*(?!\d))?|None|null|{_BLANK}(?![\w-])|[bBeE]\b|(?<=['"]) ?(?=['"])"""
_BETWEEN_CELLS = r"""(?:[ \t,|│&'"]+)"""
_BETWEEN_ROWS = r"""(?:[\s,;|│/&'"()\[\]{}]|[-+=─┼├┤]{3,}+){1,200}"""


def board_at(text: str, at: int, shape: Shape) -> tuple[Board, int] | None:
    """The board that begins at `at`, and the place where it ends."""
    packed, spaced, gapped = _patterns(shape)
    if found := packed.match(text, at):
        marks = re.sub(r"""[\s,;|/'"]""", "", found[0]).lower().rjust(shape.cells, "0")
        tiles = [int(mark, 16) if mark in "0123456789abcdef" else 0 for mark in marks]
    elif found := spaced.match(text, at):
        tiles = [int(float(cell)) if cell[:1].isdecimal() else 0 for cell in found.groups()]
    elif found := gapped.match(text, at):
        tiles = _with_gap(text[text.rfind("\n", 0, at) + 1 : found.end()], shape)
    else:
        return None
    if "\n" in found[0] and len(re.findall(r"(?m)^.*\d", found[0])) != shape.rows:
        return None  # The end of one line's board and the beginning of the next.
    board = bytes([tile % shape.cells for tile in tiles if tile <= shape.cells])
    return (board, found.end()) if len(set(board)) == len(tiles) == shape.cells else None


def _with_gap(grid: str, shape: Shape) -> list[int]:
    """In the short row, the blank is before the first tile that stands too far to the right, or else last."""
    rows = [row for line in grid.expandtabs().split("\n") if (row := [*re.finditer(r"\d+", line)])]
    if sorted(map(len, rows)) != [shape.cols - 1] + [shape.cols] * (shape.rows - 1):
        return []
    short, full = min(rows, key=len), max(rows, key=len)
    slack = shape.cells > 10  # Tiles of two digits may be aligned on either side.
    gap = next((col for col, tile in enumerate(short) if tile.end() > full[col].end() + slack), len(short))
    tiles = [int(tile[0][:3]) for row in rows for tile in row]
    tiles.insert(rows.index(short) * shape.cols + gap, 0)
    return tiles


@cache
def _patterns(shape: Shape) -> tuple[re.Pattern[str], ...]:
    """A mark for each tile; tiles with marks between them; and rows in which the blank is left as a gap."""
    rows, cols = shape
    mark = rf"(?:[0-9{'a-fA-F' * (shape.cells > 10)}]|{_BLANK})"
    number = rf"|[1-9]{{{shape.cells - 1}}}" * (shape.cells <= 10)  # As a number, a board loses its leading 0.
    packed = r"""[\s,;|/'"]*""".join([f"{mark}{{{cols}}}"] * rows) + number
    spaced = _BETWEEN_ROWS.join([_BETWEEN_CELLS.join([f"({_CELL})"] * cols)] * rows)
    gapped = r"\n(?:[-+=| ]++\n)?".join([r"[ \t|]*+\d[\d \t|]*+"] * rows)
    return (
        re.compile(rf"(?:{packed})(?![0-9A-Za-z])"),
        re.compile(rf"(?<!\d){spaced}"),
        re.compile(rf"{gapped}$", re.MULTILINE),
    )

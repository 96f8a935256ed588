"""Reads a board of a known shape where it stands in a program's output."""

import re
from functools import cache, lru_cache
from string import hexdigits

from halfway.spaces.tiles.board import Board, Shape

_BLANK = r"[xX_.*#·□-]"
_CELL = rf"""-1(?!\d)|\d\d?(?!\d)(?:\.0*(?!\d))?|None|null|{_BLANK}(?![\w-])|[bBeE]\b|(?<=['"]) ?(?=['"])"""
_BETWEEN_CELLS = r"""(?:[ \t,|│&'"]+)"""
_BETWEEN_ROWS = r"""(?:[\s,;|│/&'"()\[\]{}]|[-+=─┼├┤]{3,}+){1,200}"""

BOARD_START = rf"""(?=[\da-fA-F|]|{_BLANK}|None|null|(?<=['"])['"])"""
"""A quick test that every board passes at its first character, and most other text fails."""

_SEPARATORS = str.maketrans("", "", ",;|/'\"")
_TILE_OF_MARK = bytes(int(mark, 16) if mark in hexdigits else 0 for mark in map(chr, range(256)))
"""A table for `bytes.translate`. Any mark that is not a hexadecimal digit is the blank."""


def board_at(text: str, at: int, shape: Shape) -> tuple[Board, int] | None:
    """The board that begins at `at`, and the place where it ends."""
    packed, spaced, gapped = _patterns(shape)
    cells = shape.rows * shape.cols
    if found := packed.match(text, at):
        marks = found[0] if found[0].isalnum() else "".join(found[0].translate(_SEPARATORS).split())
        tiles = marks.rjust(cells, "0").encode("ascii", "replace").translate(_TILE_OF_MARK)
    elif found := spaced.match(text, at):
        tiles = bytes(map(_tile_in, found.groups()))
    elif found := gapped.match(text, at):
        numbers = _with_gap(text[text.rfind("\n", 0, at) + 1 : found.end()], shape)
        tiles = bytes(min(number, cells + 1) for number in numbers)
    else:
        return None
    board = tiles.replace(bytes([cells]), b"\0")  # Some programs number the blank last.
    if len(board) != cells or len(set(board)) != cells or max(board) >= cells:
        return None
    if "\n" in found[0] and len(re.findall(r"(?m)^.*\d", found[0])) != shape.rows:
        return None  # The end of one line's board and the beginning of the next.
    return board, found.end()


@lru_cache(maxsize=512)
def _tile_in(cell: str) -> int:
    return int(float(cell)) if cell[:1].isdecimal() else 0


def _with_gap(grid: str, shape: Shape) -> list[int]:
    """Reads a grid whose blank is a gap. The gap is before the short row's first displaced tile, or else at its end."""
    rows = [row for line in grid.expandtabs().split("\n") if (row := [*re.finditer(r"\d+", line)])]
    if sorted(map(len, rows)) != [shape.cols - 1] + [shape.cols] * (shape.rows - 1):
        return []
    short, full = min(rows, key=len), max(rows, key=len)
    slack = 1 if shape.cells > 10 else 0  # Tiles of two digits may be aligned on either side.
    gap = next((col for col, tile in enumerate(short) if tile.end() > full[col].end() + slack), len(short))
    tiles = [int(tile[0][:3]) for row in rows for tile in row]
    tiles.insert(rows.index(short) * shape.cols + gap, 0)
    return tiles


@cache
def _patterns(shape: Shape) -> tuple[re.Pattern[str], ...]:
    """Returns a pattern for each style: a character for each tile, separated tiles, and rows with a gap."""
    rows, cols = shape
    digits = "0-9a-fA-F" if shape.cells > 10 else "0-9"
    mark = rf"(?:[{digits}]|{_BLANK})"
    packed = r"""[\s,;|/'"]*""".join([f"{mark}{{{cols}}}"] * rows)
    if shape.cells <= 10:
        packed += rf"|[1-9]{{{shape.cells - 1}}}"  # Printed as a number, a board loses its leading 0.
    spaced = _BETWEEN_ROWS.join([_BETWEEN_CELLS.join([f"({_CELL})"] * cols)] * rows)
    gapped = r"\n(?:[-+=| ]++\n)?".join([r"[ \t|]*+\d[\d \t|]*+"] * rows)
    return (
        re.compile(rf"(?:{packed})(?![0-9A-Za-z])"),
        re.compile(rf"(?<!\d){spaced}"),
        re.compile(rf"{gapped}$", re.MULTILINE),
    )

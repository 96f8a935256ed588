"""Reads a board of a known shape where it stands in a program's output."""

import re
from contextlib import suppress
from functools import cache

from halfway.messages import InputError
from halfway.spaces.tiles.board import Board, Shape
from halfway.spaces.tiles.notation import read_puzzle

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
        cells = [cell.strip("'\"").partition(".")[0] for cell in found.groups()]
        tiles = [int(cell) if cell.isdecimal() else 0 for cell in cells]
    elif found := gapped.match(text, at):
        rows = text[text.rfind("\n", 0, at) + 1 : found.end()]
        if len(re.findall(r"\d+", rows)) == shape.cells - 1:
            for grid in rows, f"{rows} 0"[: len(rows) + 2 * rows.rstrip().endswith(tuple("0123456789"))]:
                with suppress(InputError):
                    return read_puzzle(grid, shape=str(shape)).puzzle.start, found.end()
        return None
    else:
        return None
    board = bytes([tile % shape.cells for tile in tiles if tile <= shape.cells])
    return (board, found.end()) if len(set(board)) == shape.cells else None


@cache
def _patterns(shape: Shape) -> tuple[re.Pattern[str], ...]:
    """A mark for each tile; tiles with marks between them; and rows in which the blank is left as a gap."""
    rows, cols = shape
    mark = rf"(?:[0-9{'a-fA-F' * (shape.cells > 10)}]|{_BLANK})"
    number = rf"|[1-9]{{{shape.cells - 1}}}" * (shape.cells <= 10)  # As a number, a board loses its leading 0.
    packed = r"""[\s,;|/'"]*""".join([f"{mark}{{{cols}}}"] * rows) + number
    spaced = _BETWEEN_ROWS.join([_BETWEEN_CELLS.join([f"({_CELL})"] * cols)] * rows)
    gapped = r"\n".join([r"[ \t|]*\d[\d \t|]*"] * rows)
    return (
        re.compile(rf"(?:{packed})(?![0-9A-Za-z])"),
        re.compile(rf"(?<!\d){spaced}"),
        re.compile(rf"{gapped}$", re.MULTILINE),
    )

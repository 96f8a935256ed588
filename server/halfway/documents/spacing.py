"""Removes the spacing that editors add to a problem's text, so that it does not change a document's fingerprint."""

from halfway.documents.links import Params
from halfway.messages import InputError
from halfway.spaces.maze.grid import read_grid


def without_trailing_spaces(search: Params) -> Params:
    return {name: _tidy_maze(text) if name == "maze" else _tidy(text) for name, text in search.items()}


def _tidy(text: str) -> str:
    lines = text.replace("\r\n", "\n").split("\n")
    return "\n".join(line.rstrip(" ") for line in lines).strip("\n")


def _tidy_maze(text: str) -> str:
    """Returns a maze's text without needless white space.

    A space at the end of a row may be floor, so spaces are removed only if the maze stays the same.
    """
    stripped = _tidy(text)
    if stripped == text:
        return text
    rows = stripped.split("\n")
    width = max(map(len, rows))
    padded = "\n".join(row.ljust(width) for row in rows)
    original = _cells(text)
    return next((each for each in (stripped, padded) if original and _cells(each) == original), text)


def _cells(text: str) -> object:
    try:
        grid = read_grid(text)
    except InputError:
        return None
    return grid.rows, grid.start, grid.goals

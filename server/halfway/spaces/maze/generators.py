"""Generates mazes from a seed. A name such as `maze-7` must give the same maze in every release."""

import re
from collections.abc import Callable
from random import Random

ROWS, COLS = 29, 61
START, GOAL = (15, 13), (13, 47)
OPENINGS = 0.14
"""The fraction of a maze's remaining inner walls that is removed, so that there are several paths."""

Cells = list[list[str]]
Pick = Callable[[int], int]


def generated(name: str) -> str | None:
    if not (found := re.fullmatch(r"(maze|ground)-([0-9]{1,9})", name)):
        return None
    random = Random(int(found[2])).random  # Only `random()` is guaranteed to be the same in every Python version.
    cells = (_maze if found[1] == "maze" else _ground)(lambda count: int(random() * count))
    for (row, col), mark in (START, "S"), (GOAL, "G"):
        cells[row][col] = mark
    return "\n".join(map("".join, cells))


def _maze(pick: Pick) -> Cells:
    """Corridors carved by a depth-first walk."""
    cells = [["#"] * COLS for _ in range(ROWS)]
    cells[1][1] = "."
    trail = [(1, 1)]
    while trail:
        row, col = trail[-1]
        around = (row - 2, col), (row + 2, col), (row, col - 2), (row, col + 2)
        fresh = [(r, c) for r, c in around if 0 < r < ROWS and 0 < c < COLS and cells[r][c] == "#"]
        if not fresh:
            trail.pop()
            continue
        r, c = fresh[pick(len(fresh))]
        cells[r][c] = cells[(row + r) // 2][(col + c) // 2] = "."
        trail.append((r, c))
    for row in range(1, ROWS - 1):
        for col in range(1 + row % 2, COLS - 1, 2):
            if pick(1000) < 1000 * OPENINGS:
                cells[row][col] = "."
    return cells


def _ground(pick: Pick) -> Cells:
    """Open ground with patches of mud, and walls that never touch each other or the edge, so that there is a path."""
    cells = [["."] * COLS for _ in range(ROWS)]
    for _ in range(7):
        row, col, radius = pick(ROWS), pick(COLS), 2 + pick(4)
        for r in range(max(0, row - radius), min(ROWS, row + radius + 1)):
            for c in range(max(0, col - radius), min(COLS, col + radius + 1)):
                if (r - row) ** 2 + (c - col) ** 2 <= radius**2 + 1:
                    cells[r][c] = "5"
    for _ in range(30):
        height, width = (4 + pick(12), 1 + pick(2)) if pick(3) else (1 + pick(2), 4 + pick(10))
        top, left = 1 + pick(ROWS - height - 1), 1 + pick(COLS - width - 1)
        near = [(r, c) for r in range(top - 1, top + height + 1) for c in range(left - 1, left + width + 1)]
        if START not in near and GOAL not in near and all(cells[r][c] != "#" for r, c in near):
            for r in range(top, top + height):
                cells[r][left : left + width] = "#" * width
    return cells

"""Every heuristic as tables over groups of tiles, so that one IDA* kernel serves them all.

A move changes one tile, so it changes one look-up in each view. Manhattan distance has a group for each tile.
Linear conflict adds a view of the goal's rows to a view of its columns. A pattern database takes the greater view.
"""

from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

import numpy as np

from halfway.spaces.tiles.board import Board, Shape
from halfway.spaces.tiles.compiled import Array
from halfway.spaces.tiles.heuristics import must_leave
from halfway.spaces.tiles.patterns.groups import View, partition_for, views_for
from halfway.spaces.tiles.patterns.store import tables

SHIFT, GROUP_SHIFT, GROUP_MASK, OFFSET, CELL = range(5)
"""The columns of `layout`. CELL is by cell; the others are by tile."""


class Lookup(NamedTuple):
    """A heuristic's lookup tables, in the layout that the compiled kernels use.

    For each view, the kernel keeps a word of every tile's cell, in which each group's index is a run of bits.
    """

    values: Array
    layout: Array
    summed: bool
    views: list[View]

    def locate(self, board: Board) -> tuple[list[int], list[int]]:
        """The word and the estimate in each view, padded to two views."""
        words, estimates = [0, 0], [0, 0]
        for at, view in enumerate(self.views):
            for tiles, offset in view.groups:
                index = sum(view.cells[board.index(tile)] << 4 * place for place, tile in enumerate(tiles))
                words[at] |= index << int(self.layout[at, tiles[0], GROUP_SHIFT])
                estimates[at] += int(self.values[offset + index])
        return words, estimates


def lookup_for(heuristic: str | None, shape: Shape, goal: Board) -> Lookup:
    if heuristic == "pattern-database":
        values = np.frombuffer(tables(partition_for(shape, goal)), np.uint8)
        return _lookup(values, views_for(shape, goal), summed=False)

    cells = tuple(range(shape.cells))
    pieces: list[Array] = [np.zeros(1, np.uint8)]
    views = []
    for groups in _simple_tables(heuristic, shape, goal.index(0)):
        views.append(View([], cells))
        for homes, table in groups:
            views[-1].groups.append((bytes(goal[home] for home in homes), sum(map(len, pieces))))
            pieces.append(table)
    return _lookup(np.concatenate(pieces), views, summed=True)


def _lookup(values: Array, views: list[View], summed: bool) -> Lookup:
    layout = np.zeros((len(views), 16, 5), np.int64)
    for rows, view in zip(layout, views, strict=True):
        rows[: len(view.cells), CELL] = view.cells
        shift = 0
        for tiles, offset in view.groups:
            for place, tile in enumerate(tiles):
                rows[tile, :CELL] = shift + 4 * place, shift, 16 ** len(tiles) - 1, offset
            shift += 4 * len(tiles)
    return Lookup(values, layout, summed, views)


@lru_cache(maxsize=16)
def _simple_tables(heuristic: str | None, shape: Shape, blank: int) -> list[list[tuple[list[int], Array]]]:
    """For each view, each group's home cells and table."""
    homes = [cell for cell in range(shape.cells) if cell != blank]
    if heuristic == "linear-conflict":
        axes = [cell // shape.cols for cell in range(16)], [cell % shape.cols for cell in range(16)]
        lines = [[[home for home in homes if axis[home] == line] for line in set(axis[: shape.cells])] for axis in axes]
        return [
            [(group, _line_table(shape, group, axis)) for group in groups]
            for axis, groups in zip(axes, lines, strict=True)
        ]
    most = {"zero": 0, "misplaced": 1}.get(heuristic or "", shape.cells)
    singles = [
        ([home], np.array([min(most, shape.distance(cell, home)) for cell in range(16)], np.uint8)) for home in homes
    ]
    return [singles] if heuristic else []


def _line_table(shape: Shape, homes: list[int], line_of: list[int]) -> Array:
    """Returns a table of the moves across lines that these tiles need to reach their own line and pass each other."""
    line, index = line_of[homes[0]], np.arange(16 ** len(homes))
    cells = [index >> 4 * place & 15 for place in range(len(homes))]
    away = np.abs(np.array(line_of) - line)
    # Detours depend only on which tiles are in the line, and where. A tile that is not is given a stand-in cell.
    inside = [cell for cell in range(shape.cells) if line_of[cell] == line]
    outside = next(cell for cell in range(shape.cells) if line_of[cell] != line)
    detours = np.zeros(len(index), np.uint8)
    for placing in set(permutations(inside + [outside] * len(homes), len(homes))):
        at = sum(cell << 4 * place for place, cell in enumerate(placing))
        detours[at] = 2 * must_leave([cell for cell in placing if cell != outside])
    reduced = sum(np.where(away[cell] == 0, cell, outside) << 4 * place for place, cell in enumerate(cells))
    table: Array = sum(away[cell] for cell in cells) + detours[reduced]
    return table.astype(np.uint8)

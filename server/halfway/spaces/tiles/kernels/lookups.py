"""Expresses every heuristic as tables over groups of tiles, so that one IDA* kernel can use any heuristic.

A `View` is one way to divide the tiles into groups. Each group has a table, and the view's estimate is the sum of one
entry from each table. A move shifts one tile, so only one entry changes in each view.

Manhattan distance has one view, with a group for each tile. Linear conflict adds the estimates of two views, which
group the tiles by goal row and by goal column. A pattern database may have a second, mirrored view, and then uses the
larger estimate.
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
"""The columns of `layout`. The CELL column is indexed by cell, and the other columns are indexed by tile."""


class Lookup(NamedTuple):
    """A heuristic's lookup tables, in the layout that the compiled kernels use.

    For each view, the kernel packs the tiles' positions into one 64-bit integer, called a word, with four bits for each
    tile. A group's tiles are adjacent in the word, so their bits form the index into the group's table.
    """

    values: Array
    layout: Array
    summed: bool
    views: list[View]

    def locate(self, board: Board) -> tuple[list[int], list[int]]:
        """Returns two lists: the board's packed tile positions in each `View`, and each view's heuristic estimate.

        The kernel expects two entries in each list, so the entries for a missing view are 0.
        """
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
    # Detours depend only on the positions of the tiles in the line, so all other tiles share one placeholder cell.
    inside = [cell for cell in range(shape.cells) if line_of[cell] == line]
    outside = next(cell for cell in range(shape.cells) if line_of[cell] != line)
    detours = np.zeros(len(index), np.uint8)
    for placing in set(permutations(inside + [outside] * len(homes), len(homes))):
        at = sum(cell << 4 * place for place, cell in enumerate(placing))
        detours[at] = 2 * must_leave([cell for cell in placing if cell != outside])
    reduced = sum(np.where(away[cell] == 0, cell, outside) << 4 * place for place, cell in enumerate(cells))
    table: Array = sum(away[cell] for cell in cells) + detours[reduced]
    return table.astype(np.uint8)

"""Builds pattern databases by breadth-first search outward from the goal.

Moving a tile that is outside the group costs nothing, so the blank can reach any cell in its region: the connected
cells that the group's tiles do not occupy. A state is therefore a placement of the group's tiles together with the
blank's region. The regions of each placement are stored as one 16-bit mask of cells.
"""

from collections.abc import Iterator
from math import perm

import numpy as np

from halfway.spaces.tiles.board import Shape
from halfway.spaces.tiles.compiled import Array, inline, kernel, wide
from halfway.spaces.tiles.patterns.groups import Partition

PIECE = 2**20
"""How many placements are processed in one call, which takes some tens of milliseconds at most."""


@inline
def _beside(cells: int, cols: int, not_left: int, not_right: int) -> int:
    return cells << cols | cells >> cols | (cells & not_left) >> 1 | (cells & not_right) << 1


@kernel
def _region(seed: int, open_cells: int, cols: int, not_left: int, not_right: int) -> int:
    region = 0
    while region != seed:
        region = seed
        seed |= _beside(seed, cols, not_left, not_right) & open_cells
    return region


@kernel
def _expand_layer(
    layer: Array, following: Array, seen: Array, table: Array, depth: int, tiles: int, first: int, end: int,
    board: int, cols: int, not_left: int, not_right: int,
) -> int:  # fmt: skip
    """Empties part of `layer` into `following`. Returns how many placements were reached for the first time."""
    found = 0
    for placement in range(first, end):
        blanks = wide(layer[placement])
        if blanks == 0:
            continue
        layer[placement] = 0
        open_cells = board
        for tile in range(tiles):
            open_cells ^= 1 << (placement >> 4 * tile & 15)
        for tile in range(tiles):
            cell = placement >> 4 * tile & 15
            targets = _beside(1 << cell, cols, not_left, not_right) & blanks
            for step in (-cols, -1, 1, cols):
                if cell + step < 0 or not targets >> cell + step & 1:
                    continue
                moved = placement + (step << 4 * tile)
                before = wide(seen[moved])
                if before >> cell & 1:
                    continue
                region = _region(1 << cell, open_cells ^ 1 << cell ^ 1 << cell + step, cols, not_left, not_right)
                seen[moved] = before | region
                following[moved] |= region
                if before == 0:
                    table[moved] = depth + 1
                    found += 1
    return found


def _fill(shape: Shape, blank: int, homes: tuple[int, ...], table: Array) -> Iterator[int]:
    board = (1 << shape.cells) - 1
    left = sum(1 << cell for cell in range(0, shape.cells, shape.cols))
    geometry = shape.cols, board ^ left, board ^ left << shape.cols - 1
    layer, following, seen = (np.zeros(len(table), np.uint16) for _ in range(3))
    home = sum(cell << 4 * tile for tile, cell in enumerate(homes))
    layer[home] = seen[home] = _region(1 << blank, board ^ sum(1 << cell for cell in homes), *geometry)
    depth = 0
    while layer.any():
        for first in range(0, len(layer), PIECE):
            part = first, min(first + PIECE, len(layer))
            yield _expand_layer(layer, following, seen, table, depth, len(homes), *part, board, *geometry)
        layer, following, depth = following, layer, depth + 1


def build(partition: Partition, values: bytearray) -> Iterator[float]:
    """Fills `values` with the tables, yielding the share done after each piece."""
    shape, blank, groups = partition
    offsets, tables = partition.offsets(), np.frombuffer(values, np.uint8)
    done, total = 0, sum(perm(shape.cells, len(group)) for group in groups)
    for at, group in enumerate(groups):
        for found in _fill(shape, blank, group, tables[offsets[at] : offsets[at + 1]]):
            done += found
            yield done / total

"""Estimates the memory that a search may need, so that a server can share its memory among requests."""

from math import factorial
from typing import NamedTuple

from halfway.search.planning.plan import Plan
from halfway.spaces.finite import Finite
from halfway.spaces.tiles.budget import SMALL_CELLS, is_packed
from halfway.spaces.tiles.patterns.groups import partition_for
from halfway.spaces.tiles.patterns.store import is_at_hand
from halfway.spaces.tiles.space import Tiles

NODE_BYTES, TILE_NODE_BYTES, PACKED_BYTES = 450, 400, 32
TABLE_BUILDING_BYTES = 128 * 1024 * 1024
"""The memory for a 15-puzzle's pattern database, and for three working arrays for its largest group."""
SMALL_EDGES = 50_000
"""A search of this many edges takes a fraction of a second."""


class Footprint(NamedTuple):
    nodes: int
    """An upper estimate, in bytes, for a search that uses up its budget."""
    is_small: bool = False
    """Whether a server should never refuse the search."""
    tables: int = 0
    """The peak memory, in bytes, for building the search's lookup tables."""


def footprint(plan: Plan) -> Footprint:
    space, repeats, keeps_nodes = plan.space, plan.options.repeats or "", not plan.algorithm.iterative
    if isinstance(space, Tiles):
        return _of_tiles(space, plan)
    node_bytes = NODE_BYTES if keeps_nodes else 0
    if isinstance(space, Finite):
        most = plan.max_states if plan.is_tree_search else space.edge_count if repeats == "closed" else space.size
        is_small = space.edge_count <= SMALL_EDGES and not plan.is_tree_search and keeps_nodes
        return Footprint(node_bytes * min(plan.max_states, most), is_small)
    return Footprint(node_bytes * plan.algorithm.sides * plan.max_states)


def _of_tiles(tiles: Tiles, plan: Plan) -> Footprint:
    (shape, _, goal), algorithm, options = tiles.puzzle, plan.algorithm, plan.options
    each = PACKED_BYTES if is_packed(shape, algorithm, options) else TILE_NODE_BYTES * algorithm.sides + shape.cells
    stores_copies = options.repeats == "closed" or plan.is_tree_search
    most = plan.max_states if stores_copies else min(plan.max_states, factorial(shape.cells) // 2 * algorithm.sides)
    # A tree search, or iterative deepening on an unsolvable puzzle, runs until its budget is used up.
    is_endless = plan.is_tree_search or (algorithm.iterative and options.exhaust and tiles.ruled_out())
    is_small = shape.cells <= SMALL_CELLS and not is_endless
    builds = options.heuristic == "pattern-database" and not is_small and not is_at_hand(partition_for(shape, goal))
    return Footprint(0 if algorithm.iterative else each * most, is_small, TABLE_BUILDING_BYTES if builds else 0)

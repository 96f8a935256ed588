"""How many boards lie at each depth. The counts depend only on the shape and on where the blank starts."""

from collections import Counter, defaultdict
from functools import lru_cache

from halfway.search.pacing import pause
from halfway.spaces.tiles.board import Shape, exits
from halfway.spaces.tiles.distances import in_order

MOST_BOARDS = 250_000
"""Enough for the whole 8-puzzle, and little enough for Python in a browser to count at once."""

Layer = dict[int, set[int]]
"""Boards by the cell of their blank. Each is a number, with a fixed count of bits for each cell."""


@lru_cache(maxsize=256)
def layer_sizes(shape: Shape, blank: int, last: int | None = None) -> tuple[int, ...]:
    """The sizes of the layers of a BFS from depth 0 to `last`.

    It stops early at the deepest layer, and before a layer that would take the total past MOST_BOARDS.
    """
    bits = (shape.cells - 1).bit_length()
    start = sum(tile << bits * cell for cell, tile in enumerate(in_order(shape, blank)))
    previous: Layer = {}
    layer: Layer = {blank: {start}}
    sizes = [1]
    while last is None or len(sizes) <= last:
        pause()
        previous, layer = layer, _next_layer(shape, bits, layer, previous)
        size = sum(map(len, layer.values()))
        if size == 0 or sum(sizes) + size > MOST_BOARDS:
            break
        sizes.append(size)
    return tuple(sizes)


def _next_layer(shape: Shape, bits: int, layer: Layer, previous: Layer) -> Layer:
    """Returns the boards that are one move deeper than `layer`.

    A board's neighbours are all one layer up or one layer down, so only the previous layer need be remembered.
    """
    mask = (1 << bits) - 1
    following: Layer = defaultdict(set)
    for blank, boards in layer.items():
        for _, cell in exits(shape)[blank]:
            shift = bits * cell
            carry = (1 << bits * blank) - (1 << shift)  # Adding tile * carry moves the tile into the blank's cell.
            following[cell].update([board + (board >> shift & mask) * carry for board in boards])
    for blank, boards in previous.items():
        following[blank] -= boards
    return following


def sizes_with_repeats(shape: Shape, blank: int, last: int) -> list[int]:
    """The sizes of the layers of a BFS that skips no board. Each sequence of moves gives one entry."""
    sequences = Counter({blank: 1})
    sizes = [1]
    for _ in range(last):
        longer: Counter[int] = Counter()
        for cell, count in sequences.items():
            for _, entered in exits(shape)[cell]:
                longer[entered] += count
        sequences = longer
        sizes.append(sequences.total())
    return sizes

"""The visited table that both sides share: one look-up tells which side, if any, has reached a board.

For boards of up to nine cells, the table has one byte for each Cantor rank. Larger boards use a hash table with open
addressing. Each 64-bit entry holds a board and a mark for the side that reached it. To make room for the mark, the
board's last cell is left out, since the other cells determine it.
"""

from halfway.spaces.tiles.compiled import Array, inline, kernel, prefetch

MAX_LOAD = 0.75
LOOK_AHEAD = 12


@inline
def cantor_rank(board: int, cells: int) -> int:
    """Computes `tiles.rank` for a packed board. Nibble `t` of `smaller` counts the unvisited tiles lower than `t`."""
    rank, smaller = 0, 0x876543210
    for cell in range(cells - 1):
        shift = 4 * (board >> 4 * cell & 15)
        rank = rank * (cells - cell) + (smaller >> shift & 15)
        smaller -= 0x111111110 << shift
    return rank


@inline
def home_slot(board: int, slots: int) -> int:
    mixed = (board ^ board >> 29) * 0x2545F4914F6CDD1D
    return mixed >> 32 & slots - 1


@inline
def find_slot(hashed: Array, board: int) -> int:
    """The board's slot, or the empty one where it belongs."""
    slot = home_slot(board, len(hashed))
    while hashed[slot] and hashed[slot] & ~15 != board << 4:
        slot = slot + 1 & len(hashed) - 1
    return slot


@kernel
def refill(hashed: Array, boards: Array, mark: int) -> None:
    for at in range(len(boards)):
        if at + LOOK_AHEAD < len(boards):
            prefetch(hashed, home_slot(boards[at + LOOK_AHEAD], len(hashed)))
        hashed[find_slot(hashed, boards[at])] = boards[at] << 4 | mark

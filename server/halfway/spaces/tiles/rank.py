"""The Cantor rank: a board's index among all arrangements in dictionary order, with the blank as 0."""

from math import factorial
from typing import NamedTuple

from halfway.spaces.tiles.board import Board


class RankDigit(NamedTuple):
    """What one cell adds to the rank: `digit` times `place_value`."""

    tile: int
    digit: int
    """The number of smaller tiles after it, which is also its index among the tiles that are still unused."""
    place_value: int


def rank(board: Board) -> int:
    """Returns the board's index among all the permutations of its tiles, in lexicographic order.

    Each cell adds (smaller tiles after it) × (cells after it)!, summed here by Horner's rule.

    >>> rank(bytes([1, 3, 5, 2, 4, 6, 7, 8, 0]))
    52713
    """
    total = 0
    for cell, tile in enumerate(board):
        total = total * (len(board) - cell) + sum(later < tile for later in board[cell + 1 :])
    return total


def rank_digits(board: Board) -> list[RankDigit]:
    """Returns what each cell contributes to the board's rank.

    >>> rank_digits(bytes([2, 0, 1]))[0]
    RankDigit(tile=2, digit=2, place_value=2)
    """
    digits = []
    for cell, tile in enumerate(board):
        after = board[cell + 1 :]
        digits.append(RankDigit(tile, sum(later < tile for later in after), factorial(len(after))))
    return digits


def unrank(number: int, cells: int) -> Board:
    """The board of that many cells whose rank is `number`.

    >>> list(unrank(52713, 9))
    [1, 3, 5, 2, 4, 6, 7, 8, 0]
    """
    if not 0 <= number < factorial(cells):
        raise ValueError(f"No board of {cells} cells has the rank {number}")
    unused, tiles = list(range(cells)), []
    while unused:
        digit, number = divmod(number, factorial(len(unused) - 1))
        tiles.append(unused.pop(digit))
    return bytes(tiles)

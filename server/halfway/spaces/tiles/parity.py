"""Which boards can reach which, and how to explain it."""

from itertools import combinations

from halfway.messages import Message
from halfway.spaces.tiles.board import GOAL_NAMES, Board, Puzzle, Shape, named_goal, write


def inversions(board: Board) -> int:
    """How many pairs of tiles are out of order, read row by row without the blank."""
    tiles = [tile for tile in board if tile]
    pairs = combinations(tiles, 2)
    return sum(a > b for a, b in pairs)


def blank_row(shape: Shape, board: Board) -> int:
    """Counted from 1 at the top."""
    return board.index(0) // shape.cols + 1


def parity(shape: Shape, board: Board) -> int:
    """0 or 1, and no move changes it."""
    # A move up or down carries a tile past cols - 1 others.
    total = inversions(board)
    if shape.cols % 2 == 0:
        total += blank_row(shape, board)
    return total % 2


def solvable(puzzle: Puzzle) -> bool:
    shape, start, goal = puzzle
    theirs = parity(shape, goal)
    return parity(shape, start) == theirs


def repair(puzzle: Puzzle) -> tuple[tuple[int, int], Board]:
    """Returns two tiles whose swap makes an unsolvable start solvable, and the start after that swap.

    Any two tiles would work. These end up nearest to their goal cells, which undoes the most likely typo.
    """
    shape, start, goal = puzzle

    def change(pair: tuple[int, int]) -> int:
        (a, home_a), (b, home_b) = ((start.index(tile), goal.index(tile)) for tile in pair)
        away = shape.distance
        return away(b, home_a) + away(a, home_b) - away(a, home_a) - away(b, home_b)

    pair = min(combinations(range(1, shape.cells), 2), key=change)
    return pair, start.translate(bytes.maketrans(bytes(pair), bytes(pair[::-1])))


def reachable_goals(puzzle: Puzzle) -> list[str]:
    """The named goals that the start can reach."""
    return [name for name in GOAL_NAMES if solvable(puzzle._replace(goal=named_goal(name, puzzle.shape)))]


def why_unsolvable(puzzle: Puzzle) -> Message:
    shape, start, goal = puzzle
    counts = {"start": inversions(start), "goal": inversions(goal)}
    if shape.cols % 2:
        return Message("unsolvable_odd", **counts)
    rows = {"start_row": blank_row(shape, start), "goal_row": blank_row(shape, goal)}
    sums = {f"{side}_sum": counts[side] + rows[f"{side}_row"] for side in counts}
    return Message("unsolvable_even", **counts, **rows, **sums)


def suggested_fixes(puzzle: Puzzle) -> list[Message]:
    (first, second), fixed = repair(puzzle)
    return [
        Message("try_swap", first=first, second=second, board=write(puzzle.shape, fixed)),
        *(
            Message("try_goal", name=name, board=write(puzzle.shape, named_goal(name, puzzle.shape)))
            for name in reachable_goals(puzzle)
        ),
    ]

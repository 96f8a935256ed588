"""BFS and bidirectional BFS for boards of up to 16 cells.

Each side stores its boards in the order in which it reached them, so its frontier is the slice from `head` to `size`.
For each board, `arrivals` holds the blank's cell and the move that produced the board.
"""

from math import factorial

import numpy as np

from halfway.search.engine.protocol import Ending, Tally
from halfway.search.planning.plan import Plan
from halfway.search.problem.node import Path
from halfway.spaces.tiles.board import MOVES, Puzzle, opposite, replay
from halfway.spaces.tiles.budget import SMALL_CELLS
from halfway.spaces.tiles.compiled import (
    EXHAUSTED,
    NO_MOVE,
    OVER_BUDGET,
    PAUSED,
    RUNNING,
    SOLVED,
    Array,
    kernel,
    onward_table,
    pack,
    prefetch,
    slid,
    wide,
)
from halfway.spaces.tiles.kernels.visited import LOOK_AHEAD, MAX_LOAD, cantor_rank, find_slot, home_slot, refill
from halfway.spaces.tiles.packed import SIDE_SHIFT, TRIED_SHIFT, Packed, PackedRoot
from halfway.spaces.tiles.rank import rank

HEAD, SIZE, GENERATED, DEPTH, LAYER_END = range(5)
"""The columns of `counts`, which has a row for each side."""
SIDE, TURN, LAST, WIDEST = range(4)
"""The entries of `turn`.

They are the current side, the steps left in its turn, the index of the board that ended the search, and the largest
size of the frontier.
"""
EARLY, LATE, BY_LAYER, BY_NODE = range(4)
"""The values of `rule`: BFS with an early or late goal test, or bidirectional BFS alternating by layer or by node."""
MAX_DEPTH = 256


@kernel
def _run(
    rule: int, goal: int, max_states: int, onward: Array, boards: Array, arrivals: Array, ranked: Array,
    hashed: Array, counts: Array, layers: Array, turn: Array, codes: Array,
) -> tuple[int, int]:  # fmt: skip
    """Make a step for each entry of `codes`, recording it there. Returns why it stopped, and the steps made."""
    cells = len(onward) >> 3
    by_rank = len(ranked) > 0
    side, left = turn[SIDE], turn[TURN]
    reached = counts[0, SIZE] + counts[1, SIZE]
    expanded, widest = counts[0, HEAD] + counts[1, HEAD], turn[WIDEST]
    status, done = RUNNING, 0
    while status == RUNNING:
        if left == 0:
            forward, backward = counts[0, SIZE] - counts[0, HEAD], counts[1, SIZE] - counts[1, HEAD]
            if forward == 0 or (backward == 0 and rule >= BY_LAYER):
                status = EXHAUSTED
                break
            if rule == BY_NODE:
                side, left = 1 - side, 1
            elif rule == BY_LAYER and backward < forward:
                side, left = 1, backward
            else:
                side, left = 0, forward
        head, size = counts[side, HEAD], counts[side, SIZE]
        board = boards[side, head]
        if rule == LATE and board == goal:
            status, turn[LAST] = SOLVED, head
            break
        if done == len(codes):
            break
        if not by_rank:
            if reached + 4 > boards.shape[1]:
                status = PAUSED
                break
            if head + LOOK_AHEAD < size:
                soon, came = boards[side, head + LOOK_AHEAD], wide(arrivals[side, head + LOOK_AHEAD])
                for arrival in onward[came]:
                    if arrival < 0:
                        break
                    prefetch(hashed, home_slot(slid(soon, came >> 3, arrival >> 3 & 15), len(hashed)))
        if head == counts[side, LAYER_END]:
            counts[side, DEPTH] += 1
            counts[side, LAYER_END] = size

        came = wide(arrivals[side, head])
        tried = stored = 0
        for at in range(5):
            arrival = onward[came, at]
            if arrival < 0:
                tried = -arrival
                break
            child = slid(board, came >> 3, arrival >> 3 & 15)
            if by_rank:
                # With a constant size the compiler unrolls the loop.
                slot = cantor_rank(child, 9) if cells == 9 else cantor_rank(child, cells)
                owner = wide(ranked[slot])
                ranked[slot] = side + 1
            else:
                slot = find_slot(hashed, child)
                owner = hashed[slot] & 3
                hashed[slot] = child << 4 | side + 1
            # A branch on whether the child is new would often be mispredicted. So every child is written, and
            # `size` moves past it only if it is new.
            new = int(owner != side + 1)
            boards[side, size], arrivals[side, size] = child, arrival & 127
            if reached + new > max_states:
                status, tried = OVER_BUDGET, (arrival >> 8) - 1
                break
            stored |= new << (arrival & 3)
            size += new
            reached += new
            if owner == 2 - side or (rule == EARLY and child == goal):
                status, tried, turn[LAST] = SOLVED, arrival >> 8, size - 1
                break
        layers[side, counts[side, DEPTH] + 1] += size - counts[side, SIZE]
        counts[side, HEAD], counts[side, SIZE] = head + 1, size
        counts[side, GENERATED] += tried
        codes[done] = stored | side << SIDE_SHIFT | tried << TRIED_SHIFT
        done += 1
        left -= 1
        widest = max(widest, reached - expanded - done)
    turn[SIDE], turn[TURN], turn[WIDEST] = side, left, widest
    return status, done


@kernel
def _moves_to(board: int, boards: Array, arrivals: Array, cols: int, moves: Array) -> int:
    """Recovers the moves from the root to a board.

    A parent is stored before its child, so one scan backwards finds the whole path without any links.

    Writes the moves at the end of `moves`, and returns the place of the first.
    """
    first = len(moves)
    for at in range(len(boards) - 1, 0, -1):
        if boards[at] == board:
            blank, move = divmod(wide(arrivals[at]), 8)
            first -= 1
            moves[first] = move
            board = slid(board, blank, blank + (cols if move < 2 else 1) * (-1 if move & 1 else 1))
    return first


class BreadthFirstKernel:
    stride = 100_000

    def __init__(self, puzzle: Puzzle, plan: Plan) -> None:
        shape, start, goal = self._puzzle = puzzle
        options, both = plan.options, plan.algorithm.sides == 2
        roots = (start, goal) if both else (start,)
        self.ending = Ending("solved", Path([start], 0, 0 if both else None)) if start == goal else None
        self._roots = [PackedRoot(side) for side in range(len(roots))]
        if both:
            self._rule = BY_NODE if options.alternate == "node" else BY_LAYER
        else:
            self._rule = LATE if options.goal_test == "expand" else EARLY
        self._goal, self._max_states = pack(goal), max(plan.max_states, len(roots))
        self._onward = onward_table(shape, options.order or MOVES)
        self._counts = np.array([[0, 1, 0, 0, 1], [0, both, 0, 0, 1]], np.int64)
        self._layers = np.zeros((2, MAX_DEPTH), np.int64)
        self._turn = np.array([1, 0, 0, len(roots)], np.int64)

        by_rank = shape.cells <= SMALL_CELLS
        self._ranked = np.zeros(factorial(shape.cells) if by_rank else 0, np.uint8)
        self._hashed = np.zeros(0, np.int64)
        room = len(self._ranked) // 2 + 1 if by_rank else 1
        self._boards, self._arrivals = np.empty((2, room), np.int64), np.empty((2, room), np.uint8)
        for side, root in enumerate(roots):
            self._boards[side, 0], self._arrivals[side, 0] = pack(root), root.index(0) << 3 | NO_MOVE
            self._layers[side, 0] = 1
            if by_rank:
                self._ranked[rank(root)] = side + 1
        if not by_rank:
            self._grow(1 << 14)

    def advance(self, steps: int, record: bool) -> list[Packed]:
        roots, self._roots = self._roots, []
        codes = np.empty(steps, np.uint8)
        done = 0
        while self.ending is None:
            status, made = _run(
                self._rule, self._goal, self._max_states, self._onward, self._boards,  # type: ignore[arg-type]
                self._arrivals, self._ranked, self._hashed, self._counts, self._layers, self._turn, codes[done:],
            )  # fmt: skip
            done += made
            if status == RUNNING:
                break
            if status == PAUSED:
                self._grow(2 * len(self._hashed))
            elif status == SOLVED:
                self.ending = self._solution()
            else:
                self.ending = Ending("exhausted" if status == EXHAUSTED else "max_states")
        return [Packed(roots, codes[:done].tobytes())]

    def tally(self) -> Tally:
        expanded, reached, generated, depths, _ = self._counts.T.tolist()
        layers = [[count for count in self._layers[side, : depths[side] + 2].tolist() if count] for side in (0, 1)]
        return Tally(expanded, generated, reached, layers, 0, int(self._turn[WIDEST]), max(map(len, layers)) - 1)

    def _grow(self, slots: int) -> None:
        """Enlarges the hash table.

        The old table is freed first, and the new one is built from the boards, so that two never exist at once. Pages
        of the arrays that are never written take no memory.
        """
        del self._hashed
        old = self._boards, self._arrivals
        room = int(slots * MAX_LOAD)
        self._boards, self._arrivals = np.empty((2, room), np.int64), np.empty((2, room), np.uint8)
        sizes = self._counts[:, SIZE].tolist()
        for side, size in enumerate(sizes):
            self._boards[side, :size], self._arrivals[side, :size] = old[0][side, :size], old[1][side, :size]
        del old
        self._hashed = np.zeros(slots, np.int64)
        for side, size in enumerate(sizes):
            refill(self._hashed, self._boards[side, :size], side + 1)

    def _solution(self) -> Ending:
        last = self._boards[self._turn[SIDE], self._turn[LAST]]
        moves, halves = np.empty(MAX_DEPTH, np.uint8), []
        for boards, arrivals, size in zip(self._boards, self._arrivals, self._counts[:, SIZE], strict=True):
            first = _moves_to(last, boards[:size], arrivals, self._puzzle.shape.cols, moves)
            halves.append("".join(MOVES[move] for move in moves[first:].tolist()))
        forward, backward = halves
        states = replay(self._puzzle.shape, self._puzzle.start, forward + opposite(backward)[::-1])
        return Ending("solved", Path(states, len(states) - 1, len(forward) if self._rule >= BY_LAYER else None))

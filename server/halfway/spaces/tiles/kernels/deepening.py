"""IDA* and iterative deepening for boards of up to 16 cells."""

import numpy as np

from halfway.search.engine.protocol import Ending, Tally
from halfway.search.planning.plan import Plan
from halfway.search.problem.node import Path
from halfway.spaces.tiles.board import MOVES, Puzzle, replay
from halfway.spaces.tiles.compiled import (
    NO_MOVE,
    OVER_BUDGET,
    PAUSED,
    RUNNING,
    SOLVED,
    Array,
    inline,
    kernel,
    onward_table,
    pack,
    slid,
    wide,
)
from halfway.spaces.tiles.kernels.lookups import CELL, GROUP_MASK, GROUP_SHIFT, OFFSET, SHIFT, lookup_for
from halfway.spaces.tiles.packed import CUT_SHIFT, TRIED_SHIFT, Packed, PackedRoot

BOARD, ARRIVAL, DEPTH, NUMBER, WORD, ESTIMATE, COLUMNS = 0, 1, 2, 3, 4, 6, 8
"""The columns of `stack`. WORD (the packed tile positions) and ESTIMATE each take two columns, one for each `View`."""
TOP, BOUND, NEXT_BOUND, EXPANDED, GENERATED, REACHED, WIDEST = range(7)
"""The entries of `state`."""
MAX_DEPTH = NO_BOUND = 1024
SHORTEST_CYCLE = 12
"""The fewest moves that repeat a board without undoing a move: three laps of the blank round a 2x2 square."""


@inline
def _on_path(board: int, depth: int, path: Array) -> bool:
    repeats = False
    for earlier in range(depth - SHORTEST_CYCLE, -1, -2):
        repeats |= path[earlier, BOARD] == board
    return repeats


@kernel
def _run(
    goal: int, max_states: int, onward: Array, values: Array, layout: Array, summed: bool, stack: Array, path: Array,
    layers: Array, state: Array, steps: int, codes: Array, nodes: Array, marks: Array, estimates: Array,
) -> tuple[int, int]:  # fmt: skip
    """Continue one iteration, recording if `codes` has room. Returns why it stopped, and the steps made."""
    top, bound, next_bound, reached = state[TOP], state[BOUND], state[NEXT_BOUND], state[REACHED]
    views, record, widest = len(layout), len(codes) > 0, state[WIDEST]
    status, done = RUNNING, 0
    while status == RUNNING:
        if top == 0:
            status = PAUSED
            break
        depth = stack[top - 1, DEPTH]
        for column in range(COLUMNS):
            path[depth, column] = stack[top - 1, column]
        board, came = path[depth, BOARD], path[depth, ARRIVAL]
        if board == goal:
            status = SOLVED
            break
        if views == 0 and depth == bound:
            top, next_bound = top - 1, bound + 1
            continue
        if done == steps:
            break

        top -= 1
        first = top
        tried = stored = cut = 0
        for at in range(5):
            arrival = onward[came, at]
            if arrival < 0:
                tried = -arrival
                break
            blank, cell = came >> 3, arrival >> 3 & 15
            child, tile = slid(board, blank, cell), board >> 4 * cell & 15
            if _on_path(child, depth + 1, path):
                continue
            h = 0
            for view in range(views):
                word = path[depth, WORD + view]
                moved = word ^ (layout[view, cell, CELL] ^ layout[view, blank, CELL]) << layout[view, tile, SHIFT]
                shift, mask, offset = (
                    layout[view, tile, GROUP_SHIFT],
                    layout[view, tile, GROUP_MASK],
                    layout[view, tile, OFFSET],
                )
                change = wide(values[offset + (moved >> shift & mask)]) - wide(values[offset + (word >> shift & mask)])
                estimate = path[depth, ESTIMATE + view] + change
                stack[top, WORD + view], stack[top, ESTIMATE + view] = moved, estimate
                h = h + estimate if summed else max(h, estimate)
            if depth + 1 + h > bound:
                cut |= 1 << (arrival & 3)
                next_bound = min(next_bound, depth + 1 + h)
            elif reached >= max_states:
                status, tried = OVER_BUDGET, (arrival >> 8) - 1
                break
            else:
                stack[top, BOARD], stack[top, ARRIVAL], stack[top, DEPTH], stack[top, NUMBER] = (
                    child,
                    arrival & 127,
                    depth + 1,
                    reached,
                )
                stored |= 1 << (arrival & 3)
                top += 1
                reached += 1
            if record:
                estimates[done, arrival & 3] = h
        for low in range(first, (first + top) // 2):  # Reverse the children, so that the first is popped first.
            high = first + top - 1 - low
            for column in range(COLUMNS):
                stack[low, column], stack[high, column] = stack[high, column], stack[low, column]
        layers[depth + 1] += top - first
        widest = max(widest, top)
        state[GENERATED] += tried
        if record:
            codes[done], nodes[done], marks[done] = stored | tried << TRIED_SHIFT, path[depth, NUMBER], cut << CUT_SHIFT
        done += 1
    state[TOP], state[NEXT_BOUND], state[REACHED], state[WIDEST] = top, next_bound, reached, widest
    state[EXPANDED] += done
    return status, done


class DeepeningKernel:
    stride = 250_000

    def __init__(self, puzzle: Puzzle, plan: Plan) -> None:
        shape, start, goal = self._puzzle = puzzle
        options = plan.options
        self.ending: Ending | None = None
        self._lookup = lookup_for(options.heuristic, shape, goal)
        self._goal, self._max_states = pack(goal), plan.max_states
        self._onward = onward_table(shape, options.order or MOVES)
        self._deepest = 0
        words, estimates = self._lookup.locate(start)
        self._h = sum(estimates) if self._lookup.summed else max(estimates)
        self._root = [int(pack(start)), start.index(0) << 3 | NO_MOVE, 0, 0, *words, *estimates]
        self._stack, self._path = (np.zeros((rows, COLUMNS), np.int64) for rows in (3 * MAX_DEPTH, MAX_DEPTH))
        self._layers = np.zeros(MAX_DEPTH, np.int64)
        self._state = np.array([0, 0, self._h if options.heuristic else 1, 0, 0, 0, 1], np.int64)

    def advance(self, steps: int, record: bool) -> list[Packed]:
        roots = [] if self._state[TOP] else self._begin_iteration()
        if self.ending:
            return []
        room = steps if record else 0
        columns = np.empty(room, np.uint8), np.empty(room, "<u4"), np.empty(room, np.uint8), np.zeros((room, 4), "<u2")
        values, layout, summed, views = self._lookup
        status, done = _run(
            self._goal, self._max_states, self._onward, values, layout, summed,  # type: ignore[arg-type]
            self._stack, self._path, self._layers, self._state, steps, *columns,
        )  # fmt: skip
        if status == SOLVED:
            length = self._stack[self._state[TOP] - 1, DEPTH]
            moves = "".join(MOVES[arrival & 3] for arrival in self._path[1 : length + 1, ARRIVAL].tolist())
            self.ending = Ending("solved", Path(replay(self._puzzle.shape, self._puzzle.start, moves), len(moves)))
        elif status == OVER_BUDGET:
            self.ending = Ending("max_states")
        elif status == PAUSED and self._state[NEXT_BOUND] == NO_BOUND:
            self.ending = Ending("exhausted")
        self._deepest = max(self._deepest, int(np.count_nonzero(self._layers)) - 1)
        return [Packed(roots, *(column[:done].tobytes() for column in columns[: 4 if views else 2]))]

    def tally(self) -> Tally:
        _, bound, _, expanded, generated, reached, widest = self._state.tolist()
        layers: list[list[int]] = [self._layers[self._layers > 0].tolist(), []]
        return Tally([expanded, 0], [generated, 0], [reached, 0], layers, bound, widest, self._deepest)

    def _begin_iteration(self) -> list[PackedRoot]:
        state = self._state
        state[BOUND], state[NEXT_BOUND] = state[NEXT_BOUND], NO_BOUND
        if state[REACHED] >= self._max_states:
            self.ending = Ending("max_states")
            return []
        self._stack[0] = self._root
        self._stack[0, NUMBER] = state[REACHED]
        self._layers[:] = 0
        self._layers[0] = state[TOP] = 1
        state[REACHED] += 1
        return [PackedRoot(0, self._h, int(state[BOUND]))]

"""Chooses between an algorithm's Python version and its compiled kernel. Both give the same trace.

Loading a kernel takes as long as tens of thousands of steps in Python. A process therefore runs its searches in Python
until it has made that many steps in total, and uses the kernel from then on.
"""

import threading
from collections.abc import Callable, Iterator

from halfway.search.engine.protocol import Engine
from halfway.search.engine.recorder import Recorder
from halfway.search.engine.speedups import build_tables, quickest_engine
from halfway.search.pacing import holding, pause
from halfway.search.planning.options import Options
from halfway.search.planning.plan import Plan, plan
from halfway.spaces.tiles.board import Puzzle, Shape, named_goal
from halfway.spaces.tiles.budget import KERNEL_CELLS, SMALL_CELLS, has_numba, is_packed
from halfway.spaces.tiles.heuristics import FRACTIONAL
from halfway.spaces.tiles.space import Tiles

PATIENCE = 40_000
"""How many steps a process makes in Python before it loads a kernel."""

PATIENCE_WHILE_COMPILING = 300_000
"""The higher limit while another thread compiles the kernel, so that small searches do not wait for the compiler."""

LONGEST_LINE = 5
"""The kernel's linear conflict needs a table of 16 ** (length of a line) entries for each line."""


class Loader:
    """One kernel, and whether this process has it loaded."""

    def __init__(self, build: Callable[[Puzzle, Plan], Engine], sample: Options) -> None:
        self.build = build
        self.ready = False
        self._sample = sample
        self._steps_without = 0
        self._loading = threading.Lock()

    def load(self) -> None:
        """Imports and compiles the engine by running two tiny searches, or waits for the thread that is doing so."""
        with holding(self._loading):
            if self.ready:
                return
            for shape in Shape(2, 2), Shape(2, 5):
                goal = named_goal("blank-last", shape)
                puzzle = Puzzle(shape, goal[:-2] + goal[:-3:-1], goal)
                engine = self.build(puzzle, plan(Tiles(puzzle), self._sample._replace(max_states=100)))
                while engine.ending is None:
                    engine.advance(10, record=True)
            self.ready = True

    def try_without(self, plan: Plan) -> Recorder | None:
        """Runs the search to its end in Python. Returns None if the kernel becomes ready or worth loading first."""
        trial, made = Recorder(plan), 0
        while trial.ending is None:
            patience = PATIENCE_WHILE_COMPILING if self._loading.locked() else PATIENCE
            if self.ready or self._steps_without >= patience:
                return None
            pause()
            trial.advance(trial.stride, record=False)
            made, before = sum(trial.tally().expanded), made
            self._steps_without += made - before
        return trial


def _breadth_first(puzzle: Puzzle, plan: Plan) -> Engine:
    from halfway.spaces.tiles.kernels.breadth_first import BreadthFirstKernel

    return BreadthFirstKernel(puzzle, plan)


def _deepening(puzzle: Puzzle, plan: Plan) -> Engine:
    from halfway.spaces.tiles.kernels.deepening import DeepeningKernel

    return DeepeningKernel(puzzle, plan)


LOADERS = {
    "breadth-first": Loader(_breadth_first, Options("bfs")),
    "deepening": Loader(_deepening, Options("idastar", "manhattan")),
}


@build_tables.register
def _pattern_databases(tiles: Tiles, plan: Plan) -> Iterator[float]:
    if plan.options.heuristic == "pattern-database":
        from halfway.spaces.tiles.patterns.groups import partition_for
        from halfway.spaces.tiles.patterns.store import prepare

        for target in (tiles.puzzle.goal, tiles.puzzle.start)[: plan.algorithm.sides]:
            yield from prepare(partition_for(tiles.puzzle.shape, target))


@quickest_engine.register
def _python_or_kernel(tiles: Tiles, plan: Plan, record: bool) -> Engine:
    if not (loader := kernel_for(tiles.puzzle, plan)):
        return Recorder(plan)
    needs_numba_anyway = plan.options.heuristic == "pattern-database" and tiles.puzzle.shape.cells > SMALL_CELLS
    if not loader.ready and not needs_numba_anyway and (finished := loader.try_without(plan)):
        return Recorder(plan) if record else finished
    loader.load()
    return loader.build(tiles.puzzle, plan)


def kernel_for(puzzle: Puzzle, plan: Plan) -> Loader | None:
    shape, options, name = puzzle.shape, plan.options, plan.algorithm.kernel
    if name == "deepening":
        too_long = options.heuristic == "linear-conflict" and max(shape) > LONGEST_LINE
        whole_numbers = options.weight == 1 and options.heuristic not in FRACTIONAL
        usable = shape.cells <= KERNEL_CELLS and whole_numbers and not too_long
    else:
        usable = is_packed(shape, plan.algorithm, options)
    return LOADERS[name] if name and usable and has_numba() else None


def warm_up() -> None:
    """Loads every kernel now. A server does this in the background while it serves its first page."""
    if has_numba():
        for loader in LOADERS.values():
            loader.load()

"""Chooses between a textbook form and its kernel. Both give the same trace, so only speed is at stake.

Loading the kernels costs as much as some tens of thousands of textbook steps. A process therefore uses the
textbook forms until it has spent that much on them, and then hands over, in mid-search if need be.
"""

import threading

from halfway.puzzle.board import Board, Puzzle, Shape, named_goal
from halfway.search.algorithms import ALGORITHMS
from halfway.search.budget import KERNEL_CELLS, SMALL_CELLS
from halfway.search.engine import Chunk, Engine, Tally
from halfway.search.heuristics import HEURISTICS
from halfway.search.options import Options
from halfway.search.recorder import Recorder

PATIENCE = 40_000
"""Textbook steps that a process makes before it loads a kernel."""

CROWD = 300_000
"""After this many, searches wait for a kernel that is being compiled, since more of them would starve the compiler."""

LONGEST_LINE = 5
"""The kernel's linear conflict needs a table of 16 ** (length of a line) entries for each line."""


class Kernel:
    """One kernel, and whether this process has it loaded."""

    def __init__(self, sample: Options) -> None:
        self.ready = False
        self.steps_without = 0
        self.loading = threading.Lock()
        self._sample = sample

    def load(self) -> None:
        """Import and compile, or wait for the thread that is doing so."""
        with self.loading:
            if self.ready:
                return
            for shape in Shape(2, 2), Shape(2, 5):
                goal = named_goal("blank-last", shape)
                engine = kernel_engine(Puzzle(shape, goal[:-2] + goal[:-3:-1], goal), self._sample, 100)
                while engine.ending is None:
                    engine.advance(10, record=True)
            self.ready = True


KERNELS = {"queue": Kernel(Options("bfs")), "deepening": Kernel(Options("idastar", "manhattan"))}


def kernel_for(shape: Shape, options: Options) -> Kernel | None:
    algorithm = ALGORITHMS[options.algorithm]
    if shape.cells > KERNEL_CELLS or (options.heuristic == "linear-conflict" and max(shape) > LONGEST_LINE):
        return None
    return KERNELS.get("deepening" if algorithm.iterative else algorithm.frontier)


def goals_of(puzzle: Puzzle, options: Options) -> list[Board]:
    """The boards that the heuristic estimates the way to, by side."""
    return [puzzle.goal, puzzle.start][: ALGORITHMS[options.algorithm].sides] if options.heuristic else []


def textbook_engine(puzzle: Puzzle, options: Options, max_states: int) -> Recorder:
    estimates = (HEURISTICS[options.heuristic or ""](puzzle.shape, goal) for goal in goals_of(puzzle, options))
    return Recorder(puzzle, ALGORITHMS[options.algorithm], options, max_states, *estimates)


def kernel_engine(puzzle: Puzzle, options: Options, max_states: int) -> Engine:
    from halfway.search.kernels.breadth_first import BreadthFirstKernel
    from halfway.search.kernels.deepening import DeepeningKernel

    return (DeepeningKernel if ALGORITHMS[options.algorithm].iterative else BreadthFirstKernel)(
        puzzle, options, max_states
    )


def warm_up() -> None:
    """Load every kernel now: for a server, behind its first page."""
    for kernel in KERNELS.values():
        kernel.load()


class FastestEngine:
    """The kernel if it is loaded, else the textbook form until a handover pays."""

    def __init__(self, puzzle: Puzzle, options: Options, max_states: int) -> None:
        self._search = puzzle, options, max_states
        kernel = kernel_for(puzzle.shape, options)
        if kernel and options.heuristic == "pattern-database" and puzzle.shape.cells > SMALL_CELLS:
            kernel.load()  # Whoever needs these tables needs the kernel too.
        ready = kernel is not None and kernel.ready
        self._awaited = None if ready else kernel
        self._engine = (kernel_engine if ready else textbook_engine)(*self._search)
        self.ending, self.stride = self._engine.ending, self._engine.stride

    def prepare(self) -> None:
        """Hand over if it is time. Apart from `advance`, so that compiling is not charged to a search's budget."""
        kernel = self._awaited
        if kernel is None or (not kernel.ready and kernel.steps_without < PATIENCE):
            return
        if kernel.loading.locked() and kernel.steps_without < CROWD and self._search[0].shape.cells <= SMALL_CELLS:
            return  # The textbook form will be done before the other thread's compiler is.
        kernel.load()
        behind = sum(self.tally().expanded)
        engine = kernel_engine(*self._search)
        while behind:
            behind -= len(engine.advance(behind, record=True).steps)
        self._engine, self._awaited, self.stride = engine, None, engine.stride

    def advance(self, steps: int, record: bool) -> Chunk:
        chunk = self._engine.advance(steps, record)
        self.ending = self._engine.ending
        if self._awaited:
            self._awaited.steps_without += len(chunk.steps)
        return chunk

    def tally(self) -> Tally:
        return self._engine.tally()

"""Runs a textbook form on a puzzle, counting and recording what it does."""

import struct
from collections.abc import Callable, Iterator

from halfway.puzzle.board import SLIDE, Board, Puzzle, Shape, exits, moves_along
from halfway.search.algorithms import Algorithm
from halfway.search.engine import CUT_SHIFT, SIDE_SHIFT, TRIED_SHIFT, Chunk, Ending, Root, Tally
from halfway.search.options import Options
from halfway.search.textbook.problem import Event, Node, Problem, Solution

Estimate = Callable[[Board], int]
_ONE_TRIED = 1 << TRIED_SHIFT


class _Mover:
    """Makes the children, and notes each as it is asked for: only those count as generated.

    It stands apart from the recorder so that no cycle keeps an abandoned search in memory.
    """

    def __init__(self, shape: Shape, order: str) -> None:
        self._exits = exits(shape, order)
        self.steps = bytearray()
        self.move = 0

    def neighbors(self, board: Board) -> Iterator[Board]:
        steps = self.steps
        for move, cell in self._exits[board.index(0)]:
            self.move = move
            steps[-1] += _ONE_TRIED
            yield board.translate(SLIDE[board[cell]])


class Recorder:
    stride = 2_000

    def __init__(
        self, puzzle: Puzzle, algorithm: Algorithm, options: Options, max_states: int, *estimates: Estimate
    ) -> None:
        self.ending: Ending | None = None
        self.solution: Solution | None = None
        self._shape, self._algorithm, self._room = puzzle.shape, algorithm, max_states
        self._mover = _Mover(puzzle.shape, options.order)
        problem = Problem(puzzle.start, puzzle.goal, self._mover.neighbors, *estimates)  # type: ignore[arg-type]
        self._events = algorithm.form(problem._replace(goal_test=options.goal_test, alternate=options.alternate))
        self._held: Event | None = None
        self._numbered = self._bound = 0
        self._expanded, self._generated, self._reached = [0, 0], [0, 0], [0, 0]
        self._layers: list[list[int]] = [[], []]

    def advance(self, steps: int, record: bool) -> Chunk:
        roots: list[Root] = []
        mover = self._mover
        codes = mover.steps = bytearray()
        nodes: list[int] = []
        marks = bytearray()
        estimates: list[int] = []
        informed = self._algorithm.informed
        events, event, self._held = self._events, self._held, None
        try:
            while True:
                if event is None:
                    event = next(events)
                if event[0] == "expand":
                    if len(codes) == steps:
                        break
                    node = event[1]
                    codes.append(node.side << SIDE_SHIFT)
                    nodes.append(node.number)
                    if informed:
                        marks.append(0)
                        estimates += (0, 0, 0, 0)
                        self._note_priority(node)
                elif event[0] == "bound":
                    if codes:
                        break
                    self._bound = event[1]
                else:
                    verb, node = event
                    if verb == "root" and self._room <= 0 and self._algorithm.iterative:
                        self.ending = Ending("states")
                        break
                    if verb == "root":
                        roots.append(self._plant(node))
                    elif verb == "cut":
                        marks[-1] |= 1 << mover.move + CUT_SHIFT
                    elif verb == "reach" and self._room <= 0:
                        codes[-1] -= _ONE_TRIED
                        self.ending = Ending("states")
                        break
                    else:
                        codes[-1] |= 1 << mover.move
                        self._store(node, is_new=verb == "reach")
                        if verb == "improve":
                            marks[-1] |= 1 << mover.move
                    if informed and verb != "root":
                        estimates[mover.move - 4] = node.h
                event = None
            self._held = event
        except StopIteration as stop:
            self._finish(stop.value)

        for code in set(codes):
            side, count = code >> SIDE_SHIFT & 1, codes.count(code)
            self._expanded[side] += count
            self._generated[side] += count * (code >> TRIED_SHIFT)
        explicit = nodes if record and self._algorithm.frontier != "queue" else []
        packed = struct.pack(f"<{len(explicit)}I", *explicit), struct.pack(f"<{len(estimates)}H", *estimates)
        return Chunk(roots, bytes(codes), packed[0], bytes(marks), packed[1])

    def tally(self) -> Tally:
        layers = [side.copy() for side in self._layers]
        return Tally(self._expanded.copy(), self._generated.copy(), self._reached.copy(), layers, self._bound)

    def _plant(self, root: Node) -> Root:
        self._layers[root.side] = []
        self._store(root, is_new=True)
        return Root(root.side, root.h, self._bound if self._algorithm.iterative else None)

    def _store(self, node: Node, is_new: bool) -> None:
        """A state counts once, at the depth where it was first reached."""
        node.number = self._numbered
        self._numbered += 1
        if is_new:
            self._room -= 1
            self._reached[node.side] += 1
            layers = self._layers[node.side]
            while node.g >= len(layers):
                layers.append(0)
            layers[node.g] += 1

    def _note_priority(self, node: Node) -> None:
        if self._algorithm.optimal and self._algorithm.frontier == "priority":
            self._bound = max(self._bound, node.f, self._algorithm.priority[1] * node.g)

    def _finish(self, solution: Solution | None) -> None:
        self.solution = solution
        if solution is None:
            self.ending = Ending("exhausted")
            return
        forward, backward = solution.halves()
        moves = moves_along(self._shape, forward + backward[-2::-1])
        self.ending = Ending("solved", moves, len(forward) - 1 if backward else None)

"""A run as a stream of JSON-ready records, in either encoding. docs/api.md describes the format."""

import struct
from base64 import b64encode
from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any

from halfway.puzzle.board import MOVES, SLIDE, Board, exits
from halfway.search.algorithms import ALGORITHMS
from halfway.search.engine import CUT_SHIFT, SIDE_SHIFT, TRIED_SHIFT, Chunk, Tally
from halfway.search.planning import Plan
from halfway.search.result import SIDES
from halfway.search.run import DETAIL_STATES, Building, Event, run

FORMAT_VERSION = 1
ENCODINGS = ("steps", "packed")

Record = dict[str, Any]


def records(plan: Plan, encoding: str = "steps", events: Iterable[Event] | None = None) -> Iterator[Record]:
    """`events` is the plan's recorded run, if the caller has made one."""
    (shape, start, goal), options = plan.puzzle, plan.options
    yield {
        "type": "start",
        "version": FORMAT_VERSION,
        "encoding": encoding,
        "rows": shape.rows,
        "cols": shape.cols,
        "start": list(start),
        "goal": list(goal),
        **options._replace(max_states=plan.max_states)._asdict(),
        "detail_states": DETAIL_STATES,
    }
    spell_out = _Speller(plan).spell_out if encoding == "steps" else _packed
    for event in events or run(plan, record=True):
        if isinstance(event, Chunk):
            yield from spell_out(event)
        elif isinstance(event, Building):
            yield {"type": "tables", "done": round(event.done, 3)}
        elif isinstance(event, Tally):
            yield {"type": "counts", **event._asdict()}
        else:
            yield {"type": "end", "result": event}


def _packed(chunk: Chunk) -> Iterator[Record]:
    roots, *columns = chunk
    record: Record = {"type": "packed", "roots": [root._asdict() for root in roots], "steps": ""}
    named = zip(Chunk._fields[1:], columns, strict=True)
    yield record | {name: b64encode(column).decode() for name, column in named if column}


class _Speller:
    """Rebuilds each step's boards from its parent and its moves, as the page does."""

    def __init__(self, plan: Plan) -> None:
        self._puzzle, self._algorithm = plan.puzzle, ALGORITHMS[plan.options.algorithm]
        self._exits = exits(plan.puzzle.shape, plan.options.order)
        self._waiting: dict[int, tuple[Board, int, int]] = {}
        """Board, depth and h of each node not yet expanded."""
        self._queues: tuple[deque[int], deque[int]] = deque(), deque()
        self._reached: tuple[set[Board], set[Board]] = set(), set()
        self._nodes = self._step = 0
        self._iteration: Record = {}

    def spell_out(self, chunk: Chunk) -> Iterator[Record]:
        for side, h, bound in chunk.roots:
            self._store(self._puzzle.goal if side else self._puzzle.start, side, 0, h)
            if bound is not None:
                self._iteration = {"iteration": self._iteration.get("iteration", 0) + 1, "bound": bound}
        for at, code in enumerate(chunk.steps):
            side = code >> SIDE_SHIFT & 1
            node = struct.unpack_from("<I", chunk.nodes, 4 * at)[0] if chunk.nodes else self._queues[side].popleft()
            board, depth, h = self._waiting.pop(node)
            marks = chunk.marks[at] if chunk.marks else 0
            estimates = struct.unpack_from("<4H", chunk.estimates, 8 * at) if chunk.estimates else (0, 0, 0, 0)
            children = []
            for move, cell in self._exits[board.index(0)][: code >> TRIED_SHIFT]:
                child = board.translate(SLIDE[board[cell]])
                status = "cut" if marks >> CUT_SHIFT + move & 1 else "seen"
                if code >> move & 1:
                    status = "better" if marks >> move & 1 else self._news(child, side)
                    self._store(child, side, depth + 1, estimates[move])
                children.append({"move": MOVES[move], "board": list(child), "status": status})
                if chunk.estimates and status != "seen":
                    children[-1]["h"] = estimates[move]
            self._step += 1
            yield {
                "type": "expand",
                "step": self._step,
                "side": SIDES[side],
                "depth": depth,
                **({"h": h} if chunk.estimates else {}),
                **self._iteration,
                "board": list(board),
                "children": children,
            }

    def _news(self, child: Board, side: int) -> str:
        if self._algorithm.sides == 2:
            return "meeting" if child in self._reached[1 - side] else "new"
        return "goal" if child == self._puzzle.goal else "new"

    def _store(self, board: Board, side: int, depth: int, h: int) -> None:
        self._waiting[self._nodes] = board, depth, h
        if self._algorithm.frontier == "queue":
            self._queues[side].append(self._nodes)
        if self._algorithm.sides == 2:
            self._reached[side].add(board)
        self._nodes += 1

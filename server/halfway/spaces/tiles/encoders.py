"""Encodes the steps of a tile search. A Python algorithm gives its steps as nodes, and a kernel gives bytes."""

import struct
from base64 import b64encode
from collections import deque
from collections.abc import Iterator

from halfway.search.engine.protocol import Record
from halfway.search.forms.tracker import Chunk, Root
from halfway.search.planning.plan import Plan
from halfway.search.problem.node import Node, children_of, root_of
from halfway.search.trace.encoders import StepEncoder, frontier_columns
from halfway.spaces.tiles.board import MOVES, Puzzle
from halfway.spaces.tiles.budget import is_plain_breadth_first
from halfway.spaces.tiles.heuristics import FRACTIONAL
from halfway.spaces.tiles.packed import CUT_SHIFT, SIDE_SHIFT, TRIED_SHIFT, Packed, PackedRoot

_PLACE = {move: place for place, move in enumerate(MOVES)}
_BITS = {
    fate: {move: bits << place for move, place in _PLACE.items()}
    for fate, bits in {"new": 1, "better": 1 | 1 << 8, "cut": 1 << 8 + CUT_SHIFT}.items()
}
"""The bits that a child sets, by fate and move. The low byte goes in `steps`, and the high byte in `marks`."""


class PackedEncoder:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan

    def __call__(self, chunk: Chunk | Packed) -> Iterator[Record]:
        roots, *columns = self._pack(chunk) if isinstance(chunk, Chunk) else chunk
        record: Record = {"type": "packed", "roots": [root._asdict() for root in roots], "steps": ""}
        named = zip(Packed._fields[1:], columns, strict=True)
        record |= {name: b64encode(column).decode() for name, column in named if column}
        # An iterative search drops only the nodes at its depth limit, and its kernel does not list those.
        if isinstance(chunk, Chunk) and not self._plan.algorithm.iterative:
            record |= frontier_columns(self._plan, chunk)
        yield record

    def _pack(self, chunk: Chunk) -> Packed:
        algorithm, options, informed = self._plan.algorithm, self._plan.options, self._plan.algorithm.informed
        steps: list[int] = []
        estimates: list[float] = [0] * (4 * len(chunk.nodes)) if informed else []
        first = 0  # Where this step's four estimates begin.
        for side, children in zip(chunk.sides, chunk.families, strict=True):
            bits = side << SIDE_SHIFT | len(children) << TRIED_SHIFT
            for child in children:
                if child.fate != "seen":
                    bits |= _BITS[child.fate][child.action]
                    if informed:
                        estimates[first + _PLACE[child.action]] = child.h
            steps.append(bits)
            first += 4
        both = struct.pack(f"<{len(steps)}H", *steps)
        codes, marks = both[::2], both[1::2]
        is_in_order = is_plain_breadth_first(algorithm, options) and not self._plan.follows_log
        nodes = [] if is_in_order else [node.number for node in chunk.nodes]
        packed = Packed(
            [PackedRoot(side, node.h if informed else 0, bound) for node, side, bound in chunk.roots],
            codes,
            struct.pack(f"<{len(nodes)}I", *nodes),
            marks if informed or any(marks) else b"",
        )
        if options.heuristic in FRACTIONAL:
            return packed._replace(real_estimates=struct.pack(f"<{len(estimates)}d", *estimates))
        return packed._replace(estimates=struct.pack(f"<{len(estimates)}H", *estimates))


class BoardEncoder:
    """The `steps` encoding. A kernel's boards are rebuilt from their parents and their moves."""

    def __init__(self, puzzle: Puzzle, plan: Plan) -> None:
        self._puzzle = puzzle
        self._encode = StepEncoder(plan)
        self._edges = plan.space.edges(plan.options.order or MOVES, backward=False)
        self._is_queue = plan.algorithm.frontier == "queue"
        self._queues: tuple[deque[Node], deque[Node]] = deque(), deque()
        self._frontier: dict[int, Node] = {}
        self._stored = 0

    def __call__(self, chunk: Chunk | Packed) -> Iterator[Record]:
        if isinstance(chunk, Chunk):
            yield from self._encode(chunk)
            return
        roots = []
        for side, h, bound in chunk.roots:
            root = root_of(self._puzzle.goal if side else self._puzzle.start)
            root.h = h
            self._store(root, side)
            roots.append(Root(root, side, bound))
        yield from self._encode(Chunk(roots, [], [], [], [], []))
        # A few steps at a time, so that a reader who stops does not leave a kernel's whole slice in memory as nodes.
        for first in range(0, len(chunk.steps), 100):
            places = range(first, min(first + 100, len(chunk.steps)))
            nodes, sides, families = zip(*(self._unpack(chunk, at) for at in places), strict=True)
            yield from self._encode(Chunk([], [*nodes], [*sides], [*families], [], []))

    def _unpack(self, chunk: Packed, at: int) -> tuple[Node, int, list[Node]]:
        code = chunk.steps[at]
        side = code >> SIDE_SHIFT & 1
        if self._is_queue:
            node = self._queues[side].popleft()
        else:
            node = self._frontier.pop(struct.unpack_from("<I", chunk.nodes, 4 * at)[0])
        node.parent = None  # Nothing here needs its ancestors.
        cut = chunk.marks[at] >> CUT_SHIFT if chunk.marks else 0
        estimates = struct.unpack_from("<4H", chunk.estimates, 8 * at) if chunk.estimates else (0, 0, 0, 0)
        children = children_of(node, self._edges(node.state))[: code >> TRIED_SHIFT]
        for child in children:
            place = _PLACE[child.action]
            child.h = estimates[place]
            if code >> place & 1:
                child.fate = "new"
                self._store(child, side)
            elif cut >> place & 1:
                child.fate = "cut"
        return node, side, children

    def _store(self, node: Node, side: int) -> None:
        if self._is_queue:
            self._queues[side].append(node)
        else:
            self._frontier[self._stored] = node
        self._stored += 1

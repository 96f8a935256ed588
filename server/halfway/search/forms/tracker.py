"""Counts what an algorithm does, and keeps its steps until the engine collects them.

A search spends most of its time here and in the frontiers, so a step only appends to a few lists. The counts are worked
out from those lists once for each slice of steps.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import compress
from math import inf
from typing import NamedTuple

from halfway.search.problem.node import STORED, Node, State

NO_STEP = Node()
"""The value of `StepTracker.expanding` between steps. Unlike None, it is not the parent of any node."""


class Root(NamedTuple):
    node: Node
    side: int
    bound: float | None
    """In an iterative search, the bound of the iteration that this root begins."""


class Chunk(NamedTuple):
    """A run of consecutive steps, with a list for each field, and the roots that were stored just before them."""

    roots: list[Root]
    nodes: list[Node]
    """The node that each step expanded."""
    sides: list[int]
    families: list[list[Node]]
    """The children that each step generated."""
    dropped: list[tuple[int, Node]]
    """(step index, node) for each node that was removed from a frontier without being expanded."""
    stored: list[Node]
    """The children that were added to a frontier, in the order of `families`. It is empty unless recording."""
    solutions: Sequence[tuple[int, Node]] = ()
    """(number of earlier steps in this chunk, goal node) for each goal that lowered the bound of branch and bound."""


class OverBudget(Exception):
    """Raised inside the algorithm, to stop it, when storing a node would exceed `max_states`."""

    def __init__(self, node: Node) -> None:
        self.node = node


class StepTracker:
    """The counts and the recent steps of one search.

    It holds no reference to the running algorithm, so no reference cycle keeps an abandoned search in memory.
    """

    def __init__(self, max_states: int) -> None:
        self.expanded = [0, 0]
        """A count for each side. `generated`, `layers` and `priorities` also have an entry for each side."""
        self.generated = [0, 0]
        self.layers: list[list[int]] = [[], []]
        """The number of states first reached at each depth, in the latest iteration."""
        self.priorities: list[float] = [0, 0]
        """The highest priority of any node that has been removed from a priority queue."""
        self.earlier_states = 0
        """The number of states reached in all the earlier iterations."""
        self.bound: float | None = None
        """The bound of the current iteration, in an iterative search."""
        self.states_left = max_states
        self.frontier_size = self.max_frontier = self.max_depth = 0
        self.deepest_skipped = -1
        """The depth of the deepest node that the algorithm removed from the frontier and did not expand."""
        self.taken: Node | None = None
        """The node that was removed from a frontier last. It becomes None once that node is expanded or skipped."""
        self.expanding = NO_STEP
        self.is_recording = False
        self.has_pruned = False
        """Whether the algorithm has dropped a node that might have led to a goal."""
        self.is_goal: Callable[[State], bool] | None = None
        """The goal test of a search that goes on after a goal, so that its solutions can be recorded."""
        self.on_frontier: Callable[[int, Iterable[Node]], None] | None = None
        """A callback that receives the side and the frontier whenever the algorithm creates a frontier."""
        self._best_cost: float = inf
        self._chunks: list[Chunk] = []
        self._numbered = 0
        self._begin_chunk()

    def skip_taken(self) -> None:
        """Records that the node that was removed last will not be expanded."""
        if node := self.taken:
            self.dropped.append((len(self.nodes), node))
            self.deepest_skipped = max(self.deepest_skipped, node.depth)
            self.taken = None
            if self.is_goal and node.g + node.h < self._best_cost and self.is_goal(node.state):
                self._best_cost = node.g
                self._solutions.append((len(self.nodes), node))

    def drop(self, node: Node) -> None:
        """Records that a node was dropped from its frontier.

        Between steps, the drop counts as part of the next step.
        """
        if self.frontier_size > self.max_frontier:
            self.max_frontier = self.frontier_size
        self.frontier_size -= 1
        step = len(self.nodes) if self.expanding is NO_STEP else len(self.nodes) - 1
        self.dropped.append((step, node))

    def add_root(self, root: Node, side: int) -> None:
        """Records a root. The first roots are always stored, but the root of a later iteration must fit the budget."""
        if self.bound is not None:
            if self.states_left <= 0:
                raise OverBudget(root)
            self.earlier_states += sum(self.layers[side])
            self.max_depth = max(self.max_depth, len(self.layers[side]) - 1)
            self.layers[side].clear()
            self.max_frontier = max(self.max_frontier, self.frontier_size)
            self.frontier_size, self.taken = 0, None
        if self.nodes:
            self._end_chunk()
        self.dropped.clear()
        self._roots.append(Root(root, side, self.bound))
        root.number = self._numbered
        self._numbered += 1
        self.states_left -= 1
        if not self.layers[side]:
            self.layers[side].append(0)
        self.layers[side][0] += 1

    def cut_step_short(self, refused: Node | None) -> None:
        """Removes the last step's remaining children, if the search stopped in the middle of that step.

        They count as never generated, so the counts do not depend on how the algorithm loops over children. `refused`
        is the child that exceeded the budget. If it is None, the search stopped at the last stored child.
        """
        if self.expanding is not NO_STEP and self.families:
            children = self.families[-1]
            kept = max((at + 1 for at, child in enumerate(children) if child.fate != "seen"), default=0)
            if refused in children:
                kept = max(kept, children.index(refused))
            del children[kept:]

    def collect(self) -> list[Chunk]:
        """Brings the counts up to date, and returns the steps since the last call."""
        self._end_chunk()
        self.max_frontier = max(self.max_frontier, self.frontier_size)
        self.max_depth = max(self.max_depth, *(len(layers) - 1 for layers in self.layers))
        chunks, self._chunks = self._chunks, []
        return chunks

    def _begin_chunk(self) -> None:
        self._roots: list[Root] = []
        self.nodes: list[Node] = []
        self.sides: list[int] = []
        self.families: list[list[Node]] = []
        self.dropped: list[tuple[int, Node]] = []
        self._solutions: list[tuple[int, Node]] = []

    def _end_chunk(self) -> None:
        nodes, sides, families = self.nodes, self.sides, self.families
        backward = [*compress(families, sides)]
        self.expanded[0] += len(nodes) - len(backward)
        self.expanded[1] += len(backward)
        self.generated[0] += sum(map(len, families)) - sum(map(len, backward))
        self.generated[1] += sum(map(len, backward))
        stored = []
        if self.is_recording:
            # Numbered here, and not as they are stored, so that the numbers follow the order of the children.
            stored = [child for children in families for child in children if child.fate in STORED]
            for number, child in enumerate(stored, self._numbered):
                child.number = number
            self._numbered += len(stored)
        dropped = [(at, node) for at, node in self.dropped if at < len(nodes) and node is not nodes[at]]
        self._chunks.append(Chunk(self._roots, nodes, sides, families, dropped, stored, self._solutions))
        self._begin_chunk()

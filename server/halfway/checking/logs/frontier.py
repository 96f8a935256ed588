"""The referee's frontier, from which a log may remove any node."""

from collections import defaultdict
from collections.abc import Callable
from heapq import heappop, heappush

from halfway.search.forms.frontiers import Frontier
from halfway.search.forms.problem import Problem
from halfway.search.problem.node import Node, State

ROUNDING = 1e-9

Entry = tuple[float, int, Node]


class RankedFrontier(Frontier):
    """A frontier that can find the lowest-ranked node, either overall or among the nodes of one state."""

    def __init__(self, problem: Problem, rank: Callable[[Node, float], float], drops_copies: bool) -> None:
        """With `drops_copies`, removing a node removes the other nodes of its state, as a closed list does."""
        super().__init__(problem)
        self._rank, self._drops_copies = rank, drops_copies
        self._heap: list[Entry] = []
        self._by_state: dict[State, list[Entry]] = defaultdict(list)
        self._added = 0
        self.expanded_at: dict[State, int] = {}
        self.pruned: set[State] = set()
        """The states of the nodes that the algorithm has pruned."""

    def first(self, state: State | None = None) -> Node | None:
        """A node with the lowest rank, either in the whole frontier or among the nodes of one state."""
        entries = self._heap if state is None else self._by_state.get(state, [])
        while entries:
            node = entries[0][2]
            if node.in_frontier:
                return node
            heappop(entries)
        return None

    def may_be_next(self, node: Node) -> bool:
        return node.priority <= (self.first() or node).priority + ROUNDING

    def remove(self, node: Node, with_copies: bool = True) -> None:
        if with_copies and self._drops_copies:
            for _, _, copy in self._by_state[node.state]:
                self.drop(copy)
        else:
            self.drop(node)

    def copies(self, state: State) -> list[Node]:
        return [node for _, _, node in self._by_state.get(state, []) if node.in_frontier]

    def prune(self, node: Node) -> None:
        self.pruned.add(node.state)
        self.drop(node)

    def _put(self, node: Node) -> None:
        node.tie = node.h = self._problem.estimate(node.state)
        node.priority = self._rank(node, self._problem.weight)
        self._added += 1
        entry = node.priority, self._added, node
        heappush(self._heap, entry)
        heappush(self._by_state[node.state], entry)

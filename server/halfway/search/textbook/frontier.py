"""The priority queue of the best-first searches."""

from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count
from typing import Any

from halfway.search.textbook.problem import Node, State

Key = Callable[[Node], Any]


class PriorityQueue:
    """Holds one node for each state. Nodes leave by the first key, and among equals the oldest leaves first.

    A node that is replaced or popped stays in the heaps until it comes to the top, and is dropped there.
    """

    def __init__(self, root: Node, *keys: Key) -> None:
        self._key = keys[0]
        self._heaps: dict[Key, list[tuple[Any, int, Node]]] = {key: [] for key in keys}
        self._nodes: dict[State, Node] = {}
        self._ticket = count()
        self.add(root)

    def __len__(self) -> int:
        return len(self._nodes)

    def __contains__(self, state: State) -> bool:
        return state in self._nodes

    def add(self, node: Node) -> None:
        self._nodes[node.state] = node
        ticket = next(self._ticket)
        for key, heap in self._heaps.items():
            heappush(heap, (key(node), ticket, node))

    def least(self, key: Key) -> Any:
        heap = self._heaps[key]
        while self._nodes.get(heap[0][2].state) is not heap[0][2]:
            heappop(heap)
        return heap[0][0]

    def pop(self) -> Node:
        self.least(self._key)
        return self._nodes.pop(heappop(self._heaps[self._key])[2].state)

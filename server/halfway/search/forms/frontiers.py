"""The frontiers that the algorithms use. They report every added or removed node to the step tracker.

The page shows these docstrings to a student who opens a name in the code panel.
"""

from collections import deque
from collections.abc import Callable, Iterator
from heapq import heapify, heappop, heappush
from itertools import count
from math import inf
from typing import Any

from halfway.search.forms.problem import Problem
from halfway.search.forms.tracker import OverBudget
from halfway.search.problem.node import Node, State, root_of

Measure = Callable[[Node], float]


class Frontier:
    """The nodes that are still to be expanded. A subclass decides their order by providing `_put` and `_pop`.

    Dropping a node only marks it. It is discarded when it reaches the front.
    """

    _put: Callable[[Node], None]
    _pop: Callable[[], Node]

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._tracker = problem.tracker
        self._layers = problem.tracker.layers[problem.side]
        self._size = 0
        if problem.tracker.on_frontier:
            problem.tracker.on_frontier(problem.side, self)

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[Node]:
        """The nodes in the order in which they would be removed, if no others were added."""
        raise NotImplementedError

    def add(self, node: Node, instead_of: Node | None = None) -> None:
        """Adds a node to the frontier.

        If `instead_of` is given, it is a more expensive node for the same state, and it is removed from the frontier.
        """
        tracker = self._tracker
        if node.parent is not tracker.expanding:
            if node.parent is not None:
                raise RuntimeError("A child must join a frontier in the step that generated it. Drop it later.")
            tracker.add_root(node, self._problem.side)
        elif instead_of is not None:
            node.fate = "better"
            if node.depth > tracker.max_depth:
                tracker.max_depth = node.depth
            self.drop(instead_of)
        elif tracker.states_left > 0:
            node.fate = "new"
            tracker.states_left -= 1
            layers, depth = self._layers, node.depth
            while depth >= len(layers):
                layers.append(0)
            layers[depth] += 1
        else:
            raise OverBudget(node)
        node.in_frontier = True
        self._size += 1
        tracker.frontier_size += 1
        self._put(node)

    def take(self) -> Node:
        """Removes the next node from the frontier and returns it."""
        node = self._pop()
        while not node.in_frontier:
            node = self._pop()
        node.in_frontier = False
        self._size -= 1
        tracker = self._tracker
        if tracker.frontier_size > tracker.max_frontier:
            tracker.max_frontier = tracker.frontier_size
        tracker.frontier_size -= 1
        if tracker.taken is not None:
            tracker.skip_taken()
        tracker.taken = node
        return node

    def drop(self, node: Node) -> None:
        """Removes a node from the frontier, if it is still there. The node will not be expanded."""
        if node.in_frontier:
            node.in_frontier = False
            self._size -= 1
            self._tracker.drop(node)

    def put_first_child_on_top(self) -> None:
        """Reverses the children that were just pushed, so that the first child is the next to be removed.

        Pushing the children in reverse order would have the same effect.
        """

    def _estimating(self, put: Callable[[Node], None]) -> Callable[[Node], None]:
        """Wraps `put` so that, in an informed search, every stored node gets its h even if the order ignores h."""
        h = self._problem.h

        def put_with_h(node: Node) -> None:
            h(node)
            put(node)

        return put_with_h if self._problem.is_informed else put


class Queue(Frontier):
    """First in, first out: the oldest node is removed next."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self._nodes: deque[Node] = deque()
        self._put, self._pop = self._estimating(self._nodes.append), self._nodes.popleft

    def __iter__(self) -> Iterator[Node]:
        return (node for node in self._nodes if node.in_frontier)


class Layers(Queue):
    """A queue that holds the rest of the current layer, followed by the children generated from that layer so far."""

    def has_none_at(self, depth: int) -> bool:
        """Returns whether every node at this depth has been removed, so that the layer is finished."""
        return next((node.depth for node in self), inf) > depth

    def keep_least(self, width: int, measure: Measure) -> None:
        """Keeps only the `width` nodes with the lowest measure, in sorted order. Ties go to the older node."""
        nodes, widest = sorted(self, key=measure), self._tracker.max_frontier
        for node in nodes[width:]:
            self.drop(node)
            self._tracker.has_pruned = True
        # The largest frontier is measured between steps, so the nodes that were just dropped do not count.
        self._tracker.max_frontier = widest
        self._nodes.clear()
        self._nodes.extend(nodes[:width])


class Stack(Frontier):
    """Last in, first out: the newest node is removed next."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self._nodes: list[Node] = []
        self._put, self._pop = self._estimating(self._nodes.append), self._nodes.pop

    def __iter__(self) -> Iterator[Node]:
        return (node for node in reversed(self._nodes) if node.in_frontier)

    def put_first_child_on_top(self) -> None:
        nodes, parent = self._nodes, self._tracker.expanding
        children = []
        while nodes and nodes[-1].parent is parent:
            children.append(nodes.pop())
        nodes += children


class SortedStack(Stack):
    """A stack that sorts each node's children by a measure. The child with the lowest value is removed first."""

    def __init__(self, problem: Problem, measure: Measure) -> None:
        super().__init__(problem)
        self._measure = measure

    def put_first_child_on_top(self) -> None:
        nodes, parent = self._nodes, self._tracker.expanding
        children = []
        while nodes and nodes[-1].parent is parent:
            children.append(nodes.pop())
        nodes += sorted(children, key=self._measure, reverse=True)


class Iteration(Stack):
    """The stack for one iteration. It starts with only the root.

    `path` holds the states from the root to the node that was removed last. `least_cut_off` is the lowest f that
    exceeded the bound.
    """

    def __init__(self, problem: Problem, bound: float) -> None:
        super().__init__(problem)
        self._put, self._pop = self._nodes.append, self._nodes.pop
        self.path: list[State] = []
        self.least_cut_off = inf
        self._tracker.bound = bound
        root = root_of(problem.start)
        problem.h(root)
        self.add(root)

    def take(self) -> Node:
        node = Frontier.take(self)
        self.path[node.depth :] = (node.state,)
        return node

    def cut_off(self, child: Node, f: float) -> None:
        """Skips a child whose f exceeds the bound, and keeps the lowest such f in `least_cut_off`."""
        child.fate = "cut"
        if f < self.least_cut_off:
            self.least_cut_off = f


class LeastFirst(Frontier):
    """A priority queue: the node with the lowest priority is removed next.

    Ties are broken by the tie-breaking rule, and then in favour of the oldest node.
    """

    def __init__(self, problem: Problem, priority: Measure) -> None:
        super().__init__(problem)
        self._priority = priority
        self._tie = _tie_breaker(problem)
        self._estimate = problem.estimate if problem.is_informed else None
        # Most nodes have the same priority and tie value as many others. Such nodes share a bucket, which is a
        # list linked through `Node.behind`, and the heap has only one entry for each bucket.
        self._heap: list[list[Any]] = []
        """Each entry is a bucket: [priority, tie value, first node, last node]."""
        self._buckets: dict[tuple[float, Any], list[Any]] = {}
        self._other_heaps: dict[Measure, list[tuple[float, int, Node]]] = {}
        """A heap for each other measure that `least_of` has been asked about."""
        self._added = 0
        self._highest: float = 0

    def __iter__(self) -> Iterator[Node]:
        nodes = (node for node in self._all_nodes() if node.in_frontier)
        return iter(sorted(nodes, key=lambda node: (node.priority, node.tie)))

    def least(self) -> float:
        """Returns the priority of the node that would be removed next."""
        while not (node := self._heap[0][2]).in_frontier:
            self._pop()
        least: float = node.priority
        return least

    def least_of(self, measure: Measure) -> float:
        """Returns the lowest value of a measure, such as g or f, among the nodes in the frontier."""
        if measure is self._priority:
            return self.least()
        if measure not in self._other_heaps:
            self._other_heaps[measure] = [(measure(node), -at, node) for at, node in enumerate(self._all_nodes())]
            heapify(self._other_heaps[measure])
        heap = self._other_heaps[measure]
        while not heap[0][2].in_frontier:
            heappop(heap)
        return heap[0][0]

    def _all_nodes(self) -> Iterator[Node]:
        for _, _, node, _ in self._heap:
            while node:
                yield node
                node = node.behind

    def _put(self, node: Node) -> None:
        # Calling a local variable is faster than calling a function that is stored in an attribute.
        estimate, tie_of, priority_of = self._estimate, self._tie, self._priority
        node.h = h = estimate(node.state) if estimate else 0
        node.tie = tie = tie_of(node) if tie_of else h
        node.priority = priority = priority_of(node)
        node.behind = None
        key = priority, tie
        if bucket := self._buckets.get(key):
            bucket[3].behind = bucket[3] = node
        else:
            bucket = self._buckets[key] = [priority, tie, node, node]
            heappush(self._heap, bucket)
        if self._other_heaps:
            self._added += 1
            for measure, heap in self._other_heaps.items():
                heappush(heap, (measure(node), self._added, node))

    def _pop(self) -> Node:
        bucket = self._heap[0]
        node: Node = bucket[2]
        if node.behind is None:
            heappop(self._heap)
            del self._buckets[bucket[0], bucket[1]]
        else:
            bucket[2], node.behind = node.behind, None
        if node.priority > self._highest and node.in_frontier:
            self._highest = self._tracker.priorities[self._problem.side] = node.priority
        return node


def _tie_breaker(problem: Problem) -> Callable[[Node], float | str] | None:
    """Returns the function that orders nodes of equal priority, lowest value first.

    Returns None if ties are broken by h, because the queue has that value already and can save the call.
    """
    match problem.options["ties"]:
        case "h":
            return None
        case "oldest":
            return lambda node: 0
        case "newest":
            countdown = count(-1, -1)
            return lambda node: next(countdown)
        case "alphabetical":
            sort_key = problem.space.sort_key
            return lambda node: sort_key(node.state)
    return lambda node: node.g  # MM has no rule on ties, and prefers the node that is nearest its root.

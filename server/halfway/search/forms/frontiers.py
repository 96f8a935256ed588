"""The frontiers that textbook forms use. They tell the tracker of every node that joins or leaves.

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
    """Nodes that wait to be expanded. A subclass gives `_put` and `_pop`, and so decides their order.

    A node that is dropped is only marked. It is thrown away when it comes to the front.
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
        """Puts a node in the frontier. `instead_of` is a dearer node for the same state, which leaves if it waits."""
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
        node.waiting = True
        self._size += 1
        tracker.frontier_size += 1
        self._put(node)

    def take(self) -> Node:
        """Removes the node whose turn it is from the frontier, and returns it."""
        node = self._pop()
        while not node.waiting:
            node = self._pop()
        node.waiting = False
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
        """Removes a node from the frontier, if it is still waiting there. It will not be expanded."""
        if node.waiting:
            node.waiting = False
            self._size -= 1
            self._tracker.drop(node)

    def put_first_child_on_top(self) -> None:
        """Turns over the children that were just pushed, so that the first of them is the next to leave.

        Pushing them in reverse order would do the same.
        """

    def _estimating(self, put: Callable[[Node], None]) -> Callable[[Node], None]:
        """Under a heuristic every stored node gets its h, whether or not the frontier's order needs it."""
        h = self._problem.h

        def put_with_h(node: Node) -> None:
            h(node)
            put(node)

        return put_with_h if self._problem.is_informed else put


class Queue(Frontier):
    """First in, first out: the node that has waited longest leaves next."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self._nodes: deque[Node] = deque()
        self._put, self._pop = self._estimating(self._nodes.append), self._nodes.popleft

    def __iter__(self) -> Iterator[Node]:
        return (node for node in self._nodes if node.waiting)


class Layers(Queue):
    """A queue that holds the rest of one layer, and then the children that it has given so far."""

    def has_none_at(self, depth: int) -> bool:
        """Whether every node at this depth has left, so that the layer is done."""
        return next((node.depth for node in self), inf) > depth

    def keep_least(self, width: int, measure: Measure) -> None:
        """Sorts the waiting nodes by a measure, equals as they came, and drops all but the first `width`."""
        nodes, widest = sorted(self, key=measure), self._tracker.max_frontier
        for node in nodes[width:]:
            self.drop(node)
            self._tracker.has_pruned = True
        self._tracker.max_frontier = widest  # It counts what waits after a step, and those never did.
        self._nodes.clear()
        self._nodes.extend(nodes[:width])


class Stack(Frontier):
    """Last in, first out: the node that was added last leaves next."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self._nodes: list[Node] = []
        self._put, self._pop = self._estimating(self._nodes.append), self._nodes.pop

    def __iter__(self) -> Iterator[Node]:
        return (node for node in reversed(self._nodes) if node.waiting)

    def put_first_child_on_top(self) -> None:
        nodes, parent = self._nodes, self._tracker.expanding
        children = []
        while nodes and nodes[-1].parent is parent:
            children.append(nodes.pop())
        nodes += children


class SortedStack(Stack):
    """A stack on which each node's children are sorted by a measure, so that the least of them counts as the first."""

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
    """The stack of one iteration, which begins with the root on it.

    `path` holds the states from the root to the node that was taken last, and `least_cut_off` the least f that
    was over the bound.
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
        """Leaves out a child whose f is over the bound, and lowers `least_cut_off` to that f."""
        child.fate = "cut"
        if f < self.least_cut_off:
            self.least_cut_off = f


class LeastFirst(Frontier):
    """A priority queue: the node of least priority leaves next. The rule on ties decides among equals, then age."""

    def __init__(self, problem: Problem, priority: Measure) -> None:
        super().__init__(problem)
        self._priority = priority
        self._tie = _tie_breaker(problem)
        self._estimate = problem.estimate if problem.is_informed else None
        # Most nodes share their priority and tie with many others. The heap holds each such line of nodes once.
        self._heap: list[list[Any]] = []
        """Each line as [priority, tie, its first node, its last node]."""
        self._lines: dict[tuple[float, Any], list[Any]] = {}
        self._other_heaps: dict[Measure, list[tuple[float, int, Node]]] = {}
        self._added = 0
        self._highest: float = 0

    def __iter__(self) -> Iterator[Node]:
        waiting = (node for node in self._in_line() if node.waiting)
        return iter(sorted(waiting, key=lambda node: (node.priority, node.tie)))

    def least(self) -> float:
        """Returns the priority of the node that would leave next."""
        while not (node := self._heap[0][2]).waiting:
            self._pop()
        least: float = node.priority
        return least

    def least_of(self, measure: Measure) -> float:
        """Returns the least value that a measure, such as g or f, has among the waiting nodes."""
        if measure is self._priority:
            return self.least()
        if measure not in self._other_heaps:
            self._other_heaps[measure] = [(measure(node), -at, node) for at, node in enumerate(self._in_line())]
            heapify(self._other_heaps[measure])
        heap = self._other_heaps[measure]
        while not heap[0][2].waiting:
            heappop(heap)
        return heap[0][0]

    def _in_line(self) -> Iterator[Node]:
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
        if line := self._lines.get(key):
            line[3].behind = line[3] = node
        else:
            line = self._lines[key] = [priority, tie, node, node]
            heappush(self._heap, line)
        if self._other_heaps:
            self._added += 1
            for measure, heap in self._other_heaps.items():
                heappush(heap, (measure(node), self._added, node))

    def _pop(self) -> Node:
        line = self._heap[0]
        node: Node = line[2]
        if node.behind is None:
            heappop(self._heap)
            del self._lines[line[0], line[1]]
        else:
            line[2], node.behind = node.behind, None
        if node.priority > self._highest and node.waiting:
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

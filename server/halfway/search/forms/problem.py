"""The problem as an algorithm sees it. Each call to `Problem.expand` begins a step in the step tracker."""

from collections.abc import Generator, Mapping
from math import inf
from typing import Any

from halfway.search.forms.tracker import StepTracker
from halfway.search.problem.node import BACKWARD, FORWARD, Meeting, Node, State, children_of, root_of
from halfway.search.problem.space import Space, heuristic_of

Search = Generator[None, None, Node | Meeting | None]


class Problem:
    """A space with one search's options, seen either forward from the start or backward from the goals."""

    def __init__(self, space: Space, options: Mapping[str, Any], tracker: StepTracker, side: int = FORWARD) -> None:
        backward = side == BACKWARD
        self.space, self.options, self.tracker, self.side = space, options, tracker, side
        self.start = space.start
        self.is_goal = space.goal_test()
        self.roots = [root_of(state) for state in (space.goals if backward else [space.start])]
        self.root = self.roots[0]
        self.least_cost = space.least_cost
        self.weight: float = options["weight"]
        self.depth_limit: float = inf if options["depth_limit"] is None else options["depth_limit"]
        self.is_informed = options["heuristic"] is not None
        self.estimate = heuristic_of(space, options["heuristic"], backward)
        self._edges = space.edges(options["order"] or "", backward)
        self._path: list[Node] = []
        self._on_path: set[State] = set()

    def backward(self) -> "Problem":
        """Returns the same problem from the goals, following edges backwards."""
        return Problem(self.space, self.options, self.tracker, BACKWARD)

    def expand(self, node: Node) -> list[Node]:
        """Returns a new node for each successor of this node's state. Each call is one step of the search."""
        children = children_of(node, self._edges(node.state))
        tracker = self.tracker
        tracker.expanding = node
        tracker.taken = None
        tracker.nodes.append(node)
        tracker.sides.append(self.side)
        tracker.families.append(children)
        return children

    def h(self, node: Node) -> float:
        """Returns the heuristic's estimate of the cost from this node to a goal, and keeps it as `node.h`."""
        node.h = h = self.estimate(node.state)
        return h

    def states_on_path(self, node: Node) -> set[State]:
        """Returns the states on the path from the root to this node, including the node's own state."""
        # Only the part that differs from the last path is walked, since a depth-first path can be very long.
        path, fresh = self._path, []
        shared: Node | None = node
        while shared and not (shared.depth < len(path) and path[shared.depth] is shared):
            fresh.append(shared)
            shared = shared.parent
        kept = shared.depth + 1 if shared else 0
        self._on_path.difference_update(old.state for old in path[kept:])
        self._on_path.update(new.state for new in fresh)
        path[kept:] = reversed(fresh)
        return self._on_path

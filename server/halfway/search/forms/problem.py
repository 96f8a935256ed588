"""A problem as a textbook form sees it. Asking it for a node's children is what begins a step in the ledger."""

from collections.abc import Generator, Mapping
from math import inf
from typing import Any

from halfway.search.forms.ledger import Ledger
from halfway.search.problem.node import BACKWARD, FORWARD, Meeting, Node, children_of, root_of
from halfway.search.problem.space import Space, heuristic_of

Search = Generator[None, None, Node | Meeting | None]


class Problem:
    """One direction of a space, under one search's options."""

    def __init__(self, space: Space, options: Mapping[str, Any], ledger: Ledger, side: int = FORWARD) -> None:
        backward = side == BACKWARD
        self.space, self.options, self.ledger, self.side = space, options, ledger, side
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

    def backward(self) -> "Problem":
        """Returns the same problem from the goals, following edges backwards."""
        return Problem(self.space, self.options, self.ledger, BACKWARD)

    def expand(self, node: Node) -> list[Node]:
        """Returns a new node for each successor of this node's state. Each call is one step of the search."""
        children = children_of(node, self._edges(node.state))
        ledger = self.ledger
        ledger.expanding = node
        ledger.taken = None
        ledger.nodes.append(node)
        ledger.sides.append(self.side)
        ledger.families.append(children)
        return children

    def h(self, node: Node) -> float:
        """Returns the heuristic's estimate of the cost from this node to a goal, and keeps it as `node.h`."""
        node.h = h = self.estimate(node.state)
        return h

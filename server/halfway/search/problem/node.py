"""The nodes of a search tree, and the paths through them."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

FORWARD, BACKWARD = 0, 1

State = Any
"""Anything hashable."""

Edge = tuple[Any, State, float]
"""An action, the state that it leads to, and its cost, which is never negative."""

Fate = Literal["new", "seen", "better", "cut"]
"""What became of a child: stored, skipped, stored in place of a more expensive node, or over the bound."""
STORED = frozenset(["new", "better"])


class Node:
    """A state and one path to it. `root_of` and `children_of` make them.

    It has no `__init__`, because that call alone would add a fifth to the time of a search.
    """

    __slots__ = (
        "action", "behind", "cost", "depth", "fate", "g", "h", "in_frontier", "number", "parent", "priority",
        "state", "tie",
    )  # fmt: skip

    state: State
    parent: "Node | None"
    action: Any
    cost: float
    """The cost of the edge from the parent. `g` is the cost of the whole path from the root."""
    g: float
    depth: int
    fate: Fate
    h: float
    """The heuristic's estimate. It is set only when the search asks for it."""
    in_frontier: bool
    """True from when the node is added to a frontier until it is removed. A skipped child never has it set."""
    priority: float
    tie: float | str
    """Set by a priority queue. Nodes are removed in order of `priority`, then of `tie`, and then oldest first."""
    behind: "Node | None"
    """In a priority queue, the next node to be removed among those with this node's priority and tie."""
    number: int
    """The node's place among the stored nodes of a recorded search."""

    def path(self) -> list[State]:
        """The states from this node's root to itself."""
        states = []
        node: Node | None = self
        while node is not None:
            states.append(node.state)
            node = node.parent
        states.reverse()
        return states


def root_of(state: State) -> Node:
    root = Node()
    root.state, root.parent, root.action, root.fate = state, None, None, "new"
    root.cost = root.g = root.depth = 0
    return root


def children_of(parent: Node, edges: Iterable[Edge]) -> list[Node]:
    """Returns a node for each edge. A child counts as `seen` until a frontier stores it."""
    children = []
    g, depth = parent.g, parent.depth + 1
    for action, state, cost in edges:
        child = Node()
        child.state = state
        child.parent = parent
        child.action = action
        child.cost = cost
        child.g = g + cost
        child.depth = depth
        child.fate = "seen"
        children.append(child)
    return children


class Meeting(NamedTuple):
    """What a search from both ends finds: each side's node for one state, and the cost of the path through it."""

    g: float
    forward: Node
    backward: Node


class Path(NamedTuple):
    states: list[State]
    cost: float
    meeting: int | None = None
    """The place in `states` at which two sides met."""

"""Helpers for the bidirectional searches: one side of a search, and how the two sides are joined."""

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from halfway.search.forms.frontiers import Frontier, LeastFirst, Measure
from halfway.search.forms.problem import Problem
from halfway.search.problem.node import FORWARD, Meeting, Node, State

Kind = TypeVar("Kind", bound=Frontier)


class Side(Generic[Kind]):
    """A frontier, and the best node so far for each state that this side has reached."""

    def __init__(self, problem: Problem, frontier: Kind, reached: dict[State, Node]) -> None:
        self.frontier = frontier
        self.reached = reached
        self.expand = problem.expand
        self.is_forward = problem.side == FORWARD

    def add(self, child: Node) -> None:
        """Stores the child on this side. It replaces any more expensive node for the same state."""
        old = self.reached.get(child.state)
        self.frontier.add(child, instead_of=old)
        self.reached[child.state] = child

    def is_cheapest_path(self, child: Node) -> bool:
        """Returns whether the child's path is cheaper than every path to its state that this side has found."""
        old = self.reached.get(child.state)
        return old is None or child.g < old.g

    def least(self: "Side[LeastFirst]", measure: Measure) -> float:
        """Returns the lowest value of a measure among the nodes in this side's frontier."""
        return self.frontier.least_of(measure)

    def next_layer(self) -> Iterator[Node]:
        """Removes and yields the nodes that are in the frontier now, but not the children that are added meanwhile."""
        for _ in range(len(self.frontier)):
            yield self.frontier.take()


def both_ends(problem: Problem, kind: Callable[..., Kind], *arguments: object) -> list[Side[Kind]]:
    """Returns the start's side and the goal's side. Each has its roots in a new frontier of the given kind."""
    sides = []
    for end in problem, problem.backward():
        frontier = kind(end, *arguments)
        for root in end.roots:
            frontier.add(root)
        reached = {n.state: n for n in end.roots}
        sides.append(Side(end, frontier, reached))
    return sides


def g(node: Node) -> float:
    """Returns the cost of the path from the root to the node."""
    return node.g


def f(node: Node) -> float:
    """Returns the estimated cost of a whole path through the node."""
    return node.g + node.h


def smaller_first(sides: list[Side[Kind]]) -> list[Side[Kind]]:
    """Returns the side with the smaller frontier, and then the other. The start's side wins a tie."""
    return sorted(sides, key=lambda s: len(s.frontier))


def least_first(sides: list[Side[LeastFirst]]) -> tuple[Side[LeastFirst], Side[LeastFirst]]:
    """Returns the side whose frontier has the lowest priority, and then the other. The start's side wins a tie."""
    start, goal = sides
    if goal.frontier.least() < start.frontier.least():
        return goal, start
    return start, goal


def join(near: Side[Kind], far: Side[Kind], state: State) -> Meeting:
    """Returns the path through a state that both sides have reached."""
    mine = near.reached[state]
    theirs = far.reached[state]
    cost = mine.g + theirs.g
    if near.is_forward:
        return Meeting(cost, mine, theirs)
    return Meeting(cost, theirs, mine)


def better(best: Meeting | None, child: Node, near: Side[Kind], far: Side[Kind]) -> Meeting | None:
    """Returns the path through the child, if the far side has reached its state and that path is cheaper than `best`.

    Otherwise it returns `best`.
    """
    if child.state not in far.reached:
        return best
    meeting = join(near, far, child.state)
    if best and best.g <= meeting.g:
        return best
    return meeting

"""What the searches from both ends share: a side, and how two sides are joined."""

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
        """Stores the child on this side, in place of any dearer node for its state."""
        old = self.reached.get(child.state)
        self.frontier.add(child, instead_of=old)
        self.reached[child.state] = child

    def is_cheapest_path(self, child: Node) -> bool:
        """Whether this side knows no way to the child's state that is as cheap."""
        old = self.reached.get(child.state)
        return old is None or child.g < old.g

    def least(self: "Side[LeastFirst]", measure: Measure) -> float:
        """Returns the least value of a measure among this side's waiting nodes."""
        return self.frontier.least_of(measure)

    def next_layer(self) -> Iterator[Node]:
        """Takes the nodes that are waiting now, one at a time."""
        for _ in range(len(self.frontier)):
            yield self.frontier.take()


def both_ends(problem: Problem, kind: Callable[..., Kind], *how: object) -> list[Side[Kind]]:
    """Returns the start's side and the goals' side, each with its roots in a frontier of this kind."""
    sides = []
    for end in problem, problem.backward():
        frontier = kind(end, *how)
        for root in end.roots:
            frontier.add(root)
        reached = {n.state: n for n in end.roots}
        sides.append(Side(end, frontier, reached))
    return sides


def g(node: Node) -> float:
    """Returns the cost of the way from the node's root to the node."""
    return node.g


def f(node: Node) -> float:
    """Returns the estimated cost of a whole path through the node."""
    return node.g + node.h


def smaller_first(sides: list[Side[Kind]]) -> list[Side[Kind]]:
    """Returns the side with the smaller frontier, and then the other. The start's side wins a tie."""
    return sorted(sides, key=lambda s: len(s.frontier))


def least_first(sides: list[Side[LeastFirst]]) -> tuple[Side[LeastFirst], Side[LeastFirst]]:
    """Returns the side on which the least priority waits, and then the other. The start's side wins a tie."""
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
    """Returns the path through the child if the far side has reached it too and that is cheaper, and else `best`."""
    if child.state not in far.reached:
        return best
    meeting = join(near, far, child.state)
    if best and best.g <= meeting.g:
        return best
    return meeting

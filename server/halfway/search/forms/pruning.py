"""Searches that discard frontier nodes.

Beam search discards them to save memory. Branch and bound discards those that cannot beat its best path so far.
"""

from collections import defaultdict

from halfway.search.forms.frontiers import Frontier, Layers, Stack
from halfway.search.forms.problem import Problem, Search
from halfway.search.problem.node import Node, State


class Memory:
    """The states that the search remembers, so that it can skip repeats.

    A tree search remembers only the current path.
    """

    def __init__(self, problem: Problem, frontier: Frontier) -> None:
        self._problem, self._frontier, self._rule = problem, frontier, problem.options["repeats"]
        self._excluded: set[State] = {problem.start} if self._rule == "first" else set()
        self._nodes: dict[State, list[Node]] = defaultdict(list, {problem.start: [problem.root]})

    def expand(self, node: Node) -> list[Node]:
        """Returns a new node for each successor, and remembers that this one was expanded. Each call is one step."""
        children = self._problem.expand(node)
        if self._rule == "path":
            self._excluded = self._problem.states_on_path(node)
        elif self._rule == "closed":
            self._excluded.add(node.state)
            for copy in self._nodes.pop(node.state):
                self._frontier.drop(copy)
        return children

    def store_unless_seen(self, child: Node) -> None:
        """Adds the child to the frontier, unless the rule on repeated states says to skip it.

        Tree search skips a state that is already on the child's path. Graph search skips a state that it has seen.
        """
        old = None
        if self._rule == "reopen" and self._nodes[child.state]:
            old = self._nodes[child.state][-1]
        if child.state in self._excluded or (old and old.g <= child.g):
            return
        self._frontier.add(child, instead_of=old)
        if self._rule == "first":
            self._excluded.add(child.state)
        elif self._rule in ("reopen", "closed"):
            self._nodes[child.state].append(child)


def beam(problem: Problem) -> Search:
    """Breadth-first search that keeps only the few nodes with the lowest h in each layer.

    It may fail to find a path that exists.
    """
    width = problem.options["width"]
    frontier = Layers(problem)
    memory = Memory(problem, frontier)
    frontier.add(problem.root)  # @root
    while frontier:  # @empty
        node = frontier.take()  # @take
        if problem.is_goal(node.state):
            return node  # @done
        for child in memory.expand(node):
            memory.store_unless_seen(child)  # @new
        if frontier.has_none_at(node.depth):
            frontier.keep_least(width, lambda n: n.h)
        yield
    return None


def dfbnb(problem: Problem) -> Search:
    """Depth-first branch and bound: continue after finding a goal, and skip nodes that cannot beat the best path."""
    frontier = Stack(problem)
    memory = Memory(problem, frontier)
    frontier.add(problem.root)  # @root
    best = None
    while frontier:  # @empty
        node = frontier.take()  # @take
        if best and node.g + node.h >= best.g:
            continue
        if problem.is_goal(node.state):
            best = node  # @best
            continue
        for child in memory.expand(node):
            memory.store_unless_seen(child)  # @new
        frontier.put_first_child_on_top()
        yield
    return best  # @goal

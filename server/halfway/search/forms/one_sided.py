"""Searches that differ only in their frontier. The loop, from `loops`, is chosen by the rules.

The code panel writes that loop out in place of the last line.
"""

from halfway.search.forms.frontiers import LeastFirst, Queue, SortedStack, Stack
from halfway.search.forms.loops import Loop
from halfway.search.forms.problem import Problem, Search


def bfs(problem: Problem, loop: Loop) -> Search:
    """Breadth-first search: expand the node that has waited longest."""
    frontier = Queue(problem)
    return loop(problem, frontier)


def dfs(problem: Problem, loop: Loop) -> Search:
    """Depth-first search: expand the newest node. Its path is rarely short."""
    frontier = Stack(problem)
    return loop(problem, frontier)


def depth_limited(problem: Problem, loop: Loop) -> Search:
    """Depth-first search that expands nothing at the depth limit."""
    frontier = Stack(problem)
    return loop(problem, frontier)


def hill_climbing(problem: Problem, loop: Loop) -> Search:
    """Depth-first search that tries a node's children by least h, and backs up at a dead end."""
    frontier = SortedStack(problem, lambda n: n.h)
    return loop(problem, frontier)


def ucs(problem: Problem, loop: Loop) -> Search:
    """Uniform-cost search (Dijkstra, 1959): expand the node that was cheapest to reach."""
    frontier = LeastFirst(problem, lambda n: n.g)
    return loop(problem, frontier)


def greedy(problem: Problem, loop: Loop) -> Search:
    """Greedy best-first search: expand the node that looks nearest the goal, however far it has come."""
    frontier = LeastFirst(problem, lambda n: n.h)
    return loop(problem, frontier)


def astar(problem: Problem, loop: Loop) -> Search:
    """A* (Hart, Nilsson and Raphael, 1968): expand the node with the least f = g + h."""
    frontier = LeastFirst(problem, lambda n: n.g + n.h)
    return loop(problem, frontier)


def weighted_astar(problem: Problem, loop: Loop) -> Search:
    """Weighted A* (Pohl, 1970): trusts h more, and finds a path that costs at most w times the least."""
    w = problem.weight
    frontier = LeastFirst(
        problem, lambda n: n.g + w * n.h)
    return loop(problem, frontier)

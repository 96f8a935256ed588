"""Searches that differ only in their frontier. The options decide which loop from `loops` each one runs.

The code panel shows the body of that loop in place of the last line.
"""

from halfway.search.forms.frontiers import LeastFirst, Queue, SortedStack, Stack
from halfway.search.forms.loops import Loop
from halfway.search.forms.problem import Problem, Search


def bfs(problem: Problem, loop: Loop) -> Search:
    """Breadth-first search: expand the oldest node in the frontier."""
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
    """Depth-first search that tries the child with the lowest h first, and backtracks at a dead end."""
    frontier = SortedStack(problem, lambda n: n.h)
    return loop(problem, frontier)


def ucs(problem: Problem, loop: Loop) -> Search:
    """Uniform-cost search (Dijkstra, 1959): expand the node that was cheapest to reach."""
    frontier = LeastFirst(problem, lambda n: n.g)
    return loop(problem, frontier)


def greedy(problem: Problem, loop: Loop) -> Search:
    """Greedy best-first search: expand the node that looks nearest to the goal, ignoring the cost so far."""
    frontier = LeastFirst(problem, lambda n: n.h)
    return loop(problem, frontier)


def astar(problem: Problem, loop: Loop) -> Search:
    """A* (Hart, Nilsson and Raphael, 1968): expand the node with the least f = g + h."""
    frontier = LeastFirst(problem, lambda n: n.g + n.h)
    return loop(problem, frontier)


def weighted_astar(problem: Problem, loop: Loop) -> Search:
    """Weighted A* (Pohl, 1970): multiplies h by w. Its path costs at most w times as much as the cheapest path."""
    w = problem.weight
    frontier = LeastFirst(
        problem, lambda n: n.g + w * n.h)
    return loop(problem, frontier)

"""Depth-first searches that start again with a higher bound, and remember only the path that they are on.

A set of all the states reached would shut out a later, cheaper path to one of them.
"""

from math import inf

from halfway.search.forms.frontiers import Iteration
from halfway.search.forms.problem import Problem, Search


def iddfs(problem: Problem) -> Search:
    """Iterative deepening: depth-first to a limit of 1, then 2, and so on."""
    limit, cut_off = 0, True
    while cut_off:  # @empty
        limit, cut_off = limit + 1, False
        frontier = Iteration(problem, limit)  # @root
        while frontier:
            node = frontier.take()  # @take
            if problem.is_goal(node.state):
                return node  # @done
            if node.depth == limit:
                cut_off = True
                continue
            for child in problem.expand(node):
                if child.state not in frontier.path:  # @seen
                    frontier.add(child)  # @new
            frontier.put_first_child_on_top()
            yield
    return None


def idastar(problem: Problem) -> Search:
    """IDA* (Korf, 1985): depth-first search of the nodes whose f is within a bound.

    After each iteration, the bound rises to the lowest f that exceeded it.
    """
    bound = problem.h(problem.root)
    while bound < inf:  # @empty
        frontier = Iteration(problem, bound)  # @root
        while frontier:
            node = frontier.take()  # @take
            if problem.is_goal(node.state):
                return node  # @done
            for child in problem.expand(node):
                if child.state not in frontier.path:  # @seen
                    f = child.g + problem.h(child)
                    if f <= bound:
                        frontier.add(child)  # @new
                    else:
                        frontier.cut_off(child, f)  # @cut
            frontier.put_first_child_on_top()
            yield
        bound = frontier.least_cut_off
    return None


def weighted_idastar(problem: Problem) -> Search:
    """IDA* with f = g + w × h. Its path costs at most w times as much as the cheapest path."""
    w = problem.weight
    bound = w * problem.h(problem.root)
    while bound < inf:  # @empty
        frontier = Iteration(problem, bound)  # @root
        while frontier:
            node = frontier.take()  # @take
            if problem.is_goal(node.state):
                return node  # @done
            for child in problem.expand(node):
                if child.state not in frontier.path:  # @seen
                    f = child.g + w * problem.h(child)
                    if f <= bound:
                        frontier.add(child)  # @new
                    else:
                        frontier.cut_off(child, f)  # @cut
            frontier.put_first_child_on_top()
            yield
        bound = frontier.least_cut_off
    return None

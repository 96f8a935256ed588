"""Uninformed searches from both ends. The goal's side follows edges backwards."""

from halfway.search.forms.frontiers import LeastFirst, Queue
from halfway.search.forms.problem import Problem, Search
from halfway.search.forms.sides import better, both_ends, g, join, least_first, smaller_first


def bidirectional(problem: Problem) -> Search:
    """Breadth-first search from both ends. The side with the smaller frontier expands one whole layer at a time.

    The first meeting gives a path with the fewest edges, because both sides have finished all their earlier layers.
    """
    sides = both_ends(problem, Queue)  # @root
    if problem.is_goal(problem.start):
        return problem.root
    while all(side.frontier for side in sides):  # @empty
        near, far = smaller_first(sides)
        for node in near.next_layer():  # @take
            for child in near.expand(node):
                if child.state in near.reached:  # @seen
                    continue
                near.add(child)  # @new
                if child.state in far.reached:
                    return join(near, far, child.state)  # @meeting
            yield
    return None


def bidirectional_by_node(problem: Problem) -> Search:
    """The sides take turns to expand one node.

    If the graph has a cycle of odd length, the first meeting can give a path that is one edge too long.
    """
    near, far = both_ends(problem, Queue)  # @root
    if problem.is_goal(problem.start):
        return problem.root
    while near.frontier and far.frontier:  # @empty
        node = near.frontier.take()  # @take
        for child in near.expand(node):
            if child.state in near.reached:  # @seen
                continue
            near.add(child)  # @new
            if child.state in far.reached:
                return join(near, far, child.state)  # @meeting
        yield
        near, far = far, near
    return None


def bidirectional_ucs(problem: Problem) -> Search:
    """Uniform-cost search from both ends.

    The first meeting may not be the cheapest. Any path that has not been found yet costs at least the sum of the
    lowest g in each frontier.
    """
    sides = both_ends(problem, LeastFirst, g)  # @root
    near, far = sides
    if problem.is_goal(problem.start):
        return problem.root
    best = None
    while near.frontier and far.frontier:  # @empty
        near, far = least_first(sides)
        bound = near.least(g) + far.least(g)
        if best and best.g <= bound:
            return best  # @done
        for child in near.expand(near.frontier.take()):  # @take
            old = near.reached.get(child.state)
            if old is None or child.g < old.g:  # @seen
                near.add(child)  # @new
                best = better(best, child, near, far)  # @meeting
        yield
    return best

"""MM (Holte, Felner, Sharon and Sturtevant, 2016): heuristic search from both ends that meets in the middle."""

from halfway.search.forms.frontiers import LeastFirst
from halfway.search.forms.problem import Problem, Search
from halfway.search.forms.sides import better, both_ends, f, g, least_first


def mm(problem: Problem) -> Search:
    """The first meeting may not be the cheapest, so the search continues until no frontier node could improve on it.

    The 2g in the priority stops each side from searching past the midpoint. The four values in the stopping test are
    all lower bounds on the cost of any path that has not been found yet.
    """
    near, far = sides = both_ends(problem, LeastFirst,  # @root
        lambda n: max(n.g + n.h, 2 * n.g))
    if problem.is_goal(problem.start):
        return problem.root
    best, edge = None, problem.least_cost
    while near.frontier and far.frontier:  # @empty
        near, far = least_first(sides)
        if best and best.g <= max(
                near.frontier.least(),
                near.least(f), far.least(f),
                near.least(g) + far.least(g) + edge):
            return best  # @done
        for child in near.expand(near.frontier.take()):  # @take
            if near.is_cheapest_path(child):  # @seen
                near.add(child)  # @new
                best = better(best, child, near, far)  # @meeting
        yield
    return best

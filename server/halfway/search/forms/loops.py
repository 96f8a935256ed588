"""The main loop of a one-sided search, written once for each rule on repeated states and each kind of goal test.

The loops repeat each other on purpose: a student sees only the loop that runs, with no branches for other rules. Those
whose names end in `_early` test for the goal when a node is generated.

A line marked `# @if stack` or `# @if limit` matters only to a search with a stack or a depth limit, so the code panel
hides it for other searches.
"""

from collections.abc import Callable

from halfway.search.forms.frontiers import Frontier
from halfway.search.forms.problem import Problem, Search

Loop = Callable[[Problem, Frontier], Search]


def reached_set(problem: Problem, frontier: Frontier) -> Search:
    frontier.add(problem.root)  # @root
    reached = {problem.start}
    while frontier:  # @empty
        node = frontier.take()  # @take
        if problem.is_goal(node.state):
            return node  # @done
        if node.depth == problem.depth_limit:  # @if limit
            continue  # @if limit
        for child in problem.expand(node):
            if child.state not in reached:  # @seen
                reached.add(child.state)
                frontier.add(child)  # @new
        frontier.put_first_child_on_top()  # @if stack
        yield
    return None


def reached_set_early(problem: Problem, frontier: Frontier) -> Search:
    frontier.add(problem.root)  # @root
    reached = {problem.start}
    if problem.is_goal(problem.start):
        return problem.root
    while frontier:  # @empty
        node = frontier.take()  # @take
        if node.depth == problem.depth_limit:  # @if limit
            continue  # @if limit
        for child in problem.expand(node):
            if child.state not in reached:  # @seen
                reached.add(child.state)
                frontier.add(child)  # @new
                if problem.is_goal(child.state):
                    return child  # @goal
        frontier.put_first_child_on_top()  # @if stack
        yield
    return None


def reopening(problem: Problem, frontier: Frontier) -> Search:
    frontier.add(problem.root)  # @root
    reached = {problem.start: problem.root}
    while frontier:  # @empty
        node = frontier.take()  # @take
        if problem.is_goal(node.state):
            return node  # @done
        if node.depth == problem.depth_limit:  # @if limit
            continue  # @if limit
        for child in problem.expand(node):
            old = reached.get(child.state)
            if old is None or child.g < old.g:  # @seen
                reached[child.state] = child
                frontier.add(child, instead_of=old)  # @new
        frontier.put_first_child_on_top()  # @if stack
        yield
    return None


def reopening_early(problem: Problem, frontier: Frontier) -> Search:
    frontier.add(problem.root)  # @root
    reached = {problem.start: problem.root}
    if problem.is_goal(problem.start):
        return problem.root
    while frontier:  # @empty
        node = frontier.take()  # @take
        if node.depth == problem.depth_limit:  # @if limit
            continue  # @if limit
        for child in problem.expand(node):
            old = reached.get(child.state)
            if old is None or child.g < old.g:  # @seen
                reached[child.state] = child
                frontier.add(child, instead_of=old)  # @new
                if problem.is_goal(child.state):
                    return child  # @goal
        frontier.put_first_child_on_top()  # @if stack
        yield
    return None


def closed_set(problem: Problem, frontier: Frontier) -> Search:
    frontier.add(problem.root)  # @root
    closed = set()
    while frontier:  # @empty
        node = frontier.take()  # @take
        if problem.is_goal(node.state):
            return node  # @done
        if node.depth == problem.depth_limit:  # @if limit
            continue  # @if limit
        if node.state in closed:
            continue
        closed.add(node.state)
        for child in problem.expand(node):
            if child.state not in closed:  # @seen
                frontier.add(child)  # @new
        frontier.put_first_child_on_top()  # @if stack
        yield
    return None


def closed_set_early(problem: Problem, frontier: Frontier) -> Search:
    frontier.add(problem.root)  # @root
    closed = set()
    if problem.is_goal(problem.start):
        return problem.root
    while frontier:  # @empty
        node = frontier.take()  # @take
        if node.depth == problem.depth_limit:  # @if limit
            continue  # @if limit
        if node.state not in closed:
            closed.add(node.state)
            for child in problem.expand(node):
                if child.state not in closed:  # @seen
                    frontier.add(child)  # @new
                    if problem.is_goal(child.state):
                        return child  # @goal
            frontier.put_first_child_on_top()  # @if stack
            yield
    return None


def path_checking(problem: Problem, frontier: Frontier) -> Search:
    frontier.add(problem.root)  # @root
    while frontier:  # @empty
        node = frontier.take()  # @take
        if problem.is_goal(node.state):
            return node  # @done
        if node.depth == problem.depth_limit:  # @if limit
            continue  # @if limit
        path = problem.states_on_path(node)
        for child in problem.expand(node):
            if child.state not in path:  # @seen
                frontier.add(child)  # @new
        frontier.put_first_child_on_top()  # @if stack
        yield
    return None


def path_checking_early(problem: Problem, frontier: Frontier) -> Search:
    frontier.add(problem.root)  # @root
    if problem.is_goal(problem.start):
        return problem.root
    while frontier:  # @empty
        node = frontier.take()  # @take
        if node.depth == problem.depth_limit:  # @if limit
            continue  # @if limit
        path = problem.states_on_path(node)
        for child in problem.expand(node):
            if child.state not in path:  # @seen
                frontier.add(child)  # @new
                if problem.is_goal(child.state):
                    return child  # @goal
        frontier.put_first_child_on_top()  # @if stack
        yield
    return None


def tree_search(problem: Problem, frontier: Frontier) -> Search:
    frontier.add(problem.root)  # @root
    while frontier:  # @empty
        node = frontier.take()  # @take
        if problem.is_goal(node.state):
            return node  # @done
        if node.depth == problem.depth_limit:  # @if limit
            continue  # @if limit
        for child in problem.expand(node):
            frontier.add(child)  # @new
        frontier.put_first_child_on_top()  # @if stack
        yield
    return None


def tree_search_early(problem: Problem, frontier: Frontier) -> Search:
    frontier.add(problem.root)  # @root
    if problem.is_goal(problem.start):
        return problem.root
    while frontier:  # @empty
        node = frontier.take()  # @take
        if node.depth == problem.depth_limit:  # @if limit
            continue  # @if limit
        for child in problem.expand(node):
            frontier.add(child)  # @new
            if problem.is_goal(child.state):
                return child  # @goal
        frontier.put_first_child_on_top()  # @if stack
        yield
    return None


LOOPS: dict[str, dict[str, Loop]] = {
    "first": {"expand": reached_set, "generate": reached_set_early},
    "reopen": {"expand": reopening, "generate": reopening_early},
    "closed": {"expand": closed_set, "generate": closed_set_early},
    "path": {"expand": path_checking, "generate": path_checking_early},
    "allow": {"expand": tree_search, "generate": tree_search_early},
}
"""The loops, keyed by the option `repeats` and then by the option `goal_test`."""

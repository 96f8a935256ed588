from halfway.search.textbook.frontier import Key, PriorityQueue
from halfway.search.textbook.problem import Node, Problem, Search, Solution


def astar(problem: Problem) -> Search:
    """A* (Hart, Nilsson and Raphael, 1968): least f = g + h first, and among equals least h."""
    return best_first(problem, lambda node: (node.f, node.h), improve=True)


def greedy(problem: Problem) -> Search:
    """Greedy best-first search: least h first, however far it has come. It keeps the first way to each state."""
    return best_first(problem, lambda node: node.h, improve=False)


def best_first(problem: Problem, key: Key, improve: bool) -> Search:
    h = problem.to_goal
    root = Node(problem.start, h=h(problem.start))
    frontier = PriorityQueue(root, key)  # @root
    reached = {root.state: root}
    yield "root", root
    while frontier:  # @empty
        node = frontier.pop()  # @expand
        if node.state == problem.goal:
            return Solution(node.g, node)  # @done
        yield "expand", node
        for state in problem.neighbors(node.state):
            old = reached.get(state)
            if old and not (improve and node.g + 1 < old.g):  # @seen
                continue
            reached[state] = child = Node(state, node, h(state))
            frontier.add(child)  # @new
            yield ("improve" if old else "reach"), child
    return None

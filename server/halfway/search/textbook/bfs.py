from collections import deque

from halfway.search.textbook.problem import Node, Problem, Search, Solution


def bfs(problem: Problem) -> Search:
    """Breadth-first search: always expand the state that has waited longest."""
    root = Node(problem.start)
    frontier = deque([root])  # @root
    reached = {root.state}
    yield "root", root
    if root.state == problem.goal:
        return Solution(0, root)
    early = problem.goal_test == "generate"
    while frontier:  # @empty
        node = frontier.popleft()  # @expand
        if not early and node.state == problem.goal:
            return Solution(node.g, node)  # @done
        yield "expand", node
        for state in problem.neighbors(node.state):
            if state in reached:  # @seen
                continue
            child = Node(state, node)
            reached.add(state)
            frontier.append(child)  # @new
            yield "reach", child
            if early and state == problem.goal:
                return Solution(child.g, child)  # @goal
    return None

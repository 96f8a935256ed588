from halfway.search.textbook.problem import Node, Problem, Search, Solution


def dfs(problem: Problem) -> Search:
    """Depth-first search: always expand the newest state. Its path is rarely short."""
    root = Node(problem.start)
    frontier = [root]  # @root
    reached = {root.state}
    yield "root", root
    if root.state == problem.goal:
        return Solution(0, root)
    early = problem.goal_test == "generate"
    while frontier:  # @empty
        node = frontier.pop()  # @expand
        if not early and node.state == problem.goal:
            return Solution(node.g, node)  # @done
        yield "expand", node
        children = []
        for state in problem.neighbors(node.state):
            if state in reached:  # @seen
                continue
            child = Node(state, node)
            reached.add(state)
            children.append(child)  # @new
            yield "reach", child
            if early and state == problem.goal:
                return Solution(child.g, child)  # @goal
        frontier += reversed(children)  # first on top
    return None

from halfway.search.textbook.problem import Node, Problem, Search, Solution, State


def iddfs(problem: Problem) -> Search:
    """Iterative deepening: depth-first to a limit of 1, then 2, and so on, remembering only the current path."""
    limit, cut_off = 0, True
    while cut_off:  # @empty
        limit, cut_off = limit + 1, False
        yield "bound", limit
        root = Node(problem.start)
        frontier = [root]  # @root
        path: list[State] = []
        yield "root", root
        while frontier:
            node = frontier.pop()  # @expand
            if node.state == problem.goal:
                return Solution(node.g, node)  # @done
            if node.g == limit:
                cut_off = True
                continue
            yield "expand", node
            path[node.g :] = [node.state]
            children = []
            for state in problem.neighbors(node.state):
                if state in path:  # @seen
                    continue
                child = Node(state, node)
                children.append(child)  # @new
                yield "reach", child
            frontier += reversed(children)
    return None

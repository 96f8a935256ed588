from halfway.search.textbook.problem import Node, Problem, Search, Solution, State


def idastar(problem: Problem) -> Search:
    """IDA* (Korf, 1985): depth-first while f is within a bound, which then rises to the least f that exceeded it.

    Only the current path is checked for repeats. A set of all states reached would shut out a later, shorter way.
    """
    h = problem.to_goal
    over = {h(problem.start)}
    while over:  # @empty
        bound, over = min(over), set()
        yield "bound", bound
        root = Node(problem.start, h=h(problem.start))
        frontier = [root]  # @root
        path: list[State] = []
        yield "root", root
        while frontier:
            node = frontier.pop()  # @expand
            if node.state == problem.goal:
                return Solution(node.g, node)  # @done
            yield "expand", node
            path[node.g :] = [node.state]
            children = []
            for state in problem.neighbors(node.state):
                if state in path:  # @seen
                    continue
                child = Node(state, node, h(state))
                if child.f > bound:  # @cut
                    over.add(child.f)
                    yield "cut", child
                    continue
                children.append(child)  # @new
                yield "reach", child
            frontier += reversed(children)
    return None

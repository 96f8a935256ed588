from collections import deque

from halfway.search.textbook.problem import BACKWARD, FORWARD, Node, Problem, Search, Solution


def bidirectional(problem: Problem) -> Search:
    """Breadth-first search from both ends, until one side reaches a state that the other has.

    By layer, the first contact is shortest on any graph: every layer before it is complete on both sides.
    By node it is shortest only on bipartite graphs, such as these puzzles'.
    """
    start = Node(problem.start, side=FORWARD)
    goal = Node(problem.goal, side=BACKWARD)
    frontier = deque([start]), deque([goal])  # @root
    reached = {start.state: start}, {goal.state: goal}
    yield "root", start
    yield "root", goal
    if start.state == goal.state:
        return Solution(0, start, goal)
    side = BACKWARD
    while all(frontier):  # @empty
        if problem.alternate == "node":
            side, turn = 1 - side, 1
        else:  # a whole layer of the smaller side
            sizes = [len(queue) for queue in frontier]
            turn = min(sizes)
            side = sizes.index(turn)
        mine, theirs = reached[side], reached[1 - side]
        for _ in range(turn):
            node = frontier[side].popleft()  # @expand
            yield "expand", node
            for state in problem.neighbors(node.state):
                if state in mine:  # @seen
                    continue
                mine[state] = child = Node(state, node)
                frontier[side].append(child)  # @new
                yield "reach", child
                if twin := theirs.get(state):  # @meeting
                    length = child.g + twin.g
                    return Solution(length, child, twin)
    return None

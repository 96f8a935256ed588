from operator import attrgetter

from halfway.search.textbook.frontier import PriorityQueue
from halfway.search.textbook.problem import BACKWARD, FORWARD, Node, Problem, Search, Solution

f, g = attrgetter("f"), attrgetter("g")


def priority(node: Node) -> tuple[int, int]:
    # 2g keeps each side to its own half.
    return max(node.f, 2 * node.g), node.g


def mm(problem: Problem) -> Search:
    """MM (Holte, Felner, Sharon and Sturtevant, 2016): heuristic search from both ends that meets in the middle.

    The first contact need not be shortest, so it goes on until nothing left in the frontiers could do better.
    """
    h = problem.to_goal, problem.to_start
    start = Node(problem.start, h=h[FORWARD](problem.start))
    goal = Node(problem.goal, None, h[BACKWARD](problem.goal), BACKWARD)
    frontier = [PriorityQueue(root, priority, f, g) for root in (start, goal)]  # @root
    reached = {start.state: start}, {goal.state: goal}
    yield "root", start
    yield "root", goal
    best = Solution(0, start, goal) if start.state == goal.state else None
    while all(frontier):  # @empty
        ahead = [queue.least(priority)[0] for queue in frontier]
        least_f = max(queue.least(f) for queue in frontier)
        least_g = sum(queue.least(g) for queue in frontier)
        if best and best.length <= max(min(ahead), least_f, least_g + 1):
            return best  # @done
        side = ahead.index(min(ahead))
        mine, theirs = reached[side], reached[1 - side]
        node = frontier[side].pop()  # @expand
        yield "expand", node
        for state in problem.neighbors(node.state):
            old = mine.get(state)
            if old and old.g <= node.g + 1:  # @seen
                continue
            mine[state] = child = Node(state, node, h[side](state))
            frontier[side].add(child)  # @new
            yield ("improve" if old else "reach"), child
            if twin := theirs.get(state):  # @meeting
                length = child.g + twin.g
                if not best or length < best.length:
                    best = Solution(length, child, twin)
    return best

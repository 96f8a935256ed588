"""Correct searches as texts, in the styles of several courses and tutorials, each with its algorithm and call."""

from halfway.checking.functions.starters import STARTERS, starter

BERKELEY_UCS = """
import util

def uniformCostSearch(problem):
    fringe = util.PriorityQueue()
    fringe.push((problem.getStartState(), [], 0), 0)
    closed = set()
    while not fringe.isEmpty():
        state, actions, spent = fringe.pop()
        if problem.isGoalState(state):
            return actions
        if state in closed:
            continue
        closed.add(state)
        for child, action, cost in problem.getSuccessors(state):
            fringe.push((child, actions + [action], spent + cost), spent + cost)
    return []
"""

AIMA_ASTAR = """
import heapq

class Node:
    def __init__(self, state, parent, path_cost):
        self.state = state
        self.parent = parent
        self.path_cost = path_cost

def astar_search(problem):
    first = Node(problem.initial, None, 0)
    reached = {first.state: first}
    frontier = [(problem.h(first), 0, first)]
    count = 0
    while frontier:
        node = heapq.heappop(frontier)[2]
        if problem.is_goal(node.state):
            return node
        for action in problem.actions(node.state):
            state = problem.result(node.state, action)
            child = Node(state, node, node.path_cost + problem.action_cost(node.state, action, state))
            if state not in reached or child.path_cost < reached[state].path_cost:
                reached[state] = child
                count += 1
                heapq.heappush(frontier, (child.path_cost + problem.h(child), count, child))
    return None
"""

DIJKSTRA = """
import heapq

def dijkstra(graph, source, target):
    distance = {node: float("inf") for node in graph}
    distance[source] = 0
    previous = {}
    heap = [(0, source)]
    while heap:
        spent, node = heapq.heappop(heap)
        if node == target:
            path = [node]
            while node != source:
                node = previous[node]
                path.append(node)
            return spent, path[::-1]
        for other, cost in graph[node].items():
            if spent + cost < distance[other]:
                distance[other] = spent + cost
                previous[other] = node
                heapq.heappush(heap, (spent + cost, other))
    return float("inf"), []
"""

GRAPH_BFS = """
def bfs(graph, start, goal):
    queue = [[start]]
    visited = {start}
    while len(queue) > 0:
        path = queue.pop(0)
        if path[-1] == goal:
            return path
        for node in graph[path[-1]]:
            if node not in visited:
                visited.add(node)
                queue.append(path + [node])
    return None
"""

CONTEST_BIDIRECTIONAL = """
from collections import deque

def extend(graph, queue, near, far):
    for _ in range(len(queue)):
        node = queue.popleft()
        for other in graph[node]:
            if other in far:
                return near[node] + 1 + far[other]
            if other not in near:
                near[other] = near[node] + 1
                queue.append(other)
    return -1

def two_way(graph, start, goal):
    if start == goal:
        return 0
    ahead, behind = deque([start]), deque([goal])
    from_start, from_goal = {start: 0}, {goal: 0}
    while ahead and behind:
        if len(ahead) <= len(behind):
            length = extend(graph, ahead, from_start, from_goal)
        else:
            length = extend(graph, behind, from_goal, from_start)
        if length != -1:
            return length
    return -1
"""

STYLES = {
    **{f"{name} starter": (name, "search(problem)", starter(name, True)) for name in STARTERS},
    "berkeley": ("ucs", "uniformCostSearch(problem)", BERKELEY_UCS),
    "aima": ("astar", "astar_search(problem)", AIMA_ASTAR),
    "dijkstra": ("ucs", "dijkstra(graph, start, goal)", DIJKSTRA),
    "graph bfs": ("bfs", "bfs(graph, start, goal)", GRAPH_BFS),
    "contest": ("bidirectional", "two_way(graph, start, goal)", CONTEST_BIDIRECTIONAL),
}

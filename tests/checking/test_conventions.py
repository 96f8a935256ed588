"""Students' code runs as they wrote it, every classic bug is caught, and what Halfway cannot call is refused."""

import pytest

import halfway
from halfway import InputError
from halfway.checking.functions import sweeps
from halfway.checking.functions.starters import starter
from tests.checking.searches import checked
from tests.checking.styles import AIMA_ASTAR, BERKELEY_UCS, CONTEST_BIDIRECTIONAL, DIJKSTRA, GRAPH_BFS

BFS, UCS, BOTH_ENDS = (starter(name, True) for name in ("bfs", "ucs", "bidirectional"))

AIMA_THIRD = """
from collections import deque

class Node:
    def __init__(self, state, parent=None, action=None, path_cost=0):
        self.state, self.parent, self.action, self.path_cost = state, parent, action, path_cost

    def expand(self, problem):
        for action in problem.actions(self.state):
            state = problem.result(self.state, action)
            yield Node(state, self, action, problem.path_cost(self.path_cost, self.state, action, state))

def breadth_first_graph_search(problem):
    node = Node(problem.initial)
    if problem.goal_test(node.state):
        return node
    frontier, reached = deque([node]), {node.state}
    while frontier:
        for child in frontier.popleft().expand(problem):
            if child.state not in reached:
                if problem.goal_test(child.state):
                    return child
                reached.add(child.state)
                frontier.append(child)
"""

GRAPH_ASTAR = """
import heapq

def a_star(start, goal, graph, heuristics):
    heap, best = [(heuristics[start], 0, [start])], {start: 0}
    while heap:
        _, g, path = heapq.heappop(heap)
        if path[-1] == goal:
            return path, g
        for node, cost in graph.get(path[-1], []):
            if g + cost < best.get(node, float("inf")):
                best[node] = g + cost
                heapq.heappush(heap, (g + cost + heuristics[node], g + cost, path + [node]))
    return None, float("inf")
"""

RECURSIVE_DFS = """
def dfs(graph, node, goal, visited=None, path=None):
    visited = set() if visited is None else visited
    path = (path or []) + [node]
    visited.add(node)
    if node == goal:
        return path
    for other in graph[node]:
        if other not in visited and (found := dfs(graph, other, goal, visited, path)):
            return found
"""

BACKTRACKING = """
def dfs(graph, start, goal):
    stack, seen = [start], {start}
    while stack and stack[-1] != goal:
        fresh = [node for node in graph[stack[-1]] if node not in seen][:1]
        stack = stack + fresh if fresh else stack[:-1]
        seen.update(fresh)
    return stack
"""

DEEPENING = """
def dls(graph, path, goal, limit):
    if path[-1] == goal:
        return path
    for node in graph[path[-1]] if limit else []:
        if found := dls(graph, path + [node], goal, limit - 1):
            return found

def iddfs(graph, start, goal):
    limit = 0
    while not (found := dls(graph, [start], goal, limit)):
        limit += 1
    return found
"""

ALL_DISTANCES = """
def dijkstra(graph, start, goal):
    distance = {node: float("inf") for node in graph}
    distance[start], unseen = 0, list(graph)
    while unseen:
        node = min(unseen, key=distance.get)
        unseen.remove(node)
        for other in graph[node]:
            distance[other] = min(distance[other], distance[node] + graph[node][other])
    return distance[goal]
"""

BOARD_BFS = """
from collections import deque

GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)

def neighbours(state):
    blank = state.index(0)
    for name, step in ("Up", -3), ("Down", 3), ("Left", -1), ("Right", 1):
        cell = blank + step
        if 0 <= cell < 9 and (abs(step) == 3 or cell // 3 == blank // 3):
            child = list(state)
            child[blank], child[cell] = child[cell], 0
            yield name, tuple(child)

def solve_puzzle(start):
    queue, seen = deque([(start, [])]), {start}
    while queue:
        state, moves = queue.popleft()
        if state == GOAL:
            return moves
        for name, child in neighbours(state):
            if child not in seen:
                seen.add(child)
                queue.append((child, moves + [name]))
"""


def edited(text, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def returning(answer, none="None"):
    return edited(GRAPH_BFS, "return path", f"return {answer}", "return None", f"return {none}")


RIGHT = {
    "aima 3": ("bfs", AIMA_THIRD, "breadth_first_graph_search(problem)."),
    "aima 4": ("astar", edited(AIMA_ASTAR, "return None", "return Node('failure', None, 1e999)"), "(problem)."),
    "names": ("bfs", GRAPH_BFS, "bfs(graph, start, goal), where graph[node] is a list of names"),
    "pairs": ("astar", GRAPH_ASTAR, "a_star(start, goal, graph, h), where graph[node] is a list of (name, cost)"),
    "cost first": ("astar", edited(GRAPH_ASTAR, "node, cost in", "cost, node in"), "(cost, name)"),
    "called h": ("astar", edited(GRAPH_ASTAR, "s[node]", "s(node, goal)", "s[start]", "s(start, goal)"), "h)"),
    "dict": ("ucs", DIJKSTRA, "a dict from names to costs"),
    "all distances": ("ucs", ALL_DISTANCES, "dijkstra("),
    "recursive": ("dfs", RECURSIVE_DFS, "dfs(graph, start, goal)"),
    "deepening": ("iddfs", DEEPENING, "iddfs("),
    "length": ("bfs", returning("len(path) - 1", "-1"), "bfs("),
    "path and count": ("bfs", returning("path, len(visited)", "None, len(visited)"), "bfs("),
    "path and visited": ("bfs", returning("sorted(visited), path", "sorted(visited), []"), "bfs("),
    "dict of results": ("bfs", returning("{'path': path, 'length': len(path) - 1}"), "bfs("),
    "text": ("bfs", returning("' -> '.join(path)", "'No path found'"), "bfs("),
    "a sentence for no path": ("bfs", returning("path", "'So sorry, we are stuck'"), "bfs("),
    "a score beside the path": ("bfs", returning("path, 0"), "bfs("),
    "sets": ("bfs", edited(GRAPH_BFS, "in graph[path[-1]]", "in graph[path[-1]] - visited"), "a set of names"),
    "unusual names": ("astar", GRAPH_ASTAR.replace("heuristics", "dist_to_goal").replace("graph", "state_space"), "h)"),
    "leetcode": ("bfs", "class Solution:" + GRAPH_BFS.replace("(graph", "(self, graph").replace("\n", "\n "), "bfs("),
    "backtracking": ("dfs", BACKTRACKING, "dfs("),
    "copied graph": ("bfs", edited(GRAPH_BFS, "    queue = [[", "    graph = dict(graph)\n    queue = [["), "bfs("),
    "one of several": ("bfs", RECURSIVE_DFS + GRAPH_BFS + DIJKSTRA, "bfs(graph"),
    "moves": ("bfs", BOARD_BFS, "solve_puzzle(start), where a board is a flat tuple"),
    "own goal": ("bfs", edited(BOARD_BFS, "1, 2, 3, 4, 5, 6, 7, 8, 0", "1, 2, 3, 8, 0, 4, 7, 6, 5"), "(start)"),
    "boards": ("bfs", edited(BOARD_BFS, "[name]", "[child]", "(start, [])", "(start, [start])"), "(start)"),
    "rows": (
        "bfs",
        edited(BOARD_BFS, "    queue, seen =", "    start = tuple(sum(start, []))\n    queue, seen ="),
        "a list of rows",
    ),
    "string": (
        "bfs",
        edited(
            BOARD_BFS, "    queue, seen =", "    start = tuple(map(int, start.replace('x', '0')))\n    queue, seen ="
        ),
        "a string",
    ),
}


@pytest.mark.parametrize("style", RIGHT)
@pytest.mark.sweep
def test_a_right_search_runs_unedited(style):
    algorithm, text, called = RIGHT[style]
    report = checked(text, algorithm)
    assert (report["verdict"], called in report["called"]) == ("right", True), (report["called"], report["reason"])


@pytest.mark.parametrize("style", ["aima 3", "aima 4", "names", "pairs", "dict", "recursive", "length"])
@pytest.mark.parametrize(
    "problem", [{"graph": "romania"}, {"maze": "S.3\n.#.\n..G"}, {"start": "1 2 3/0 4 5"}], ids=str
)
def test_it_runs_on_the_users_own_problem_too(style, problem):
    algorithm, text, _ = RIGHT[style]
    report = checked(text, algorithm, **problem)
    assert report["verdict"] == "right", report["reason"]


PATH_CHECK = edited(BFS, "child not in seen", "child not in path")
VARIANTS = {
    "tree search": ("bfs", PATH_CHECK, "tree search"),
    "named tree search": ("bfs", edited(BFS, "child not in seen", "True", "search", "tree_search"), "no cycles"),
    "marks on removing": (
        "bfs",
        edited(BFS, "seen.add(child)", "pass", "state = path[-1]", "state = path[-1]; seen.add(state)"),
        "expands them again",
    ),
    "prints successors": (
        "bfs",
        edited(BFS, "        for _, child", "        print(problem.successors(state))\n        for _, child"),
        "a second time",
    ),
    "rebuilds actions": (
        "bfs",
        edited(
            BFS,
            "return path",
            "return [next(a for a, c, _ in problem.successors(s) if c == t) for s, t in zip(path, path[1:])]",
        ),
        "a second time",
    ),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_textbook_variant_is_right_and_is_named(variant):
    algorithm, text, words = VARIANTS[variant]
    report = checked(text, algorithm)
    assert (report["verdict"], words in report["reason"]) == ("right", True), report["reason"]


def test_a_variant_is_wrong_under_rules_that_the_user_named():
    assert checked(PATH_CHECK, "bfs", repeats="first")["verdict"] == "wrong"


def one_state_at_a_time(side):
    return edited(
        BOTH_ENDS,
        "    while layers",
        "    side = 1\n    while layers",
        "int(len(layers[1]) < len(layers[0]))",
        side,
        "layer, layers[side] = layers[side], []",
        "layer = [layers[side].pop(0)]",
    )


CLASSIC = {
    "first contact, in turn": ("bidirectional", one_state_at_a_time("1 - side"), "not best"),
    "first contact, smaller queue": (
        "bidirectional",
        one_state_at_a_time("len(layers[1]) < len(layers[0])"),
        "not best",
    ),
    "first contact, goal on ties": (
        "bidirectional",
        one_state_at_a_time("len(layers[1]) <= len(layers[0])"),
        "not best",
    ),
    "first contact, fewer reached": ("bidirectional", one_state_at_a_time("len(paths[1]) < len(paths[0])"), "not best"),
    "first contact, in a contest": ("bidirectional", edited(CONTEST_BIDIRECTIONAL, "len(queue))", "1)"), "not best"),
    "bfs as bidirectional": ("bidirectional", BFS, "one end"),
    "ucs as bfs": ("bfs", UCS, "not best"),
    "bfs as ucs": ("ucs", GRAPH_BFS, "not best"),
    "set(start)": ("bfs", edited(GRAPH_BFS, "{start}", "set(start)"), "order"),
    "path += child": (
        "bfs",
        edited(GRAPH_BFS, "queue.append(path + [node])", "p = path[:]; p += node; queue.append(p)"),
        "raises",
    ),
    "is for ==": ("bfs", edited(GRAPH_BFS, "== goal", "is goal"), "misses"),
    "action for state": ("bfs", edited(BFS, "_, child, _", "child, _, _"), "raises"),
    "action for state at Berkeley": (
        "ucs",
        edited(BERKELEY_UCS, "child, action, cost", "action, child, cost"),
        "raises",
    ),
    "int(cost)": ("ucs", edited(UCS, "+ cost", "+ int(cost)"), "not best"),
    "999 as infinity": ("ucs", edited(DIJKSTRA, 'node: float("inf")', "node: 999"), "misses"),
    "depth cap of 10": ("bfs", edited(BFS, "child not in seen", "child not in seen and len(path) <= 10"), "misses"),
    "wrong cost beside the path": ("ucs", edited(DIJKSTRA, "return spent,", "return spent + 1,"), "wrong number"),
    "counts nodes": ("bfs", returning("len(path)"), "not best"),
    "no visited set": ("bfs", edited(BFS, "child not in seen", "True"), "endless"),
}


@pytest.mark.parametrize("bug", CLASSIC)
@pytest.mark.sweep
def test_a_classic_bug_fails_often_and_its_smallest_graph_shows_it_alone(bug):
    algorithm, text, kind = CLASSIC[bug]
    report = checked(text, algorithm)
    print(f"\n{bug}: {report['failures'][0]['count']}")
    assert (report["verdict"], report["failures"][0]["kind"]) == ("wrong", kind), report["reason"]
    assert report["failures"][0]["count"] >= 5
    assert checked(text, algorithm, graph=report["smallest"]["graph"])["verdict"] == "wrong"


def test_a_crash_with_no_path_does_not_hide_a_wrong_cost():
    text = edited(BERKELEY_UCS, "cost), spent + cost)", "cost), cost)", "return []", "util.raiseNotDefined()")
    report = checked(text, "ucs")
    assert [failure["kind"] for failure in report["failures"]] == ["not best", "raises"]
    assert report["smallest"]["got"] > report["smallest"]["expected"]


@pytest.mark.parametrize(
    "text",
    [
        "calls = []\nvisited = set()\n" + edited(GRAPH_BFS, "visited = {start}", "visited.add(start); calls.append(1)"),
        edited(GRAPH_BFS, "visited = {start}", "visited.add(start)", "goal):", "goal, visited=set()):"),
    ],
)
def test_a_variable_that_persists_is_named(text):
    report = checked(text, "bfs")
    assert (report["verdict"], report["smallest"]) == ("wrong", None)
    assert "The variable visited keeps" in report["reason"]


def test_a_variable_that_does_no_harm_is_left_as_the_search_left_it():
    starts = []

    def search(problem):
        starts.append(problem.start)
        return names["search"](problem)

    exec(BFS, names := {})
    assert halfway.check(search, algorithm="bfs")["tried"] <= len(starts)


@pytest.mark.parametrize(
    ("algorithm", "text", "assumptions"),
    [
        ("astar", starter("astar", True), []),
        ("astar", edited(starter("astar", True), "done.get(state) == g[state]", "state in done"), ["consistent_h"]),
        ("bfs", edited(BFS, "problem.is_goal(state)", "state == problem.goals[0]"), ["one_goal"]),
        ("ucs", edited(DIJKSTRA, "if spent + cost <", "if cost and spent + cost <"), ["positive_costs"]),
        ("iddfs", DEEPENING, ["a_path"]),
    ],
)
def test_a_right_search_is_told_what_it_relies_on(algorithm, text, assumptions):
    report = checked(text, algorithm)
    assert (report["verdict"], report["assumptions"]) == ("right", assumptions)


REFUSED = {
    "no goal": ("def bfs(graph, start):\n    return [start]", "does not know what arguments to pass"),
    "own graph": (
        "graph = {'A': ['B'], 'B': []}\n" + edited(GRAPH_BFS, "(graph, ", "("),
        "called it as bfs(start, goal)",
    ),
    "prints its answer": (returning("print(path)"), "did not return"),
    "expects a matrix": (edited(GRAPH_BFS, "{start}", "[False] * len(graph); visited[start] = True"), "TypeError"),
    "returns True": (returning("True", "False"), "cannot read"),
    "another course's names": ("def search(problem):\n    return problem.get_neighbours()", "get_neighbours"),
    "a solver that crashes beside its heuristic": (
        "def h(start, goal):\n    return 1\ndef bfs(start, goal):\n    return h(start, goal) + start",
        "called it as bfs(start, goal)",
    ),
    "a depth limit": (edited(GRAPH_BFS, "goal):", "goal, max_depth):"), "does not know what arguments to pass"),
    "no function": ("x = 1", "defines no function"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_what_halfway_cannot_call_is_refused_with_the_signatures(name):
    text, words = REFUSED[name]
    with pytest.raises(InputError, match="Halfway can call search") as refused:
        checked(text, "bfs")
    assert words in str(refused.value)


@pytest.mark.parametrize("algorithm", ["bfs", "ucs"])
def test_a_typo_that_stops_every_run_is_told_as_an_error_on_its_line(algorithm):
    text = "def search(graph, start, goal):\n    for child, cost in graph[start].items():\n        [].push(child)\n"
    with pytest.raises(InputError, match=r"^Your code stopped with an error\. Line 3: AttributeError.*after the dot"):
        checked(text, algorithm)


def test_the_user_can_say_how_to_call_it():
    text = edited(GRAPH_BFS, "bfs(graph, start, goal):", "find(a, b, c):\n    start, goal, graph = a, b, c")
    with pytest.raises(InputError):
        checked(text, "bfs")
    report = checked(text, "bfs", call="find(start, goal, graph)", given_as="dict")
    assert (report["verdict"], report["given_as"]) == ("right", "dict")


def test_a_cost_that_the_search_did_not_give_is_not_stated():
    report = checked(returning("len(path) - 1"), "bfs", graph="romania")
    assert (report["verdict"], report["cost"], "cost" in report["reason"]) == ("right", None, False)


def test_a_board_solver_that_wraps_around_rows_is_shown_a_board():
    text = edited(
        BOARD_BFS, " and (abs(step) == 3 or cell // 3 == blank // 3)", "", "return moves", "return len(moves)"
    )
    smallest = checked(text, "bfs")["smallest"]
    assert smallest["got"] < smallest["expected"] == halfway.solve(smallest["start"])["length"]


def test_a_solver_that_finishes_hardly_any_board_is_not_called_right(monkeypatch):
    monkeypatch.setattr(sweeps, "BOARD_SECONDS", 0.2)
    text = edited(BOARD_BFS, "    queue, seen =", "    while start[5:] == (0, 7, 8, 6): pass\n    queue, seen =")
    assert checked(text, "dfs")["verdict"] == "unknown"


def test_a_function_that_is_named_for_another_algorithm_is_told_so_first():
    assert checked(GRAPH_BFS, "bidirectional")["reason"].startswith(
        "Your function is called bfs, but it was checked as bidirectional"
    )

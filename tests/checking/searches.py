"""Searches as students write them: right ones in several styles, and texts with one mistake planted in them."""

import random
from collections import deque
from heapq import heappop, heappush
from itertools import count

from halfway.checking.functions.searches import check_search, runner_of
from halfway.checking.functions.starters import starter
from halfway.spaces.python.code import may_run, run_text

TIES = {"oldest": lambda: count(), "newest": lambda: count(0, -1), "random": lambda: iter(random.Random(3).random, 2)}


def best_first(style, ties, priority):
    """`closed` skips a state that was expanded, and `stale` never skips an entry, as Russell and Norvig's does."""

    def search(problem):
        tie, best, closed = TIES[ties](), {problem.start: 0}, set()
        heap = [(0, 0, 0, problem.start, [])]
        while heap:
            _, _, g, state, actions = heappop(heap)
            if problem.is_goal(state):
                return actions
            if style == "closed" and state in closed:
                continue
            closed.add(state)
            for action, child, cost in problem.successors(state):
                if style == "closed" or g + cost < best.get(child, 1e99):
                    best[child] = g + cost
                    heappush(
                        heap, (priority(g + cost, problem.h(child)), next(tie), g + cost, child, [*actions, action])
                    )

    return search


def early_bfs(problem):
    if problem.is_goal(problem.start):
        return []
    queue, seen = deque([(problem.start,)]), {problem.start}
    while queue:
        path = queue.popleft()
        for _, child, _ in reversed(problem.successors(path[-1])):
            if problem.is_goal(child):
                return (*path, child)
            if child not in seen:
                seen.add(child)
                queue.append((*path, child))


def recursive_dfs(problem):
    seen = set()

    def visit(state):
        seen.add(state)
        if problem.is_goal(state):
            return [state]
        for _, child, _ in problem.successors(state):
            if child not in seen and (rest := visit(child)):
                return [state, *rest]

    return visit(problem.start)


def berkeley_astar(problem, heuristic=lambda state, problem: 0):
    fringe, closed = [(0, problem.getStartState(), [])], []
    while fringe:
        _, state, actions = heappop(fringe)
        if problem.isGoalState(state):
            return actions
        if state not in closed:
            closed.append(state)
            for child, action, _ in problem.getSuccessors(state):
                way = [*actions, action]
                heappush(fringe, (problem.getCostOfActions(way) + heuristic(child, problem), child, way))
    return []


def deepening(problem):
    def down(path, left):
        if problem.is_goal(path[-1]):
            return path
        ways = [child for _, child, _ in problem.successors(path[-1]) if child not in path] if left else []
        return next(filter(None, (down([*path, child], left - 1) for child in ways)), None)

    return next(filter(None, (down([problem.start], limit) for limit in range(41))), None)


PRIORITIES = {"ucs": lambda g, h: g, "astar": lambda g, h: g + h}
RIGHT = {
    **{
        f"{algorithm} {style} {ties}": (algorithm, best_first(style, ties, priority))
        for algorithm, priority in PRIORITIES.items()
        for style in ("closed", "stale")
        for ties in TIES
    },
    "greedy": ("greedy", best_first("closed", "newest", lambda g, h: h)),
    "early bfs": ("bfs", early_bfs),
    "recursive dfs": ("dfs", recursive_dfs),
    "berkeley": ("astar", berkeley_astar),
    "deepening": ("iddfs", deepening),
    "unnamed": (None, deepening),
}

# The algorithm, a piece of its starter, what replaces that, and the words that the reason must have.
PLANTED = {
    "marks on pushing": ("astar", " or g2 < g[child]", "", "finds a cheaper path to G"),
    "tests early": (
        "ucs",
        "            g2 = g[state] + cost\n",
        "            g2 = g[state] + cost\n            if problem.is_goal(child): return [*path, child]\n",
        "tested as it is generated",
    ),
    "forgets g": ("astar", "f = g2 + problem", "f = problem", "ordered by the wrong value"),
    "forgets h": ("astar", "f = g2 + problem.h(child)", "f = g2", "wrong order"),
    "doubles h": ("astar", "+ problem.h(child)", "+ 2 * problem.h(child)", "The cheapest path costs"),
    "counts edges": ("ucs", "g[state] + cost", "g[state] + 1", "The cheapest path costs"),
    "uses a stack": ("bfs", "popleft", "pop", "The shortest path has"),
    "never marks": ("bfs", "seen.add(child)", "pass", "goes in circles"),
    "forgets the root": ("bfs", "seen = {problem.start}", "seen = set()", "expands S again"),
    "does not reverse": ("dfs", "path[::-1]", "path", "from the goal to the start"),
    "pops an empty queue": ("bfs", "while queue:", "while True:", "Line 8: IndexError"),
    "misses a start that is the goal": ("bidirectional", "problem.is_goal(problem.start)", "False", "finds no path"),
    "goes forward from the goal": ("bidirectional", "problem.predecessors", "problem.successors", "is not a path"),
    "takes turns by node": (
        "bidirectional",
        "layer, layers[side] = layers[side], []",
        "side = problem.turn = 1 - getattr(problem, 'turn', 1); near, far = paths[side], paths[1 - side]\n"
        "        layer = [layers[side].pop(0)]",
        "The shortest path has",
    ),
}


def planted_text(name):
    algorithm, old, new, _ = PLANTED[name]
    assert old in starter(algorithm, True)
    return starter(algorithm, True).replace(old, new)


def function_of(text):
    names = {}
    exec(text, names)
    return names["search"]


def names_of(text):
    allowed = may_run.set(True)
    try:
        return run_text(text, "code")
    finally:
        may_run.reset(allowed)


def checked(text, algorithm, **problem):
    """The report on a text, as the page and the command make it."""
    return check_search(runner_of(names_of(text)), algorithm, **problem).report

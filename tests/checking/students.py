"""Searches as students write them, with their usual bugs, and the many ways in which they print. No product code."""

import heapq
from itertools import count

import networkx as nx

from tests.helpers import moved

NAMINGS = [
    list("SABCDEFHG"),
    [str(number) for number in range(9)],
    ["Oslo", "New York", "Lima", "San Jose", "Rome", "Bern", "Kyiv", "Doha", "Suva"],
    [f"Child {number}" for number in range(9)],
    [f"({row}, {col})" for row in range(3) for col in range(3)],
    ["北京", "天津", "上海", "南京", "武汉", "长沙", "西安", "成都", "广州"],
]


class Problem:
    """`options` is how Halfway is told of it, and `write` how a program prints a state."""

    def __init__(self, options, start, goal, edges, h, write):
        self.options, self.start, self.goal, self.edges, self.h, self.write = options, start, goal, edges, h, write


def random_graph(random):
    names = random.choice(NAMINGS)
    graph = nx.DiGraph()
    graph.add_nodes_from(names)
    while not nx.has_path(graph, names[0], names[-1]) or graph.number_of_edges() < 14:
        graph.add_edge(*random.sample(names, 2), weight=random.randint(1, 9))
    truth = nx.single_source_dijkstra_path_length(graph.reverse(), names[-1])
    h = {name: truth.get(name, 80) // 2 for name in names}
    lines = [f'"{a}" -> "{b}" {cost}' for a, b, cost in graph.edges(data="weight")]
    text = "\n".join([*lines, *(f'"{name}" h={value}' for name, value in h.items())])
    write = random.choice([str, repr])
    options = {"graph": text, "start": names[0], "goal": names[-1]}
    return Problem(
        options, names[0], names[-1], lambda a: [(b, e["weight"]) for b, e in graph[a].items()], h.get, write
    )


def random_board(random):
    start = goal = (1, 2, 3, 4, 5, 6, 7, 8, 0)
    while start == goal:
        for _ in range(7):
            start = moved(start, 3, random.choice("UDLR")) or start
    write = random.choice(
        [
            str,
            lambda board: str(list(board)),
            lambda board: str(int("".join(map(str, board)))),
            lambda board: "".join(map(str, board)).replace("0", "x"),
            lambda board: " ".join(map(str, board)),
            lambda board: str([list(board[at : at + 3]) for at in (0, 3, 6)]),
        ]
    )

    def h(board):
        return sum(abs(at // 3 - (t - 1) // 3) + abs(at % 3 - (t - 1) % 3) for at, t in enumerate(board) if t)

    def edges(board):
        return [(after, 1) for move in "LRUD" if (after := moved(board, 3, move))]

    return Problem({"start": list(start)}, start, goal, edges, h, write)


def random_maze(random):
    costs = {(row, col): random.choice([1, 1, 1, 5]) for row in range(4) for col in range(5)}
    costs[0, 0] = costs[3, 4] = 1
    text = "\n".join("".join(".....5"[costs[row, col]] for col in range(5)) for row in range(4))

    def edges(cell):
        around = [(cell[0] + down, cell[1] + across) for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0))]
        return [(each, costs[each]) for each in around if each in costs]

    write = random.choice([str, lambda cell: f"{cell[0]} {cell[1]}", lambda cell: f"[{cell[0]},{cell[1]}]"])
    options = {"maze": text, "start": "0,0", "goal": "3,4"}
    return Problem(options, (0, 0), (3, 4), edges, lambda cell: 7 - sum(cell), write)


def search(problem, algorithm, bug=None):
    """The steps, each with its path, g, f and stored children, and then the path found and its cost."""
    rank = {
        "bfs": lambda path, g: len(path),
        "ucs": lambda path, g: g,
        "astar": lambda path, g: g + problem.h(path[-1]),
    }[algorithm]
    if bug == "h alone":
        rank = lambda path, g: problem.h(path[-1])  # noqa: E731
    if bug == "greatest first":
        rank = lambda path, g: -g  # noqa: E731
    age, steps, closed, pushed = count(), [], set(), {problem.start}
    frontier = [(rank([problem.start], 0), 0, [problem.start], 0)]
    while frontier:
        f, _, path, g = heapq.heappop(frontier)
        if path[-1] in closed:
            continue
        closed.add(path[-1])
        steps.append((path, g, f, children := []))
        if path[-1] == problem.goal:
            return steps, path, g
        for child, cost in problem.edges(path[-1]):
            if child not in closed and not (bug == "marks on push" and child in pushed):
                pushed.add(child)
                children.append(child)
                if bug == "early goal test" and child == problem.goal:
                    return steps, [*path, child], g + cost
                heapq.heappush(frontier, (rank([*path, child], g + cost), next(age), [*path, child], g + cost))
    raise AssertionError("every problem here has a path")


STEPS = [
    "{state}",
    "{state} {g}",
    "{g} {state}",
    "pop {state}",
    "({f}, {state})",
    "({f}, {state}, {path})",
    "({f}, {path}, {state})",
    "{path}",
    "Step {n}: {state}",
    "{n}. {state} (f={f})",
    "Expanding: {state}, g={g}, parent={parent}",
    "[DEBUG 12:00:0{n}.123] visit {state} cost {g}",
    "{parent} -> {state}",
    "{state} from {parent}",
    "Current node:\n{state}",
    "扩展 {state}",
    "Node(f={f}, state={state})",
]
CHILDREN = ["", "", "", "  push {child}", "child: {child} of {state}", "    {child}"]
NOISE = ["", "", "", "frontier size: {n}", "----", "children: {children}"]
ABOVE = ["", "", "Searching from {start} to {goal}", "Start: {start}\nGoal: {goal}", "A* search", "Goal: {goal}"]
BELOW = ["", "", "Path: {path}", "{path}", "took 4.2e-05 s", "Cost: {cost}\nExpanded: {n}", "Done", "Found {goal}!"]


def printed(problem, found, random):
    """A log through random templates. The goal's own step may be left out, as when a program returns first."""
    (steps, path, cost), write = found, problem.write
    step, child, noise, above, below = map(random.choice, (STEPS, CHILDREN, NOISE, ABOVE, BELOW))
    ends = {"start": write(problem.start), "goal": write(problem.goal)}

    def listed(states):
        return "[" + ", ".join(map(write, states)) + "]"

    lines = [above.format(**ends)]
    omits_goal = random.randrange(2) == 1
    printed_steps = steps[:-1] if omits_goal and steps[-1][0] is path else steps
    for n, (own, g, f, children) in enumerate(printed_steps, 1):
        parent = write(own[-2]) if own[1:] else None
        facts = {"state": write(own[-1]), "path": listed(own), "g": g, "f": f, "n": n, "parent": parent}
        lines += [step.format(**facts), *(child.format(child=write(each), **facts) for each in children)]
        lines += [noise.format(children=listed(children), **facts)]
    lines += [below.format(**ends, path=listed(path), cost=cost, n=len(steps))]
    return "\n".join(filter(None, lines))

"""Makes every small mutation of a search, and tells which mutants are really wrong, without Halfway's checker."""

import ast
import random
import signal
from copy import deepcopy
from functools import cache
from itertools import pairwise
from math import isclose

import networkx as nx

PROBLEMS = 2000
COMPARISONS = {
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.Eq: [ast.NotEq, ast.Is],
    ast.NotEq: [ast.Eq, ast.IsNot],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
}


def changed(node, local_names):
    """What could stand in a node's place."""
    match node:
        case ast.Compare(ops=[op]):
            yield from (ast.Compare(node.left, [new()], node.comparators) for new in COMPARISONS.get(type(op), ()))
            yield from map(ast.Constant, (True, False))
        case ast.BinOp(op=ast.Add() | ast.Sub()):
            yield from (node.left, node.right, ast.BinOp(node.left, ast.Mult(), node.right))
            yield ast.Call(ast.Name("int", ast.Load()), [node], [])
            yield ast.BinOp(node.right, node.op, node.left)
        case ast.BoolOp():
            yield from node.values
            yield ast.BoolOp(ast.Or() if isinstance(node.op, ast.And) else ast.And(), node.values)
        case ast.Constant(value=int(number)):
            yield from map(ast.Constant, (number + 1, number - 1))
        case ast.Attribute(attr="popleft" | "predecessors"):
            yield ast.Attribute(node.value, {"popleft": "pop", "predecessors": "successors"}[node.attr], node.ctx)
        case ast.Continue():
            yield from (ast.Break(), ast.Pass())
        case ast.Expr() | ast.Assign() | ast.AugAssign() | ast.If():
            yield ast.Pass()
        case ast.Name(ctx=ast.Load()) if node.id in local_names:
            at = local_names.index(node.id)
            yield ast.Name(local_names[at - 1], ast.Load())


def mutants_of(text):
    tree, texts = ast.parse(text), {}
    nodes = [*ast.walk(tree)]
    stored = [node for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]
    local_names = [*dict.fromkeys(node.id for node in stored if node.id != "_")]
    for at, node in enumerate(nodes):
        for replacement in changed(node, local_names):
            copy = deepcopy(tree)
            texts[ast.unparse(Replace([*ast.walk(copy)][at], replacement).visit(copy))] = None
    return [each for each in texts if each != ast.unparse(tree)]


class Replace(ast.NodeTransformer):
    def __init__(self, old, new):
        self.old, self.new = old, new

    def visit(self, node):
        return self.new if node is self.old else self.generic_visit(node)


class Problem:
    """A random graph, with the names of all three courses."""

    def __init__(self, seed, is_two_way):
        chance = random.Random(seed)
        size = chance.choice([2, 4, 6, 8, 12, 20, 30, 40])
        graph = nx.gnm_random_graph(size, round(size * chance.uniform(1, 2.2)), seed, directed=not is_two_way)
        self.graph = graph = nx.relabel_nodes(graph, "node {}".format).to_directed()
        unit = chance.choice([1, 1, 0.5, 700])
        for a, b in graph.edges:
            graph[a][b]["weight"] = chance.randint(1, 9) * unit
        self.start = self.initial = f"node {chance.randrange(size)}"
        self.goal = f"node {chance.randrange(size)}"
        self.goals = [self.goal]
        self.costs = nx.single_source_dijkstra_path_length(graph.reverse(), self.goal)
        self.fewest = nx.single_source_shortest_path_length(graph.reverse(), self.goal).get(self.start)
        self.share = chance.choice([0, 0.5, 1])

    def is_goal(self, state):
        return self.graph.nodes[state] is self.graph.nodes[self.goal]

    def h(self, state):
        return self.share * self.costs.get(getattr(state, "state", state), max(self.costs.values()))

    def successors(self, state):
        return [(f"to {child}", f"{child} "[:-1], edge["weight"]) for child, edge in self.graph[state].items()]

    def predecessors(self, state):
        return [(f"to {state}", f"{other} "[:-1], edge["weight"]) for other, edge in self.graph.pred[state].items()]

    def getStartState(self):
        return self.start

    isGoalState = is_goal

    def getSuccessors(self, state):
        return [(child, action, cost) for action, child, cost in self.successors(state)]

    def actions(self, state):
        return [action for action, _, _ in self.successors(state)]

    def result(self, state, action):
        return next(child for each, child, _ in self.successors(state) if each == action)

    def action_cost(self, state, action, child):
        return self.graph[state][self.result(state, action)]["weight"]


@cache
def problems(is_two_way):
    return [Problem(seed, is_two_way) for seed in range(PROBLEMS)]


def is_right_answer(style, algorithm, problem, returned):
    if style == "contest":
        return returned < 0 if problem.fewest is None else returned == problem.fewest
    claimed, path = returned if style == "dijkstra" else (None, returned)
    if problem.fewest is None:
        return not path
    if style == "aima":
        path = []
        while returned and len(path) < 1000:
            path, returned = [returned.state, *path], returned.parent
    elif all(str(step).startswith("to ") for step in path):
        path = [problem.start, *(action.removeprefix("to ") for action in path)]
    if (path[0], path[-1]) != (problem.start, problem.goal):
        return False
    cost = sum(problem.graph[a][b]["weight"] for a, b in pairwise(path))
    if algorithm in ("ucs", "astar"):
        states_a_cost = isinstance(claimed, int | float)
        return isclose(cost, problem.costs[problem.start]) and (not states_a_cost or isclose(claimed, cost))
    return algorithm == "dfs" or len(path) - 1 == problem.fewest


def is_really_wrong(style, algorithm, load):
    """Whether it crashes, hangs or gives a wrong answer on any of the problems. `load` gives the function."""

    def too_long(*_):
        raise TimeoutError

    before = signal.signal(signal.SIGVTALRM, too_long)
    try:
        search = load()
        for problem in problems(is_two_way=style == "contest"):
            arguments = [problem]
            if style in ("dijkstra", "graph bfs", "contest"):
                graph = {node: {child: cost for _, child, cost in problem.successors(node)} for node in problem.graph}
                arguments = [graph, problem.start, problem.goal]
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.3)
            if not is_right_answer(style, algorithm, problem, search(*arguments)):
                return True
    except Exception:
        return True
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
    return False

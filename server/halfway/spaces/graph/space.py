"""A graph as a space to search."""

import re
from collections.abc import Callable
from functools import cache, cached_property
from itertools import islice
from math import dist
from pathlib import Path
from typing import Any, Self

from halfway.messages import InputError, Message, excerpt
from halfway.search.planning.options import Options
from halfway.search.planning.planner import planner_of
from halfway.search.problem.names import StateNames
from halfway.search.problem.node import Edge
from halfway.search.problem.option import Option
from halfway.search.problem.space import Heuristic, Quality, Statement
from halfway.spaces.finite import Finite, FinitePlanner, did_you_mean, is_given
from halfway.spaces.graph.decimals import exact
from halfway.spaces.graph.estimates import Audit, audit
from halfway.spaces.graph.likely_mistakes import likely_mistakes
from halfway.spaces.graph.names import known_name, names_in
from halfway.spaces.graph.network import Network, name_of

MOST_NOTES = 3

OTHER_NAMES = {"Rimnicu Vilcea": "Rimnicu", "RimnicuVilcea": "Rimnicu", "Dobreta": "Drobeta"}
"""How the editions of Russell and Norvig's book spell two cities of the built-in map."""

DISTANCES: dict[str, Callable[[Any, Any], float]] = {
    "euclidean": dist,
    "manhattan": lambda a, b: abs(a[0] - b[0]) + abs(a[1] - b[1]),
}


class Graph(Finite):
    name = "graph"
    reads_ends = True
    heuristics = ("given", "euclidean", "manhattan", "zero")
    usual_heuristic = "given"
    own_options = {"directed": Option("switch", "Read a graph's edges that have no arrow as one-way.")}  # noqa: RUF012

    def __init__(self, network: Network, start: str, goals: list[str]) -> None:
        self.network, self.start, self.goals = network, start, list(dict.fromkeys(goals))
        costs, notes = _costs(network)
        self.notes = [*network.notes[:MOST_NOTES], *notes, *islice(likely_mistakes(network, goals), MOST_NOTES)]
        self._onward: dict[str, list[Edge]] = {node: [] for node in network.nodes}
        self._back: dict[str, list[Edge]] = {node: [] for node in network.nodes}
        for (origin, target), cost in costs.items():
            self._onward[origin].append((None, target, cost))
            self._back[target].append((None, origin, cost))
        self.size, self.edge_count = len(network.nodes), len(costs)
        self.least_cost = min(costs.values(), default=1)
        self.equal_costs = self.least_cost == max(costs.values(), default=1)
        self._audits: dict[tuple[str, bool], Audit] = {}

    @classmethod
    def built_in(cls, name: str) -> str | None:
        return _romania() if name == "romania" else None

    @classmethod
    def read(cls, statement: Statement) -> Self:
        return cls.over(cls.network_of(statement), statement)

    @classmethod
    def network_of(cls, statement: Statement) -> Network:
        # Loading the readers takes milliseconds, which a judge's many runs on tiles should not pay.
        from halfway.spaces.graph.reading.formats import read_text
        from halfway.spaces.graph.reading.objects import read_object

        if not isinstance(statement.text, str):
            return read_object(statement.text)
        text = cls.text_of(statement.text)
        is_one_word = len(text.split(maxsplit=1)) == 1
        if is_one_word and not re.search(r"[,;{\[(>→↔—–，；＞]|--|^\w\w?-\w\w?\b", text):
            raise InputError("graph", "unknown_graph", text=excerpt(text.strip()))
        return read_text(text, "directed" in statement.own)

    @classmethod
    def over(cls, network: Network, statement: Statement) -> Self:
        if not network.nodes:
            raise InputError("graph", "no_graph")
        start = _start(statement.start, network) if is_given(statement.start) else network.start
        goals = _goals(statement.goal, network) if is_given(statement.goal) else network.goals
        if start is None or not goals:
            field = "start" if start is None else "goal"
            raise InputError(field, f"no_{field}_node", name=excerpt([*network.nodes][0 if start is None else -1]))
        for field, name in ("start", start), *(("goal", goal) for goal in goals):
            if name not in network.nodes:
                raise InputError(field, "unknown_node", name=excerpt(name), hint=did_you_mean(name, network.nodes))
        return cls(network, start, goals)

    def successors(self, state: str) -> list[Edge]:
        return self._onward[state]

    def predecessors(self, state: str) -> list[Edge]:
        return self._back[state]

    @cached_property
    def _names(self) -> StateNames:
        others = {other: name for other, name in OTHER_NAMES.items() if name in self._onward}
        return StateNames(others | {name: name for name in self._onward})

    def heuristic(self, name: str, backward: bool) -> Heuristic:
        if name in DISTANCES:
            places, distance = self.network.positions, DISTANCES[name]
            ends = [places[end] for end in ([self.start] if backward else self.goals)]
            return lambda node: min(distance(places[node], end) for end in ends)
        # A graph's own h estimates the cost to the goal, so a backward search cannot use it.
        given = {node: exact(h) for node, h in self.network.h.items()} if name == "given" and not backward else {}
        return lambda node: given.get(node, 0)

    def audit(self, heuristic: str, backward: bool = False) -> Audit:
        if (heuristic, backward) not in self._audits:
            direction = (self._back, self._onward, [self.start]) if backward else (self._onward, self._back, self.goals)
            self._audits[heuristic, backward] = audit(self.heuristic(heuristic, backward), *direction)
        return self._audits[heuristic, backward]

    def quality(self, heuristic: str, backward: bool) -> Quality:
        return self.audit(heuristic, backward).quality


class GraphPlanner(FinitePlanner[Graph]):
    def automatic(self, options: Options) -> Options:
        self.check(options)
        if options.heuristic in (None, "given") and not any(self.space.network.h.values()):
            return options._replace(algorithm="ucs")
        return super().automatic(options)

    def check(self, options: Options) -> None:
        if options.heuristic in DISTANCES:
            for node in self.space.network.nodes:
                if node not in self.space.network.positions:
                    raise InputError("heuristic", "no_position", heuristic=options.heuristic, name=excerpt(node))


planner_of.register(Graph, GraphPlanner)


@cache
def _romania() -> str:
    return Path(__file__).with_name("romania.txt").read_text("utf-8")


def _start(start: Any, network: Network) -> str:
    return known_name(name_of(start), network.nodes)


def _goals(goal: Any, network: Network) -> list[str]:
    if isinstance(goal, str):
        return names_in(goal, network.nodes)
    is_several = isinstance(goal, list | tuple | set | frozenset) and name_of(goal) not in network.nodes
    return [*map(name_of, sorted(goal, key=str) if isinstance(goal, set) else goal)] if is_several else [name_of(goal)]


def _costs(network: Network) -> tuple[dict[tuple[str, str], float], list[Message]]:
    """Returns the cost of each directed edge, and a note if an edge is repeated. The cheaper duplicate is kept."""
    costs: dict[tuple[str, str], float] = {}
    notes: list[Message] = []
    for origin, target, cost, two_way in network.links:
        for pair in [(origin, target), (target, origin)] if two_way else [(origin, target)]:
            other = costs.get(pair, cost)
            if other != cost and not notes:
                notes.append(Message("edge_twice", first=excerpt(pair[0]), second=excerpt(pair[1])))
            costs[pair] = exact(min(cost, other))
    return costs, notes

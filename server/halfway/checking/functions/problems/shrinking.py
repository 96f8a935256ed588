"""Makes a graph as small as it can be while a search still fails on it."""

from collections.abc import Callable, Iterator
from functools import reduce
from math import gcd

from halfway.checking.functions.problems.graphs import CELLS, LETTERS, TOWNS, Costs, GeneratedGraph

MAX_TRIES = 1500


def shrunk(graph: GeneratedGraph, fails: Callable[[GeneratedGraph], bool]) -> GeneratedGraph:
    """Removes nodes and edges and lowers costs for as long as `fails` holds, and then picks the simplest names."""
    tries, is_shrinking = 0, True
    while is_shrinking and tries < MAX_TRIES:
        is_shrinking = False
        for changes in _fewer_nodes, _fewer_edges, _plainer_numbers, _lower_numbers:
            # After a change succeeds, continue from the same index, because the earlier changes have just been tried.
            passed = 0
            while passed < len(smaller := [*changes(graph)]) and tries < MAX_TRIES:
                found = next((at for at in range(passed, len(smaller)) if _still_fails(smaller[at], fails)), None)
                tries += (len(smaller) if found is None else found + 1) - passed
                if found is None:
                    break
                graph, passed, is_shrinking = smaller[found], found, True
    return next(filter(fails, (graph.renamed(names) for names in (LETTERS, TOWNS, CELLS))), graph)


def _still_fails(graph: GeneratedGraph, fails: Callable[[GeneratedGraph], bool]) -> bool:
    return graph.is_consistent and fails(graph)


def _fewer_nodes(graph: GeneratedGraph) -> Iterator[GeneratedGraph]:
    """Yields copies of the graph with one node removed, with and without edges that bypass that node.

    If the node is the start or the goal, a neighbour becomes the new start or goal.
    """
    start, goal = graph.start, graph.goals[0]
    for node in graph.h:
        rest = graph._replace(
            costs={pair: cost for pair, cost in graph.costs.items() if node not in pair},
            h={other: h for other, h in graph.h.items() if other != node},
        )
        if node not in (start, goal):
            yield rest
            if bridges := _bridges(graph, node):
                yield rest._replace(costs=bridges | rest.costs)
        elif start != goal:
            for other in dict.fromkeys(end for pair in graph.costs if node in pair for end in pair if end != node):
                yield rest._replace(start=other) if node == start else rest._replace(goals=(other,))


def _bridges(graph: GeneratedGraph, node: str) -> Costs:
    """Returns an edge to replace each two-edge path through `node`. If every cost is 1, the new edges cost 1 too."""
    into = [(a, cost) for a, b, cost in graph.edges() if b == node != a]
    onward = [(b, cost) for a, b, cost in graph.edges() if a == node != b]
    has_costs, bridges = any(cost != 1 for cost in graph.costs.values()), Costs()
    for a, first in into:
        for b, second in onward:
            is_there = graph.is_two_way and ((b, a) in graph.costs or (b, a) in bridges)
            if a != b and not is_there:
                bridges[a, b] = first + second if has_costs else 1
    return bridges


def _fewer_edges(graph: GeneratedGraph) -> Iterator[GeneratedGraph]:
    for pair in graph.costs:
        yield graph._replace(costs={other: cost for other, cost in graph.costs.items() if other != pair})


def _plainer_numbers(graph: GeneratedGraph) -> Iterator[GeneratedGraph]:
    numbers = [*graph.costs.values(), *graph.h.values()]
    if any(graph.h.values()):
        yield graph.without_h()
    if any(cost != 1 for cost in graph.costs.values()):
        yield graph.without_h()._replace(costs=dict.fromkeys(graph.costs, 1))
    if any(number != int(number) for number in numbers):
        yield graph.scaled(4)
    elif (divisor := reduce(gcd, map(int, numbers))) > 1:
        costs = {pair: cost // divisor for pair, cost in graph.costs.items()}
        yield graph._replace(costs=costs, h={node: h // divisor for node, h in graph.h.items()})


def _lower_numbers(graph: GeneratedGraph) -> Iterator[GeneratedGraph]:
    for pair, cost in graph.costs.items():
        for lower in _below(cost, 1):
            yield graph._replace(costs=graph.costs | {pair: lower})
    for node, h in graph.h.items():
        for lower in _below(h, 0):
            yield graph._replace(h=graph.h | {node: lower})


def _below(number: float, least: int) -> Iterator[float]:
    """Yields smaller values to try in place of `number`, starting near `least` and halving the gap each time."""
    step = int(number - least)
    while step > 0:
        yield number - step
        step //= 2

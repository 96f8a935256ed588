"""Reads a graph that is a Python object."""

from collections.abc import Iterator, Mapping
from typing import Any

from halfway.messages import InputError, excerpt
from halfway.spaces.graph.network import Network, fault, name_of


def read_object(graph: Any) -> Network:
    """Reads a networkx graph, or an adjacency dict, in which each listed edge is one-way."""
    network = Network()
    if hasattr(graph, "is_directed"):
        for node, facts in graph.nodes(data=True):
            x, y = facts["pos"][:2] if "pos" in facts else (facts.get("x"), facts.get("y"))
            network.describe_node(name_of(node), name_of(node), facts.get("h"), x, y)
        parallel = graph.is_multigraph()
        graph = {
            node: [(to, facts) for to, data in around.items() for facts in (data.values() if parallel else [data])]
            for node, around in graph.adj.items()
        }
    if not isinstance(graph, Mapping):
        raise InputError("graph", "bad_value", name="graph", text=excerpt(graph))
    for node, around in graph.items():
        network.add_node(origin := name_of(node))
        for target, cost in _neighbours(origin, around, graph):
            if isinstance(cost, Mapping):
                cost = next((stated(cost[key]) for key in ("weight", "cost") if key in cost), None)
            network.add_link(origin, origin, name_of(target), cost, two_way=False)
    return network


def _neighbours(origin: str, around: Any, graph: Mapping[Any, Any]) -> Iterator[tuple[Any, Any]]:
    """Yields (neighbour, cost) from `{"B": 3}`, `[("B", 3)]` or `["B"]`. A set has no order, so it is sorted."""
    if isinstance(around, Mapping):
        yield from ((target, stated(cost)) for target, cost in around.items())
        return
    is_lone_pair = isinstance(around, tuple) and [*map(type, around)] in ([str, int], [str, float])
    if is_lone_pair or not isinstance(around, list | tuple | set | frozenset | None):
        raise fault(origin, "bad_neighbours", text=excerpt(around))
    for item in sorted(around, key=str) if isinstance(around, set | frozenset) else around or ():
        is_pair = isinstance(item, list | tuple) and len(item) == 2 and not _is_node(item, graph)
        has_more = isinstance(item, tuple) and str in map(type, item[:1]) and isinstance(next(iter(graph)), str)
        if (isinstance(item, Mapping | list) or has_more) and not is_pair:
            raise fault(origin, "bad_neighbours", text=excerpt(item))
        yield (item[0], stated(item[1])) if is_pair else (item, None)


def stated(cost: Any) -> Any:
    """Turns an explicit null cost into text, so that it is refused instead of being read as an omitted cost."""
    return "null" if cost is None else cost


def _is_node(pair: Any, graph: Mapping[Any, Any]) -> bool:
    """Whether a tuple is itself a node, rather than a node with a cost.

    Where nodes are pairs, such as a grid's, `(0, 1)` is a node and `((0, 1), 3)` a node with a cost.
    """
    return isinstance(pair, tuple) and isinstance(next(iter(graph)), tuple) and not isinstance(pair[0], tuple)

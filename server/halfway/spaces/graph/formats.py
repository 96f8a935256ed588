"""Reads a graph from its text, in any of the formats, or from a Python object."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from numbers import Real
from typing import Any

from halfway.messages import InputError, Message, excerpt
from halfway.spaces.graph.lines import read_lines
from halfway.spaces.graph.network import Network, fault, name_of

_BLOCK = r'^{}: *"""(.*?)"""'
_UNREAD = {
    "dot": r"^[ \t]*(?:strict +)?(?:di)?graph(?: +[\w\"]+)?\s*\{",
    "prolog": r"^[ \t]*[a-z]\w*\(.*\)\.[ \t]*(?:%.*)?$",
    "calls": r"^[ \t]*(?:[\w.]*(?:add_?[eE]dge|connect)\w*\([ '\"\d]"
    r"|\w+\[['\"\d][^\]]*\](?:\[.*\] *=| *= *[\[{]|\.append))",
}
"""Formats that are known, so that a refusal can name them."""
_LITERAL = r"""^[ \t]*(?:[\w.]+ *(?::[^=\n]*)?= *(?:\w+\()?|return +)?(?:\{|\[\s*[\[({])|^def \w+\("""


def read_text(text: str, directed: bool) -> Network:
    if re.search(_BLOCK.format("graph"), text, re.MULTILINE | re.DOTALL):
        return _read_cs188(text)
    for name, pattern in _UNREAD.items():
        if found := re.search(pattern, text[:100_000], re.MULTILINE):
            raise fault(text.count("\n", 0, found.start()) + 1, "format_not_read", format=Message(f"format_{name}"))
    if re.search(_LITERAL, text[:10_000], re.MULTILINE):
        return _read_literals(re.sub(r"(?m)^```.*", "", text), directed)
    return read_lines(text, directed)


def read_object(graph: Any) -> Network:
    """An adjacency dict, whose edges are one-way as listed, or a networkx graph."""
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
                cost = next((_stated(cost[key]) for key in ("weight", "cost") if key in cost), None)
            network.add_link(origin, origin, name_of(target), cost, two_way=False)
    return network


def _neighbours(origin: str, around: Any, graph: Mapping[Any, Any]) -> Iterator[tuple[Any, Any]]:
    """From `{"B": 3}`, `[("B", 3)]` or `["B"]`. A set has no order of its own, so it is sorted."""
    if isinstance(around, Mapping):
        yield from ((target, _stated(cost)) for target, cost in around.items())
        return
    is_lone_pair = isinstance(around, tuple) and [*map(type, around)] in ([str, int], [str, float])
    if is_lone_pair or not isinstance(around, list | tuple | set | frozenset | None):
        raise fault(origin, "bad_neighbours", text=excerpt(around))
    for item in sorted(around, key=str) if isinstance(around, set | frozenset) else around or ():
        is_pair = isinstance(item, list | tuple) and len(item) == 2 and not _is_node(item, graph)
        if isinstance(item, Mapping | list) and not is_pair:
            raise fault(origin, "bad_neighbours", text=excerpt(item))
        yield (item[0], _stated(item[1])) if is_pair else (item, None)


def _stated(cost: Any) -> Any:
    """An edge may leave its cost out, but a cost of null is no number."""
    return "null" if cost is None else cost


def _is_node(pair: Any, graph: Mapping[Any, Any]) -> bool:
    """Where nodes are pairs, such as a grid's, `(0, 1)` is a node and `((0, 1), 3)` a node with a cost."""
    return isinstance(pair, tuple) and isinstance(next(iter(graph)), tuple) and not isinstance(pair[0], tuple)


def _read_literals(text: str, directed: bool) -> Network:
    """JSON, or Python as people paste it: one adjacency dict or list of edges, and perhaps a dict of h and the ends."""
    import json

    from halfway.spaces.literals import Literal, literals

    try:
        found = [Literal(1, "", json.loads(text))]
    except (ValueError, RecursionError):
        found = literals(text, "graph")
    tables = [each for each in found if each.value and isinstance(each.value, dict | list)]
    for table in tables:
        if repeated := [key for key, count in Counter(table.keys).items() if count > 1]:
            raise fault(table.line, "key_twice", name=excerpt(repeated[0]))
    estimates = [each for each in tables if isinstance(each.value, dict) and _are_numbers(each.value.values())]
    graphs = [each for each in tables if isinstance(each.value, dict) and each not in estimates]
    graphs = graphs or [each for each in tables if isinstance(each.value, list) and _is_sequence(each.value[0])]
    if len(graphs) != 1:
        raise fault(graphs[1].line if graphs else 1, "second_graph" if graphs else "bad_literal")
    [(line, _, graph, _)] = graphs
    network = read_object(graph) if isinstance(graph, dict) else _read_edges(line, graph, directed)
    if estimates and network.nodes.keys().isdisjoint(map(name_of, estimates[0].value)):
        raise fault(estimates[0].line, "not_estimates")
    keys = {*map(name_of, graph)} if isinstance(graph, dict) and not network.costless else set()
    if (others := network.nodes.keys() - keys) and all(str(link.cost) in keys for link in network.links):
        network.notes.append(Message("pairs_reversed", name=excerpt(min(others))))
    for node, h in estimates[0].value.items() if estimates else ():
        network.describe_node(name_of(node), name_of(node), h)
    network.notes += [Message("second_estimates", line=each.line, first=estimates[0].line) for each in estimates[1:]]
    ends = {each.name.lower().removesuffix("_node"): name_of(each.value) for each in found if each not in tables}
    with suppress(KeyError):
        if {ends["start"], ends["goal"]} <= network.nodes.keys():
            network.start, network.goals = ends["start"], [ends["goal"]]
    return network


def _are_numbers(values: Any) -> bool:
    return all(isinstance(value, Real) for value in values)


def _is_sequence(value: Any) -> bool:
    return isinstance(value, list | tuple)


def _read_edges(line: int, edges: list[Any], directed: bool) -> Network:
    """`[("A", "B", 3), …]`, whose edges go as the rows of a table do."""
    is_square = all(_is_sequence(row) and len(row) == len(edges) > 2 and _are_numbers(row) for row in edges)
    if is_square and (len(edges) > 3 or not any(row[at] for at, row in enumerate(edges))):
        raise fault(line, "format_not_read", format=Message("format_matrix"))
    network = Network()
    for edge in edges:
        if not _is_sequence(edge) or len(edge) not in (2, 3):
            raise fault(line, "bad_edge", text=excerpt(edge))
        cost = _stated(edge[2].get("weight") if isinstance(edge[2], dict) else edge[2]) if edge[2:] else None
        network.add_link(name_of(edge[0]), name_of(edge[0]), name_of(edge[1]), cost, not directed)
    network.notes += [Message("edges_two_way")] * (not directed)
    return network


def _read_cs188(text: str) -> Network:
    """A test of Berkeley's autograder. Its lines are rewritten in place, so that mistakes keep their numbers."""
    lines = [""] * (text.count("\n") + 1)
    for block in "graph", "heuristic":
        if found := re.search(_BLOCK.format(block), text, re.MULTILINE | re.DOTALL):
            for at, line in enumerate(found[1].split("\n"), text.count("\n", 0, found.start(1))):
                match block, line.split():
                    case "heuristic", [name, h]:
                        lines[at] = f'"{name}" h={h}'
                    case "graph", ["start_state:" | "goal_states:" as end, *names]:
                        lines[at] = " ".join([end.partition("_")[0], *names])
                    case "graph", [origin, _, target, *cost]:
                        lines[at] = " ".join([f'"{origin}" -> "{target}"', *cost])
                    case _, [_, *_]:
                        raise fault(at + 1, "bad_graph_line", text=excerpt(line))
    return read_lines("\n".join(lines), directed=True)

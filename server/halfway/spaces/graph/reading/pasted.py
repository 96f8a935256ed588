"""Reads JSON, or Python as people paste it: one graph, and perhaps a dict of h, a dict of positions and the ends."""

import json
import re
from collections import Counter
from numbers import Real
from typing import Any

from halfway.messages import Message, excerpt
from halfway.spaces.graph.network import Network, fault, name_of
from halfway.spaces.graph.reading.cells import is_header
from halfway.spaces.graph.reading.lines import read_lines
from halfway.spaces.graph.reading.matrix import Matrix, MatrixRow, add_matrix, find_matrix
from halfway.spaces.graph.reading.objects import read_object, stated
from halfway.spaces.literals import Literal, literals

_OWN_LINE = re.compile(r"""(?:start|goal) +(?!in |is |if |not |and |or )[\w"][^=]*|directed *|h\(.+\) *= *[\d.]+ *""")
"""Matches lines in Halfway's own format. Error messages tell users to add these lines, even to JSON or Python."""
_JSON_ITEM = re.compile(r"[^\s,]")
_HEURISTIC = re.compile(r"(?i)(?<![a-z])h(?![a-z])|heur|estimate|sld")
_POSITIONS = re.compile(r"(?i)pos|coord|loc|xy|layout|point")
_GRAPH = re.compile(r"(?i)graph|adj|neighbo|tree")


def read_pasted(text: str, directed: bool) -> Network:
    lines = re.sub(r"(?m)^```.*", "", text).split("\n")
    own = [line if _OWN_LINE.fullmatch(line) else "" for line in lines]
    found = _literals("\n".join("" if taken else line for line, taken in zip(lines, own, strict=True)))
    tables = [each for each in found if each.value and isinstance(each.value, dict | list)]
    for table in tables:
        if repeated := [key for key, count in Counter(table.keys).items() if count > 1]:
            raise fault(table.line, "key_twice", name=excerpt(repeated[0]))
    dicts = [each for each in tables if isinstance(each.value, dict)]
    lists = [each for each in tables if isinstance(each.value, list)]
    estimates = [each for each in dicts if _are_numbers(each.value.values())]
    positions = [each for each in dicts if _holds_positions(each)]
    graph = _the_graph([each for each in dicts if each not in estimates + positions], lists)
    if isinstance(graph.value, dict):
        network = _read_dict(graph)
    elif matrix := _matrix_in(graph):
        network = _read_matrix(matrix, [each for each in lists if each is not graph])
    else:
        network = _read_edges(graph, directed or any(line.strip() == "directed" for line in own))
    _add_estimates(network, estimates)
    if positions:
        table = positions[0]
        for node, place in table.value.items():
            if name_of(node) in network.nodes:
                network.describe_node(table.line, name_of(node), None, *_x_and_y(place))
    _mark_ends(network, found)
    return read_lines("\n".join(own), directed, network) if any(own) else network


def _literals(text: str) -> list[Literal]:
    repeated: list[str] = []

    def as_dict(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(table := dict(pairs)) < len(pairs):
            repeated.append(Counter(key for key, _ in pairs).most_common(1)[0][0])
        return table

    try:
        value = json.loads(text, object_pairs_hook=as_dict)
    except (ValueError, RecursionError):
        return literals(text, "graph")
    if repeated:
        raise fault(repeated[0], "key_twice", name=excerpt(repeated[0]))
    return [Literal(1, "", value, lines=_item_lines(text) if isinstance(value, list) else ())]


def _item_lines(text: str) -> tuple[int, ...]:
    """The line on which each item of a JSON list begins."""
    decoder, lines = json.JSONDecoder(), []
    line, start, end = 1, 0, text.index("[") + 1
    while (item := _JSON_ITEM.search(text, end)) and item[0] != "]":
        line += text.count("\n", start, item.start())
        lines.append(line)
        start = item.start()
        _, end = decoder.raw_decode(text, start)
    return tuple(lines)


def _are_numbers(values: Any) -> bool:
    return all(isinstance(value, Real) for value in values)


def _is_sequence(value: Any) -> bool:
    return isinstance(value, list | tuple)


def _x_and_y(place: Any) -> tuple[Any, ...]:
    """Returns x and y, or an empty tuple if the value is not a position."""
    if isinstance(place, dict) and place.keys() == {"x", "y"}:
        place = place["x"], place["y"]
    return tuple(place) if _is_sequence(place) and len(place) == 2 and _are_numbers(place) else ()


def _holds_positions(table: Literal) -> bool:
    """Returns whether a dict gives the nodes' positions.

    If the nodes are numbers, `{0: (1, 2)}` could also list neighbours, so only the variable's name can decide.
    """
    if not all(map(_x_and_y, table.value.values())):
        return False
    if _POSITIONS.search(table.name):
        return True
    has_named_nodes = all(isinstance(node, str) and not node.isdecimal() for node in table.value)
    return has_named_nodes and not _GRAPH.search(table.name) and bool(table.name)


def _the_graph(dicts: list[Literal], lists: list[Literal]) -> Literal:
    """Chooses the literal that is the graph.

    A program has other lists of pairs, such as its queue. A dict is therefore preferred to a list, unless the dict
    might hold positions.
    """
    lists = [each for each in lists if _is_sequence(each.value[0])]
    graphs = dicts or lists
    if len(dicts) == 1 and all(map(_x_and_y, dicts[0].value.values())) and not _GRAPH.search(dicts[0].name):
        graphs = sorted(dicts + [each for each in lists if len(each.value) > 1], key=lambda each: each.line)
    if len(graphs) != 1:
        raise fault(graphs[1].line if graphs else 1, "second_graph" if graphs else "bad_literal")
    return graphs[0]


def _read_dict(table: Literal) -> Network:
    graph = table.value
    network = read_object(graph)
    keys = set() if network.costless else {*map(name_of, graph)}
    if (others := network.nodes.keys() - keys) and all(str(link.cost) in keys for link in network.links):
        network.notes.append(Message("pairs_reversed", name=excerpt(min(others))))
    return network


def _matrix_in(table: Literal) -> Matrix | None:
    if not all(_is_sequence(row) and row for row in table.value):
        return None
    return find_matrix([MatrixRow(line, [*map(name_of, row)]) for line, row in table.items()])


def _read_matrix(matrix: Matrix, lists: list[Literal]) -> Network:
    """Reads a matrix. Another list with one item for each node gives the nodes' names or their h."""
    network = Network()
    lists = [each for each in lists if len(each.value) == len(matrix.rows)]
    labels = [each.value for each in lists if all(isinstance(item, str) for item in each.value)]
    add_matrix(network, matrix, [*map(name_of, labels[0])] if labels else None)
    for table in lists:
        if _are_numbers(table.value) and _HEURISTIC.search(table.name):
            for name, h in zip([*network.nodes], table.value, strict=True):
                network.describe_node(table.line, name, h)
    return network


def _read_edges(table: Literal, directed: bool) -> Network:
    """Reads a list of edges such as `[("A", "B", 3), …]`. They are two-way unless `directed` is set."""
    network = Network()
    edges = [*table.items()]
    if is_header([*map(name_of, table.value[0])]):
        del edges[0]
    for line, edge in edges:
        if not _is_sequence(edge) or len(edge) not in (2, 3):
            raise fault(line, "bad_edge", text=excerpt(edge))
        cost = stated(edge[2].get("weight") if isinstance(edge[2], dict) else edge[2]) if edge[2:] else None
        network.add_link(line, name_of(edge[0]), name_of(edge[1]), cost, not directed)
    if len(table.value) == 3 and all(len(edge) == 3 and _are_numbers(edge) for edge in table.value):
        network.notes.append(Message("three_edges"))
    if not directed:
        network.notes.append(Message("edges_two_way"))
    return network


def _add_estimates(network: Network, tables: list[Literal]) -> None:
    """Adds the heuristic values from the pasted dicts to the network.

    The dicts with a name such as `h` give the estimates. If there are none, any dict of numbers does.
    """
    named = [each for each in tables if _HEURISTIC.search(each.name)] or tables
    used = [each for each in named if not network.nodes.keys().isdisjoint(map(name_of, each.value))]
    if named and not used:
        raise fault(named[0].line, "not_estimates")
    for table in tables:
        if table in used:
            for line, node in table.items():
                network.describe_node(line, name_of(node), table.value[node])
        else:
            network.notes.append(Message("second_estimates", line=table.line, first=used[0].line))


def _mark_ends(network: Network, found: list[Literal]) -> None:
    ends = {each.name.lower().removesuffix("_node"): name_of(each.value) for each in found}
    if ends.get("start") in network.nodes:
        network.start = ends["start"]
    if ends.get("goal") in network.nodes:
        network.goals = [ends["goal"]]

"""Reads a graph that has one fact on each line. Its grammar, with `#` or `//` before a comment:

    edge    NAME ARROW NAME [COST]      or, as a row of a table:  NAME NAME [COST]
    node    NAME [h=NUMBER] [x=NUMBER y=NUMBER]      or:  h(NAME) = NUMBER
    end     start NAME      or:  goal NAME...
    other   directed; and above the first edge, a table's title, its header, or a judge's counts

Any other line is refused. A NAME is any text in double quotes, or else a text that could not be part of an arrow or
of an equation.
"""

import csv
import re
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from halfway.messages import InputError, Message, excerpt
from halfway.search.pacing import paced
from halfway.spaces.finite import did_you_mean
from halfway.spaces.graph.network import MAX_EDGES, Network, fault, name_of

MAX_LINE = 1000

_NAME = r'"[^"]+"|.+?'
_NOT_BARE = re.compile(
    r"^[\W_]*(?<![^\x00-\x7f])$|^[-=>](?!\d)|^<(?!.*>)|[-=<]$|^[^<]*>$|\s[-=<>]|[=<>]\s|^[^(]*\)|\([^)]*$"
)
_ARROW = r"<-+>|-+>|--+|[↔→—–]+>?"
_EDGE = re.compile(rf"({_NAME}) *({_ARROW}) *(.*)")
_COST = re.compile(rf"({_NAME})[ :：,]+(?:(?:cost|weight)[ :=]*)?\(?([-−+]?\.?[0-9]\S*?|inf|nan)\)?")
_NUMBERS = re.compile(rf"({_NAME})((?:[ :,]+[hxy] *= *[^ ,]+)+)")
_ESTIMATE = re.compile(r"""\bh ?[(\[] *['"]?(.+?)['"]? *[)\]] *[=:] *([^ ,;]+)[ ,;]*""")
_END = re.compile(r"(start|goal|起点|终点|目标)s?(?: *[:=：] *| +)(.+)", re.IGNORECASE)
_COMMENT = re.compile(r'("[^"]*")|(?:^|\s)(?:#|//).*')
_COLUMNS = ({"source", "from", "起点"}, {"target", "to", "终点"}, {"weight", "cost", "distance"})
_TITLES = set().union(*_COLUMNS)


class Line(NamedTuple):
    number: int
    text: str


def read_lines(text: str, directed: bool) -> Network:
    if text.count("\n") > 3 * MAX_EDGES:
        raise InputError("graph", "graph_too_large", limit=MAX_EDGES)
    network = Network()
    arrows: dict[int, re.Match[str]] = {}
    rows: list[Line] = []
    ends: list[tuple[int, str, str]] = []
    for at, line in paced(enumerate(text.split("\n"), 1)):
        if len(line) > MAX_LINE:
            raise fault(at, "line_too_long", limit=MAX_LINE)
        raw = (_COMMENT.sub(r"\1", line) if "#" in line or "//" in line else line).strip()
        line = raw.replace("\t", " ")
        if not line.strip(",; `") or line.startswith(("```", "sep=")):
            continue
        if line.lower() == "directed":
            directed = True
        elif line[0] == "h" and not _ESTIMATE.sub("", line):
            for name, h in _ESTIMATE.findall(line):
                network.describe_node(at, name_of(name), h)
        elif re.search(_ARROW, _without_quoted(line)) and (edge := _EDGE.fullmatch(line.rstrip(";"))):
            arrows[at] = edge
        elif "=" in line and (numbers := _NUMBERS.fullmatch(line)):
            network.describe_node(at, _name(numbers[1], at), **dict(re.findall(r"([hxy]) *= *([^ ,]+)", numbers[2])))
        elif (end := _END.fullmatch(line)) and not _is_header(_cells(raw)):
            ends.append((at, "start" if end[1].lower() in ("start", "起点") else "goal", end[2]))
        else:
            rows.append(Line(at, raw))
        if len(arrows) + len(rows) > MAX_EDGES + 10:
            raise InputError("graph", "graph_too_large", limit=MAX_EDGES)

    edges = {at: (*cells, not directed) for at, cells in _table(network, rows, bool(arrows))}
    known = {*network.nodes, *(_name(edge[1]) for edge in arrows.values()), *(_name(names) for *_, names in ends)}
    known |= {edge[3] for edge in arrows.values() if edge[3].isalnum()}
    known |= {name for edge in edges.values() for name in edge[:2]}
    for at, edge in paced(arrows.items()):
        is_two_way = edge[2][-1] not in ">→" or edge[2][0] == "<"
        edges[at] = _name(edge[1], at), *_target_and_cost(at, edge[3], known), is_two_way
    for at in paced(sorted(edges)):
        network.add_link(at, *edges[at])
    if arrows and rows:
        _check_rows_among_arrows(network, rows)
    _mark_ends(network, ends)
    return network


def names_in(text: str, known: Collection[str]) -> list[str]:
    """One name, which may hold spaces, or several with commas or spaces between them."""
    if _name(text) in known:
        return [_name(text)]
    pieces = re.findall(r'"[^"]+"|[^",;，、]+', text.strip().removeprefix("[").removesuffix("]"))
    names = [_name(piece) for piece in pieces if piece.strip()]
    words = {name: name.split() for name in names if name not in known and any(w in known for w in name.split())}
    return [word for name in names for word in words.get(name, [name])] or [text.strip()]


def _name(text: str, at: int | None = None) -> str:
    """Returns a node's name. If `at` gives its line, a name that is not in quotes must keep to the grammar."""
    text = text.strip()
    if len(text) > 2 and text[0] == text[-1] == '"':
        return name_of(text[1:-1])
    if at and not text.isalnum() and _NOT_BARE.search(text):
        raise fault(at, "not_a_name", text=excerpt(text))
    return name_of(text)


def _without_quoted(line: str) -> str:
    return re.sub(r'"[^"]*"', '""', line) if '"' in line else line


def _target_and_cost(at: int, text: str, known: Collection[str]) -> tuple[str, str | None]:
    """`Gate 2` is a name if the text uses it as one elsewhere, and otherwise a name and a cost."""
    if not text or re.search(_ARROW, _without_quoted(text)):
        raise fault(at, "one_edge_a_line")
    if _name(text) in known or re.fullmatch(r'"[^"]+"', text):
        return _name(text), None
    costed = _COST.fullmatch(text)
    name, cost = (costed[1], costed[2]) if costed else (text, None)
    if _name(name) not in known and name[0] != '"':
        if re.search("[,，;]", re.sub(r"\(.*\)", "", name)):
            raise fault(at, "one_edge_a_line")
        # After a name, these are a cost that went wrong, and no part of a longer name.
        odd = re.fullmatch(r"(.+?) *=(.+)", text) or (not costed and re.fullmatch(r"(.+?) ([^A-Z]+)", text))
        if odd and (odd[1] in known or re.fullmatch(r"[\d.]+ [a-z]+", odd[2])):
            raise fault(at, "not_a_number", what=Message("the_cost"), text=excerpt(text[len(odd[1]) :].strip()))
    return _name(name, at), cost


def _separator(line: str) -> str:
    return next((each for each in "\t;," if each in _without_quoted(line)), " ")


def _cells(line: str) -> list[str]:
    line = re.sub(r"^\((.*)\),?$", r"\1", line.replace("，", ","))
    cells = [*map(name_of, next(csv.reader([line], delimiter=_separator(line), skipinitialspace=True)))]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _is_header(cells: list[str]) -> bool:
    words = [cell.split()[0].lower() if cell else "" for cell in cells]
    return len(_TITLES.intersection(words)) > 1 or (len(words) == 3 and words[2] in _COLUMNS[2])


def _table(network: Network, rows: list[Line], has_arrows: bool) -> list[tuple[int, tuple[str, str, str | None]]]:
    """Each row's origin, target and cost. What stands above the first edge is named in a note."""
    table = [_cells(text) for _, text in paced(rows)]
    header = next((at for at, cells in enumerate(table[:10]) if _is_header(cells)), None)
    first = 0 if header is None else header + 1
    while first < len(table) - 1 and len(table[first]) == 1 and not has_arrows and first < 3:
        first += 1  # a title, or a count on a line of its own
    if header is None and table[first:] and _are_counts(network, rows[first], table[first], table[first + 1 :]):
        names = {name for cells in table[first + 1 :] for name in cells[:2]}
        if all(map(str.isdecimal, names)):  # A node with no edges is known only from the count.
            for number in range(min(int(table[first][0]), MAX_EDGES)):
                network.add_node(str(number + ("0" not in names)))
        first += 1
    network.notes += [
        Message("above_edges", line=row.number, text=excerpt(row.text))
        for at, row in enumerate(rows[:first])
        if at != header
    ]
    titles = [title.lower() for title in table[header]] if header is not None else []
    found = [[at for at, title in enumerate(titles) if title in words] for words in _COLUMNS]
    places = [each[0] for each in found if each] if found[0] and found[1] and (found[2] or len(titles) == 2) else []
    return [
        (row.number, _row(row, cells, places)) for row, cells in paced(zip(rows[first:], table[first:], strict=True))
    ]


def _are_counts(network: Network, row: Line, cells: list[str], below: list[list[str]]) -> bool:
    """Whether the first row is a judge's `n m`: the number of nodes, and the number of edges below it."""
    if len(cells) != 2 or len(below) < 2 or not all(cell.isdecimal() and len(cell) < 9 for cell in cells):
        return False
    nodes, edges = map(int, cells)
    have_costs = all(len(each) == 3 for each in below)
    if have_costs and edges != len(below):
        raise fault(row.number, "counts_or_edge", text=excerpt(row.text), found=len(below))
    names = {name for each in below for name in each[:2]}
    could_be = edges == len(below) and all(name.isdecimal() and int(name[:9]) <= nodes for name in names)
    if could_be and not have_costs and len(names) != nodes:
        network.notes.append(Message("may_be_counts", line=row.number, text=excerpt(row.text)))
    return have_costs or (could_be and len(names) == nodes)


def _row(row: Line, cells: list[str], places: list[int]) -> tuple[str, str, str | None]:
    cells = [cells[place] for place in places if place < len(cells) and (cells[place] or place != places[-1])] or cells
    if found := re.fullmatch(r"([^=:]+?)(?: *[=:] *| +h[ :]+|[ ,\t;]+(?=[\d.]+$))([\d.]+)", row.text):
        is_edge = len(cells) == 3 and cells[1] != "=" and (cells[1] != "h" or cells[0].islower())
        if not is_edge and len(cells) < 4 and (len(cells) != 2 or not re.fullmatch(r"[\d.]+", cells[0])):
            raise fault(row.number, "name_and_number", name=excerpt(found[1]), number=excerpt(found[2]))
    if len(cells) not in (2, 3) or not all(cells) or re.search(r"[:：]( |$)", cells[0]):
        raise fault(row.number, "bad_graph_line", text=excerpt(row.text))
    origin, target = (cell if f'"{cell}"' in row.text else _name(cell, row.number) for cell in cells[:2])
    cost = cells[2].replace(",", ".") if cells[2:] and _separator(row.text) == ";" else [*cells, None][2]
    return origin, target, cost


def _check_rows_among_arrows(network: Network, rows: list[Line]) -> None:
    """Such a row is most often an edge that lost its arrow. If it joins nothing else, it is no edge at all."""
    uses = Counter(name for link in network.links for name in link[:2])
    for row in rows:
        if (cells := _cells(row.text)) and not _is_header(cells):
            if all(uses[name] < 2 for name in cells[:2]):
                raise fault(row.number, "bad_graph_line", text=excerpt(row.text))
            network.notes.append(Message("row_among_arrows", line=row.number, text=excerpt(row.text)))


def _mark_ends(network: Network, ends: list[tuple[int, str, str]]) -> None:
    for at, end, text in ends:
        for name in names_in(text, network.nodes):
            if name not in network.nodes:
                raise fault(at, f"marked_{end}_unknown", name=excerpt(name), hint=did_you_mean(name, network.nodes))
            if end == "goal":
                network.goals.append(name)
            elif network.start in (None, name):
                network.start = name
            else:
                raise fault(at, "two_starts")

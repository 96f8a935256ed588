"""Reads a graph that has one fact on each line. Its grammar, with `#` or `//` before a comment:

    node    NAME [h=NUMBER] [x=NUMBER y=NUMBER]      or:  h(NAME) = NUMBER
    end     start NAME      or:  goal NAME...
    other   directed

The remaining lines give the edges, all in one format: arrows, a table, or a matrix. Any other line is refused.
"""

import re
from difflib import get_close_matches
from typing import NamedTuple

from halfway.messages import InputError, excerpt
from halfway.search.pacing import paced
from halfway.spaces.finite import did_you_mean
from halfway.spaces.graph.names import NAME, names_in, read_name, without_quoted
from halfway.spaces.graph.network import MAX_EDGES, Network, fault, name_of
from halfway.spaces.graph.reading.advice import unreadable
from halfway.spaces.graph.reading.arrows import Arrow, arrow_in, hyphen_in, names_used, read_arrows
from halfway.spaces.graph.reading.cells import MAX_LINE, Line, cells_of, is_header
from halfway.spaces.graph.reading.matrix import MAX_ROWS, Matrix, MatrixRow, add_matrix, find_matrix
from halfway.spaces.graph.reading.table import read_table

MAX_MATRIX_LINE = 10 * MAX_ROWS

_NUMBERS = re.compile(rf"({NAME})((?:[ :,]+[hxy] *= *[^ ,]+)+)[ ,]*", re.IGNORECASE)
_ESTIMATE = re.compile(r"""\b[hH] ?[(\[] *['"]?(.+?)['"]? *[)\]] *[=:] *([^ ,;]+)[ ,;]*""")
_END = re.compile(r"(start|goal|起点|终点|目标)s?(?: *[:=] *| +)(.+)", re.IGNORECASE)
_END_ROW = re.compile(r"(start|goal|起点|终点|目标)s?:? *[,;]([^,;]+)[ ,;]*", re.IGNORECASE)
_COMMENT = re.compile(r'("[^"]*")|(?:^|\s)(?:#|//).*')


class End(NamedTuple):
    line: int
    word: str
    names: str


def read_lines(text: str, directed: bool, network: Network | None = None) -> Network:
    """Reads the text into a new network, or into `network` if one is given."""
    if text.count("\n") > 3 * MAX_EDGES:
        raise InputError("graph", "graph_too_large", limit=MAX_EDGES)
    network = network or Network()
    edges: list[Line] = []
    ends: list[End] = []
    for at, written in paced(enumerate(text.split("\n"), 1)):
        raw = _without_markup(at, written)
        line = raw.replace("\t", " ").strip()
        if not line.strip(",; `") or line.startswith(("```", "sep=")):
            continue
        if line.lower().strip(",;") == "directed":
            directed = True
        elif len(line) > MAX_LINE:
            edges.append(Line(at, raw))
        elif line[0] in "hH" and not _ESTIMATE.sub("", line):
            for name, h in _ESTIMATE.findall(line):
                network.describe_node(at, name_of(name), h)
        elif "=" in line and (numbers := _NUMBERS.fullmatch(line)) and not arrow_in(Line(at, line)):
            _describe_node(network, at, numbers[1], numbers[2])
        elif (end := _END.fullmatch(line)) and not arrow_in(Line(at, line)) and not is_header(cells_of(raw.strip())):
            ends.append(End(at, end[1], end[2]))
        else:
            edges += _edges_on(Line(at, raw))
        if len(edges) > MAX_EDGES + 10:
            raise InputError("graph", "graph_too_large", limit=MAX_EDGES)
    _read_edges(network, _take_end_rows(edges, ends), ends, directed)
    _mark_ends(network, ends)
    return network


def _without_markup(at: int, line: str) -> str:
    """Removes a comment, and converts a Markdown table row to a tab-separated row.

    Tabs at either end of the line are kept, because they mark empty cells.
    """
    if len(line) > MAX_MATRIX_LINE:
        raise fault(at, "line_too_long", limit=MAX_LINE)
    line = (_COMMENT.sub(r"\1", line) if "#" in line or "//" in line else line).strip(" ")
    if len(line) > 2 and line[0] == line[-1] == "|" and "|" in line[1:-1]:
        return "" if re.fullmatch(r"[-:| ]+", line) and "--" in line else line[1:-1].replace("|", "\t")
    return line


def _edges_on(line: Line) -> list[Line]:
    """Splits a line at its commas or semicolons, but only if every piece has its own arrow or hyphen."""
    if not re.search("[-→↔—–].*[,;]", without_quoted(line.text)):
        return [line]
    pieces = [Line(line.number, piece) for piece in re.findall(r'(?:"[^"]*"|[^,;])+', line.text.rstrip(" ,;"))]
    return pieces if len(pieces) > 1 and all(arrow_in(each) or hyphen_in(each) for each in pieces) else [line]


def _check_keyword(line: Line, known: set[str]) -> None:
    """Refuses a mistyped keyword. For example, `strat S` means `start S`, not an edge from a node called strat."""
    word, _, names = line.text.strip().partition(" ")
    if word not in known and (meant := get_close_matches(word.lower().rstrip(":"), ("start", "goal"), 1, 0.7)):
        raise fault(line.number, "mistyped_keyword", text=excerpt(word), line_meant=excerpt(f"{meant[0]} {names}", 100))


def _describe_node(network: Network, at: int, name: str, numbers: str) -> None:
    values: dict[str, str] = {}
    for letter, value in re.findall(r"(?i)([hxy]) *= *([^ ,]+)", numbers):
        if values.setdefault(letter.lower(), value) != value:
            raise fault(at, "value_twice", letter=letter)
    if "," in name and len(cells_of(name)) == 3:  # A row of a table, with an estimate added to it.
        raise unreadable(Line(at, name + numbers), ())
    network.describe_node(at, read_name(name, at), **values)


def _take_end_rows(edges: list[Line], ends: list[End]) -> list[Line]:
    """Moves spreadsheet rows such as `start,A` to `ends`, and returns the other rows.

    If the edges have no costs, such a row cannot be told from an edge, so it stays an edge.
    """
    found = {line: end for line in edges[:20] + edges[-20:] if (end := _END_ROW.fullmatch(line.text.strip()))}
    if not found:
        return edges
    others = [line for line in edges if line not in found]
    rows = [cells for line in others if not is_header(cells := cells_of(line.text.strip()))]
    has_costs = any(len(row) > 2 for row in rows)
    if not has_costs or any(end[1] in row[:2] for end in found.values() for row in rows):
        return edges
    ends += [End(line.number, end[1], end[2]) for line, end in found.items()]
    return others


def _read_edges(network: Network, lines: list[Line], ends: list[End], directed: bool) -> None:
    written = [(line, arrow_in(line) or hyphen_in(line)) for line in paced(lines)]
    arrows = [arrow for _, arrow in written if arrow]
    others = [line for line, arrow in written if not arrow]
    if matrix := _matrix_in(lines, arrows):
        add_matrix(network, matrix)
        return
    for line in lines:
        if len(line.text) > MAX_LINE:
            raise fault(line.number, "line_too_long", limit=MAX_LINE)
    # Among rows, a line with a hyphen is a title, such as `Week-3`, or else a mistake.
    is_minority = len(arrows) < len(others) or (
        len(arrows) == len(others) and all(each.rest.isalnum() for each in arrows)
    )
    if is_minority and all(each.arrow == "-" for each in arrows):
        read_table(network, lines, directed)
        return
    known = {*network.nodes, *names_used(arrows), *(read_name(end.names) for end in ends)}
    for line in others:
        if line is not lines[0] or not is_header(cells_of(line.text.strip())):
            _check_keyword(line, known)
            targets = {each.rest.partition(" ")[0] for each in arrows}
            usual = "->" if arrows[0].is_one_way else "--"
            raise unreadable(line, known | targets, usual)
    read_arrows(network, arrows, known, directed)


def _matrix_in(lines: list[Line], arrows: list[Arrow]) -> Matrix | None:
    """Returns the matrix that the lines form, if any. Dashes for missing edges can make some rows look like arrows."""
    if len(lines) > MAX_ROWS or 2 * sum(each.is_plain for each in arrows) > len(lines):
        return None
    rows = [MatrixRow(line.number, cells_of(line.text)) for line in lines]
    if lines and ";" in lines[-1].text and not any("." in line.text for line in lines):  # Decimal commas
        rows = [MatrixRow(at, [re.sub(r"^(\d+),(\d+)$", r"\1.\2", cell) for cell in cells]) for at, cells in rows]
    return find_matrix([row for row in rows if row.cells])


def _mark_ends(network: Network, ends: list[End]) -> None:
    for at, word, text in ends:
        end = "start" if word.lower() in ("start", "起点") else "goal"
        for name in names_in(text, network.nodes):
            if name not in network.nodes:
                raise fault(at, f"marked_{end}_unknown", name=excerpt(name), hint=did_you_mean(name, network.nodes))
            if end == "goal":
                network.goals.append(name)
            elif network.start in (None, name):
                network.start = name
            else:
                raise fault(at, "two_starts")

"""Reads a table of edges: rows such as `A B 3` or `A,B,3`, perhaps below a title, a header or a judge's counts."""

import re
from itertools import pairwise
from typing import NamedTuple

from halfway.messages import Message, excerpt
from halfway.search.pacing import paced
from halfway.spaces.graph.names import is_number, read_name
from halfway.spaces.graph.network import MAX_EDGES, Network, fault
from halfway.spaces.graph.reading.advice import coordinates, is_estimate, unreadable
from halfway.spaces.graph.reading.cells import (
    COSTS,
    ORIGINS,
    TARGETS,
    Line,
    cells_of,
    is_header,
    separator_of,
    titles_of,
)

_COLUMNS = ORIGINS, TARGETS, COSTS
_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


class TableRow(NamedTuple):
    line: Line
    cells: list[str]

    def place(self) -> dict[str, object]:
        """Returns the row's line number and text, for quoting in a message."""
        return {"line": self.line.number, "text": excerpt(self.line.text)}


def read_table(network: Network, lines: list[Line], directed: bool) -> None:
    lines = [Line(number, text.strip()) for number, text in lines]
    rows = [TableRow(line, cells_of(line.text)) for line in paced(lines)]
    titles, header, rows = _split_head(rows)
    has_counts = False
    if header:
        rows = _in_order(network, header, rows)
    elif rows and _are_counts(network, rows[0], rows[1:]):
        counts, *rows = rows
        titles.append(counts)
        _add_counted_nodes(network, counts, rows)
        has_counts = True
    names = {name for row in rows for name in row.cells[:2]}
    for title in titles:
        if len(title.cells) > 1 and title.cells[0] in names and header and is_number(title.cells[-1]):
            raise fault(title.line.number, "above_header", text=excerpt(title.line.text), header=header.line.number)
        network.notes.append(Message("above_edges", **title.place()))
    _check_coordinates(rows)
    _check_decimals(rows)
    for row in paced(rows):
        network.add_link(row.line.number, *_edge(row, rows), two_way=not directed)
    is_square = len(rows) == 3 and all(len(row.cells) == 3 and all(map(is_number, row.cells)) for row in rows)
    if is_square and not header and not has_counts:
        network.notes.append(Message("three_edges"))
    if len(rows) > len(network.costless) > len(rows) / 2:
        network.notes.append(Message("rare_cost", **next(row for row in rows if row.cells[2:]).place()))


def _split_head(rows: list[TableRow]) -> tuple[list[TableRow], TableRow | None, list[TableRow]]:
    """Splits the rows into the titles, the header (if there is one) and the edges."""
    at = next((at for at, row in enumerate(rows[:10]) if is_header(row.cells)), None)
    first = 0 if at is None else at + 1
    while first < len(rows) - 1 and len(rows[first].cells) == 1 and first < 3:
        first += 1  # a title, or a count on a line of its own
    if at is None and rows and _has_other_titles(rows[first], rows[first + 1 :]):
        first += 1
    header = None if at is None else rows[at]
    return [row for row in rows[:first] if row is not header], header, rows[first:]


def _has_other_titles(first: TableRow, below: list[TableRow]) -> bool:
    """Whether a row such as `u v w` is a header: it has a word above the costs, and names no node."""
    if len(first.cells) != 3 or not all(cell[:1].isalpha() for cell in first.cells) or len(below) < 2:
        return False
    if re.search(r"\d", first.cells[2]) or titles_of(first.cells)[1:] in (["x", "y"], ["lat", "lon"]):
        return False
    return all(row.cells[2:] and not set(row.cells) & set(first.cells) for row in below)


def _in_order(network: Network, header: TableRow, rows: list[TableRow]) -> list[TableRow]:
    """Returns each row as origin, target and cost, using the header to find those columns."""
    titles = titles_of(header.cells)
    origins, targets, costs = ([at for at, title in enumerate(titles) if title in words] for words in _COLUMNS)
    if len(costs) > 1:
        first, second = (excerpt(header.cells[at]) for at in costs[:2])
        raise fault(header.line.number, "two_cost_columns", first=first, second=second)
    if not origins or not targets or (len(titles) > 3 and not costs):
        return rows
    others = [at for at in range(len(titles)) if at not in (origins[0], targets[0])]
    places = [origins[0], targets[0], *(costs or others)]
    if unused := [excerpt(header.cells[at]) for at in others if at not in places and header.cells[at]]:
        network.notes.append(Message("columns_unused", names=", ".join(unused)))
    ordered = []
    for line, cells in paced(rows):
        if len(cells) > len(titles) and (len(places) == 2 or is_number(cells[len(titles)])):
            raise fault(line.number, "extra_cell", found=len(cells), titles=len(titles))
        padded = cells + [""] * (len(titles) - len(cells))
        origin, target, *cost = (padded[at] for at in places)
        ordered.append(TableRow(line, [origin, target, *filter(None, cost)]))
    return ordered


def _are_counts(network: Network, row: TableRow, below: list[TableRow]) -> bool:
    """Whether the first row is a judge's `n m`: the number of nodes, and the number of edges below it."""
    if len(row.cells) < 2 or len(below) < 2 or not all(cell.isdecimal() and len(cell) < 9 for cell in row.cells):
        return False
    nodes, edges = map(int, row.cells[:2])
    names = {name for each in below for name in each.cells[:2]}
    could_be = edges == len(below) and all(name.isdecimal() and int(name[:9]) <= nodes for name in names)
    if len(row.cells) > 2:  # The counts may be followed by the start, as in `n m s`.
        if could_be and edges > nodes:
            raise fault(row.line.number, "counts_and_more", text=excerpt(row.line.text), counts=f"{nodes} {edges}")
        if could_be:
            network.notes.append(Message("may_be_counts", **row.place()))
        return False
    if 1 < edges < len(below) and all(len(each.cells) == 3 for each in below[:edges]) and not below[edges].cells[2:]:
        raise fault(below[edges].line.number, "after_counted_edges", text=excerpt(below[edges].line.text), count=edges)
    have_costs = all(len(each.cells) == 3 for each in below)
    if have_costs and edges != len(below):
        raise fault(row.line.number, "counts_or_edge", text=excerpt(row.line.text), found=len(below))
    if could_be and not have_costs and len(names) != nodes:
        network.notes.append(Message("may_be_counts", **row.place()))
    return have_costs or (could_be and len(names) == nodes)


def _add_counted_nodes(network: Network, counts: TableRow, rows: list[TableRow]) -> None:
    """Adds all the nodes that the count implies, because a node with no edges appears nowhere else."""
    names = {name for row in rows for name in row.cells[:2]}
    if all(map(str.isdecimal, names)):
        first = 0 if "0" in names else 1
        for number in range(min(int(counts.cells[0]), MAX_EDGES)):
            network.add_node(str(first + number))


def _check_coordinates(rows: list[TableRow]) -> None:
    """Refuses rows such as `A 4 2` that give each node's x and y, since they look like edges to a node called 4."""
    candidates = [[row for row in rows if _is_position(row) and not is_number(row.cells[0])]]
    gaps = [at for at, (row, below) in enumerate(pairwise(rows), 1) if below.line.number > row.line.number + 1]
    for at in gaps[:5]:  # Where the nodes are numbers too, only an empty line or a comment sets the tables apart.
        candidates += [block for block in (rows[:at], rows[at:]) if all(map(_is_position, block))]
    for block in candidates:
        placed, lines = {row.cells[0] for row in block}, {row.line.number for row in block}
        if len(block) < 2 or len(placed) < len(block):
            continue
        names = {name for row in rows if row.line.number not in lines for name in row.cells[:2]}
        if all(map(is_number, placed)):
            is_table = names == placed and sum(row.cells[1] not in names for row in block) > 1
        else:
            is_table = bool(names & placed) and not any(map(is_number, names))
        if is_table:
            raise coordinates(*block[0])


def _is_position(row: TableRow) -> bool:
    is_quoted = len(row.cells) > 1 and f'"{row.cells[1]}"' in row.line.text
    return len(row.cells) == 3 and all(is_number(cell.replace(",", ".")) for cell in row.cells[1:]) and not is_quoted


def _check_decimals(rows: list[TableRow]) -> None:
    """Refuses a cost that may have a thousands separator, such as 1.200 next to 2,5, or 1,200 next to 2.5."""
    costs = [(row.line.number, row.cells[2]) for row in rows if row.cells[2:] and separator_of(row.line.text) == ";"]
    if all(any(mark in cost for _, cost in costs) for mark in ".,"):
        for at, cost in costs:
            if _THOUSANDS.fullmatch(cost):
                whole, decimal = re.sub("[.,]", "", cost), f"{float(cost.replace(',', '.')):.4f}"
                raise fault(at, "thousands", text=cost, whole=whole, decimal=decimal)


def _edge(row: TableRow, rows: list[TableRow]) -> tuple[str, str, str | None]:
    line, cells = row
    if len(cells) not in (2, 3) or not all(cells) or is_estimate(line.text, cells):
        raise unreadable(line, _other_names(row, rows))
    bare = [cell for cell in cells[:2] if f'"{cell}"' not in line.text]
    # A row that ends in a number but has no cost is either a node with its h value, or an edge that is missing a
    # separator.
    lacks_cell = len(cells) == 2 and re.search(r"[\s,;=:][\d.]+$", line.text) and not is_number(cells[0])
    if lacks_cell or any(re.search(r"^=$|:( |$)", cell) for cell in bare):
        raise unreadable(line, _other_names(row, rows))
    origin, target = (read_name(cell, line.number) if cell in bare else cell for cell in cells[:2])
    if len(cells) == 2:
        return origin, target, None
    return origin, target, cells[2].replace(",", ".") if separator_of(line.text) == ";" else cells[2]


def _other_names(row: TableRow, rows: list[TableRow]) -> set[str]:
    return {name for other in rows if other is not row for name in other.cells[:2]}

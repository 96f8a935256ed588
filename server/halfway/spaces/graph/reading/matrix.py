"""Reads an adjacency matrix. A row is the node that an edge leaves, and a column the node that it enters.

The matrix may stand below a title or the number of nodes, and may have names above its columns, before its rows, or
both. Rows of up to three cells could also be edges, so those are a matrix only if their diagonal is empty.
"""

import re
from collections import Counter
from typing import NamedTuple

from halfway.messages import Message, excerpt
from halfway.search.pacing import paced
from halfway.spaces.graph.names import is_number
from halfway.spaces.graph.network import Network, fault, number
from halfway.spaces.graph.reading.cells import is_header

MAX_ROWS = 2000
MAX_TITLES = 4

_NO_EDGE = re.compile(r"\+?(?:inf|infinity|∞)|oo|[-–—−]+|[x×/._]|none|null|nan|n/a|-1(?:\.0)?", re.IGNORECASE)
_LARGE = re.compile(r"9{3,}|32767|65535|1061109567|2147483647|1000000000")
"""Numbers that programs use in place of infinity."""


class MatrixRow(NamedTuple):
    line: int
    cells: list[str]


class Matrix(NamedTuple):
    titles: list[MatrixRow]
    columns: list[str] | None
    """The names above the columns, if there are any."""
    labels: list[str] | None
    """The names before the rows, if there are any."""
    rows: list[MatrixRow]
    """The rows of entries, without their labels."""


def find_matrix(rows: list[MatrixRow]) -> Matrix | None:
    """Returns the matrix, or None if the rows are not meant as one. The matrix may still contain mistakes."""
    if not 2 <= len(rows) <= MAX_ROWS or any(is_header(row.cells) for row in rows[:10]):
        return None
    matrix = _with_both_names(rows) or _with_fewer_names(rows)
    if matrix is None or sum(_could_be_edge(title.cells) for title in matrix.titles) > 1:
        return None
    width = max(len(row.cells) for row in rows[-len(matrix.rows) :])
    return matrix if width > 3 or _cannot_be_edges(matrix) else None


def add_matrix(network: Network, matrix: Matrix, names: list[str] | None = None) -> None:
    """Adds the matrix's edges to the network.

    If the matrix has no names of its own, `names` are used. Without those, the nodes are numbered from 0.
    """
    columns = matrix.columns or matrix.labels or names or [str(at) for at in range(len(matrix.rows))]
    labels = matrix.labels or columns
    _check_shape(matrix, columns, labels)
    entries = {
        (origin, target): (row.line, cell)
        for origin, row in zip(labels, matrix.rows, strict=True)
        for target, cell in zip(columns, row.cells, strict=False)
        if cell
    }
    marks = _marks_for_no_edge([entry for (origin, target), entry in entries.items() if origin != target])
    costs = {}
    for (origin, target), (line, cell) in paced(entries.items()):
        if not _NO_EDGE.fullmatch(cell):
            cost = number(line, "cost", cell)
            if cost or (origin != target and "0" not in marks):
                costs[origin, target] = line, cost
    for name in columns:
        network.add_node(name)
    places = {name: at for at, name in enumerate(columns)}
    is_symmetric = all(
        costs.get((target, origin), (0, None))[1] == cost for (origin, target), (_, cost) in costs.items()
    )
    for origin, target in sorted(costs, key=lambda pair: (places[pair[0]], places[pair[1]])):
        if not is_symmetric or places[origin] <= places[target]:
            line, cost = costs[origin, target]
            network.add_link(line, origin, target, cost, two_way=is_symmetric)
    first, last = excerpt(columns[0]), excerpt(columns[-1])
    network.notes.append(Message("read_as_matrix", count=len(columns), first=first, last=last, marks=" / ".join(marks)))
    if len(columns) <= 3 and marks == ["0"] and not matrix.columns and not matrix.labels:
        network.notes.append(Message("may_be_edges"))


def _could_be_edge(cells: list[str]) -> bool:
    return len(cells) == 3 and cells[1] != "=" and is_number(cells[2])


def _is_entry(cell: str) -> bool:
    return not cell or is_number(cell) or bool(_NO_EDGE.fullmatch(cell))


def _is_empty(cell: str) -> bool:
    return _is_entry(cell) and not (is_number(cell) and float(cell.replace("−", "-")) > 0)


def _are_mostly_entries(cells: list[str]) -> bool:
    return 2 * sum(map(_is_entry, cells)) > len(cells)


def _with_both_names(rows: list[MatrixRow]) -> Matrix | None:
    """Finds a matrix with names both in a header and at the start of each row. The header may have a corner cell."""
    for at, header in enumerate(rows[: min(MAX_TITLES + 1, len(rows) - 2)]):
        body = rows[at + 1 :]
        labels = [row.cells[0].rstrip(":") for row in body]
        has_corner = header.cells[0] not in labels and not is_number(header.cells[0])
        if has_corner and header.cells[0] and len(header.cells) + 1 == max(len(row.cells) for row in body):
            has_corner = False  # The first row's name has a typo.
        columns = header.cells[1:] if has_corner else header.cells
        if not has_corner and all(map(_is_entry, columns)) and len(body[0].cells) <= len(columns):
            continue  # The first row of a matrix of numbers.
        shared = len(set(columns) & set(labels))
        if 2 * shared > max(len(columns), len(labels)) and _are_mostly_entries([c for r in body for c in r.cells[1:]]):
            entries = [MatrixRow(row.line, row.cells[1:]) for row in body]
            if header.cells[0] == "" or any("" in row.cells for row in entries):  # Spreadsheets leave cells empty.
                entries = [MatrixRow(line, cells + [""] * (len(columns) - len(cells))) for line, cells in entries]
            return Matrix(rows[:at], columns, labels, entries)
    return None


def _with_fewer_names(rows: list[MatrixRow]) -> Matrix | None:
    """Finds a matrix that has names only above its columns, only before its rows, or nowhere."""
    first = 0
    while first < min(MAX_TITLES, len(rows) - 2) and not _is_first_row(rows[first], rows[first + 1 :]):
        first += 1
    titles, body, labels = rows[:first], rows[first:], None
    if not any(is_number(row.cells[0]) for row in body) and not _are_mostly_entries([row.cells[0] for row in body]):
        labels = [row.cells[0].rstrip(":") for row in body]
        body = [MatrixRow(row.line, row.cells[1:]) for row in body]
    cells = [cell for row in body for cell in row.cells]
    diagonal = [cell for at, row in enumerate(body) for cell in row.cells[at : at + 1]]
    usual = Counter(len(row.cells) for row in body).most_common(1)[0][0]
    if not _are_mostly_entries(cells) or 2 * usual <= len(body):
        return None
    if 2 * sum(map(_is_empty, diagonal)) <= len(diagonal) and not set(cells) <= {"0", "1"}:
        return None
    columns = None
    for title in titles:
        if len(title.cells) == usual and not any(map(is_number, title.cells)) and labels is None:
            columns = title.cells
    return Matrix(titles, columns, labels, body)


def _is_first_row(row: MatrixRow, below: list[MatrixRow]) -> bool:
    """Returns whether the row holds entries, rather than a title, a header or counts such as `n` or `n m`."""
    is_count = row.cells[0] == str(len(below)) and len(row.cells) == 2 and len(below[-1].cells) > 2
    return len(row.cells) > 1 and _are_mostly_entries(row.cells[1:]) and not is_count


def _cannot_be_edges(matrix: Matrix) -> bool:
    """Returns whether a matrix with at most three cells in a row cannot also be read as a list of edges."""
    size, cells = len(matrix.rows), [row.cells for row in matrix.rows]
    if any(len(row) != size for row in cells) or (matrix.labels and not matrix.columns):
        return False
    typos = sum(not _is_entry(cell) for row in cells for cell in row)
    if typos > size - 2:
        return False
    if size == 3 and all(set(row) <= {"0", "1"} for row in cells):
        return True
    if size == 2 and not matrix.columns:
        there, back = cells[0][1], cells[1][0]
        if there != back and not _is_empty(there) and not _is_empty(back):
            return False  # `0 1` and `2 0` are two edges.
    return all(_is_empty(row[at]) for at, row in enumerate(cells))


def _check_shape(matrix: Matrix, columns: list[str], labels: list[str]) -> None:
    lengths = Counter(len(row.cells) for row in matrix.rows)
    size = len(columns) if matrix.columns or lengths[len(columns)] else lengths.most_common(1)[0][0]
    for row in matrix.rows:
        if len(row.cells) != size:
            raise fault(row.line, "matrix_row", found=len(row.cells), size=size)
    for at, name in enumerate(matrix.labels or ()):
        if name in labels[:at] or name not in columns:
            raise fault(matrix.rows[at].line, "matrix_label", name=excerpt(name))
    if len(matrix.rows) != size or len(set(columns)) != size:
        raise fault(matrix.rows[-1].line, "matrix_not_square", rows=len(matrix.rows), size=size)
    if not all(columns):
        raise fault(matrix.titles[-1].line if matrix.titles else matrix.rows[0].line, "matrix_unnamed")
    for title in matrix.titles:
        if title.cells[0].isdecimal() and len(title.cells) == 1 and title.cells[0] != str(size):
            raise fault(title.line, "matrix_count", text=excerpt(title.cells[0]), size=size)


def _marks_for_no_edge(entries: list[tuple[int, str]]) -> list[str]:
    """Returns the symbols that mean "no edge", judging by the entries off the diagonal.

    If a mark such as `inf` means "no edge", an occasional 0 is a real cost.
    """
    marks = [(line, cell) for line, cell in entries if _NO_EDGE.fullmatch(cell)]
    zeros = sum(is_number(cell) and not cell.strip("0.") for _, cell in entries)
    if marks and zeros >= len(marks):
        raise fault(marks[0][0], "matrix_two_marks", text=excerpt(marks[0][1]))
    if marks:
        return [*dict.fromkeys(cell for _, cell in marks)]
    large = [(line, cell) for line, cell in entries if _LARGE.fullmatch(cell)]
    if len(large) > 1 and not any(_is_empty(cell) for _, cell in entries):
        raise fault(large[0][0], "matrix_large", text=excerpt(large[0][1]))
    return ["0"]

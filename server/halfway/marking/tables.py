"""Reads tables: CSV with any separator, or an Excel workbook."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import BinaryIO, NamedTuple

from halfway.marking.columns import merge_titles
from halfway.messages import InputError, Message, excerpt
from halfway.spaces.files import MAX_FILE_BYTES, WORKBOOK, encoding_of
from halfway.spaces.workbooks import Row as Row
from halfway.spaces.workbooks import read_sheets

HEADER_LINES = 50
"""The header must be within this many lines of the top. Any lines above it are skipped."""
MAX_ROWS = 100_000
MAX_LINE = 1024 * 1024
csv.field_size_limit(MAX_LINE)


class Table(NamedTuple):
    titles: list[str] | None
    """None if no header was found. Each row is then a whole line, in one cell."""
    rows: Iterator[Row]
    separator: str = ","
    notes: Sequence[Message] = ()
    encoding: str | None = None
    """None for a workbook."""


class _NonClosingText(io.TextIOWrapper):
    def close(self) -> None:
        """Does nothing, because the file belongs to the caller and must stay open."""


def read_table(
    file: BinaryIO, is_header: Callable[[list[str]], bool], encoding: str | None = None, field: str = "file"
) -> Table:
    """Reads a table. Rows are read lazily, so input from a pipe is handled as it arrives."""
    buffered = file if isinstance(file, io.BufferedReader) and not file.seekable() else None
    head = buffered.peek() if buffered else file.read(MAX_FILE_BYTES)
    if head.startswith(WORKBOOK):
        return _workbook(file.read(MAX_FILE_BYTES) if buffered else head, is_header, field)
    if not buffered:
        file.seek(0)
    encoding = encoding_of(head, field, encoding)
    text = _NonClosingText(file, encoding, errors="replace")
    lines = (line.lstrip("\ufeff") for line in iter(lambda: text.readline(MAX_LINE), ""))
    above: list[str] = []
    for line in islice(lines, HEADER_LINES):
        above.append(line)
        # A title in quotes may hold line breaks, and the header then goes on below.
        while re.search(r'(?:^|[,;\t|]) *"[^"]*$', line.replace('""', "")) and len(above) < HEADER_LINES:
            above.append(next(lines, '"'))
            line += above[-1]
        separator = _separator(line)
        titles = next(csv.reader(line.splitlines(keepends=True), delimiter=separator, skipinitialspace=True), [])
        if is_header(titles):
            return Table(titles, _records(lines, separator, len(above), field), separator, (), encoding)
        if re.fullmatch(r"[\d\W_x]*", line) and len(re.findall(r"\d", line)) > 4 and not re.search(r"\d{4}[-/]", line):
            break  # A board, so there is no header to wait for.
    return Table(None, (Row(at, [line]) for at, line in enumerate(chain(above, lines), 1)), encoding=encoding)


def _separator(line: str) -> str:
    try:
        return csv.Sniffer().sniff(re.sub(r'"[^"]*"|[^,;\t|，；]+', "a", line[:5000]), ",;\t|，；").delimiter
    except csv.Error:
        return ","


def _records(lines: Iterable[str], separator: str, above: int, field: str) -> Iterator[Row]:
    reader, line = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True), above + 1
    try:
        for cells in reader:
            yield Row(line, cells)
            line = above + reader.line_num + 1
    except csv.Error:
        raise InputError(field, "broken_quote", line=line) from None


def _workbook(data: bytes, is_header: Callable[[list[str]], bool], field: str) -> Table:
    """Joins every visible sheet that has a header into one table.

    With several sheets, a last column names each row's sheet.
    """
    sheets, notes = read_sheets(data, field, MAX_ROWS, HEADER_LINES)
    tables = {}
    for name, rows in sheets.items():
        at = next((at for at, row in enumerate(rows[:HEADER_LINES]) if is_header(row.cells)), None)
        if at is not None:
            tables[name] = rows[at].cells, [row for row in rows[at + 1 :] if row.cells and row.cells != rows[at].cells]
    if not tables:
        first = next(iter(sheets.values()), [])
        notes += [Message("sheet_unread", name=excerpt(name)) for name in [*sheets][1:]]
        return Table(None, (Row(line, [" ".join(cells)]) for line, cells in first), notes=notes)
    notes += [Message("sheet_unread", name=excerpt(name)) for name in sheets if name not in tables]
    if len(tables) == 1:
        [(titles, rows)] = tables.values()
        return Table(titles, iter(rows), notes=notes)
    titles = list[str]()
    places = {name: merge_titles(titles, own) for name, (own, _) in tables.items()}

    def joined(name: str, row: Row) -> Row:
        cells = dict(zip(places[name], row.cells, strict=False))
        return Row(row.line, [*(cells.get(at, "") for at in range(len(titles))), name, *row.cells[len(places[name]) :]])

    notes.append(Message("sheets_joined", names=", ".join(map(excerpt, tables))))
    return Table([*titles, "sheet"], (joined(name, row) for name in tables for row in tables[name][1]), notes=notes)


def filled_rows(table: Table) -> list[Row]:
    """The rows, without empty ones, repeats of the header, and empty cells beyond the last column."""
    rows = []
    for line, cells in table.rows:
        while len(cells) > len(table.titles or [""]) and not cells[-1].strip():
            cells.pop()
        if not is_empty(cells) and cells != table.titles:
            rows.append(Row(line, cells))
        if len(rows) > MAX_ROWS:
            raise InputError("file", "too_many_rows", limit=MAX_ROWS)
    return rows


def is_empty(cells: list[str]) -> bool:
    return not any(cell.strip(" \t\r\n\x1a`") for cell in cells)


def escape_formula(cell: object) -> object:
    """Keeps a spreadsheet from running a user's text as a formula."""
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@", "＝", "＋", "－", "＠"))
    return f"'{cell}" if is_formula or str(cell).startswith(("\t", "\r")) else cell

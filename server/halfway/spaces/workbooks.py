"""Reads the sheets of an Excel workbook."""

import io
import re
from itertools import islice
from typing import NamedTuple

from halfway.messages import InputError, Message, excerpt

MAX_COLUMNS = 500
MAX_PROBLEM_ROWS = 250_000


class Row(NamedTuple):
    line: int
    cells: list[str]


def workbook_text(data: bytes, space: str) -> str:
    """The workbook's one visible sheet as CSV. Each row keeps its number as a line, so that messages can name it."""
    sheets, _ = read_sheets(data, space, MAX_PROBLEM_ROWS)
    if len(sheets) > 1:
        raise InputError(space, "several_sheets", names=", ".join(map(excerpt, sheets)))
    rows = next(iter(sheets.values()), [])
    if not rows:
        return ""
    indent = min(next(at for at, cell in enumerate(row.cells) if cell) for row in rows)
    width = max(len(row.cells) for row in rows)
    lines = [""] * rows[-1].line
    for line, cells in rows:
        cells = [" ".join(cell.split()) for cell in cells]
        if space == "maze":  # An empty cell is floor.
            cells = [cell or "." for cell in cells + [""] * (width - len(cells))]
        cells = cells[indent:]
        lines[line - 1] = cells[0] if len(cells) == 1 else ",".join(map(_quoted, cells))
    return "\n".join(lines)


def _quoted(cell: str) -> str:
    """Quotes a cell that would otherwise be taken for several cells, an arrow or a comment."""
    if len(cell) > 1 and re.search(r'[,;"#，；↔→—–]|//|--|->', cell):
        return '"' + cell.replace('"', '""') + '"'
    return cell


def read_sheets(data: bytes, field: str, max_rows: int, titles: int = 0) -> tuple[dict[str, list[Row]], list[Message]]:
    """Returns the rows of each non-empty visible sheet, and a note for each hidden or damaged sheet.

    `titles` is the number of rows that are allowed beyond `max_rows`, for a header and any titles above it.
    """
    from openpyxl.reader.excel import ExcelReader

    sheets, notes, room = {}, [], max_rows + titles
    try:
        reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True)
        reader.read()
        # openpyxl silently skips a sheet that the workbook lists but that is missing from its zip file.
        lost = [sheet.name for sheet in reader.parser.sheets if sheet.name not in reader.wb.sheetnames]
        notes += [Message("sheet_damaged", name=excerpt(name)) for name in lost]
        for sheet in reader.wb.worksheets:
            if sheet.sheet_state != "visible":
                notes.append(Message("sheet_hidden", name=excerpt(sheet.title)))
                continue
            sheet.reset_dimensions()  # The size that a file states may be out of date.
            rows = (Row(at, _cells(row)) for at, row in enumerate(sheet.iter_rows(values_only=True), 1))
            sheets[sheet.title] = [*islice((row for row in rows if row.cells), room + 1)]
            if (room := room - len(sheets[sheet.title])) < 0:
                break
    except Exception:  # A damaged workbook can fail in the zip, the XML or the library.
        raise InputError(field, "not_text") from None
    if room < 0:
        raise InputError(field, "too_many_rows", limit=max_rows)
    return {name: rows for name, rows in sheets.items() if rows}, notes


def _cells(values: tuple[object, ...]) -> list[str]:
    cells = [*map(_cell_text, values[:MAX_COLUMNS])]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _cell_text(value: object) -> str:
    if value is None:
        return ""
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)

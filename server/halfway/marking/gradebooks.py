"""Fills in a course site's exported gradebook with the students' totals, as a file that the site will import."""

import csv
import io
import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from halfway.marking.exports import FIELD, GradebookExport, Site, is_points_possible, read_export
from halfway.marking.tables import escape_formula
from halfway.messages import InputError, Message, excerpt

NEW_COLUMN = "+"
"""Pass this as `column` to add a new column, even if an assignment already has the document's title."""


class StudentTotal(NamedTuple):
    name: str
    ids: tuple[str, ...]
    """What identifies the student, with the course site's ID first."""
    total: float | None
    """The student's total, or None if it is not decided yet. The cell is then left blank."""
    row: int | None = None
    """The gradebook's row, if the teacher has said whose submission this is."""


class FilledGradebook(NamedTuple):
    rows: list[list[str]]
    """The file to import, with its header."""
    site: Site
    filled: int
    notes: list[Message]
    unmatched: list[StudentTotal]


class _Matches(NamedTuple):
    totals: dict[int, float | None]
    """The total for each row of the gradebook that has a submission."""
    problems: dict[int, Message]
    """Why a submission has no row, by its position among the submissions."""


def fill_gradebook(
    data: bytes, students: Sequence[StudentTotal], title: str, out_of: float, column: str = ""
) -> FilledGradebook:
    """Returns the gradebook with the totals filled in.

    `column` is the heading of the assignment to fill. The default is the column named `title`, or else a new column.
    """
    export = read_export(data)
    placed = _match_students(export, students)
    target = _target(export, title, column)
    notes = [*_notes(export, placed, target, out_of), *placed.problems.values()]
    unmatched = [students[at] for at in placed.problems]
    return FilledGradebook(_rows(export, placed, target, title, out_of), export.site, _count(placed), notes, unmatched)


def fill_for_page(
    data: bytes, students: Sequence[Mapping[str, Any]], title: str, out_of: float, column: str = ""
) -> dict[str, Any]:
    """Like `fill_gradebook`, but returns CSV text, with the data for choosing a column or matching a submission."""
    export = read_export(data)
    placed = _match_students(export, [_total_from(student) for student in students])
    target = _target(export, title, column)
    text = io.StringIO()
    csv.writer(text).writerows(_rows(export, placed, target, title, out_of))
    return {
        "csv": text.getvalue(),
        "site": export.site,
        "filled": _count(placed),
        "students": len(export.students),
        "column": NEW_COLUMN if target is None else export.titles[target],
        "columns": [export.titles[at] for at in export.assignments],
        "notes": _notes(export, placed, target, out_of),
        "unmatched": [{"student": at, "reason": reason} for at, reason in placed.problems.items()],
        "roll": [
            {"row": row, "name": export.name_of(row), "id": export.id_of(row), "has_submission": row in placed.totals}
            for row in export.students
        ],
    }


def _total_from(student: object) -> StudentTotal:
    match student:
        case {"name": str(name), "ids": list(ids), "total": int() | float() | None as total, **rest}:
            row = rest.get("row")
            return StudentTotal(name, tuple(map(str, ids)), total, row if isinstance(row, int) else None)
    raise InputError("students", "gradebook_bad_totals")


def _count(placed: _Matches) -> int:
    return sum(total is not None for total in placed.totals.values())


def _plain(text: str) -> str:
    """Normalises text for comparison, so that case, spaces and full-width characters make no difference."""
    return "".join(unicodedata.normalize("NFKC", text).casefold().split())


def _plain_id(text: str) -> str:
    """Normalises an ID for comparison.

    Spreadsheets wrap a number as ="0123" or '0123 to keep it as text, and otherwise drop its leading zeros.
    """
    plain = _plain(text).strip("=\"'#")
    number = re.fullmatch(r"0*(\d+)(?:\.0+)?", plain)
    return number[1] if number else plain


class _Roster:
    """Finds the gradebook's rows by ID. Names are never used, because two students can share one."""

    def __init__(self, export: GradebookExport, students: Sequence[StudentTotal]) -> None:
        self.export = export
        self.cells: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for row in export.students:
            for column in export.ids:
                cell = export.rows[row][column]
                if export.site == "worksheet" and column == 0:
                    cell = re.sub(r"\D", "", cell)  # "Participant 4711" handed in "Ada Lovelace_4711_assignsubmission".
                if _plain_id(cell):
                    self.cells[_plain_id(cell)].append((row, column))
        self.trusted = self._trusted_positions(students)
        found = [cells for student in students if (cells := self._cells_of(student))]
        complete = [at for at in export.ids if all(any(column == at for _, column in cells) for cells in found)]
        # A number can be one student's Canvas ID and another's SIS ID. If only one column matches everyone, use it.
        self.column = complete[0] if len(complete) == 1 else None

    def _trusted_positions(self, students: Sequence[StudentTotal]) -> dict[int, int]:
        """Chooses which entry of `StudentTotal.ids` to look up. Returns that entry's index for each length of `ids`.

        The choice is made for the class as a whole. Falling back to the typed ID for one student would give the marks
        for a copied file to the student who first saved it.
        """
        hits: dict[int, list[int]] = {}
        for student in students:
            counts = hits.setdefault(len(student.ids), [0] * len(student.ids))
            for at, each in enumerate(student.ids):
                if _plain_id(each) in self.cells:
                    counts[at] += 1
        return {
            size: next(at for at, count in enumerate(counts) if 2 * count >= max(counts))
            for size, counts in hits.items()
            if size
        }

    def _cells_of(self, student: StudentTotal) -> list[tuple[int, int]]:
        if not student.ids:
            return []
        addresses = [each for each in student.ids if "@" in each]
        position = self.trusted[len(student.ids)]
        if self.export.site in ("canvas", "worksheet") and student.ids[0].isdecimal():
            position = 0  # These exports list the site's ID for every student in the course, so use that ID.
        for each in [student.ids[position], *addresses]:
            if cells := self.cells.get(_plain_id(each)):
                exact = [cell for cell in cells if self.export.rows[cell[0]][cell[1]].strip() in student.ids]
                return [cell for cell in cells if cell in exact or all(cell[1] != other[1] for other in exact)]
        return []

    def rows_of(self, student: StudentTotal) -> set[int]:
        if student.row in self.export.students:
            return {student.row}
        return {row for row, column in self._cells_of(student) if self.column in (None, column)}


def _match_students(export: GradebookExport, students: Sequence[StudentTotal]) -> _Matches:
    """Finds each student's row in the gradebook.

    If students with different totals match the same row, neither total is entered.
    """
    roll = _Roster(export, students)
    claims: dict[int, list[int]] = defaultdict(list)
    problems = {}
    for at, student in enumerate(students):
        rows = roll.rows_of(student)
        if len(rows) == 1:
            claims[rows.pop()].append(at)
        elif rows:
            problems[at] = Message("gradebook_several_rows", student=_label(student))
        else:
            problems[at] = Message(
                "gradebook_no_match" if student.ids else "gradebook_no_own_id", student=_label(student)
            )
    totals = {}
    for row, claimants in claims.items():
        if len({students[at].total for at in claimants}) == 1:
            totals[row] = students[claimants[0]].total
            continue
        owner = excerpt(export.name_of(row) or export.id_of(row))
        for at in claimants:
            problems[at] = Message("gradebook_same_row", student=_label(students[at]), owner=owner)
    return _Matches(totals, dict(sorted(problems.items())))


def _label(student: StudentTotal) -> str:
    if student.name and student.ids:
        return f"{excerpt(student.name)} ({excerpt(student.ids[0])})"
    return excerpt(student.name or next(iter(student.ids), "?"))


def _target(export: GradebookExport, title: str, column: str) -> int | None:
    """Returns the index of the column in which to enter the totals, or None if a new column is needed."""
    if export.site == "worksheet":
        return next(iter(export.assignments))
    if column == NEW_COLUMN:
        return None
    wanted = _plain(column or title)
    found = [at for at, name in export.assignments.items() if wanted in (_plain(name), _plain(export.titles[at]))]
    if len(found) == 1:
        return found[0]
    if column:
        raise InputError(FIELD, "gradebook_no_column", column=excerpt(column))
    return None


def _new_heading(site: Site, title: str) -> str:
    heading = " ".join(title.split()) or "Halfway"
    if site == "canvas":
        # Canvas reads a final "(12)" as an assignment's ID, and skips a column that is named like one of its totals.
        heading = re.sub(r"\((\d+)\)$", r"[\1]", heading)
        heading = re.sub(r"(?<=Final )[SPG]|(?<=Current )[SPG]|(?<=Override )[SG]", lambda at: at[0].lower(), heading)
    return heading


def _number(value: float) -> str:
    return f"{value:.4f}".rstrip("0").rstrip(".")


def _existing(row: list[str], target: int | None) -> str:
    """The mark that the gradebook already holds, which importing a blank would erase. Moodle writes "-" for no mark."""
    if target is None or row[target].strip() in ("-", "N/A"):
        return ""
    return row[target].strip()


def _rows(export: GradebookExport, placed: _Matches, target: int | None, title: str, out_of: float) -> list[list[str]]:
    heading = _new_heading(export.site, title) if target is None else export.titles[target]
    rows = [[*(export.titles[at] for at in export.kept), heading]]
    for at, row in enumerate(export.rows):
        total = placed.totals.get(at)
        if total is not None:
            last = _number(total)
        elif is_points_possible(row):
            last = _existing(row, target) or _number(out_of)
        else:
            last = _existing(row, target)
        rows.append([*(row[column] for column in export.kept), last])
    # A lone "-" and a negative number are not formulas, and the site must get them back unchanged.
    return [[cell if re.fullmatch(r"-[\d.,]*", cell) else str(escape_formula(cell)) for cell in row] for row in rows]


def _notes(export: GradebookExport, placed: _Matches, target: int | None, out_of: float) -> list[Message]:
    notes = list(export.notes)
    if any(re.fullmatch(r"\d[.,]\d+E\+\d+", row[at]) for row in export.rows for at in export.ids):
        notes.append(Message("gradebook_rounded_ids"))
    maximum = None if target is None else export.maximum_of(target)
    if maximum is not None and maximum != out_of:
        notes.append(Message("gradebook_other_maximum", theirs=_number(maximum), ours=_number(out_of)))
    blank, undecided, kept, replaced = 0, 0, 0, 0
    for row in export.students:
        existing, total = _existing(export.rows[row], target), placed.totals.get(row)
        if total is not None:
            if existing and not _equals(existing, total):
                replaced += 1
        elif existing:
            kept += 1
        elif row in placed.totals:
            undecided += 1
        else:
            blank += 1
    counts = {"blank": blank, "undecided": undecided, "kept": kept, "replaced": replaced}
    return notes + [Message(f"gradebook_{kind}", count=count) for kind, count in counts.items() if count]


def _equals(cell: str, total: float) -> bool:
    try:
        return float(cell.replace(",", ".")) == total
    except ValueError:
        return False

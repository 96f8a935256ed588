"""Reads a course site's exported gradebook: its students, the columns that identify them, and its assignments."""

import io
import re
import unicodedata
from itertools import islice
from typing import Literal, NamedTuple

from halfway.marking.tables import MAX_ROWS, is_empty, read_table
from halfway.messages import InputError, Message

Site = Literal["canvas", "moodle", "worksheet", "table"]
FIELD = "gradebook"

_ID_TITLE = re.compile(
    r"\b(?:id|[a-z]{1,3}id|identifier|e-?mail|user ?name|login|matri[ck]\w*)\b"
    r"|\b(?:student|candidate|roll|reg\w*)\.? ?(?:number|no|num|code)\b|学号|學號|工号|账号|用户名|邮箱|邮件|识别码"
)
_NOT_AN_ID = re.compile(r"\b(?:valid|grid|avoid|paid|said|did|mid|(?:course|section|group|class|submission) id)\b")
_NAME_TITLE = re.compile(r"\b(?:name|surname|forename|firstname|lastname)\b|^student$|姓|^名$|名字|全名|^学生$")
_GROUP_TITLE = re.compile(r"^(?:sections?|class|groups?|institution|department|班级|小组|机构|院系|系别)$")
_MOODLE_ITEM = re.compile(r"(?:[^:：]+[:：] ?)?(.*?) ?[(（](?:Real|实得分数|分数)[)）]")
_CANVAS_ASSIGNMENT = re.compile(r"(.*) \(\d+\)")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")


class GradebookExport(NamedTuple):
    """A gradebook from a course site. `ids` and `names` are the indexes of the columns that identify a student."""

    site: Site
    titles: list[str]
    rows: list[list[str]]
    """Every row below the header, each as wide as the header."""
    students: list[int]
    """The indexes of the rows that are students. Canvas's Points Possible row, for example, is not one."""
    ids: list[int]
    names: list[int]
    kept: list[int]
    """The columns that go into the file to import."""
    assignments: dict[int, str]
    """The assignment's name for each column in which the totals could be entered."""
    notes: list[Message]

    def name_of(self, row: int) -> str:
        return " ".join(self.rows[row][at].strip() for at in self.names).strip()

    def id_of(self, row: int) -> str:
        return next((self.rows[row][at] for at in self.ids if self.rows[row][at].strip()), "")

    def maximum_of(self, column: int) -> float | None:
        """Returns the maximum mark for the assignment in `column`, or None if the export gives none."""
        if self.site == "worksheet":
            cells = [cell for row in self.rows[:1] for cell in row[column + 1 : column + 2]]
        else:
            cells = [row[column] for row in self.rows if is_points_possible(row)]
        if cells and _NUMBER.fullmatch(cells[0].strip()):
            return float(cells[0].replace(",", "."))
        return None


def is_points_possible(row: list[str]) -> bool:
    return row[0].strip() == "Points Possible"


def read_export(data: bytes) -> GradebookExport:
    table = read_table(io.BytesIO(data), _is_header, field=FIELD)
    if table.titles is None:
        raise InputError(FIELD, "gradebook_no_id")
    titles = [title.strip() for title in table.titles]
    rows = []
    for line, cells in islice(table.rows, MAX_ROWS + 1):
        if not is_empty(cells[len(titles) :]):
            raise InputError(FIELD, "gradebook_row_too_wide", line=line)
        if not is_empty(cells):
            rows.append((cells + [""] * len(titles))[: len(titles)])
    if len(rows) > MAX_ROWS:
        raise InputError(FIELD, "too_many_rows", limit=MAX_ROWS)
    notes = list(table.notes)
    export = _canvas(titles, rows, notes) or _worksheet(titles, rows, notes) or _table(titles, rows, notes)
    if not export.students:
        raise InputError(FIELD, "gradebook_no_students")
    return export


def _words(title: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", unicodedata.normalize("NFKC", title[:200]))
    return " ".join(spaced.lower().split())


def _is_assignment(title: str) -> bool:
    return bool(_MOODLE_ITEM.fullmatch(title) or _CANVAS_ASSIGNMENT.fullmatch(title) or re.search(r"[:：] ?\w", title))


def _is_id(title: str) -> bool:
    words = _words(title)
    return bool(_ID_TITLE.search(words)) and not _NOT_AN_ID.search(words) and not _is_assignment(title)


def _is_name(title: str) -> bool:
    return bool(_NAME_TITLE.search(_words(title))) and not _is_id(title) and not _is_assignment(title)


def _dates(titles: list[str]) -> list[int]:
    """Finds a worksheet's two "Last modified (…)" columns by their brackets, which they have in any language."""
    return [at for at, title in enumerate(titles) if re.search(r"[(（]\D+[)）]$", title)]


def _is_header(titles: list[str]) -> bool:
    return any(_is_id(title) for title in titles) or len(_dates(titles)) >= 2


def _canvas(titles: list[str], rows: list[list[str]], notes: list[Message]) -> GradebookExport | None:
    """Reads a Canvas export. Canvas identifies columns by position, so every column up to Section is kept in place."""
    names = [0, 1] if titles[:2] == ["LastName", "FirstName"] else [0]
    if titles[0] not in ("Student", "LastName") or titles[len(names) :][:1] != ["ID"] or "Section" not in titles:
        return None
    kept = list(range(titles.index("Section") + 1))
    ids = [at for at in kept if titles[at].endswith("ID")]
    students = [at for at, row in enumerate(rows) if any(row[column].strip() for column in ids)]
    assignments = {at: found[1] for at, title in enumerate(titles) if (found := _CANVAS_ASSIGNMENT.fullmatch(title))}
    return GradebookExport("canvas", titles, rows, students, ids, names, kept, assignments, notes)


def _worksheet(titles: list[str], rows: list[list[str]], notes: list[Message]) -> GradebookExport | None:
    """Reads a table as Moodle's grading worksheet. Returns None if it is some other table.

    The worksheet's titles are in the teacher's language, so it is recognised by its shape.
    """
    dates = _dates(titles)
    if not rows or not dates or not all(re.fullmatch(r"\D+\d+", row[0].strip()) for row in rows):
        return None
    if "Grade" in titles:
        grade = titles.index("Grade")
    else:
        # The grade is followed by its maximum, which is the same number in every row.
        constant = [at for at in range(2, dates[0]) if len({row[at] for row in rows}) == 1]
        maxima = [at for at in constant if _NUMBER.fullmatch(rows[0][at])]
        if not maxima or len(dates) != 2 or any(map(_is_assignment, titles)):
            return None
        grade = maxima[-1] - 1
    ids = sorted({0, *_id_columns(titles[:grade], rows)})
    names = [at for at in range(1, grade) if _is_name(titles[at])]
    # Moodle refuses a worksheet without "Last modified (grade)".
    kept = sorted({*ids, *names, *dates})
    return GradebookExport(
        "worksheet", titles, rows, list(range(len(rows))), ids, names, kept, {grade: titles[grade]}, notes
    )


def _id_columns(titles: list[str], rows: list[list[str]]) -> list[int]:
    def holds_addresses(at: int) -> bool:
        return bool(rows) and all(re.fullmatch(r"[^@\s]+@[^@\s]+", row[at].strip()) for row in rows)

    return [at for at, title in enumerate(titles) if _is_id(title) or holds_addresses(at)]


def _table(titles: list[str], rows: list[list[str]], notes: list[Message]) -> GradebookExport:
    """Reads Moodle's export of grades, or any other table with an ID column."""
    ids = _id_columns(titles, rows)
    if not ids:
        raise InputError(FIELD, "gradebook_no_id")
    names = [at for at, title in enumerate(titles) if _is_name(title) and at not in ids]
    groups = [at for at, title in enumerate(titles) if _GROUP_TITLE.search(_words(title))]
    kept = sorted({*ids, *names, *groups})
    items = {at: found[1] for at, title in enumerate(titles) if (found := _MOODLE_ITEM.fullmatch(title))}
    students = [at for at, row in enumerate(rows) if not is_points_possible(row)]
    if items:
        assignments = {at: name for at, name in items.items() if not name.endswith((" total", "总分"))}
        return GradebookExport("moodle", titles, rows, students, ids, names, kept, assignments, notes)
    assignments = {at: title for at, title in enumerate(titles) if title and at not in kept}
    return GradebookExport("table", titles, rows, students, ids, names, kept, assignments, notes)

"""The table of marks that the teacher downloads. Each row records its submission, so the file can be marked again."""

import json
import re
import zlib
from base64 import urlsafe_b64encode
from collections.abc import Callable, Iterator, Sequence
from math import isclose, isfinite
from typing import Any, NamedTuple

from halfway.marking.files.archives import SkippedInput
from halfway.marking.files.forms import cell
from halfway.marking.files.saved import unpack
from halfway.marking.marks import MarkedAnswer, MarkedSubmission, parts_asked
from halfway.marking.students import Student
from halfway.marking.submissions import Submission, SubmittedAnswer
from halfway.marking.tables import Row, escape_formula
from halfway.messages import InputError, Message, excerpt
from halfway.search.problem.choices import as_number

UNDECIDED = "?"
_RECORD = "HALFWAY-MARKS1-"


class MarksFile(NamedTuple):
    submissions: list[Submission]
    """The submissions. Their answers include any marks that the teacher changed."""
    counted: list[str]
    ids: dict[str, str]
    problems: list[SkippedInput]


def marks_table(rows: list[MarkedSubmission], say: Callable[[Message], str] = str) -> Iterator[list[object]]:
    """The header, and then a row for each submission. A part that a student was not asked is left empty."""
    labels = [each.answer.label for each in parts_asked(rows)]
    yield ["id", "student", "file", "saved", "set", *labels, "total", "out of", "counts", "reasons", "record"]
    for row in rows:
        earned = {each.answer.label: f"{each.earned:g}" if each.is_decided else UNDECIDED for each in row.answers}
        explained = [each for each in row.answers if not each.mark.is_right or each.change is not None]
        cells = [
            *(row.student.id, row.student.name, row.submission.file, row.submission.saved, row.document),
            *(earned.get(label, "") for label in labels),
            *(f"{row.total:g}", f"{row.out_of:g}", "yes" if row.counts else "no"),
            " ".join(say(each.explanation) for each in explained),
            _record(row),
        ]
        yield [escape_formula(each) for each in cells]


def _record(row: MarkedSubmission) -> str:
    """Encodes a submission for the `record` column.

    It includes Halfway's own marks, so the teacher's changes can be recognised even after the document is edited.
    """
    answers = [each.answer._replace(change=None) for each in row.answers]
    record = {
        "submission": row.submission._replace(answers=answers)._asdict(),
        "marks": [_original(each) for each in row.answers],
        "id": row.student.id if row.student.id_source == row.submission.student.id_source == "" else None,
        "is_latest": row.is_latest,
    }
    return _RECORD + urlsafe_b64encode(zlib.compress(json.dumps(record).encode())).decode().rstrip("=")


def _original(answer: MarkedAnswer) -> float | None:
    """Halfway's own mark, or None if the cell holds the teacher's mark or is undecided."""
    return answer.original if answer.change is None else None


def is_marks_header(titles: Sequence[str]) -> bool:
    return {"student", "total", "out of", "reasons"} <= {title.strip().lower() for title in titles}


def read_marks(place: str, titles: Sequence[str], rows: Sequence[Row]) -> MarksFile:
    """Reads a downloaded table of marks, with the marks, IDs and counted submissions that the teacher changed."""
    columns = {title.strip().lower(): at for at, title in enumerate(titles)}
    if "record" not in columns:
        raise InputError("file", "marks_without_record")
    marks = MarksFile([], [], {}, [])
    for row in rows:
        where, record = f"{place}:{row.line}", unpack(cell(row, columns["record"]).removeprefix(_RECORD))
        try:
            submission = _submission(record["submission"])
            originals = [None if mark is None else float(mark) for mark in record["marks"]]
            pairs = list(zip(submission.answers, originals, strict=True))
            shown_id, is_latest = record["id"] or submission.student.id, record["is_latest"]
        except (TypeError, KeyError, ValueError):
            marks.problems.append((where, Message("record_damaged")))
            continue
        answers = []
        for answer, original in pairs:
            try:
                answers.append(answer._replace(change=_change(cell(row, columns.get(answer.label)), original)))
            except InputError as error:
                marks.problems.append((where, Message("in_column", column=answer.label, fault=error.message)))
                answers.append(answer)
        marks.submissions.append(submission._replace(answers=answers))
        if cell(row, columns.get("counts")).lower() in ("yes", "y", "是") and not is_latest:
            marks.counted.append(submission.key)
        if _is_corrected(given_id := cell(row, columns.get("id")).removeprefix("'"), str(shown_id)):
            marks.ids[submission.key] = given_id
    return marks


def _submission(fields: dict[str, Any]) -> Submission:
    answers = [
        SubmittedAnswer(abs(int(question)), abs(int(place)), given, board and (str(board[0]), str(board[1])), fault)
        for question, place, given, board, fault, *_ in fields["answers"]
    ]
    texts = {name: str(fields[name]) for name in ("file", "saved", "received", "typed_name", "key")}
    student = Student(*map(str, fields["student"]))
    fingerprint = None if fields["fingerprint"] is None else str(fields["fingerprint"])
    return Submission(student, answers=answers, fingerprint=fingerprint, **texts)


def _change(text: str, original: float | None) -> float | None:
    if text in ("", UNDECIDED):
        return None
    number = as_number(text.replace(",", "."))
    if not isfinite(number) or number < 0:
        raise InputError("file", "mark_not_a_number", text=excerpt(text))
    return None if original is not None and isclose(number, original, rel_tol=1e-5) else number


def _is_corrected(given: str, original: str) -> bool:
    """Whether the teacher changed a student's ID.

    A spreadsheet drops an ID's leading zeros, and writes a long one as 2.02E+11. Those are not corrections.
    """
    if not given or re.fullmatch(r"(?i)\d(?:[.,]\d+)?E\+\d+", given):
        return False
    return given.lstrip("0") != original.lstrip("0")

"""A table of typed answers with a verdict and a reason added for each, as `halfway grade` prints it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from halfway.documents.document import Document
from halfway.marking.files.typed import AnswerTable
from halfway.marking.marker import mark_submission
from halfway.marking.marks import MarkedAnswer
from halfway.messages import Message


class MarkedRow(NamedTuple):
    line: int
    student: list[str]
    """The cells that identify the student, such as name and ID."""
    cells: list[str]
    """The teacher's own cells, and then the marks."""
    answers: list[MarkedAnswer]


def verdict_of(answer: MarkedAnswer) -> str:
    if answer.change is None:
        return answer.mark.verdict
    return "accepted" if answer.change else "rejected"


def reason_of(answer: MarkedAnswer) -> Message:
    if answer.change is None:
        return answer.mark.full_reason
    return Message("overruled", verdict=answer.mark.verdict, reason=answer.mark.full_reason)


def marked_titles(table: AnswerTable) -> list[str]:
    """The header of the marked table.

    A teacher's column that has the same title as a new one gets "(original)" added.
    """
    added = table.mark_titles
    own = [title for at, title in enumerate(table.titles) if at not in table.old_marks]
    return [f"{title} (original)" if title in added else title for title in own] + added


def marked_rows(table: AnswerTable, document: Document | None) -> list[MarkedRow]:
    answers = defaultdict(list)
    for submission in table.submissions:
        for each in mark_submission(submission, document, {}):
            answers[each.answer.row].append(each)
    rows = []
    for number, row in enumerate(table.rows):
        cells = [text for at, text in enumerate(table.cells(row)) if at not in table.old_marks]
        for each in answers[number]:
            cells += [verdict_of(each), reason_of(each)]
        if not table.has_boards:
            cells.append(str(_count_right(answers[number])))
        rows.append(MarkedRow(row.line, table.student_cells(row), cells, answers[number]))
    return rows


def totals(table: AnswerTable, rows: list[MarkedRow]) -> Iterator[list[object]]:
    """Yields a header, and then a row for each student with the numbers of correct answers and of all answers."""
    yield ["student", "right", "answers", *(table.titles[at] for at in table.identifying[1:])]
    for submission in table.submissions:
        own = [rows[number] for number in dict.fromkeys(answer.row for answer in submission.answers)]
        answers = [each for row in own for each in row.answers]
        name, *others = own[0].student
        yield [name, _count_right(answers), len(answers), *others]


def _count_right(answers: list[MarkedAnswer]) -> int:
    return sum(answer.earned > 0 for answer in answers)

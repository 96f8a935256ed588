"""What the teacher should look at: the things that need a decision, and the most common mistakes."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from halfway.documents.document import fingerprint_of, normalised_id
from halfway.marking.marker import ClassMarks
from halfway.marking.marks import MarkedAnswer, MarkedSubmission
from halfway.marking.resubmissions import by_student
from halfway.messages import Message, excerpt


class OpenDecision(NamedTuple):
    """A case that the teacher must decide, such as an unreadable answer or a student with several submissions."""

    kind: str
    """`unreadable`, `several` or `other_id`."""
    text: Message
    rows: list[MarkedSubmission]
    answer: MarkedAnswer | None = None

    @property
    def key(self) -> str:
        return fingerprint_of([self.kind, sorted(row.key for row in self.rows), self.answer and self.answer.key])


class Mistake(NamedTuple):
    students: int
    row: MarkedSubmission
    answer: MarkedAnswer
    """One answer that shows the mistake."""


def open_decisions(marks: ClassMarks) -> list[OpenDecision]:
    return [*_unreadable(marks), *_other_ids(marks.rows), *_resubmissions(marks)]


def common_mistakes(marks: ClassMarks) -> list[Mistake]:
    """The class's mistakes, most common first. A mistake counts as the same in every version of a question."""
    examples = defaultdict[tuple[str, str], dict[str, tuple[MarkedSubmission, MarkedAnswer]]](dict)
    for row in marks.counted:
        for each in row.answers:
            if each.mark.mistake and each.earned < each.part.marks:
                examples[each.answer.label, each.mark.mistake].setdefault(row.student_key, (row, each))
    mistakes = [Mistake(len(students), *next(iter(students.values()))) for students in examples.values()]
    return sorted(mistakes, key=lambda mistake: (-mistake.students, mistake.answer.answer[:2]))


def _name(row: MarkedSubmission) -> str:
    return excerpt(row.student.label or row.submission.file, 80)


def _unreadable(marks: ClassMarks) -> Iterator[OpenDecision]:
    for row in marks.counted:
        for each in row.answers:
            if each.mark.status == "unreadable" and each.change is None:
                text = Message("doubt_unreadable", name=_name(row), part=each.answer.label, reason=each.mark.reason)
                yield OpenDecision("unreadable", text, [row], each)


def _resubmissions(marks: ClassMarks) -> Iterator[OpenDecision]:
    for own in by_student(marks.rows):
        if len(own) == 1 or any(row.key in marks.chosen for row in own):
            continue
        values = {"name": _name(own[-1]), "count": len(own), "file": excerpt(own[-1].submission.file, 200)}
        if not own[-1].student.id:
            yield OpenDecision("several", Message("doubt_namesakes", **values), own)
        elif len({repr([each.given_text for each in row.answers]) for row in own}) > 1:
            yield OpenDecision("several", Message("doubt_several", **values), own)


def _other_ids(rows: list[MarkedSubmission]) -> Iterator[OpenDecision]:
    """Finds files that were saved under an ID other than the sender's, and files that two students handed in."""
    saved = [row for row in rows if row.submission.fingerprint and row.student.id_source]
    typed = [row for row in saved if row.student.typed_id]
    own = {row.key for row in typed if row.student.is_known_as(row.student.typed_id)}
    # Students do not know their number on Canvas or Moodle, so there the IDs are expected to differ.
    usually_agree = 2 * len(own) > len(typed)
    sharing = defaultdict[str, list[MarkedSubmission]](list)
    for row in saved:
        sharing[_saved_by(row)].append(row)
    for row in saved:
        if row.key in own or _is_group_work(row, sharing, own):
            continue
        typed_id = excerpt(row.student.typed_id)
        others = [each for each in sharing[_saved_by(row)] if _are_unrelated(row, each)]
        if owner := next((each for each in others if each.key in own), None):
            yield OpenDecision("other_id", Message("doubt_saved_by", name=_name(row), other=_name(owner)), [row, owner])
        elif typed_id and (row.student.id_source == "roster" or usually_agree):
            yield OpenDecision("other_id", Message("doubt_typed_id", name=_name(row), id=typed_id), [row, *others[:1]])
        elif others and _are_unrelated(row, first := sharing[_saved_by(row)][0]):
            code = "doubt_same_id" if typed_id else "doubt_same_file"
            yield OpenDecision(
                "other_id", Message(code, name=_name(row), other=_name(first), id=typed_id), [row, first]
            )


def _saved_by(row: MarkedSubmission) -> str:
    """Returns a key for whoever saved the answers: the typed ID, or else the time, typed name and answers together."""
    if row.student.typed_id:
        return normalised_id(row.student.typed_id)
    submission = row.submission
    return repr([submission.saved or row.key, submission.typed_name, [each.given_text for each in row.answers]])


def _are_unrelated(first: MarkedSubmission, second: MarkedSubmission) -> bool:
    """Whether two submissions are from different students who are not in one group.

    A Gradescope group shares one file.
    """
    return first.student_key != second.student_key and first.submission.file != second.submission.file


def _is_group_work(row: MarkedSubmission, sharing: dict[str, list[MarkedSubmission]], own: set[str]) -> bool:
    return any(each.key in own and each.submission.file == row.submission.file for each in sharing[_saved_by(row)])

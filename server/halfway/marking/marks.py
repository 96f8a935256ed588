"""The records that marking produces: marked answers and marked submissions."""

from typing import Any, NamedTuple

from halfway.documents.parts import Part, PartMark
from halfway.documents.question import Question
from halfway.marking.students import Student
from halfway.marking.submissions import Submission, SubmittedAnswer
from halfway.messages import Message, excerpt

UNDECIDED = ("unreadable", "pending")


class MarkedAnswer(NamedTuple):
    """A student's answer to one part, with its mark."""

    answer: SubmittedAnswer
    part: Part
    question: Question | None
    """The student's version of the question, or None if it could not be determined, as for an unreadable board."""
    mark: PartMark
    key: str
    """Identifies the answer by its student, question and content, so a changed mark survives a new download."""
    change: float | None
    """The teacher's own mark, if there is one."""

    @property
    def original(self) -> float | None:
        """Halfway's own mark. None if the teacher must decide."""
        if self.mark.status in UNDECIDED:
            return None
        return self.part.marks if self.mark.is_right else 0

    @property
    def is_decided(self) -> bool:
        return self.change is not None or self.original is not None

    @property
    def earned(self) -> float:
        return (self.original or 0) if self.change is None else self.change

    @property
    def given_text(self) -> str:
        given: Any = self.answer.given
        items = given if isinstance(given, list) else [given]
        texts = [f"{item:.10g}" if isinstance(item, float) else str(item) for item in items if item is not None]
        return " ".join(texts).encode(errors="replace").decode()

    @property
    def right_text(self) -> str:
        return self.question.key_text(self.answer.place) if self.question else ""

    @property
    def explanation(self) -> Message:
        """Explains why this answer lost marks or had its mark changed, quoting it and the correct answer."""
        reason = self.mark.reason
        if self.change is not None:
            reason = Message("mark_was_changed", marks=f"{self.change:g}", reason=reason)
        given, right = (excerpt(text, 300) or "–" for text in (self.given_text, self.right_text))
        return Message("reason_with_answers", part=self.answer.label, reason=reason, given=given, right=right)


class MarkedSubmission(NamedTuple):
    """A submission with all its answers marked. It is one row of the table of marks."""

    submission: Submission
    document: str
    """The name of the document that the submission answers."""
    answers: list[MarkedAnswer]
    student: Student
    """The student named in the submission, with the ID that the teacher corrected, if any."""
    student_key: str = ""
    """A key that is the same for all of one student's submissions."""
    is_latest: bool = True
    counts: bool = True
    """Whether this is the student's submission that counts. The latest counts, unless the teacher chose another."""

    @property
    def key(self) -> str:
        return self.submission.key

    @property
    def total(self) -> float:
        return round(sum(answer.earned for answer in self.answers), 9)

    @property
    def out_of(self) -> float:
        return round(sum(answer.part.marks for answer in self.answers), 9)

    @property
    def is_decided(self) -> bool:
        return all(answer.is_decided for answer in self.answers)


def parts_asked(rows: list[MarkedSubmission]) -> list[MarkedAnswer]:
    """One example answer for each part that anyone was asked, in the document's order, for the table's headings."""
    examples = {answer.answer[:2]: answer for row in reversed(rows) for answer in row.answers}
    return [examples[part] for part in sorted(examples)]

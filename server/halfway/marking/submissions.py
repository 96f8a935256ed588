"""One student's answers, in the same form wherever they came from."""

from typing import Any, NamedTuple

from halfway.marking.students import Student


def part_label(question: int, place: int) -> str:
    """`1a` for the first part of the first question. Parts after `z` are `aa`, `ab` and so on."""
    letters = chr(ord("a") + place % 26)
    if place >= 26:
        letters = chr(ord("a") + place // 26 - 1) + letters
    return f"{question + 1}{letters}"


class SubmittedAnswer(NamedTuple):
    """A student's answer to one part, before it is marked."""

    question: int
    place: int
    """The positions of the question in the document and of the part in the question, both counted from 0."""
    given: Any
    board: tuple[str, str] | None = None
    """The start and the goal, if the answer came with its own board and so needs no document."""
    fault: str | None = None
    """Why the table row with this answer could not be read."""
    change: float | None = None
    """The mark that the teacher gave this answer in a marked file. Infinity stands for full marks."""
    row: int = 0
    """The index of the table row that holds this answer."""

    @property
    def label(self) -> str:
        return part_label(self.question, self.place)


class Submission(NamedTuple):
    student: Student
    file: str
    answers: list[SubmittedAnswer]
    fingerprint: str | None = None
    """The fingerprint of the document that was answered. None for a table of typed answers, which records none."""
    saved: str = ""
    """When the answers were saved, in UTC by the student's clock, or the time that a form gives."""
    received: str = ""
    """When the course site received the submission, as text that sorts by time. Empty if unknown."""
    typed_name: str = ""
    """The name under which the answers were saved."""
    key: str = ""
    """A unique key for the submission, which stays the same when more files are added."""

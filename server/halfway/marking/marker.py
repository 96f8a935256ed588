"""Marks each submission against the document that it answers, in the student's own version."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from halfway.documents.document import Document, Scene, fingerprint_of, normalised_id, version_for
from halfway.documents.parts import Part, PartMark
from halfway.documents.question import Question, ask
from halfway.marking.files.archives import File, SkippedInput
from halfway.marking.files.choices import ChosenColumns
from halfway.marking.files.reading import ClassFiles, TableColumns
from halfway.marking.files.typed import TableOptions
from halfway.marking.marks import MarkedAnswer, MarkedSubmission
from halfway.marking.resubmissions import choose_counted
from halfway.marking.submissions import Submission, SubmittedAnswer
from halfway.messages import InputError, Message, excerpt
from halfway.search.pacing import paced

RunCode = Callable[[dict[str, Any]], Mapping[str, Any] | None]
"""Runs a student's code and returns the report on it, or None if it has not been run yet."""
_MOVES = Part("moves", "", 1)


class Decisions(NamedTuple):
    """What the teacher has decided. Each is keyed so that it still applies when more files are added."""

    changes: Mapping[str, float | None] = {}
    """The teacher's own marks, by `MarkedAnswer.key`. None undoes a change that was read from a file of marks."""
    counted: Sequence[str] = ()
    """The keys of submissions that count instead of the student's latest. A later key wins."""
    ids: Mapping[str, str] = {}
    """Corrected IDs, by the key of a submission."""
    columns: Mapping[str, ChosenColumns] = {}
    """Chosen columns, by the name of a table."""


class ClassMarks(NamedTuple):
    """The result of marking a class."""

    rows: list[MarkedSubmission]
    """One for each submission, in order of ID."""
    problems: list[SkippedInput]
    notes: list[Message]
    tables: list[TableColumns]
    other_documents: Counter[str]
    """How many submissions answer each document that was not given, by its fingerprint."""
    chosen: Collection[str]
    """The keys of the submissions that the teacher chose to count."""

    @property
    def counted(self) -> list[MarkedSubmission]:
        return [row for row in self.rows if row.counts]


def mark_class(
    documents: Sequence[tuple[str, Document]],
    files: Iterable[File],
    decisions: Decisions | None = None,
    options: TableOptions | None = None,
    run_code: RunCode | None = None,
) -> ClassMarks:
    """Marks all the files against the named documents.

    Saved answers are marked against the first document with their fingerprint. Typed answers use the first document.
    """
    decisions = decisions or Decisions()
    first = documents[0] if documents else ("", None)
    found = ClassFiles(files, first[1], options or TableOptions(), decisions.columns)
    answered = {each: named for named in reversed(documents) for each in named[1].fingerprints}
    ids, rows, others = {**found.ids, **decisions.ids}, [], Counter[str]()
    for submission in paced(found.submissions.values(), 1):
        student, fingerprint = submission.student, submission.fingerprint
        if fingerprint is not None and fingerprint not in answered:
            others[fingerprint] += 1
            found.problems.append((submission.file, Message("answers_other_document", name=excerpt(student.label, 80))))
            continue
        name, document = first if fingerprint is None else answered[fingerprint]
        if corrected := ids.get(submission.key, "").strip():
            student = student._replace(id=corrected, email="", id_source="roster")
            if not student.typed_id:  # The student's version of the questions was unknown without an ID.
                submission = submission._replace(student=submission.student._replace(typed_id=corrected))
        answers = mark_submission(submission, document, decisions.changes, run_code)
        rows.append(MarkedSubmission(submission, name, answers, student))
    counted = [*found.counted, *decisions.counted]
    return ClassMarks(choose_counted(rows, counted), found.problems, found.notes, found.tables, others, set(counted))


def mark_submission(
    submission: Submission,
    document: Document | None,
    changes: Mapping[str, float | None],
    run_code: RunCode | None = None,
) -> list[MarkedAnswer]:
    """Marks each answer of one submission, and applies the teacher's `changes`."""
    scenes = document.questions if document else []
    student, marked = submission.student, []
    owner = normalised_id(student.id) or submission.key
    for answer in _answers_to_mark(submission, scenes):
        try:
            question = _question_for(answer, scenes, student.typed_id)
            part, mark = question.parts[answer.place], question.mark(answer.place, answer.given, run_code)
        except InputError as error:
            question, part, mark = None, _part_for(answer, scenes), _unreadable(error.message)
        key = fingerprint_of([owner, answer.label, question and question.search, part[:2], answer.given])
        change = changes.get(key, answer.change)
        if change == float("inf"):
            change = part.marks
        marked.append(MarkedAnswer(answer, part, question, mark, key, change))
    return marked


def _answers_to_mark(submission: Submission, scenes: Sequence[Scene]) -> list[SubmittedAnswer]:
    """The answers to mark. For a table they are its columns, and for saved answers every part of the document."""
    if submission.fingerprint is None:
        return submission.answers
    given = {answer[:2]: answer for answer in submission.answers}
    parts = [(at, place) for at, scene in enumerate(scenes) for place in range(len(scene.parts))]
    return [given.get(part) or SubmittedAnswer(*part, None) for part in parts]


def _question_for(answer: SubmittedAnswer, scenes: Sequence[Scene], typed_id: str) -> Question:
    """The version of the question that the student was asked. Raises InputError if that cannot be determined."""
    if isinstance(answer.fault, Message):
        raise InputError("file", answer.fault.code, **answer.fault.values)
    if answer.fault:
        raise InputError("file", "recorded_fault", fault=answer.fault)
    if answer.board:
        return _board_question(*answer.board)
    if not _has_part(answer, scenes):
        raise InputError("file", "part_not_in_document", part=answer.label)
    scene = scenes[answer.question]
    if scene.searches[1:] and not typed_id:
        raise InputError("file", "version_unknown")
    return scene.question(version_for(typed_id, scene))


def _has_part(answer: SubmittedAnswer, scenes: Sequence[Scene]) -> bool:
    return answer.question < len(scenes) and answer.place < len(scenes[answer.question].parts)


def _part_for(answer: SubmittedAnswer, scenes: Sequence[Scene]) -> Part:
    if answer.board or not _has_part(answer, scenes):
        return _MOVES
    return scenes[answer.question].parts[answer.place]


@lru_cache(maxsize=1024)
def _board_question(start: str, goal: str) -> Question:
    return ask({"start": start, "goal": goal}, [_MOVES])


def _unreadable(reason: Message) -> PartMark:
    return PartMark("unreadable", reason, verdict="unreadable")

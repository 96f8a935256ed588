"""Marks a class for the page. The page sends all its files and decisions with each request."""

import csv
import io
from base64 import b64decode
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from halfway.documents.document import Document, fingerprint_of
from halfway.documents.question import with_every_rule
from halfway.marking.exercises import open_document
from halfway.marking.files.archives import File, SkippedInput
from halfway.marking.files.marks_file import marks_table
from halfway.marking.files.reading import TableColumns
from halfway.marking.files.typed import TableOptions
from halfway.marking.marker import ClassMarks, Decisions, mark_class
from halfway.marking.marks import MarkedAnswer, MarkedSubmission, parts_asked
from halfway.marking.review import Mistake, OpenDecision, common_mistakes, open_decisions
from halfway.messages import InputError, Message
from halfway.operations.request import Reply, Request, errors_as_replies
from halfway.search.problem.choices import real_number

MAX_DOCUMENTS, MAX_MISTAKES = 40, 20
Value = TypeVar("Value")


@errors_as_replies
def mark(request: Request) -> Reply:
    """Marks the submitted files, and returns the table of marks.

    Code is never run here. The reply lists it under `pending`, and the page sends the reports in `code_marks`.
    """
    request.host.expect_boards(None)
    documents, faults = _documents(request)
    files = _read(request, "file", lambda given: [File(str(name), b64decode(data)) for name, data in given], [])
    reports = _read(request, "code_marks", lambda given: {key: dict(each) for key, each in given.items()}, {})
    options = TableOptions(request.text("goal") or None, None, request.text("encoding") or None)
    marks = mark_class(documents, files, _decisions(request), options, lambda job: reports.get(fingerprint_of(job)))
    if faults and not documents and not marks.rows:
        raise InputError("documents", faults[0][1].code, **faults[0][1].values)
    settled = _read(request, "settled", lambda given: {str(key) for key in given}, [])
    parts = parts_asked(marks.rows)
    jobs = [each.mark.job for row in marks.rows for each in row.answers if each.mark.status == "pending"]
    notes = [note for note in dict.fromkeys(marks.notes) if _is_worth_showing(note)]
    return {
        "columns": [_column(each, documents) for each in parts],
        "out_of": max((row.out_of for row in marks.rows), default=0),
        "students": len(marks.counted),
        "rows": [_row(row, parts) for row in marks.rows],
        "decisions": [_decision(doubt) for doubt in open_decisions(marks) if doubt.key not in settled],
        "mistakes": [_mistake(mistake) for mistake in common_mistakes(marks)[:MAX_MISTAKES]],
        "tables": [_table(table) for table in marks.tables],
        "problems": [list(problem) for problem in (*faults, *marks.problems)],
        "notes": notes,
        "has_other_encoding": any(note.code == "encoding_used" for note in notes),
        "other_documents": dict(marks.other_documents),
        "pending": [{"key": key, "request": job} for key, job in {fingerprint_of(job): job for job in jobs}.items()],
        "csv": _csv(marks, request.language),
    }


def _is_worth_showing(note: Message) -> bool:
    """Whether the page should show this note about how a file was read.

    The page shows the columns in its own way, and mentions an encoding only if it is not UTF-8.
    """
    if note.code == "encoding_used":
        return bool(note.values["name"] != "utf-8")
    return note.code != "columns_used"


def _read(request: Request, name: str, read: Callable[[Any], Value], empty: object) -> Value:
    try:
        return read(request.values.get(name) or empty)
    except InputError:
        raise
    except (TypeError, ValueError, AttributeError):
        raise InputError(name, "bad_value", name=name, text="") from None


def _documents(request: Request) -> tuple[list[tuple[str, Document]], list[SkippedInput]]:
    """Returns the readable documents that have questions, and an error for each document that cannot be read."""
    texts = _read(request, "documents", lambda given: [(str(name), str(text).encode()) for name, text in given], [])
    if len(texts) > MAX_DOCUMENTS:
        raise InputError("documents", "too_many_documents", limit=MAX_DOCUMENTS)
    documents, faults = [], []
    for name, text in texts:
        try:
            document = open_document(text, "utf-8")
            document.check()
        except InputError as error:
            faults.append((name, error.message))
            continue
        if document.questions:
            documents.append((name, document))
    return documents, faults


def _decisions(request: Request) -> Decisions:
    def changes(given: Mapping[str, Any]) -> dict[str, float | None]:
        return {key: None if each is None else real_number("marks", each, 0, 1000) for key, each in given.items()}

    def columns(given: Mapping[str, Any]) -> dict[str, dict[str, int | None]]:
        return {file: {key: at if at is None else int(at) for key, at in own.items()} for file, own in given.items()}

    return Decisions(
        _read(request, "changes", changes, {}),
        _read(request, "counted", lambda given: [str(key) for key in given], []),
        request.texts("ids"),
        _read(request, "columns", columns, {}),
    )


def _column(example: MarkedAnswer, documents: list[tuple[str, Document]]) -> dict[str, Any]:
    answer, part = example.answer, example.part
    scenes = documents[0][1].questions if documents and not answer.board else []
    return {
        "label": answer.label,
        "question": answer.question + 1,
        "title": scenes[answer.question].title if answer.question < len(scenes) else "",
        "kind": part.kind,
        "about": part.about,
        "worth": part.marks,
    }


def _row(row: MarkedSubmission, parts: list[MarkedAnswer]) -> dict[str, Any]:
    student, marks = row.student, {each.answer.label: _mark(each) for each in row.answers}
    return {
        "key": row.key,
        "id": student.id,
        "ids": list(student.ids),
        "name": student.name,
        "typed_id": student.typed_id,
        "email": student.email,
        "student": row.student_key,
        "file": row.submission.file,
        "saved": row.submission.saved,
        "document": row.document,
        "counts": row.counts,
        "is_decided": row.is_decided,
        "total": row.total,
        "out_of": row.out_of,
        "marks": [marks.get(part.answer.label) for part in parts],
    }


def _mark(answer: MarkedAnswer) -> dict[str, Any]:
    return {
        "key": answer.key,
        "status": answer.mark.status,
        "earned": answer.earned,
        "original": answer.original,
        "worth": answer.part.marks,
        "changed": answer.change is not None,
        "given": answer.given_text,
        "read": answer.mark.read,
        "right": answer.right_text,
        "reason": answer.mark.reason,
        "step": answer.mark.step,
        "search": _search(answer),
    }


def _search(answer: MarkedAnswer) -> dict[str, str] | None:
    return with_every_rule(answer.question.search) if answer.question and answer.question.search else None


def _decision(doubt: OpenDecision) -> dict[str, Any]:
    described = {"key": doubt.key, "kind": doubt.kind, "text": doubt.text, "rows": [row.key for row in doubt.rows]}
    return described | ({"mark": doubt.answer.key, "worth": doubt.answer.part.marks} if doubt.answer else {})


def _mistake(mistake: Mistake) -> dict[str, Any]:
    example = mistake.answer
    return {
        "question": example.answer.question + 1,
        "label": example.answer.label,
        "count": mistake.students,
        "text": example.mark.description,
        "example": {"row": mistake.row.key, "mark": example.key},
        "search": _search(example),
        "step": example.mark.step,
    }


def _table(table: TableColumns) -> dict[str, Any]:
    choices = [
        {"key": key, "label": label, "column": column, "unclear": doubt is not None}
        for key, label, column, doubt in table.choices
    ]
    return table._asdict() | {"choices": choices}


def _csv(marks: ClassMarks, language: str) -> str:
    def say(message: Message) -> str:
        return message if language == "en" else message.say(language)

    text = io.StringIO()
    csv.writer(text).writerows(marks_table(marks.rows, say))
    return text.getvalue()

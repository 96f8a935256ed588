"""Finds the submissions in a class's files: saved answers, tables of typed answers, and marks downloaded earlier."""

import io
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from halfway.documents.document import Document, fingerprint_of
from halfway.marking.files.archives import File, SkippedInput, Unpacker
from halfway.marking.files.choices import ChosenColumns, ColumnChoice, chosen_columns, columns_used, student_choices
from halfway.marking.files.forms import cell, chosen_sender_columns, sender_columns, senders_of
from halfway.marking.files.marks_file import is_marks_header, read_marks
from halfway.marking.files.saved import PREFIX, packed_lines, read_saved, text_of
from halfway.marking.files.typed import AnswerTable, TableOptions, read_answer_table, why_no_header
from halfway.marking.students import GRADESCOPE_METADATA, Sender, Senders
from halfway.marking.submissions import Submission
from halfway.marking.tables import Row, Table, filled_rows, is_empty, read_table
from halfway.messages import InputError, Message, sentences
from halfway.search.pacing import paced
from halfway.spaces.files import WORKBOOK


class TableColumns(NamedTuple):
    file: str
    titles: list[str]
    choices: list[ColumnChoice]
    fault: Message | None = None
    """Why the table was not marked, if the teacher must choose its columns."""


class ClassFiles:
    """The submissions found in a class's files, with the problems and notes from reading them."""

    def __init__(
        self,
        files: Iterable[File],
        document: Document | None,
        options: TableOptions,
        columns: Mapping[str, ChosenColumns],
    ) -> None:
        """Reads the files. Typed answers are taken to be answers to `document`.

        `columns` has the teacher's chosen columns by file name. Those under "" apply to every file.
        """
        self.submissions: dict[str, Submission] = {}
        self.problems: list[SkippedInput] = []
        self.notes: list[Message] = []
        self.tables: list[TableColumns] = []
        self.counted: list[str] = []
        self.ids: dict[str, str] = {}
        """`counted` and `ids` are the decisions that the teacher wrote in a file of marks."""
        self._document, self._options, self._columns = document, options, columns
        self._repeats = Counter[tuple[str, str]]()
        unpacked = list(Unpacker(self.problems).files(files))
        senders = Senders(file.place for file in unpacked)
        # Gradescope's metadata is read first, because it says whose the other files are.
        for file in paced(sorted(unpacked, key=_metadata_first), 10):
            try:
                self._read(file, senders)
            except InputError as error:
                self.problems.append((file.place, error.message))

    def _read(self, file: File, senders: Senders) -> None:
        known = senders.of(file.place)
        if file.place.endswith(GRADESCOPE_METADATA) and not known:
            senders.add_gradescope(file.place, file.data)
            return
        is_table = file.data.startswith(WORKBOOK) or file.place.lower().endswith((".csv", ".tsv"))
        # A table that the teacher gave may have any name, or come through a pipe.
        may_be_table = not known and not file.container and not file.place.lower().endswith((".eml", ".html"))
        if not (is_table or may_be_table) or not self._read_table(file, known, is_table):
            self._read_lines(file, file.place, text_of(file.place, file.data), known or [Sender()])

    def _read_table(self, file: File, known: list[Sender], is_table: bool) -> bool:
        """Reads the file as a table of marks, saved answers or typed answers. Returns False if it is none of these."""
        table = read_table(io.BytesIO(file.data), _is_form_header, self._options.encoding)
        if table.titles is None and is_table:
            table = read_table(io.BytesIO(file.data), lambda titles: not is_empty(titles), self._options.encoding)
        titles, rows = table.titles or [], filled_rows(table) if table.titles or is_table else []
        if is_marks_header(titles):
            self._read_marks(file, titles, rows, is_teachers=not known and not file.container)
        elif PREFIX in " ".join(titles) or any(PREFIX in cell for row in rows for cell in row.cells):
            if not is_table and "id" not in sender_columns(titles):
                return False
            self._read_form(file, table, rows, known)
        elif known or (not is_table and PREFIX in text_of(file.place, file.data)):
            return False
        else:
            return self._read_typed(file, table._replace(rows=iter(rows)), is_table)
        return True

    def _read_form(self, file: File, table: Table, rows: list[Row], known: list[Sender]) -> None:
        """Reads a form's export in which each row holds a student's saved answers."""
        self.problems += [(file.place, note) for note in table.notes]
        if table.encoding not in (None, "utf-8"):
            self.notes.append(Message("encoding_used", name=table.encoding))
        titles = table.titles or []
        if PREFIX in " ".join(titles):
            self._read_lines(file, file.place, "\n".join(titles), known or [Sender()])
            places = {}
        else:
            with_answers = {at for row in rows for at, text in enumerate(row.cells) if PREFIX in text}
            chosen = chosen_columns(titles, self._chosen(file))
            places = chosen_sender_columns(sender_columns(titles, with_answers), chosen)
        if not known and PREFIX not in " ".join(titles):
            self.tables.append(TableColumns(file.place, titles, choices := student_choices(places)))
            if any(choice.column is not None for choice in choices):
                self.notes.append(columns_used(choices, titles))
        has_sheets = any(note.code == "sheets_joined" for note in table.notes)
        for row, sender in zip(rows, senders_of(rows, places), strict=True):
            sheet = f"/{cell(row, len(titles) - 1)}" if has_sheets else ""
            self._read_lines(file, f"{file.place}{sheet}:{row.line}", "\n".join(row.cells), known or [sender])

    def _read_lines(self, file: File, place: str, text: str, senders: list[Sender]) -> None:
        lines = list(packed_lines(text))
        if not lines:
            self.problems.append((place, Message("no_answers_in_file")))
        for packed in lines:
            submissions = [found for sender in senders if (found := read_saved(packed, place, sender))]
            if not submissions:
                self.problems.append((place, Message("saved_answers_damaged")))
            for submission in submissions:
                self._add(file, submission)

    def _read_typed(self, file: File, any_table: Table, is_table: bool) -> bool:
        table = read_answer_table(io.BytesIO(file.data), self._document, self._options.encoding, self._chosen(file))
        if table.titles is None:
            if not is_table:
                return False
            if not self._document or sum(map(bool, any_table.titles or ())) < 2 or file.container:
                raise why_no_header(table, self._document)
            table = any_table  # The teacher can still say which column is which.
        answers = AnswerTable(file.place, table, self._document, self._options, self._chosen(file))
        choices, fault = answers.choices, answers.fault
        if fault and fault.code == "no_question_columns":
            fault = sentences(Message("no_saved_answers_in_table"), fault)
            choices = [each if each.key in ("id", "name") else each._replace(doubt=fault) for each in choices]
        self.tables.append(TableColumns(file.place, answers.titles, choices, fault))
        self.notes += answers.notes
        for submission in answers.submissions:
            self._add(file, submission)
        return True

    def _read_marks(self, file: File, titles: list[str], rows: list[Row], is_teachers: bool) -> None:
        if not is_teachers:  # A student could otherwise hand in marks of their own.
            raise InputError("file", "marks_file_inside")
        marks = read_marks(file.place, titles, rows)
        self.submissions |= {submission.key: submission for submission in marks.submissions}
        self.problems += marks.problems
        self.counted += marks.counted
        self.ids |= marks.ids
        changes = sum(answer.change is not None for each in marks.submissions for answer in each.answers)
        self.notes.append(Message("changes_read", count=changes, file=file.place))

    def _chosen(self, file: File) -> ChosenColumns:
        return self._columns.get(file.place) or self._columns.get("", {})

    def _add(self, file: File, submission: Submission) -> None:
        """Adds a submission under a stable key, so that a submission found in two downloads gets only one row."""
        student, _, answers, fingerprint, saved, received, *_ = submission
        # The file's name distinguishes two students who have the same name and answers, and no ID.
        # A browser adds a number, as in `form (1).csv`, to the name of a file that is downloaded again.
        sender = student.id if student.id_source else re.sub(r" ?\(\d+\)", "", file.place.removeprefix(file.container))
        given = [(*answer[:3], answer.board) for answer in answers]
        key = fingerprint_of([sender, student.typed_id, student.name, fingerprint, saved, received, given])
        self._repeats[file.container or file.place, key] += 1
        key = f"{key}-{self._repeats[file.container or file.place, key]}"
        earlier = self.submissions.get(key)
        if not earlier or any(answer.change is not None for answer in answers):
            self.submissions[key] = submission._replace(key=key)


def _metadata_first(file: File) -> tuple[bool, int]:
    is_metadata = file.place.endswith(GRADESCOPE_METADATA)
    return not is_metadata, len(file.place) if is_metadata else 0


def _is_form_header(titles: list[str]) -> bool:
    """Whether the row is a form's header. A row of saved answers also counts, so that it is not skipped as a title."""
    return any(PREFIX in title for title in titles) or (sum(map(bool, titles)) > 1 and bool(sender_columns(titles)))

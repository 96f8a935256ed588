"""Reads a table of typed answers, which has either a board and an answer in each row, or a column for each part."""

from itertools import islice
from math import inf
from typing import BinaryIO, NamedTuple, get_args

from halfway.checking.grading import Verdict
from halfway.documents.document import Document
from halfway.marking.columns import Columns, identifying_columns, is_header, kind_of, plain_title
from halfway.marking.files.choices import (
    ChosenColumns,
    ColumnChoice,
    board_choices,
    chosen_columns,
    columns_used,
    numbered_columns,
    part_choices,
    student_choices,
    with_teachers_choices,
)
from halfway.marking.files.forms import cell, chosen_sender_columns, sender_columns, senders_of
from halfway.marking.submissions import Submission, SubmittedAnswer, part_label
from halfway.marking.tables import Row, Table, filled_rows, read_table
from halfway.messages import InputError, Message, excerpt
from halfway.spaces.tiles.board import write
from halfway.spaces.tiles.notation import read_puzzle

_CHANGES = {"accepted": inf, "rejected": 0.0}
"""The verdicts that a teacher may write in a marked table."""
_VERDICTS = {"", "right", "wrong", "blank", "pending", *_CHANGES, *get_args(Verdict)}


class TableOptions(NamedTuple):
    goal: str | None = None
    shape: str | None = None
    """The goal and the shape are for boards that come without their own."""
    encoding: str | None = None


def read_answer_table(file: BinaryIO, document: Document | None, encoding: str | None, chosen: ChosenColumns) -> Table:
    """Reads a table of typed answers.

    The header is the first row that names questions, or a start and moves, or the columns that were chosen.
    """
    wanted = {plain_title(title) for title in chosen.values() if isinstance(title, str)}

    def is_either_header(titles: list[str]) -> bool:
        if wanted and wanted <= set(map(plain_title, titles)):
            return True
        return (document is not None and _names_questions(titles)) or is_header(titles, "start", "moves")

    return read_table(file, is_either_header, encoding)


def _names_questions(titles: list[str]) -> bool:
    """Whether the row is a header that names questions.

    Bare numbers could be a student's answers, so they must count up from 1 or stand beside a title such as `Name`.
    """
    numbered = numbered_columns(titles)
    if not numbered or sum(map(bool, titles)) < 2:
        return False
    if any(not titles[at].strip().isdigit() for at in numbered):
        return True
    counts_up = len(numbered) > 1 and [number for number, _ in numbered.values()] == [*range(1, len(numbered) + 1)]
    return counts_up or any((kind_of(title) or ("",))[0] == "student" and "@" not in title for title in titles)


def why_no_header(table: Table, document: Document | None) -> InputError:
    """The most helpful error for a table in which no header was found."""
    if document:
        return InputError("file", "no_question_columns")
    top = " ".join(row.cells[0] for row in islice(table.rows, 5))
    titles = top.replace(";", ",").replace("\t", ",").split(",")
    if len(numbered_columns(titles)) > 1:
        return InputError("file", "needs_exercises")
    has_start = any((kind_of(word) or ("",))[0] == "start" for title in titles for word in title.split()[:1])
    return InputError("file", "no_moves_column" if has_start else "no_header")


class AnswerTable:
    """The submissions in a table. If the columns to use are unclear, `submissions` is empty and `fault` says why."""

    def __init__(
        self, place: str, table: Table, document: Document | None, options: TableOptions, chosen: ChosenColumns
    ) -> None:
        self.place, self.titles = place, [title.strip() for title in table.titles or ()]
        self.rows = filled_rows(table)
        self.notes: list[Message] = [*table.notes]
        if table.encoding:
            self.notes.append(Message("encoding_used", name=table.encoding))
        self._options, self._separator, self._default_goals = options, table.separator, 0
        places = chosen_columns(self.titles, chosen)
        has_questions = any(key[:1].isdigit() for key in places) or numbered_columns(self.titles)
        if not has_questions and is_header(self.titles, "start", "moves"):
            document = None
        self.has_boards = document is None
        found = part_choices(self.titles, document, [*places.values()]) if document else board_choices(self.titles)
        if unknown := places.keys() - {"id", "name", *(choice.key for choice in found)}:
            raise InputError("column", "no_such_choice", key=excerpt(min(unknown)))
        found = with_teachers_choices(found, places)
        self._columns = {choice.key: choice.column for choice in found if choice.column is not None}
        self._parts = self._parts_asked(document) if document else {}
        self.old_marks = self._find_old_marks()
        others = {*self._columns.values(), *self.old_marks}
        self._senders = chosen_sender_columns(sender_columns(self.titles, others), places)
        self.identifying = identifying_columns(self.titles, others)
        """The columns that tell students apart, starting with the name."""
        self.choices = [*student_choices(self._senders), *found]
        self.fault = self._find_fault(document, places)
        self.submissions: list[Submission] = []
        if not self.fault:
            self.submissions = self._by_student() if self.has_boards else self._by_row()
            self._describe(found)

    @property
    def answer_titles(self) -> list[str]:
        """For each answer, the prefix of the titles of its `verdict` and `reason` columns."""
        return [f"{' '.join(self.titles[at].split())} " for at in self._parts] or [""]

    @property
    def mark_titles(self) -> list[str]:
        """The titles of the columns that marking adds."""
        titles = [f"{answer}{name}" for answer in self.answer_titles for name in ("verdict", "reason")]
        return titles if self.has_boards else [*titles, "total"]

    def cells(self, row: Row) -> list[str]:
        """The row with one cell for each title. Extra cells, as from U,L,D without quotes, are joined to the last."""
        last = len(self.titles) - 1
        cells = row.cells + [""] * (len(self.titles) - len(row.cells))
        return [*cells[:last], self._separator.join(cells[last:])]

    def student_cells(self, row: Row) -> list[str]:
        """The cells that identify the student, such as name and ID. The first is never empty."""
        cells = [cell(row, at) for at in self.identifying]
        return [next(filter(None, cells), f"line {row.line}"), *cells[1:]]

    def _parts_asked(self, document: Document) -> dict[int, tuple[int, int]]:
        """The question and the part for each column that is used, from left to right."""
        parts = [(at, place) for at, scene in enumerate(document.questions) for place in range(len(scene.parts))]
        return dict(sorted((self._columns[key], part) for part in parts if (key := part_label(*part)) in self._columns))

    def _find_old_marks(self) -> range:
        """Finds the columns that an earlier marking added.

        Their titles match `mark_titles`, in order, and the first of them holds only known verdicts.
        """
        added, titles = ([title.lower() for title in each] for each in (self.mark_titles, self.titles))
        for at in range(len(titles)):
            if titles[at : at + len(added)] == added and {cell(row, at).lower() for row in self.rows} <= _VERDICTS:
                return range(at, at + len(added))
        return range(0)

    def _find_fault(self, document: Document | None, chosen: dict[str, int | None]) -> Message | None:
        if doubt := next((choice.doubt for choice in self.choices if choice.doubt), None):
            return doubt
        if len(set(self._columns.values())) < len(self._columns):
            return Message("column_chosen_twice")
        if not document:
            return None if self._columns.keys() >= {"start", "moves"} else Message("no_moves_column")
        count = len(document.questions)
        for at, (number, _) in numbered_columns(self.titles).items():
            # Once the teacher has chosen columns, any column that was not chosen is meant to be ignored.
            if not 1 <= number <= count and not any(key[:1].isdigit() for key in chosen):
                return Message("no_such_exercise", title=excerpt(self.titles[at]), count=count)
        if not self._parts:
            return Message("no_question_columns")
        if "id" not in self._senders and any(scene.searches[1:] for scene in document.questions):
            return Message("versions_need_id")
        return None

    def _by_row(self) -> list[Submission]:
        submissions = []
        senders = senders_of(self.rows, self._senders)
        for number, (row, (student, received)) in enumerate(zip(self.rows, senders, strict=True)):
            cells, fault = self.cells(row), self._why_too_wide(row)
            answers = [
                SubmittedAnswer(*part, _answer_in(cells[column]), None, fault, self._change(cells, at), number)
                for at, (column, part) in enumerate(self._parts.items())
            ]
            typed_id = student.id if student.id_source == "roster" else ""
            student = student._replace(name=student.name or self.student_cells(row)[0], typed_id=typed_id)
            saved = cell(row, self._senders.get("time"))
            submissions.append(Submission(student, f"{self.place}:{row.line}", answers, None, saved, received))
        return submissions

    def _by_student(self) -> list[Submission]:
        """Makes one submission for each student, from all the rows that have the same identifying cells."""
        submissions: dict[tuple[str, ...], Submission] = {}
        senders = senders_of(self.rows, self._senders)
        for number, (row, (student, _)) in enumerate(zip(self.rows, senders, strict=True)):
            who = self.student_cells(row)
            alike = tuple(" ".join(each.casefold().split()) for each in (student.id, *who))
            named = student._replace(name=student.name or who[0])
            answers = submissions.setdefault(alike, Submission(named, f"{self.place}:{row.line}", [])).answers
            cells = self.cells(row)
            board, fault = (None, cut) if (cut := self._why_too_wide(row)) else self._board(cells)
            given = _answer_in(cells[self._columns["moves"]])
            answers.append(SubmittedAnswer(len(answers), 0, given, board, fault, self._change(cells, 0), number))
        return list(submissions.values())

    def _board(self, cells: list[str]) -> tuple[tuple[str, str] | None, Message | None]:
        columns = Columns(self.titles, self._columns)
        start, goal = (columns.cell(cells, kind).strip().removeprefix("'") for kind in ("start", "goal"))
        try:
            reading = read_puzzle(start, goal or self._options.goal, self._options.shape)
        except InputError as error:
            return None, Message("in_column", column=error.field, fault=error.message)
        if not goal and not reading.paired:
            self._default_goals += 1
        shape, *boards = reading.puzzle
        return (write(shape, boards[0]), write(shape, boards[1])), None

    def _change(self, cells: list[str], answer: int) -> float | None:
        return _CHANGES.get(cells[self.old_marks[2 * answer]].strip().lower()) if self.old_marks else None

    def _why_too_wide(self, row: Row) -> Message | None:
        """Returns an error message if the row has too many cells, and otherwise None.

        Extra cells are allowed if the row's only answer is in the last column, since commas may have split that answer.
        """
        if len(row.cells) <= len(self.titles):
            return None
        answers = [*self._parts] or [self._columns["moves"]]
        is_board_cut = self.has_boards and len(cell(row, self._columns["start"])) < 4
        if answers == [len(self.titles) - 1] and not is_board_cut:
            return None
        return Message("row_too_wide", found=len(row.cells), expected=len(self.titles))

    def _describe(self, found: list[ColumnChoice]) -> None:
        self.notes.append(columns_used(self.choices, self.titles))
        if self._default_goals:
            goal = excerpt(self._options.goal or "blank-last")
            self.notes.append(Message("default_goal_used", count=self._default_goals, goal=goal))
        if not self.has_boards and (unasked := len(found) - len(self._parts)):
            self.notes.append(Message("questions_unasked", count=unasked))


def _answer_in(text: str) -> str:
    """Returns the answer in a cell, without the characters that an export adds.

    Moodle writes a dash where a student gave no answer, and a marked table puts an apostrophe before a leading - or +.
    """
    if text.startswith(("'-", "'+")):
        text = text[1:]
    return "" if text.strip() == "-" else text

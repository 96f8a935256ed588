"""`halfway grade`."""

import io
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import BinaryIO, cast

import click

from halfway.cli.common import BAD_INPUT, allow_only, encoding_option, goal_options, refuse_options
from halfway.cli.files import csv_output, read_bytes
from halfway.cli.marking_code import CodeRunner
from halfway.cli.wording import print_note
from halfway.documents.document import Document
from halfway.marking.exercises import open_document, read_exercises
from halfway.marking.files.archives import File
from halfway.marking.files.choices import ChosenColumns
from halfway.marking.files.marks_file import marks_table
from halfway.marking.files.typed import AnswerTable, TableOptions, read_answer_table, why_no_header
from halfway.marking.gradebooks import StudentTotal, fill_gradebook
from halfway.marking.marker import ClassMarks, Decisions, mark_class
from halfway.marking.review import common_mistakes, open_decisions
from halfway.marking.tables import escape_formula
from halfway.marking.verdicts import marked_rows, marked_titles, reason_of, totals, verdict_of
from halfway.messages import InputError, Message, excerpt
from halfway.spaces.files import MAX_FILE_BYTES

_OPTIONS_THAT_NEED_SET = ("gradebook", "assignment", "unconfined")


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option(
    "--set",
    "documents",
    type=click.File("rb"),
    multiple=True,
    metavar="DOC.md",
    help="The document that the students answered. Repeat the option if you handed out several editions.",
)
@click.option("--gradebook", type=click.File("rb"), help="With --set, fill in this exported gradebook and print it.")
@click.option("--assignment", metavar="TITLE", help="The gradebook's column to fill in.")
@click.option("--unconfined", is_flag=True, help="With --set, run students' code without a sandbox.")
@click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="PART=TITLE",
    help="Choose the column for a part, as in 2b=Cost. PART may also be id, name, start, goal or moves.",
)
@click.option(
    "--exercises",
    type=click.File("rb"),
    help="The file from halfway exercises that holds the boards. It is needed if the table has a column per question.",
)
@click.option("--totals", is_flag=True, help="Print a total for each student instead of the marked table.")
@click.option("--unreadable", is_flag=True, help="Print only the rows with an answer that could not be read.")
@goal_options
@encoding_option
def grade(
    files: tuple[str, ...],
    documents: tuple[BinaryIO, ...],
    gradebook: BinaryIO | None,
    assignment: str | None,
    unconfined: bool,
    columns: tuple[str, ...],
    exercises: BinaryIO | None,
    totals: bool,
    unreadable: bool,
    goal: str | None,
    shape: str | None,
    encoding: str | None,
) -> None:
    """Mark a class's answers, and print the marks as CSV.

    With --set, each FILE is a student's saved answers, a folder or a zip of them, or a form's export. To change a
    mark, edit it in the printed file and mark that file again.

    Without --set, FILE is a CSV or .xlsx table with the columns name, start, goal and moves, or (with --exercises) a
    column for each question. The table is printed with a verdict and a reason for each answer. To overrule a verdict,
    change it to accepted or rejected and mark that file again. --goal and --shape apply to boards that have no goal
    or shape of their own.

    FILE may be - for standard input.
    """
    options, chosen = TableOptions(goal, shape, encoding), _chosen_columns(columns)
    if not documents:
        refuse_options(_OPTIONS_THAT_NEED_SET, "without --set")
        if totals:
            refuse_options(["unreadable"], "with --totals")
        document = read_exercises(exercises, goal, shape) if exercises else None
        return _print_verdicts(_read_one_table(files, document, options, chosen), document, totals, unreadable)
    allow_only(["documents", "columns", "encoding", *_OPTIONS_THAT_NEED_SET], "with --set")
    if not gradebook:
        refuse_options(["assignment"], "without --gradebook")
    named = [(file.name, _read_document(file, encoding)) for file in documents]
    private = [Path(name) for name in (*files, *(file.name for file in (*documents, gradebook) if file))]
    if unconfined:
        click.echo(Message("running_unconfined"), err=True)
    with closing(CodeRunner(private, is_confined=not unconfined)) as runner:
        marks = mark_class(named, _read_files(files), Decisions(columns={"": chosen}), options, runner.run)
    for table in marks.tables:
        if table.fault:
            raise InputError("file", "table_not_marked", file=excerpt(table.file, 200), fault=table.fault)
    if marks.rows and gradebook:
        _print_gradebook(marks, read_bytes(gradebook), named[0], assignment or "")
    elif marks.rows:
        _print_table(marks_table(marks.rows))
    _print_summary(marks)


def _chosen_columns(columns: Sequence[str]) -> ChosenColumns:
    chosen: dict[str, str | None] = {}
    for column in columns:
        key, equals, title = column.partition("=")
        if not equals:
            raise click.UsageError('Write --column as PART=TITLE, as in --column "2b=Your cost" or --column id=Number.')
        chosen[key.strip().lower()] = title.strip() or None
    return chosen


def _read_document(file: BinaryIO, encoding: str | None) -> Document:
    document = open_document(read_bytes(file), encoding)
    document.check()
    if not document.questions:
        raise InputError("set", "nothing_to_mark", file=excerpt(file.name, 200))
    return document


def _read_files(names: Sequence[str]) -> Iterator[File]:
    for name in names:
        folder = name if Path(name).is_dir() else ""
        inside = sorted(str(path) for path in Path(name).rglob("*") if path.is_file()) if folder else [name]
        for each in inside:
            try:
                with click.open_file(each, "rb") as file:
                    yield File(each, file.read(MAX_FILE_BYTES + 1), folder and str(Path(folder)))
            except OSError:
                raise InputError("file", "no_such_file", text=excerpt(each, 200)) from None


def _print_table(rows: Iterator[Sequence[object]]) -> None:
    write_row = csv_output(next(rows))
    for row in rows:
        write_row(row)


def _print_gradebook(marks: ClassMarks, export: bytes, named: tuple[str, Document], column: str) -> None:
    students = [
        StudentTotal(row.student.name, row.student.ids, row.total if row.is_decided else None) for row in marks.counted
    ]
    title = named[1].title or Path(named[0]).stem
    filled = fill_gradebook(export, students, title, max(row.out_of for row in marks.counted), column)
    _print_table(iter(filled.rows))
    for note in filled.notes:
        print_note(note)


def _print_summary(marks: ClassMarks) -> None:
    undecided = open_decisions(marks)
    lines = [*dict.fromkeys(marks.notes), *(f"{excerpt(name, 200)}: {problem}" for name, problem in marks.problems)]
    lines += [f"{excerpt(doubt.rows[0].submission.file, 200)}: {doubt.text}" for doubt in undecided]
    commonest = {mistake.answer.answer.question: mistake for mistake in reversed(common_mistakes(marks))}
    for question, (count, _, example) in sorted(commonest.items()):
        lines.append(Message("commonest_mistake", number=question + 1, count=count, mistake=example.mark.description))
    for line in lines:
        click.echo(line, err=True)
    if not marks.rows:
        click.echo(Message("nobody_marked"), err=True)
        sys.exit(BAD_INPUT)
    counts = {"students": len(marks.counted), "doubts": len(undecided), "problems": len(marks.problems)}
    click.echo(Message("class_marked", **counts), err=True)


def _read_one_table(
    files: Sequence[str], document: Document | None, options: TableOptions, chosen: ChosenColumns
) -> AnswerTable:
    if len(files) > 1 or files[0].lower().endswith(".zip"):
        raise click.UsageError("Give one table. For students' saved answers, name their document with --set DOC.md.")
    file = cast(BinaryIO, click.File("rb").convert(files[0], None, click.get_current_context()))
    table = read_answer_table(io.BytesIO(file.read()), document, options.encoding, chosen)
    if table.titles is None:
        raise why_no_header(table, document)
    answers = AnswerTable(files[0], table, document, options, chosen)
    if document and answers.has_boards:
        raise InputError("file", "no_question_columns")
    if answers.fault:
        raise InputError("file", "table_not_marked", file=excerpt(files[0], 200), fault=answers.fault)
    return answers


def _print_verdicts(table: AnswerTable, document: Document | None, only_totals: bool, only_unreadable: bool) -> None:
    rows = marked_rows(table, document)
    shown = [row for row in rows if not only_unreadable or "unreadable" in map(verdict_of, row.answers)]
    printed = totals(table, rows) if only_totals else [marked_titles(table), *(row.cells for row in shown)]
    _print_table([escape_formula(cell) for cell in row] for row in printed)
    tally = Counter[str]()
    for row in rows:
        for title, answer in zip(table.answer_titles, row.answers, strict=True):
            verdict = verdict_of(answer)
            tally["blank" if verdict == "unfinished" and not answer.given_text.strip() else verdict] += 1
            if verdict == "unreadable":
                place = f"line {row.line}: {title.strip()}" if title else f"line {row.line}"
                click.echo(f"{place}: {reason_of(answer)}", err=True)
    for note in table.notes:
        print_note(note)
    if not rows:
        raise InputError("file", "no_answers_in_table")
    click.echo(", ".join(f"{count} {verdict}" for verdict, count in tally.most_common()), err=True)

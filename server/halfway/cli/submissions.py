"""`halfway check --submissions`: checks each student's work in a sandbox of its own, and prints a CSV row for it."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import click
import psutil

from halfway.checking.confinement.sandbox import Confinement, Sandbox, new_sandbox, set_up_confinement
from halfway.checking.programs.processes import signals_as_interrupts
from halfway.checking.submissions.students import SubmittedCode, open_submissions
from halfway.cli.files import csv_output
from halfway.cli.wording import print_note, with_flags
from halfway.marking.tables import escape_formula
from halfway.messages import InputError, Message

Row = Mapping[str, Any]


class Batch(NamedTuple):
    submissions: list[SubmittedCode]
    confinement: Confinement | None

    def row(self, submission: SubmittedCode, check: Callable[[str, Path, Sandbox], Row]) -> Row:
        """`check` gets the submission's name, the copy of its file or folder, and the sandbox that holds the copy."""
        try:
            with new_sandbox(self.confinement) as sandbox:
                row = check(submission.name, submission.copy_to(sandbox.files), sandbox)
        except InputError as error:
            row = {"verdict": "not run", "reason": error.message}
        except OSError as error:  # A program can make its own files unreadable.
            row = {"verdict": "not run", "reason": Message("submission_failed", error=error.strerror)}
        return {**row, "submission": submission.name}


@contextmanager
def open_batch(source: Path, is_confined: bool, command: Sequence[str] = ()) -> Iterator[Batch]:
    with signals_as_interrupts(), open_submissions(source) as work:
        confinement = set_up_confinement([source, Path.cwd(), *output_files()], command) if is_confined else None
        for note in work.notes:
            print_note(note)
        if not is_confined:
            click.echo(Message("running_unconfined"), err=True)
        yield Batch(work.submissions, confinement)


def output_files() -> list[Path]:
    """The file to which the marks are redirected, if there is one."""
    with suppress(psutil.Error, OSError):
        return [Path(file.path) for file in psutil.Process().open_files() if file.fd == 1]
    return []


def print_rows(columns: Sequence[str], rows: Iterator[Row]) -> None:
    write_row = csv_output(columns)
    for row in rows:
        write_row(escape_formula(with_flags(row.get(column, ""))) for column in columns)
        sys.stdout.flush()

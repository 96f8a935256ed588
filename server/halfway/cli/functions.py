"""`halfway check` for Python functions: one file, or a class's submissions."""

import json
import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, redirect_stdout
from contextvars import copy_context
from pathlib import Path
from textwrap import indent
from typing import Any

import click

from halfway.checking.confinement.sandbox import Sandbox
from halfway.checking.functions.searches import check_search, runner_of
from halfway.checking.submissions.functions.child import LOADING_SECONDS
from halfway.checking.submissions.functions.finding import search_file
from halfway.cli.submissions import Row, open_batch, print_rows
from halfway.cli.wording import print_note, with_flags
from halfway.messages import InputError, Message, sentences
from halfway.spaces.files import decode
from halfway.spaces.python.code import may_run, run_text, time_limit

COLUMNS = ("submission", "verdict", "tried", "wrong", "graph", "expected", "got", "reason")
MAX_WORKERS = 8
"""Judging a run takes about as long as the run itself and uses one core, so more workers would only wait."""


def check_file(file: Path, asked: dict[str, Any], as_json: bool, encoding: str | None) -> str:
    """Checks the search function in the user's own file, which may import the modules beside it."""
    sys.path.insert(0, str(file.resolve().parent))
    allowed = may_run.set(True)
    try:
        with redirect_stdout(sys.stderr), time_limit(LOADING_SECONDS, each_call=True):
            names = run_text(decode(file.read_bytes(), "function", encoding), "function")
        report = check_search(runner_of(names), **asked).report
    finally:
        may_run.reset(allowed)
    click.echo(json.dumps(report) if as_json else _report_text(report))
    for note in report["notes"]:
        print_note(note)
    return str(report["verdict"])


def _report_text(report: dict[str, Any]) -> str:
    verdict, failures = report["verdict"].title(), report["failures"]
    if not report["smallest"]:
        return f"{verdict}. {with_flags(report['reason'])}\n\n{report['called']}"
    paragraphs: list[str] = []
    for failure in failures:
        reason = with_flags(failure["reason"])
        lead = Message("also_fails", reason=reason) if paragraphs else f"{verdict}. {reason}"
        text = f"{lead} {Message('failed_in_this_way', count=failure['count'], tried=report['tried'])}"
        if failure["kind"] != "persists":
            title = Message("smallest_graph" if failure["graph"] else "nearest_board")
            text += f" {title}\n{indent(_problem_of(failure), '  ')}"
        paragraphs.append(text)
    return "\n\n".join([*paragraphs, report["called"]])


def _problem_of(failure: dict[str, Any]) -> str:
    return str(failure["graph"] or f"start {failure['start']}\ngoal {failure['goal']}")


def check_submissions(source: Path, is_confined: bool, asked: dict[str, Any], encoding: str | None) -> None:
    """Runs each submission in its own process, so that none can affect another, and judges it in this process."""
    from halfway.checking.submissions.functions.runner import ConfinedRunner, ProcessEnded, copy_of_halfway

    stop = threading.Event()

    def check(name: str, work: Path, sandbox: Sandbox) -> Row:
        file, text = search_file(work, encoding)
        with closing(ConfinedRunner(text, file.parent, sandbox.also_reading(library), library, stop)) as runner:
            try:
                report = check_search(runner, **asked).report
            except ProcessEnded as ended:
                return {"verdict": "wrong", "reason": sentences(Message("keeps_ending"), ended.cause)}
            except InputError:
                raise
            except Exception:  # A student's code can forge a reply that is well formed but makes no sense.
                raise InputError("function", "reply_not_genuine") from None
        smallest = report["smallest"]
        row = report | smallest | {"graph": _problem_of(smallest)} if smallest else report
        return {**row, "reason": sentences(report["reason"], report["called"])}

    with open_batch(source, is_confined) as batch, copy_of_halfway() as library:
        pool = ThreadPoolExecutor(min((os.cpu_count() or 1) + 1, MAX_WORKERS))
        try:
            # The context says whether the user's own problem, if it is written in Python, may run.
            rows = [pool.submit(copy_context().run, batch.row, each, check) for each in batch.submissions]
            print_rows(COLUMNS, (row.result() for row in rows))
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)

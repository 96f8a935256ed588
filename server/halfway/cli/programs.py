"""`halfway check` for programs: its progress, its report, and a folder of submissions."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from time import monotonic
from urllib.parse import urlencode

import click

from halfway.checking.confinement.readable import with_program_found
from halfway.checking.confinement.sandbox import Sandbox
from halfway.checking.judges import Judge
from halfway.checking.programs.cases import Case, cases_for
from halfway.checking.programs.outputs import Trial
from halfway.checking.programs.processes import signals_as_interrupts
from halfway.checking.programs.program import Program
from halfway.checking.programs.trials import Report, check_program
from halfway.checking.submissions.building import command_for
from halfway.cli.common import DEFAULT_PORT
from halfway.cli.submissions import Row, open_batch, print_rows
from halfway.cli.terminal import progress_bar
from halfway.messages import excerpt, ngettext

COLUMNS = ("submission", "verdict", "tried", "wrong", "start", "goal", "expected", "got", "diagnosis", "reason")
REPORT_SECONDS = 5
"""The time between progress lines, when there is no terminal to show a progress bar."""


def check_one(command: Sequence[str], judge: Judge, count: int, seconds: float, as_json: bool) -> str:
    report = _check_with_progress(Program(command, judge, seconds), cases_for(judge, count), "Checking")
    click.echo(json.dumps(report) if as_json else _report_text(report))
    return report["verdict"]


def check_submissions(
    source: Path, is_confined: bool, command: Sequence[str], judge: Judge, count: int, seconds: float
) -> None:
    cases = cases_for(judge, count)
    if is_confined:
        command = with_program_found(command)

    def check(name: str, work: Path, sandbox: Sandbox) -> Row:
        if command:
            its_command, folder = _with_submission(command, work), sandbox.files
            sandbox = sandbox._replace(may_build=True)  # The user's command may compile the submission.
        else:
            its_command, folder = command_for(work, sandbox)
        report = _check_with_progress(Program(its_command, judge, seconds, folder, sandbox), cases, excerpt(name, 200))
        reason = " ".join(filter(None, [report["reason"], report["cause"]]))
        return {**report, **(report["smallest"] or {}), "reason": reason}

    with open_batch(source, is_confined, command) as batch:
        print_rows(COLUMNS, (batch.row(submission, check) for submission in batch.submissions))


def _with_submission(command: Sequence[str], work: Path) -> list[str]:
    """Puts the submitted file in place of {submission}, or at the end of a command that has no {submission}."""
    if work.is_file() and not any("{submission}" in word for word in command):
        return [*command, str(work)]
    return [word.replace("{submission}", str(work)) for word in command]


def _check_with_progress(program: Program, cases: list[Case], title: str) -> Report:
    bar = progress_bar()
    bar.disable = not sys.stderr.isatty()
    task = bar.add_task(title.replace("[", r"\["), total=len(cases))
    next_report = monotonic() + REPORT_SECONDS

    def watch(trial: Trial) -> None:
        nonlocal next_report
        bar.advance(task)
        if bar.disable and monotonic() > next_report:
            next_report = monotonic() + REPORT_SECONDS
            done = int(bar.tasks[0].completed)
            click.echo(f"{title}: {done} {ngettext('board', 'boards', done)} so far", err=True)

    with signals_as_interrupts(), bar:
        return check_program(program, cases, watch)


def _report_text(report: Report) -> str:
    lines = [f"{report['verdict'].title()}. {report['reason']}", *report["notes"]]
    if not (failure := report["smallest"]):
        return "\n".join(lines)
    page = f"http://127.0.0.1:{DEFAULT_PORT}/?"
    expected = "no solution" if failure["expected"] < 0 else failure["expected"]
    given = failure["input"].rstrip().replace("\n", "\n            ")
    lines += ["", f"  Input     {given}", f"  Expected  {expected}", f"  Got       {failure['got'] or '(nothing)'}"]
    lines += ["", "  Moves  Wrong"]
    for share in report["distances"]:
        distance = "none" if share["distance"] < 0 else share["distance"]
        bar = "#" * round(10 * share["wrong"] / share["tried"])
        lines.append(f"  {distance:>5}  {share['wrong']:>2} of {share['tried']:<3} {bar}".rstrip())
    if report["cause"]:
        lines += ["", f"Likely cause: {report['cause']}"]
    lines += ["", "With `halfway` running, watch a correct search:"]
    lines += ["  " + page + urlencode({"start": failure["start"], "goal": failure["goal"]})]
    if lessons := report["lessons"]:
        lines.append(f"and the {ngettext('lesson on this bug', 'lessons on these bugs', len(lessons))}:")
        lines += [f"  {page}view=bugs&bug={name}" for name in lessons]
    return "\n".join(lines)

"""Operations that check a student's work and show faulty code."""

from collections.abc import Iterator
from typing import Any

from halfway.checking import grading
from halfway.checking.bugs import BUGS, FaultySearch
from halfway.checking.functions.starters import STARTERS, starter
from halfway.checking.judges import JUDGES
from halfway.checking.logs.counts import check_count, read_count
from halfway.checking.logs.judging import Doubt
from halfway.checking.logs.listing import log_lines
from halfway.checking.logs.reading import PrintedLog, read_like
from halfway.checking.logs.verdicts import check_log, replay
from halfway.checking.programs.interview import interview, read_runs
from halfway.checking.rates import rate
from halfway.documents.parts.order import mark_log
from halfway.messages import InputError
from halfway.operations.request import Reply, Request, error_reply, errors_as_replies
from halfway.operations.searching import expected_plan
from halfway.search.engine.protocol import Record
from halfway.search.problem.choices import choice


def grade(request: Request) -> Reply:
    """Mark a student's moves."""
    puzzle = request.puzzle()
    request.host.expect_boards(puzzle.shape)
    return grading.grade(puzzle, request.text("moves"))


def check(request: Request) -> Reply:
    """Judge a search by its log, or by its count."""
    has_log, expanded = request.values.get("log") is not None, request.values.get("expanded")
    if has_log == (expanded is not None):
        raise InputError("log", "log_or_count")
    search = expected_plan(request, is_timed=False)
    if has_log:
        return check_log(search, request.text("log"), read_like(request.text("like")))
    return check_count(search, read_count(expanded))


def faulty(request: Request) -> Iterator[Record]:
    bug, space = BUGS[choice("bug", request.text("bug"), BUGS)], expected_plan(request, is_timed=False).space
    return FaultySearch(bug, space, most_states=request.host.max_states).trace()


def error_rate(request: Request) -> Reply:
    return rate(choice("bug", request.text("bug"), BUGS))._asdict()


@errors_as_replies
def check_search(request: Request) -> Reply:
    """Checks a log. If the log cannot be read, the reply includes the likeliest reading for the user to correct.

    If `stated` is true, the rules are fixed, as in an exam, so only the expansion order under those rules is correct.
    """
    search, text, like = expected_plan(request, is_timed=False), request.text("log"), read_like(request.text("like"))
    try:
        report = check_log(search, text, like)
        report["notes"] = [note for note in report["notes"] if note.code not in ("steps_read", "passed_over")]
        return {**report, **(mark_log(search, text, like) if request.switch("stated") else {})}
    except InputError as error:
        refused: dict[str, Any] = error_reply(error.message, error.field) | {"is_doubt": isinstance(error, Doubt)}
        if line := refused["error"].get("line"):
            log = PrintedLog(text, search, like)
            refused["lines"] = log_lines(log, log.readings[0], line)
        return refused


def replay_log(request: Request) -> Iterator[Record]:
    search = expected_plan(request, is_timed=False)
    return replay(search, request.text("log"), request.switch("corrected"), read_like(request.text("like")))


@errors_as_replies
def program_answers(request: Request) -> Reply:
    """Marks a program's answers so far, and returns the next board to try or the diagnosis.

    `runs` holds what the student's program did with each board so far.
    """
    judge = JUDGES[choice("judge", request.text("judge"), JUDGES)]
    request.host.expect_boards(judge.shape)
    return interview(judge, read_runs(judge, request.text("runs")))


def starter_code(request: Request) -> Reply:
    return {"code": starter(choice("algorithm", request.text("algorithm"), STARTERS), request.switch("whole"))}

"""Operations that run a student's code. Only a browser's engine offers them, so no server has a route to them."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stdout
from typing import Any

from halfway.checking.functions.calling.signatures import BOARD_FORMATS, GRAPH_FORMATS
from halfway.checking.functions.heuristics import check_heuristic
from halfway.checking.functions.observing import CapturedOutput
from halfway.checking.functions.pictures import MANY_STEPS, both_traces, right_trace
from halfway.checking.functions.searches import check_search, runner_of
from halfway.checking.functions.sweeps import TriedProblem
from halfway.messages import InputError, Message, sentences
from halfway.operations.feedback import on_heuristic, on_refusal, on_search
from halfway.operations.reading import reading_of
from halfway.operations.request import Reply, Request, error_reply, errors_as_replies, translated
from halfway.search.engine.protocol import Record
from halfway.search.problem.space import OWN
from halfway.spaces import read_plan
from halfway.spaces.python.code import run_text, time_limit

CALL_SECONDS = 5
"""The time limit for loading code, and for each call to a heuristic or a problem. A search has its own limits."""


def try_code(request: Request) -> Iterator[Record]:
    """Checks a student's search function. Yields the `reply`, and then a `picture` (a run to play) for each failure.

    A correct search has one picture. The first picture is part of the reply if it is short, and follows the reply if it
    is long, so that the verdict is not delayed.
    """
    return (translated(record, request.language) for record in _code_records(request))


def _code_records(request: Request) -> Iterator[Record]:
    asked, prints = request.search(), CapturedOutput([])
    algorithm = asked.pop("algorithm", None)
    try:
        with redirect_stdout(prints), time_limit(CALL_SECONDS, each_call=True):
            runner = runner_of(run_text(request.text("code"), "code"))
        call, given_as = request.text("call").strip() or None, request.text("given_as") or None
        report, watched = check_search(runner, algorithm, call, given_as, **asked)
    except InputError as error:
        choices = _format_choices((*GRAPH_FORMATS, *BOARD_FORMATS))
        yield {"type": "reply", "reply": error_reply(error.message, error.field) | {"format_choices": choices}}
        return

    makes_own_moves = report["given_as"] in BOARD_FORMATS
    pictures = (
        _picture(outcome, failure, algorithm != "other", makes_own_moves)
        for outcome, failure in zip(watched, report["failures"] or [report], strict=True)
    )
    reply = report | {
        "explanations": _explanations(report),
        "format_choices": _format_choices(report["formats"]),
        "printed_on_loading": prints.pieces,
        "printed": [],
    }
    first = next(pictures) if len(watched[0].found.run.calls) <= MANY_STEPS else {}
    yield {"type": "reply", "reply": reply | first}
    for picture in pictures:
        yield {"type": "picture", "picture": picture}


def _format_choices(formats: Iterable[str]) -> list[list[str]]:
    return [[name, Message(f"given_as_{name.replace('-', '_')}")] for name in formats]


def _explanations(report: dict[str, Any]) -> list[Message]:
    """One explanation for each failure. The report's `reason` covers them all, but the page shows one at a time."""
    if len(report["failures"]) < 2:
        return [report["reason"]]
    explanations = []
    for failure in report["failures"]:
        reason = [failure["reason"]]
        if failure["kind"] != "persists":
            reason.append(Message("smallest_graph" if failure["graph"] else "nearest_board"))
        reason.append(Message("failed_in_this_way", count=failure["count"], tried=report["tried"]))
        explanations.append(sentences(*reason))
    return explanations


def _picture(outcome: TriedProblem, failure: dict[str, Any], is_named: bool, makes_own_moves: bool) -> dict[str, Any]:
    """The data for playing the student's run beside a correct search. Steps are numbered as in the played trace."""
    found, run = outcome.found, outcome.found.run
    traces, followed = ([right_trace(found, is_named)], []) if makes_own_moves else both_traces(found, is_named)
    reading = reading_of(outcome.problem, found.judge.plan)
    if outcome.source is not outcome.problem:
        reading["notes"] = []  # The notes would be about the spelling of a graph that the student did not write.
    return {
        "printed": [(bisect_left(followed, calls), text) for calls, text in run.printed],
        "frames": run.fault.frames if run.fault else [],
        "lines": [run.calls[place].line for place in followed],
        "step": None if failure["step"] is None or makes_own_moves else bisect_left(followed, failure["step"]),
        "line": failure["line"],
        "graph": outcome.problem.get("graph"),
        "reading": reading,
        "traces": traces,
    }


@errors_as_replies
def try_heuristic(request: Request) -> Reply:
    asked: dict[str, Any] = request.search() | {"algorithm": "astar", "heuristic": OWN}
    with redirect_stdout(prints := HeuristicOutput([])):
        return check_heuristic(read_plan(**asked)) | {"printed": prints.pieces}


@errors_as_replies
def mark_code(request: Request) -> Reply:
    """Runs the code of one answer, as the marker's job describes it, and returns only what a mark needs.

    If `with_details` is true, as it is for practice, the reply also describes one mistake and the evidence for it.
    """
    options = request.values.get("options")
    asked, code = request._replace(values=options if isinstance(options, dict) else {}).search(), request.text("code")
    with_details = request.switch("with_details")
    try:
        with redirect_stdout(HeuristicOutput([])):
            if request.text("kind") == "heuristic":
                with time_limit(CALL_SECONDS, each_call=True):
                    searched = read_plan(**asked | {"algorithm": "astar", "heuristic": OWN, "heuristic_code": code})
                    report = check_heuristic(searched)
                    feedback = on_heuristic(code, report, searched.space) if with_details else {}
            else:
                with time_limit(CALL_SECONDS, each_call=True):
                    runner = runner_of(run_text(code, "code"))
                checked = check_search(runner, asked.pop("algorithm", None), is_exercise=with_details, **asked)
                report = checked.report
                feedback = on_search(code, checked) if with_details else {}
    except InputError as error:
        if not with_details:
            raise
        return on_refusal(code, error)
    needed = ("verdict", "reason", "admissible", "consistent", "points", "states")
    return {name: report.get(name) for name in needed} | feedback


class HeuristicOutput(CapturedOutput):
    """Captures a heuristic's output. A heuristic may print for every state, so long output is not an endless loop."""

    most_in_a_step = float("inf")


CODE_OPERATIONS: dict[str, Callable[[Request], Reply | Iterator[Record]]] = {
    "tab/search": try_code,
    "tab/heuristic": try_heuristic,
    "tab/mark": mark_code,
}

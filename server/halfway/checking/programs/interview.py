"""Checks a program that the student runs for themselves, one board at a time.

The page sends every run so far with each request, so nothing is kept here between requests.
"""

import json
from typing import Literal, NamedTuple, TypedDict

from halfway.checking.bugs import BUGS
from halfway.checking.judges import Judge
from halfway.checking.programs.cases import Case
from halfway.checking.programs.causes.choosing import next_board, still_fitting
from halfway.checking.programs.causes.evidence import (
    FAR,
    Observation,
    Result,
    cause_of,
    explanations,
    in_order,
    title_of,
)
from halfway.checking.programs.causes.probes import probes
from halfway.checking.programs.causes.suspects import Bugs, bug_sets
from halfway.checking.programs.reading import read_answer
from halfway.messages import InputError, Message, sentences
from halfway.spaces.tiles.board import as_typed

MAX_RUNS = 50
LONGEST_OUTPUT = 100_000
ENDINGS: dict[str, tuple[Result, str]] = {
    "crash": ("crash", "answer_crashed"),
    "hang": ("hang", "answer_hung"),
    "nothing": ("nothing", "printed_nothing"),
}
"""What a student can report in place of an output, with its result and the code of its message."""


class TypedRun(NamedTuple):
    case: Case
    output: str
    ending: str
    """One of ENDINGS, or empty if the program printed `output`."""


class BoardToTry(TypedDict):
    board: str
    """The start board as text. The page sends it back to say which board a run is for."""
    input: str
    rows: int
    cols: int
    start: list[int]
    goal: list[int]
    link: dict[str, str]


class MarkedRun(TypedDict):
    question: BoardToTry
    verdict: Literal["right", "wrong", "unread"]
    reason: Message


class NamedBug(TypedDict):
    title: Message
    cause: Message
    lesson: str | None


class Progress(TypedDict):
    """The state of the check after the runs so far, as the page shows it."""

    runs: list[MarkedRun]
    next: BoardToTry | None
    gives: str
    explanations: list[list[NamedBug]]
    """Once no board is left to ask about, each set of bugs that would explain the wrong answers."""
    ruled_out: list[Message]
    not_ruled_out: list[Message]
    """Both lists are empty after a wrong answer, because one bug can hide another."""


def read_runs(judge: Judge, text: str) -> list[TypedRun]:
    """Reads a JSON list of `{board, output}` and `{board, ending}`."""
    cases = {_question(judge, case)["board"]: case for case in probes(judge)}
    try:
        given = json.loads(text or "[]")
        runs = [TypedRun(cases[each["board"]], each.get("output", ""), each.get("ending", "")) for each in given]
        is_valid = all(isinstance(run.output, str) and (run.ending == "" or run.ending in ENDINGS) for run in runs)
    except (ValueError, TypeError, KeyError, RecursionError):
        is_valid = False
    if not is_valid or not isinstance(given, list) or len(runs) > MAX_RUNS:
        raise InputError("runs", "runs_damaged")
    return runs


def interview(judge: Judge, runs: list[TypedRun]) -> Progress:
    """Marks the runs so far. Returns the next board to try or, when there is none, the bugs that explain the runs."""
    marked = [_marked(judge, run) for run in runs]
    seen = tuple(observation for _, observation in marked if observation)
    case = next_board(judge, seen)
    is_all_right = all(observation.is_right for observation in seen)
    found = [] if case or is_all_right else explanations(judge, seen)
    ruled_out, others = _ruled_out(judge, seen) if is_all_right else ([], [])
    return {
        "runs": [run for run, _ in marked],
        "next": _question(judge, case) if case else None,
        "gives": judge.gives,
        "explanations": [[_named(bug) for bug in in_order(bugs)] for bugs in found],
        "ruled_out": ruled_out,
        "not_ruled_out": others,
    }


def _question(judge: Judge, case: Case) -> BoardToTry:
    shape, start, goal = case.puzzle
    text = judge.write_input([case.puzzle])
    return {
        "board": as_typed(shape, start),
        "input": f"{judge.method} {text.strip()}" if judge.gives == "arguments" else text,
        "rows": shape.rows,
        "cols": shape.cols,
        "start": list(start),
        "goal": list(goal),
        "link": {"start": as_typed(shape, start), "goal": as_typed(shape, goal)},
    }


def _marked(judge: Judge, run: TypedRun) -> tuple[MarkedRun, Observation | None]:
    case, question = run.case, _question(judge, run.case)
    result, fault = _result(judge, run)
    if result is None:
        return {"question": question, "verdict": "unread", "reason": fault or Message("answer_unread")}, None
    truth = Message("answer_unsolvable") if case.distance < 0 else Message("answer_length", length=case.distance)
    if not fault:
        return {"question": question, "verdict": "right", "reason": truth}, Observation(case, result)
    gives_right_answer = fault.code in ("says_length", "says_solvable")
    reason = fault if gives_right_answer else sentences(fault, truth)
    return {"question": question, "verdict": "wrong", "reason": reason}, Observation(case, result)


def _result(judge: Judge, run: TypedRun) -> tuple[Result | None, Message | None]:
    """Returns the result, or None if it cannot be read, and what is wrong with it."""
    if run.ending == "nothing" and run.case.distance == 0 and judge.accepts == "any path":
        return 0, None  # This judge wants only the moves, and there are none.
    if run.ending:
        result, code = ENDINGS[run.ending]
        return result, Message(code)
    if len(run.output) > LONGEST_OUTPUT:
        return None, Message("answer_too_long", limit=LONGEST_OUTPUT)
    answer = read_answer(judge, run.case, run.output)
    if not answer.fault or answer.length not in (None, run.case.distance):
        return answer.length, answer.fault
    return "illegal" if answer.is_illegal else "other", answer.fault


def _named(bug: str) -> NamedBug:
    return {"title": title_of(bug), "cause": cause_of(bug), "lesson": bug if bug in BUGS else None}


def _ruled_out(judge: Judge, seen: tuple[Observation, ...]) -> tuple[list[Message], list[Message]]:
    """Returns the bugs that would have spoiled one of these right answers, and the other known bugs."""
    known: Bugs = frozenset().union(*bug_sets(judge), ["solved", "slow"])
    possible = set().union(*still_fitting(judge, seen))
    distances = [observation.case.distance for observation in seen]
    if 0 not in distances:
        possible.add("solved")
    if not any(distance > 2 * FAR for distance in distances):
        possible.add("slow")
    if judge.has_unsolvable:
        known |= {"no_end"}
        if -1 not in distances:
            possible.add("no_end")
    # The four missing moves share one title.
    others = list(dict.fromkeys(map(title_of, in_order(frozenset(possible)))))
    return [title for title in dict.fromkeys(map(title_of, in_order(known))) if title not in others], others

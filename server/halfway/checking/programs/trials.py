"""Tries a program on a judge's cases, and finds the easiest board on which it fails."""

import os
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Literal, TypedDict

from halfway.checking.judges import Judge
from halfway.checking.programs.cases import Case, easier_than
from halfway.checking.programs.diagnosis import diagnose, suggest_other_judge
from halfway.checking.programs.outputs import Trial
from halfway.checking.programs.program import Program
from halfway.checking.programs.several import FailedRun, groups_of, shortest_run, try_together
from halfway.messages import Message, sentences
from halfway.spaces.tiles.board import as_typed

MAX_STUCK_RUNS = 3
"""After this many runs that hang or print endlessly, harder boards are not tried."""
MAX_PASSING_DISTANCES = 4
"""The search for an easier failing board stops after this many distances in a row at which nothing fails."""


class Failure(TypedDict):
    start: str
    goal: str
    expected: int
    got: str
    input: str


class DistanceTally(TypedDict):
    distance: int
    tried: int
    wrong: int


class Report(TypedDict):
    verdict: Literal["right", "wrong", "unknown"]
    reason: Message
    tried: int
    wrong: int
    unread: int
    smallest: Failure | None
    diagnosis: str | None
    """The first of `lessons`."""
    lessons: list[str]
    cause: Message | None
    distances: list[DistanceTally]
    notes: list[Message]


def check_program(program: Program, cases: list[Case], watch: Callable[[Trial], None] = lambda trial: None) -> Report:
    """Runs the program on every case, in parallel, and returns the report. `watch` is called after each run."""
    stop, stuck = threading.Event(), list[Case]()

    def attempt(case: Case) -> Trial | None:
        if stop.is_set() or sum(other.hardness <= case.hardness for other in stuck) >= MAX_STUCK_RUNS:
            return None
        trial = program.attempt(case, stop)
        if trial.ending in ("hang", "flood"):
            stuck.append(case)
        watch(trial)
        return trial

    # Runs that write their answers to the same file cannot be made in parallel.
    with ThreadPoolExecutor(1 if program.judge.gives == "arguments" else os.cpu_count()) as pool:

        def attempt_all(some: list[Case]) -> list[Trial]:
            return [trial for trial in pool.map(attempt, some) if trial]

        try:
            trials = attempt_all(cases)
            first = next((trial for trial in trials if trial.fault), None)
            report = _report(program, trials, first and _shrunk(first, trials, attempt_all), len(cases))
            if not report["cause"]:
                report["cause"] = suggest_other_judge(program, trials, stop)
            if report["verdict"] == "right" and program.takes_several:
                runs = pool.map(lambda group: try_together(program, group, stop), groups_of(trials))
                if failed := next(filter(None, runs), None):
                    return _with_failed_run(program, trials, shortest_run(program, failed, stop))
            return report
        finally:
            stop.set()


def _shrunk(failed: Trial, trials: list[Trial], attempt_all: Callable[[list[Case]], list[Trial]]) -> Trial:
    """Finds an easier board on which the program also fails.

    A timeout is not shrunk, since slightly easier boards would take nearly as long.
    """
    known, misses = {trial.case for trial in trials}, 0
    for cases in easier_than(failed.case) if failed.case.distance > 0 and failed.ending != "hang" else ():
        easier = next((trial for trial in attempt_all([c for c in cases if c not in known]) if trial.fault), None)
        failed, misses = (easier, 0) if easier else (failed, misses + 1)
        if misses == MAX_PASSING_DISTANCES:
            break
    return failed


def _with_failed_run(program: Program, trials: list[Trial], failed: FailedRun) -> Report:
    trial = failed.trial
    marked = [trial if each.case == trial.case else each for each in trials]
    reason = Message("fails_with_several", count=len(failed.alone), number=failed.number, fault=trial.fault)
    return _report(program, marked, None, len(trials)) | {
        "reason": reason,
        "smallest": _failure(program.judge, trial, [each.case for each in failed.alone]),
        "diagnosis": None,
        "lessons": [],
        "cause": failed.cause,
    }


def _failure(judge: Judge, trial: Trial, run: list[Case]) -> Failure:
    (shape, start, goal), distance = trial.case
    return {
        "start": as_typed(shape, start),
        "goal": as_typed(shape, goal),
        "expected": distance,
        "got": trial.got,
        "input": judge.write_input([case.puzzle for case in run]),
    }


def _report(program: Program, trials: list[Trial], smallest: Trial | None, planned: int) -> Report:
    shares: dict[int, DistanceTally] = {}
    for trial in trials:
        share = shares.setdefault(trial.case.distance, {"distance": trial.case.distance, "tried": 0, "wrong": 0})
        share["tried"] += 1
        if trial.fault:
            share["wrong"] += 1
    wrong, diagnosis = sum(share["wrong"] for share in shares.values()), diagnose(program.judge, trials)
    lessons = diagnosis.lessons if diagnosis else []
    unread = [trial for trial in trials if trial.doubt]
    code = "some_wrong" if wrong else "some_unread" if unread else "all_right"
    reason = [Message(code, wrong=wrong, unread=len(unread), tried=len(trials))]
    failure: Failure | None = None
    if smallest and smallest.fault:
        failure, distance = _failure(program.judge, smallest, [smallest.case]), smallest.case.distance
        reason += [
            Message("easiest" if distance >= 0 else "easiest_unsolvable", start=failure["start"], moves=distance)
        ]
        reason += [smallest.fault]
    if any(trial.prompted and not trial.fault for trial in trials):
        reason.append(Message("prompt_first"))
    if unread and unread[0].doubt:
        (shape, start, _), _ = unread[0].case
        reason += [Message("unread_example", start=as_typed(shape, start), text=unread[0].got), unread[0].doubt]
    notes = []
    if len(trials) < planned:
        notes.append(Message("harder_untried", count=planned - len(trials)))
    if program.judge.gives == "arguments" and not program.method:
        notes.append(Message("other_methods"))
    if program.judge.accepts == "any path" and not wrong:
        notes.append(Message("any_path_accepted"))
    return {
        "verdict": "wrong" if wrong else "unknown" if unread else "right",
        "reason": sentences(*reason),
        "tried": len(trials),
        "wrong": wrong,
        "unread": len(unread),
        "smallest": failure,
        "diagnosis": lessons[0] if lessons else None,
        "lessons": lessons,
        "cause": diagnosis.cause if diagnosis else None,
        "distances": list(shares.values()),
        "notes": notes,
    }

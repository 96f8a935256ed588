"""Tries a program on a judge's cases, and finds the easiest board on which it fails."""

import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, NamedTuple, TypedDict

from halfway.messages import Message, sentences
from halfway.spaces.tiles.board import Board, as_typed
from halfway.teaching.checking.programs.cases import Case, easier_than
from halfway.teaching.checking.programs.columbia import METHODS
from halfway.teaching.checking.programs.diagnosis import diagnose
from halfway.teaching.checking.programs.outputs import Trial, mark_outcome
from halfway.teaching.checking.programs.processes import MAX_OUTPUT, run_once
from halfway.teaching.judges import Judge, written

MOST_STUCK = 3
"""After this many hangs or floods, harder boards are not tried."""
MISSES = 4
"""Shrinking stops after this many distances in a row at which nothing fails."""


class Failure(TypedDict):
    start: str
    goal: str
    expected: int
    got: str
    input: str


class Share(TypedDict):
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
    cause: Message | None
    distances: list[Share]
    notes: list[Message]


class Program(NamedTuple):
    command: Sequence[str]
    judge: Judge
    seconds: float
    folder: Path | None = None

    @property
    def method(self) -> str | None:
        """The one that the command names, for a judge that has several."""
        return next((word for word in self.command[1:] if word in METHODS), None)

    def attempt(self, case: Case, stop: threading.Event) -> Trial:
        given = self.judge.write_case(case.puzzle)
        answer_file = Path(self.folder or "", "output.txt")
        before = _stamp(answer_file)
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            (file := Path(scratch, "puzzle.txt")).write_text(given)
            outcome = run_once(self._arguments(case, file), given, self.seconds, self.folder, stop)
        if self.judge.gives == "arguments" and _stamp(answer_file) not in (None, before):
            with answer_file.open(errors="replace") as answer:
                outcome = outcome._replace(output=answer.read(MAX_OUTPUT))
        return mark_outcome(self.judge._replace(method=self.method or self.judge.method), case, outcome, self.seconds)

    def _arguments(self, case: Case, file: Path) -> list[str]:
        def plain(board: Board) -> str:
            return written(board, "0", "," if self.judge.gives == "arguments" or len(board) > 10 else "")

        values = {"{start}": plain(case.puzzle.start), "{goal}": plain(case.puzzle.goal), "{file}": str(file)}
        command = list(self.command)
        if not any(name in word for name in values for word in command):
            arguments = ["{start}"] if self.method else [self.judge.method, "{start}"]
            command += {"file": ["{file}"], "arguments": arguments}.get(self.judge.gives, [])
        for name, value in values.items():
            command = [word.replace(name, value) for word in command]
        return command


def _stamp(file: Path) -> int | None:
    return file.stat().st_mtime_ns if file.is_file() else None


def check_program(program: Program, cases: list[Case], watch: Callable[[Trial], None] = lambda trial: None) -> Report:
    stop, stuck = threading.Event(), list[Case]()

    def attempt(case: Case) -> Trial | None:
        if stop.is_set() or sum(other.hardness <= case.hardness for other in stuck) >= MOST_STUCK:
            return None
        trial = program.attempt(case, stop)
        if trial.ending in ("hang", "flood"):
            stuck.append(case)
        watch(trial)
        return trial

    # Programs that answer in one file cannot run side by side.
    with ThreadPoolExecutor(1 if program.judge.gives == "arguments" else os.cpu_count()) as pool:

        def attempt_all(some: list[Case]) -> list[Trial]:
            return [trial for trial in pool.map(attempt, some) if trial]

        try:
            trials = attempt_all(cases)
            first = next((trial for trial in trials if trial.fault), None)
            return _report(program, trials, first and _shrunk(first, trials, attempt_all), len(cases))
        finally:
            stop.set()


def _shrunk(failed: Trial, trials: list[Trial], attempt_all: Callable[[list[Case]], list[Trial]]) -> Trial:
    """A board that merely takes too long is left as it is: the ones just below it are only a little quicker."""
    known, misses = {trial.case for trial in trials}, 0
    for cases in easier_than(failed.case) if failed.case.distance > 0 and failed.ending != "hang" else ():
        easier = next((trial for trial in attempt_all([c for c in cases if c not in known]) if trial.fault), None)
        failed, misses = (easier, 0) if easier else (failed, misses + 1)
        if misses == MISSES:
            break
    return failed


def _report(program: Program, trials: list[Trial], smallest: Trial | None, planned: int) -> Report:
    shares: dict[int, Share] = {}
    for trial in trials:
        share = shares.setdefault(trial.case.distance, {"distance": trial.case.distance, "tried": 0, "wrong": 0})
        share["tried"] += 1
        share["wrong"] += bool(trial.fault)
    wrong, diagnosis = sum(share["wrong"] for share in shares.values()), diagnose(trials)
    unread = [trial for trial in trials if trial.doubt]
    code = "some_wrong" if wrong else "some_unread" if unread else "all_right"
    reason = [Message(code, wrong=wrong, unread=len(unread), tried=len(trials))]
    failure: Failure | None = None
    if smallest and smallest.fault:
        (shape, start, goal), distance = smallest.case
        texts = as_typed(shape, start), as_typed(shape, goal)
        given = program.judge.write_case(smallest.case.puzzle)
        failure = {"start": texts[0], "goal": texts[1], "expected": distance, "got": smallest.got, "input": given}
        reason += [Message("easiest" if distance >= 0 else "easiest_unsolvable", start=texts[0], moves=distance)]
        reason += [smallest.fault]
    reason += [Message("prompt_first")] * any(trial.prompted and not trial.fault for trial in trials)
    if unread and unread[0].doubt:
        (shape, start, _), _ = unread[0].case
        reason += [Message("unread_example", start=as_typed(shape, start), text=unread[0].got), unread[0].doubt]
    notes = [Message("harder_untried", count=planned - len(trials))] * (len(trials) < planned)
    notes += [Message("other_methods")] * (program.judge.gives == "arguments" and not program.method)
    return {
        "verdict": "wrong" if wrong else "unknown" if unread else "right",
        "reason": sentences(*reason),
        "tried": len(trials),
        "wrong": wrong,
        "unread": len(unread),
        "smallest": failure,
        "diagnosis": diagnosis.lesson if diagnosis else None,
        "cause": diagnosis.cause if diagnosis else None,
        "distances": list(shares.values()),
        "notes": notes + [Message("any_path_accepted")] * (program.judge.accepts == "any path" and not wrong),
    }

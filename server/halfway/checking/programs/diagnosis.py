"""The likely cause of a program's wrong answers. A cause is named only if it accounts for all of them."""

import threading

from halfway.checking.judges import JUDGES, Judge, judge_named
from halfway.checking.programs.cases import Case
from halfway.checking.programs.causes.evidence import (
    Diagnosis,
    Observation,
    Result,
    diagnosis_of,
    explanations,
)
from halfway.checking.programs.outputs import Trial
from halfway.checking.programs.program import Program
from halfway.messages import Message
from halfway.spaces.tiles.board import Puzzle, named_goal
from halfway.spaces.tiles.distances import boards_at

FORMAT_DISTANCES = (2, 3)
"""Another judge's format is tried on a board at each of these distances."""
FORMAT_SECONDS = 3
ANSWERED, RIGHT, ACCEPTED = 1, 2, 3
"""The scores for any answer, for a correct answer, and for a correct answer in the judge's exact format."""


def diagnose(judge: Judge, trials: list[Trial]) -> Diagnosis | None:
    if any(trial.fault and trial.length == trial.case.distance for trial in trials):
        return None  # No bug in a search explains a right answer in the wrong format.
    seen = [Observation(trial.case, _result(trial)) for trial in trials if not trial.doubt]
    return diagnosis_of(explanations(judge, seen))


def _result(trial: Trial) -> Result:
    if not trial.fault:
        return trial.case.distance
    if trial.ending != "ended":
        return "crash" if trial.ending == "crash" else "hang"
    if trial.length is not None:
        return trial.length
    if trial.is_illegal:
        return "illegal"
    return "other" if trial.got else "nothing"


def suggest_other_judge(program: Program, trials: list[Trial], stop: threading.Event) -> Message | None:
    """Suggests the judge whose input a program can read, if it solved no board in the format that it was given."""
    if any(trial.length == trial.case.distance > 0 for trial in trials):
        return None
    if all(not trial.fault and not trial.doubt for trial in trials) or any(trial.ending == "flood" for trial in trials):
        return None
    # A program with a bug may answer wrongly in its own format, but any answer is better than a crash.
    needed = ANSWERED if all(trial.ending == "crash" for trial in trials) else RIGHT
    scores = {}
    for name, judge in JUDGES.items():
        if _example(judge) != _example(program.judge):
            other = program._replace(judge=judge_named(name), seconds=min(program.seconds, FORMAT_SECONDS))
            scores[name] = _score(other, needed, stop)
    name = max(scores, key=scores.__getitem__)
    return Message("cause_other_judge", name=name, example=_example(JUDGES[name])) if scores[name] else None


def _score(program: Program, needed: int, stop: threading.Event) -> int:
    """Adds up how well the program does on some easy boards. Returns 0 if it falls short of `needed` on any."""
    total = 0
    for case in _easy_cases(program.judge):
        trial = program.attempt(case, stop)
        score = ACCEPTED if not trial.fault else RIGHT if trial.length == case.distance else ANSWERED
        if trial.length is None or score < needed:
            return 0
        total += score
    return total


def _easy_cases(judge: Judge) -> list[Case]:
    shape, goal = judge.shape, named_goal(judge.goal or "blank-last", judge.shape)
    return [Case(Puzzle(shape, boards_at(shape, goal, each)[0], goal), each) for each in FORMAT_DISTANCES]


def _example(judge: Judge) -> str:
    lines = judge.write_input([_easy_cases(judge)[0].puzzle]).splitlines()
    return " / ".join(" ".join(line.split()) for line in lines)

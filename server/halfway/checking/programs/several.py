"""Tests a program on several cases in one run, as some judges do, after each case has passed in a separate run."""

import threading
from collections.abc import Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from halfway.checking.programs.outputs import Trial, filled_lines, mark_outcome, shortened
from halfway.checking.programs.program import Program
from halfway.messages import Message

CASES_IN_A_RUN = 10


class FailedRun(NamedTuple):
    """A run of several cases in which the program got a case wrong that it gets right alone."""

    alone: Sequence[Trial]
    """The result of each of the run's cases when it was run by itself."""
    number: int
    """The place of the first case that went wrong, from 1."""
    trial: Trial
    """The result of that case, with the whole run's output."""
    cause: Message | None


def groups_of(trials: list[Trial]) -> list[list[Trial]]:
    """Divides the cases into runs of at least two, shuffled so that easy, hard and unsolvable boards are mixed."""
    shuffled = Random(3).sample(trials, len(trials))
    groups = [shuffled[at : at + CASES_IN_A_RUN] for at in range(0, len(shuffled), CASES_IN_A_RUN)]
    if len(groups[-1]) == 1:
        groups[-1].append(shuffled[0])
    return groups


def try_together(program: Program, alone: Sequence[Trial], stop: threading.Event) -> FailedRun | None:
    """Runs the cases together, and returns the first failure.

    Each answer is assumed to have as many lines as when its case was run alone. The last case gets the rest.
    """
    outcome = program.run([trial.case for trial in alone], stop)
    printed = filled_lines(outcome.output)
    remaining = iter(printed)
    for number, earlier in enumerate(alone, 1):
        is_last = number == len(alone)
        lines = [*islice(remaining, None if is_last else earlier.lines)]
        is_missing = len(lines) < earlier.lines
        ending = outcome.ending if is_last or is_missing else "ended"
        own = outcome._replace(ending=ending, output="\n".join(lines))
        trial = mark_outcome(program.judge, earlier.case, own, program.seconds * len(alone), number)
        if not trial.fault:
            continue
        cause = None
        if ending == "ended" and is_missing and len(printed) == alone[0].lines:
            trial = trial._replace(fault=Message("case_unanswered"))
            cause = Message("cause_one_counted" if program.judge.cases == "counted" else "cause_one_case")
        elif number > 1 and trial.length != earlier.case.distance:
            cause = Message("cause_left_over")
        return FailedRun(alone, number, trial._replace(got=shortened(outcome.output)), cause)
    return None


def shortest_run(program: Program, failed: FailedRun, stop: threading.Event) -> FailedRun:
    """Looks for two cases that are enough to show the failure, trying the easiest first."""
    *before, last = failed.alone[: max(2, failed.number)]
    if failed.trial.ending == "hang":  # Each try would take the whole time limit.
        return failed
    for first in sorted(before, key=lambda trial: trial.case.hardness):
        if pair := try_together(program, [first, last], stop):
            return pair
    return failed

"""Runs a student's search on one problem, and keeps what it asked for, printed and returned."""

import io
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from functools import lru_cache
from inspect import getfile, signature, unwrap
from types import FrameType
from typing import Any, NamedTuple

from halfway.messages import Message, excerpt
from halfway.search.planning.plan import Plan
from halfway.search.problem.node import BACKWARD, FORWARD, Edge, State
from halfway.spaces.python.code import YOURS, Mishap, Stopped, fault_of, time_limit
from halfway.spaces.python.problem import PlainProblem

Search = Callable[..., Any]

MOST_STEPS = 250_000
MOST_KEPT = 20_000
"""Characters of output."""


class Call(NamedTuple):
    state: State
    side: int
    line: int | None


class Prints(io.TextIOBase):
    most_in_a_step: float = 500_000
    """So many characters with no step between them show that the output will never end."""

    def __init__(self, calls: list[Call]) -> None:
        self.pieces: list[tuple[int, str]] = []
        """Each with the number of steps that had been made."""
        self._calls, self._size, self._step, self._in_step = calls, 0, 0, 0

    def write(self, text: str) -> int:
        step = len(self._calls)
        self._step, self._in_step = step, len(text) + self._in_step * (step == self._step)
        if self._size < MOST_KEPT:
            is_last = self._size + len(text) >= MOST_KEPT
            self.pieces.append((step, text[: MOST_KEPT - self._size] + "\n…" * is_last))
            self._size += len(text)
        if self._in_step > self.most_in_a_step:
            raise Stopped(Message("endless_output"))
        return len(text)


class Observed(PlainProblem):
    def __init__(self, plan: Plan, file: str, most_repeats: int) -> None:
        super().__init__(plan.space, plan.options.heuristic, plan.options.order)
        self._file, self._most_repeats = file, most_repeats
        self._calls: list[Call] = []
        self._times: Counter[State] = Counter()
        self._failed_test: set[State] = set()
        self.tests_children = False
        """Whether it went on to test another state, when the last that it tested was no goal and was never expanded."""

    def is_goal(self, state: Any) -> bool:
        own = self._state(state, "is_goal")
        self.tests_children |= any(not self._times[last] for last in self._failed_test - {own})
        self._failed_test = set() if (is_goal := self._is_goal(own)) else {own}
        return is_goal

    def successors(self, state: Any) -> list[Edge]:
        self._note(self._state(state, "successors"), FORWARD)
        return super().successors(state)

    def predecessors(self, state: Any) -> list[Edge]:
        self._note(self._state(state, "predecessors"), BACKWARD)
        return super().predecessors(state)

    def _note(self, state: State, side: int) -> None:
        if self._times[state] == self._most_repeats:
            raise Stopped(
                Message("goes_in_circles", state=excerpt(self._space.text(state), 60), count=self._most_repeats)
            )
        if len(self._calls) == MOST_STEPS:
            raise Stopped(Message("too_many_steps", count=MOST_STEPS))
        frame: FrameType | None = sys._getframe(2)
        while frame and frame.f_code.co_filename != self._file:
            frame = frame.f_back
        self._times[state] += 1
        self._calls.append(Call(state, side, frame.f_lineno if frame else None))


class Run(NamedTuple):
    problem: Observed
    calls: list[Call]
    printed: list[tuple[int, str]]
    returned: Any
    fault: Mishap | None
    stopped: str | None
    """The code of the cause, if Halfway stopped it."""


@lru_cache(maxsize=1)
def _about(search: Search) -> tuple[str, bool]:
    """Returns its file, and whether it wants to be given the heuristic."""
    try:
        file = getfile(unwrap(getattr(search, "func", search)))
    except TypeError:
        file = YOURS
    return file, "heuristic" in signature(search).parameters and "heuristic" not in getattr(search, "keywords", ())


def observe(search: Search, plan: Plan, seconds: float, most_repeats: int) -> Run:
    """`most_repeats` is how often one state may be expanded before the search counts as endless."""
    file, takes_heuristic = _about(search)
    problem = Observed(plan, file, most_repeats)
    calls, returned, fault, stopped = problem._calls, None, None, None
    prints = Prints(calls)
    given = {"heuristic": lambda state, problem=problem: problem.h(state)} if takes_heuristic else {}
    try:
        with redirect_stdout(prints), redirect_stderr(prints), time_limit(seconds):
            returned = search(problem, **given)
            if hasattr(returned, "__next__"):
                returned = [*returned]
    except (Exception, SystemExit, Stopped) as error:
        fault, stopped = fault_of(error, file), error.cause.code if isinstance(error, Stopped) else None
    return Run(problem, calls, prints.pieces, returned, fault, stopped)

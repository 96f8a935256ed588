"""Records what a student's search does: the states that it expands and the text that it prints."""

import io
import re
import sys
from collections import Counter
from types import FrameType
from typing import Any, NamedTuple

from halfway.messages import Message, excerpt
from halfway.search.planning.plan import Plan
from halfway.search.problem.node import BACKWARD, FORWARD, Edge, State
from halfway.spaces.graph.space import Graph
from halfway.spaces.python.code import Stopped
from halfway.spaces.python.problem import PlainProblem

MAX_OUTPUT = 20_000
"""How many characters of the student's output are kept."""
_CELL = re.compile(r"\((\d+), (\d+)\)")


class Call(NamedTuple):
    """One request for a state's successors or predecessors."""

    state: State
    side: int
    line: int | None
    caller: int | None = None
    """The line that called the function containing `line`. The two lines together identify a call site."""


class CapturedOutput(io.TextIOBase):
    """Captures what a student's code prints, and stops the code if it prints endlessly."""

    most_in_a_step: float = 500_000
    """Printing more characters than this between two expansions counts as an endless loop."""

    def __init__(self, calls: list[Call]) -> None:
        self.pieces: list[tuple[int, str]] = []
        """Each piece of output, with the number of expansions made before it."""
        self._calls, self._size, self._step, self._in_step = calls, 0, 0, 0

    def write(self, text: str) -> int:
        step = len(self._calls)
        if step != self._step:
            self._step, self._in_step = step, 0
        self._in_step += len(text)
        if self._size < MAX_OUTPUT:
            kept = text[: MAX_OUTPUT - self._size]
            if self._size + len(text) >= MAX_OUTPUT:
                kept += "\n…"
            self.pieces.append((step, kept))
            self._size += len(text)
        if self._in_step > self.most_in_a_step:
            raise Stopped(Message("endless_output"))
        return len(text)


class ObservedProblem(PlainProblem):
    """The `problem` that a student's search is given. It records each expansion.

    In a graph whose names all look like `(2, 3)`, states are tuples, and actions differ from states.
    """

    def __init__(self, plan: Plan, file: str, most_repeats: int, most_steps: int, has_tuples: bool = True) -> None:
        space = plan.space
        self._has_cells = has_tuples and isinstance(space, Graph) and all(map(_CELL.fullmatch, space.network.nodes))
        super().__init__(space, plan.options.heuristic, plan.options.order)
        self._file, self._most_repeats, self._most_steps = file, most_repeats, most_steps
        self._calls: list[Call] = []
        self._times: Counter[State] = Counter()
        self._failed_test: State | None = None
        self._tests_children = False
        """Whether the search goal-tests states as it generates them: it tested two without expanding the first."""
        self._uses_our_names = False
        """Whether the search calls `successors` or `predecessors`. Other courses' APIs cannot search backwards."""

    def is_goal(self, state: Any) -> bool:
        own, last = self._state(state, "is_goal"), self._failed_test
        if last is not None and last != own and last not in self._times:
            self._tests_children = True
        is_goal = self._is_goal(own)
        self._failed_test = None if is_goal else own
        return is_goal

    def successors(self, state: Any) -> list[Edge]:
        self._uses_our_names = True
        return super().successors(state)

    def predecessors(self, state: Any) -> list[Edge]:
        self._uses_our_names = True
        self._note(self._state(state, "predecessors"), BACKWARD)
        return super().predecessors(state)

    def _expand(self, state: State) -> list[Edge]:
        self._note(state, FORWARD)
        return self._edges_from(state)

    def _action_to(self, value: Any) -> Any:
        return f"go to {value[0]}, {value[1]}" if self._has_cells else value

    def _value(self, state: State) -> Any:
        """The value that the student's code sees for a state.

        Equal states are never the same object, as in most real problems, so that `is` cannot stand in for `==`.
        """
        value = self._plain(state)
        if self._has_cells:
            value = tuple(map(int, value[1:-1].split(",")))
        elif type(value) is str:
            value = (value + " ")[:-1]
        self._states[value] = state
        return value

    def _note(self, state: State, side: int) -> None:
        times = self._times.get(state, 0)
        if times == self._most_repeats:
            raise Stopped(Message("goes_in_circles", state=excerpt(self._space.text(state), 60), count=times))
        if len(self._calls) == self._most_steps:
            raise Stopped(Message("too_many_steps", count=self._most_steps))
        frame: FrameType | None = sys._getframe(2)
        while frame and frame.f_code.co_filename != self._file:
            frame = frame.f_back
        self._times[state] = times + 1
        line, caller = (frame.f_lineno, frame.f_back and frame.f_back.f_lineno) if frame else (None, None)
        self._calls.append(Call(state, side, line, caller))

"""Reads what a student's search returned: a path as states or as actions, or None."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from halfway.messages import Message, excerpt, sentences
from halfway.search.problem.node import Path
from halfway.spaces.python.problem import PlainProblem


class NoPath(Exception):
    def __init__(self, why: Message, followed: int = 0) -> None:
        self.why, self.followed = why, followed


def read_path(problem: PlainProblem, returned: Any) -> Path | None:
    """An empty list says that there is no path, as Berkeley's students write it, unless the start is a goal."""
    if returned is None:
        return None
    if not isinstance(returned, Sequence | deque):
        raise NoPath(Message("returns_no_list", text=_shown(returned)))
    items = [*returned]
    if not items and not problem.is_goal(problem.start):
        return None
    faults = []
    for column, steps in [(1, items[1:])] * (items[:1] == [problem.start]) + [(0, items)]:
        try:
            return _followed(problem, steps, column)
        except NoPath as fault:
            faults.append(fault)
    why = max(faults, key=lambda fault: fault.followed)
    if len(faults) == 1 and not why.followed:
        why = NoPath(Message("returns_no_list", text=_shown(returned)))
    for hint, others in ("path_is_reversed", items[::-1]), ("path_lacks_start", [problem.start, *items]):
        for column in 0, 1:
            if others[:column] == [problem.start][:column] and _is_path(problem, others[column:], column):
                raise NoPath(sentences(Message("returns_this", text=_shown(returned)), Message(hint)))
    raise why


def _followed(problem: PlainProblem, steps: list[Any], column: int) -> Path:
    """`column` is where each step stands in an edge: 0 for an action, 1 for a state."""
    states, cost = [problem._states[problem.start]], 0.0
    for at, step in enumerate(steps):
        ways = [edge for edge in problem._ways_on(states[-1]) if edge[column] == step]
        if not ways:
            here = excerpt(problem._space.text(states[-1]), 60)
            raise NoPath(Message("path_breaks", state=here, text=_shown(step)), at + column)
        _, child, price = min(ways, key=lambda edge: edge[2])
        states.append(problem._states[child])
        cost = price + cost
    if not problem._is_goal(states[-1]):
        raise NoPath(Message("path_ends_early", state=excerpt(problem._space.text(states[-1]), 60)), len(steps) + 1)
    return Path(states, int(cost) if cost == int(cost) else cost)


def _is_path(problem: PlainProblem, steps: list[Any], column: int) -> bool:
    try:
        return bool(_followed(problem, steps, column))
    except NoPath:
        return False


def _shown(value: Any) -> str:
    return excerpt(repr(value), 70)

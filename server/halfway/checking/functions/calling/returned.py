"""Reads what a student's search returned: a path, a path with numbers, a node with parents, or just a number."""

import re
from collections import deque
from collections.abc import Mapping, Sequence
from math import inf
from numbers import Real
from typing import Any, NamedTuple

from halfway.checking.grading import grade
from halfway.messages import Message, excerpt, sentences
from halfway.search.problem.node import State
from halfway.spaces.python.problem import PlainProblem
from halfway.spaces.tiles.board import replay
from halfway.spaces.tiles.space import Tiles

MAX_PARTS = 6
"""The most items in a result such as `(path, cost, count)`. A longer tuple is not read as that kind of result."""
MAX_NODES = 1_000_000
_PARENTS = ("parent", "prev", "previous", "father", "pre", "came_from", "parent_node", "predecessor")
_SAYS_NO_PATH = re.compile(r"(?i)fail|cutoff|n't|\bno\b|\bnot\b|none|unsolv|unreach|impossible|无解")


class Answer(NamedTuple):
    """What a search returned. If every field is empty, the search said that there is no path."""

    states: list[State] | None = None
    """A path from the start to a goal."""
    numbers: Sequence[float] = ()
    """The numbers that were returned with the path or instead of it, in order."""
    fault: Message | None = None
    """Why a list that is meant as a path is not one."""
    unreadable: str | None = None
    """The returned value as text, if Halfway does not recognise it as an answer."""


class ReturnValueReader:
    """Interprets the value that a search returned.

    `is_own_boards` is true for a puzzle solver that is given only boards, and so generates the moves itself.
    """

    def __init__(self, problem: PlainProblem, has_actions: bool, is_own_boards: bool) -> None:
        self._problem, self._space = problem, problem._space
        self._has_actions, self._is_own_boards = has_actions, is_own_boards

    def read(self, value: Any) -> Answer:
        if _is_number(value):
            return Answer(numbers=[value]) if 0 <= value < inf else Answer()
        answer = self._path(value)
        if answer.states is not None or not self._has_parts(value):
            return answer
        parts = [*value.values()] if isinstance(value, Mapping) else [*value]
        numbers = [part for part in parts if _is_number(part)]
        paths = [self._path(part) for part in parts if not isinstance(part, Real | set)]
        if found := [path.states for path in paths if path.states]:
            return Answer(min(found, key=len), numbers)
        if Answer() in paths or any(part is False for part in parts) or (numbers and not 0 <= numbers[0] < inf):
            return Answer()
        if faulty := next((path for path in paths if path.fault), None):
            return faulty
        return Answer(numbers=numbers) if numbers and not paths else Answer(unreadable=_short_repr(value))

    def _has_parts(self, value: Any) -> bool:
        """Whether the value holds several results, such as a path and its cost, rather than a list of steps."""
        if isinstance(value, Mapping):
            return 0 < len(value) <= MAX_PARTS and all(isinstance(key, str) and len(key) > 2 for key in value)
        if not isinstance(value, tuple | list) or not 1 < len(value) <= MAX_PARTS or self._own_state(value) is not None:
            return False
        others = [part for part in value if self._own_state(part) is None]
        if isinstance(value, list):  # A list is read as a path even if its steps are invalid.
            return len(others) == len(value) and any(isinstance(part, list) for part in value)
        return any(not isinstance(part, str) for part in others)

    def _path(self, value: Any) -> Answer:
        if value is None or value is False:
            return Answer()
        if _parent_name(value):
            return self._nodes(value)
        if not isinstance(value, Sequence | deque) or (isinstance(value, tuple) and self._own_state(value) is not None):
            return Answer(unreadable=_short_repr(value))
        if not value:  # Berkeley's students return [] for no path, and also for a start that is the goal.
            return Answer([self._space.start] if self._problem._is_goal(self._space.start) else None)
        if not isinstance(value, str):
            return self._steps([*value], value)
        words = re.split(r"\s*(?:-+>|→|,)\s*", value.strip())
        readings = [self._steps(steps, value) for steps in (words, value.split(), [*value])]
        if found := next((each for each in readings if each.states), None):
            return found
        if _SAYS_NO_PATH.search(value):
            return Answer()
        # Do not read a sentence letter by letter: one that begins with S would look like an invalid path from node S.
        return next((each for each in readings[: 2 if " " in value else 3] if each.fault), readings[0])

    def _nodes(self, last: Any) -> Answer:
        """Follows a node's parents back to the start."""
        if self._state(last) is None:
            # AIMA's fourth edition returns Node("failure").
            says_none = any(isinstance(each, str) and _SAYS_NO_PATH.search(each) for each in _fields(last).values())
            return Answer() if says_none else Answer(unreadable=_short_repr(last))
        nodes, seen = [last], {id(last)}
        while len(nodes) < MAX_NODES and _parent_name(parent := _fields(nodes[-1]).get(_parent_name(nodes[-1]))):
            if id(parent) in seen:
                return Answer(fault=Message("parents_in_circle"))
            nodes.append(parent)
            seen.add(id(parent))
        states = [self._state(node) for node in reversed(nodes)]
        return self._steps(nodes[::-1], [state and self._problem._value(state) for state in states])

    def _steps(self, items: list[Any], value: Any) -> Answer:
        """Reads a list of states or actions as a path. In most graphs an action is a node's name, so both are tried."""
        start, states = self._space.start, [self._state(item) for item in items]
        if self._is_own_boards and states[0] is None:
            return self._moves(items, value)
        readings = []
        if states[0] == start:
            readings.append(self._follow(items[1:], states[1:]))
        elif self._is_own_boards:  # Such solvers list the boards with or without the start.
            readings.append(self._follow(items, states))
        if self._has_actions:
            readings.append(self._follow(items))
        if found := next((answer for answer, _ in readings if answer.states), None):
            return found
        hints = [
            ("path_is_reversed", states[-1] == start and self._follow(items[-2::-1], states[-2::-1])),
            ("path_is_reversed", self._has_actions and self._follow(items[::-1])),
            ("path_lacks_start", self._follow(items, states)),
        ]
        for hint, other in hints:
            if other and other[0].states:
                return Answer(fault=sentences(Message("returns_this", text=_short_repr(value)), Message(hint)))
        best, followed = max(readings, key=lambda reading: reading[1], default=(Answer(), 0))
        if followed or states[0] == start:
            return best
        if any(state is not None for state in states) or self._is_action(items[0]):
            return Answer(fault=Message("path_starts_elsewhere", text=_short_repr(value), start=self._name(start)))
        return Answer(unreadable=_short_repr(value))

    def _follow(self, items: list[Any], states: list[State | None] | None = None) -> tuple[Answer, int]:
        """Builds a path from the start by following `states`, or the actions in `items` if `states` is None.

        Returns the answer and the number of valid steps.
        """
        path = [self._space.start]
        for at, item in enumerate(items):
            if states is None:
                edges = [edge for edge in self._problem._edges_from(path[-1]) if _is_same(edge[0], item)]
                child = self._problem._find(min(edges, key=lambda edge: edge[2])[1]) if edges else None
            else:
                child = next((to for _, to, _ in self._space.successors(path[-1]) if to == states[at]), None)
            if child is None:
                return Answer(fault=Message("path_breaks", state=self._name(path[-1]), text=_short_repr(item))), at
            path.append(child)
        if not self._problem._is_goal(path[-1]):
            return Answer(fault=Message("path_ends_early", state=self._name(path[-1]))), len(items)
        return Answer(path), len(items)

    def _moves(self, items: list[Any], value: Any) -> Answer:
        """Reads `items` as puzzle moves in any of the notations that `grade` accepts."""
        assert isinstance(self._space, Tiles)
        if isinstance(value, tuple) and all(map(_is_number, value)):
            return Answer(unreadable=_short_repr(value))
        puzzle = self._space.puzzle
        mark = grade(puzzle, " ".join(str(item) for item in items if item is not None))
        if mark["verdict"] in ("shortest", "longer") and mark["shortest"] is not None:
            return Answer([*replay(puzzle.shape, puzzle.start, mark["moves"] or "")])
        is_read = mark["verdict"] == "illegal" or mark["moves"]
        return Answer(fault=mark["reason"]) if is_read else Answer(unreadable=_short_repr(value))

    def _is_action(self, item: Any) -> bool:
        states = [*self._problem._states.values()][:1000] if self._has_actions else []
        return any(_is_same(edge[0], item) for state in states for edge in self._problem._edges_from(state))

    def _state(self, item: Any) -> State | None:
        """Returns `item` as a state, or the state inside a node or a tuple such as `(state, cost)`, or else None."""
        holders = (
            _fields(item).values() if _parent_name(item) else item if type(item) is tuple and len(item) < 4 else ()
        )
        for each in item, *holders:
            if (state := self._own_state(each)) is not None:
                return state
        return None

    def _own_state(self, item: Any) -> State | None:
        return self._board(item) if self._is_own_boards else self._problem._find(item)

    def _board(self, item: Any) -> State | None:
        item = item.tolist() if hasattr(item, "tolist") else item
        if not isinstance(item, str | list | tuple):
            return None
        rows = item if all(isinstance(row, list | tuple) for row in item) else [item]
        try:
            tiles = bytes(
                0 if cell in ("x", ".") else cell if type(cell) is int else int(cell, 16)
                for row in rows
                for cell in row
            )
        except (TypeError, ValueError):
            return None
        return tiles if sorted(tiles) == sorted(self._space.start) else None

    def _name(self, state: State) -> str:
        return excerpt(self._space.text(state), 60)


def _is_number(value: Any) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def _is_same(action: Any, item: Any) -> bool:
    return isinstance(item, type(action)) and bool(action == item)


def _fields(node: Any) -> Mapping[str, Any]:
    """A node's fields, whether it is a dict, a named tuple or an object. `state` is first, and `goal` is left out."""
    if isinstance(node, Mapping):
        fields = dict(node)
    else:
        names = getattr(node, "_fields", None) or getattr(node, "__dict__", None) or getattr(node, "__slots__", ())
        fields = {name: getattr(node, name, None) for name in names}
    return {name: fields[name] for name in sorted(fields, key=lambda name: name != "state") if name != "goal"}


def _parent_name(node: Any) -> str:
    """Returns the name of the field that holds the node's parent, or "" if `node` has no such field."""
    if node is None or type(node) in (str, int, float, tuple, list):
        return ""
    return next((name for name in _PARENTS if (name in node if isinstance(node, Mapping) else hasattr(node, name))), "")


def _short_repr(value: Any) -> str:
    return excerpt(repr(value), 70)

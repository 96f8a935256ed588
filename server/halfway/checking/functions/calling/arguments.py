"""The values that a student's function is given: a graph as a dict, a heuristic, and boards."""

from typing import Any

from halfway.checking.functions.calling.signatures import Convention
from halfway.checking.functions.observing import Call, ObservedProblem
from halfway.messages import InputError
from halfway.search.problem.node import FORWARD, State
from halfway.spaces.graph.space import Graph
from halfway.spaces.survey import edges_back
from halfway.spaces.tiles.space import Tiles

MAX_NODES = 200_000
"""A problem with more states cannot be given as a dict."""


class HeuristicTable(dict[Any, float]):
    """A heuristic that can be called as `h(state)` or indexed as `h[state]`.

    If `is_listed` is true, the dict is filled with every node's value. Otherwise values are computed on demand.
    """

    def __init__(self, problem: ObservedProblem, is_listed: bool) -> None:
        self._problem = problem
        for node in map(problem._value, _all_states(problem) if is_listed else ()):
            self[node] = problem.h(node)

    def __bool__(self) -> bool:
        return True

    def __call__(self, state: Any, towards: Any = None, problem: Any = None) -> float:
        """Returns the heuristic's estimate for a state.

        The heuristic knows only the distance to the goal, so its estimate towards any other state is 0.
        """
        other = self._problem._find(towards) if towards is not None else None
        return self._problem.h(state) if other is None or self._problem._is_goal(other) else 0

    def __missing__(self, state: Any) -> float:
        return self._problem.h(state)

    def __contains__(self, state: Any) -> bool:
        return self._problem._find(state) is not None

    def get(self, state: Any, default: Any = None) -> Any:
        return self[state] if state in self else default  # noqa: SIM401


class WatchedGraph(dict[Any, Any]):
    """A real dict, in which looking a node up counts as expanding it."""

    def __init__(self, problem: ObservedProblem, given_as: str) -> None:
        self._problem, self.was_listed = problem, False
        # The start comes last, so that a loop over all the nodes cannot be mistaken for a search.
        states = [state for state in _all_states(problem) if state != problem._space.start] + [problem._space.start]
        self._states = states
        for state in states:
            self[problem._value(state)] = _neighbours(problem, state, given_as)

    def __getitem__(self, node: Any) -> Any:
        neighbours = super().__getitem__(node)
        if (state := self._problem._find(node)) is not None:
            self._problem._note(state, FORWARD)
        return neighbours

    def get(self, node: Any, default: Any = None) -> Any:
        return self[node] if node in self else default  # noqa: SIM401

    def items(self) -> Any:
        self.was_listed = True
        return super().items()

    def __reduce__(self) -> tuple[Any, ...]:
        """Makes copying or pickling this object give a plain dict."""
        return dict, (dict(self.items()),)

    def without_scans(self, calls: list[Call]) -> list[Call]:
        """Returns `calls` without those made by a loop over all the nodes, such as a loop that reverses the graph."""
        states, size = [call.state for call in calls], len(self._states)
        kept, at = [], 0
        while at < len(calls):
            if size > 1 and states[at] == self._states[0] and states[at : at + size] == self._states:
                at += size
            else:
                kept.append(calls[at])
                at += 1
        return kept


def _all_states(problem: ObservedProblem) -> list[State]:
    space = problem._space
    if isinstance(space, Graph):
        return [*space.network.nodes]
    states = edges_back([space.start, *space.goals], problem._onward, MAX_NODES)
    if states is None:
        raise InputError("code", "too_large_for_dict", limit=MAX_NODES)
    return [*states]


def _neighbours(problem: ObservedProblem, state: State, given_as: str) -> Any:
    pairs = [(child, cost) for _, child, cost in problem._edges_from(state)]
    match given_as:
        case "names":
            return [child for child, _ in pairs]
        case "set":
            return {child for child, _ in pairs}
        case "dict":
            return dict(pairs)
        case "cost-first":
            return [(cost, child) for child, cost in pairs]
    return pairs


def _board(tiles: tuple[int, ...], cols: int, given_as: str) -> Any:
    rows = [tiles[at : at + cols] for at in range(0, len(tiles), cols)]
    match given_as:
        case "rows":
            return [list(row) for row in rows]
        case "tuple-rows":
            return tuple(rows)
        case "list":
            return list(tiles)
        case "tuple":
            return tiles
    blank = {"string-x": "x", "string-dot": "."}.get(given_as, "0")
    return "".join(f"{tile:X}" if tile else blank for tile in tiles)


def argument(role: str, problem: ObservedProblem, convention: Convention) -> Any:
    """The value to pass for one role, such as `graph` or `start`, in the format that the convention gives."""
    space = problem._space
    if role == "problem":
        return problem
    if role == "h":
        return HeuristicTable(problem, is_listed=convention.takes == "graph")
    if role == "graph":
        return WatchedGraph(problem, convention.given_as or "")
    value = problem._value(space.start if role == "start" else space.goals[0])
    if convention.takes == "board" and isinstance(space, Tiles):
        return _board(value, space.puzzle.shape.cols, convention.given_as or "")
    return value

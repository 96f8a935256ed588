"""Finds a user's heuristic in their text, and works out how to call it by trying it on a few states near the goal."""

import re
from collections.abc import Callable
from inspect import Parameter, isfunction, signature, unwrap
from itertools import islice
from math import inf
from numbers import Real
from typing import Any, NamedTuple

from halfway.messages import InputError, Message, excerpt, listed
from halfway.search.engine.presenter import presenter_of
from halfway.search.problem.node import State
from halfway.search.problem.space import Space
from halfway.spaces.graph.estimates import exceeds
from halfway.spaces.python.code import Stopped, guarded, run_text
from halfway.spaces.python.problem import PlainProblem
from halfway.spaces.python.surroundings import surroundings
from halfway.spaces.survey import nearest_first
from halfway.spaces.tiles.space import Tiles

TRIVIAL_STATES = 7
"""On a 3x3 board: the goal, and every state within two moves of it."""
_HEURISTIC_NAME = re.compile(r"heur|manhatt|misplace|hamming|euclid|chebyshev|conflict|estimat|^h[\d_]|_h$", re.I)
_GOAL_NAME = re.compile(r"goal|target|dest|end|final|solved|^[gt]$", re.I)

Convert = Callable[[State], Any]


class HeuristicCall(NamedTuple):
    evaluate: Callable[[State], Any]
    """Calls the user's function on one of the space's own states."""
    description: Message


class _Trial(NamedTuple):
    values: list[float]
    """The function's values for the states nearest the goal, up to its first failure."""
    is_rejected: bool
    """Whether the function raised the kind of error that an argument of the wrong type causes."""


def function_in(text: str) -> Callable[..., Any]:
    """Returns `h` or `heuristic`, or else the only function that is named like a heuristic, or the only function."""
    names = run_text(text, "heuristic_code")
    function = names.get("h") or names.get("heuristic")
    if not callable(function):
        function = _likeliest(names)
    return guarded(function, "heuristic_code")


def _likeliest(names: dict[str, Any]) -> Callable[..., Any]:
    own = {
        name: value
        for name, value in names.items()
        if callable(value) and isfunction(unwrap(value)) and unwrap(value).__globals__ is names
    }
    own.pop("nullHeuristic", None)  # Berkeley's template has it.
    found = [name for name in own if _HEURISTIC_NAME.search(name)] or [*own]
    helpers = {used for name in found for used in _names_used(unwrap(own[name]).__code__) if used != name}
    found = [name for name in found if name not in helpers]
    if not found:
        raise InputError("heuristic_code", "no_heuristic")
    if len({own[name] for name in found}) > 1:
        choices = listed(excerpt(name) for name in found[:6])
        raise InputError("heuristic_code", "several_heuristics", names=choices, first=excerpt(found[0]))
    function: Callable[..., Any] = own[found[0]]
    return function


def _names_used(code: Any) -> set[str]:
    inner = (each for each in code.co_consts if hasattr(each, "co_names"))
    return set(code.co_names).union(*map(_names_used, inner))


def settle_call(space: Space, function: Callable[..., Any]) -> HeuristicCall:
    """Decides how to call the function. The usual call is used unless it fails or overestimates and another works."""
    calls = [
        _call(space, function, second, convert)
        for second in _second_arguments(space, function)
        for convert in _state_converters(space)
    ]
    if len(calls) == 1:
        return calls[0]
    with surroundings():
        return _best(calls, _trivial_states(space))


def _best(calls: list[HeuristicCall], distances: dict[State, float]) -> HeuristicCall:
    trials: list[_Trial] = []
    for call in calls:
        trial = _try(call, [*distances])
        is_first_to_work = all(len(earlier.values) < len(distances) for earlier in trials)
        is_sound = len(trial.values) == len(distances) and not any(map(exceeds, trial.values, distances.values()))
        # A function that misreads its arguments often gives 0 everywhere, which must not pass for a good result.
        if is_sound and (is_first_to_work or any(trial.values)):
            return call
        trials.append(trial)

    def merit(place: int) -> tuple[int, bool, bool]:
        values, is_rejected = trials[place]
        return len(values), values[:1] == [0] and any(values), not is_rejected

    return calls[max(range(len(calls)), key=merit)]


def _second_arguments(space: Space, function: Callable[..., Any]) -> list[str | None]:
    """Returns the candidates for the second argument, most likely first. None means no second argument."""
    try:
        parameters = [*signature(function).parameters.values()]
    except ValueError:  # A built-in, such as a dict's `get`.
        return [None]
    if len(parameters) < 2 or parameters[1].kind not in (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD):
        return [None]
    second = parameters[1]
    is_goal = bool(space.goals and _GOAL_NAME.search(second.name))
    if second.name == "problem":
        return ["problem"]
    if second.default is not Parameter.empty:
        return [None, "goal"] if is_goal else [None]
    if is_goal:
        return ["goal", "problem"]
    return ["problem", "goal"] if space.goals else ["problem"]


def _state_converters(space: Space) -> list[Convert]:
    """Returns a converter for each representation of a state that the function may expect, most likely first."""
    if not isinstance(space, Tiles):
        return [presenter_of(space).plain]
    shape = space.puzzle.shape
    rows = [slice(first, first + shape.cols) for first in range(0, shape.cells, shape.cols)]
    converters: list[Convert] = [
        tuple,
        list,
        lambda board: [list(board[row]) for row in rows],
        lambda board: tuple(tuple(board[row]) for row in rows),
    ]
    if shape.cells <= 10:
        converters.append(lambda board: "".join(map(str, board)))
    return converters


def _call(space: Space, function: Callable[..., Any], second: str | None, convert: Convert) -> HeuristicCall:
    goals = [convert(goal) for goal in space.goals] if second == "goal" else []
    problem = PlainProblem(space) if second == "problem" else None

    def evaluate(state: State) -> Any:
        if second is None:
            return function(convert(state))
        if problem:
            return function(convert(state), problem)
        if len(goals) == 1:
            return function(convert(state), goals[0])
        return min(function(convert(state), goal) for goal in goals)

    name = getattr(function, "__name__", "")
    written = f"{excerpt(name) if name.isidentifier() else 'h'}({f'state, {second}' if second else 'state'})"
    example = excerpt(repr(convert(space.start)), 80)
    code = "h_called_for_each_goal" if len(goals) > 1 else "h_called"
    return HeuristicCall(evaluate, Message(code, call=written, example=example))


def _trivial_states(space: Space) -> dict[State, float]:
    """Returns a few states nearest to a goal, each with its distance from that goal."""
    if not space.goals or not getattr(space, "can_go_backward", True):
        return dict.fromkeys(space.goals[:1], 0.0) | {space.start: inf}
    nearest = islice(nearest_first(space.goals, space.predecessors), TRIVIAL_STATES)
    return {state: distance for state, distance, _ in nearest}


def _try(call: HeuristicCall, states: list[State]) -> _Trial:
    values: list[float] = []
    for state in states:
        try:
            value = call.evaluate(state)
        except Exception as error:
            cause = error.__context__ if isinstance(error, InputError) else error
            if isinstance(cause, Stopped):
                raise
            return _Trial(values, isinstance(cause, TypeError | AttributeError))
        if not isinstance(value, Real):
            break
        values.append(float(value))
    return _Trial(values, False)

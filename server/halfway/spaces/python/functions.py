"""A problem that is described by Python functions, as passed to `halfway.solve` and the related functions."""

from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from math import inf
from numbers import Integral, Real
from typing import Any, NamedTuple, Self

from halfway.messages import InputError, excerpt
from halfway.search.planning.algorithms import ALGORITHMS
from halfway.search.planning.options import Options
from halfway.search.planning.planner import Planner, planner_of
from halfway.search.problem.node import Edge, State
from halfway.search.problem.space import Heuristic, Space, Statement

MOST_PROBED = 30
"""How many states are expanded to find out what a pair of numbers from `successors` means."""


class Functions(NamedTuple):
    successors: Callable[[State], Any]
    predecessors: Callable[[State], Any] | None
    heuristic: Heuristic | None


def take_functions(given: dict[str, Any]) -> Functions:
    """Removes the functions from a call's options and returns them. A heuristic function gets the name `given`."""
    functions = {name: given.pop(name, None) for name in ("successors", "predecessors")}
    for name, function in functions.items():
        if function is not None and not callable(function):
            raise InputError(name, "not_a_function", name=name)
    heuristic = given["heuristic"] if callable(given.get("heuristic")) else None
    if heuristic:
        given["heuristic"] = "given"
    return Functions(**functions, heuristic=heuristic)


class Custom(Space):
    name = "custom"
    reads_ends = True
    heuristics = ("given", "zero")

    def __init__(self, functions: Functions, start: State, goal: Any) -> None:
        self._functions, self.start = functions, start
        self._test = goal if callable(goal) else None
        several = sorted(goal, key=str) if isinstance(goal, set) else goal if isinstance(goal, list) else [goal]
        self.goals = [] if self._test else several
        for field, state in ("start", start), *(("goal", goal) for goal in self.goals):
            _check_hashable(field, state)
        items = _items(functions.successors(start))
        self._check_pairs(items)
        first = [self._parts(item) for item in items]
        # If the start's moves have no costs, every move is taken to cost 1.
        self.equal_costs = bool(first) and all(cost is None for _, _, cost in first)
        self.least_cost = int(self.equal_costs)

    @classmethod
    def read(cls, statement: Statement) -> Self:
        for field in "start", "goal":
            if getattr(statement, field) in (None, [], set()):
                raise InputError(field, "missing_value", name=field)
        return cls(statement.text, statement.start, statement.goal)

    def successors(self, state: State) -> list[Edge]:
        return self._edges("successors", self._functions.successors(state))

    def predecessors(self, state: State) -> list[Edge]:
        return self._edges("predecessors", self._functions.predecessors and self._functions.predecessors(state))

    def goal_test(self) -> Callable[[State], bool]:
        return self._test or super().goal_test()

    def heuristic(self, name: str, backward: bool) -> Heuristic:
        own = self._functions.heuristic if name == "given" and not backward else None
        return own or super().heuristic(name, backward)

    @property
    def can_go_backward(self) -> bool:
        return bool(self.goals and self._functions.predecessors)

    def _edges(self, field: str, given: Any) -> list[Edge]:
        edges = []
        for action, state, cost in map(self._parts, _items(given)):
            _check_hashable(field, state)
            if cost is not None and not (cost == 1 if self.equal_costs else 0 <= cost < inf):
                raise InputError(field, "bad_step_cost", text=excerpt(cost), state=excerpt(state))
            plain = 1 if cost is None else cost if isinstance(cost, int) else float(cost)
            edges.append((None if action is None else str(action), state, plain))
        return edges

    def _check_pairs(self, items: list[Any]) -> None:
        """Refuses pairs that could mean either `(action, state)` or `(state, cost)`, because the states are numbers.

        The pairs are accepted if the start's other moves show which is meant, or if the second number cannot be a
        state.
        """
        pairs = [item for item in items if isinstance(item, tuple | list) and len(item) == 2]
        unclear = [pair for pair in pairs if all(self._could_be_state(part) for part in pair)]
        has_cost = any(self._could_be_state(pair[0]) for pair in pairs if pair not in unclear)
        if unclear and not has_cost and not self._ends_in_costs():
            raise InputError("successors", "ambiguous_pair", text=excerpt(unclear[0]))

    def _could_be_state(self, part: Any) -> bool:
        kind = Integral if isinstance(self.start, Integral) else Real
        return isinstance(self.start, Real) and isinstance(part, kind)

    def _ends_in_costs(self) -> bool:
        """Returns whether the pairs must be `(state, cost)`.

        They must be if the second numbers take only a few values while the first numbers keep leading to new states. If
        those few values were the states, the problem would be tiny and would have no goal.
        """
        states, seconds, is_goal = [self.start], set(), self.goal_test()
        for state in islice(states, MOST_PROBED):
            if state != self.start and is_goal(state):
                continue
            try:
                pairs = [(first, second) for first, second in _items(self._functions.successors(state))]
            except Exception:  # The function cannot take that number, so it may not be a state.
                return False
            states += [first for first in dict.fromkeys(first for first, _ in pairs) if first not in states]
            seconds |= {second for _, second in pairs}
        has_goal = any(map(is_goal, states))
        return len(states) > 2 * len(seconds) + 1 and (has_goal or not any(map(is_goal, seconds)))

    def _parts(self, item: Any) -> tuple[Any, State, Any]:
        """Splits a successor into action, state and cost.

        States can be tuples too, so they are compared with the start.
        """
        if not isinstance(item, tuple | list) or _same_structure(item, self.start):
            return None, item, None
        match item:
            case state, action, Real() as cost if type(state) is type(self.start) is not type(action):
                return action, state, cost  # Berkeley's order
            case action, state, Real() as cost if type(state) is type(self.start) or type(self.start) is not tuple:
                return action, state, cost
            case state, Real() as cost if type(state) is type(self.start):
                return None, state, cost
            case action, state if type(state) is type(self.start) and not isinstance(action, Real):
                return action, state, None
            case action, state if type(state) is type(self.start) and not _may_be_inside_state(self.start, state):
                return action, state, None  # The actions are numbers.
        if not isinstance(self.start, tuple) and isinstance(item, tuple):
            raise InputError("successors", "bad_successor", text=excerpt(item))
        return None, item, None


class CustomPlanner(Planner[Custom]):
    def automatic(self, options: Options) -> Options:
        return options._replace(algorithm="bfs" if self.space.equal_costs else "ucs")

    def check(self, options: Options) -> None:
        if ALGORITHMS[options.algorithm].sides == 2 and not self.space.can_go_backward:
            raise InputError("algorithm", "needs_predecessors", algorithm=options.algorithm)


planner_of.register(Custom, CustomPlanner)


def _items(given: Any) -> list[Any]:
    """Returns the successors as a list. A dict is read as {state: cost}."""
    if not isinstance(given, Iterable):
        raise InputError("successors", "bad_successor", text=excerpt(given))
    if isinstance(given, Mapping):
        return [(None, state, cost) for state, cost in given.items()]
    return sorted(given, key=str) if isinstance(given, set | frozenset) else list(given)


def _same_structure(item: Any, start: State) -> bool:
    """Returns whether the item has the start's structure, rather than containing a state as `(state, cost)` does."""
    structure = [*map(type, start)] if isinstance(start, tuple) else None
    return [*map(type, item)] == structure and not any(
        type(part) is tuple and [*map(type, part)] == structure for part in item
    )


def _may_be_inside_state(start: State, part: Any) -> bool:
    """Returns whether `part` may be one of the tuples nested inside a state, rather than a whole state."""
    return isinstance(start, tuple) and tuple in map(type, start) and not _same_structure(part, start)


def _check_hashable(field: str, state: State) -> None:
    try:
        hash(state)
    except TypeError:
        raise InputError(field, "not_hashable", text=excerpt(state)) from None

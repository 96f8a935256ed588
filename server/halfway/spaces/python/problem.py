"""Presents any space as the `problem` argument of a user's function. docs/checking.md lists its methods."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from halfway.messages import Message, excerpt
from halfway.search.engine.presenter import presenter_of
from halfway.search.problem.node import Edge, State
from halfway.search.problem.space import Space, heuristic_of
from halfway.spaces.python.code import Misuse


class PlainProblem:
    """A problem whose states are plain Python values. An edge with no action, as in a graph, is named by its target."""

    def __init__(self, space: Space, heuristic: str | None = None, order: str | None = None) -> None:
        self._space, self._plain = space, presenter_of(space).plain
        self._states: dict[Any, State] = {}
        order = order or space.usual_order(None, reverse=False)
        self._onward, self._back = space.edges(order, backward=False), space.edges(order, backward=True)
        self._is_goal, self._h = space.goal_test(), heuristic_of(space, heuristic or space.usual_heuristic)
        self.start = self._value(space.start)
        self.goals = [self._value(goal) for goal in space.goals]
        self.initial, self.goal = self.start, next(iter(self.goals), None)

    def is_goal(self, state: Any) -> bool:
        return self._is_goal(self._state(state, "is_goal"))

    def h(self, state: Any) -> float:
        """Returns the heuristic's estimate for a state, or for a node that holds a state, as AIMA's searches pass."""
        is_node = hasattr(state, "state") and self._find(state) is None
        return self._h(self._state(state.state if is_node else state, "h"))

    def successors(self, state: Any) -> list[Edge]:
        """Returns (action, state, cost) for each edge out of the state."""
        return self._expand(self._state(state, "successors"))

    def predecessors(self, state: Any) -> list[Edge]:
        """Returns (action, state, cost) for each state from which that action leads to this one."""
        here = self._state(state, "predecessors")

        def action_from(origin: State) -> Any:
            named = (action for action, end, _ in self._onward(origin) if end == here and action)
            return next(named, None) or self._action_to(state)

        return [(action_from(origin), self._value(origin), cost) for _, origin, cost in self._back(here)]

    # The names of Berkeley's projects

    def getStartState(self) -> Any:
        return self.start

    def isGoalState(self, state: Any) -> bool:
        return self.is_goal(state)

    def getSuccessors(self, state: Any) -> list[tuple[Any, Any, float]]:
        return [(child, action, cost) for action, child, cost in self._expand(self._state(state, "getSuccessors"))]

    def getCostOfActions(self, actions: Iterable[Any]) -> float:
        state, total = self.start, 0.0
        for action in actions:
            _, state, cost = self._edge(state, action, "getCostOfActions")
            total += cost
        return total

    # The names in the third and fourth editions of AIMA's code

    def actions(self, state: Any) -> list[Any]:
        return [action for action, _, _ in self._expand(self._state(state, "actions"))]

    def result(self, state: Any, action: Any) -> Any:
        return self._edge(state, action, "result")[1]

    def goal_test(self, state: Any) -> bool:
        return self.is_goal(state)

    def action_cost(self, state: Any, action: Any, child: Any = None) -> float:
        return self._edge(state, action, "action_cost")[2]

    def path_cost(self, so_far: float, state: Any, action: Any, child: Any = None) -> float:
        return so_far + self._edge(state, action, "path_cost")[2]

    def _edge(self, state: Any, action: Any, method: str) -> Edge:
        for edge in self._edges_from(self._state(state, method)):
            if edge[0] == action:
                return edge
        raise Misuse(Message("no_such_action", action=excerpt(repr(action)), state=excerpt(repr(state))))

    def _expand(self, state: State) -> list[Edge]:
        """Returns the edges when the user's search asks for them. A subclass may record this as an expansion.

        Halfway's own look-ups call `_edges_from` instead, so that they are not recorded.
        """
        return self._edges_from(state)

    def _edges_from(self, state: State) -> list[Edge]:
        edges = []
        for action, child, cost in self._onward(state):
            value = self._value(child)
            edges.append((self._action_to(value) if action is None else action, value, cost))
        return edges

    def _action_to(self, value: Any) -> Any:
        return value

    def _value(self, state: State) -> Any:
        value = self._plain(state)
        self._states[value] = state
        return value

    def _find(self, value: Any) -> State | None:
        """Returns the state for a plain value, or None.

        A value that the user's code built itself is found by its text.
        """
        with suppress(KeyError, TypeError):
            return self._states[value]
        if not isinstance(value, str | tuple | list | int):
            return None
        state, _ = self._space.read_state(str(value), 0) or (None, 0)
        is_same = state is not None and self._value(state) == (tuple(value) if isinstance(value, list) else value)
        return state if is_same else None

    def _state(self, value: Any, method: str) -> State:
        try:
            return self._states[value]
        except (KeyError, TypeError):
            state = self._find(value)
        if state is None:
            raise Misuse(
                Message("not_a_state", method=method, text=excerpt(repr(value), 60), start=excerpt(repr(self.start)))
            )
        return state

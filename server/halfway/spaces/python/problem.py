"""Any space as the `problem` that a user's function is given. docs/checking.md lists what it offers."""

from collections.abc import Iterable
from typing import Any

from halfway.messages import Message, excerpt
from halfway.search.engine.presenter import presenter_of
from halfway.search.problem.node import Edge, State
from halfway.search.problem.space import Space, heuristic_of
from halfway.spaces.python.code import Misuse


class PlainProblem:
    """Its states are plain values. An edge with no action of its own, as in a graph, is named by its far end."""

    def __init__(self, space: Space, heuristic: str | None = None, order: str | None = None) -> None:
        self._space, self._plain = space, presenter_of(space).plain
        self._states: dict[Any, State] = {}
        order = order or space.usual_order(None, reverse=False)
        self._onward, self._back = space.edges(order, backward=False), space.edges(order, backward=True)
        self._is_goal, self._h = space.goal_test(), heuristic_of(space, heuristic or space.usual_heuristic)
        self.start = self._value(space.start)
        self.goals = [self._value(goal) for goal in space.goals]

    def is_goal(self, state: Any) -> bool:
        return self._is_goal(self._state(state, "is_goal"))

    def h(self, state: Any) -> float:
        return self._h(self._state(state, "h"))

    def successors(self, state: Any) -> list[Edge]:
        """Returns (action, state, cost) for each way on."""
        return self._ways_on(self._state(state, "successors"))

    def predecessors(self, state: Any) -> list[Edge]:
        """Returns (action, state, cost) for each state from which that action leads to this one."""
        here = self._state(state, "predecessors")

        def action_from(origin: State) -> Any:
            return next((action for action, end, _ in self._onward(origin) if end == here and action), state)

        return [(action_from(origin), self._value(origin), cost) for _, origin, cost in self._back(here)]

    # The names of Berkeley's projects

    def getStartState(self) -> Any:
        return self.start

    def isGoalState(self, state: Any) -> bool:
        return self.is_goal(state)

    def getSuccessors(self, state: Any) -> list[tuple[Any, Any, float]]:
        return [(child, action, cost) for action, child, cost in self.successors(state)]

    def getCostOfActions(self, actions: Iterable[Any]) -> float:
        state, total = self.start, 0.0
        for wanted in actions:
            ways = [edge for edge in self._ways_on(self._states[state]) if edge[0] == wanted]
            if not ways:
                raise Misuse(Message("no_such_action", action=excerpt(repr(wanted)), state=excerpt(repr(state))))
            state, total = ways[0][1], total + ways[0][2]
        return total

    def _ways_on(self, state: State) -> list[Edge]:
        ways = [(action, self._value(child), cost) for action, child, cost in self._onward(state)]
        return [(child if action is None else action, child, cost) for action, child, cost in ways]

    def _value(self, state: State) -> Any:
        value = self._plain(state)
        self._states[value] = state
        return value

    def _state(self, value: Any, method: str) -> State:
        """A state that the function made by itself is looked up by its text."""
        try:
            return self._states[value]
        except (KeyError, TypeError):
            state, _ = self._space.read_state(str(value), 0) or (None, 0)
        if state is None or self._plain(state) != (tuple(value) if isinstance(value, list) else value):
            raise Misuse(
                Message("not_a_state", method=method, text=excerpt(repr(value), 60), start=excerpt(repr(self.start)))
            )
        return state

"""A problem that is written as Python: a `start`, a `goal` or `is_goal`, and `successors`."""

from functools import cache
from pathlib import Path
from typing import Any, Self

from halfway.messages import InputError
from halfway.search.engine.presenter import Presenter, presenter_of
from halfway.search.problem.node import Edge, State
from halfway.search.problem.space import Heuristic, OwnHeuristic, Quality, Statement
from halfway.spaces.python.code import guarded, run_text
from halfway.spaces.python.functions import Custom, Functions
from halfway.spaces.python.heuristic import own_heuristic
from halfway.spaces.survey import edges_back

EXAMPLES = ("jugs", "missionaries", "hanoi", "pancakes")
MOST_LISTED = 50_000
"""Up to this many states are listed in advance, which gives the predecessors, the goals and the costs."""


class PythonProblem(Custom):
    name = "python"
    example = "jugs"
    reads_ends = False
    usual_heuristic = "given"
    _given: OwnHeuristic | None = None

    def __init__(self, names: dict[str, Any]) -> None:
        given = {name: guarded(value, self.name) for name, value in names.items() if callable(value)}
        goal = given.get("is_goal") or given.get("goal") or names.get("goal", names.get("goals"))
        has = {
            "start = …": "start" in names,
            "goal = …": goal is not None,
            "def successors(state):": "successors" in given,
        }
        for wanted, is_there in has.items():
            if not is_there:
                raise InputError(self.name, "no_function", wanted=wanted)
        super().__init__(Functions(given["successors"], given.get("predecessors"), None), names["start"], goal)
        self._back = edges_back([self.start], self.successors, MOST_LISTED)
        if self._back is not None:
            self.goals = self.goals or [*filter(self.goal_test(), self._back)]
            costs = {cost for edges in self._back.values() for _, _, cost in edges}
            self.least_cost, self.equal_costs = min(costs, default=1), costs <= {1}
        self._given = own_heuristic(self, given["h"]) if "h" in given else None

    @classmethod
    def built_in(cls, name: str) -> str | None:
        return _example(name) if name in EXAMPLES else None

    @classmethod
    def read(cls, statement: Statement) -> Self:
        text = str(statement.text)
        example = cls.built_in(text.strip().lower())
        try:
            return cls(run_text(example or text, cls.name, is_trusted=bool(example)))
        except InputError as error:
            raise InputError(cls.name, error.code, **error.message.values) from None

    def predecessors(self, state: State) -> list[Edge]:
        if self._back is None or self._functions.predecessors:
            return super().predecessors(state)
        return self._back.get(state, [])

    @property
    def can_go_backward(self) -> bool:
        return super().can_go_backward or bool(self.goals and self._back)

    def heuristic(self, name: str, backward: bool) -> Heuristic:
        return self._given.estimate if self._given and name == "given" and not backward else lambda state: 0

    def quality(self, heuristic: str, backward: bool) -> Quality:
        if not self._given or heuristic != "given" or backward:
            return "consistent"
        return "neither" if self._back is None else self._given.quality()


class PythonPresenter(Presenter[PythonProblem]):
    @classmethod
    def outline(cls, statement: Statement, heuristic: str | None) -> dict[str, Any]:
        return {"built_in": PythonProblem.built_in(str(statement.text).strip().lower())}


presenter_of.register(PythonProblem, PythonPresenter)


@cache
def _example(name: str) -> str:
    return (Path(__file__).with_name("examples") / f"{name}.py").read_text("utf-8")

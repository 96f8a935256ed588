"""How a space's problem, states and paths are written in results, in traces and for the page."""

from functools import singledispatch
from typing import Any, ClassVar, Generic

from halfway.messages import Message
from halfway.search.engine.protocol import Encoder
from halfway.search.engine.result import PathResult
from halfway.search.planning.plan import Plan
from halfway.search.planning.planner import Kind
from halfway.search.problem.node import Path, State
from halfway.search.problem.space import Space, Statement


class Presenter(Generic[Kind]):
    """Writes each state as its text. A space can change that by registering a subclass with `presenter_of`."""

    result_type: ClassVar[type] = PathResult
    has_names: ClassVar[bool] = True
    """Whether a state's text is a name that can stand in a sentence or a list."""

    def __init__(self, space: Kind) -> None:
        self.space = space

    def problem(self) -> dict[str, Any]:
        """Returns the fields that describe the problem, in a result and in the first record of a trace."""
        goals = [self.space.text(goal) for goal in self.space.goals]
        return {"start": self.space.text(self.space.start), "goal": next(iter(goals), None), "goals": goals}

    def state(self, state: State, g: float) -> dict[str, Any]:
        return {"state": self.space.text(state), "g": g}

    def plain(self, state: State) -> Any:
        """Returns the state as a user's own Python sees it."""
        return state

    def path(self, path: Path | None) -> dict[str, Any]:
        if path is None:
            return {"path": None, "meeting": None}
        texts = [self.space.text(state) for state in path.states]
        return {"goal": texts[-1], "path": texts, "meeting": None if path.meeting is None else texts[path.meeting]}

    def why_ruled_out(self) -> list[Message]:
        return []

    def cost_phrase(self, cost: float) -> Message:
        """Completes the sentence "A solution takes at least …"."""
        return Message("a_cost_of", cost=cost)

    def encoder(self, plan: Plan, encoding: str) -> Encoder | None:
        """Returns the space's own encoder of steps, if it has one that is more compact than the general encoder."""
        return None

    @classmethod
    def outline(cls, statement: Statement, heuristic: str | None) -> dict[str, Any]:
        """Returns what the page needs to draw and edit the problem, even if its start or its goal is wrong."""
        return {}


@singledispatch
def presenter_of(space: Space) -> Presenter[Any]:
    return Presenter(space)


def presenter_class(kind: type[Space]) -> type[Presenter[Any]]:
    registered = presenter_of.dispatch(kind)
    return registered if isinstance(registered, type) else Presenter

"""The interface that a kind of problem must implement to be searched. The implementations are in `halfway.spaces`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Literal, NamedTuple, Self

from halfway.messages import Message
from halfway.search.problem.choices import choice
from halfway.search.problem.names import StateNames
from halfway.search.problem.node import Edge, State
from halfway.search.problem.option import Option

Edges = Callable[[State], Iterable[Edge]]
Heuristic = Callable[[State], float]
Quality = Literal["consistent", "admissible", "neither"]

ORDERS = ("written", "reversed", "alphabetical")
MOST_NAMED = 100_000


class Statement(NamedTuple):
    """A problem as a user gave it, before its space has read it."""

    text: Any = None
    """The value of the option that is named after the space."""
    start: Any = None
    goal: Any = None
    course: str | None = None
    own: Mapping[str, Any] = {}
    """The values that were given for the space's `own_options`."""


OWN = "own"
"""The name of a heuristic that is the user's own function."""


class OwnHeuristic(NamedTuple):
    estimate: Heuristic
    quality: Callable[[], Quality]
    audit: Callable[[], Any]
    """Returns the results of checking whether the heuristic is admissible and consistent."""
    called: str
    """A sentence that says how the user's function is called."""


class Space(ABC):
    """A start, goals, and the actions between states.

    A subclass must give `name`, `read`, `successors` and `predecessors`. Every other default is safe: it promises
    nothing about the space, so no result claims more than is known. How a space is planned for, presented and sped
    up is the business of `Planner`, `Presenter` and `engine.speedups`, each of which has a default too.
    """

    name: ClassVar[str]
    example: ClassVar[str] = ""
    """The text that the page opens with, unless the page has examples of its own for this space."""
    reads_ends: ClassVar[bool] = False
    """Whether `read` uses the statement's start and goal. If not, a start is looked up by its text."""
    heuristics: ClassVar[tuple[str, ...]] = ("zero",)
    own_options: ClassVar[Mapping[str, Option]] = {}
    """Options that change how the space's text is read."""

    start: State
    goals: Sequence[State]
    notes: Sequence[Message] = ()
    """How the input was read."""
    usual_heuristic = "zero"
    own_heuristic: OwnHeuristic | None = None
    least_cost: float = 0
    """A lower bound on the cost of any action."""
    equal_costs = False
    same_parity = False
    """Whether the paths from the start to the goals are all of even length, or all of odd."""

    # The problem

    @classmethod
    @abstractmethod
    def read(cls, statement: Statement) -> Self:
        """Builds the space from a problem's statement. Raises InputError if the statement cannot be read."""

    @classmethod
    def built_in(cls, name: str) -> str | None:
        """The text that a name stands for, if it is one of the space's own."""
        return None

    @abstractmethod
    def successors(self, state: State) -> Iterable[Edge]: ...

    @abstractmethod
    def predecessors(self, state: State) -> Iterable[Edge]:
        """The states from which one action leads to this one."""

    def goal_test(self) -> Callable[[State], bool]:
        return frozenset(self.goals).__contains__

    def heuristic(self, name: str, backward: bool) -> Heuristic:
        """Estimates the cost to a goal or, for the backward side, from the start."""
        return lambda state: 0

    def quality(self, heuristic: str, backward: bool) -> Quality:
        return "consistent" if heuristic == "zero" else "neither"

    def ruled_out(self) -> bool:
        """Whether the space can tell, without searching, that there is no path."""
        return False

    # The order of children

    @classmethod
    def read_order(cls, text: object) -> str:
        return choice("order", text, ORDERS)

    @classmethod
    def orders(cls) -> Sequence[str]:
        return ORDERS

    def usual_order(self, course: str | None, reverse: bool) -> str:
        return "reversed" if reverse else "written"

    def edges(self, order: str, backward: bool) -> Edges:
        """Returns a function that lists a state's successors, or its predecessors if `backward`, in the given order."""
        written = self.predecessors if backward else self.successors
        if order == "reversed":
            return lambda state: list(written(state))[::-1]
        if order == "alphabetical":
            return lambda state: sorted(written(state), key=lambda edge: self.sort_key(edge[1]))
        return written

    # States as text

    def text(self, state: State) -> str:
        return str(state)

    def read_state(self, text: str, at: int) -> tuple[State, int] | None:
        """The state that is written at `text[at]`, and the place where it ends. None if no state begins there."""
        return self._names.read(text, at)

    @cached_property
    def _names(self) -> StateNames:
        """The goals and the states nearest the start, each under its `text`."""
        states, known = [self.start, *self.goals], {self.start, *self.goals}
        for state in states:
            if len(states) < MOST_NAMED:
                fresh = {child: None for _, child, _ in self.successors(state) if child not in known}
                states += fresh
                known.update(fresh)
        return StateNames({self.text(state): state for state in states})

    def sort_key(self, state: State) -> str:
        """What alphabetical order compares. Case counts only between names that are otherwise the same."""
        name = self.text(state)
        return f"{name.casefold()}\0{name}"


def heuristic_of(space: Space, name: str | None, backward: bool = False) -> Heuristic:
    """Returns the heuristic with this name, or the zero heuristic if there is no name.

    A backward search gets zero in place of the user's own heuristic, which only estimates the distance to the goal.
    """
    if name == OWN and space.own_heuristic and not backward:
        return space.own_heuristic.estimate
    return space.heuristic(name if name and name != OWN else "zero", backward)


def quality_of(space: Space, name: str | None, backward: bool = False) -> Quality:
    if name == OWN and space.own_heuristic and not backward:
        return space.own_heuristic.quality()
    return space.quality(name if name and name != OWN else "zero", backward)

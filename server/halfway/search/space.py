"""What a kind of problem must give to be searched. `halfway.spaces` holds the kinds."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple, Self

from halfway.messages import Message
from halfway.search.choices import choice
from halfway.search.names import Names
from halfway.search.node import Edge, Path, State
from halfway.search.result import PathResult, Suggestion

if TYPE_CHECKING:
    from halfway.search.algorithms import Algorithm
    from halfway.search.engine import Encoder, Kernel
    from halfway.search.options import Options
    from halfway.search.planning import Plan

Edges = Callable[[State], Iterable[Edge]]
Heuristic = Callable[[State], float]
Quality = Literal["consistent", "admissible", "neither"]

ORDERS = ("written", "reversed", "alphabetical")
MOST_NAMED = 100_000


class Question(NamedTuple):
    """A problem as a user gave it, before its space has read it."""

    text: Any = None
    """The value of the option that is named after the space."""
    start: Any = None
    goal: Any = None
    shape: str | None = None
    course: str | None = None
    flags: frozenset[str] = frozenset()
    """Those of the space's own switches that are on."""


class Space(ABC):
    """A start, goals, and the actions between states.

    A subclass must give `name`, `read`, `successors` and `predecessors`. Every other default is safe: it promises
    nothing about the space, so no result claims more than is known.
    """

    name: ClassVar[str]
    heuristics: ClassVar[tuple[str, ...]] = ("zero",)
    result_type: ClassVar[type] = PathResult
    flags: ClassVar[Mapping[str, str]] = {}
    """Switches that change how its text is read, each with its line of help."""

    start: State
    goals: Sequence[State]
    notes: Sequence[Message] = ()
    """How the input was read."""
    usual_heuristic = "zero"
    least_cost: float = 0
    """No action is cheaper."""
    equal_costs = False
    same_parity = False
    """Whether the paths from the start to the goals are all of even length, or all of odd."""

    # The problem

    @classmethod
    @abstractmethod
    def read(cls, question: Question) -> Self:
        """Raises InputError if the question cannot be read."""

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
        """`successors` or `predecessors`, in the given order."""
        written = self.predecessors if backward else self.successors
        if order == "reversed":
            return lambda state: list(written(state))[::-1]
        if order == "alphabetical":
            return lambda state: sorted(written(state), key=lambda edge: self.sort_key(edge[1]))
        return written

    # States in results and traces

    def text(self, state: State) -> str:
        return str(state)

    def read_state(self, text: str, at: int) -> tuple[State, int] | None:
        """The state that is written at `text[at]`, and the place where it ends. None if no state begins there."""
        return self._names.read(text, at)

    @cached_property
    def _names(self) -> Names:
        """The goals and the states nearest the start, each under its `text`."""
        states, known = [self.start, *self.goals], {self.start, *self.goals}
        for state in states:
            if len(states) < MOST_NAMED:
                fresh = {child: None for _, child, _ in self.successors(state) if child not in known}
                states += fresh
                known.update(fresh)
        return Names({self.text(state): state for state in states})

    def sort_key(self, state: State) -> str:
        """What alphabetical order compares. Case counts only between names that are otherwise the same."""
        name = self.text(state)
        return f"{name.casefold()}\0{name}"

    def describe(self) -> dict[str, Any]:
        """The problem, for a result and for the first record of a trace."""
        goals = [self.text(goal) for goal in self.goals]
        return {"start": self.text(self.start), "goal": goals[0], "goals": goals}

    def describe_state(self, state: State, g: float) -> dict[str, Any]:
        return {"state": self.text(state), "g": g}

    def describe_path(self, path: Path | None) -> dict[str, Any]:
        if path is None:
            return {"path": None, "meeting": None}
        texts = [self.text(state) for state in path.states]
        return {"goal": texts[-1], "path": texts, "meeting": None if path.meeting is None else texts[path.meeting]}

    @classmethod
    def outline(cls, question: Question, heuristic: str | None) -> dict[str, Any]:
        """What the page needs to draw and edit the problem. It is given even if the start or the goal is wrong."""
        return {}

    # What the space knows without searching

    def ruled_out(self) -> bool:
        """Whether there is certainly no path."""
        return False

    def why_ruled_out(self) -> list[Message]:
        return []

    def sharpen(self, bound: float) -> float:
        """Given that no path costs less than `bound`, the most that can be said."""
        return bound

    def cost_phrase(self, cost: float) -> Message:
        """Completes the sentence "A solution takes at least …"."""
        return Message("a_cost_of", cost=cost)

    # Planning

    def automatic(self, options: "Options") -> "Options":
        """The method for `algorithm=auto`, which must find a cheapest path."""
        heuristic = options.heuristic or self.usual_heuristic
        helps = heuristic != "zero" and self.quality(heuristic, backward=False) != "neither"
        return options._replace(algorithm="astar" if helps else "ucs")

    def check(self, options: "Options") -> None:
        """Raises InputError if settled options cannot be used on this problem."""
        return None

    def suggestion(self, plan: "Plan") -> Suggestion | None:
        """Options that are likely to succeed where this plan reached its budget."""
        if plan.options.repeats == "allow":
            return {"algorithm": plan.options.algorithm, "repeats": "closed"}
        return {"algorithm": "ucs"} if plan.algorithm.iterative else None

    def default_states(self, algorithm: "Algorithm", options: "Options") -> int:
        # An iterative search keeps only its current path, so time is its real budget.
        return 1_000_000_000 if algorithm.iterative else 1_000_000

    def memory_needed(self, plan: "Plan") -> int:
        """An upper estimate, in bytes, for a search that uses up its budget."""
        return 0 if plan.algorithm.iterative else 450 * plan.algorithm.sides * plan.max_states

    def memory_to_prepare(self, plan: "Plan") -> int:
        """What `prepare` may take beside that, in bytes."""
        return 0

    def is_small(self, plan: "Plan") -> bool:
        """Whether a server should never refuse this search."""
        return False

    # Speed

    def prepare(self, plan: "Plan") -> Iterator[float]:
        """Builds whatever tables the search needs, yielding the share that is done."""
        return iter(())

    def kernel(self, plan: "Plan") -> "Kernel | None":
        """The compiled form of the kernel that the plan's algorithm names, if it can follow these options."""
        return None

    def encoder(self, plan: "Plan", encoding: str) -> "Encoder | None":
        """The space's own way to write steps, in place of the general one."""
        return None

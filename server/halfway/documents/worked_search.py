"""A question's search, worked out step by step."""

from functools import cached_property
from math import inf
from typing import NamedTuple

from halfway.messages import InputError
from halfway.search.engine.recorder import Recorder
from halfway.search.forms.tracker import Chunk
from halfway.search.pacing import pause
from halfway.search.planning.plan import Plan
from halfway.search.problem.node import BACKWARD, FORWARD, STORED, Node, Path

MOST_STEPS = 60
"""The longest search that anyone is asked to work by hand."""
SIDES = {"start": FORWARD, "goal": BACKWARD}


class Contact(NamedTuple):
    """A state that both sides have reached, the step in which that happened, and the cost of the path through it."""

    name: str
    step: int
    cost: float


class WorkedSearch:
    """A record of the node that a search expands at each step, and of its frontiers.

    Steps count from 1. In a bidirectional search, the two sides' steps are counted together.
    """

    def __init__(self, plan: Plan, most_steps: int) -> None:
        """Follows the search to its end, or until it has taken more than `most_steps` steps."""
        self.plan = plan
        self.steps: list[Node] = []
        """The node that each step expands."""
        self.side_of: dict[Node, int] = {}
        """Every node that was added to a frontier, in the order in which they were added."""
        self._added_at: dict[Node, int] = {}
        self._removed_at: dict[Node, int] = {}
        self._frontier: set[Node] = set()

        recorder = Recorder(plan)
        while not recorder.ending and len(self.steps) <= most_steps:
            for chunk in recorder.advance(min(most_steps + 1, recorder.stride), record=True):
                self._add_chunk(chunk)
            pause()
        ending = recorder.ending
        self.is_whole = ending is not None and ending.reason != "max_states" and len(self.steps) <= most_steps
        self.found: Path | None = ending.path if ending else None
        self.path = [*map(plan.space.text, self.found.states)] if self.found else None

    def _add_chunk(self, chunk: Chunk) -> None:
        first_step = len(self.steps) + 1
        if chunk.roots and not self.side_of:
            for root in chunk.roots:
                self._add_to_frontier(root.node, root.side, 0)
        elif chunk.roots and chunk.nodes:  # A new iteration begins with an empty frontier.
            for node in [*self._frontier]:
                self._remove_from_frontier(node, first_step)
            for root in chunk.roots:
                self._add_to_frontier(root.node, root.side, first_step)
        for node, side, children in zip(chunk.nodes, chunk.sides, chunk.families, strict=True):
            self.steps.append(node)
            self._remove_from_frontier(node, len(self.steps))
            for child in children:
                if child.fate in STORED:
                    self._add_to_frontier(child, side, len(self.steps))
        for place, node in chunk.dropped:
            self._remove_from_frontier(node, first_step + place)

    def _add_to_frontier(self, node: Node, side: int, step: int) -> None:
        self.side_of[node], self._added_at[node] = side, step
        self._frontier.add(node)

    def _remove_from_frontier(self, node: Node, step: int) -> None:
        self._removed_at.setdefault(node, step)
        self._frontier.discard(node)

    @property
    def is_two_sided(self) -> bool:
        return self.plan.algorithm.sides == 2

    def name(self, node: Node) -> str:
        return self.plan.space.text(node.state)

    def names(self, nodes: list[Node]) -> list[str]:
        return [*map(self.name, nodes)]

    @cached_property
    def order(self) -> list[str]:
        return self.names(self.steps)

    def steps_on(self, side: int | None) -> list[int]:
        """The numbers of the steps that one side takes, or of all the steps if `side` is None."""
        return [step for step, node in enumerate(self.steps, 1) if side in (None, self.side_of[node])]

    def expanded_by(self, step: int, side: int) -> list[str]:
        """The states that a side has expanded by the end of a step."""
        return [self.order[each - 1] for each in self.steps_on(side) if each <= step]

    def frontier(self, step: int, side: int = FORWARD) -> list[Node]:
        """The nodes in a side's frontier after a step, oldest first."""
        return [
            node
            for node, added_at in self._added_at.items()
            if added_at <= step < self._removed_at.get(node, inf) and self.side_of[node] == side
        ]

    def first_added(self, name: str, side: int) -> int | None:
        """The step that first puts a state in a side's frontier. None if no step does."""
        own = (step for node, step in self._added_at.items() if self.side_of[node] == side and self.name(node) == name)
        return next(own, None)

    def reached(self, side: int) -> set[str]:
        return {self.name(node) for node, own_side in self.side_of.items() if own_side == side}

    @cached_property
    def goal_generated_at(self) -> int | None:
        """The first step that puts a goal in the frontier."""
        goals = self.plan.space.goals
        return next((step for node, step in self._added_at.items() if node.state in goals), None)

    @cached_property
    def first_contact(self) -> Contact | None:
        costs: list[dict[str, float]] = [{}, {}]
        for node, side in self.side_of.items():
            name = self.name(node)
            costs[side][name] = node.g
            if name in costs[1 - side]:
                return Contact(name, self._added_at[node], node.g + costs[1 - side][name])
        return None

    def returned_path(self) -> Path:
        """Returns the path that the search found. Raises InputError if it found no path."""
        if self.found is None:
            raise InputError("parts", "question_has_no_path")
        return self.found


def work(plan: Plan) -> WorkedSearch:
    """Runs the search and records its steps. Raises InputError if it is too long to work by hand."""
    worked_search = WorkedSearch(plan._replace(max_states=50 * MOST_STEPS), MOST_STEPS)
    if not worked_search.is_whole:
        raise InputError("algorithm", "question_is_too_long", limit=MOST_STEPS)
    return worked_search

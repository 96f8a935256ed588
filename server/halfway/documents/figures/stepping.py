"""Runs a small search one step at a time, and notes what each step does to the search's own frontiers."""

from collections.abc import Iterable
from typing import Any

from halfway.documents.worked_search import MOST_STEPS
from halfway.messages import InputError
from halfway.search.engine.protocol import Ending
from halfway.search.engine.recorder import Recorder
from halfway.search.forms.problem import Problem, Search
from halfway.search.forms.tracker import Chunk, Root
from halfway.search.pacing import pause
from halfway.search.planning.plan import Plan
from halfway.search.problem.node import STORED, Node

MOST_NODES = 5 * MOST_STEPS


class Stepping:
    """A search, recorded step by step for a figure.

    Step 0 has the roots alone. Each later step expands one node, except perhaps the last, which ends the search.

    A step refers to nodes by their places in `nodes`. Raises InputError if the search is too long to draw.
    """

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.nodes: list[Node] = []
        self.sides: list[int] = []
        self.steps: list[dict[str, Any]] = []
        self._places: dict[Node, int] = {}
        self._frontiers: dict[int, Iterable[Node]] = {}
        self._first = 0
        """The index in `nodes` at which the current iteration begins. Earlier nodes belong to past iterations."""
        self._bound: float | None = None

        most_nodes = min(plan.max_states, MOST_NODES)
        recorder = Recorder(plan._replace(max_states=most_nodes), self._watched_search)
        while not recorder.ending and len(self.steps) <= MOST_STEPS + 1:
            self._add_step(recorder.advance(1, record=True))
            pause()
        expansions = sum(step["expanded"] is not None for step in self.steps)
        if not recorder.ending or recorder.ending.reason == "max_states" or expansions > MOST_STEPS:
            raise InputError("figure", "figure_search_too_long", limit=MOST_STEPS, states=most_nodes)
        self.ending: Ending = recorder.ending

    def place_of(self, node: Node | None) -> int | None:
        return None if node is None else self._places[node]

    def _watched_search(self, problem: Problem) -> Search:
        problem.tracker.on_frontier = self._frontiers.__setitem__
        return self.plan.implementation.start(problem)

    def _store(self, node: Node, side: int) -> int:
        self._places[node] = len(self.nodes)
        self.nodes.append(node)
        self.sides.append(side)
        return self._places[node]

    def _plant(self, roots: list[Root]) -> None:
        """Stores the root nodes of the search or of a new iteration. The first call also records step 0."""
        self._first, self._bound = len(self.nodes), roots[0].bound
        frontiers: list[list[int]] = [[] for _ in range(self.plan.algorithm.sides)]
        for root in roots:
            frontiers[root.side].append(self._store(root.node, root.side))
        if not self.steps:
            self.steps.append(self._step(None, [], frontiers))

    def _add_step(self, chunks: list[Chunk]) -> None:
        expanded: Node | None = None
        children: list[Node] = []
        for chunk in chunks:
            if chunk.roots:
                self._plant(chunk.roots)
            if chunk.nodes:
                expanded, children = chunk.nodes[0], chunk.families[0]
                for child in children:
                    if child.fate in STORED:
                        self._store(child, chunk.sides[0])
        frontiers = [[self._places[node] for node in self._frontiers[side]] for side in sorted(self._frontiers)]
        self.steps.append(self._step(expanded, children, frontiers))

    def _step(self, expanded: Node | None, children: list[Node], frontiers: list[list[int]]) -> dict[str, Any]:
        text = self.plan.space.text
        return {
            "expanded": self.place_of(expanded),
            "added": [self._places[child] for child in children if child.fate == "new"],
            "improved": [self._places[child] for child in children if child.fate == "better"],
            "skipped": [text(child.state) for child in children if child.fate == "seen"],
            "cut_off": [text(child.state) for child in children if child.fate == "cut"],
            "removed": self._removed_unexpanded(expanded, children, frontiers),
            "frontiers": frontiers,
            "first": self._first,
            "end": len(self.nodes),
            "bound": self._bound,
        }

    def _removed_unexpanded(self, expanded: Node | None, children: list[Node], frontiers: list[list[int]]) -> list[int]:
        """The nodes that left a frontier in this step, and were neither expanded nor replaced by a cheaper node."""
        if not self.steps:
            return []
        joined = [self._places[child] for child in children if child.fate in STORED]
        before = [place for frontier in self.steps[-1]["frontiers"] for place in frontier]
        after = {place for frontier in frontiers for place in frontier}
        replaced = {child.state for child in children if child.fate == "better"}
        return [
            place
            for place in before + joined
            if place not in after and self.nodes[place] is not expanded and self.nodes[place].state not in replaced
        ]

"""The engine that runs an algorithm's Python source, from `search.forms`, and records its steps."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from halfway.search.engine.protocol import Ending, Tally
from halfway.search.forms.problem import Problem, Search
from halfway.search.forms.tracker import NO_STEP, Chunk, OverBudget, StepTracker
from halfway.search.planning.plan import Plan
from halfway.search.problem.node import Meeting, Node, Path, State

MANY_OBJECTS = 1_000


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Turns off the garbage collector during a slice of steps.

    Nodes form no reference cycles, yet scanning them again and again would take half of the search's time. After a
    large slice, freezing and unfreezing moves the new objects straight to the collector's oldest generation.
    """
    if not gc.isenabled():
        yield
        return
    gc.collect(1)  # Otherwise other code's garbage would be moved to the oldest generation too.
    gc.disable()
    try:
        yield
    finally:
        if gc.get_count()[0] > MANY_OBJECTS:
            gc.freeze()
            gc.unfreeze()
        gc.enable()


class Recorder:
    stride = 600

    def __init__(self, plan: Plan, search: Callable[[Problem], Search] | None = None) -> None:
        """If `search` is given, it runs in place of the plan's algorithm."""
        self.ending: Ending | None = None
        self._algorithm = plan.algorithm
        self._tracker = StepTracker(plan.max_states)
        problem = Problem(plan.space, plan.options.by_name(), self._tracker)
        self._depth_limit = problem.depth_limit
        if plan.algorithm.pruning == "branch and bound":
            self._tracker.is_goal = problem.is_goal
        self._search = (search or plan.implementation.start)(problem)
        self._was_expanded: dict[State, bool] = {}
        """Whether each generated state has been expanded. It is filled in only for incomplete algorithms."""

    def advance(self, steps: int, record: bool) -> list[Chunk]:
        if self.ending:
            return []
        tracker, search = self._tracker, self._search
        has_returned, found = False, None
        tracker.is_recording = record
        with _collector_paused():
            try:
                for _ in range(steps):
                    next(search)
                    tracker.expanding = NO_STEP
            except StopIteration as stop:
                tracker.cut_step_short(None)
                tracker.skip_taken()
                has_returned, found = True, stop.value
            except OverBudget as full:
                tracker.cut_step_short(full.node)
                self.ending = Ending("max_states")
            chunks = tracker.collect()
        if not self._algorithm.is_complete:
            self._note_expanded(chunks)
        if has_returned:
            self.ending = self._ending(found)
        return chunks if record else []

    def tally(self) -> Tally:
        tracker = self._tracker
        layers = [side.copy() for side in tracker.layers]
        reached = [sum(layers[0]) + tracker.earlier_states, sum(layers[1])]
        bounds = {"priority": max(tracker.priorities), "both priorities": sum(tracker.priorities)}
        bound = bounds.get(self._algorithm.proof or "", tracker.bound or 0)
        counts = tracker.expanded.copy(), tracker.generated.copy(), reached
        return Tally(*counts, layers, bound, tracker.max_frontier, tracker.max_depth)

    def _note_expanded(self, chunks: list[Chunk]) -> None:
        for chunk in chunks:
            for node, children in zip(chunk.nodes, chunk.families, strict=True):
                for child in children:
                    self._was_expanded.setdefault(child.state, False)
                self._was_expanded[node.state] = True

    def _ending(self, found: Node | Meeting | None) -> Ending:
        if found is None:
            if self._tracker.deepest_skipped >= self._depth_limit:
                return Ending("depth_limit")
            has_tried_all = all(self._was_expanded.values()) and not self._tracker.has_pruned
            return Ending("exhausted" if has_tried_all else "dropped")
        if isinstance(found, Meeting):
            there, back = found.forward.path(), found.backward.path()
            return Ending("solved", Path(there + back[-2::-1], found.g, len(there) - 1))
        # A search from both ends returns a single node only when the start is a goal.
        return Ending("solved", Path(found.path(), found.g, 0 if self._algorithm.sides == 2 else None))

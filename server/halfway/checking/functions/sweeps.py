"""Tries a student's search on generated problems, and finds the smallest example of each way in which it fails."""

from functools import cached_property
from time import monotonic
from typing import Any, NamedTuple, get_args

from halfway.checking.functions.conventions import CallSetup
from halfway.checking.functions.findings import Finding, Kind, judge_run
from halfway.checking.functions.problems import boards
from halfway.checking.functions.problems.generating import (
    MAX_SMALL_NODES,
    GraphRequirements,
    generated_graphs,
    graphs_breaking_assumption,
)
from halfway.checking.functions.problems.graphs import GeneratedGraph
from halfway.checking.functions.problems.shrinking import shrunk
from halfway.checking.functions.running import Job, Limits, Runner, Source
from halfway.messages import Message, listed
from halfway.search.planning.algorithms import ALGORITHMS
from halfway.search.planning.options import Options
from halfway.search.planning.plan import Plan, plan
from halfway.search.problem.space import Space
from halfway.spaces.tiles.board import Puzzle, Shape
from halfway.spaces.tiles.space import Tiles

SECONDS, SHORT_SECONDS = 2, 0.05
"""The time limit for one run, and the shorter limit that is used once the search is known to hang."""
BOARD_SECONDS, ALWAYS_WITHIN = 4, 11
"""After `BOARD_SECONDS` in total, boards that need more than `ALWAYS_WITHIN` moves are skipped."""
MAX_FAILURE_KINDS, MAX_ENDLESS_RUNS = 4, 5
MAX_STEPS_ON_LARGE = 600


class TriedProblem(NamedTuple):
    """A problem, and the judgement of the search's run on it."""

    source: Source
    found: Finding

    @property
    def problem(self) -> dict[str, Any]:
        """The problem as keyword arguments for `read_plan`."""
        return {"graph": self.source.text()} if isinstance(self.source, GeneratedGraph) else self.source


class Sweep:
    """Runs a search on every generated problem. `outcomes` omits problems too large for the search to finish."""

    def __init__(self, runner: Runner, settled: CallSetup, options: Options, is_named: bool) -> None:
        self._runner, self._settled, self._options, self._is_named = runner, settled, options, is_named
        self._algorithm = ALGORITHMS[options.algorithm]
        self._tests_children = self._may_repeat = False
        self._needs_a_path = False
        """Whether the search is iterative deepening that never stops if there is no path, as in the textbooks."""
        self.outcomes: list[TriedProblem] = []
        if settled.goal:
            self._try_boards(Shape(3, 3), settled.goal)
        else:
            self._try_graphs()

    @cached_property
    def _wanted(self) -> GraphRequirements:
        takes, is_two_sided = self._settled.convention.takes, self._algorithm.sides == 2
        can_go_backward = takes == "problem" and self._settled.uses_our_names
        has_cycles = self._options.repeats != "allow"
        return GraphRequirements(
            has_h=self._algorithm.informed,
            has_cycles=has_cycles,
            has_one_way=can_go_backward or (self._is_named and not is_two_sided) or not has_cycles,
            has_tuples=takes == "problem",
            is_two_sided=is_two_sided,
        )

    def _try_graphs(self) -> None:
        endless = {True: 0, False: 0}
        """The number of runs that never ended, keyed by whether the graph has a path."""
        for graph in generated_graphs(self._wanted):
            has_path = graph.has_path
            if endless[has_path] == MAX_ENDLESS_RUNS or (self._needs_a_path and not has_path):
                continue
            is_hasty = any(endless.values())
            found = self._run_and_recheck(graph, SHORT_SECONDS if is_hasty else SECONDS)
            run = found.run
            self._tests_children |= run.tests_children
            if found.is_slow:
                self._needs_a_path |= self._algorithm.iterative and not has_path and len(graph.h) <= 3
                continue
            if found.kind == "endless":
                endless[has_path] += 1
            if is_hasty and run.stopped == "endless_loop":
                continue  # The time limit was too short to show that the loop is really endless.
            self._may_repeat |= not run.fault and len({call.state for call in run.calls}) < len(run.calls)
            self.outcomes.append(TriedProblem(graph, found))

    def _try_boards(self, shape: Shape, goal: bytes) -> None:
        deadline = monotonic() + BOARD_SECONDS
        for board, distance in boards.generated_boards(shape, goal, self._is_named and self._algorithm.informed):
            is_far = distance > boards.NEAR or self._options.algorithm == "dfs"
            may_stop = distance > ALWAYS_WITHIN or self._options.algorithm == "dfs"
            if may_stop and self.outcomes and monotonic() > deadline:
                return
            source = boards.board_problem(shape, board, goal)
            found = self._run_and_recheck(source, BOARD_SECONDS, Tiles(Puzzle(shape, board, goal)))
            if found.kind != "endless" or not is_far:
                self.outcomes.append(TriedProblem(source, found))
            if found.kind == "endless":
                return

    def _run_and_recheck(self, source: Source, seconds: float, space: Space | None = None) -> Finding:
        """Runs the search. After a failure, tries again with the student's global variables reset.

        If the retry succeeds, the finding names the variables that kept values from earlier calls.
        """
        found = self._attempt(source, seconds, space, resets=())
        if found.kind == "right" or found.is_slow or not found.run.changed:
            return found
        alone = self._attempt(source, seconds, space)
        if alone.kind != "right":
            return alone
        if earlier := next((each.found for each in self.outcomes if each.found.kind == "persists"), None):
            return earlier
        names = found.run.changed
        blamed = [name for name in names[:8] if self._attempt(source, seconds, space, (name,)).kind == "right"] or names
        cause = Message("variable_persists", names=listed(blamed), count=len(blamed))
        return found._replace(kind="persists", reason=[Message("fails_when_called_again"), cause])

    def _attempt(
        self,
        source: Source,
        seconds: float,
        space: Space | None = None,
        resets: tuple[str, ...] | None = None,
        judges_order: bool = True,
    ) -> Finding:
        """Runs the search once and judges the run.

        First resets the student's global variables: those named in `resets`, or all of them if `resets` is None.
        """
        size = len(source.h) if isinstance(source, GeneratedGraph) else 0
        searched = self._plan(source.space() if isinstance(source, GeneratedGraph) else space)
        job = Job(searched, source, self._settled.convention, _limits(size, seconds), resets)
        run = self._runner.run(job)
        if run.stopped in ("goes_in_circles", "too_many_steps") or (run.stopped and self._algorithm.iterative):
            judges_order = judges_order and size <= 5
        run = run._replace(tests_children=run.tests_children or self._tests_children)
        found = judge_run(run, searched, self._settled, self._is_named, judges_order)
        if not run.stopped or not isinstance(source, GeneratedGraph):
            return found
        if self._algorithm.iterative:
            return found._replace(is_slow=size > 5 or not source.has_path)
        return found._replace(is_slow=size > MAX_SMALL_NODES and self._may_repeat and run.stopped == "too_many_steps")

    def _plan(self, space: Space | None) -> Plan:
        assert space
        return plan(space, self._options._replace(exhaust=True))

    def failures(self) -> list[TriedProblem]:
        """The smallest example of each different kind of failure, the most instructive first."""
        firsts: dict[tuple[Kind, int | None], TriedProblem] = {}
        for outcome in self.outcomes:
            if outcome.found.kind != "right":
                firsts.setdefault(outcome.found.symptom, outcome)
        kinds = {kind for kind, _ in firsts}
        ranked = sorted(firsts.values(), key=lambda outcome: get_args(Kind).index(outcome.found.kind))
        if kinds & {"not best", "not a path", "misses", "one end"}:
            # Beside a wrong answer, a wrong order is nearly always the same bug on a graph where the answer was
            # unaffected.
            ranked = [each for each in ranked if each.found.kind not in ("order", "unfinished")]
        elif "order" in kinds:
            ranked = [each for each in ranked if each.found.kind != "unfinished"]
        return [self._shrunk(outcome) for outcome in ranked[:MAX_FAILURE_KINDS]]

    def _shrunk(self, outcome: TriedProblem) -> TriedProblem:
        graph, found = outcome
        if not isinstance(graph, GeneratedGraph) or found.kind == "persists":
            return outcome
        needs_order = found.kind in ("order", "unfinished")
        has_endless = any(each.found.kind == "endless" for each in self.outcomes)

        def fails(smaller: GeneratedGraph) -> bool:
            again = self._attempt(smaller, SHORT_SECONDS if has_endless else SECONDS, judges_order=needs_order)
            return again.symptom == found.symptom and not again.is_slow

        least = shrunk(graph, fails)
        if least == graph and found.kind == "endless":
            return outcome
        again = self._attempt(least, SECONDS)
        return TriedProblem(least, again) if again.symptom == found.symptom else outcome

    def assumptions(self) -> list[str]:
        """The assumptions that a correct search relies on, such as a single goal or positive costs."""
        if self._settled.goal:
            return []
        tried = ["one_goal"] if self._settled.convention.takes == "problem" else []
        tried.append("positive_costs")
        if self._is_named and self._algorithm.informed and self._algorithm.finds == "least cost":
            tried.append("consistent_h")
        relied = ["a_path"] if self._needs_a_path else []
        for name in tried:
            findings = (
                self._attempt(each, 0.3, judges_order=False) for each in graphs_breaking_assumption(self._wanted, name)
            )
            if any(found.kind != "right" and not found.is_slow for found in findings):
                relied.append(name)
        return relied


def _limits(nodes: int, seconds: float) -> Limits:
    """The limits for a run on a graph with this many nodes.

    On a small graph, even a tree search that checks only its own path expands no state this often.
    """
    if nodes > MAX_SMALL_NODES:
        return Limits(seconds, MAX_STEPS_ON_LARGE, MAX_STEPS_ON_LARGE * (1 + nodes // 20))
    return Limits(seconds, 60 if nodes <= 4 else 400 if nodes <= 6 else 2000, 20_000)

"""Fills in the defaults for everything that a request leaves out: the algorithm, the rules and the budget."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from halfway.messages import Message
from halfway.search.forms.loops import LOOPS, Loop
from halfway.search.forms.problem import Problem, Search
from halfway.search.planning.algorithms import ALGORITHMS, Algorithm
from halfway.search.planning.courses import COURSES, Course
from halfway.search.planning.options import BUDGETS, METHOD, Options
from halfway.search.planning.planner import Planner, planner_of
from halfway.search.problem.space import Space

USUAL = Options()
_RULES_AUTO_IGNORES = ("repeats", "weight", "depth_limit")
"""The rules that could make `auto` miss a cheapest path."""

UNUSED_OPTION_CODES = (
    "course_unused",
    "exhaust_unused",
    "goal_test_unused",
    "heuristic_unused",
    "rule_unused",
    "weight_unused",
)
"""The codes of the notes that say that an option had no effect."""


class Implementation(NamedTuple):
    """The code that a plan runs: the algorithm's function and, if it uses one, the loop that the rules select."""

    function: Callable[..., Search]
    loop: Loop | None
    features: frozenset[str] = frozenset()
    """Which of the features `stack` and `limit` the search has. The code listing omits the lines for the others."""

    def start(self, problem: Problem) -> Search:
        return self.function(problem, self.loop) if self.loop else self.function(problem)


class Plan(NamedTuple):
    space: Space
    options: Options
    """With all defaults filled in, except for `max_states`, which is still what the user gave."""
    max_states: int
    notes: list[Message]
    follows_log: bool = False
    """Whether a student's log chooses the nodes, in which case they may be expanded in any order."""

    @property
    def algorithm(self) -> Algorithm:
        return ALGORITHMS[self.options.algorithm]

    @property
    def planner(self) -> Planner[Any]:
        return planner_of(self.space)

    @property
    def tests_early(self) -> bool:
        """Whether a one-sided search tests for the goal as it generates."""
        return self.options.goal_test in set(self.algorithm.goal_tests) - {"expand"}

    @property
    def is_tree_search(self) -> bool:
        return self.options.repeats in ("path", "allow")

    def in_force(self) -> dict[str, Any]:
        """The final value of every option. It is None for a rule on which the algorithm offers no choice."""
        options, algorithm = self.options, self.algorithm
        settled = options._replace(max_states=self.max_states).by_name()
        if options.goal_test not in algorithm.goal_tests:
            settled["goal_test"] = algorithm.goal_tests[0] if algorithm.goal_tests else None
        if "alternate" not in algorithm.rules:
            settled["alternate"] = None
        return settled

    def described_order(self) -> dict[str, Any] | None:
        """The algorithm's order of expansion as JSON, or None if it declares none."""
        order = self.algorithm.expansion_order
        return order.described(self.in_force()) if order else None

    @property
    def implementation(self) -> Implementation:
        algorithm, options = self.algorithm, self.options
        function = algorithm.function
        if algorithm.variant:
            option, variant = algorithm.variant
            if getattr(options, option) != getattr(USUAL, option):
                function = variant
        if options.repeats is None or algorithm.has_own_loop:
            return Implementation(function, None)
        features = {"stack": algorithm.frontier == "stack", "limit": options.depth_limit is not None}
        loop = LOOPS[options.repeats]["generate" if self.tests_early else "expand"]
        return Implementation(function, loop, frozenset(filter(features.get, features)))


def plan(space: Space, asked: Options) -> Plan:
    """Makes a plan. The user's options override the course's rules, which override the algorithm's defaults."""
    course = COURSES.get(asked.course or "", Course())
    options, planner = asked, planner_of(space)
    if asked.algorithm == "auto":
        options = planner.automatic(asked._replace(**{rule: getattr(USUAL, rule) for rule in _RULES_AUTO_IGNORES}))
        course = course._replace(repeats=None, own_repeats={})
    algorithm = ALGORITHMS[options.algorithm]
    if course.lowers_keys and algorithm.finds == "least cost" and not space.equal_costs:
        course = course._replace(repeats="reopen")
    rule_values = {
        "heuristic": options.heuristic or space.usual_heuristic,
        "ties": options.ties or course.ties or algorithm.ties,
        "repeats": options.repeats or course.own_repeats.get(options.algorithm) or course.repeats or algorithm.repeats,
        "weight": options.weight,
        "depth_limit": options.depth_limit,
        "alternate": options.alternate,
    }
    reverse = course.last_child_first and algorithm.frontier == "stack" and not algorithm.iterative
    order = space.usual_order(options.course, reverse)
    if course.is_alphabetical:
        order = "alphabetical" if "alphabetical" in space.orders() else "".join(sorted(order))
    goal_test = options.goal_test or course.goal_test or "generate"
    if goal_test == "early" and ("early" not in algorithm.goal_tests or asked.algorithm == "auto"):
        goal_test = "generate"
    options = options._replace(
        order=options.order or order,
        goal_test=goal_test,
        own=tuple((name, dict(asked.own).get(name, option.usual)) for name, option in algorithm.own_options.items()),
        **{rule: value if rule in algorithm.rules else getattr(USUAL, rule) for rule, value in rule_values.items()},  # type: ignore[arg-type]
    )
    planner.check(options)
    settled = Plan(space, options, options.max_states or planner.default_states(options), [*space.notes])
    if asked.course and asked.algorithm == "auto":
        settled.notes.append(Message("course_unused", course=asked.course))
    settled.notes.extend(_unused_options(asked, settled))
    return settled


def _unused_options(asked: Options, settled: Plan) -> Iterator[Message]:
    """A note for each option that the user gave and that has no effect on this search."""
    algorithm, given, in_force = settled.algorithm, asked.by_name(), settled.in_force()
    for name in asked.stated:
        value = given[name]
        if name == "exhaust":
            if value and type(settled.space).ruled_out is Space.ruled_out:
                yield Message("exhaust_unused")
        elif name == "heuristic":
            # Given the zero heuristic, auto runs uniform-cost search, which is A* with that heuristic.
            if in_force[name] != value and (asked.algorithm, value) != ("auto", "zero"):
                yield Message("heuristic_unused", algorithm=settled.options.algorithm, heuristic=value)
        elif name == "goal_test":
            if in_force[name] == value:
                continue
            if asked.algorithm != "auto" and algorithm.goal_tests and value != "expand":
                meant = "early" if value == "generate" else "generate"
                yield Message("goal_test_unused", algorithm=asked.algorithm, value=value, meant=meant)
            else:
                yield Message("rule_unused", algorithm=asked.algorithm, rule=name, value=value)
        elif name not in (*METHOD, *BUDGETS, "order", "course"):
            if name not in (*algorithm.rules, *algorithm.own_options) or in_force[name] != value:
                yield Message("rule_unused", algorithm=asked.algorithm, rule=name, value=value)
            elif name == "weight" and in_force["heuristic"] == "zero":
                yield Message("weight_unused", value=value)

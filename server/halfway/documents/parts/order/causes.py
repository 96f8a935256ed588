"""Names the cause of a wrong order, when the whole answer is exactly what one well-known mistake would give."""

from collections.abc import Iterator
from functools import cached_property

from halfway.checking.logs.rules import under
from halfway.documents.parts.base import shown
from halfway.documents.worked_search import MOST_STEPS, WorkedSearch
from halfway.messages import Message
from halfway.search.planning.plan import Plan

_CONFUSED_WITH = {"astar": ("ucs", "greedy"), "ucs": ("bfs",), "greedy": ("astar",), "bfs": ("dfs",), "dfs": ("bfs",)}
_SMALL_MISTAKES = ("tie", "child_order")
"""For these mistakes no other cause is reported, even if another algorithm happens to give the same order."""


class Causes:
    def __init__(self, worked_search: WorkedSearch, side: int | None) -> None:
        self._working, self._side = worked_search, side

    def of(self, given: list[str], mistake: str) -> str | None:
        """Returns the misconception that explains a wrong order, or None if none fits or several do.

        `mistake` is the mistake code of the first wrong step.
        """
        worked_search = self._working
        if not worked_search.is_whole or mistake in _SMALL_MISTAKES:
            return None
        if (
            not worked_search.is_two_sided
            and given
            and given[-1] in map(worked_search.plan.space.text, worked_search.plan.space.goals)
        ):
            given, lists_goal = given[:-1], True
        else:
            lists_goal = False
        if self._stops_when_goal_is_generated(given, lists_goal):
            return "early_goal_test"
        fitting = [cause for cause, order in self._mistaken_orders.items() if order == given]
        # A state or two would fit a mistake by chance, and so would any correct beginning of a search from one end.
        is_telling = len(given) > (0 if lists_goal else 1) and (
            worked_search.is_two_sided or mistake != "stopped_early"
        )
        return fitting[0] if len(fitting) == 1 and is_telling else None

    def explained(self, cause: str) -> Message:
        """The sentence that tells a student about one of the causes that `of` returns."""
        if cause == "late_goal_test":
            order, path = self._working.order, self._working.path
            assert path
            return Message("cause_late_goal_test", last=shown(order[-1]), goal=shown(path[-1]))
        return Message(f"cause_{cause}")

    def _stops_when_goal_is_generated(self, given: list[str], lists_goal: bool) -> bool:
        worked_search = self._working
        if (
            worked_search.is_two_sided
            or "expand" not in worked_search.plan.algorithm.goal_tests
            or worked_search.plan.tests_early
        ):
            return False
        is_right_so_far = given == worked_search.order[: len(given)]
        return is_right_so_far and len(given) == worked_search.goal_generated_at and (lists_goal or len(given) > 1)

    @cached_property
    def _mistaken_orders(self) -> dict[str, list[str]]:
        return dict(self._two_sided_mistakes() if self._working.is_two_sided else self._one_sided_mistakes())

    def _one_sided_mistakes(self) -> Iterator[tuple[str, list[str]]]:
        worked_search, plan = self._working, self._working.plan
        if worked_search.path:
            yield "path_for_order", worked_search.path[:-1]
        if plan.tests_early and worked_search.path and worked_search.order:
            yield "late_goal_test", self._order_under(plan, goal_test="expand")
        for other in _CONFUSED_WITH.get(plan.options.algorithm, ()):
            yield f"order_of_{other}", self._order_under(plan, algorithm=other, **self._rules_for(other))

    def _rules_for(self, algorithm: str) -> dict[str, str]:
        """The rules that give another algorithm the same goal test as this search, and no heuristic if it is ucs."""
        rules = {"heuristic": "zero"} if algorithm == "ucs" else {}
        if algorithm in ("bfs", "dfs"):
            rules["goal_test"] = "generate" if self._working.plan.tests_early else "expand"
        return rules

    def _two_sided_mistakes(self) -> Iterator[tuple[str, list[str]]]:
        worked_search, plan = self._working, self._working.plan
        if plan.algorithm.frontier == "priority":
            if contact := worked_search.first_contact:
                steps = worked_search.steps_on(self._side)
                yield "stopped_at_contact", [worked_search.order[step - 1] for step in steps if step <= contact.step]
        elif self._side is None:  # One side's order does not show how the sides took turns.
            other = "layer" if plan.options.alternate == "node" else "node"
            yield f"turns_by_{other}", self._order_under(plan, alternate=other)

    def _order_under(self, plan: Plan, **rules: str) -> list[str]:
        return WorkedSearch(under(plan, rules), MOST_STEPS).order

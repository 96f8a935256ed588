"""Marks a printed answer against what a search in the log's order can find.

A log shows the order of the states and not their parents, so several answers may be consistent with it. The printed
answer is wrong only if it matches none of those answers.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise
from math import isclose
from typing import Literal, NamedTuple

from halfway.checking.logs.judging import LogJudge
from halfway.checking.logs.printed.finding import PrintedAnswer
from halfway.checking.logs.printed.numbers import PrintedNumber
from halfway.checking.logs.printed.paths import PrintedPath, Total, total_of
from halfway.checking.logs.referee import ROUNDING, Referee, edges_of
from halfway.checking.logs.rules import under
from halfway.messages import Message, excerpt
from halfway.search.pacing import paced
from halfway.search.planning.guarantees import worst_ratio
from halfway.search.problem.node import Meeting, Node, State

MOST_TOTALS = 500_000
"""How many partial paths may be tried in search of one that has a printed cost or length."""


class AnswerMark(NamedTuple):
    verdict: Literal["right", "wrong", "unknown"]
    reason: list[Message]
    line: int | None = None
    """The line that is wrong or unclear."""
    cost: float | None = None
    """The cost that the program printed, or the cost of the path that it printed."""


def total_found(found: Node | Meeting) -> Total:
    return Total(found.g, edges_of(found))


def _in_words(total: Total, is_printed: bool) -> Message:
    return Message("printed_total" if is_printed else "found_total", cost=total.cost, edges=total.edges)


class AnswerMarker:
    """Marks answers against the best that the algorithm can return. By itself it knows nothing of a log."""

    def __init__(self, judge: LogJudge, best: Total | None, step_count: int = 0) -> None:
        """`best` is None where there is no path."""
        self.judge, self.plan, self.best, self._step_count = judge, judge.plan, best, step_count

    def mark(self, answer: PrintedAnswer) -> AnswerMark:
        if self.best is None:
            return self._mark_without_path(answer)
        if line := answer.no_path_line:
            return AnswerMark("wrong", [Message("printed_no_path", line=line)], line)
        marks = [*map(self._mark_path, answer.paths)]
        printed = [total_of(self.plan.space, path.states) for path in answer.paths if not path.fault]
        for number in answer.numbers:
            if mark := self._mark_number(number, printed, answer):
                marks.append(mark)
        for verdict in "wrong", "unknown":
            if worst := next((mark for mark in marks if mark.verdict == verdict), None):
                return worst
        costs = [mark.cost for mark in marks if mark.cost is not None]
        return AnswerMark(
            "right", [each for mark in marks[:3] for each in mark.reason], cost=costs[0] if costs else None
        )

    def tells_apart(self, answer: PrintedAnswer, other: Total) -> bool:
        """Whether the answer shows that the search did not end with this other total."""
        if answer.no_path_line or any(path.fault for path in answer.paths):
            return True
        if any(total_of(self.plan.space, path.states) != other for path in answer.paths):
            return True
        best = self.best or other
        telling = (
            each for each in answer.numbers if self._fits(each, best) or (each.is_sure and each.measure == "cost")
        )
        return any(not self._fits(number, other) for number in telling)

    def is_allowed(self, total: Total) -> bool:
        """Whether a path with this cost and length keeps the algorithm's promise."""
        best = self.best or total
        if self.plan.algorithm.finds == "fewest edges":
            return total.edges <= best.edges
        return total.cost <= best.cost * (1 + ROUNDING) or not self.judge.is_too_expensive(total.cost, self.plan)

    def totals(self) -> list[Total] | None:
        """Every cost and length that the answer may have. None if that is not known."""
        return [self.best] if self.best and self.plan.space.equal_costs and worst_ratio(self.plan) == 1 else None

    def unexpanded(self, states: list[State]) -> State | None:
        """A state that the search would have had to expand to find this path, and did not."""
        return None

    def _mark_without_path(self, answer: PrintedAnswer) -> AnswerMark:
        if answer.no_path_line:
            return AnswerMark("right", [Message("no_path_agreed", line=answer.no_path_line)])
        lines = [path.line for path in answer.paths if not path.is_unclear]
        lines += [each.line for each in answer.numbers if each.is_sure and each.value > 0 and each.measure != "steps"]
        if lines:
            return AnswerMark("wrong", [Message("answer_without_path", line=lines[0])], lines[0])
        return AnswerMark("right", [])

    def _mark_path(self, path: PrintedPath) -> AnswerMark:
        if path.fault:
            if path.is_unclear:
                return AnswerMark("unknown", [Message("path_unread", line=path.line)], path.line)
            return AnswerMark("wrong", [path.fault], path.line)
        total = total_of(self.plan.space, path.states)
        best, facts = self.best or total, {"line": path.line, "cost": total.cost, "edges": total.edges}
        if not self.is_allowed(total):
            if self.plan.algorithm.finds == "fewest edges":
                fault = Message("printed_path_longer", **facts, fewest=best.edges)
            else:
                fault = Message("printed_path_costlier", **facts, best=best.cost)
            return AnswerMark("wrong", [fault], path.line, total.cost)
        if (state := self.unexpanded(path.states)) is not None:
            name = excerpt(self.plan.space.text(state), 60)
            return AnswerMark(
                "wrong", [Message("printed_path_unexplored", line=path.line, state=name)], path.line, total.cost
            )
        return AnswerMark("right", [Message("printed_path_right", **facts)], cost=total.cost)

    def _mark_number(self, number: PrintedNumber, printed: list[Total], answer: PrintedAnswer) -> AnswerMark | None:
        """Marks a printed cost or length.

        Returns None if the number is not part of the answer, such as a count of expanded states.

        `printed` has the cost and length of each printed path.
        """
        line, facts = number.line, {"line": number.line, "value": number.value}
        expected = printed[-1:] or ([self.best] if self.best else [])
        is_certain = bool(printed) or (number.measure == "cost" and self._is_cheapest_promised())
        if not is_certain and not self._fits(number, expected[0]):
            totals = self.totals()
            is_certain, expected = totals is not None, expected + (totals or [])
        if total := next((total for total in expected if self._fits(number, total)), None):
            cost = total.cost if number.equals(total.cost) else None
            return AnswerMark("right", [Message("printed_number_right", **facts)], cost=cost)

        if number.measure in ("length", "steps") and any(number.equals(total.edges + 1) for total in expected):
            return None if printed else AnswerMark("unknown", [Message("states_or_moves", **facts)], line)
        may_be_count = number.measure == "steps" and abs(number.value - self._step_count) <= 1
        if number.is_sure and is_certain and not may_be_count:
            cost = number.value if number.measure == "cost" else None
            code = "printed_number_differs" if printed else "printed_number_wrong"
            measure = Message(f"measure_{number.measure}")
            fault = Message(code, **facts, measure=measure, cost=expected[0].cost, edges=expected[0].edges)
            return AnswerMark("wrong", [fault], line, cost)
        is_time = not number.label and number.value % 1 != 0 and expected[0].cost % 1 == 0
        is_count = number.value == self._step_count and (number.measure == "steps" or bool(printed))
        if is_time or is_count or any(self._fits(other, expected[0]) for other in answer.numbers):
            return None
        return AnswerMark("unknown", [Message("number_unclear", **facts), _in_words(expected[0], bool(printed))], line)

    def _is_cheapest_promised(self) -> bool:
        return self.plan.algorithm.finds == "least cost" and worst_ratio(self.plan) == 1

    def _fits(self, number: PrintedNumber, total: Total) -> bool:
        """Whether a printed number equals the cost or the number of edges of a path.

        A search that ignores costs may report its number of edges as a cost, and a program may call its cost a length.
        """
        if number.measure not in ("moves", "steps") and number.equals(total.cost):
            return True
        heeds_costs = self.plan.algorithm.finds == "least cost" or self.plan.algorithm.informed
        return number.equals(total.edges) and not (number.measure == "cost" and heeds_costs)


class LogAnswerMarker(AnswerMarker):
    """Marks answers against the paths that a legal and finished log can end with."""

    def __init__(self, judge: LogJudge, referee: Referee, states: Sequence[State]) -> None:
        super().__init__(judge, total_found(referee.found) if referee.found else None, len(states))
        self._referee, self._states = referee, states

    def is_allowed(self, total: Total) -> bool:
        plan, best = self.plan, self.best or total
        if plan.algorithm.sides == 2 and plan.options.alternate == "node":
            return any(total.edges <= edges_of(meeting) for _, meeting in self._referee.contacts)
        if plan.algorithm.finds != "least cost":
            return super().is_allowed(total)
        if plan.options.repeats == "first" or plan.tests_early:
            # These rules do not guarantee the least cost, but they determine which cost is found.
            return isclose(total.cost, best.cost)
        is_no_worse = total.cost <= best.cost * (1 + ROUNDING)
        return is_no_worse or not self.judge.is_too_expensive(total.cost, under(plan, {"repeats": "first"}))

    def unexpanded(self, states: list[State]) -> State | None:
        expanded, has_two_sides = set(self._states), self.plan.algorithm.sides == 2
        for state, child in pairwise(states):
            if state not in expanded and not (has_two_sides and child in expanded):
                return state
        return None

    def totals(self) -> list[Total] | None:
        return super().totals() or self._totals_in_order

    @cached_property
    def _totals_in_order(self) -> list[Total] | None:
        space = self.plan.space
        forward = self._totals_from([space.start], backward=False)
        backward: dict[State, set[Total]] | None = {goal: {Total(0, 0)} for goal in space.goals}
        if self.plan.algorithm.sides == 2:
            backward = self._totals_from(space.goals, backward=True)
        if forward is None or backward is None:
            return None
        totals = {
            Total(there.cost + back.cost, there.edges + back.edges)
            for state in forward.keys() & backward.keys()
            for there in forward[state]
            for back in backward[state]
        }
        return sorted(filter(self.is_allowed, totals))

    def _totals_from(self, roots: Iterable[State], backward: bool) -> dict[State, set[Total]] | None:
        """For each state, the totals of the paths to it whose states the log expands in order."""
        totals = {root: {Total(0, 0)} for root in roots}
        edges, tried = self.plan.space.edges(self.plan.options.order or "", backward), 0
        for state in paced(self._states):
            own = self._promising(totals.get(state, set()))
            for _, child, cost in edges(state) if own else ():
                totals.setdefault(child, set()).update(Total(each.cost + cost, each.edges + 1) for each in own)
                tried += len(own)
            if tried > MOST_TOTALS:
                return None
        return totals

    def _promising(self, totals: set[Total]) -> list[Total]:
        """Keeps only the totals that can lead to a best path, if the algorithm guarantees one.

        Every part of a best path is itself a best path.
        """
        if totals and self._is_cheapest_promised():
            least = min(total.cost for total in totals)
            return [total for total in totals if total.cost <= least * (1 + ROUNDING)]
        if totals and self.plan.algorithm.finds == "fewest edges":
            fewest = min(total.edges for total in totals)
            return [total for total in totals if total.edges == fewest]
        return [*totals]

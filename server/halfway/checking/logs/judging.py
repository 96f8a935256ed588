"""Settles which reading of a log is meant, and what its search comes to.

A verdict other than `right` is given only if no doubt about the reading could change it, and no verdict at all if a
misspelt step would have to be left out.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from math import inf
from typing import NamedTuple

from halfway.checking.logs.reading import LogReading, PrintedLog, is_path
from halfway.checking.logs.referee import ROUNDING, Referee, TextbookVariant, edges_of
from halfway.checking.logs.reports import Verdict
from halfway.checking.logs.rules import Rules, under, ways_with_repeats
from halfway.checking.logs.typos import slip_at_ends, slip_in_column, slip_in_list
from halfway.messages import InputError, excerpt
from halfway.search.engine.recorder import Recorder
from halfway.search.engine.run import finish
from halfway.search.planning.guarantees import finds_fewest_edges, worst_ratio
from halfway.search.planning.options import Options
from halfway.search.planning.plan import Plan
from halfway.search.planning.plan import plan as plan_for
from halfway.search.problem.node import State

CHEAPEST_SECONDS = 10
MOST_GUESSES, MOST_GUESSED_STEPS = 500, 100_000
"""How many runs, and steps in all, may go to guessing what a log does not show. It is then left unjudged."""


def refereed(
    plan: Plan, states: Sequence[State], follows: bool = False, variant: TextbookVariant | None = None
) -> Referee:
    """The log's search under exactly these rules. A depth-limited one may print the nodes at its limit, or not."""
    plan, tried = plan._replace(follows_log=True), list[Referee]()
    has_limit = plan.options.depth_limit is not None or plan.options.algorithm == "iddfs"
    most = min(MOST_GUESSES, 2 + MOST_GUESSED_STEPS // (len(states) + 1))
    for shows_limit in (False, True) if has_limit else (False,):
        guesses: list[bool] | None = []
        while guesses is not None:
            referee = Referee(plan, states, "follow" if follows else "stop", shows_limit, guesses, variant)
            limit = finish(plan, engine=Recorder(plan, referee.form))["limit"]
            if limit and limit["budget"].startswith("max_"):
                raise InputError("log", "log_over_budget", budget=limit["budget"], step=referee.judged)
            if not referee.fault and (referee.has_ended or not referee.guesses):
                return referee
            if len(tried) == most:
                raise InputError("log", "log_has_many_readings")
            tried.append(referee)
            guesses = _next_guesses(referee.guesses)
    return max(tried, key=lambda referee: referee.fault.step if referee.fault else inf)


def _next_guesses(guesses: list[bool]) -> list[bool] | None:
    """Counts in binary: the last guess that has not been tried both ways is turned."""
    at = next((at for at in reversed(range(len(guesses))) if not guesses[at]), None)
    return None if at is None else [*guesses[:at], True]


class Ruling(NamedTuple):
    verdict: Verdict
    referee: Referee
    """The run that the verdict is about."""
    dearer: Referee | None = None
    """For a wrong log, a run in which every step is legal, but under a rule that loses the path that was promised."""
    rules: Rules | None = None
    """The options under which Halfway's own search gives exactly this log, if they are already known."""

    @property
    def sound_steps(self) -> int:
        return self.referee.fault.step - 1 if self.referee.fault else self.referee.judged


class LogJudge:
    """Judges logs of one search."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan

    @cached_property
    def cheapest(self) -> float | None:
        """None if there is no path, or none is found within the budget."""
        options = Options(max_states=self.plan.max_states, max_seconds=CHEAPEST_SECONDS)
        return finish(plan_for(self.plan.space, options))["cost"]

    @cached_property
    def own(self) -> tuple[float | None, int | None]:
        """The cost and the length that the algorithm gives under the rules that were asked for."""
        result = finish(self.plan)
        return result["cost"], result["length"]

    def outcome(self, states: Sequence[State]) -> Ruling:
        """Any of the usual rules for repeated states will do, as long as the algorithm keeps its promise under it."""
        faulty, dearer = [], None
        for repeats in ways_with_repeats(self.plan):
            referee = refereed(under(self.plan, {"repeats": repeats}) if repeats else self.plan, states)
            if referee.fault:
                faulty.append(referee)
            elif self._breaks_promise(referee):
                dearer = dearer or referee
            else:
                return Ruling("right" if referee.has_ended else "unfinished", referee)
        if dearer:
            return Ruling("wrong", faulty[0] if faulty else dearer, dearer)
        return Ruling("wrong", max(faulty, key=lambda referee: referee.judged))

    def _breaks_promise(self, referee: Referee) -> bool:
        if not referee.found or not referee.has_ended:
            return False
        if self.plan.algorithm.sides == 2:
            is_promised = finds_fewest_edges(self.plan) and not self.plan.space.same_parity
            return is_promised and edges_of(referee.found) > (self.own[1] or 0)
        return referee.plan.options != self.plan.options and self.is_too_dear(referee.found.g, referee.plan)

    def is_too_dear(self, cost: float, rules: Plan) -> bool:
        """With a heuristic that overestimates nothing is promised, but a cheaper way to a waiting state counts."""
        if self.plan.algorithm.finds != "least cost":
            return False
        if ratio := worst_ratio(self.plan):
            return cost > ratio * (self.cheapest or cost) * (1 + ROUNDING)
        return rules.options.repeats == "first" != self.plan.options.repeats and cost > (self.own[0] or cost) + ROUNDING


class Doubt(InputError):
    """A log that is not judged until the user says whether one line is a step."""


def settle(log: PrintedLog, outcome_of: Callable[[list[State]], Ruling]) -> tuple[LogReading, Ruling]:
    """The reading to judge and its outcome. Raises Doubt if that hangs on a line that may or may not be a step."""
    if slip := slip_in_list(log, log.readings[0]):
        raise InputError("log", "unknown_state", **slip._asdict())
    reading, outcome = _kindest(log, outcome_of)
    fault = outcome.referee.fault
    before = len(log.lines) + 1
    if fault or outcome.referee.judged < len(reading.steps):
        before = reading.steps[fault.step - 1 if fault else outcome.referee.judged].line
    if slip := slip_in_column(log, reading, before, outcome.verdict == "wrong") or slip_at_ends(log, reading):
        raise Doubt("log", "unknown_state", **slip._asdict())
    return reading, outcome


def _kindest(log: PrintedLog, outcome_of: Callable[[list[State]], Ruling]) -> tuple[LogReading, Ruling]:
    """The likeliest reading and its outcome. Raises Doubt if another reading would be judged more kindly."""
    first, *others = log.readings
    outcome = outcome_of(first.states)
    if outcome.verdict == "right":
        return first, outcome
    rivals = [(other, outcome_of(other.states)) for other in _rivals(log, first, others, outcome)]
    for other, kinder in rivals:
        added = set(other.steps[1:]).difference(first.steps)
        may_be_children = len(first.steps) == 1 or any(log.rows[spot.line][-1].begin >= spot.end for spot in added)
        is_sure = not (may_be_children and other in log.of_children) and not any(map(log.is_number, added))
        if kinder.verdict != "wrong" and is_sure and set(first.steps[1:]) < set(other.steps) and len(added) > 0:
            return other, kinder  # It only fills in steps whose lines are worded otherwise.
    for other, kinder in rivals:
        is_longer = kinder.sound_steps > max(1, outcome.sound_steps) and other not in log.of_children
        if kinder.verdict == "right" or (outcome.verdict == "wrong" != kinder.verdict and is_longer):
            line = min(spot.line for spot in set(first.steps) ^ set(other.steps))
            is_on_both = all(line in [spot.line for spot in each.steps] for each in (first, other))
            text = excerpt(log.line(line).strip())
            raise (InputError if is_on_both else Doubt)(
                "log", "which_state" if is_on_both else "step_or_not", line=line, text=text
            )
    return first, outcome


def _rivals(log: PrintedLog, first: LogReading, others: list[LogReading], outcome: Ruling) -> list[LogReading]:
    """A banner that names the ends is no rival to a real log, and neither is the path below it."""
    space, last = outcome.referee.plan.space, first.steps[-1]

    def is_rival(other: LogReading) -> bool:
        is_apart = other.steps[0].line != first.steps[0].line
        is_below = other.steps[0].line > last.line and (is_path(other.states, space) or other.steps == log.path)
        is_banner = len(set(other.states).difference(space.goals)) < 2 <= len(set(first.states).difference(space.goals))
        is_part = (
            set(other.steps) < set(first.steps) and len(other.steps) < 2 <= len(first.steps) and not log.is_number(last)
        )
        return other.states != first.states and not (is_apart and (is_below or is_banner)) and not is_part

    rivals = [*filter(is_rival, others)]
    # Where states are numbers, a last line that is only a number may be the cost or the count.
    if log.is_number(last) and len(first.steps) > 1 and first.steps[-2].line < last.line and not last.shape.strip():
        found, number = outcome.referee.found, int(log.text[last.begin : last.end])
        totals = [len(first.steps) - 1, len(first.steps), *([found.g, edges_of(found)] if found else [])]
        if number in totals:
            rivals.append(LogReading(first.steps[:-1]))
    return rivals

"""Decides how a log should be read, and judges the search that it describes.

A verdict other than `right` is given only if every plausible interpretation of the log agrees. If a step is misspelt
and would have to be left out, no verdict is given.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from math import inf
from typing import NamedTuple

from halfway.checking.logs.reading import LogReading, PrintedLog, is_path
from halfway.checking.logs.referee import ROUNDING, Referee, TextbookVariant, edges_of
from halfway.checking.logs.reports import Verdict
from halfway.checking.logs.rules import Rules, accepted_repeat_rules, under
from halfway.checking.logs.typos import typo_at_ends, typo_in_column, typo_in_list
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
"""The limits on runs and on total steps for guessing what a log does not show. Beyond them, the log is refused."""


def refereed(
    plan: Plan, states: Sequence[State], follows: bool = False, variant: TextbookVariant | None = None
) -> Referee:
    """Replays the log under exactly these rules. A depth-limited search may or may not print the nodes at its limit."""
    plan, tried = plan._replace(follows_log=True), list[Referee]()
    raises_depth_limit = plan.algorithm.iterative and not plan.algorithm.informed
    has_limit = plan.options.depth_limit is not None or raises_depth_limit
    most = min(MOST_GUESSES, 2 + MOST_GUESSED_STEPS // (len(states) + 1))
    for shows_limit in (False, True) if has_limit else (False,):
        guesses: list[bool] | None = []
        while guesses is not None:
            referee = Referee(plan, states, "follow" if follows else "stop", shows_limit, guesses, variant)
            limit = finish(plan, engine=Recorder(plan, referee.search))["limit"]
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
    """Returns the next combination of guesses, by counting in binary. None after the last combination."""
    at = next((at for at in reversed(range(len(guesses))) if not guesses[at]), None)
    return None if at is None else [*guesses[:at], True]


class Ruling(NamedTuple):
    verdict: Verdict
    referee: Referee
    """The run that the verdict is about."""
    suboptimal_run: Referee | None = None
    """For a wrong log, a run in which every step is legal, but whose rules miss the optimal path."""
    rules: Rules | None = None
    """The options under which Halfway's own search gives exactly this log, if they are already known."""

    @property
    def legal_steps(self) -> int:
        return self.referee.fault.step - 1 if self.referee.fault else self.referee.judged


class LogJudge:
    """Judges logs of one search."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan

    @cached_property
    def cheapest(self) -> float | None:
        """The cost of a cheapest path. None if there is no path, or none is found within the budget."""
        options = Options(max_states=self.plan.max_states, max_seconds=CHEAPEST_SECONDS)
        return finish(plan_for(self.plan.space, options))["cost"]

    @cached_property
    def own_result(self) -> tuple[float | None, int | None]:
        """The cost and the length that the algorithm gives under the rules that were asked for."""
        result = finish(self.plan)
        return result["cost"], result["length"]

    def outcome(self, states: Sequence[State]) -> Ruling:
        """Judges a sequence of expanded states as right, wrong or unfinished.

        Accepts any usual rule for repeated states, as long as the algorithm keeps its guarantee under that rule.
        """
        faulty, suboptimal_run = [], None
        for repeats in accepted_repeat_rules(self.plan):
            referee = refereed(under(self.plan, {"repeats": repeats}) if repeats else self.plan, states)
            if referee.fault:
                faulty.append(referee)
            elif self._breaks_promise(referee):
                suboptimal_run = suboptimal_run or referee
            else:
                return Ruling("right" if referee.has_ended else "unfinished", referee)
        if suboptimal_run:
            return Ruling("wrong", faulty[0] if faulty else suboptimal_run, suboptimal_run)
        return Ruling("wrong", max(faulty, key=lambda referee: referee.judged))

    def _breaks_promise(self, referee: Referee) -> bool:
        if not referee.found or not referee.has_ended:
            return False
        if self.plan.algorithm.sides == 2:
            is_promised = finds_fewest_edges(self.plan) and not self.plan.space.same_parity
            return is_promised and edges_of(referee.found) > (self.own_result[1] or 0)
        return referee.plan.options != self.plan.options and self.is_too_expensive(referee.found.g, referee.plan)

    def is_too_expensive(self, cost: float, rules: Plan) -> bool:
        """Whether the cost breaks the algorithm's guarantee.

        If the heuristic overestimates, there is no guarantee, but the search must still use a cheaper path
        to a state in its frontier.
        """
        if self.plan.algorithm.finds != "least cost":
            return False
        if ratio := worst_ratio(self.plan):
            return cost > ratio * (self.cheapest or cost) * (1 + ROUNDING)
        return (
            rules.options.repeats == "first" != self.plan.options.repeats
            and cost > (self.own_result[0] or cost) + ROUNDING
        )


class Doubt(InputError):
    """A log that is not judged until the user says whether one line is a step."""


def settle(log: PrintedLog, outcome_of: Callable[[list[State]], Ruling]) -> tuple[LogReading, Ruling]:
    """Returns the reading to judge and its outcome. Raises Doubt if the outcome depends on an ambiguous line."""
    if typo := typo_in_list(log, log.readings[0]):
        raise InputError("log", "unknown_state", **typo._asdict())
    reading, outcome = _best_reading(log, outcome_of)
    fault = outcome.referee.fault
    before = len(log.lines) + 1
    if fault or outcome.referee.judged < len(reading.steps):
        before = reading.steps[fault.step - 1 if fault else outcome.referee.judged].line
    if typo := typo_in_column(log, reading, before, outcome.verdict == "wrong") or typo_at_ends(log, reading):
        raise Doubt("log", "unknown_state", **typo._asdict())
    return reading, outcome


def _best_reading(log: PrintedLog, outcome_of: Callable[[list[State]], Ruling]) -> tuple[LogReading, Ruling]:
    """The likeliest reading and its outcome. Raises Doubt if another reading would get a better verdict."""
    first, *others = log.readings
    outcome = outcome_of(first.states)
    if outcome.verdict == "right":
        return first, outcome
    rivals = [(other, outcome_of(other.states)) for other in _rivals(log, first, others, outcome)]
    for other, other_outcome in rivals:
        added = set(other.steps[1:]).difference(first.steps)
        may_be_children = len(first.steps) == 1 or any(
            log.rows[mention.line][-1].begin >= mention.end for mention in added
        )
        is_sure = not (may_be_children and other in log.of_children) and not any(map(log.is_number, added))
        if other_outcome.verdict != "wrong" and is_sure and set(first.steps[1:]) < set(other.steps) and len(added) > 0:
            return other, other_outcome  # This interpretation only adds steps whose lines are worded differently.
    for other, other_outcome in rivals:
        is_longer = other_outcome.legal_steps > max(1, outcome.legal_steps) and other not in log.of_children
        if other_outcome.verdict == "right" or (outcome.verdict == "wrong" != other_outcome.verdict and is_longer):
            line = min(mention.line for mention in set(first.steps) ^ set(other.steps))
            is_on_both = all(line in [mention.line for mention in each.steps] for each in (first, other))
            text = excerpt(log.line(line).strip())
            raise (InputError if is_on_both else Doubt)(
                "log", "which_state" if is_on_both else "step_or_not", line=line, text=text
            )
    return first, outcome


def _rivals(log: PrintedLog, first: LogReading, others: list[LogReading], outcome: Ruling) -> list[LogReading]:
    """Returns the other plausible readings of the log.

    A heading that names the start and goal does not count as a reading, and nor does the printed path.
    """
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

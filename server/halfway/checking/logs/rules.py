"""The sets of rules under which an algorithm is commonly written, and which of them give a log or a count."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, product

from halfway.search.engine.protocol import Ending
from halfway.search.engine.recorder import Recorder
from halfway.search.pacing import pause
from halfway.search.planning.guarantees import worst_ratio
from halfway.search.planning.options import RULES
from halfway.search.planning.plan import Plan
from halfway.search.problem.node import State

Rules = dict[str, str]
"""Options, under their usual names."""

LONG_LOG = 20_000

_USUAL_REPEATS = {
    "dfs": ("first", "closed"),
    "ucs": ("reopen", "closed", "first"),
    "astar": ("reopen", "closed", "first"),
}


def accepted_repeat_rules(plan: Plan) -> Sequence[str | None]:
    """Returns the rules for repeated states that a log may follow.

    A rule other than the algorithm's usual one was chosen on purpose, so it is the only rule that is accepted.
    """
    own = plan.options.repeats
    return _USUAL_REPEATS.get(plan.options.algorithm, (own,)) if own == plan.algorithm.repeats else (own,)


def under(plan: Plan, rules: Rules) -> Plan:
    """Returns the same plan with these rules in place of its own."""
    return plan._replace(options=plan.options._replace(**rules))  # type: ignore[arg-type]


def rule_sets(plan: Plan) -> Iterator[Rules]:
    """Yields each common combination of rules, beginning with the plan's own order of moves."""
    options, supported = plan.options, plan.algorithm.rules
    choices: dict[str, Sequence[str | None]] = {
        "order": [*dict.fromkeys([options.order, *plan.space.orders()])],
        **({"goal_test": plan.algorithm.goal_tests} if "goal_test" in supported else {}),
        **{rule: RULES[rule] for rule in ("alternate", "ties") if rule in supported},
    }
    if "repeats" in supported:
        choices["repeats"] = accepted_repeat_rules(plan)
    for values in product(*choices.values()):
        rules = {name: value for name, value in zip(choices, values, strict=True) if value}
        if rules.get("ties") == "alphabetical" and rules.pop("order") != options.order:
            continue  # The names settle every tie, so the order of moves changes nothing.
        yield rules


def expansions(plan: Plan) -> Iterator[State]:
    """The states that a search expands, in order. The search runs only as far as the caller reads."""
    return chain.from_iterable(_in_slices(Recorder(plan)))


def _in_slices(recorder: Recorder) -> Iterator[list[State]]:
    steps = 4
    while not recorder.ending:
        yield [node.state for chunk in recorder.advance(steps, record=True) for node in chunk.nodes]
        steps = min(2 * steps, recorder.stride)
        pause()


def ending_of(plan: Plan, states: list[State]) -> Ending | None:
    """Returns the search's ending if it expands exactly `states`, or else None. `states` may also end with the goal."""
    recorder, made = Recorder(plan), 0
    for expanded in _in_slices(recorder):
        if expanded != states[made : made + len(expanded)]:
            return None
        made += len(expanded)
    is_whole = made == len(states) or (made == len(states) - 1 and states[-1] in plan.space.goals)
    return recorder.ending if is_whole else None


def rules_that_give(plan: Plan, states: list[State]) -> list[Rules]:
    """Returns the sets of rules under which the search expands exactly these states.

    Each set that fits costs a whole search, so for a long log only the first is found.
    """
    fitting = (rules for rules in rule_sets(plan) if ending_of(under(plan, rules), states))
    return [*islice(fitting, 1 if len(states) > LONG_LOG else None)]


def can_lose(plan: Plan, rules: Rules) -> bool:
    """Whether these rules lose a guarantee that the algorithm has under its usual rules."""
    usual = plan._replace(options=plan.options._replace(repeats=plan.algorithm.repeats, alternate="layer"))
    return worst_ratio(usual) is not None and worst_ratio(under(plan, rules)) is None

"""Judges a log as any textbook variant of its algorithm, where the user has not named the rules."""

from collections.abc import Iterator

from halfway.checking.logs.judging import LogJudge, Ruling, refereed
from halfway.checking.logs.referee import Referee, TextbookVariant, edges_of
from halfway.checking.logs.rules import LONG_LOG, accepted_repeat_rules, can_lose, ending_of, rule_sets, under
from halfway.messages import InputError, Message
from halfway.search.planning.guarantees import finds_fewest_edges
from halfway.search.planning.plan import Plan
from halfway.search.problem.node import State, children_of, root_of

_OUTDATED = TextbookVariant("cheaper")
_WITH_COPIES = {
    "requeues": TextbookVariant("closed"),
    "skips": TextbookVariant("closed", expands_copies=False),
    "pushes_all": TextbookVariant("allow", expands_copies=False),
}
_TREE_SEARCHES = {"no_parent": TextbookVariant("parent"), "allow": TextbookVariant("allow")}
_NAMES = {variant: name for name, variant in ({"outdated": _OUTDATED} | _WITH_COPIES | _TREE_SEARCHES).items()}

FURTHER = 3
"""A variant's fault is reported only if the variant accepts at least this many more steps than the usual rules.

A smaller lead proves little, because a variant may allow one mistake by chance.
"""


def are_rules_named(plan: Plan) -> bool:
    return "repeats" in plan.options.stated or "course" in plan.options.stated


def outcome_of_any_variant(judge: LogJudge, states: list[State]) -> Ruling:
    """Judges the expanded states under the usual rules, and then under each common variant of the algorithm.

    The usual rules come first, so a variant is named only if the log shows it.
    """
    plan, ruling = judge.plan, _as_own_search(judge.plan, states) or judge.outcome(states)
    if ruling.verdict == "right" or are_rules_named(plan):
        return ruling
    if len(set(states)) == len(states) and not plan.is_tree_search:
        return ruling  # The variants of a graph search differ from it only by the states that they repeat.
    refusal = None
    for rules, variant in _variants(plan):
        try:
            referee = refereed(rules, states, variant=variant)
        except InputError as error:
            refusal = error
            continue
        if referee.fault:
            if (
                ruling.verdict == "wrong"
                and not ruling.suboptimal_run
                and referee.judged >= ruling.legal_steps + FURTHER
            ):
                ruling = Ruling("wrong", referee)
        elif not referee.has_ended:
            if ruling.verdict == "wrong":
                ruling = Ruling("unfinished", referee)
        elif _keeps_promise(judge, referee):
            return Ruling("right", referee)
    if refusal and ruling.verdict == "wrong":
        raise refusal  # The log may be right for the variant that could not be followed to its end.
    return ruling


def _as_own_search(plan: Plan, states: list[State]) -> Ruling | None:
    """Accepts a long log that matches one of Halfway's own searches. Returns None for any other log.

    This is a shortcut: those searches take a third of the referee's time.
    """
    if len(states) <= LONG_LOG or plan.options.algorithm not in ("bfs", "ucs") or not plan.space.equal_costs:
        return None
    for rules in rule_sets(plan):
        ending = None if can_lose(plan, rules) else ending_of(under(plan, rules), states)
        if ending and ending.path:
            goal = root_of(plan.space.start)
            for state in ending.path.states[1:]:
                goal = next(
                    node for node in children_of(goal, plan.space.successors(goal.state)) if node.state == state
                )
            referee = Referee(under(plan, rules), states)
            referee.judged, referee.has_ended, referee.found = len(states), True, goal
            return Ruling("right", referee, rules=rules)
    return None


def _variants(plan: Plan) -> Iterator[tuple[Plan, TextbookVariant | None]]:
    """Yields the variants of the algorithm to try, each with its plan.

    On a small problem a log may fit several, so the variants that students write most often come first.
    """
    algorithm = plan.algorithm
    if algorithm.iterative:
        yield from ((plan, variant) for variant in _TREE_SEARCHES.values())
        return
    with_copies = under(plan, {"repeats": "allow"}) if algorithm.sides == 1 else plan
    if algorithm.finds == "least cost":
        yield with_copies, _OUTDATED
    for repeats in ("closed", "reopen", "first", "path", "allow") if "repeats" in algorithm.rules else ():
        if repeats not in accepted_repeat_rules(plan):
            yield under(plan, {"repeats": repeats}), None
    yield from ((with_copies, variant) for variant in _WITH_COPIES.values())
    if algorithm.sides == 1:
        yield with_copies, _TREE_SEARCHES["no_parent"]


def _keeps_promise(judge: LogJudge, referee: Referee) -> bool:
    if not referee.found:
        return judge.own_result[0] is None or judge.plan.algorithm.finds == "any path"
    if finds_fewest_edges(judge.plan):
        return edges_of(referee.found) <= (judge.own_result[1] or edges_of(referee.found))
    return not judge.is_too_expensive(referee.found.g, referee.plan)


def variant_in_words(plan: Plan, referee: Referee) -> list[Message]:
    """Names the variant that the log was judged as, unless it is the one that was asked for."""
    if referee.variant:
        name = _NAMES[referee.variant]
    elif referee.plan.options.repeats != plan.options.repeats:
        name = referee.plan.options.repeats or ""
    else:
        return []
    return [Message("log_variant_seen", variant=Message(f"log_variant_{name}"))]

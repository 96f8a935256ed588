"""Judges the order in which a student's search expanded states, using the same `Referee` that checks logs.

Unless the user named the rules, any textbook variant is right. The variants differ only in which states they expand
again, so all of them expand states for the first time in an order that is valid for graph search.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import inf
from typing import NamedTuple

from halfway.checking.functions.observing import Call
from halfway.checking.logs.judging import LogJudge, Ruling
from halfway.checking.logs.rules import under
from halfway.checking.logs.verdicts import why_illegal
from halfway.messages import InputError, Message, excerpt
from halfway.search.planning.plan import Plan
from halfway.search.problem.node import State

Steps = list[int]
"""Indexes into the list of calls."""


class JudgedOrder(NamedTuple):
    ruling: Ruling
    steps: Steps
    """The calls that were judged as expansions."""
    illegal: tuple[int, Message] | None = None
    """The first call that the algorithm does not allow, counted from 1, and the reason."""


def judge_order(judge: LogJudge, calls: Sequence[Call]) -> JudgedOrder | None:
    """Judges the order of the calls. Returns None if there are too many to judge within the budget."""
    orders = []
    for own_judge, steps in _readings(judge, calls):
        with suppress(InputError):
            orders.append(JudgedOrder(own_judge.outcome([calls[at].state for at in steps]), steps))
            if orders[-1].ruling.verdict == "right":
                return orders[-1]
    order = min(orders, key=lambda each: each.ruling.verdict == "wrong", default=None)
    return order and order._replace(illegal=_illegal(judge.plan, order))


def variants_in(judge: LogJudge, calls: Sequence[Call]) -> list[Message]:
    """Describes how a correct search differs from plain graph search."""
    if len({call.state for call in calls}) == len(calls):
        return []
    steps, variants = real_expansions(judge.plan, calls), []
    if len(steps) < len(calls):
        variants.append(Message("variant_asks_again"))
    states = [calls[at].state for at in steps]
    if len({calls[at][:2] for at in steps}) == len(steps) or judge.plan.is_tree_search:
        return variants
    for tree_judge in _tree_judges(judge):
        with suppress(InputError):
            if tree_judge.outcome(states).verdict == "right":
                return [Message(f"variant_tree_{tree_judge.plan.options.repeats}"), *variants]
    return [Message("variant_requeues"), *variants]


def _readings(judge: LogJudge, calls: Sequence[Call]) -> Iterator[tuple[LogJudge, Steps]]:
    """Yields each reasonable way to read the calls as expansions. If none is valid, the first is reported."""
    plan, everything = judge.plan, [*range(len(calls))]
    if len({call.state for call in calls}) == len(calls):
        yield judge, everything
        return
    once = real_expansions(plan, calls)
    readings = [once, everything, _without_outdated(plan, calls, once)]
    is_free = not {"repeats", "course"} & set(plan.options.stated)
    if is_free and not plan.is_tree_search:
        readings.insert(0, _first_expansions(plan, calls, once))
    for at, steps in enumerate(readings):
        if steps not in readings[:at]:
            yield judge, steps
    for tree_judge in _tree_judges(judge) if is_free else ():
        yield tree_judge, once


def _tree_judges(judge: LogJudge) -> list[LogJudge]:
    rules = ("path", "allow") if "repeats" in judge.plan.algorithm.rules else ()
    return [LogJudge(under(judge.plan, {"repeats": repeats})) for repeats in rules]


def real_expansions(plan: Plan, calls: Sequence[Call]) -> Steps:
    """The indexes of the calls that are real expansions.

    A line of code is ignored if it only asks about states that another line expands, as a debugging print does.
    """
    places: dict[tuple[int | None, int | None], list[State]] = defaultdict(list)
    for call in calls:
        places[call.line, call.caller].append(call.state)
    # A search from one end does not expand its goal, but may look at the goal's edges to rebuild the path.
    spare = set(plan.space.goals) if plan.algorithm.sides == 1 else set()
    is_recursive = len({line for line, _ in places}) < len(places) and plan.algorithm.frontier == "stack"
    for place in sorted(places, key=lambda place: (len(set(places[place])), -len(places[place]))):
        others = [
            states for other, states in places.items() if other != place and not (is_recursive and other[0] == place[0])
        ]
        if others and set(places[place]) <= spare.union(*others):
            del places[place]
    return [at for at, call in enumerate(calls) if (call.line, call.caller) in places]


def _first_expansions(plan: Plan, calls: Sequence[Call], steps: Steps) -> Steps:
    """Keeps only the first expansion of each state.

    A return to a root is kept too, so that it is judged, unless the search is depth-first and may be backtracking.
    """
    roots = {plan.space.start, *(plan.space.goals if plan.algorithm.sides == 2 else ())}
    if plan.algorithm.frontier == "stack":
        roots.clear()
    seen, kept, last = set(), [], None
    for at in steps:
        state, side, _, _ = calls[at]
        if (state, side) not in seen or (state in roots and state != last):
            kept.append(at)
        seen.add((state, side))
        last = state
    return kept


def _without_outdated(plan: Plan, calls: Sequence[Call], steps: Steps) -> Steps:
    """Leaves out expansions of queue entries that a cheaper path had replaced.

    Russell and Norvig's code leaves such entries in the queue, and expands them later.
    """
    if plan.algorithm.finds != "least cost":
        return steps
    g: dict[State, float] = {plan.space.start: 0}
    entries, expanded_with, kept = Counter([plan.space.start]), dict[State, float](), []
    for at in steps:
        state = calls[at].state
        entries[state] -= 1
        if expanded_with.get(state) == g.get(state, inf) and entries[state] >= 0:
            continue
        kept.append(at)
        expanded_with[state] = g.get(state, inf)
        for _, child, cost in plan.space.successors(state):
            if expanded_with[state] + cost < g.get(child, inf):
                g[child] = expanded_with[state] + cost
                entries[child] += 1
    return kept


def _illegal(plan: Plan, order: JudgedOrder) -> tuple[int, Message] | None:
    fault, steps = order.ruling.referee.fault, order.steps
    if not fault:
        return None
    fault = fault._replace(step=steps[fault.step - 1] + 1, earlier=fault.earlier and steps[fault.earlier - 1] + 1)
    if fault.kind == "twice":
        taken = excerpt(plan.space.text(fault.taken), 60)
        return fault.step, Message("expands_again", step=fault.step, taken=taken, earlier=fault.earlier)
    return fault.step, why_illegal(plan, fault)


def unused_end(plan: Plan, calls: Sequence[Call]) -> str | None:
    """Returns `start` or `goal` if a bidirectional search clearly never expanded from that end.

    Whether the sides alternate or the smaller one goes next, a side whose layer is clearly the larger must wait.
    """
    space, expanded = plan.space, {call.state for call in calls}
    ends = {"start": [space.start], "goal": [*space.goals]}
    for name, other in ("goal", "start"), ("start", "goal"):
        if not expanded.isdisjoint(ends[name]):
            continue
        edges = space.predecessors if other == "goal" else space.successors
        layer, reached = set(ends[other]), set(ends[other])
        while layer & expanded:
            if len(layer) >= len(ends[name]) + 2 and layer.isdisjoint(ends[name]):
                return name
            layer = {child for state in layer for _, child, _ in edges(state)} - reached
            reached |= layer
    return None

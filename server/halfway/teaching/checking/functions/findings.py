"""Judges one run of a student's search: the path that it returned, and its calls, by the referee of logs."""

from collections import Counter
from contextlib import suppress
from itertools import accumulate, pairwise
from math import inf
from typing import Literal, NamedTuple

from halfway.messages import InputError, Message, excerpt, sentences
from halfway.search.planning.guarantees import finds_fewest_edges, worst_ratio
from halfway.search.planning.plan import Plan
from halfway.search.problem.node import Path, State
from halfway.teaching.checking.functions.observing import Run, Search, observe
from halfway.teaching.checking.functions.paths import NoPath, read_path
from halfway.teaching.checking.judging import LogJudge, Ruling
from halfway.teaching.checking.referee import RANKS, ROUNDING
from halfway.teaching.checking.reports import Verdict
from halfway.teaching.checking.verdicts import why_illegal

Kind = Literal["raises", "endless", "no path", "dearer", "order", "unfinished", "right"]
"""What is most wrong with a run, gravest first. The first four show in what the function returns."""

CIRCLING, CIRCLING_IN_A_TREE = 60, 3_000
"""How often one state may be expanded: by a graph search, and by any other."""


class Finding(NamedTuple):
    kind: Kind
    reason: list[Message]
    judge: LogJudge
    run: Run
    path: Path | None = None
    step: int | None = None
    """The call at which it went wrong, from 1."""
    ruling: Ruling | None = None

    @property
    def verdict(self) -> Verdict:
        return "right" if self.kind == "right" else "unfinished" if self.kind == "unfinished" else "wrong"


def try_search(
    search: Search, plan: Plan, is_named: bool, seconds: float, is_small: bool = False, tests_children: bool = False
) -> Finding:
    """`is_named` says that the search is meant to be the plan's algorithm. If not, only its path is checked.

    `tests_children` says that another run has shown it to test states for the goal before their turn.
    """
    plan = plan._replace(options=plan.options._replace(exhaust=True))
    is_refereed = is_named and plan.options.algorithm in RANKS and not plan.algorithm.iterative
    is_graph_search = is_refereed and not plan.is_tree_search and plan.options.depth_limit is None
    most = CIRCLING if is_graph_search else CIRCLING_IN_A_TREE if is_small else -1
    run, judge = observe(search, plan, seconds, most), LogJudge(plan)
    run.problem.tests_children |= tests_children
    ruling, steps = _ruling(judge, run) if is_refereed else (None, [])
    illegal = _illegal(plan, run, ruling, steps)
    found = Finding("right", [], judge, run, None, illegal[0] if illegal else None, ruling)
    order = [illegal[1]] if illegal else []
    if run.fault:
        # On a large problem a sound search can simply run out of time, which is no evidence against it.
        is_spent = run.stopped in ("too_many_steps", "endless_loop") and not is_small and len(run.calls) > 5_000
        if is_spent and not illegal:
            return found._replace(kind="unfinished", reason=[Message("out_of_budget", count=len(run.calls))])
        lead = Message("never_ends" if run.stopped else "fails")
        return found._replace(kind="endless" if run.stopped else "raises", reason=[lead, run.fault.words, *order])
    try:
        found = found._replace(path=read_path(run.problem, run.returned))
    except NoPath as fault:
        return found._replace(kind="no path", reason=[Message("returns_no_path"), fault.why, *order])
    if wrong := _wrong_answer(found, is_named):
        step, evidence = illegal or _evidence(found) or (None, None)
        reason = [*wrong, *([evidence] if evidence else []), *_mistake(found)]
        return found._replace(kind="dearer" if found.path else "no path", reason=reason, step=step)
    if illegal:
        return found._replace(kind="order", reason=[Message("wrong_order"), *order, *_mistake(found)])
    if ruling and ruling.verdict == "unfinished" and (found.path or _gives_up(found, ruling)):
        due = Message("log_unfinished", count=len(run.calls), due=excerpt(plan.space.text(ruling.referee.due), 60))
        lead = Message("stops_too_soon" if found.path else "gives_up")
        return found._replace(kind="unfinished", reason=[lead, due, *_mistake(found)])
    return found._replace(reason=_right(found, len(run.calls) - len(steps) if ruling else None))


def _gives_up(found: Finding, ruling: Ruling) -> bool:
    """A search may know by parity that there is no path, and need not expand a state again to learn it."""
    return not found.judge.plan.space.ruled_out() and all(call.state != ruling.referee.due for call in found.run.calls)


def _ruling(judge: LogJudge, run: Run) -> tuple[Ruling | None, list[int]]:
    """Returns the referee's ruling, and the places of the calls that it judged. None if they exceed its budget."""
    everything = [*range(len(run.calls))]
    with suppress(InputError):
        ruling = judge.outcome([call.state for call in run.calls])
        if (
            (fault := ruling.referee.fault)
            and fault.kind == "twice"
            and (fewer := _without_stale(judge.plan, run)) != everything
        ):
            return judge.outcome([run.calls[at].state for at in fewer]), fewer
        return ruling, everything
    return None, []


def _without_stale(plan: Plan, run: Run) -> list[int]:
    """Leaves out the expansions of entries that a cheaper way had outdated, which Russell and Norvig's code makes."""
    if plan.algorithm.finds != "least cost":
        return [*range(len(run.calls))]
    g: dict[State, float] = {plan.space.start: 0}
    entries, expanded_with, kept = Counter([plan.space.start]), dict[State, float](), []
    for at, (state, _, _) in enumerate(run.calls):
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


def _illegal(plan: Plan, run: Run, ruling: Ruling | None, steps: list[int]) -> tuple[int, Message] | None:
    if not ruling or not (fault := ruling.referee.fault):
        return None
    fault = fault._replace(step=steps[fault.step - 1] + 1, earlier=fault.earlier and steps[fault.earlier - 1] + 1)
    line = run.calls[fault.step - 1].line or 0
    if fault.kind == "twice":
        taken = excerpt(plan.space.text(fault.taken), 60)
        return fault.step, Message("expands_again", step=fault.step, line=line, taken=taken, earlier=fault.earlier)
    return fault.step, why_illegal(plan, fault, line)


def _wrong_answer(found: Finding, is_named: bool) -> list[Message]:
    judge, path, ruling = found.judge, found.path, found.ruling
    plan, cheapest = judge.plan, judge.cheapest
    if path is None:
        may_miss = is_named and (plan.options.depth_limit is not None or not plan.algorithm.is_complete)
        is_found = ruling.referee.has_ended and ruling.referee.found if ruling else judge.own[0] is not None
        is_missed = cheapest is not None and (is_found or not may_miss)
        return [Message("returns_none"), Message("cheapest_is", cheapest=cheapest)] if is_missed else []
    if not is_named:
        return []
    if finds_fewest_edges(plan) and (fewest := judge.own[1]) is not None and len(path.states) - 1 > fewest:
        return [Message("returns_length", moves=len(path.states) - 1), Message("shortest_has", moves=fewest)]
    if plan.algorithm.finds != "least cost" or cheapest is None:
        return []
    if ratio := worst_ratio(plan):
        most = ratio * cheapest
    else:  # Nothing is promised, so it need only do as well as these rules do, with its ties or with ours.
        most = max(judge.own[0] or 0, (ruling and ruling.verdict == "right" and ruling.referee.cost) or 0)
    is_dearer = path.cost > most * (1 + ROUNDING)
    return [Message("returns_cost", cost=path.cost), Message("cheapest_is", cheapest=cheapest)] * is_dearer


def _evidence(found: Finding) -> tuple[int, Message] | None:
    """Finds the first call that offered a better way to a state of the path than the one that the path takes."""
    plan, path, calls = found.judge.plan, found.path, found.run.calls
    if found.ruling and found.ruling.verdict == "unfinished":
        return len(calls), Message("still_due", due=excerpt(plan.space.text(found.ruling.referee.due), 60))
    if not path or plan.algorithm.sides == 2:
        return None
    space, by_cost = plan.space, plan.algorithm.finds == "least cost"
    prices = (min(cost for _, child, cost in space.successors(a) if child == b) for a, b in pairwise(path.states))
    along = dict(zip(path.states, accumulate(prices, initial=0) if by_cost else range(len(path.states)), strict=True))
    g: dict[State, float] = {space.start: 0}
    for step, (state, _, _) in enumerate(calls, 1):
        for _, child, cost in space.successors(state):
            offered = g.get(state, inf) + (cost if by_cost else 1)
            g[child] = min(offered, g.get(child, inf))
            if offered < along.get(child, 0) * (1 - ROUNDING):
                names = {"state": excerpt(space.text(state), 60), "child": excerpt(space.text(child), 60)}
                offer = Message("cheaper_not_taken" if by_cost else "shorter_not_taken", step=step, **names)
                return step, sentences(offer, Message("stored_or_ordered"))
    return None


def _mistake(found: Finding) -> list[Message]:
    """Names a cause only if the calls show it."""
    ruling, space = found.ruling, found.judge.plan.space
    if ruling and ruling.dearer:
        return [Message(f"mistake_{ruling.dearer.plan.options.repeats or 'turns'}")]
    if not (ruling and ruling.verdict == "unfinished" and found.path and found.run.calls):
        return []
    has_just_generated = found.path.states[-2:-1] == [found.run.calls[-1].state] and space.goal_test()(
        found.path.states[-1]
    )
    code = "mistake_early" if found.run.problem.tests_children else "mistake_early_or_order"
    return [Message(code)] * (has_just_generated and found.judge.plan.algorithm.frontier == "priority")


def _right(found: Finding, stale: int | None) -> list[Message]:
    """`stale` is None if the calls were not judged."""
    path, cheapest = found.path, found.judge.cheapest
    if path is None:
        reason = [Message("ends_without_path")]
    else:
        code = (
            "ends_at"
            if cheapest is None
            else "ends_dearer"
            if path.cost > cheapest * (1 + ROUNDING)
            else "ends_cheapest"
        )
        reason = [Message(code, cost=path.cost, cheapest=cheapest)]
    reason.append(Message("only_path_checked") if stale is None else Message("all_legal", count=len(found.run.calls)))
    return [*reason, Message("stale_entries", count=stale)] if stale else reason

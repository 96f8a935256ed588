"""Judges one run of a student's search: its answer, and then the order of its expansions."""

from itertools import accumulate, pairwise
from math import inf, isclose
from typing import Literal, NamedTuple

from halfway.checking.functions.conventions import CallSetup
from halfway.checking.functions.order import JudgedOrder, judge_order, unused_end
from halfway.checking.functions.running import Run
from halfway.checking.logs.judging import LogJudge, Ruling
from halfway.checking.logs.referee import ROUNDING
from halfway.checking.logs.reports import Verdict
from halfway.messages import Message, excerpt, sentences
from halfway.search.engine.run import finish
from halfway.search.planning.algorithms import checkable_orders
from halfway.search.planning.guarantees import finds_fewest_edges, worst_ratio
from halfway.search.planning.options import Options
from halfway.search.planning.plan import Plan, plan
from halfway.search.problem.node import Path, State
from halfway.search.problem.space import Space

Kind = Literal[
    "not best",
    "wrong number",
    "not a path",
    "misses",
    "one end",
    "order",
    "persists",
    "endless",
    "raises",
    "unfinished",
    "right",
]
"""What is wrong with a run. The most instructive failures come first."""


class Finding(NamedTuple):
    """The judgement of one run of a student's search."""

    kind: Kind
    reason: list[Message]
    judge: LogJudge
    run: Run
    path: Path | None = None
    step: int | None = None
    """The number of the call at which the search went wrong, counting from 1."""
    ruling: Ruling | None = None
    """None if the order of its expansions was not judged."""
    is_slow: bool = False
    """Whether the only fault is running out of time or steps, on a problem that may be too large for this search."""

    @property
    def verdict(self) -> Verdict:
        return "right" if self.kind == "right" else "unfinished" if self.kind == "unfinished" else "wrong"

    @property
    def symptom(self) -> tuple[Kind, int | None]:
        """A key that is equal for two failures of the same kind. Errors on different lines are different kinds."""
        return self.kind, self.run.fault.line if self.kind == "raises" and self.run.fault else None


def judge_run(run: Run, searched: Plan, settled: CallSetup, is_named: bool, judges_order: bool = True) -> Finding:
    """Judges the answer and the order of expansions of one run.

    If `is_named` is true, the search must be the algorithm in `searched`. Otherwise only the answer is checked.
    """
    judge = LogJudge(searched)
    is_watched = is_named and _shows_its_steps(run, searched, settled)
    is_refereed = (
        is_watched
        and judges_order
        and searched.options.algorithm in checkable_orders()
        and not searched.algorithm.iterative
    )
    order = _order(judge, run, settled) if is_refereed else None
    illegal = order.illegal if order else None
    found = Finding("right", [], judge, run, None, illegal[0] if illegal else None, order.ruling if order else None)
    steps = [illegal[1]] if illegal else []
    if run.fault:
        lead = Message("never_ends" if run.stopped else "fails")
        return found._replace(kind="endless" if run.stopped else "raises", reason=[lead, run.fault.words, *steps])
    answer = run.answer
    found = found._replace(path=_checked_path(searched.space, answer.states))
    # Where there is no path, a search may say so in its own words.
    is_unreadable = answer.unreadable and judge.cheapest is not None
    if answer.fault or is_unreadable or (answer.states and not found.path):
        why = answer.fault or Message("returns_this", text=answer.unreadable or excerpt(answer.states))
        return found._replace(kind="not a path", reason=[Message("returns_no_path"), why, *steps])
    if wrong := _wrong_answer(found, settled, is_named):
        kind, reason = wrong
        if kind == "wrong number" and found.path:
            return found._replace(kind=kind, reason=reason)
        step, evidence = illegal or _evidence(found) or (None, None)
        causes = _likely_cause(found)
        if (
            kind == "not best"
            and not (causes or illegal or settled.miscounts)
            and is_watched
            and searched.algorithm.stopping == "first meeting"
        ):
            causes = [Message("finish_the_layer")]
        return found._replace(kind=kind, reason=[*reason, *filter(None, [evidence]), *causes], step=step)
    is_blind_from_both_ends = searched.algorithm.sides == 2 and not searched.algorithm.informed
    if is_watched and is_blind_from_both_ends and (end := unused_end(searched, run.calls)):
        return found._replace(
            kind="one end", reason=[Message("from_one_end"), Message(f"never_from_{end}")], ruling=None
        )
    if illegal:
        return found._replace(kind="order", reason=[Message("wrong_order"), *steps, *_likely_cause(found)])
    ruling, has_answer = found.ruling, bool(found.path or answer.numbers)
    if ruling and ruling.verdict == "unfinished" and (has_answer or _gives_up(found, ruling)):
        next_expansion = Message("still_due", due=excerpt(searched.space.text(ruling.referee.expected), 60))
        lead = Message("stops_too_soon" if has_answer else "gives_up")
        return found._replace(kind="unfinished", reason=[lead, next_expansion, *_likely_cause(found)])
    return found._replace(reason=_success_reason(found))


def promises_fewest_edges(searched: Plan) -> bool:
    return searched.algorithm.finds == "fewest edges" and finds_fewest_edges(searched)


def _shows_its_steps(run: Run, searched: Plan, settled: CallSetup) -> bool:
    """Whether the run's expansions can be observed.

    They cannot if the function copies the graph, builds a reversed graph or uses its own heuristic.
    """
    convention = settled.convention
    if convention.takes != "graph":
        return convention.takes == "problem"
    has_own_h = searched.algorithm.informed and "h" not in convention.roles
    return bool(run.calls) and not has_own_h and (searched.algorithm.sides == 1 or settled.sees_both_sides)


def _order(judge: LogJudge, run: Run, settled: CallSetup) -> JudgedOrder | None:
    order = judge_order(judge, run.calls)
    fault = order and order.ruling.referee.fault
    if fault and fault.expected is None and fault.kind == "never" and settled.convention.takes == "graph":
        return None  # Dijkstra's algorithm, as it is often written, goes on to the nodes that cannot be reached.
    return order


def _checked_path(space: Space, states: list[State] | None) -> Path | None:
    """Verifies the path and adds up its cost. The run may come from another process, so it is not trusted."""
    if not states or states[0] != space.start or not space.goal_test()(states[-1]):
        return None
    cost = sum(_edge_costs(space, states))
    return None if cost == inf else Path(states, int(cost) if cost == int(cost) else cost)


def _edge_costs(space: Space, states: list[State]) -> list[float]:
    return [min((cost for _, to, cost in space.successors(a) if to == b), default=inf) for a, b in pairwise(states)]


def _gives_up(found: Finding, ruling: Ruling) -> bool:
    """Whether a search that returned no path stopped too early.

    A search may know by parity that there is no path, and need not expand a state again to learn it.
    """
    return not found.judge.plan.space.ruled_out() and all(
        call.state != ruling.referee.expected for call in found.run.calls
    )


def _wrong_answer(found: Finding, settled: CallSetup, is_named: bool) -> tuple[Kind, list[Message]] | None:
    """The kind of failure and its explanation, or None if the returned path and numbers are acceptable."""
    judge, path, ruling, numbers = found.judge, found.path, found.ruling, found.run.answer.numbers
    searched, cheapest = judge.plan, judge.cheapest
    if not path and numbers:
        return _wrong_number(found, numbers[0], settled, is_named)
    if not path:
        may_miss = is_named and (searched.options.depth_limit is not None or not searched.algorithm.is_complete)
        if cheapest is None:
            return None
        if may_miss and not (
            ruling.referee.has_ended and ruling.referee.found if ruling else judge.own_result[0] is not None
        ):
            return None
        if is_named and promises_fewest_edges(searched) and (fewest := judge.own_result[1]) is not None:
            return "misses", [Message("returns_none"), Message("shortest_has", moves=fewest)]
        return "misses", [Message("returns_none"), Message("cheapest_is", cheapest=cheapest)]
    length = len(path.states) - 1
    if is_named and promises_fewest_edges(searched) and (fewest := judge.own_result[1]) is not None and length > fewest:
        return "not best", [Message("returns_length", moves=length), Message("shortest_has", moves=fewest)]
    if is_named and path.cost > _max_allowed_cost(found):
        return "not best", [Message("returns_cost", cost=path.cost), Message("cheapest_is", cheapest=cheapest)]
    for number, meaning in zip(numbers, settled.meanings, strict=False):
        true = path.cost if meaning == "cost" else length
        if meaning and not isclose(number, true, rel_tol=ROUNDING):
            return "wrong number", [Message(f"misstates_{meaning}", given=number, true=true)]
    return None


def _max_allowed_cost(found: Finding) -> float:
    """Returns the highest path cost that the algorithm's guarantee allows."""
    judge, ruling = found.judge, found.ruling
    if judge.plan.algorithm.finds != "least cost" or judge.cheapest is None:
        return inf
    if ratio := worst_ratio(judge.plan):
        return ratio * judge.cheapest * (1 + ROUNDING)
    # With no guarantee, the path need only be as cheap as these rules give, with the student's tie-breaking or ours.
    return max(judge.own_result[0] or 0, (ruling and ruling.verdict == "right" and ruling.referee.cost) or 0) * (
        1 + ROUNDING
    )


def _wrong_number(
    found: Finding, number: float, settled: CallSetup, is_named: bool
) -> tuple[Kind, list[Message]] | None:
    """Judges a search that returns only a cost or a length."""
    searched, cheapest = found.judge.plan, found.judge.cheapest
    meaning = (settled.meanings or [None])[0] or "cost"
    if cheapest is None:
        has_none = found.judge.own_result[0] is None and not finish(searched)["limit"]
        return ("wrong number", [Message("returns_number_for_no_path", number=number)]) if has_none else None
    wants_fewest = is_named and promises_fewest_edges(searched)
    if meaning == "cost" and not searched.space.equal_costs:
        least, most = cheapest, _max_allowed_cost(found) if is_named else inf
        is_length = False
    else:
        edges = found.judge.own_result[1] if wants_fewest else finish(plan(searched.space, Options("bfs")))["length"]
        least = cheapest if meaning == "cost" or edges is None else edges
        most = least if wants_fewest else _max_allowed_cost(found) if is_named else inf
        is_length = least == edges
    if is_length:
        lead = Message("returns_wrong_length", number=number, moves=least)
    else:
        lead = Message("returns_wrong_cost", number=number, cheapest=least)
    if number < least * (1 - ROUNDING):
        return "wrong number", [lead, Message("length_is_impossible" if is_length else "cost_is_impossible")]
    if number > most and settled.miscounts:
        return "not best", [lead, Message("counts_states" if settled.miscounts == {1} else "miscounts_length")]
    return ("not best", [lead]) if number > most else None


def _evidence(found: Finding) -> tuple[int, Message] | None:
    """Finds the first expansion that reached a state on the returned path by a cheaper or shorter path."""
    searched, path, calls = found.judge.plan, found.path, found.run.calls
    if found.ruling and found.ruling.verdict == "unfinished":
        return len(calls), Message("still_due", due=excerpt(searched.space.text(found.ruling.referee.expected), 60))
    if not path or searched.algorithm.sides == 2:
        return None
    space, by_cost = searched.space, searched.algorithm.finds == "least cost"
    so_far = accumulate(_edge_costs(space, path.states), initial=0) if by_cost else range(len(path.states))
    along = dict(zip(path.states, so_far, strict=True))
    g: dict[State, float] = {space.start: 0}
    for step, call in enumerate(calls, 1):
        for _, child, cost in space.successors(call.state):
            offered = g.get(call.state, inf) + (cost if by_cost else 1)
            g[child] = min(offered, g.get(child, inf))
            if offered < along.get(child, 0) * (1 - ROUNDING):
                names = {"state": excerpt(space.text(call.state), 60), "child": excerpt(space.text(child), 60)}
                offer = Message("cheaper_not_taken" if by_cost else "shorter_not_taken", step=step, **names)
                return step, offer if searched.algorithm.iterative else sentences(offer, Message("stored_or_ordered"))
    return None


def _likely_cause(found: Finding) -> list[Message]:
    """The likely cause of a failure, if the recorded calls show one."""
    ruling, searched, run = found.ruling, found.judge.plan, found.run
    if ruling and ruling.suboptimal_run:
        return [Message(f"mistake_{ruling.suboptimal_run.plan.options.repeats or 'turns'}")]
    if not (ruling and ruling.verdict == "unfinished" and found.path and run.calls):
        return []
    has_just_generated = found.path.states[-2:-1] == [run.calls[-1].state]
    if not has_just_generated or searched.algorithm.frontier != "priority":
        return []
    return [Message("mistake_early" if run.tests_children else "mistake_early_or_order")]


def _success_reason(found: Finding) -> list[Message]:
    """Returns the messages for a correct run: what the search returned, and whether the order was checked."""
    path, cheapest, numbers = found.path, found.judge.cheapest, found.run.answer.numbers
    if path and cheapest is not None and path.cost <= cheapest * (1 + ROUNDING):
        answer = Message("returns_cheapest", cost=path.cost)
    elif path:
        answer = Message("returns_a_path", cost=path.cost)
    else:
        answer = Message("returns_number", number=numbers[0]) if numbers else Message("finds_no_path")
    checked = Message("order_valid", count=len(found.run.calls)) if found.ruling else Message("only_answer_checked")
    return [answer, checked]

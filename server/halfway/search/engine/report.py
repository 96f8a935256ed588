"""Writes the result of a search that has ended."""

from typing import cast

from halfway.messages import Message
from halfway.search.engine.limits import describe_limit
from halfway.search.engine.presenter import presenter_of
from halfway.search.engine.protocol import Ending, Tally
from halfway.search.engine.result import SIDES, Result
from halfway.search.planning.guarantees import finds_fewest_edges, worst_ratio
from halfway.search.planning.plan import Plan


def report(plan: Plan, ending: Ending, tally: Tally) -> Result:
    space, options, path = plan.space, plan.options, ending.path
    presenter = presenter_of(space)
    optimal = path is not None and worst_ratio(plan) == 1
    notes, limit = plan.notes.copy(), None
    if path is not None and not optimal:
        notes.append(_why_not_optimal(plan, path.cost))
    if ending.reason not in ("solved", "exhausted"):
        limit, advice = describe_limit(plan, ending, tally)
        notes += advice
    if path is None and space.ruled_out():
        notes += presenter.why_ruled_out()
        if not options.exhaust:
            notes.append(Message("try_exhaust"))
    result = {
        "status": "limit" if limit else "unsolvable" if path is None else "solved",
        "space": space.name,
        "algorithm": options.algorithm,
        "heuristic": options.heuristic,
        **presenter.problem(),
        "length": None if path is None else len(path.states) - 1,
        "cost": None if path is None else _int_if_whole(path.cost),
        **presenter.path(path),
        "optimal": optimal,
        "expanded": sum(tally.expanded),
        "generated": sum(tally.generated),
        "reached": sum(tally.reached),
        "max_frontier": tally.max_frontier,
        "max_depth": tally.max_depth,
        "layers": dict(zip(SIDES, tally.layers, strict=True)),
        "limit": limit,
        "notes": notes,
    }
    return cast(Result, result)


def _int_if_whole(cost: float) -> float:
    """Converts a whole cost to an int, so that it is written without a decimal point."""
    return int(cost) if cost == int(cost) else float(cost)


def _why_not_optimal(plan: Plan, cost: float) -> Message:
    """Returns a note that says why the path may not be the cheapest, or how much more it can cost."""
    space, options, algorithm = plan.space, plan.options, plan.algorithm
    if ratio := worst_ratio(plan):
        return Message(
            "within_weight", weight=ratio, least=presenter_of(space).cost_phrase(plan.planner.sharpen(cost / ratio))
        )
    if algorithm.finds == "any path":
        return Message("not_shortest", algorithm=options.algorithm)
    if algorithm.finds == "fewest edges" and finds_fewest_edges(plan):
        return Message("fewest_edges", algorithm=options.algorithm)
    if options.goal_test == "early":
        return Message("rule_voids", algorithm=options.algorithm, rule="goal_test", value="early")
    if "alternate" in algorithm.rules:
        return Message("rule_voids", algorithm=options.algorithm, rule="alternate", value=options.alternate)
    if worst_ratio(plan._replace(options=options._replace(repeats=algorithm.repeats))) or not algorithm.informed:
        return Message("rule_voids", algorithm=options.algorithm, rule="repeats", value=options.repeats)
    return Message("heuristic_voids", algorithm=options.algorithm, heuristic=options.heuristic)

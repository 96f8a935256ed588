"""Describes a search that stopped at a budget: what it has proved, and what to try next."""

from itertools import accumulate
from typing import Any

from halfway.messages import Message
from halfway.search.engine.presenter import presenter_of
from halfway.search.engine.protocol import Ending, Tally
from halfway.search.engine.result import Limit
from halfway.search.planning.guarantees import beyond_layers, worst_ratio
from halfway.search.planning.plan import Plan
from halfway.search.planning.planner import Suggestion


def describe_limit(plan: Plan, ending: Ending, tally: Tally) -> tuple[Limit, list[Message]]:
    """Returns the result's `limit` field, and notes that say the same thing in sentences."""
    space = plan.space
    budget: Any = ending.reason
    notes = [_stopped(plan, budget)]
    if space.ruled_out():
        return {"budget": budget, "at_least": None, "suggestion": None}, notes
    at_least = plan.planner.sharpen(_lower_bound(plan, ending, tally))
    fixed_suggestions: dict[str, Suggestion] = {"depth_limit": {"algorithm": "iddfs"}, "dropped": {"algorithm": "ucs"}}
    suggestion = fixed_suggestions.get(budget) or plan.planner.suggestion(plan.options)
    if budget == "depth_limit" and at_least <= (plan.options.depth_limit or 0) * space.least_cost:
        notes.append(Message("depth_may_hide"))
    if at_least or budget != "dropped":
        notes.append(Message("at_least", least=presenter_of(space).cost_phrase(at_least)))
    notes.append(_advice(suggestion, budget))
    return {"budget": budget, "at_least": at_least, "suggestion": suggestion}, notes


def _lower_bound(plan: Plan, ending: Ending, tally: Tally) -> float:
    """Returns a lower bound on the cost of any solution, from the work that the search did before it stopped."""
    algorithm, options = plan.algorithm, plan.options
    if ending.reason == "depth_limit":
        # Only a tree search has tried every path within the limit. Other rules can skip a shorter path.
        return ((options.depth_limit or 0) + 1) * plan.space.least_cost if plan.is_tree_search else 0
    if algorithm.proof is None or ending.reason == "dropped":
        return 0
    if algorithm.finds == "least cost":
        ratio = worst_ratio(plan)
        return tally.bound / ratio if ratio else 0
    if options.repeats == "reopen" and not plan.space.equal_costs:
        return 0
    edges = tally.bound if algorithm.proof == "bound" else _edges_proved(plan, ending, tally)
    return edges * plan.space.least_cost


def _edges_proved(plan: Plan, ending: Ending, tally: Tally) -> int:
    """Returns the fewest edges that a path can have, given the layers that a breadth-first search completed."""
    sides = list(zip(tally.layers, tally.expanded, strict=True))
    # A side has reached all of depth d once it has expanded everything shallower.
    edges = sum(total <= expanded for layers, expanded in sides for total in accumulate(layers))
    edges += beyond_layers(plan)
    # If the budget interrupted the last step of a layer, that layer only looks complete.
    ends_layer = [expanded in accumulate(layers) for layers, expanded in sides if expanded]
    may_be_unfinished = any(ends_layer) if plan.options.alternate == "node" else all(ends_layer)
    if ending.reason == "max_states" and may_be_unfinished:
        edges -= 1
    return edges


def _stopped(plan: Plan, budget: str) -> Message:
    if budget == "max_states":
        return Message("limit_states", states=plan.max_states)
    if budget == "max_seconds":
        return Message("limit_seconds", seconds=plan.options.max_seconds)
    if budget == "dropped":
        return Message("limit_dropped", algorithm=plan.options.algorithm)
    return Message("limit_depth", depth=plan.options.depth_limit)


def _advice(suggestion: Suggestion | None, budget: str) -> Message:
    if not suggestion:
        return Message("try_budget", budget=budget)
    if budget == "dropped":
        return Message("try_complete", **suggestion)
    if suggestion.get("weight", 1) != 1:
        code = "try_weight"
    elif "repeats" in suggestion:
        code = "try_repeats"
    else:
        code = "try_method" if "heuristic" in suggestion else "try_algorithm"
    return Message(code, budget=budget, **suggestion)

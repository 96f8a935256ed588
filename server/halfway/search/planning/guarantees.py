"""What a search guarantees about its path, given its algorithm, its rules and the properties of the space."""

from halfway.search.planning.plan import Plan
from halfway.search.problem.space import quality_of


def worst_ratio(plan: Plan) -> float | None:
    """The most that the path's cost can be as a multiple of the optimal cost. None if there is no guarantee."""
    if plan.algorithm.finds == "fewest edges":
        return 1 if plan.space.equal_costs and finds_fewest_edges(plan) else None
    return _cost_ratio(plan) if plan.algorithm.finds == "least cost" else None


def finds_fewest_edges(plan: Plan) -> bool:
    space, options, algorithm = plan.space, plan.options, plan.algorithm
    if "alternate" in algorithm.rules and options.alternate == "node":
        # Its path is at most one edge too long, which cannot happen if all paths have the same parity.
        return space.same_parity
    if options.repeats == "reopen":
        return space.equal_costs  # Otherwise a cheaper path can replace one with fewer edges.
    return algorithm.finds == "fewest edges"


def beyond_layers(plan: Plan) -> int:
    """Returns 1 if no path ends within the complete layers, and 0 if a late goal test has yet to look at the last."""
    return int(plan.algorithm.sides == 2 or plan.options.goal_test == "generate")


def _cost_ratio(plan: Plan) -> float | None:
    space, options = plan.space, plan.options
    # A depth-first search may first reach a state by any path, however expensive.
    if plan.tests_early or (plan.algorithm.frontier == "stack" and options.repeats in ("first", "closed")):
        return None
    if options.heuristic in (None, "zero") or options.weight == 0:
        # Without a heuristic, the first path to a state is the cheapest only if all costs are equal.
        return 1 if options.repeats != "first" or space.equal_costs else None
    if options.repeats == "first":
        return None
    # A closed state is never reopened, so its first expansion must already be by the cheapest path.
    enough = ("consistent",) if options.repeats == "closed" else ("consistent", "admissible")
    qualities = (quality_of(space, options.heuristic, bool(side)) for side in range(plan.algorithm.sides))
    return max(1, options.weight) if all(quality in enough for quality in qualities) else None

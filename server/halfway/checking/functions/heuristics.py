"""The report on a student's heuristic."""

from collections import Counter
from typing import Any

from halfway.messages import Message, excerpt, sentences
from halfway.search.planning.plan import Plan
from halfway.search.problem.space import heuristic_of
from halfway.spaces import space_options
from halfway.spaces.python.heuristic import Survey, audit
from halfway.spaces.python.surroundings import surroundings
from halfway.spaces.tiles.board import as_typed
from halfway.spaces.tiles.notation import read_goal

BINS = 40
"""The number of bins along each axis of the plot."""


def with_a_start(problem: dict[str, Any]) -> dict[str, Any]:
    """Uses the goal as the start if none is given, since a heuristic on tiles depends only on the goal."""
    if any(problem.get(name) is not None for name in ("start", *space_options())):
        return problem
    shape, goal = read_goal(None if problem.get("goal") is None else str(problem["goal"]), problem.get("shape"), None)
    return problem | {"start": as_typed(shape, goal), "goal": as_typed(shape, goal)}


def check_heuristic(searched: Plan) -> dict[str, Any]:
    """Reports whether the plan's heuristic is admissible and consistent, with the smallest counterexample."""
    space = searched.space
    own = space.own_heuristic
    with surroundings():
        found: Survey = own.audit() if own else audit(space, heuristic_of(space, searched.options.heuristic))
    proved = True if found.is_whole else None
    admissible, consistent = False if found.too_high else proved, False if found.too_high or found.drop else proved
    smallest: dict[str, Any] | None = None
    scope = Message("all_states" if found.is_whole else "nearest_states", count=found.states)
    if found.too_high:
        state, h, distance = found.too_high
        smallest = {"state": space.text(state), "h": h, "distance": distance}
        reason = [
            Message("h_not_admissible"),
            Message("h_too_high", **smallest | {"state": excerpt(smallest["state"], 80)}),
        ]
    elif found.drop:
        origin, target, h, next_h, cost = found.drop
        smallest = {"state": space.text(origin), "h": h, "next": space.text(target), "next_h": next_h, "cost": cost}
        lead = Message("h_only_admissible" if admissible else "h_not_consistent")
        reason = [lead, Message("h_drops", **smallest | {key: excerpt(smallest[key], 80) for key in ("state", "next")})]
    else:
        reason = [Message("h_consistent" if proved else "h_no_fault")]
    return {
        "verdict": {True: "right", False: "wrong", None: "unknown"}[admissible],
        "reason": sentences(*reason, scope),
        "called": own.called if own else None,
        "admissible": admissible,
        "consistent": consistent,
        "smallest": smallest,
        "states": found.states,
        "points": _binned(found.points),
    }


def _binned(points: Counter[tuple[float, float]]) -> list[list[float]]:
    """Groups the points as [distance, h, states]. Each bin is drawn at its worst overestimate, so none is hidden."""
    widths = [max((point[axis] for point in points), default=0) / BINS or 1 for axis in (0, 1)]
    bins: dict[tuple[int, int], list[float]] = {}
    for (distance, h), count in sorted(points.items(), key=lambda item: item[0][0] - item[0][1]):
        bins.setdefault((round(distance / widths[0]), round(h / widths[1])), [distance, h, 0])[2] += count
    return sorted(bins.values())

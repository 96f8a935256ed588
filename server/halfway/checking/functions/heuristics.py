"""The report on a student's heuristic."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, cast

from halfway.messages import Message, excerpt, sentences
from halfway.search.engine.run import finish
from halfway.search.planning.options import Options
from halfway.search.planning.plan import Plan, plan
from halfway.search.problem.node import State
from halfway.search.problem.space import OWN, Space, heuristic_of
from halfway.spaces import space_options
from halfway.spaces.python.heuristic import Survey, audit
from halfway.spaces.python.surroundings import surroundings
from halfway.spaces.tiles.board import Board, as_typed
from halfway.spaces.tiles.notation import read_goal
from halfway.spaces.tiles.space import Tiles

BINS = 40
"""The number of bins along each axis of the plot."""
RACE_SECONDS = 5
"""The time limit for each of the two searches that compare a heuristic with the usual one."""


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
            Message("h_too_high", state=_in_a_sentence(space, state), h=h, distance=distance),
        ]
    elif found.drop:
        origin, target, h, next_h, cost = found.drop
        smallest = {"state": space.text(origin), "h": h, "next": space.text(target), "next_h": next_h, "cost": cost}
        lead = Message("h_only_admissible" if admissible else "h_not_consistent")
        ends = {"state": _in_a_sentence(space, origin), "next": _in_a_sentence(space, target)}
        reason = [lead, Message("h_drops", **smallest | ends)]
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


def _in_a_sentence(space: Space, state: State) -> str:
    """Names a state. A board is written row by row, because its short name, such as 12345.786, looks like a number."""
    if not isinstance(space, Tiles):
        return excerpt(space.text(state), 80)
    tiles, cols = [str(tile or "_") for tile in cast(Board, state)], space.puzzle.shape.cols
    rows = [" ".join(tiles[first : first + cols]) for first in range(0, len(tiles), cols)]
    return Message("board_in_rows", rows=" / ".join(rows))


def compared_with_usual(space: Space) -> Message | None:
    """Says how many states A* expands with the student's heuristic, and how many with the space's usual one.

    Returns None if there is nothing to compare, because the usual heuristic needs no search or does not finish.
    """
    usual = _astar(space, space.usual_heuristic)
    if usual["limit"] or not usual["expanded"]:
        return None
    with surroundings():
        yours = _astar(space, OWN)
    name = Message("h_named_manhattan" if space.usual_heuristic == "manhattan" else "h_named_usual")
    counts = {"yours": yours["expanded"], "usual": usual["expanded"]}
    comparison = Message("h_work_unfinished" if yours["limit"] else "h_work", name=name, **counts)
    if yours["expanded"] > usual["expanded"]:
        return sentences(comparison, Message("h_could_be_larger"))
    return comparison


def _astar(space: Space, heuristic: str) -> Mapping[str, Any]:
    return finish(plan(space, Options("astar", heuristic=heuristic, max_seconds=RACE_SECONDS)))


def _binned(points: Counter[tuple[float, float]]) -> list[list[float]]:
    """Groups the points as [distance, h, states]. Each bin is drawn at its worst overestimate, so none is hidden."""
    widths = [max((point[axis] for point in points), default=0) / BINS or 1 for axis in (0, 1)]
    bins: dict[tuple[int, int], list[float]] = {}
    for (distance, h), count in sorted(points.items(), key=lambda item: item[0][0] - item[0][1]):
        bins.setdefault((round(distance / widths[0]), round(h / widths[1])), [distance, h, 0])[2] += count
    return sorted(bins.values())

"""Attaches a user's heuristic to a space, and checks whether it is admissible and consistent there."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from itertools import islice
from numbers import Real
from typing import Any, NamedTuple

from halfway.messages import InputError, excerpt
from halfway.search.pacing import paced
from halfway.search.problem.node import Edge, State
from halfway.search.problem.space import Heuristic, OwnHeuristic, Quality, Space
from halfway.spaces.graph.estimates import exceeds
from halfway.spaces.graph.space import Graph
from halfway.spaces.python.heuristic_calls import settle_call
from halfway.spaces.survey import edges_back, nearest_first
from halfway.spaces.tiles.budget import SMALL_CELLS
from halfway.spaces.tiles.space import Tiles

MOST_STATES, SAMPLE = 300_000, 30_000
"""How many of the states nearest the goal are checked: in most spaces, and on a board too large to check fully."""
INFINITE_H = 1e15
"""Stands for an infinite h, which JSON cannot hold."""


class Survey(NamedTuple):
    """The result of checking a heuristic. `too_high` and `drop` are the violations that are nearest to a goal."""

    states: int
    is_whole: bool
    too_high: tuple[State, float, float] | None
    """A state, its h and its true distance."""
    drop: tuple[State, State, float, float, float] | None
    """The two ends of an edge, their h, and its cost."""
    points: Counter[tuple[float, float]]
    """How many states have each true distance and h."""

    @property
    def quality(self) -> Quality:
        return "neither" if self.too_high or not self.is_whole else "admissible" if self.drop else "consistent"


_audits: dict[str | None, Survey] = {}
"""A cache that needs no size limit, since users' code runs only in a short-lived worker or a single command."""


def own_heuristic(space: Space, function: Callable[..., Any], key: str | None = None) -> OwnHeuristic:
    """Wraps a user's function, which takes a state and perhaps also the problem or the goal.

    `key` identifies the function and the problem, if both are texts, so that several searches can share one audit.
    """
    evaluate, called = settle_call(space, function)

    def estimate(state: State) -> float:
        h = evaluate(state)
        if type(h) is int and 0 <= h < INFINITE_H:
            return h
        if not isinstance(h, Real) or not float(h) >= 0:
            raise InputError("heuristic", "bad_estimate", text=excerpt(repr(h)), state=excerpt(space.text(state), 60))
        return min(float(h), INFINITE_H)

    @cache
    def audited() -> Survey:
        found = _audits.get(key) or audit(space, estimate)
        if key:
            _audits[key] = found
        return found

    return OwnHeuristic(estimate, lambda: "neither" if _is_too_large(space) else audited().quality, audited, called)


def _is_too_large(space: Space) -> bool:
    return isinstance(space, Tiles) and space.puzzle.shape.cells > SMALL_CELLS


def audit(space: Space, h: Heuristic) -> Survey:
    h, most, order = cache(h), SAMPLE if _is_too_large(space) else MOST_STATES, space.usual_order(None, reverse=False)
    goals: Iterable[State] = space.goals
    predecessors = space.edges(order, backward=True)
    # Every move of a tile can be undone. Elsewhere there can be dead ends, and the edges into those count too.
    back = {} if isinstance(space, Tiles) else edges_back(_roots(space), space.edges(order, backward=False), most)
    if not getattr(space, "can_go_backward", True):
        goals, predecessors = filter(space.goal_test(), back or ()), (back or {}).__getitem__
    too_high = drop = None
    points: Counter[tuple[float, float]] = Counter()
    seen = set()

    def first_drop(state: State, edges: list[Edge]) -> tuple[State, State, float, float, float] | None:
        for _, origin, cost in edges:
            if h(origin) > cost + h(state) and exceeds(h(origin), cost + h(state)):
                return origin, state, h(origin), h(state), cost
        return None

    for state, distance, edges in paced(islice(nearest_first(goals, predecessors), most)):
        seen.add(state)
        points[distance, h(state)] += 1
        too_high = too_high or ((state, h(state), distance) if exceeds(h(state), distance) else None)
        drop = drop or first_drop(state, edges)
    dead_ends = {state: edges for state, edges in (back or {}).items() if state not in seen}
    for state, edges in dead_ends.items():
        drop = drop or first_drop(state, edges)
    return Survey(len(seen) + len(dead_ends), back is not None and len(seen) < most, too_high, drop, points)


def _roots(space: Space) -> list[State]:
    return [*space.network.nodes] if isinstance(space, Graph) else [space.start]

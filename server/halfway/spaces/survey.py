"""Explores a whole space, where that is feasible, to find its reverse edges and each state's true distance."""

from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count

from halfway.search.pacing import paced
from halfway.search.problem.node import Edge, State
from halfway.search.problem.space import Edges


def edges_back(roots: Iterable[State], successors: Edges, most: int) -> dict[State, list[Edge]] | None:
    """Returns the edges into each state that the roots lead to, or None if there are more than `most` states."""
    back: dict[State, list[Edge]] = {root: [] for root in roots}
    states = [*back]
    for state in paced(states):
        for action, child, cost in successors(state):
            if child not in back:
                back[child] = []
                states.append(child)
            back[child].append((action, state, cost))
        if len(states) > most:
            return None
    return back


def nearest_first(
    goals: Iterable[State], predecessors: Callable[[State], Iterable[Edge]]
) -> Iterator[tuple[State, float, list[Edge]]]:
    """Yields each state that can reach a goal, its least cost to one, and the edges into it."""
    age, done = count(), set()
    best: dict[State, float] = dict.fromkeys(goals, 0)
    frontier = [(cost, next(age), goal) for goal, cost in best.items()]
    while frontier:
        cost, _, state = heappop(frontier)
        if state in done:
            continue
        done.add(state)
        edges = [*predecessors(state)]
        yield state, cost, edges
        for _, origin, step in edges:
            if origin not in best or cost + step < best[origin]:
                best[origin] = cost + step
                heappush(frontier, (cost + step, next(age), origin))

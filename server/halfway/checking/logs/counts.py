"""Judges how many states a search expanded. A count is wrong only if no correct search could give it."""

import re
from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count
from math import inf

from halfway.checking.logs.referee import ROUNDING
from halfway.checking.logs.reports import Check, checkable, new_check, rules_in_words
from halfway.checking.logs.rules import Rules, rule_sets, under
from halfway.messages import InputError, Message
from halfway.search.engine.result import Result
from halfway.search.engine.run import finish
from halfway.search.pacing import paced, pause, work_time
from halfway.search.planning.guarantees import worst_ratio
from halfway.search.planning.options import MAX_STATES
from halfway.search.planning.plan import Plan
from halfway.search.problem.choices import whole_number
from halfway.search.problem.node import State
from halfway.search.problem.space import heuristic_of, quality_of

COUNT_SECONDS = 20
"""The time limit for looking for rules that give the student's count."""
MOST_FOR_LAYERS = 1_000_000

_COUNT = re.compile(r"(\D*?)(\d{1,3}(?:[, ]\d{3}){1,3}|\d{1,12})(?![\d.]\d)(\D*)")
_COUNTED = re.compile(r"(?i)^\W*$|expan|node|state|count|visit|explor|step|扩展|节点|结点|状态")


def count_in(text: str) -> int | None:
    """The number, if the text is only a count such as `1,660`, `Expanded: 76` or `144 nodes`."""
    found = _COUNT.fullmatch(text.strip()) if len(text) < 200 and "\n" not in text.strip() else None
    return int(re.sub(r"\D", "", found[2])) if found and _COUNTED.search(found[1] + found[3]) else None


def read_count(given: object) -> int:
    found = count_in(given) if isinstance(given, str) and "-" not in given else None
    return whole_number("expanded", given if found is None else found, 0, MAX_STATES)


def check_count(plan: Plan, expanded: int) -> Check:
    plan, notes = checkable(plan), plan.notes.copy()
    bounds, tried = possible_counts(plan), _results(plan, notes)
    counts = [result["expanded"] for result, _ in tried]
    low, high = bounds or (min(counts), max(counts))
    rules = [each for result, each in tried if result["expanded"] == expanded]
    with_goal = [each for result, each in tried if result["expanded"] == expanded - 1 and result["status"] == "solved"]
    if rules:
        check = new_check("right", rules_in_words(plan, rules), notes)
    elif with_goal:
        reason = [Message("goal_counted", count=expanded - 1), *rules_in_words(plan, with_goal)]
        check = new_check("right", reason, notes)
    elif plan.algorithm.sides == 2 and (turns := _turns_that_give(plan, expanded)):
        check = new_check("right", [Message("whole_layers", turns=turns)], notes)
    else:
        reason = [Message("no_rules_for", count=expanded)]
        reason += [Message("proved_range" if bounds else "measured_range", low=low, high=high)]
        for name in "generated", "reached":
            if any(result[name] == expanded for result, _ in tried):
                reason.append(Message(f"count_is_{name}"))
        is_excluded = bounds is not None and not low <= expanded <= high
        if not bounds and expanded < (fewest := _fewest_expansions(plan)):
            reason, is_excluded = [*reason, Message("too_few_for_path", count=fewest)], True
        advice = Message("paste_log" if is_excluded else "count_not_excluded")
        check = new_check("wrong" if is_excluded else "unknown", [*reason, advice], notes)
    return check | {"rules": rules, "range": [low, high]}


def _results(plan: Plan, notes: list[Message]) -> list[tuple[Result, Rules]]:
    tried: list[tuple[Result, Rules]] = []
    deadline = work_time() + min(COUNT_SECONDS, plan.options.max_seconds / 2)
    for each in rule_sets(plan):
        if tried and work_time() > deadline:
            notes.append(Message("rules_cut_short", count=len(tried)))
            break
        result = finish(under(plan, each))
        if not result["limit"] or result["limit"]["budget"] == "depth_limit":
            tried.append((result, each))
    if not tried:
        raise InputError("expanded", "count_over_budget")
    return tried


def _fewest_expansions(plan: Plan) -> int:
    """Returns a lower bound on the number of expansions: the edges of a shortest path, or 0 under a depth limit.

    Any search expands a state for each edge of the path that it finds.
    """
    options = plan.options._replace(algorithm="bidirectional", alternate="layer", repeats=None, depth_limit=None)
    is_unbounded = plan.options.depth_limit is None
    return (finish(plan._replace(options=options))["length"] or 0) if is_unbounded else 0


def _turns_that_give(plan: Plan, expanded: int) -> Message | None:
    """How the sides take turns, if a bidirectional search that finishes its last layer gives this count."""
    turns: dict[str, Callable[[int, list[list[State]]], int]] = {
        "turns_smaller": lambda _, layers: int(len(layers[1]) < len(layers[0])),
        "turns_alternate": lambda turn, _: turn % 2,
    }
    edges = [plan.space.edges(plan.options.order or "", backward) for backward in (False, True)]
    for name, side_of in turns.items():
        layers = [[plan.space.start], [*plan.space.goals]]
        reached, made = [set(layer) for layer in layers], 0
        for turn in count():
            if made >= min(expanded, MOST_FOR_LAYERS) or not all(layers) or not reached[0].isdisjoint(reached[1]):
                break
            side = side_of(turn, layers)
            made += len(layers[side])
            layers[side] = [*{edge[1] for state in paced(layers[side]) for edge in edges[side](state)} - reached[side]]
            reached[side].update(layers[side])
        if made == expanded and not reached[0].isdisjoint(reached[1]):
            return Message(name)
    return None


def possible_counts(plan: Plan) -> tuple[int, int] | None:
    """Returns lower and upper bounds on a correct search's number of expansions, or None if no bounds are known.

    Such a search expands every state whose priority is below the least cost, and none whose priority is above it.
    """
    space, options = plan.space, plan.options
    is_breadth_first = options.algorithm == "bfs"
    is_consistent = options.weight == 1 and quality_of(space, options.heuristic) == "consistent"
    is_cheapest_first = options.algorithm in ("ucs", "astar") and is_consistent and worst_ratio(plan) == 1
    if plan.is_tree_search or options.goal_test == "early" or not (is_breadth_first or is_cheapest_first):
        return None
    h, is_goal, age = heuristic_of(space, options.heuristic), space.goal_test(), count()
    edges = space.edges(options.order or "", False)
    heap, taken, least = [(h(space.start), 0, 0, 0.0, space.start)], dict[State, float](), inf
    fewest_edges = inf
    while heap and heap[0][0] <= least + ROUNDING:
        priority, depth, _, g, state = heappop(heap)
        if state in taken:
            continue
        if len(taken) > plan.max_states:
            return None
        taken[state] = priority
        if len(taken) % 1000 == 0:
            pause()
        if is_goal(state):
            least, fewest_edges = min(least, priority), min(fewest_edges, depth)
            continue
        for _, child, cost in edges(state):
            if child not in taken:
                further = g + (1 if is_breadth_first else cost)
                heappush(heap, (further + h(child), depth + 1, next(age), further, child))
    # Breadth-first search may stop at the first state of the layer above the goal.
    bound = least - 1 if is_breadth_first else least
    certain = sum(priority < bound - ROUNDING for priority in taken.values())
    if is_breadth_first and 0 < least < inf:
        certain += 1
    if space.ruled_out():
        return 0, len(taken)  # A program may detect that there is no solution without searching.
    return int(max(certain, fewest_edges if least < inf else 0)), len(taken)

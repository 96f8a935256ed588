"""Questions on bidirectional searches. The keys are compared with searches that share no code with Halfway's."""

from itertools import pairwise
from math import inf
from random import Random
from typing import NamedTuple

import pytest

from halfway import InputError
from halfway.documents.parts import read_part
from halfway.documents.question import ask

SIDES = ("start", "goal")


class Expected(NamedTuple):
    steps: list[tuple[int, str]]
    """Each expansion's side and state."""
    frontiers: list[list[list[str]]]
    """Both frontiers after each step that was completed."""
    meeting: str | None
    path: list[str] | None


def neighbours(edges, side, state):
    return sorted((edge[1 - side], cost) for edge, cost in edges.items() if edge[side] == state)


def joined(parents, meeting):
    path = [meeting]
    while parents[0][path[0]]:
        path.insert(0, parents[0][path[0]])
    while parents[1][path[-1]]:
        path.append(parents[1][path[-1]])
    return path


def breadth_first(edges, by_node):
    queues, parents, steps, frontiers = [["S"], ["G"]], [{"S": None}, {"G": None}], [], []
    while all(queues):
        side = len(steps) % 2 if by_node else int(len(queues[1]) < len(queues[0]))
        for _ in range(1 if by_node else len(queues[side])):
            state = queues[side].pop(0)
            steps.append((side, state))
            for child, _ in neighbours(edges, side, state):
                if child not in parents[side]:
                    parents[side][child] = state
                    queues[side].append(child)
                    if child in parents[1 - side]:
                        return Expected(steps, frontiers, child, joined(parents, child))
            frontiers.append([sorted(queue) for queue in queues])
    return Expected(steps, frontiers, None, None)


def cheapest_first(edges, h=None):
    """Bidirectional uniform-cost search, or MM if there is an h. Its h towards the start is 0."""
    costs, parents, opened = [{"S": 0}, {"G": 0}], [{"S": None}, {"G": None}], [{"S"}, {"G"}]
    steps, frontiers, best, meeting, path = [], [], inf, None, None

    def f(side, state):
        return costs[side][state] + (h[state] if h and side == 0 else 0)

    while all(opened):
        priority, side, state = min(
            (max(f(side, state), 2 * costs[side][state]) if h else costs[side][state], side, state)
            for side in (0, 1)
            for state in opened[side]
        )
        bound = sum(min(costs[each][name] for name in opened[each]) for each in (0, 1))
        if h:
            least_f = [min(f(each, name) for name in opened[each]) for each in (0, 1)]
            bound = max(priority, *least_f, bound + min(edges.values()))
        if best <= bound:
            break
        opened[side].remove(state)
        steps.append((side, state))
        for child, cost in neighbours(edges, side, state):
            if costs[side][state] + cost < costs[side].get(child, inf):
                costs[side][child], parents[side][child] = costs[side][state] + cost, state
                opened[side].add(child)
                if costs[side][child] + costs[1 - side].get(child, inf) < best:
                    best, meeting, path = costs[0][child] + costs[1][child], child, joined(parents, child)
        frontiers.append([sorted(each) for each in opened])
    return Expected(steps, frontiers, meeting, path)


def key(search, part):
    """None if the part is refused."""
    try:
        return ask(search, [read_part(f"{part}: 1")]).keys[0]
    except InputError:
        return None


@pytest.mark.parametrize("method", ["layer", "node", "bidirectional-ucs", "mm"])
def test_the_keys_are_those_of_an_independent_search(method):
    random, names, solved = Random(method), "SABCDEFG", 0
    for _ in range(40):
        pairs = [(a, b) for a in names for b in names if a != b and random.random() < 0.3 and a + b != "SG"]
        edges = {pair: random.randint(1, 6) for pair in [("S", "A"), ("F", "G"), *pairs]}
        h = {name: random.randint(0, 4) for name in names} | {"G": 0}
        lines = [f"{a} -> {b} {cost}" for (a, b), cost in edges.items()] + [f"{name} h={h[name]}" for name in names]
        search = {"graph": "\n".join(lines), "start": "S", "goal": "G", "order": "alphabetical"}
        if method in ("layer", "node"):
            search |= {"algorithm": "bidirectional", "alternate": method}
            steps, frontiers, meeting, path = breadth_first(edges, method == "node")
        else:
            search |= {"algorithm": method, "ties": "alphabetical"}
            steps, frontiers, meeting, path = cheapest_first(edges, h if method == "mm" else None)

        expected = {"order": [state for _, state in steps], "meeting": meeting, "path": path}
        expected["length"] = path and len(path) - 1
        expected["cost"] = path and sum(edges[pair] for pair in pairwise(path))
        for side, name in enumerate(SIDES):
            expected[f"order {name}"] = [state for own, state in steps if own == side] or None
            for step, both in enumerate([*frontiers, [[], []]], 1):
                expected[f"frontier {name} {step}"] = both[side] or None
        assert {part: key(search, part) for part in expected} == expected, search
        if path is not None:
            solved += 1
    assert solved > 20


# The sides take these steps: S, G, E, C, and meet at A.
LAYERS = {
    "graph": "start S\ngoal G\nS -> A\nS -> B\nA -> C\nB -> F\nC -> E\nD -> E\nE -> G\nG -> X\nS -> Z",
    "algorithm": "bidirectional",
    "order": "alphabetical",
}
# The sides first touch at M, at a cost of 8, but the path through A and B costs 7.
COSTS = {
    "graph": "start S\ngoal G\nS -- M 4\nM -- G 4\nS -- A 2\nA -- B 3\nB -- G 2",
    "algorithm": "bidirectional-ucs",
    "ties": "alphabetical",
}


@pytest.mark.parametrize(
    ("search", "part", "given", "mistake", "words"),
    [
        (LAYERS, "order", "S A", "wrong_turn", "it is the goal side's turn"),
        (LAYERS, "order", "S G A E", "turns_by_node", "one state at a time"),
        (LAYERS, "order goal", "G X", "edge_forwards", "this edge leads from G to X"),
        (LAYERS, "order goal", "S", "wrong_first_state", "begins at the goal"),
        (LAYERS, "order goal", "G E D", "child_order", "Expansion 3 on the goal side is not D. It was added when E"),
        (LAYERS, "order goal", "G B", "other_sides_state", "only the other side"),
        (LAYERS, "order goal", "G E", "stopped_early", "has not ended"),
        (LAYERS, "order start", "S A", "side_went_on", "has expanded 1 state"),
        (LAYERS, "frontier goal 3", "A B Z", "other_frontier", "other side's frontier"),
        (LAYERS, "meeting", "C", "meeting_not_reached", "the start side never reaches it"),
        (LAYERS, "length", "3", "length_too_short", "from there to the goal"),
        (COSTS, "order", "S G", "stopped_at_contact", "first contact"),
        (COSTS, "meeting", "M", "first_contact_state", "finds a cheaper path"),
        (COSTS, "cost", "8", "first_contact_cost", "through M"),
    ],
)
def test_the_usual_mistakes_have_their_own_reasons(search, part, given, mistake, words):
    marked = ask(search, [read_part(f"{part}: 1")]).mark(0, given)
    assert (marked.mistake, words in marked.reason) == (mistake, True), marked


def test_a_wrong_step_on_one_side_is_counted_as_the_picture_counts_it():
    assert ask(LAYERS, [read_part("order goal: 1")]).mark(0, "G E D").step == 4

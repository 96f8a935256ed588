"""The data of the figures `steps`, `graph`, `search` and `race`."""

import json
import random
from itertools import combinations, pairwise

import pytest

from halfway.documents.figures import Figure, open_figure
from halfway.documents.links import plans_of
from halfway.documents.worked_search import work
from halfway.messages import InputError
from halfway.search.planning.algorithms import ALGORITHMS

FIRST_CONTACT = "start S\ngoal G\nS -- E\nS -- D\nE -- C\nE -- A\nG -- B\nG -- F\nB -- A\nB -- D"
COSTS = "start S\ngoal G\nS -- A 2\nS -- D 5\nA -- B 2\nB -- C 2\nC -- G 2\nD -- G 10\nB -- D 4"


def described(kind, options=None, **link):
    return open_figure(Figure(kind, options or {}), link).described()


def steps_of(**link):
    return described("steps", **link)["data"]


def names(data, places):
    return [data["nodes"][place]["name"] for place in places]


def frontiers(data, step):
    return [names(data, frontier) for frontier in data["steps"][step]["frontiers"]]


def chain(edges):
    return f"start n0\ngoal n{edges}\n" + "\n".join(f"n{at} -> n{at + 1}" for at in range(edges))


def random_graphs():
    """Small costs and estimates make many ties."""
    for seed in range(12):
        chance = random.Random(seed)
        pairs = chance.sample(list(combinations("SABCDG", 2)), 7)
        edges = [f"{one} -- {other} {chance.randint(1, 3)}" for one, other in pairs]
        estimates = [f"{name} h={chance.randint(0, 2)}" for name in "SABCD"]
        yield "\n".join(["start S", "goal G", *edges, *estimates, "G h=0"])


SEARCHES = [
    *({"algorithm": name} for name in ALGORITHMS),
    *({"algorithm": "astar", "ties": ties} for ties in ("oldest", "newest", "alphabetical")),
    *({"algorithm": name, "repeats": "closed"} for name in ("bfs", "dfs", "ucs")),
    {"algorithm": "dfs", "depth_limit": "2"},
    {"algorithm": "bidirectional", "alternate": "node"},
]


@pytest.mark.parametrize("search", SEARCHES, ids=lambda search: "-".join(search.values()))
def test_the_steps_are_those_that_a_question_is_marked_by(search):
    for graph in random_graphs():
        data, worked_search = steps_of(graph=graph, **search), work(plans_of({"graph": graph, **search})[0])
        expanded = [step["expanded"] for step in data["steps"] if step["expanded"] is not None]
        assert (names(data, expanded), data["outcome"]["path"]) == (worked_search.order, worked_search.path)


@pytest.mark.parametrize("search", SEARCHES, ids=lambda search: "-".join(search.values()))
def test_the_first_card_that_is_not_passed_over_is_expanded_next(search):
    checked = 0
    for graph in random_graphs():
        data = steps_of(graph=graph, **search)
        for before, after in pairwise(data["steps"]):
            if after["expanded"] is not None and after["first"] == before["first"]:
                frontier = before["frontiers"][data["nodes"][after["expanded"]]["side"]]
                assert next(place for place in frontier if place not in after["removed"]) == after["expanded"]
                checked += 1
    assert checked > 10


def test_both_queues_are_shown_at_the_first_contact():
    data = steps_of(graph=FIRST_CONTACT, algorithm="bidirectional", alternate="node")
    assert frontiers(data, 0) == [["S"], ["G"]]
    assert frontiers(data, -1) == [["D", "C", "A"], ["F", "A"]]
    assert data["outcome"] == {"reason": "solved", "path": ["S", "E", "A", "B", "G"], "cost": 4, "meeting": 2}


def test_a_stack_is_listed_from_its_top():
    assert frontiers(steps_of(graph=FIRST_CONTACT, algorithm="dfs"), 2) == [["C", "A", "D"]]


def test_a_cheaper_path_replaces_the_card_of_its_state():
    data = steps_of(graph=COSTS, algorithm="ucs")
    costs = [
        [(data["nodes"][place]["name"], data["nodes"][place]["g"]) for place in step["frontiers"][0]]
        for step in data["steps"]
    ]
    assert costs[4:6] == [[("C", 6), ("G", 15)], [("G", 8)]]
    assert (names(data, data["steps"][5]["improved"]), data["steps"][5]["removed"]) == (["G"], [])


def test_removing_the_goal_is_a_last_step_of_its_own():
    figure = described("steps", graph=COSTS, algorithm="ucs")
    last = figure["data"]["steps"][-1]
    assert (figure["last_step"], last["expanded"], names(figure["data"], last["removed"])) == (6, None, ["G"])


def test_each_round_of_iterative_deepening_has_its_limit_and_forgets_the_last():
    data = steps_of(graph=chain(3), algorithm="iddfs")
    assert [step["bound"] for step in data["steps"]] == [1, 1, 2, 2, 3, 3, 3, 3]
    assert names(data, range(data["steps"][2]["first"], data["steps"][2]["end"])) == ["n0", "n1"]


def test_states_have_an_h_only_if_the_search_uses_it():
    estimates = [steps_of(graph="romania", algorithm=name)["graph"]["nodes"][0]["h"] for name in ("ucs", "astar")]
    assert estimates == [None, 366]


def test_a_puzzle_is_a_tree_of_boards_in_plain_data():
    data = json.loads(json.dumps(steps_of(start="12345678.", goal="123.46758", algorithm="bfs")))
    assert (data["graph"], data["shape"]) == (None, {"rows": 3, "cols": 3})
    assert data["nodes"][0]["tiles"] == [1, 2, 3, 4, 5, 6, 7, 8, 0]


@pytest.mark.parametrize(("algorithm", "last_step"), [("bfs", 60), ("ucs", 61)])
def test_a_search_may_have_sixty_expansions_and_no_more(algorithm, last_step):
    assert described("steps", graph=chain(60), algorithm=algorithm)["last_step"] == last_step
    with pytest.raises(InputError, match="too long to show step by step"):
        described("steps", graph=chain(61), algorithm=algorithm)


def test_a_graph_has_depths_in_edges_for_the_states_that_the_start_can_reach():
    data = described("graph", graph="start S\ngoal G\nS -> A 1\nA -> G 1\nS -> G 9\nX -> S 1")["data"]
    assert dict(data["depths"]) == {"S": 0, "A": 1, "G": 1}


def test_a_graph_shows_its_own_h_whatever_the_link_searches_with():
    data = described("graph", {"show": "h"}, graph="romania", algorithm="bfs")["data"]
    assert data["graph"]["nodes"][0]["h"] == 366


def test_a_graph_that_is_too_large_to_read_is_refused():
    with pytest.raises(InputError, match="has 61 states"):
        described("graph", graph=chain(60))


def test_a_race_needs_a_link_to_compare():
    assert described("race", graph="romania", view="compare")["params"]["view"] == "compare"
    with pytest.raises(InputError, match="needs two searches"):
        described("race", graph="romania")

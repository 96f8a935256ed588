"""Tree search and the algorithms that exams ask for, against MIT's published answers and by the referee of logs."""

import csv
import os
from pathlib import Path

import pytest

import halfway
from halfway.checking.functions.problems.generating import MAX_SMALL_NODES, GraphRequirements, generated_graphs
from halfway.operations import perform

SMALL = [
    graph
    for graph in generated_graphs(GraphRequirements(has_h=True, has_tuples=False))
    if len(graph.h) <= MAX_SMALL_NODES
]
MIT = Path(os.environ.get("HALFWAY_BOARDS", "")).parent / "problems/mit"
TRAP = "start S\ngoal G\nS -> G 9\nS -> A 1\nA -> G 1"
TREE_SEARCHES = [
    *({"algorithm": name, "repeats": "path"} for name in ("bfs", "dfs", "ucs", "astar")),
    *({"algorithm": name} for name in ("hill-climbing", "beam", "dfbnb", "iddfs", "idastar")),
    {"algorithm": "dfs", "repeats": "path", "depth_limit": 2},
    {"algorithm": "astar", "goal_test": "early"},
]


def expanded(**search):
    _, *steps, end = halfway.trace(**search)
    return [step["state"] for step in steps], end["result"]


def verdict(log, below="", **search):
    return perform("api/v1/check", search | {"log": "\n".join(f"pop {state}" for state in log) + below})


@pytest.mark.skipif(not MIT.is_dir(), reason="HALFWAY_BOARDS does not name the outside boards")
def test_the_course_mit_gives_its_published_answers():
    rows = [*csv.DictReader((MIT / "expected.tsv").read_text().splitlines(), delimiter="\t")]
    assert len(rows) == 16
    for row in rows:
        search = {"graph": (MIT / row["file"]).read_text(), "algorithm": row["algorithm"], "course": "mit"}
        order, result = expanded(**search)
        assert (result["path"], result["cost"], order) == (
            row["path"].split(),
            int(row["cost"]),
            row["expanded"].split(),
        )
        assert verdict(order, **search)["verdict"] == "right", row


def test_an_early_goal_test_gives_up_the_promise_and_generate_is_still_ignored():
    early, late = (halfway.solve(graph=TRAP, algorithm="ucs", goal_test=test) for test in ("early", "generate"))
    assert [(each["cost"], each["optimal"]) for each in (early, late)] == [(9, False), (2, True)]


def test_a_beam_that_runs_out_after_dropping_says_so():
    graph = "start S\ngoal G\nS -> A\nS -> B\nB -> G\nB h=1"
    assert halfway.solve(graph=graph, algorithm="beam", width=1)["limit"]["budget"] == "dropped"
    assert halfway.solve(graph=graph, algorithm="beam")["path"] == ["S", "B", "G"]


def test_branch_and_bound_goes_on_after_its_first_goal():
    order, result = expanded(graph=TRAP, algorithm="dfbnb")
    assert (order, result["cost"], result["optimal"]) == (["S", "A"], 2, True)


@pytest.mark.parametrize("rules", TREE_SEARCHES, ids=str)
def test_halfways_own_log_is_right_under_any_order_of_children(rules):
    judged = 0
    for graph in SMALL[19::4]:
        order, result = expanded(graph=graph.text(), order="reversed", **rules)
        if 1 < len(order) < 60 and result["status"] == "solved":
            answer = f"\nCost: {result['cost']}"
            assert verdict(order, answer, graph=graph.text(), **rules)["verdict"] == "right", (graph.text(), order)
            judged += 1
    assert judged > 2


@pytest.mark.parametrize(
    ("rules", "log", "step"),
    [
        ({"algorithm": "hill-climbing"}, "Arad Zerind", 2),
        ({"algorithm": "beam"}, "Arad Sibiu Timisoara Zerind", 4),
        ({"algorithm": "dfs", "repeats": "path"}, "Arad Sibiu Fagaras Sibiu", 4),
        ({"algorithm": "iddfs"}, "Arad Arad Sibiu Zerind Timisoara Arad Fagaras", 7),
    ],
)
def test_a_wrong_step_of_a_tree_search_is_found(rules, log, step):
    report = verdict(log.split(), graph="romania", **rules)
    assert (report["verdict"], report["step"]) == ("wrong", step)


def test_a_log_need_not_say_which_path_to_a_state_it_took():
    search = {"graph": "start S\ngoal G\nS -> A\nS -> C\nS -> B\nC -> B\nA -> B\nB -> A\nG h=0", "repeats": "path"}
    order, _ = expanded(**search, algorithm="greedy", ties="newest")
    assert verdict(order, **search, algorithm="greedy")["verdict"] == "right"
    assert (
        "the frontier held no other path to it" in verdict("SABB" + "ABC" * 3, **search, algorithm="greedy")["reason"]
    )


@pytest.mark.parametrize("algorithm", ["greedy", "astar"])
@pytest.mark.parametrize("ties", ["newest", "alphabetical"])
def test_halfways_own_tree_search_is_right_under_any_tie_break(algorithm, ties):
    for graph in SMALL[2::3]:
        search = {"graph": graph.text(), "algorithm": algorithm, "repeats": "path"}
        if len(order := expanded(**search, ties=ties)[0]) < 25:
            assert verdict(order, **search)["verdict"] == "right", (graph.text(), order)


def beam(problem, way=1):
    layer = [[problem.start]]
    while layer:
        children = []
        for path in layer:
            if problem.is_goal(path[-1]):
                return path
            children += [[*path, child] for _, child, _ in problem.successors(path[-1]) if child not in path]
        layer = sorted(children[::way], key=lambda path: problem.h(path[-1]))[:2]


def test_a_beam_may_drop_the_goal_on_a_tie():
    search = {"graph": "start S\ngoal G\nS -> A\nS -> B\nS -> G", "algorithm": "beam"}
    assert halfway.check(beam, **search)["verdict"] == "right"
    assert [verdict("SAB", **search)[key] for key in ("verdict", "cost")] == ["right", None]


@pytest.mark.parametrize("way", [1, -1])
def test_a_right_beam_passes_on_every_small_graph(way):
    assert halfway.check(lambda problem: beam(problem, way), algorithm="beam")["verdict"] == "right"


@pytest.mark.parametrize("rules", [{"algorithm": "beam"}, {"algorithm": "dfs", "depth_limit": 3}], ids=str)
@pytest.mark.parametrize("problem", [{}, {"graph": "romania"}], ids=str)
def test_a_search_that_may_miss_a_path_must_still_look_for_one(rules, problem):
    report = halfway.check(lambda asked: [asked.start] if asked.is_goal(asked.start) else None, **rules, **problem)
    assert (report["verdict"], "gives up" in report["reason"]) == ("unfinished", True)


def test_a_copy_may_take_a_place_in_a_beam_with_a_closed_list():
    search = {"maze": "S.3.\n.#..\n..5G", "algorithm": "beam", "repeats": "closed"}
    assert verdict(expanded(**search)[0], **search)["verdict"] == "right"

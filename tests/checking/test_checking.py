"""Checking a search by its log or its count, and the exam question."""

import csv
import io
import json

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

import halfway
from halfway.checking.logs.counts import check_count
from halfway.checking.logs.verdicts import check_log
from halfway.cli import main
from halfway.documents.order_questions import ON_GRAPHS, answer, questions
from halfway.documents.parts.order import mark_log
from halfway.search.planning.algorithms import checkable_orders
from halfway.spaces import read_plan

SMALL = {"graph": "S -- A 1\nS -- B 4\nA -- C 1\nB -- G 1\nC -- G 9\nG -- Z 1\nstart S\ngoal G"}
PROBLEMS = [
    {"graph": "romania"},
    SMALL,
    {"maze": "S.3.\n.#..\n..5G"},
    {"words": "cold cord card ward warm word worm take corm wold", "start": "cold", "goal": "warm"},
    {"start": "0 4 3/2 1 5"},
]


def log_of(**options):
    records = [record for record in halfway.trace(**options) if record["type"] == "expand"]
    return [record.get("state") or " ".join(map(str, record["board"])) for record in records]


def checked(log, **options):
    return check_log(read_plan(**options), log if isinstance(log, str) else "\n".join(log))


@settings(max_examples=150)
@given(
    st.sampled_from(PROBLEMS),
    st.sampled_from([*checkable_orders()]),
    st.fixed_dictionaries(
        {},
        optional={
            "ties": st.sampled_from(["oldest", "newest", "alphabetical"]),
            "repeats": st.sampled_from(["first", "reopen", "closed", "allow"]),
            "goal_test": st.just("expand"),
            "alternate": st.just("node"),
            "weight": st.just(2),
            "depth_limit": st.just(4),
        },
    ),
    st.integers(0, 99),
)
def test_every_trace_passes_its_own_check_until_a_step_is_put_in(problem, algorithm, rules, place):
    options = problem | rules | {"algorithm": algorithm, "max_states": 3000}
    result = halfway.solve(**options)
    if result["status"] == "limit":
        return
    log = log_of(**options)
    report = checked([*log, "No path" if result["cost"] is None else f"Cost: {result['cost']}"], **options)
    assert (report["verdict"], report["step"]) == ("right", None), report
    assert report["rules"]
    assert log_of(**options | report["rules"][0]) == log
    if rules.get("repeats") != "allow" and algorithm not in ("iddfs", "idastar"):  # Those do begin again.
        at = 1 + place % len(log)
        # Without named rules, a state that comes twice may belong to a tree search.
        named = options | {"repeats": read_plan(**options).options.repeats or "first"}
        report = checked([*log[:at], log[0], *log[at:]], **named)
        words = "no other path to it" if read_plan(**options).is_tree_search else "twice"
        assert (report["verdict"], report["step"], words in report["reason"]) == ("wrong", at + 1, True)


@pytest.mark.parametrize(
    ("log", "algorithm", "step", "words"),
    [
        ("S B A C", "bfs", None, "Every step of the log is valid"),
        ("S A C", "bfs", 3, "C at depth 2, but B at depth 1 should come first"),
        ("S A B", "dfs", 3, "C at depth 2 was added later"),
        ("S A B", "ucs", 3, "B with g = 4, but C with g = 2 should come first"),
        ("S A C G", "ucs", 4, "G with g = 11"),
        ("S A C", "ucs", None, "it should expand B next. A search that stops here returns a path that costs 11."),
        ("S Z", "bfs", 2, "never generated"),
        ("A S", "bfs", 1, "begins at S"),
        ("S A", "ucs", None, "it should expand C next. A search that stops here finds no path"),
    ],
)
def test_the_first_illegal_step_is_named(log, algorithm, step, words):
    report = checked(log, **SMALL, algorithm=algorithm)
    assert (report["step"], words in report["reason"]) == (step, True), report


@pytest.mark.parametrize(
    "log",
    [
        "S, A, C, B, G",
        "s -> a -> c -> b",
        "SACBG",
        "S, A, C, B, G (cost 5)",
        "Order: S,A,C,B,G. Path: S B G, cost 5",
        "S0 A1 C2 B4 G5",
        "Visit S, queue: []\nVisit A, queue: ['B']\nVisit C, queue: ['B']\nVisit B, queue: ['G']",
        "['S', 'A', 'C', 'B', 'G']",
        "1. S (0)\n2. A (1)\n3. C (2)\n4. B (4)",
        "S\nA\nC\nB\nG\nS -> B -> G",
        "Searching from S to G\nexpand S g=0\npush A\npush B\n"
        "expand A g=1\nexpand C g=2\nexpand B g=4\nPath: S B G\nDone",
    ],
)
def test_states_are_found_among_other_lines(log):
    assert {"order": "written", "ties": "h", "repeats": "reopen"} in checked(log, **SMALL, algorithm="ucs")["rules"]


BOARDS = {"start": "123056478", "algorithm": "astar"}


@pytest.mark.parametrize(
    ("log", "search", "step"),
    [
        ("123.56478\n123456.78\n1234567.8\nPath:\n123.56478\n123456.78\n1234567.8\n12345678.", BOARDS, None),
        ("123.56478\n123456.78 from 123.56478\nqueue size: 3 pop 1234567.8", BOARDS, None),
        ("Expanding (0, 0)\nExpanding (0, 1)", {"maze": "S.G", "algorithm": "bfs"}, None),
        ("ade\nadd\nodd", {"words": "ade add odd old", "start": "ade", "goal": "old", "algorithm": "bfs"}, None),
        (
            "S\nA\nS\nB\nG",
            {"graph": "S A\nS B\nB G", "start": "S", "goal": "G", "algorithm": "dfs", "repeats": "first"},
            3,
        ),
    ],
)
def test_what_else_a_program_prints_neither_hides_nor_makes_a_fault(log, search, step):
    report = checked(log, **search)
    assert (report["step"], bool(report["rules"])) == (step, step is None), report


def test_a_misspelt_state_is_named():
    with pytest.raises(halfway.InputError, match="Sibiuu"):
        checked("Arad, Zerind, Sibiuu", graph="romania", algorithm="astar")


def test_step_numbers_are_not_taken_for_numbered_nodes():
    log = [f"Step {node + 1}: {node}" for node in range(5)]
    assert checked(log, graph="0 1\n0 2\n1 3\n2 3\n3 4", start="0", goal="4", algorithm="bfs")["rules"]


def test_a_log_of_another_heuristic_is_told_so():
    search = {"start": "243715806", "algorithm": "astar"}
    assert (
        "With the misplaced heuristic, every step is valid"
        in checked(log_of(**search, heuristic="misplaced"), **search)["reason"]
    )
    assert check_count(read_plan(**search), 1)["verdict"] == "wrong"


def test_boards_are_found_in_any_notation():
    log = "Start:\n4 1 3\n0 2 6\n7 5 8\n\nstep 1: 413.26758\n[[0, 1, 3], [4, 2, 6], [7, 5, 8]]\n1 _ 3\n4 2 6\n7 5 8\n"
    assert "3 in all" in checked(log, start="413.26758", algorithm="astar")["reason"]


def test_a_rule_that_loses_the_cheapest_path_is_right_only_if_it_was_named():
    graph = {"graph": "S -> A 1\nS -> G 9\nA -> B 1\nB -> G 1\nS -> C 5\nC -> D 9\nstart S\ngoal G", "algorithm": "ucs"}
    log = log_of(**graph, repeats="first")
    unnamed, named = checked(log, **graph), checked(log, **graph, repeats="first")
    assert [report["verdict"] for report in (unnamed, named)] == ["wrong", "right"]
    assert "cost of 9. The cheapest path costs 3." in unnamed["reason"]
    assert "with repeats=first, a search can miss the shortest path" in named["reason"]


def test_a_count_names_its_rules_or_the_range():
    plan = read_plan("864213570", "blank-first", algorithm="astar")
    assert {"order": "UDLR", "ties": "oldest", "repeats": "reopen"} in check_count(plan, 1660)["rules"]
    report = check_count(read_plan(graph="romania", algorithm="ucs"), 40)
    assert (report["verdict"], report["rules"], report["range"]) == ("wrong", [], [12, 13])


def test_a_whole_breadth_first_log_is_checked_and_a_longer_one_refused(client):
    query = {"start": "0 4 3/2 1 5", "algorithm": "bfs"}
    assert client.post("/api/v1/check", json=query | {"log": log_of(**query)}).json["verdict"] == "right"
    assert client.post("/api/v1/check", json=query | {"log": "\n" * 1_000_001}).json["error"]["code"] == "log_too_long"
    assert client.post("/api/v1/check", json=query).json["error"]["code"] == "log_or_count"


def test_the_command_exits_with_1_for_a_wrong_log():
    done = CliRunner().invoke(
        main, ["check", "--log", "-", "--graph", "romania", "--algorithm", "astar", "--json"], "Arad\nZerind"
    )
    assert (done.exit_code, json.loads(done.stdout)["step"]) == (1, 2)


def test_generated_graphs_make_the_algorithms_differ():
    for question in questions(5, seed=3):
        plans = (
            read_plan(
                "S", "G", graph=question.graph, algorithm=name, course="aima", goal_test="expand", order="alphabetical"
            )
            for name in ON_GRAPHS
        )
        assert len({tuple(answer(plan)) for plan in plans}) >= 4
        assert read_plan("S", "G", graph=question.graph).space.quality("given", False) == "consistent"


def test_only_the_stated_order_is_marked_right():
    plan = read_plan(**SMALL, algorithm="bfs", goal_test="expand")
    marks = {text: mark_log(plan, text)["verdict"] for text in ("S A B C G", "S A B C", "S B A", "S A", "S G", "?")}
    assert [*marks.values()] == ["right", "right", "illegal", "unfinished", "illegal", "unreadable"]


def test_a_class_that_copies_the_key_gets_full_marks(tmp_path):
    sheet = CliRunner().invoke(main, ["exercises", "--task", "order"]).stdout
    (tmp_path / "sheet.csv").write_text(sheet)
    key = [row["expands"] for row in csv.DictReader(io.StringIO(sheet))]
    with (tmp_path / "class.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["Name", *(f"Q{n + 1}" for n in range(6))], ["Ann", *key], ["Bo", *key[1:], ""]])
    done = CliRunner().invoke(
        main, ["grade", f"{tmp_path}/class.csv", "--exercises", f"{tmp_path}/sheet.csv", "--totals"]
    )
    assert done.stdout.splitlines()[1:] == ["Ann,6,6", "Bo,0,6"]


def test_an_unfinished_log_of_a_problem_with_no_path_is_unfinished():
    report = checked("13524678.\n13524.786", start="13524678.", algorithm="bfs")
    assert (report["verdict"], report["cheapest"]) == ("unfinished", None)

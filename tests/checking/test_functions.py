"""A student's own search, heuristic and problem, from Python and the command line."""

import csv
import io
import json
from functools import partial

import pytest
from click.testing import CliRunner

import halfway
from halfway.checking.functions import sweeps
from halfway.checking.functions.starters import STARTERS, starter
from halfway.cli import main
from halfway.operations.tab import answer
from halfway.spaces.python.space import EXAMPLES
from tests.checking.searches import PLANTED, RIGHT, deepening, function_of, planted_text
from tests.helpers import HARD_4X4
from tests.operations.requests import PROBLEMS

SMALL = {"start": "1 2 3/4 0 5", "goal": "4 1 2/5 0 3"}


@pytest.mark.parametrize("style", RIGHT)
@pytest.mark.sweep
def test_a_right_search_passes_in_any_style_and_under_any_tie_break(style):
    algorithm, search = RIGHT[style]
    report = halfway.check(search, algorithm=algorithm)
    assert (report["verdict"], report["wrong"], report["smallest"]) == ("right", 0, None)
    assert report["tried"] > 190  # A deepening search is excused a few graphs that would take it too long.


@pytest.mark.parametrize("algorithm", STARTERS)
def test_a_starter_is_right_everywhere_and_its_skeleton_is_not(algorithm):
    for problem in {}, *PROBLEMS[1:], SMALL:
        report = halfway.check(function_of(starter(algorithm, True)), algorithm=algorithm, **problem)
        assert report["verdict"] == "right", (problem, report["reason"])
    assert halfway.check(function_of(starter(algorithm, False)), algorithm=algorithm)["verdict"] == "wrong"


@pytest.mark.parametrize("bug", PLANTED)
def test_a_planted_bug_shrinks_to_a_graph_on_which_it_fails(bug):
    (algorithm, _, _, words), search = PLANTED[bug], function_of(planted_text(bug))
    report = halfway.check(search, algorithm=algorithm)
    assert (report["verdict"], words in report["reason"]) == ("wrong", True), report["reason"]
    graph = report["smallest"]["graph"]
    assert halfway.check(search, algorithm=algorithm, graph=graph)["verdict"] == "wrong"
    assert report["smallest"]["expected"] == halfway.solve(graph=graph, algorithm=algorithm)["cost"]
    assert len(set(graph) & set("SABCDEFGHIJK")) <= (7 if bug in ("takes turns by node", "forgets the root") else 5), (
        graph
    )


@pytest.mark.parametrize("bug", ["marks on pushing", "tests early"])
def test_the_classic_bugs_shrink_to_three_nodes(bug):
    smallest = halfway.check(function_of(planted_text(bug)), algorithm=PLANTED[bug][0])["smallest"]
    assert (set(smallest["graph"]) & set("SABCG"), smallest["expected"], smallest["got"]) == ({*"SAG"}, 2, 3)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("while True: pass", "Line 2: Your code was still running"),
        ("while True:\n        try: [].pop()\n        except: continue", "still running"),
        ("while True:\n        try: sum(n for n in iter(int, 1))\n        except: pass", "still running"),
        ("while True: print('x' * 99)", "never stops printing"),
        ("return search(problem)", "too deeply"),
        ("problem.successors([problem.start, 1])", "which is not a state"),
        ("raise SystemExit", "SystemExit"),
        ("return 7", "returns 7, but the shortest path has 0"),
    ],
)
@pytest.mark.sweep
def test_what_never_ends_or_is_no_path_is_wrong_with_its_cause(body, words, monkeypatch):
    monkeypatch.setattr(sweeps, "SECONDS", 0.3)
    report = halfway.check(function_of(f"def search(problem):\n    {body}"), algorithm="bfs")
    assert (report["verdict"], words in report["reason"]) == ("wrong", True), report["reason"]


def test_a_sound_search_that_runs_out_of_steps_is_not_called_wrong(monkeypatch):
    monkeypatch.setattr("halfway.checking.functions.searches.MAX_STEPS", 6000)
    report = halfway.check(function_of(starter("bfs", True)), algorithm="bfs", start="8672543.1", max_seconds="60")
    assert (report["verdict"], report["expanded"]) == ("unfinished", 6000)


def test_states_are_plain_values():
    seen = []
    for problem in PROBLEMS[:4]:
        halfway.check(lambda problem: seen.append(problem.start), **problem)
    assert seen == [
        (4, 1, 3, 0, 2, 6, 7, 5, 8),
        "Arad",
        tuple(map(int, halfway.solve(maze="maze-7")["start"].split(","))),
        "cold",
    ]


@pytest.mark.parametrize("problem", [*PROBLEMS[1:], SMALL], ids=str)
@pytest.mark.parametrize("algorithm", [*STARTERS, "other"])
def test_the_picture_has_a_step_for_each_call_and_the_returned_path(problem, algorithm):
    values = {"code": starter(algorithm.replace("other", "bidirectional"), True), "algorithm": algorithm, **problem}
    [line] = answer("tab/search", json.dumps(values), runs_code=True)
    reply = json.loads(line)["reply"]
    theirs = reply["traces"][0][-1]["result"]
    assert (theirs["expanded"], len(reply["lines"])) == (reply["expanded"],) * 2
    assert theirs["cost"] == pytest.approx(reply["cost"])


def test_a_report_shows_itself_in_a_notebook_and_is_plain_data():
    report = halfway.check(deepening, **SMALL)
    assert "<iframe" in report._repr_html_()
    assert json.loads(json.dumps(report))["cost"] == halfway.solve(**SMALL)["cost"]
    assert "<circle" in halfway.check(heuristic=lambda state: 0, **SMALL)._repr_html_()


def misplaced(state, problem):
    return sum(a != b and a != 0 for a, b in zip(state, problem.goals[0], strict=True))


def test_a_heuristic_is_checked_on_the_whole_8_puzzle():
    report = halfway.check(heuristic=misplaced)
    assert (report["admissible"], report["consistent"], report["states"]) == (True, True, 181_440)


def test_the_nearest_state_shows_a_heuristics_fault():
    def with_blank(state):
        return sum(a != b for a, b in zip(state, (4, 1, 2, 5, 0, 3), strict=True))

    report = halfway.check(heuristic=with_blank, **SMALL)
    assert (report["admissible"], report["smallest"]["h"], report["smallest"]["distance"]) == (False, 2, 1)
    report = halfway.check(heuristic={"S": 2, "A": 0, "G": 0}.get, graph="start S\ngoal G\nS -> A\nA -> G")
    assert (report["admissible"], report["consistent"], report["smallest"]["next"]) == (True, False, "A")
    report = halfway.check(heuristic=misplaced, start=HARD_4X4)
    assert (report["verdict"], report["admissible"], report["consistent"]) == ("unknown", None, None)


@pytest.mark.parametrize("problem", [*PROBLEMS[1:], SMALL], ids=str)
@pytest.mark.parametrize("algorithm", ["astar", "idastar"])
def test_optimal_is_truthful_under_ones_own_heuristic(problem, algorithm):
    problem = problem if algorithm == "astar" else SMALL
    sound = halfway.solve(**problem, algorithm=algorithm, heuristic=lambda state: 0)
    assert (sound["optimal"], sound["cost"]) == (True, pytest.approx(halfway.solve(**problem)["cost"]))
    assert not halfway.solve(**problem, algorithm=algorithm, heuristic=lambda state: 0.5)["optimal"]


@pytest.mark.parametrize(("name", "length"), [*zip(EXAMPLES, [6, 11, 15, 6], strict=True)])
@pytest.mark.parametrize("algorithm", ["bfs", "bidirectional", "astar", "mm"])
def test_each_python_example_is_solved(name, length, algorithm):
    result = halfway.solve(python=name, algorithm=algorithm)
    assert (result["length"], result["optimal"]) == (length, True)


def test_a_heuristic_whose_problem_is_bound_already_is_not_given_another():
    bound = partial(lambda state, problem: 0, problem="its own")
    assert halfway.solve(graph="romania", algorithm="astar", heuristic=bound)["cost"] == 418


def solved_in_tab(**values):
    return json.loads(next(answer("api/v1/solve", json.dumps(values), runs_code=True)))


def test_a_heuristics_text_may_have_berkeleys_signature():
    code = "def h(state, problem=None):\n    return int(state not in problem.goals)"
    solved = solved_in_tab(graph="romania", algorithm="astar", heuristic="own", heuristic_code=code)
    assert solved["reply"]["cost"] == 418


@pytest.mark.parametrize(
    ("body", "words"), [("state + 1", "It must return a list"), ("map(lambda n: n / 0, [1])", "Line 3: ZeroDivision")]
)
def test_successors_that_are_no_list_are_refused_with_the_cause(body, words):
    solved = solved_in_tab(python=f"start, goal = 0, 3\ndef successors(state):\n    return {body}")
    assert words in solved["error"]["message"]


def test_a_state_with_its_cost_is_not_taken_for_a_state_that_ends_in_a_number():
    def successors(state):
        (row, col), fuel = state
        return [(((row, col + 1), fuel - 1), 5)] if fuel > 0 else []

    assert halfway.solve(((0, 0), 2), ((0, 2), 0), successors=successors)["cost"] == 10


def test_the_server_never_runs_code(client, tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    for values in (
        {"python": code},
        {"start": "413.26758", "algorithm": "astar", "heuristic": "own", "heuristic_code": code},
    ):
        assert client.post("/page/read", json=values).json["error"]["code"] == "code_runs_in_the_page"
        assert "html" in client.post("/page/export", json={"link": values, "live": True}).json
        assert "error" in client.post("/page/export", json={"link": values}).json
    assert client.post("/api/v1/solve", json={"python": code}).status_code == 400
    assert client.post("/tab/search", json={"code": code}).status_code == 404
    assert [*tmp_path.iterdir()] == []


def test_a_folder_of_functions_is_marked(tmp_path):
    (tmp_path / "ann.py").write_text(starter("astar", True))
    (tmp_path / "bo").mkdir()
    (tmp_path / "bo/util.py").write_text(planted_text("marks on pushing"))
    (tmp_path / "bo/search.py").write_text("import util\ndef aStarSearch(problem): return util.search(problem)")
    (tmp_path / "bo/old").mkdir()
    (tmp_path / "bo/old/search.py").write_text("")
    (tmp_path / "cy.py").write_text("def search(:")
    (tmp_path / "di.pdf").write_text("")
    result = CliRunner().invoke(main, ["check", "--submissions", str(tmp_path), "--algorithm", "astar"])
    rows = [*csv.DictReader(io.StringIO(result.stdout))]
    assert [row["verdict"] for row in rows] == ["right", "wrong", "not run", "not run"]
    assert "Line 1: SyntaxError" in rows[2]["reason"]


@pytest.mark.parametrize("algorithm", STARTERS)
def test_a_right_search_is_shown_at_work_on_a_graph_that_is_easy_to_draw(algorithm):
    [line] = answer("tab/search", json.dumps({"code": starter(algorithm, True), "algorithm": algorithm}), True)
    reply = json.loads(line)["reply"]
    assert (len(reply["reading"]["outline"]["nodes"]) <= 5, reply["expanded"] >= 2) == (True, True)

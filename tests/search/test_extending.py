"""A new space or algorithm is one line in a registry, and the core names no particular problem."""

import json
import re
import subprocess
import sys
from collections import Counter
from urllib.request import urlopen

import pytest

import halfway
from halfway.documents.parts.order import mark_log
from halfway.search.forms.frontiers import Queue
from halfway.search.planning.algorithms import ALGORITHMS, Algorithm
from halfway.search.planning.expansion import ExpansionOrder
from halfway.spaces import read_plan
from tests.helpers import ROOT, counts
from tests.server import serving, url
from tests.toys import EXAMPLE, WANDER

TRAP = "start S\ngoal G\nS -> A\nS -> B\nB -> G\nS h=2\nA h=0\nB h=1\nG h=0"
"""A looks best, and leads nowhere."""


def test_a_trace_has_g_h_priority_and_each_childs_fate(toy):
    first, *steps, end = halfway.trace(toy=EXAMPLE, algorithm="astar", heuristic="given", weight=1)
    assert (first["space"], first["goals"], first["repeats"], first["ties"]) == ("toy", ["G", "H"], "reopen", "h")
    assert [(step["state"], step["g"], step["h"], step["priority"]) for step in steps] == [
        ("S", 0, 4, 4),
        ("=E", 3, 0, 3),
        ("C", 2, 1.5, 3.5),
        ("D", 4, 0, 4),
        ("A", 1, 3, 4),
        ("B", 2, 2, 4),
    ]
    assert [(child["state"], child["g"], child["status"]) for child in steps[2]["children"]] == [
        ("S", 3, "seen"),
        ("D", 4, "better"),
    ]
    result = end["result"]
    assert (result["path"], result["cost"], result["max_frontier"], result["max_depth"]) == ([*"SABG"], 4.25, 6, 3)


def test_the_toys_work_over_http_and_on_the_command_line():
    with serving(module="tests.toys") as (address, _):
        result = json.load(urlopen(url(address, "solve", toy=EXAMPLE)))
        assert (result["space"], result["algorithm"], result["cost"]) == ("toy", "ucs", 4.25)
        assert json.load(urlopen(url(address, "solve", toy=EXAMPLE, algorithm="wander")))["path"] == [*"SFG"]
        log = "AAA\nBAA\nCAA"
        assert json.load(urlopen(url(address, "check", hanoi=3, algorithm="bfs", log=log)))["verdict"] == "unfinished"
        assert json.load(urlopen(url(address, "solve", graph=TRAP, algorithm="narrow", room=1)))["status"] == "limit"
        assert '"room"' in urlopen(url(address, "openapi.json")).read().decode()
        assert '"toy"' in urlopen(url(address, "openapi.json")).read().decode()
    command = [sys.executable, "-m", "tests.toys", "solve", "--toy", "-"]
    assert subprocess.check_output(command, input=EXAMPLE, text=True, cwd=ROOT) == "4.25\n"
    command = [*command[:4], "--graph", "-", "--algorithm", "narrow", "--room", "3"]
    assert subprocess.check_output(command, input=TRAP, text=True, cwd=ROOT) == "2\n"


def test_the_recipe_for_a_space_solves_hanoi(recipes):
    assert [halfway.solve(hanoi=discs)["length"] for discs in (1, 3, 6)] == [1, 7, 63]


def test_a_new_space_starts_where_the_user_says(recipes):
    assert halfway.solve("ACC", "CCC", hanoi=3)["length"] == 1


@pytest.mark.parametrize(("ends", "code"), [({"start": "AAX"}, "unknown_end"), ({"goal": "BBB"}, "goal_is_fixed")])
def test_it_refuses_an_end_that_it_cannot_take(recipes, ends, code):
    with pytest.raises(halfway.InputError) as refusal:
        halfway.solve(hanoi=3, **ends)
    assert refusal.value.code == code


def test_a_spaces_own_sentence_serves_in_either_language():
    assert halfway.InputError("hanoi", "Give {a} number.").message.say("zh") == "Give {a} number."


def test_a_queue_gives_h_to_a_search_that_has_a_heuristic(recipes):
    _, first, *_ = halfway.trace(graph=TRAP, algorithm="narrow")
    assert (first["h"], [child["h"] for child in first["children"]]) == (2, [0, 1])


def test_a_search_that_dropped_the_way_does_not_call_the_problem_unsolvable(recipes):
    result = halfway.solve(graph=TRAP, algorithm="narrow", room=1)
    assert (result["status"], result["limit"]["budget"]) == ("limit", "dropped")
    assert halfway.solve(graph=TRAP, **result["limit"]["suggestion"])["cost"] == 2


def test_nor_does_one_that_never_stored_it(monkeypatch):
    monkeypatch.setitem(ALGORITHMS, "wander", WANDER)
    assert halfway.solve(graph="start S\ngoal G\nS -> G\nS -> A", algorithm="wander")["status"] == "limit"


def test_a_search_that_dropped_nothing_has_proved_that_there_is_no_path(recipes):
    assert halfway.solve("A", "G", graph=TRAP, algorithm="narrow")["status"] == "unsolvable"


def test_an_algorithms_own_option_is_checked_and_noted_where_it_is_unused(recipes):
    with pytest.raises(halfway.InputError, match="room"):
        halfway.solve(graph=TRAP, algorithm="narrow", room=0)
    assert [note.code for note in halfway.solve(graph=TRAP, algorithm="ucs", room=3)["notes"]] == ["rule_unused"]


def test_a_declared_order_is_in_the_trace(recipes):
    header, *_ = halfway.trace(graph=TRAP, algorithm="narrow")
    order = header["method"]["order"]
    assert (order["depth"], order["sentence"]["en"]) == ("shallowest", "Expand the shallowest node first.")


def test_feedback_follows_a_declared_order(recipes):
    assert "queue" in mark_log(read_plan(None, None, graph=TRAP, algorithm="narrow"), "S, B")["reason"]


def test_the_recipe_works_without_an_order(recipes):
    ALGORITHMS["narrow"] = ALGORITHMS["narrow"]._replace(order=None)
    header, *_, end = halfway.trace(graph=TRAP, algorithm="narrow")
    assert (header["method"]["order"], end["result"]["cost"]) == (None, 2)


def test_a_priority_queues_score_declares_its_order(monkeypatch):
    monkeypatch.setitem(ALGORITHMS, "best", ALGORITHMS["astar"]._replace(order=None, is_checkable=False))
    header, *_ = halfway.trace(graph=TRAP, algorithm="best")
    assert (header["method"]["order"]["lowest"], header["method"]["priority"]) == ("priority", "f")


def test_the_recipe_for_rbfs_finds_the_cheapest_path(recipes):
    assert halfway.solve(graph="romania", algorithm="rbfs")["cost"] == 418


def test_feedback_invents_no_reason_without_a_declared_order(recipes):
    reason = mark_log(read_plan(None, None, graph="romania", algorithm="rbfs"), "Arad, Zerind")["reason"]
    assert reason.startswith("Zerind is not expanded in step 2. Halfway cannot explain why")


@pytest.mark.parametrize("algorithm", ["narrow", "rbfs"])
def test_check_refuses_an_algorithm_that_it_cannot_judge(recipes, client, algorithm):
    reply = client.get("/api/v1/check", query_string={"graph": TRAP, "algorithm": algorithm, "log": "S"})
    assert reply.json["error"]["code"] == "not_checkable"


@pytest.mark.parametrize(("log", "verdict"), [("Arad\nSibiu\nZerind", "unfinished"), ("Arad\nSibiu\nFagaras", "wrong")])
def test_check_judges_a_new_algorithm_by_its_declared_order(monkeypatch, client, log, verdict):
    order = ExpansionOrder("Expand the shallowest node first.", depth="shallowest")
    monkeypatch.setitem(ALGORITHMS, "listed", Algorithm(bfs_over_a_list, "queue", order=order, is_checkable=True))
    reply = client.get("/api/v1/check", query_string={"graph": "romania", "algorithm": "listed", "log": log})
    assert reply.json["verdict"] == verdict


@pytest.mark.parametrize("algorithm", ["beam", "dfbnb", "iddfs"])
def test_check_follows_an_algorithms_declaration_and_not_its_name(monkeypatch, client, algorithm):
    monkeypatch.setitem(ALGORITHMS, "renamed", ALGORITHMS[algorithm])
    _, *steps, _ = halfway.trace(graph="romania", algorithm="renamed")
    log = "\n".join(step["state"] for step in steps)
    reply = client.get("/api/v1/check", query_string={"graph": "romania", "algorithm": "renamed", "log": log})
    assert reply.json["verdict"] == "right"


def test_a_child_that_is_stored_after_its_step_is_a_clear_error(monkeypatch):
    def late(problem):
        children = problem.expand(problem.root)
        yield
        Queue(problem).add(children[0])

    monkeypatch.setitem(ALGORITHMS, "late", Algorithm(late, "queue"))
    with pytest.raises(RuntimeError, match="in the step that generated it"):
        halfway.solve(graph=TRAP, algorithm="late")


def test_no_two_classes_share_a_name():
    """The modules that Halfway supplies to students' code must use their course's names."""
    paths = [path for path in (ROOT / "server").rglob("*.py") if path.parent.name != "supplied"]
    source = "".join(path.read_text("utf-8") for path in paths)
    assert [name for name, count in Counter(re.findall(r"^class (\w+)", source, re.M)).items() if count > 1] == []


def test_a_new_queue_algorithm_is_not_replaced_by_a_kernel(use, monkeypatch):
    use("kernel")
    monkeypatch.setitem(ALGORITHMS, "wander", WANDER)
    result = halfway.solve("1 2 3/4 0 5", algorithm="wander")
    assert (result["moves"], counts(result), result["optimal"]) == ("R", (1, 3, 2), False)


def bfs_over_a_list(problem):
    frontier = Queue(problem)
    frontier.add(problem.root)
    reached = {problem.start}
    while frontier:
        children = list(problem.expand(frontier.take()))
        for child in [child for child in children if child.state not in reached]:
            reached.add(child.state)
            frontier.add(child)
            if problem.is_goal(child.state):
                return child
        yield


@pytest.mark.parametrize("max_states", [None, 40, 41])
def test_recording_does_not_depend_on_when_children_are_consumed(monkeypatch, max_states):
    monkeypatch.setitem(ALGORITHMS, "listed", Algorithm(bfs_over_a_list, "queue"))
    traces = [list(halfway.trace("413.26758", algorithm=name, max_states=max_states)) for name in ("listed", "bfs")]
    assert traces[0][1:-1] == traces[1][1:-1] != []
    assert counts(traces[0][-1]["result"]) == counts(traces[1][-1]["result"])


@pytest.mark.parametrize(("folder", "ending"), [("server/halfway/search", "py"), ("static/js/trace", "js")])
def test_the_core_does_not_even_speak_of_tiles(folder, ending):
    """The import rules in pyproject.toml and biome.json keep it from using them."""
    files = list((ROOT / folder).rglob(f"*.{ending}"))
    assert len(files) > 5
    assert [file.name for file in files if re.search(r"(?i)\b(tile|board|puzzle|blank)", file.read_text("utf-8"))] == []

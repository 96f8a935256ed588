"""The model of known bugs, against real programs that share no code with it."""

import heapq
import json
from random import Random

import pytest

from halfway.checking.judges import JUDGES, first_in_alphabet
from halfway.checking.programs.cases import astar_traps, solution
from halfway.checking.programs.causes.probes import probes, screening_boards
from halfway.checking.programs.causes.suspects import suspects
from halfway.operations import perform
from halfway.spaces.tiles.board import Shape, named_goal, successors
from halfway.spaces.tiles.distances import shortest_moves
from halfway.spaces.tiles.notation import read_puzzle
from tests.helpers import swept
from tests.server import needs
from tests.solvers.programs import LOOPS, Sample, asked_about, build, interviewed, named


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    needs("g++")
    return build(tmp_path_factory.mktemp("programs"))


@pytest.mark.parametrize(
    ("command", "bugs"),
    [
        ("contest UDLR roots depth", "roots depth"),
        ("contest RDLU smaller copied roots depth", "roots depth"),
        ("contest LURD layers backward depth wrap", "depth wrap"),
        ("luogu bfs UDLR cells", "cells"),
        ("luogu late UDLR depth", "depth"),
        ("astar blank", "blank"),
        *(swept(f"contest DRUL {loop} parent roots depth", "roots depth") for loop in LOOPS if "layers" not in loop),
        *(swept(f"contest RULD {bug}", bug) for bug in ("roots", "depth", "wrap", "too_many", "too_few", "solved")),
        swept("contest RUL", "missing_D"),
        swept("luogu bfs RDL too_many", "missing_U too_many"),
        swept("luogu bfs UDLR stack", "stack"),
    ],
)
@pytest.mark.sweep
def test_a_real_programs_bugs_are_named_within_eight_boards(built, command, bugs):
    reply = asked_about(built, Sample(command, bugs))
    assert (named(reply), reply["ruled_out"]) == ([bugs], [])
    assert len(reply["runs"]) <= 8


def test_pairs_that_eight_answers_cannot_separate_are_both_given(built):
    reply = asked_about(built, Sample("astar deepest too_many blank", "too_many blank"))
    assert named(reply) == ["depth too_many", "too_many blank"]


@pytest.mark.parametrize("name", [name if name in ("lanqiao", "poj1077") else swept(name) for name in JUDGES])
def test_right_answers_in_each_judges_format_accuse_nothing(name):
    judge = JUDGES[name]
    solve = first_in_alphabet if judge.accepts == "least" else shortest_moves

    def answer(question):
        puzzle = read_puzzle(**question["link"]).puzzle
        return {"output": judge.write_answer(puzzle, solve(puzzle), 1)}

    reply = interviewed(name, answer)
    assert ({run["verdict"] for run in reply["runs"]}, reply["explanations"]) == ({"right"}, [])
    assert len(reply["runs"]) <= 9
    assert all("A*" in title or "Timing out" in title for title in reply["not_ruled_out"])


def reply_to(*runs, judge="acwing845"):
    return perform("page/program", {"judge": judge, "runs": json.dumps(runs)})


def test_one_right_answer_rules_out_only_what_it_would_have_shown():
    reply = reply_to({"board": "12345.786", "output": "1"})
    assert "Not marking the start and the goal as reached" in reply["ruled_out"]
    assert {"Adding one side's depth twice", "Using a stack instead of a queue"} <= {*reply["not_ruled_out"]}


@pytest.mark.parametrize("output", ["0", "3", "-1", "100"])
def test_a_program_that_always_prints_the_same_is_given_no_bug(output):
    assert interviewed("acwing845", lambda question: {"output": output})["explanations"] == []


def test_the_parity_bug_is_named_on_the_15_puzzle():
    def answer(question):
        tiles = [tile for tile in question["start"] if tile]
        if sum(a > b for at, a in enumerate(tiles) for b in tiles[at:]) % 2:
            return {"output": "This puzzle is not solvable."}
        moves = shortest_moves(read_puzzle(**question["link"]).puzzle)
        return {"ending": "hang"} if moves is None else {"output": moves or "0"}

    assert named(interviewed("uva10181", answer)) == ["parity"]


def test_an_empty_line_is_the_path_for_a_solved_board():
    assert reply_to({"board": "12345678.", "ending": "nothing"}, judge="poj1077")["runs"][0]["verdict"] == "right"


@pytest.mark.parametrize("runs", ["[", "3", "{}", "[[]]", '[{"board": "1"}]', '[{"board": "12345.786", "output": 3}]'])
def test_damaged_answers_are_refused(runs):
    assert perform("page/program", {"judge": "acwing845", "runs": runs})["error"]["code"] == "runs_damaged"


@pytest.mark.parametrize("name", ["acwing845", "luogu1379", "columbia", swept("uva10181")])
def test_the_listed_distances_are_true(name):
    for case in probes(JUDGES[name]):
        moves = solution(case.puzzle) if case.puzzle.shape == (3, 3) else shortest_moves(case.puzzle)
        assert case.distance == (-1 if moves is None else len(moves))


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["acwing845", "luogu1379", "columbia"])
def test_a_doubled_depth_that_shows_on_any_near_board_shows_on_a_screening_board(name):
    def is_caught(suspect, cases):
        return any(case.distance not in suspect.answers(case) for case in cases)

    judge = JUDGES[name]
    passing = [each for each in suspects(frozenset(["depth"])) if not is_caught(each, screening_boards(judge))]
    assert [each for each in passing if is_caught(each, probes(judge))] == []


def astar(puzzle, random, counts_blank, marks_early):
    shape, start, goal = puzzle
    frontier, marked = [(0, 0, start, 0)], set()
    while (top := heapq.heappop(frontier))[2] != goal:
        *_, board, g = top
        if board in marked and not marks_early:
            continue
        marked.add(board)
        for child in [child for _, child in successors(shape, board) if child not in marked]:
            if marks_early:
                marked.add(child)
            h = sum(shape.distance(at, goal.index(tile)) for at, tile in enumerate(child) if tile or counts_blank)
            heapq.heappush(frontier, (g + 1 + h, random.random(), child, g + 1))
    return top[3]


@pytest.mark.parametrize("goal", ["blank-last", "blank-first"])
def test_the_first_trap_tells_the_two_astar_bugs_apart_whatever_the_ties(goal):
    case, random = astar_traps(Shape(3, 3), named_goal(goal, Shape(3, 3)))[0], Random(5)
    for _ in range(10):
        assert astar(case.puzzle, random, counts_blank=True, marks_early=False) > case.distance
        assert astar(case.puzzle, random, counts_blank=False, marks_early=True) == case.distance

"""The answer that a program prints with its log, and a solution that is printed without one."""

import pytest

import halfway
from halfway.checking.logs.rules import LONG_LOG
from halfway.search.planning.algorithms import checkable_orders
from tests.checking.test_checking import PROBLEMS, log_of
from tests.checking.test_logs import BOARD, CITIES, LETTERS, NUMBERS, ROMANIA, checked

LOG = "".join(f"{city}\n" for city in CITIES)
PATH = "Arad -> Sibiu -> Rimnicu -> Pitesti -> Bucharest"
BOARDS = "pop 123056478\npop 123456078\npop 123456708\n"
COSTS = [
    "Cost: {}", "Total cost = ${}", "pathCost: {}", "cost_of_path: {}", "Total distance: {} km", "Cost:\n{}",
    "The cost of the cheapest path is {}.", "Goal reached: Bucharest with cost {}", "Cost from Arad to Bucharest: {}",
    "nodes=6 cost={} time=0.1", "expanded 6 cost {} time 3", "Found a path with cost {} after expanding 6 nodes",
    "Visited 6 cities, total cost {}", "Path length: {}", "总代价：{}", "最短路径长度为{}",
    "路径代价是{}，扩展了6个节点",
    PATH + " (cost {})", "Path: " + PATH + ", cost: {}", "路径：" + PATH + "，代价：{}",
    "Path:\nArad 0\nSibiu 140\nRimnicu 220\nPitesti 317\nBucharest 418\nCost: {}",
]  # fmt: skip
MOVE_COUNTS = [
    "Moves: {}", "Solved in {} moves", "Number of moves = {}", "Goal found at depth {}", "Solution length: {}",
    "最少步数：{}", "共 {} 步", "移动次数: {}", "DRR, {} moves", "Solved in {} moves: D R R (0.01 s)", "Case 1: {}",
]  # fmt: skip


@pytest.mark.parametrize("template", COSTS)
def test_a_cost_is_checked_whether_it_is_too_low_or_too_high(template):
    verdicts = [checked(LOG + template.format(cost), **ROMANIA)["verdict"] for cost in (417, 418, 419)]
    assert verdicts == ["wrong", "right", "wrong"]


@pytest.mark.parametrize("template", MOVE_COUNTS)
def test_a_number_of_moves_is_checked_whether_it_is_too_low_or_too_high(template):
    verdicts = [checked(BOARDS + template.format(moves), **BOARD)["verdict"] for moves in (1, 3, 7)]
    assert verdicts == ["wrong", "right", "wrong"]


@pytest.mark.parametrize(
    "below",
    ["Nodes expanded: 5\nTime: 3 ms", "Time cost: 3", "耗时 12 毫秒\n扩展节点数: 6", "0.0031", "Steps: 6",
     "Search cost: 9",
     "Max frontier size: 7, queue length 3", "max_search_depth: 9", "Solution found: 5 nodes expanded", "搜索了 9 步",
     "Process exited after 0.05 seconds with return value 0", ""],
)  # fmt: skip
def test_a_time_or_a_count_is_no_answer_and_no_cost_is_claimed(below):
    report = checked(LOG + below, **ROMANIA)
    assert (report["verdict"], report["cost"], "418" in report["reason"]) == ("right", None, False)


@pytest.mark.parametrize(
    ("below", "verdict"),
    [
        ("418", "right"),
        ("418\n6", "right"),
        ("417", "unknown"),
        (f"{PATH} (419)", "unknown"),
        ("Path length: 4", "right"),
        ("Path length: 5", "unknown"),
        (f"Path: {PATH}\nLength: 5", "right"),
        ("Path: " + " ".join(CITIES), "unknown"),
        ("Arad Sibiu Fagaras Bucharest", "wrong"),
        ("Arad -> Sibiu -> Pitesti -> Bucharest", "wrong"),
        ("Path:\nArad\nSibiu\nPitesti\nBucharest", "wrong"),
        ("Bucharest <- Pitesti <- Rimnicu <- Sibiu <- Arad", "right"),
        *((denial, "wrong") for denial in ("Path: None", "-1", "Cost: inf", "Could not find a path", "没有找到路径")),
    ],
)
def test_other_answers(below, verdict):
    assert checked(LOG + below, **ROMANIA)["verdict"] == verdict


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("Moves: D R R", "Moves: D R L"),
        ("drr", "ddr"),
        ("ull", "ul"),
        ("['Down', 'Right', 'Right']", "['Right', 'Right', 'Down']"),
        ("Down -> Right -> Right", "Down -> Right -> Right -> Left -> Right"),
        ("移动步骤：向下，向右，向右", "移动步骤：向下，向右，向左"),
        ("Move 1: Down\nMove 2: Right\nMove 3: Right", "Move 1: Down\nMove 2: Right"),
        ("↓ → →", "↓ → ←"),
    ],
)
def test_a_list_of_moves_is_followed(right, wrong):
    assert [checked(BOARDS + moves, **BOARD)["verdict"] for moves in (right, wrong)] == ["right", "wrong"]


@pytest.mark.parametrize("remark", ["Right answer!", "Time is up", "Nodes left: 3", "Last move: Right"])
def test_a_direction_in_a_remark_is_no_move(remark):
    assert checked(BOARDS + remark, **BOARD)["verdict"] == "right"


@pytest.mark.parametrize("algorithm", checkable_orders())
@pytest.mark.parametrize("problem", PROBLEMS[:4], ids=lambda problem: next(iter(problem)))
def test_every_algorithms_answer_is_checked(problem, algorithm):
    search = problem | {"algorithm": algorithm}
    log, cost = "".join(f"pop {state}\n" for state in log_of(**search)), halfway.solve(**search)["cost"]
    verdicts = [checked(f"{log}Cost: {each}", **search)["verdict"] for each in (1, cost, 5000)]
    assert verdicts == ["wrong", "right", "wrong"]


def test_a_long_logs_answer_is_checked():
    search = {"start": "724506831", "goal": "123456780", "algorithm": "bfs", "order": "RLDU"}
    log, cost = log_of(**search), halfway.solve(**search)["cost"]
    assert len(log) > LONG_LOG
    reports = [checked("\n".join([*log, f"Moves: {moves}"]), **search | {"order": None}) for moves in (cost, cost + 2)]
    assert [report["verdict"] for report in reports] == ["right", "wrong"]
    assert reports[0]["rules"][0]["order"] == "RLDU"


def test_what_is_printed_with_every_step_is_no_answer():
    log = "S\ncost: 0\nA\ncost: 1\nC\ncost: 2\nB\ncost: 4"
    assert [checked(log + below, **LETTERS)["verdict"] for below in ("", "\ncost: 4")] == ["right", "wrong"]


@pytest.mark.parametrize(
    "log", ["S A C B G (cost {})", "Cost: {}\nExpanded: S A C B", "S A C B\nFound a path of cost {}"]
)
def test_an_answer_may_stand_beside_or_above_a_list_of_steps(log):
    assert [checked(log.format(cost), **LETTERS)["verdict"] for cost in (5, 6)] == ["right", "wrong"]


def test_a_cost_is_not_taken_for_a_numbered_state():
    log = "pop 0\npop 1\npop 3\npop 2\nPath: 0 -> 2 -> 5, cost: "
    assert [checked(f"{log}{cost}", **NUMBERS)["verdict"] for cost in (5, 3)] == ["right", "wrong"]


def test_a_rounded_cost_is_right_and_a_truncated_one_is_wrong():
    search = {"graph": "S -> A 1.234\nA -> G 1.5\nstart S\ngoal G", "algorithm": "ucs"}
    assert [checked(f"pop S\npop A\nCost: {cost}", **search)["verdict"] for cost in (2.73, 2)] == ["right", "wrong"]


def test_either_of_two_paths_that_share_an_order_is_right():
    search = {"graph": "S -> A 1\nS -> B 7\nA -> B 1\nB -> G 1\nstart S\ngoal G", "algorithm": "dfs"}
    verdicts = [checked(f"pop S\npop A\npop B\nCost: {cost}", **search)["verdict"] for cost in (3, 8, 9)]
    assert verdicts == ["right", "right", "wrong"]


def test_an_answer_where_there_is_no_path_is_wrong():
    search = {"graph": "S -> A 1\nG -> A 1\nstart S\ngoal G", "algorithm": "bfs"}
    assert [checked(f"S\nA\n{below}", **search)["verdict"] for below in ("No path", "Cost: 2")] == ["right", "wrong"]


@pytest.mark.parametrize("algorithm", ["astar", "ucs", "idastar", "dfs", "greedy"])
@pytest.mark.parametrize(
    "text",
    [f"Path: {PATH}", "Solved!\n" + PATH.replace(" -> ", "\n"), f"最短路径：{PATH}\n代价：418",
     "Solution: Sibiu, Rimnicu, Pitesti, Bucharest", "Bucharest Pitesti Rimnicu Sibiu Arad"],
)  # fmt: skip
def test_a_solution_alone_is_recognised_as_a_path(text, algorithm):
    report = checked(text, graph="romania", algorithm=algorithm)
    assert (report["verdict"], report["is_path"], report["step"]) == ("unknown", True, None)


def test_a_solution_alone_is_wrong_if_it_is_not_the_cheapest():
    report = checked("Solution: Arad, Sibiu, Fagaras, Bucharest", **ROMANIA)
    assert (report["verdict"], report["is_path"], report["cost"]) == ("wrong", True, 450)


def test_a_log_that_is_shorter_than_its_solution_is_still_the_log():
    report = checked(f"{BOARDS}Solution:\n123056478\n123456078\n123456708\n123456780", **BOARD)
    assert (report["verdict"], report["cost"]) == ("right", 3)

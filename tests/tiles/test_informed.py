import csv
import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import halfway
from halfway.search.planning.algorithms import ALGORITHMS
from halfway.spaces import read_plan
from halfway.spaces.tiles.board import Puzzle, Shape, named_goal
from halfway.spaces.tiles.heuristics import HEURISTICS, manhattan, quick_manhattan
from halfway.spaces.tiles.space import Tiles
from halfway.spaces.tiles.terms import terms_of
from tests.helpers import (
    HARD_4X4,
    assert_path_replays,
    distances,
    outside_boards,
    puzzle_graph,
    rules,
    scrambles,
    swept,
)

OPTIMAL = [name for name, algorithm in ALGORITHMS.items() if algorithm.informed and algorithm.proof]
STRONG = ["manhattan", "linear-conflict", "pattern-database"]
DEEPENING = [
    ("iddfs", None),
    *(("idastar", name) if name in STRONG else swept("idastar", name) for name in HEURISTICS if name != "euclidean"),
]


@pytest.mark.parametrize("goal", ["123456780", "507182634", "123804765"], ids=["corner", "side", "centre"])
@pytest.mark.sweep
def test_every_heuristic_is_admissible_on_every_state(goal):
    goal = tuple(map(int, goal))
    boards, truths = zip(*((bytes(board), moves) for board, moves in distances(goal, 3).items()), strict=True)
    assert len(boards) == 181_440
    totals = []
    for name, make in HEURISTICS.items():
        estimates = list(map(make(Shape(3, 3), bytes(goal)), boards))
        assert all(0 <= estimate <= truth for estimate, truth in zip(estimates, truths, strict=True)), name
        totals.append(sum(estimates))
    assert totals == sorted(set(totals)), "each should know more than the last"


@pytest.mark.parametrize("algorithm", OPTIMAL)
@pytest.mark.parametrize("heuristic", list(HEURISTICS)[1:])
def test_traps_from_public_solvers(algorithm, heuristic):
    method = {"algorithm": algorithm, "heuristic": heuristic}
    assert halfway.solve("763508241", "spiral", **method)["length"] == 24  # 26 if the blank is counted
    assert halfway.solve("831024576", **method)["length"] == 23  # 25 with one visited set for a whole iteration


def test_the_heuristics_that_are_called_consistent_are():
    goal = (1, 2, 3, 4, 5, 6, 7, 0)
    tiles = Tiles(Puzzle(Shape(2, 4), bytes(goal), bytes(goal)))
    for name in HEURISTICS:
        h = tiles.heuristic(name, backward=False)
        steepest = max(abs(h(bytes(a)) - h(bytes(b))) for a, b in puzzle_graph(goal, 4).edges)
        assert (steepest <= 1 + 1e-9) == (tiles.quality(name, backward=False) == "consistent"), name


def test_a_reversed_row_is_not_counted_pair_by_pair():
    shape = Shape(3, 3)
    assert (
        HEURISTICS["linear-conflict"](shape, named_goal("blank-last", shape))(bytes([3, 2, 1, 4, 5, 6, 7, 8, 0]))
        == 4 + 2 * 2
    )


@given(scrambles([(3, 3), (2, 4), (4, 2)], 40), st.sampled_from(OPTIMAL), st.sampled_from(STRONG), rules)
def test_informed_searches_are_shortest_for_any_goal(boards, algorithm, heuristic, rules):
    result = halfway.solve(*boards, algorithm=algorithm, heuristic=heuristic, **rules)
    assert result["length"] == halfway.solve(*boards, algorithm="bidirectional")["length"]
    assert_path_replays(result)


@pytest.mark.parametrize(("algorithm", "heuristic"), DEEPENING)
@given(data=st.data(), rules=rules, max_states=st.integers(1, 1200), swap=st.booleans())
def test_kernel_trace_equals_textbook_trace(use, algorithm, heuristic, data, rules, max_states, swap):
    larger = [] if heuristic == "pattern-database" else [(4, 4), (2, 5), (5, 3)]
    start, goal = data.draw(scrambles([(2, 2), (2, 3), (3, 3), (4, 2), *larger], 24))
    if swap:
        start = [[{1: 2, 2: 1}.get(tile, tile) for tile in row] for row in start]
    traces = []
    for engine in "textbook", "kernel":
        use(engine)
        records = halfway.trace(
            start, goal, algorithm=algorithm, heuristic=heuristic, exhaust=True, max_states=max_states, **rules
        )
        traces.append([record for record in records if record["type"] != "tables"])
    assert traces[0] == traces[1]


def test_ties_go_to_the_lower_h_and_then_the_older_state():
    _, *steps, _ = halfway.trace("13524678.", "46758123.", algorithm="astar")
    frontier = {}
    for step in steps:
        if frontier:
            assert tuple(step["board"]) == min(frontier, key=frontier.get)
            del frontier[tuple(step["board"])]
        for child in step["children"]:
            if child["status"] != "seen":
                frontier.pop(tuple(child["board"]), None)
                frontier[tuple(child["board"])] = step["depth"] + 1 + child["h"], child["h"]
    assert len(steps) == 98


def test_mm_expands_nothing_beyond_the_middle():
    _, *steps, end = halfway.trace("8672543.1", algorithm="mm")
    assert max(step["depth"] for step in steps) <= end["result"]["length"] / 2


def test_dfs_gives_columbias_figures():
    result = halfway.solve("618402735", "blank-first", algorithm="dfs", goal_test="expand")
    assert (result["length"], result["optimal"]) == (46_142, False)
    assert_path_replays(result)


@given(scrambles([(4, 4)], 36))
@pytest.mark.sweep
def test_pattern_databases_serve_any_4x4_goal(boards):
    result = halfway.solve(*boards, algorithm="idastar", heuristic="pattern-database")
    assert result["length"] == halfway.solve(*boards, algorithm="idastar", heuristic="manhattan")["length"]
    assert_path_replays(result)


def test_a_blind_limit_suggests_the_method_that_will_work():
    limit = halfway.solve(HARD_4X4, algorithm="bidirectional", max_states=10_000)["limit"]
    assert limit["suggestion"] == {"algorithm": "idastar", "heuristic": "pattern-database"}
    with pytest.raises(halfway.InputError, match="Use the linear-conflict"):
        halfway.solve(HARD_4X4 + "/16 17 18 19", algorithm="astar", heuristic="pattern-database")


@pytest.mark.sweep
def test_auto_solves_korfs_boards():
    with (outside_boards() / "korf-50.tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    results = [halfway.solve(row["board"], "blank-first") for row in rows]
    assert [result["length"] for result in results] == [int(row["length"]) for row in rows] != []
    for result in results:
        assert_path_replays(result)


def test_auto_solves_princetons_files():
    for file in (outside_boards() / "princeton").iterdir():
        expected = None if "unsolvable" in file.name else int(re.findall(r"\d+", file.name)[-1])
        result = halfway.solve(file.read_text())
        assert (result["length"], result["limit"]) == (expected, None), file.name


@pytest.mark.parametrize("heuristic", Tiles.heuristics)
def test_the_terms_of_an_estimate_add_up_to_it(heuristic):
    for start in "8672543.1", "2831647.5", "321654.87", "3 5 0/4 2 1":
        search = {"start": start, "algorithm": "astar", "heuristic": heuristic, "exhaust": True, "max_states": 9}
        first = next(record for record in halfway.trace(**search) if record["type"] == "expand")
        terms = terms_of(heuristic, read_plan(**search).space.puzzle)
        assert sum(term.value for term in terms) == pytest.approx(first["h"])


@pytest.mark.parametrize(("rows", "cols"), [(2, 2), (3, 3), (2, 8), (8, 2), (5, 5), (4, 7)])
def test_the_quick_manhattan_distance_is_the_plain_one(rows, cols):
    random, shape = Random(rows), Shape(rows, cols)
    goal, *boards = (bytes(random.sample(range(shape.cells), shape.cells)) for _ in range(50))
    assert [*map(quick_manhattan(shape, goal), boards)] == [*map(manhattan(shape, goal), boards)]

import pytest
from hypothesis import given
from hypothesis import strategies as st

import halfway
from halfway.search.planning.options import Options
from halfway.spaces.tiles import engines
from tests.helpers import COUNT_TABLE, HARD_4X4, assert_path_replays, counts, data, rules, scrambles

ENGINES = pytest.mark.parametrize("engine", ["textbook", "kernel"])


@ENGINES
@pytest.mark.parametrize(("start", "goal", "length", "bfs", "bidirectional"), COUNT_TABLE)
def test_the_count_table(use, engine, start, goal, length, bfs, bidirectional):
    use(engine)
    for algorithm, expected in ("bfs", bfs), ("bidirectional", bidirectional):
        result = halfway.solve(start, goal, algorithm=algorithm)
        assert (result["length"], counts(result)) == (length, expected)
        assert sum(map(sum, result["layers"].values())) == result["reached"]
        assert_path_replays(result)


@ENGINES
@pytest.mark.parametrize(("start", "expanded"), [("125340678", 10), ("618402735", 54_094)])
def test_late_goal_test_gives_columbias_figures(use, engine, start, expanded):
    use(engine)
    assert halfway.solve(start, "blank-first", algorithm="bfs", goal_test="expand")["expanded"] == expanded


@pytest.mark.parametrize("entry", data("layers.json"), ids=lambda entry: entry["oeis"])
def test_layers_match_oeis(use, entry):
    use("kernel")
    rows = [row.split() for row in entry["start"].split("/")]
    unreachable = [[int({"1": "2", "2": "1"}.get(tile, tile)) for tile in row] for row in rows]
    result = halfway.solve(entry["start"], unreachable, algorithm="bfs", exhaust=True, max_states=2_000_000)
    layers = result["layers"]["forward"]
    if entry["complete"]:
        assert (result["status"], layers) == ("unsolvable", entry["layers"])
    else:
        assert (result["status"], layers[:-1]) == ("limit", entry["layers"][:20])


@pytest.mark.parametrize("algorithm", ["bfs", "bidirectional"])
@given(
    boards=scrambles([(2, 2), (2, 3), (3, 3), (4, 2), (2, 5), (3, 4), (4, 4), (2, 8), (5, 3)], 14),
    rules=rules,
    max_states=st.integers(1, 1500),
    swap=st.booleans(),
)
def test_kernel_trace_equals_textbook_trace(use, algorithm, boards, rules, max_states, swap):
    start, goal = boards
    if swap:
        start = [[{1: 2, 2: 1}.get(tile, tile) for tile in row] for row in start]
    traces = []
    for engine in "textbook", "kernel":
        use(engine)
        traces.append(
            list(halfway.trace(start, goal, algorithm=algorithm, exhaust=True, max_states=max_states, **rules))
        )
    assert traces[0] == traces[1]


@pytest.mark.parametrize(("max_states", "loads"), [(900, False), (30_000, True)])
def test_a_process_loads_the_kernel_only_for_work_that_repays_it(use, monkeypatch, max_states, loads):
    search = {"start": HARD_4X4, "algorithm": "bidirectional", "exhaust": True, "max_states": max_states}
    use("kernel")
    expected = halfway.solve(**search), list(halfway.trace(**search))
    loader = engines.Loader(engines.LOADERS["breadth-first"].build, Options("bfs"))
    monkeypatch.setitem(engines.LOADERS, "breadth-first", loader)
    monkeypatch.setattr(engines, "PATIENCE", 3_000)
    assert (halfway.solve(**search), list(halfway.trace(**search))) == expected
    assert loader.ready == loads


def test_the_default_budget_solves_a_40_move_board_with_both_blanks_in_the_centre():
    # A blank in the centre gives the widest layers.
    goal, start = "1 2 3 4/5 0 6 7/8 9 10 11/12 13 14 15", "8 12 5 3/13 11 2 1/9 6 0 4/14 7 10 15"
    result = halfway.solve(start, goal, algorithm="bidirectional")
    assert result["length"] == 40
    assert_path_replays(result)

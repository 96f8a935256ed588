"""Every algorithm is a full citizen of the page."""

import pytest
from playwright.sync_api import expect

import halfway
from halfway.search.planning.algorithms import ALGORITHMS
from tests.browser.driver import EACH_ALGORITHM, extent


@pytest.mark.parametrize("name", EACH_ALGORITHM)
def test_picture_panels_code_export_and_compare(app, name):
    search = {"start": "1234.5678", "algorithm": name}
    result, algorithm = halfway.solve(**search), ALGORITHMS[name]
    app.open_at(3, **search)
    expect(app.text("Start's " + algorithm.frontier.replace("priority", "priority queue"))).to_be_visible()
    code = app.page.get_by_role("group", name="Python source")
    expect(code).to_contain_text(f"def {name.replace('-', '_')}(")
    expect(code.locator("[aria-current]")).to_have_count(1)
    scored = algorithm.informed or algorithm.frontier == "priority"
    assert ("=" in app.page.get_by_role("list", name="The expanded state").inner_text()) == scored
    assert (app.page.get_by_text("with bound").count() > 0) == algorithm.iterative
    app.page.keyboard.press("End")
    app.tab("Work")
    expect(app.row("Expanded").last).to_have_text(f"{result['expanded']:,}")
    app.tab("Step")
    expect(code.locator("[aria-current]")).to_have_count(1)
    assert app.pixels().blue.sum() > 2_000
    assert app.exported("Steps (CSV)").count(b"\n") == result["expanded"] + 1
    app.open_at("end", **search, view="compare", versus="astar")
    expect(app.row("Moves")).to_have_text([f"{result['length']:,}", "14"])


def test_a_path_that_may_not_be_shortest_says_so(app):
    app.open_at("end", algorithm="greedy", heuristic="misplaced")
    expect(app.status).to_contain_text("Found a path of 80 moves. This algorithm may miss the best path")
    expect(app.status).to_contain_text("The shortest path has 22 moves")
    expect(app.path).to_have_count(0)
    assert len(app.boards("Path found")) == 81


def test_a_very_deep_tree_winds_into_a_disc_that_grows(app):
    app.open_at(20_000, algorithm="dfs")
    left, right, top, bottom = extent(app.pixels().blue[:-60])
    assert right - left > 150
    assert 0.8 < (right - left) / (bottom - top) < 1.6
    app.page.keyboard.press("End")
    app.button("Later moves").click()
    expect(app.text("120–239 of 64,820")).to_be_visible()


def test_a_blind_limit_on_the_15_puzzle_leads_to_the_pattern_database(app):
    app.open(start="5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12", algorithm="bfs", max_states=2000, step="end")
    app.button("Try IDA* (pattern database)").click(timeout=90_000)
    app.link_has(algorithm="idastar")
    app.skip()
    expect(app.status).to_contain_text("Solved in 15 moves", timeout=90_000)
    expect(app.page.get_by_role("combobox", name="Heuristic")).to_have_value("pattern-database")

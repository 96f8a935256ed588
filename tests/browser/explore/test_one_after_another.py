"""What is searched is what the form shows, whatever was done before, and nothing that a person made is lost."""

import pytest
from playwright.sync_api import expect

import halfway
from tests.browser.driver import CALM, EXAMPLE, LAPTOP, in_view

pytestmark = CALM
GRAPH = "start S\ngoal G\nS -- G 7"
WEIGHTED = {"algorithm": "astar", "weight": 5, "repeats": "closed"}


def graph_text(app):
    if app.button("Edit").get_attribute("aria-expanded") == "false":
        app.button("Edit").click()
    return app.page.get_by_role("textbox", name="The graph's text")


def saved_text(app):
    app.button("Edit").click()
    with app.page.expect_download() as download:
        app.button("Save as text").click()
    return download.value.path().read_text()


def test_rules_in_force_are_named_and_an_example_clears_them(app):
    app.open_at("end", **WEIGHTED)
    expect(app.text("graph search with a closed list, weight 5 on h")).to_be_visible()
    app.choose("Examples", "22 moves: two trees meet")
    expect(app.status).to_contain_text("= 22 moves")
    expect(app.button("Reset")).to_have_count(0)


def test_a_suggestion_lasts_for_its_problem_even_over_a_reload(app):
    app.open(start="8672543.1", algorithm="iddfs", order="LRUD", max_states=20_000, step="end")
    app.page.get_by_role("button", name="Try ").click()
    app.page.wait_for_url(lambda url: "instead=" in url)
    app.page.reload()
    app.search("413.26758", "")
    app.link_has(start="413.26758", algorithm="iddfs", order="LRUD")
    assert "instead" not in app.page.url


def test_each_side_of_a_comparison_has_its_own_rules(app):
    app.open_at("end", graph="romania", view="compare", algorithm="astar", versus="astar")
    app.button("Rules").click()
    weight = app.page.get_by_role("group", name="The first search").get_by_role("textbox", name="Weight on h")
    weight.fill("5")
    weight.press("Enter")
    app.page.keyboard.press("Escape")
    expect(app.row("Cost")).to_have_text(["450", "418"])
    expect(app.page.get_by_role("columnheader")).to_have_text(["Counts", "A* (given h × 5)", "A*"])


def test_a_second_heuristic_that_does_not_apply_is_named(app):
    app.open(graph=GRAPH, view="compare", versus="astar", versus_heuristic="euclidean")
    expect(app.page.locator("#fault")).to_contain_text("needs x and y")


def test_a_typed_graph_outlasts_a_reload_an_example_and_back(app):
    app.open_at("end", graph="romania", algorithm="astar")
    graph_text(app).fill(GRAPH)
    app.page.reload()
    expect(graph_text(app)).to_have_value(GRAPH)
    app.choose("Examples", "The fewest edges are not the cheapest path")
    app.link_has(algorithm="bfs")
    app.page.go_back()
    expect(graph_text(app)).to_have_value(GRAPH)
    app.button("Search").click()
    expect(app.status).to_contain_text("costs 7")
    app.page.go_back()
    expect(app.status).to_contain_text("costs 418")
    expect(app.page.locator(".stage.old")).to_have_count(0)


def test_typing_over_romania_does_not_wait_for_the_server(app):
    app.open_at(0, graph="romania")
    text, held = graph_text(app), []
    app.page.route("**/page/read", lambda route: held.append(route))
    text.press("Control+a")
    text.press_sequentially("A -- B")
    expect(text).to_have_value("A -- B")


def test_saved_text_is_the_problem_that_was_searched(app):
    app.open_at("end", maze="maze-7", algorithm="bfs")
    row, col = map(int, halfway.solve(maze="maze-7")["start"].split(","))
    path = halfway.solve(maze="maze-7")["path"]
    app.drag(app.cell(row, col), app.cell(*map(int, path[10].split(","))))
    expect(app.status).to_contain_text("54 moves")
    assert halfway.solve(maze=saved_text(app))["length"] == 54
    app.open_at("end", graph="romania", start="Sibiu")
    assert halfway.solve(graph=saved_text(app))["cost"] == 278


def test_a_brush_is_put_down_when_it_goes_out_of_sight(app):
    app.open_at("end", maze="maze-7", algorithm="bfs")
    app.button("Wall").click()
    app.link("Compare").click()
    app.wait_for_replies()
    app.canvas.first.click()
    app.link("Explore").click()
    expect(app.button("Wall")).to_have_attribute("aria-pressed", "false")
    app.link_has(maze="maze-7")


def test_rows_and_columns_leave_each_other_alone(app):
    app.open_at(0, start="1 2 3/4 0 5")
    app.edit()
    app.choose("Rows", "3")
    expect(app.page.get_by_role("combobox", name="Columns")).to_have_value("3")
    app.choose("Columns", "2")
    expect(app.page.get_by_role("combobox", name="Rows")).to_have_value("3")


def test_a_rule_does_not_give_away_a_board_that_was_not_searched(app):
    app.page.emulate_media(reduced_motion="no-preference")
    app.open_at("end")
    app.start.fill("8672543.1")
    app.button("Rules").click()
    app.choose("Order of moves", "RLDU")
    app.page.keyboard.press("Escape")
    expect(app.button("Pause")).to_be_visible()


def test_a_drawn_cost_that_is_no_number_changes_nothing(app):
    app.open_at(0, graph=GRAPH)
    text = graph_text(app)
    app.page.locator(".sketch .edge").dispatch_event("click")
    cost = app.page.get_by_role("textbox", name="Cost")
    cost.press("Control+a")
    cost.press_sequentially("2x5")
    expect(app.page.get_by_role("alert")).to_have_text("Type a number such as 2 or 2.5. The value is still 7.")
    assert "S -- G 7" in text.input_value()


def test_enter_searches_a_pasted_grid_and_a_short_board_is_told_its_missing_tile(app):
    app.open_at(0, **EXAMPLE)
    app.goal.fill("")
    app.start.fill("1352467.")
    expect(app.page.locator("#fault")).to_contain_text("If the board is 3x3, tile 8 is missing")
    app.start.fill("4 1 3\n0 2 6\n7 5 8")
    app.start.press("Enter")
    expect(app.status).to_contain_text("= 5 moves")


@LAPTOP
@pytest.mark.parametrize("problem", [EXAMPLE, {"maze": "ground-1", "diagonal": "true"}], ids=["tiles", "maze"])
def test_the_button_that_copies_a_path_is_whole_and_in_view(app, problem):
    app.open_at("end", panel="path", **problem)
    button = app.page.get_by_role("button", name="Copy")
    in_view(button)
    assert button.evaluate("(button) => button.scrollWidth <= button.clientWidth")


def test_an_example_can_be_picked_again_after_back(app):
    app.open_at(0, start="413.26758")
    app.choose("Examples", "22 moves: two trees meet")
    app.link_has(start="13524678.")
    app.page.go_back()
    expect(app.page.get_by_role("combobox", name="Examples")).to_have_value("")


@pytest.mark.parametrize("zooms", [0, 2])
def test_presenting_a_graph_shows_its_map_wherever_its_tree_was_looked_at(app, zooms):
    app.open_at(3, graph="romania", algorithm="ucs")
    for _ in range(zooms):
        app.button("Zoom in").click()
    app.button("Present").click()
    expect(app.canvas).to_have_count(1)
    assert app.pixels().blue.sum() > 1000


def test_a_change_that_the_address_bar_has_yet_to_show_outlasts_a_reload(app):
    app.open_at(3)
    with app.page.expect_event("load"):
        app.page.evaluate("""async () => {
          const { updateLink } = await import("./static/js/state/navigation/address.js");
          for (const theme of ["light", "dark"]) updateLink({ theme });
          location.reload();
        }""")
    app.link_has(theme="dark", step="3")

"""Each way of entering a board, and the lesson when it cannot be solved."""

import re

import pytest
from playwright.sync_api import expect

import halfway
from tests.browser.driver import CALM, EXAMPLE, PHONE, extent, in_view
from tests.server import serving


def tile(app, number, board="Tiles of the first board"):
    name = f"Tile {number}," if number else "Blank,"
    return app.page.get_by_role("group", name=board).get_by_role("button", name=name)


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def test_typing_moves_the_grid_and_shows_solvability_before_any_search(app):
    app.open(**EXAMPLE, step="end")
    app.start.click()
    app.start.clear()
    app.start.press_sequentially("1 2 3\n4 5 6\n7 8 9")
    expect(tile(app, 8)).to_have_accessible_name("Tile 8, row 3, column 2")
    expect(app.text("9 was read as the blank")).to_be_visible()
    expect(app.text("✗ Unsolvable")).to_be_visible()
    app.goal.fill("123456780")
    expect(app.text("✓ Solvable")).to_be_visible()
    expect(app.status).to_contain_text("22 moves")
    app.goal.press("Enter")
    expect(app.status).to_contain_text("0 moves")


def test_a_pasted_pair_fills_both_fields(app):
    app.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    app.open()
    app.page.evaluate("(text) => navigator.clipboard.writeText(text)", "Start:\n2 8 3\n1 6 4\n7 _ 5\nGoal:\n1238_4765")
    app.start.select_text()
    app.start.press("ControlOrMeta+v")
    expect(app.start).to_have_value("2831647.5")
    expect(app.goal).to_have_value("1238.4765")
    app.edit()
    app.button("Undo").click()
    expect(app.goal).to_have_value("46758123.")


def test_files_can_be_dropped_or_opened(app):
    app.open()
    app.edit()
    make = """(bytes) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], "board.csv"));
        return data;
    }"""
    with app.page.expect_file_chooser() as chooser:
        app.button("Open a file…").click()
    chooser.value.set_files({"name": "b.txt", "mimeType": "text/plain", "buffer": "3120\n0132".encode("utf-16")})
    expect(app.start).to_have_value("3 1/2 0")
    expect(app.goal).to_have_value("0 1/3 2")
    dropped = app.page.evaluate_handle(make, list("目标\r\n1,2,3\r\n4,,6\r\n7,5,8\r\n".encode("gb18030")))
    app.goal.dispatch_event("drop", {"dataTransfer": dropped})
    expect(tile(app, 0, "Tiles of the second board")).to_have_accessible_name("Blank, row 2, column 2")


@pytest.mark.journey
def test_tiles_slide_on_a_click_and_swap_on_a_drag(app):
    app.open(start="12345678.")
    app.edit()
    tile(app, 3).click()
    expect(app.start).to_have_value("12.453786")
    tile(app, 4).drag_to(tile(app, 2))
    expect(app.start).to_have_value("14.253786")
    expect(app.text("✗ Unsolvable")).to_be_visible()
    app.page.keyboard.press("ControlOrMeta+z")
    expect(app.start).to_have_value("12.453786")


def test_the_grid_works_by_keyboard(app):
    app.open(start="12345678.")
    app.edit()
    tile(app, 0).focus()
    for key, text in ("ArrowLeft", "12345678."), ("Enter", "1234567.8"), ("Shift+ArrowUp", "1234587.6"):
        app.page.keyboard.press(key)
        expect(app.start).to_have_value(text)


@PHONE
def test_the_grid_works_by_touch(app):
    app.open(start="12345678.")
    app.edit()
    tile(app, 8).tap()
    expect(app.start).to_have_value("1234567.8")
    touch = app.page.context.new_cdp_session(app.page)
    for kind, points in ("Start", [middle(tile(app, 1))]), ("Move", [middle(tile(app, 5))]), ("End", []):
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect(app.start).to_have_value("5234167.8")


def test_size_named_goals_and_swapping(app):
    app.open(start="4 1 2 5 0 3")
    expect(app.start).to_have_accessible_description(re.compile("2x3 / 3x2"))
    app.button("2 × 3").click()
    app.edit()
    app.button("Spiral").click()
    expect(tile(app, 4, "Tiles of the second board")).to_have_accessible_name("Tile 4, row 2, column 3")
    expect(app.start).to_have_value("4 1 2 5 0 3")
    app.button("Swap").click()
    expect(app.start).to_have_value("1 2 3/0 5 4")
    expect(app.goal).to_have_value("4 1 2/5 0 3")
    app.choose("Columns", "5")
    expect(app.start).to_have_value("1 2 3/0 5 4")
    app.button("Make new 2 × 5 boards").click()
    expect(tile(app, 9)).to_be_visible()
    expect(app.text("✓ Solvable")).to_be_visible()


@pytest.mark.parametrize(
    ("start", "goal", "choices"),
    [("412503", "012345", {"Rows": "2"}), ("1 2 3 4 5 6 7 0", "", {"Rows": "2", "Columns": "4"})],
)
def test_choosing_a_size_keeps_what_was_typed(app, start, goal, choices):
    app.open()
    app.start.fill(start)
    app.goal.fill(goal)
    expect(app.start).to_have_attribute("aria-invalid", "true")
    app.edit()
    for name, length in choices.items():
        app.choose(name, length)
    expect(app.start).to_have_attribute("aria-invalid", "false")
    expect(tile(app, 0)).to_have_accessible_name(re.compile("row 2"))
    assert (app.start.input_value(), app.goal.input_value()) == (start, goal)


def test_sliding_a_tile_of_a_pair_in_one_box_keeps_its_goal(app):
    app.open()
    app.start.click()
    app.start.clear()
    app.start.press_sequentially("12345678. 123.46758")
    expect(tile(app, 0, "Tiles of the second board")).to_have_accessible_name("Blank, row 2, column 1")
    tile(app, 8).click()
    expect(app.start).to_have_value("1234567.8")
    expect(app.goal).to_have_value("123.46758")


@CALM
def test_a_start_alone_gets_the_usual_goal_and_the_result_is_old_until_it_is_searched(app):
    app.open()
    expect(app.status).to_contain_text("22 moves")
    app.start.fill("23415x768")
    expect(app.goal).to_have_value("")
    expect(app.text("This result is out of date")).to_be_visible()
    app.start.press("Enter")
    expect(app.status).to_contain_text("19 moves")
    expect(app.text("This result is out of date")).to_be_hidden()
    app.choose("Algorithm", "A*")
    expect(app.text("This result is out of date")).to_be_visible()
    app.open_at("end", algorithm="astar")
    expect(app.text("This result is out of date")).to_be_hidden()


def test_an_examples_goal_can_be_had_back(app):
    app.open()
    app.start.click()
    for key, goal in ("End", "46758123."), ("Backspace", ""), (".", ""):
        app.start.press(key)
        expect(app.goal).to_have_value(goal)
    app.button("Keep the example's goal").click()
    expect(app.goal).to_have_value("46758123.")


def test_a_lowered_budget_is_said_and_no_useless_button_is_offered(app):
    with serving("--max-states", "1000") as (app.address, _):
        app.open(start="8672543.1", algorithm="bfs", max_states=5000, step="end")
        expect(app.status).to_contain_text("Stopped at the limit")
        in_view(app.page.locator(".notices").get_by_text("1,000"))
        app.wait_for_replies()
        expect(app.page.locator(".notices").get_by_role("button")).to_have_count(0)


def test_random_boards_and_exact_distances(app):
    app.open()
    app.edit()
    app.button("Random").click()
    expect(app.start).not_to_have_value("13524678.")
    random = app.start.input_value()
    assert halfway.solve(random, "46758123.")["status"] == "solved"
    app.page.get_by_role("spinbutton", name="Number of moves").fill("17")
    app.button("moves away").click()
    expect(app.start).not_to_have_value(random)
    assert halfway.solve(app.start.input_value(), "46758123.")["length"] == 17
    app.page.get_by_role("spinbutton", name="Number of moves").fill("32")
    app.button("moves away").click()
    expect(app.text("the farthest are 31 moves away")).to_be_visible()


@CALM
def test_every_example_says_its_true_length(app):
    app.open()
    for label in app.page.get_by_role("combobox", name="Examples").locator("option").all_text_contents()[1:]:
        app.choose("Examples", label)
        length = re.search(r"\d+ moves", label)
        expect(app.status).to_contain_text(length[0] if length else "Unsolvable" if "No" in label else "21 moves")


@CALM
@pytest.mark.parametrize(("way", "outcome"), [("Swap tiles 1 and 8", "meet"), ("Use the spiral goal", "5 moves")])
def test_an_unsolvable_pair_is_explained_with_ways_out(app, way, outcome):
    app.open(start="812043765")
    expect(app.text("11 inversions: odd")).to_be_visible()
    expect(app.text("0 inversions: even")).to_be_visible()
    app.button(way).click()
    expect(app.status).to_contain_text(outcome)


def test_even_widths_count_the_blanks_row(app):
    app.open(start="1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0")
    expect(app.text("1 inversion + blank in row 4 = 5: odd")).to_be_visible()


def test_searching_anyway_shows_two_halves_that_never_touch(app):
    app.open(start="812043765")
    app.button("Search anyway").click()
    app.skip()
    expect(app.status).to_contain_text("A frontier became empty")
    picture = app.pixels()
    assert extent(picture.orange)[0] - extent(picture.blue)[1] > 15


@pytest.mark.browser_context_args(viewport={"width": 1280, "height": 720})
def test_search_and_the_verdict_stay_in_sight_on_a_short_screen(app):
    app.open_at("end", start="5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12", algorithm="astar")
    expect(app.button("Search")).to_be_in_viewport(ratio=1)
    expect(app.text("✓ Solvable")).to_be_in_viewport(ratio=1)


@CALM
def test_typed_boards_go_along_to_other_views_and_outlast_the_lessons(app):
    app.open_at("end")
    app.start.fill("8672543.1")
    app.goal.fill("12345678.")
    app.link("Compare").click()
    expect(app.status).to_contain_text("31 moves")
    app.link("Learn").click()
    for view, words in {"Predict": "Question", "Find the bug": "faulty code", "Explore": "31 moves"}.items():
        app.page.get_by_role("link", name=view).click()
        expect(app.status).to_contain_text(words)


@CALM
def test_arrow_keys_walk_through_the_examples(app):
    app.open()
    for length in 3, 5:
        app.page.get_by_role("combobox", name="Examples").press("ArrowDown")
        expect(app.status).to_contain_text(f" {length} moves")


@CALM
@pytest.mark.parametrize(
    ("opened", "space", "text", "outcome"),
    [
        (EXAMPLE, "graph", "start S\ngoal G\nS -> A 1\nA -> G 2\nS -> B 5\nB -> G 5\nS -> G 9", "costs 3"),
        ({"graph": "romania"}, "maze", "S.#\n#.#\n#.G", "4 moves"),
    ],
)
def test_a_whole_problem_pasted_into_start_is_offered_as_one(app, opened, space, text, outcome):
    app.open_at(0, **opened, algorithm="ucs", max_states=500)
    app.start.fill(text)
    app.button(f"Open it as a {space}").click()
    app.link_has(**{space: text})
    app.slider.press("End")
    expect(app.status).to_contain_text(outcome)


def test_the_editor_says_why_it_has_no_tiles_until_a_board_can_be_read(app):
    app.open(start="13524")
    app.edit()
    expect(app.page.get_by_text("No board yet")).to_have_count(2)
    expect(app.text("Click a tile to slide it")).to_be_hidden()
    app.start.fill("13524678.")
    expect(app.page.get_by_text("No board yet")).to_have_count(0)
    expect(app.text("Click a tile to slide it")).to_be_visible()

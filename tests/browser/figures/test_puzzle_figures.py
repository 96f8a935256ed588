"""The figures of sliding-tile puzzles, as a reader uses them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import CALM, PHONE, in_view
from tests.browser.student import practise

NUMBER = "number How many? = 4: 1"
SEVEN_OUT_OF_PLACE = "start=12374658."


def open_scene(app, kind, link, options="", parts=""):
    parts_block = f"```parts\n{parts}\n```\n\n" if parts else ""
    practise(app, f"## Scene\n\nWords.\n\n```figure {kind}\n{options}\n```\n\n{parts_block}[Open](?{link})\n")


def tile(app, number):
    return app.page.get_by_role("group", name="Your board").get_by_role("button", name=f"Tile {number},")


def slide(app, *numbers):
    for number in numbers:
        tile(app, number).click()


def answer_four(app):
    app.page.get_by_role("main").get_by_role("textbox").press_sequentially("4")
    app.button("Check").click()


def depth_slider(app):
    return app.page.get_by_role("slider", name="Depth")


def items(app, name):
    return app.page.get_by_role("list", name=name).get_by_role("listitem")


def names(locator):
    return [each.get_attribute("aria-label") for each in locator.all()]


@CALM
@pytest.mark.journey
def test_a_board_is_solved_by_clicks_and_arrow_keys(app):
    open_scene(app, "board", "start=413.26758")
    slide(app, 4, 1)
    for key in "ArrowUp", "ArrowUp", "ArrowLeft":
        app.page.keyboard.press(key)
    expect(app.text("Solved in 5 moves")).to_be_visible()


@CALM
def test_only_a_tile_beside_the_blank_moves_and_moves_can_be_undone(app):
    open_scene(app, "board", "start=413.26758")
    slide(app, 6, 8, 4, 1)
    expect(app.text("2 moves so far")).to_be_visible()
    app.button("Undo").click()
    expect(tile(app, 1)).to_have_accessible_name("Tile 1, row 1, column 2")
    app.button("Start again").click()
    expect(tile(app, 4)).to_have_accessible_name("Tile 4, row 1, column 1")


@PHONE
def test_a_tile_follows_a_swipe_towards_the_blank(app):
    open_scene(app, "board", "start=413.26758")
    touch = app.page.context.new_cdp_session(app.page)
    for number, down in (7, 40), (4, 40):  # The blank is above 7 and below 4.
        box = tile(app, number).bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        for kind, points in ("Start", [{"x": x, "y": y}]), ("Move", [{"x": x, "y": y + down}]), ("End", []):
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect(tile(app, 4)).to_have_accessible_name("Tile 4, row 2, column 1")
    expect(app.text("1 move so far")).to_be_visible()


@CALM
def test_the_move_that_solves_the_board_checks_the_answer(app):
    open_scene(app, "board", "start=413.26758", parts="moves: 1")
    slide(app, 4, 1, 2, 5, 8)
    expect(app.page.get_by_role("main").get_by_role("textbox")).to_have_value("URDDR")
    expect(app.text("Correct")).to_be_visible()


@CALM
def test_typed_moves_are_shown_on_the_board(app):
    open_scene(app, "board", "start=413.26758", parts="moves: 1")
    app.page.get_by_role("main").get_by_role("textbox").press_sequentially("up right")
    expect(tile(app, 1)).to_have_accessible_name("Tile 1, row 1, column 1")


@CALM
def test_a_clicked_neighbour_moves_to_the_middle_and_keeps_the_focus(app):
    open_scene(app, "neighbours", "start=1234.5786")
    neighbours = app.page.get_by_role("button", name=re.compile(r"^Slide \d"))
    expect(neighbours).to_have_count(4)
    app.button("Slide 2 down: 1 0 3/4 2 5/7 8 6").click()
    app.button("Slide 1 right: 0 1 3/4 2 5/7 8 6").click()
    expect(app.button("The board in the middle: 0 1 3/4 2 5/7 8 6")).to_be_focused()
    assert names(neighbours) == ["Slide 1 left: 1 0 3/4 2 5/7 8 6", "Slide 4 up: 4 1 3/0 2 5/7 8 6"]


def test_a_board_in_a_ring_tells_its_neighbours(app):
    open_scene(app, "all-boards", "start=312.&goal=123.", "show: unreachable")
    expect(app.page.get_by_role("group", name="that the start cannot reach").get_by_role("button")).to_have_count(12)
    app.button("Goal 1 2/3 0").click()
    expect(app.text("Slide 3 to reach one, or 2 to reach the other")).to_be_visible()


def test_deeper_layers_wait_for_the_answer(app):
    open_scene(app, "layers", "start=13524678.", "step: 4\nstop: 4\nreveal: 12", NUMBER)
    depth_slider(app).press("End")
    expect(depth_slider(app)).to_have_value("4")
    expect(items(app, "States in each layer")).to_have_text(["10", "21", "42", "83", "164"])  # count, then depth
    answer_four(app)
    expect(app.text("Depth 12 has 748 states. That makes 1,850 visited so far.")).to_be_visible()
    depth_slider(app).press("End")
    expect(app.text("Depth 31 has 2 states. That makes 181,440 visited so far.")).to_be_visible()


@PHONE
def test_the_chosen_depth_is_in_view_when_the_table_is_too_long(app):
    open_scene(app, "layers", "start=13524678.", "compare: no-visited-set\nstep: 22\nlast: 22")
    expect(app.row(re.compile("^22 "))).to_have_text(["23,952", "6,442,450,944"])
    in_view(app.row(re.compile("^22 ")).last, depth_slider(app))


@CALM
def test_the_discs_have_the_areas_of_their_counts(app):
    open_scene(app, "layers", "start=13524678.&goal=spiral", "compare: both-ends\nstep: 11")
    both = app.page.get_by_role("group", name="From both ends")
    expect(both).to_contain_text("90 within 6 moves of the start69 within 5 moves of the goal")
    alone, from_start, from_goal = (disc.bounding_box()["width"] ** 2 for disc in app.page.locator(".discs i").all())
    assert [1102 * from_start / alone, 1102 * from_goal / alone] == pytest.approx([90, 69], rel=0.01)


@CALM
@pytest.mark.parametrize(
    ("start", "number", "sentence", "count"),
    [
        ("12374658.", 8, "Tile 8 slid sideways", "4 inversions: even"),
        ("12374658.", 6, "jumped over 5 and 8, which added 1 inversion and removed 1.", "4 inversions: even"),
        ("21345678.", 6, "jumped over 7 and 8, which added 2 inversions.", "3 inversions: odd"),
        ("12345.786", 6, "jumped over 7 and 8, which removed 2 inversions.", "0 inversions: even"),
        ("123.", 2, "jumped over 3, which added 1 inversion.", "+ the blank's row 1 = 2: even"),
    ],
)
def test_a_move_says_what_it_did_to_the_inversions(app, start, number, sentence, count):
    open_scene(app, "inversions", f"start={start}")
    slide(app, number)
    expect(app.text(sentence)).to_be_visible()
    expect(app.page.get_by_text(count).last).to_be_visible()


def test_two_tiles_can_be_swapped_from_the_keyboard(app):
    open_scene(app, "inversions", "start=12345678.")
    app.button("Swap two tiles").press("Enter")
    for key in "Shift+Tab", "Enter", "Shift+Tab", "Shift+Tab", "Enter":
        app.page.keyboard.press(key)
    expect(app.text("Swapping 8 and 6 is not a legal move. It took the count from 0 to 3")).to_be_visible()


def test_the_inversions_are_hidden_until_the_answer(app):
    open_scene(app, "inversions", SEVEN_OUT_OF_PLACE, "hide: count", NUMBER)
    row = app.page.get_by_role("img", name="The tiles in one row")
    expect(row).to_have_accessible_name("The tiles in one row: 1 2 3 7 4 6 5 8")
    expect(app.text("? inversions")).to_be_visible()
    answer_four(app)
    expect(row).to_have_accessible_name(re.compile("Inversions: 7 before 4, 7 before 6, 7 before 5, 6 before 5$"))


@CALM
def test_the_blanks_colour_alternates(app):
    open_scene(app, "chessboard", SEVEN_OUT_OF_PLACE)
    slide(app, 6, 4, 8, 6)
    expect(app.text("The blank is back in its first cell after 4 moves")).to_be_visible()
    colours = [name.split()[-1] for name in names(items(app, "The colour of the blank's cell"))]
    assert colours == ["light", "dark", "light", "dark", "light"]


@CALM
def test_the_estimate_is_hidden_and_then_follows_the_board_and_the_heuristic(app):
    open_scene(app, "estimate", f"{SEVEN_OUT_OF_PLACE}&algorithm=astar", "hide: total", NUMBER)
    expect(app.text("Manhattan distance: h = ?")).to_be_visible()
    answer_four(app)
    expect(app.text("Manhattan distance: h = 4")).to_be_visible()
    assert [name[-1] for name in names(items(app, "What each tile adds"))] == list("00012010")
    slide(app, 8)
    expect(app.text("Tile 8 moved away from its place, so h rose by 1.")).to_be_visible()
    app.button("Misplaced tiles").click()
    expect(app.text("Misplaced tiles: h = 4")).to_be_visible()


@CALM
@pytest.mark.parametrize(("kind", "options"), [("inversions", "hide: count"), ("estimate", "hide: total")])
def test_a_question_that_is_asked_again_shows_its_own_board(app, kind, options):
    open_scene(app, kind, SEVEN_OUT_OF_PLACE, options, NUMBER)
    answer_four(app)
    slide(app, 6)
    app.button("Answer again").click()
    expect(app.page.get_by_role("img", name="The board:")).to_have_accessible_name("The board: 1 2 3/7 4 6/5 8 0")


def test_a_board_opens_with_its_caption_whatever_the_step_option_says(app):
    open_scene(app, "board", "start=413.26758", "caption: Try this one\nstep: 2")
    expect(app.text("Try this one")).to_be_visible()


@PHONE
@pytest.mark.parametrize(
    ("kind", "link", "options"),
    [
        ("board", "start=413.26758", ""),
        ("neighbours", "start=1234.5786", ""),
        ("all-boards", "start=312.", "show: unreachable"),
        ("inversions", SEVEN_OUT_OF_PLACE, ""),
        ("chessboard", SEVEN_OUT_OF_PLACE, ""),
        ("estimate", SEVEN_OUT_OF_PLACE, ""),
    ],
)
def test_every_tile_is_in_view_and_legible_on_a_phone(app, kind, link, options):
    open_scene(app, kind, link, options)
    tiles = app.page.locator(".live-figure .tile:not(.hole)")
    in_view(tiles.first, *tiles.all())
    assert min(tiles.evaluate_all("(all) => all.map((tile) => parseFloat(getComputedStyle(tile).fontSize))")) >= 11

"""Type two boards, watch the frontiers meet, see the shortest path."""

import re
from contextlib import closing
from http.client import HTTPConnection
from itertools import pairwise
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.driver import EXAMPLE, extent
from tests.helpers import HARD_4X4, moved
from tests.server import ENDLESS, health, serving, url, wait_until


@pytest.mark.journey
def test_two_trees_grow_until_they_touch(app):
    app.open(start="123456708")
    app.search("13524678.", "46758123.")
    app.link_has(start="13524678.")
    expect(app.slider).to_have_attribute("max", "1341")
    expect(app.button("Pause")).to_be_visible()

    app.slider.fill("300")
    early = app.pixels()
    assert extent(early.orange)[0] - extent(early.blue)[1] > 60

    app.choose("Speed", "8×")
    app.button("Play").click()
    expect(app.status).to_contain_text(
        "The frontiers meet: 11 + 11 = 22 moves. 2,114 states reached; BFS alone needs 94,765."
    )
    expect(app.button("Play")).to_be_visible()
    late = app.pixels()
    # The path runs unbroken from one root to the other.
    path = (late.blue_frontier | late.orange | late.ink)[len(late.all) // 2 - 50 : len(late.all) // 2 + 40]
    width = path.shape[1]
    assert path[:, width // 3 : 2 * width // 3].any(axis=0).mean() > 0.9

    app.tab("Work")
    expect(app.row("Expanded")).to_have_text(["706", "635", "1,341"])
    boards = app.boards("Shortest path")
    assert (len(boards), boards[0], boards[-1]) == (
        23,
        [1, 3, 5, 2, 4, 6, 7, 8, 0],
        [4, 6, 7, 5, 8, 1, 2, 3, 0],
    )
    assert all(tuple(after) in [moved(before, 3, move) for move in "UDLR"] for before, after in pairwise(boards))


@pytest.mark.journey
def test_plain_bfs_is_one_tree_growing_toward_the_goal(app):
    app.open()
    app.choose("Algorithm", "BFS")
    app.search("8672543.1", "12345678.")
    expect(app.slider).to_have_attribute("max", "181347")
    app.slider.fill("5000")
    early = app.pixels()
    assert extent(early.orange)[0] - extent(early.blue)[1] > 100
    app.page.keyboard.press("End")
    expect(app.row("Reached")).to_have_text(["181,439"])
    late = app.pixels()
    assert late.blue.sum() > 5 * late.orange.sum() > 0
    expect(app.path).to_have_count(32)


@pytest.mark.journey
def test_an_unsolvable_pair(app):
    app.open()
    app.search("12345687.", "12345678.")
    expect(app.status).to_contain_text("Unsolvable")
    expect(app.path).to_have_count(0)


@pytest.mark.journey
def test_a_mistyped_board_is_explained_beside_its_field_and_kept(app):
    app.open()
    app.search("11345678.", "12345678.")
    expect(app.start).to_have_accessible_description(re.compile("tile 1 appears twice and tile 2 is missing"))
    expect(app.start).to_have_value("11345678.")
    expect(app.start).to_be_focused()
    app.goal.fill("1 2 3 4 5 6 7 <img> 0")
    app.start.fill("12345678.")
    expect(app.goal).to_have_accessible_description(re.compile("“<img>” is not a tile"))


@pytest.mark.journey
def test_buttons_and_keys_move_the_clock(app):
    app.open_at(0)
    presses = ("ArrowRight", 1), ("ArrowRight", 2), ("Shift+ArrowRight", 4), ("PageDown", 6), ("ArrowLeft", 5)
    for key, step in *presses, ("Shift+ArrowLeft", 4), ("End", 1341), ("Home", 0):
        app.page.keyboard.press(key)
        expect(app.slider).to_have_value(str(step))
    clicks = (
        ("Skip to the answer", 1341),
        ("Previous expansion", 1340),
        ("Previous layer", 1126),
        ("Next expansion", 1127),
    )
    for name, step in *clicks, ("Next layer", 1341):
        app.button(name).click()
        expect(app.slider).to_have_value(str(step))
    app.slider.fill("0")
    app.page.keyboard.press("]")
    expect(app.page.get_by_role("combobox", name="Speed")).to_have_value("2")
    app.page.keyboard.press("Space")
    expect(app.slider).not_to_have_value("0")
    app.page.keyboard.press("Space")
    expect(app.button("Play")).to_be_visible()


def test_the_picture_depends_only_on_the_step_and_the_camera(app):
    app.open_at(700)
    whole = app.pixels().all
    app.slider.fill("1200")
    app.slider.fill("700")
    assert (app.pixels().all == whole).all()

    left = extent(app.pixels().blue)[0]
    app.page.mouse.move(700, 400)
    app.page.mouse.down()
    app.page.mouse.move(740, 400, steps=3)
    app.page.mouse.up()
    assert abs(extent(app.pixels().blue)[0] - left - 40) <= 1
    app.page.mouse.wheel(0, 400)
    assert extent(app.pixels().blue)[0] > left + 100
    app.button("Fit the picture").click()
    assert (app.pixels().all == whole).all()


def test_moves_can_be_copied_and_the_large_board_slides(app):
    app.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    app.open_at("end", start="12345678.", goal="123.46758")
    app.tab("Path")
    app.button("Copy moves").click()
    assert app.page.evaluate("() => navigator.clipboard.readText()") == "LUL"
    app.button("Slide the tiles").click()
    expect(app.text("Move 3 of 3")).to_be_visible()
    expect(app.page.locator(".walk").get_by_role("img")).to_have_accessible_name("1 2 3/0 4 6/7 5 8")


def test_a_new_search_cancels_the_old(app):
    app.open(start=HARD_4X4 + "/16 17 18 19", algorithm="bfs", exhaust="true", step="end")
    expect(app.status).to_contain_text("states so far")
    with app.page.expect_event("requestfailed", lambda request: "trace" in request.url):
        app.search("1234567.8", "12345678.")
    app.skip()
    expect(app.status).to_contain_text("1 move.")


@pytest.mark.journey
def test_a_broken_stream_says_so_and_offers_a_retry(app):
    def cut_short(route):
        route.fulfill(body="".join(route.fetch().text().splitlines(keepends=True)[:2]))

    app.page.route("**/trace", cut_short, times=1)
    app.open(**EXAMPLE, step="end")
    expect(app.status).to_contain_text("The search was interrupted")
    app.button("Retry").click()
    expect(app.status).to_contain_text("22 moves")


@pytest.mark.journey
def test_a_limit_says_what_it_learned_and_offers_what_will_work(app):
    app.open(**EXAMPLE, algorithm="bfs", max_states=50_000, step="end")
    expect(app.status).to_contain_text("at least 20 moves")
    app.button("Try Bidirectional BFS").click()
    app.link_has(algorithm="bidirectional")
    app.skip()
    expect(app.status).to_contain_text("22 moves")


def test_beyond_the_recorded_steps_there_are_counts_and_the_path(app):
    app.open_at(
        "end",
        start="5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12",
        goal="0 2 3 4/1 5 6 8/9 10 7 11/13 14 15 12",
        algorithm="bfs",
    )
    expect(app.text("After 500,000 states, only the counts and the path are recorded")).to_be_visible()
    expect(app.path).to_have_count(20)
    assert app.pixels().blue.sum() > 10_000
    app.from_menu("Export")
    app.choose("Format", "Steps (CSV)")
    expect(app.text("steps are recorded only for the first 500,000 states")).to_be_visible()


def test_the_bars_of_a_bfs_that_was_cut_short_say_so(app):
    app.open_at("end", start="5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12", goal="2 3 4 0/1 5 6 8/9 10 7 11/13 14 15 12")
    expect(app.status).to_contain_text("BFS alone needs more than 1,000,000")
    expect(app.text("BFS alone, stopped at 1,000,00")).to_be_visible()


def test_a_long_15_puzzle_search_is_drawn_at_every_stage(app):
    """An attribute that is not a number is a console error, which fails the test."""
    app.open_at("end", start=HARD_4X4, algorithm="idastar", max_states=3_000_000)
    app.tab("Work")
    for share in 1, 0.5, 0.1, 0:
        app.slider.fill(str(int(share * int(app.slider.get_attribute("max")))))
        assert app.pixels().blue.sum() > 500


def test_a_busy_server_is_explained_and_tried_again(app):
    with serving("--memory-mb", "64") as (app.address, _):
        with closing(HTTPConnection(urlsplit(app.address).netloc)) as other_user:
            other_user.request("GET", url("", "solve", **ENDLESS))
            wait_until(lambda: health(app.address)["reserved_mb"])
            app.open(start=HARD_4X4, algorithm="bidirectional", step="end")
            expect(app.status).to_contain_text("The server is busy")
        expect(app.status).to_contain_text("A solution takes at least")
    app.forgive("503")

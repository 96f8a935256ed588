"""On a phone, nothing in a figure runs into its neighbour, and a picture names what it shows."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE, RECORD_TEXT, in_view

pytestmark = PHONE


def least_gap(locator):
    """The least distance between two of these elements, along the axis on which they are further apart."""
    boxes = [element.bounding_box() for element in locator.all()]
    return min(
        max(max(a[at] - b[at] - b[size], b[at] - a[at] - a[size]) for at, size in (("x", "width"), ("y", "height")))
        for a, b in combinations(boxes, 2)
    )


def test_the_edges_of_two_rings_show_between_their_boards(app):
    app.open(view="learn", chapter="growth", scene=4)
    boards = app.page.locator(".rings-of-boards").get_by_role("button")
    expect(boards).to_have_count(24)
    assert least_gap(boards) > 12


def test_a_tree_of_boards_names_its_start_and_shows_its_goal(app):
    app.open(view="learn", chapter="bfs", scene=6, step="end")
    in_view(app.page.get_by_role("img", name="The goal:"))
    expect(app.page.locator(".state-label")).to_have_text(["start", "goal"], ignore_case=True)
    assert least_gap(app.page.locator(".state-label, .figure-state")) > 0


def test_a_search_figure_does_not_name_moves_by_letter(app):
    app.page.add_init_script(RECORD_TEXT)
    app.open(view="learn", chapter="puzzle", scene=5, step=2)
    app.page.wait_for_function("() => window.drawn.includes('8')")
    assert not set(app.page.evaluate("() => window.drawn")) & set("UDLR")


@pytest.mark.usefixtures("context")
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_first_screens_legend_ends_above_the_playback_bar(app, lang):
    app.open(lang=lang)
    in_view(app.page.locator(".introduction"), app.page.locator(".legend"))
    tools, bar = (app.page.locator(part).bounding_box() for part in (".tools", ".transport"))
    assert tools["y"] + tools["height"] <= bar["y"]


def test_explore_names_a_scenes_order_of_children(app):
    app.open(view="learn", chapter="bfs", scene=2)
    app.link("Open in Explore").click()
    expect(app.text("neighbours in alphabetical order")).to_be_visible()

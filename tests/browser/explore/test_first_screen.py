"""What a newcomer is told on the first screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import EXAMPLE, LAPTOP, PHONE, in_view

SENTENCE = "two searches grow from the start board and the goal board until they meet"
LINK = "New to search? Start here"


@PHONE
@pytest.mark.journey
def test_it_says_what_is_shown_and_leads_to_the_first_chapter(app):
    app.open()
    expect(app.status).to_contain_text("has reached")
    in_view(app.text(SENTENCE), app.link(LINK), app.canvas)
    app.link(LINK).click()
    app.link_has(view="learn", chapter="puzzle")


@LAPTOP
def test_the_sentence_takes_no_room_from_the_picture(app):
    app.open()
    expect(app.link(LINK)).to_be_visible()
    with_sentence = app.canvas.bounding_box()["height"]
    app.open_at(3)
    expect(app.link(LINK)).to_have_count(0)
    assert with_sentence == pytest.approx(app.canvas.bounding_box()["height"], abs=1)


def test_the_sentence_goes_when_another_algorithm_is_chosen(app):
    app.open()
    expect(app.text(SENTENCE)).to_be_visible()
    app.choose("Algorithm", "BFS")
    app.button("Search").click()
    app.link_has(algorithm="bfs")
    expect(app.text(SENTENCE)).to_have_count(0)


def test_the_sentence_goes_when_the_searches_cannot_meet(app):
    app.open()
    expect(app.text(SENTENCE)).to_be_visible()
    app.search("31524678.", EXAMPLE["goal"])
    expect(app.status).to_contain_text("Unsolvable")
    expect(app.text(SENTENCE)).to_have_count(0)


@pytest.mark.parametrize("look", ["present", "embed"])
def test_it_is_absent_from_a_presentation_and_a_frame(app, look):
    app.open(**{look: 1})
    expect(app.status).to_contain_text("Bidirectional BFS")
    expect(app.link(LINK)).to_have_count(0)


def test_a_queue_gives_the_depth_of_each_board(app):
    app.open_at(2, algorithm="bfs", start="12345678.", goal="123.46758")
    boards = app.page.get_by_role("list", name="Start's queue").get_by_role("listitem")
    expect(boards).to_contain_text(["depth 1", "depth 2", "depth 2"])

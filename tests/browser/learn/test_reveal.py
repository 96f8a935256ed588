"""What the picture does when a scene is answered, and answering in the queue."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import CALM, PHONE
from tests.browser.reader import box, feedback, number_of, open_scene
from tests.browser.slides import press

MOVING = pytest.mark.browser_context_args(reduced_motion="no-preference")
SPREADING = ("heuristics", "No sense of direction")
A_STAR_PROOF = ("heuristics", "Why A* finds a cheapest path")


def position(app):
    return app.page.locator(".figure-position")


def card(app, name):
    return app.page.get_by_role("list", name="Priority queue").get_by_role("listitem").filter(has_text=name)


@MOVING
def test_a_right_answer_plays_the_search_on_and_the_reader_can_pause_it(app):
    open_scene(app, *SPREADING)
    app.page.clock.install()
    app.page.clock.pause_at(app.page.evaluate("Date.now() / 1000 + 60"))
    app.button("Zerind").click()
    for step in 2, 3, 4:
        expect(position(app)).to_have_text(f"Step {step}")
        app.page.clock.run_for(1100)
    app.button("Pause").click()
    app.page.clock.run_for(5000)
    expect(position(app)).to_have_text("Step 5")
    app.page.clock.resume()


@MOVING
def test_playing_on_stops_at_the_reveal_step(app):
    open_scene(app, "bfs", "Wait your turn")
    app.button("B").click()
    expect(position(app)).to_have_text("Step 3")
    expect(app.button("Play")).to_be_visible()


@CALM
def test_a_click_in_the_queue_answers_and_reduced_motion_goes_straight_to_the_end(app):
    open_scene(app, *SPREADING)
    card(app, "Zerind").click()
    expect(feedback(app)).to_contain_text("Correct.")
    expect(position(app)).to_have_text("Step 13")
    expect(app.button("Play")).to_be_visible()


@CALM
@pytest.mark.parametrize(
    ("scene", "answer", "cards"),
    [
        (("heuristics", "Add the two together"), "Rimnicu", {"Rimnicu": "413", "Fagaras": "415"}),
        (A_STAR_PROOF, "Pitesti has a smaller f", {"Pitesti": "417", "Bucharest": "450"}),
        (("uninformed", "Don't stop too early"), "When G is the cheapest", {"G": "g = 8"}),
    ],
)
def test_the_queue_shows_what_the_explanation_says(app, scene, answer, cards):
    open_scene(app, *scene)
    app.page.get_by_role("button", name=answer).click()
    expect(box(app)).to_contain_text("Correct.")
    for name, score in cards.items():
        expect(card(app, name)).to_contain_text(score)


@CALM
def test_the_clicker_steps_through_the_search_after_its_answer_and_back(app):
    app.open(lesson="heuristics", scene=number_of(*SPREADING), present=1)
    expect(position(app)).to_have_text("Locked until you answer")
    forward = [press(app) for _ in range(12)]
    assert [(each.step, each.is_revealed) for each in forward] == [(f"Step {step}", True) for step in range(2, 14)]
    assert [press(app, "PageUp") for _ in range(11)] == forward[-2::-1]
    assert not press(app, "PageUp").is_revealed


@PHONE
def test_a_phone_keeps_the_space_between_words_on_a_card(app):
    open_scene(app, "bfs", "Now you be the computer")
    expect(app.page.get_by_role("list", name="Queue").get_by_text("depth 0")).to_have_css("word-spacing", "0px")


@PHONE
def test_a_phone_shows_whole_cards_and_counts_the_rest(app):
    open_scene(app, *A_STAR_PROOF)
    expect(card(app, "Oradea")).to_have_css("opacity", "0")
    expect(card(app, "Bucharest")).to_have_css("opacity", "1")
    shown, count = card(app, "Bucharest").bounding_box(), app.text("+2").bounding_box()
    assert shown["x"] + shown["width"] <= count["x"]


def test_the_badges_of_a_path_count_its_moves(app):
    open_scene(app, "puzzle", "Find a shortest path")
    for moves, name in enumerate("SBE"):
        app.button(name).click()
        expect(app.button(name).locator("small")).to_have_text(str(moves))


def test_a_state_on_two_paths_is_narrated_as_such(app):
    open_scene(app, "uninformed", "A little deeper each time", step=9)
    expect(app.text("The path to B hit the depth limit. Expanded B on another path, at depth 1.")).to_be_visible()

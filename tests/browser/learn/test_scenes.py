"""Reading and answering one scene of a chapter."""

import pytest
from playwright.sync_api import expect

from tests.browser.reader import (
    COUNTING,
    QUEUE,
    REPAIR,
    STOPPING,
    box,
    expect_chips,
    expect_query,
    feedback,
    heading,
    number_of,
    open_scene,
)
from tests.browser.student import click


@pytest.mark.journey
def test_a_wrong_path_is_explained_and_a_right_one_gets_the_note(app):
    open_scene(app, *STOPPING)
    click(app, [*"SEABG", "Check"])
    expect(feedback(app)).to_contain_text("Not quite. That is the path that the search found.")
    expect(box(app)).not_to_contain_text("has only 3 edges")
    click(app, ["Remove G", "Remove A", "Remove B", "E"])
    expect_chips(app, "S")
    expect(feedback(app)).to_be_empty()
    click(app, [*"DBG", "Check"])
    expect(feedback(app)).to_have_text("Correct.")
    expect(box(app)).to_contain_text("has only 3 edges")
    expect(box(app)).to_be_focused()


@pytest.mark.parametrize("typed", ["sdbg", "S, D, B, G", "S -> D -> B -> G", "S，D，B，G", "S to D to B to G"])
def test_states_can_be_typed(app, typed):
    open_scene(app, *STOPPING)
    box(app).get_by_role("textbox").press_sequentially(typed + "\n")
    expect(feedback(app)).to_have_text("Correct.")


def test_text_that_is_no_state_is_kept_and_named(app):
    open_scene(app, *STOPPING)
    field = box(app).get_by_role("textbox")
    field.press_sequentially("SDx\n")
    expect(feedback(app)).to_contain_text("x")
    expect(field).to_have_value("x")
    field.press("Backspace")
    field.press("Backspace")
    expect_chips(app, "S")


def test_the_answer_is_offered_only_after_a_wrong_try(app):
    open_scene(app, *STOPPING)
    app.button("Check").click()
    expect(feedback(app)).to_contain_text("Give an answer first")
    expect(app.button("Show the answer")).to_have_count(0)
    click(app, [*"SG", "Check", "Show the answer"])
    expect(box(app)).to_contain_text("SDBG")
    expect(app.button("D")).to_have_attribute("aria-pressed", "true")
    expect(box(app)).to_contain_text("has only 3 edges")
    app.button("Answer again").click()
    expect(box(app)).not_to_contain_text("has only 3 edges")
    expect_chips(app, "")


def test_a_note_without_a_question_is_shown_on_request(app):
    open_scene(app, "puzzle", "Play it first")
    expect(box(app)).not_to_contain_text("The quickest way is")
    app.button("Show the explanation").click()
    expect(box(app)).to_contain_text("The quickest way is")


def test_the_link_has_the_step_and_cannot_pass_the_stop(app):
    scene = f"view=learn&chapter=bfs&scene={number_of(*QUEUE)}"
    open_scene(app, *QUEUE, step=5)
    expect_query(app, f"{scene}&step=2")
    app.button("B").click()
    expect(feedback(app)).to_have_text("Correct.")
    expect_query(app, f"{scene}&step=3")
    app.button("Share").click()
    expect(app.page.get_by_role("dialog").get_by_role("textbox").first).to_have_value(app.page.url)
    app.page.keyboard.press("Escape")
    app.link("Next").click()
    expect_query(app, f"view=learn&chapter=bfs&scene={number_of(*QUEUE) + 1}")


@pytest.mark.journey
def test_explore_opens_the_same_step_and_back_returns_to_the_scene(app):
    open_scene(app, *QUEUE)
    click(app, ["Step", "Step", "C"])
    expect(feedback(app)).to_contain_text("Another state has waited longer")
    app.link("Open in Explore").click()
    expect(app.slider).to_have_value("2")
    app.link_has(algorithm="bfs", order="alphabetical")
    app.page.go_back()
    expect(feedback(app)).to_contain_text("Another state has waited longer")
    expect_query(app, f"view=learn&chapter=bfs&scene={number_of(*QUEUE)}&step=2")


@pytest.mark.journey
def test_an_answer_and_its_feedback_outlast_a_reload_and_a_change_of_language(app):
    open_scene(app, *COUNTING)
    box(app).get_by_role("textbox").press_sequentially("0\n")
    expect(feedback(app)).to_contain_text("The blank counts too")
    app.page.reload()
    expect(feedback(app)).to_contain_text("The blank counts too")
    app.button("中文").click()
    chinese = app.page.get_by_role("region", name="试一试")
    expect(chinese.get_by_role("textbox")).to_have_value("0")
    expect(chinese.get_by_role("status")).to_contain_text("空格")


def test_the_readers_own_board_hides_the_question_and_stays_in_its_scene(app):
    open_scene(app, *COUNTING, own_board="12345678.")
    expect(box(app)).to_have_count(0)
    app.link("Next").click()
    expect(box(app)).to_be_visible()
    assert "own_board" not in app.page.url


def test_code_is_checked_in_the_box_and_kept(app):
    open_scene(app, *REPAIR)
    app.button("Run").click()
    expect(feedback(app)).to_contain_text("Which end of the queue", timeout=60_000)
    app.text("state = queue.pop()").click()
    for key in "End", "ArrowLeft", "ArrowLeft", *"left":
        app.page.keyboard.press(key)
    app.page.reload()
    app.button("Run").click()
    expect(feedback(app)).to_contain_text("Correct.", timeout=60_000)


def test_explores_keys_do_nothing(app):
    app.open(view="learn")
    expect(app.link("Start chapter 1")).to_be_visible()
    app.page.keyboard.press("p")
    app.link("Start chapter 1").click()
    for key in "Space", "ArrowRight", "End", "]", "f", "+", "PageDown", "Control+z":
        app.page.keyboard.press(key)
    app.page.reload()
    expect_query(app, "view=learn&chapter=puzzle&scene=1")


def test_present_starts_at_the_scene_and_returns_to_it(app):
    open_scene(app, *STOPPING)
    app.button("Present").click()
    app.link_has(lesson="both-ends", scene=str(number_of(*STOPPING)), present="1")
    expect(heading(app, STOPPING[1])).to_be_visible()
    app.page.keyboard.press("Escape")
    expect_query(app, f"view=learn&chapter=both-ends&scene={number_of(*STOPPING)}")

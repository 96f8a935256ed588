"""Trying again in Learn, finishing a task, and coming back to a scene."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import CALM, LAPTOP, PHONE, in_view
from tests.browser.figures.test_puzzle_figures import slide
from tests.browser.reader import (
    ARRAY,
    CHAPTERS,
    QUEUE,
    STOPPING,
    box,
    expect_chips,
    expect_query,
    feedback,
    heading,
    is_uncovered,
    number_of,
    open_scene,
)
from tests.browser.student import click

PATH = ("puzzle", "Find a shortest path")
ORDER = ("bfs", "Now you be the computer")
GUESS = ("puzzle", "Too large to draw")


@pytest.mark.parametrize(
    ("scene", "wrong", "then", "result"),
    [
        (PATH, "SACFG", "SBEG", "SBEG"),
        (PATH, "GEBS", "SBEG", "SBEG"),
        (PATH, "SACFG", "G", "SACF"),
        (PATH, "SACFG", "A", "SA"),
        (PATH, "SB", "EG", "SBEG"),
        (ORDER, "SBEA", "DEA", "SBDEA"),
        (ORDER, "SBEA", "SBD", "SBD"),
        (ORDER, "SBEA", "A", "SBE"),
    ],
)
def test_a_wrong_list_is_begun_afresh_or_corrected(app, scene, wrong, then, result):
    open_scene(app, *scene)
    click(app, [*wrong, "Check"])
    expect(feedback(app)).to_contain_text("Not quite")
    click(app, then)
    expect_chips(app, result)


def test_typing_the_start_after_a_wrong_path_begins_afresh(app):
    open_scene(app, *STOPPING)
    box(app).get_by_role("textbox").press_sequentially("seabg\n")
    expect(feedback(app)).to_contain_text("Not quite")
    box(app).get_by_role("textbox").press_sequentially("sdbg\n")
    expect(feedback(app)).to_have_text("Correct.")


def test_states_are_taken_back_by_a_second_click_undo_and_clear(app):
    open_scene(app, *ORDER)
    click(app, "SBDEE")
    expect_chips(app, "SBD")
    app.button("Undo").click()
    expect_chips(app, "SB")
    app.button("Clear").click()
    expect_chips(app, "")


def test_one_state_is_always_marked_without_check(app):
    open_scene(app, *QUEUE)
    expect(app.button("Check")).to_have_count(0)
    held = []
    app.page.route("**/page/answer/check", lambda route: held.append(route))
    app.button("C").click()
    expect(feedback(app)).to_have_text("Checking…")
    app.page.unroute("**/page/answer/check")
    expect(feedback(app)).to_contain_text("Not quite")
    box(app).get_by_role("textbox").press("b")
    expect(feedback(app)).to_have_text("Correct.")


@CALM
def test_only_the_shortest_solution_finishes_the_boards_task(app):
    open_scene(app, "puzzle", "Play it first")
    slide(app, 4, 4, 4, 1, 2, 5, 8)
    expect(app.text("Solved in 7 moves, but there is a shorter solution.")).to_be_visible()
    expect(box(app)).not_to_contain_text("The quickest way is")
    app.button("Start again").click()
    slide(app, 4, 1, 2, 5, 8)
    expect(box(app)).to_contain_text("The quickest way is")
    expect(app.button("Show the explanation")).to_have_count(0)


@PHONE
def test_another_screen_leads_back_to_the_scene(app):
    open_scene(app, *QUEUE, step=2)
    app.link("Open in Explore").click()
    expect(app.slider).to_have_value("2")
    in_view(app.link("Back to the chapter"))
    app.link("Compare").click()
    app.page.reload()
    app.link("Back to the chapter").click()
    expect_query(app, f"view=learn&chapter=bfs&scene={number_of(*QUEUE)}&step=2")
    app.link("Learn").click()
    app.link("Explore").click()
    expect(app.link("Back to the chapter")).to_have_count(0)


@LAPTOP
def test_an_answered_scene_reopens_at_its_result(app):
    open_scene(app, *GUESS)
    box(app).get_by_role("group").get_by_role("button").first.click()
    app.button("Show the answer").click()
    app.link("Next chapter Breadth-first search").click()
    expect(heading(app, "Nearest first")).to_be_visible()
    app.link("Previous").click()
    expect(heading(app, GUESS[1])).to_be_visible()
    app.wait_for_replies()
    app.link_has(step="end")
    in_view(app.button("Answer again"))


def test_a_chapter_is_finished_only_when_no_question_is_left(app):
    app.open(view="learn", chapter="puzzle")
    for number, scene in enumerate(CHAPTERS["puzzle"].scenes, 1):
        app.link(f"Scene {number}: {scene.title}").click()
        expect(heading(app, scene.title)).to_be_visible()
        app.settle()
    app.link("Learn").click()
    expect(app.page.get_by_text("Read, 4 questions left")).to_be_visible()
    app.link("The puzzle is a graph").click()
    box(app).get_by_role("textbox").press_sequentially("2\n")
    expect(feedback(app)).to_have_text("Correct.")
    app.link("Learn").click()
    expect(app.page.get_by_text("Read, 3 questions left")).to_be_visible()


@pytest.mark.browser_context_args(viewport={"width": 1024, "height": 520})
def test_every_option_is_in_view_even_if_the_text_cannot_fit(app):
    open_scene(app, *ARRAY)
    expect(app.button("More below")).to_be_visible()
    assert all(is_uncovered(option) for option in box(app).get_by_role("button").all())


def guess_wrongly(app):
    box(app).get_by_role("group").get_by_role("button").first.click()
    expect(feedback(app)).to_contain_text("Not quite")


@LAPTOP
def test_a_wrong_answer_unlocks_the_steps_until_the_scene_is_begun_again(app):
    open_scene(app, *QUEUE, step=2)
    expect(app.button("Step")).to_be_disabled()
    app.button("C").click()
    in_view(app.text("controls are now unlocked"), app.button("Show the answer"))
    app.link_has(step="2")
    click(app, ["Step", "Step"])
    app.page.reload()
    expect(app.text("Step 4")).to_be_visible()
    app.button("B").click()
    expect(feedback(app)).to_have_text("Correct.")
    expect(app.text("controls are now unlocked")).to_have_count(0)
    app.link_has(step="3")
    click(app, ["Answer again", "Step", "Step"])
    expect(app.button("Step")).to_be_disabled()


def test_a_wrong_guess_unlocks_the_depth_slider(app):
    open_scene(app, "growth", "Each layer is larger")
    guess_wrongly(app)
    app.page.get_by_role("slider").press("ArrowRight")
    app.link_has(step="5")


@CALM
def test_a_wrong_guess_lets_the_search_play_and_count(app):
    open_scene(app, *GUESS)
    expect(app.button("Play")).to_be_disabled()
    guess_wrongly(app)
    expect(app.text("94,765")).to_have_count(0)
    app.button("Play").click()
    expect(app.text("94,765")).to_be_visible(timeout=60_000)
    expect(app.button("Show the answer")).to_be_visible()


def test_what_the_picture_hides_is_offered_after_a_wrong_answer(app):
    open_scene(app, "ranking", "Put the boards in order")
    uncover, unknown = app.button("Show the answer in the picture"), app.page.get_by_text("?", exact=True)
    field = box(app).get_by_role("textbox")
    expect(uncover).to_have_count(0)
    field.press_sequentially("5\n")
    expect(feedback(app)).to_contain_text("Not quite")
    expect(unknown.first).to_be_visible()
    uncover.click()
    expect(unknown).to_have_count(0)
    field.press("ControlOrMeta+a")
    field.press_sequentially("4\n")
    expect(feedback(app)).to_contain_text("Correct.")
    app.button("Answer again").click()
    field.press_sequentially("5\n")
    expect(uncover).to_be_enabled()
    expect(unknown.first).to_be_visible()

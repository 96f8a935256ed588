"""The clicker never reveals an answer before its question has been shown."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import CALM
from tests.browser.teacher import open_slides, released_lesson

NOTE = "first contact is a shortest path"
PREDICT = "[Open](?start=12345678.&goal=123.46758&view=practise{more})"
QUESTION = "## Before\n\n## Sum\n\nWhat is 6 times 7?\n\n> Six sevens.\n\n```parts\nnumber How many? = 42: 1\n```\n"
CARD = """() => {
  const card = document.querySelector(".question");
  return !card ? "none" : card.querySelector(".choices :disabled") ? "answered" : "asked";
}"""
PRESS_MADE_EARLIER = """() => {
  window.earlierPress = new KeyboardEvent("keydown", { key: "PageDown", bubbles: true });
}"""


def press(app, key="PageDown"):
    app.page.keyboard.press(key)
    app.settle()


def test_each_press_in_predict_shows_either_a_question_or_its_answer(app):
    open_slides(app, released_lesson("both-ends"), scene=4)
    app.page.wait_for_selector(".choices button:enabled")
    seen = ["asked"]
    while app.text(NOTE).is_hidden():
        press(app)
        seen.append(app.page.evaluate(CARD))
    assert [state for state in seen if state != "none"] == ["asked", "answered"] * 4


def test_a_scenes_note_waits_for_its_last_question(app):
    open_slides(app, released_lesson("both-ends"), scene=4)
    for _ in range(4):
        app.page.wait_for_selector(".choices button:enabled")
        expect(app.text(NOTE)).to_be_hidden()
        app.page.keyboard.press("PageDown")
        app.button("Continue").click()
    expect(app.text(NOTE)).to_be_visible()


def test_going_back_to_a_scene_that_was_skipped_opens_its_question(app):
    open_slides(app, released_lesson("both-ends"), scene=3)
    press(app, "PageUp")
    expect(app.text("Guess how many boards")).to_be_visible()
    app.wait_for_replies()
    expect(app.slider).to_have_value("0")
    expect(app.text("It reaches 94,765")).to_be_hidden()


@CALM
@pytest.mark.parametrize("more", ["&answers=0:0,1:0,2:0,3:0&step=end", "&step=end"])
def test_a_scene_that_was_saved_with_its_answers_opens_without_them(app, more):
    open_slides(app, f"## Vote\n\n> The note.\n\n{PREDICT.format(more=more)}\n")
    expect(app.text("Question 1 of 4")).to_be_visible()
    assert app.page.evaluate(CARD) == "asked"
    expect(app.text("The note.")).to_be_hidden()


@CALM
def test_the_faulty_line_and_the_note_wait_for_a_press_of_their_own(app):
    open_slides(
        app,
        "## Which line?\n\n> The note.\n\n[Open](?view=bugs&bug=depth&answers=shown&start=12345678.&goal=123.46758)\n",
    )
    press(app, "End")
    expect(app.text("The note.")).to_be_hidden()
    expect(app.page.locator(".faulty")).to_have_count(0)
    press(app)
    expect(app.text("The note.")).to_be_visible()
    expect(app.page.locator("button.faulty")).to_be_visible()
    press(app, "PageUp")
    expect(app.text("The note.")).to_be_hidden()
    expect(app.page.locator(".faulty")).to_have_count(0)


def test_a_held_button_does_not_run_on_to_the_answer(app):
    open_slides(app, QUESTION)
    for _ in range(4):
        app.page.keyboard.down("PageDown")
        app.settle()
    app.page.keyboard.up("PageDown")
    expect(app.text("What is 6 times 7?")).to_be_visible()
    expect(app.text("Six sevens.")).to_be_hidden()


def test_a_press_that_was_made_before_the_question_appeared_is_dropped(app):
    open_slides(app, QUESTION)
    app.page.evaluate(PRESS_MADE_EARLIER)
    press(app)
    expect(app.text("What is 6 times 7?")).to_be_visible()
    app.page.evaluate("() => document.body.dispatchEvent(window.earlierPress)")
    app.settle()
    expect(app.text("Six sevens.")).to_be_hidden()
    press(app)
    expect(app.text("Six sevens.")).to_be_visible()


@CALM
def test_the_search_in_a_link_does_not_move_until_the_scenes_words_have_come(app):
    open_slides(app, released_lesson("both-ends"))
    app.link_has(algorithm="bfs", step="0")
    held = []
    app.page.route("**/page/document/read", lambda route: held.append(route))
    app.page.reload()
    expect(app.slider).not_to_have_attribute("max", "0")
    press(app)
    expect(app.slider).to_have_value("0")
    held[0].continue_()
    expect(app.text("Why are some children dropped?")).to_be_visible()


@CALM
def test_no_search_is_shown_while_a_linked_chapter_is_being_read(app):
    held = []
    app.page.route("**/page/document/read", lambda route: held.append(route))
    app.open(lesson="both-ends", scene=2)
    expect(app.status).to_have_text("Reading the document…")
    expect(app.canvas).to_have_count(0)
    press(app)
    held[0].continue_()
    expect(app.button("Show the answer")).to_be_visible()

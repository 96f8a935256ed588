"""A chapter as slides: the picture and the question on the slide, the prose in the notes, and the clicker."""

import re

import pytest
from playwright.sync_api import expect

from halfway.documents.reading import BUILT_IN
from tests.browser.driver import CALM, PHONE, in_view
from tests.browser.slides import SMALL_TYPE, check_clicking_through, moment, press
from tests.helpers import swept

SLIDES = pytest.mark.browser_context_args(viewport={"width": 1280, "height": 720}, reduced_motion="reduce")
PROSE = "like people at a ticket office"
NOTE = "B has waited longest."


def open_slide(app, name, scene, **link):
    app.open(lesson=name, scene=scene, **link)
    expect(app.button("Next scene")).to_be_visible()
    app.wait_for_replies()


def state(app, name):
    return app.page.locator(".slide-figure").get_by_role("button", name=re.compile(rf"^{name}\b")).first


@SLIDES
@pytest.mark.parametrize(
    ("name", "language"),
    [(name, "en") if name == "bfs" else swept(name, "en") for name in BUILT_IN]
    + [swept(name, "zh") for name in BUILT_IN],
)
def test_the_clicker_goes_through_every_scene_of_a_chapter_and_back(app, name, language):
    app.open(lesson=name, present=1, lang=language)
    check_clicking_through(app, name, language)


@SLIDES
@pytest.mark.journey
def test_the_question_comes_first_then_the_steps_to_its_stop_then_the_answer_then_the_rest(app):
    open_slide(app, "bfs", 2, present=1)
    in_view(app.text("Which state does it expand next?"))
    expect(app.text(PROSE)).to_have_count(0)
    seen = [moment(app), *(press(app) for _ in range(7))]
    assert [(each.scene, each.step, each.is_revealed) for each in seen] == [
        (2, "Step 0", False),
        (2, "Step 1", False),
        (2, "Locked until you answer", False),
        (2, "Step 3", True),
        (2, "Step 4", True),
        (2, "Step 5", True),
        (2, "Step 6", True),
        (3, "Locked until you answer", False),
    ]


@SLIDES
def test_a_link_cannot_open_a_figure_past_its_stop_or_at_its_answer(app):
    open_slide(app, "bfs", 2, step=2)
    at_stop = moment(app)
    open_slide(app, "bfs", 2, step="end", answer=1)
    assert moment(app) == at_stop
    expect(app.text(NOTE)).to_have_count(0)


@SLIDES
def test_a_link_to_a_scene_of_the_earlier_lesson_opens_the_chapters_scene(app):
    open_slide(app, "both-ends", 4, start="12345678.", goal="123.46758", view="practise", step=3, answer=1)
    in_view(app.text("Is there a shorter path?"))
    expect(app.text("first-contact bug")).to_have_count(0)
    expect(app.page.locator(".choices")).to_have_count(0)


@SLIDES
def test_the_lecturer_tries_the_classs_answers_in_the_picture(app):
    open_slide(app, "both-ends", 4, present=1)
    for name in "SEABG":
        state(app, name).click()
    app.button("Check").click()
    in_view(app.text("That is the path that the search found."))
    app.button("Clear").click()
    for name in "SDBG":
        state(app, name).click()
    app.button("Check").click()
    in_view(app.text("S, D, B, G has only 3 edges"))


@SLIDES
def test_the_clicker_works_while_the_code_editor_has_the_focus(app):
    open_slide(app, "write-it", 2, present=1)
    app.page.locator(".slide-figure .cm-content").click()
    app.page.keyboard.type("np")
    assert press(app).is_revealed
    assert press(app).scene == 3


@SLIDES
def test_the_notes_window_follows_the_slides_and_takes_the_clicker(app):
    open_slide(app, "bfs", 1, present=1)
    with app.page.expect_popup() as popup:
        app.page.keyboard.press("n")
    notes = popup.value
    expect(notes.get_by_text("like a ripple spreading on a pond")).to_be_visible()
    expect(notes.get_by_role("heading", name="Answer (not shown yet)")).to_be_visible()
    expect(notes.locator("main")).to_have_css("font-size", "18px")
    notes.keyboard.press("PageDown")
    expect(app.text("C, D and E have depth 2.")).to_be_visible()
    notes.get_by_role("button", name="Forward").click()
    expect(notes.get_by_text(PROSE)).to_be_visible()
    expect(app.text(PROSE)).to_have_count(0)
    notes.close()
    expect(app.button("Notes")).to_have_attribute("aria-expanded", "false")


@SLIDES
def test_where_no_window_can_open_the_notes_are_on_the_slide_without_the_answer(app):
    open_slide(app, "bfs", 2, present=1)
    app.page.evaluate("() => { window.open = () => null }")
    app.button("Notes").click()
    expect(app.page.get_by_role("note", name="Speaker's notes")).to_contain_text(PROSE)
    expect(app.text(NOTE)).to_have_count(0)
    app.page.keyboard.press("n")
    expect(app.text(PROSE)).to_have_count(0)


@CALM
@pytest.mark.parametrize("way_out", ["Leave presentation", "Leave the lesson"])
def test_slides_that_were_started_from_learn_return_to_the_scene_on_show(app, way_out):
    app.open(view="learn", chapter="bfs", scene=2)
    expect(app.text(PROSE)).to_be_visible()
    app.button("Present").click()
    expect(app.page.locator(".turns")).to_contain_text("2 / 7")
    app.button("Next scene").click()
    app.button(way_out).click()
    expect(app.text("Every move can be undone")).to_be_visible()
    app.link_has(view="learn", chapter="bfs", scene="3")
    expect(app.link("Teach")).to_be_visible()


@PHONE
def test_a_slide_fits_a_phone(app):
    open_slide(app, "bfs", 2)
    in_view(app.page.locator(".slide-figure"), app.text("Which state does it expand next?"), app.button("Next scene"))
    assert app.page.evaluate(SMALL_TYPE, 11) == []
    app.button("Show the answer").click()
    in_view(app.text(NOTE))

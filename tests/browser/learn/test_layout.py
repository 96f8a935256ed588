"""In Learn, the question and its feedback are in view and accessible, on a laptop and on a phone."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from halfway.documents.parts import KINDS
from halfway.documents.reading import BUILT_IN, built_in, read_document
from tests.browser.driver import LAPTOP, PHONE, in_view
from tests.browser.reader import (
    ARRAY,
    CHAPTERS,
    STOPPING,
    box,
    feedback,
    is_uncovered,
    number_of,
    open_scene,
)
from tests.browser.student import click

SCREENS = [
    pytest.param("laptop", marks=LAPTOP(reduced_motion="reduce")),
    pytest.param("phone", marks=PHONE(reduced_motion="reduce")),
]

CUT_AT_THE_TOP = """() => {
  const [strip, column] = [".more-above", ".reader-text"].map((each) => document.querySelector(each));
  const edge = strip ? strip.getBoundingClientRect().bottom : column.getBoundingClientRect().top;
  const isCut = ({ top, bottom }) => top < edge - 2 && bottom > edge + 2;
  const blocks = [...document.querySelectorAll(".reader-text :is(h2, p, li, button)")];
  return blocks.filter((each) => isCut(each.getBoundingClientRect())).map((each) => each.textContent);
}"""


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.journey
def test_the_picture_the_answer_and_the_feedback_are_in_view_together(app, screen):
    open_scene(app, *STOPPING)
    click(app, "SEABG")
    assert is_uncovered(app.button("Remove G"))
    app.button("Check").click()
    expect(feedback(app)).to_contain_text("Not quite")
    app.settle()
    in_view(app.button("S"), app.button("F"), app.link("Next"))
    assert is_uncovered(feedback(app))
    assert is_uncovered(app.button("Show the answer"))


@PHONE(reduced_motion="reduce")
def test_the_way_to_a_distant_question_passes_through_all_of_the_text(app):
    app.page.set_viewport_size({"width": 390, "height": 760})
    open_scene(app, "ranking", "Count the boards before it")
    app.wait_for_replies()
    figure, cue = app.page.locator(".reader-figure"), app.button("More below")
    first_unread = cue.bounding_box()["y"]
    cue.tap()
    expect(app.button("Try it")).to_be_visible()
    assert first_unread - app.page.evaluate("scrollY") >= figure.bounding_box()["height"]
    app.button("Try it").tap()
    assert is_uncovered(box(app).get_by_role("button").last)


@PHONE(reduced_motion="reduce")
def test_a_question_below_the_fold_is_pointed_to(app):
    open_scene(app, *ARRAY)
    expect(app.link("Next chapter Write it yourself")).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    app.button("Try it").click()
    assert is_uncovered(box(app).get_by_role("button").last)


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("params", [{}, {"chapter": "both-ends", "scene": number_of(*STOPPING)}])
def test_axe_finds_nothing(app, params, theme):
    app.open(view="learn", theme=theme, **params)
    app.wait_for_replies()
    results = Axe().run(app.page)
    assert results.violations_count == 0, results.generate_report()


@pytest.mark.sweep
@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_next_leads_through_every_scene_and_each_fits_the_window(app, screen, lang):
    app.open(view="learn", chapter=BUILT_IN[0], lang=lang)
    for name in BUILT_IN:
        for scene in read_document(built_in(name, lang)).scenes:
            article = app.page.get_by_role("article", name=scene.title, exact=True)
            expect(article).to_be_visible()
            expect(article.get_by_role("alert")).to_have_count(0)
            assert app.page.evaluate("document.documentElement.scrollWidth") == app.page.viewport_size["width"]
            if screen == "laptop":
                for question in article.get_by_role("region", name=re.compile("^(Try it|试一试)$")).all():
                    in_view(question)
                expect(
                    article.get_by_role("button", name=re.compile("More below|下面还有|Try it|试一试"))
                ).to_have_count(0)
            onward = article.get_by_role("link").last
            in_view(onward)
            assert onward.evaluate("(link) => [...link.children].every((e) => e.scrollWidth <= e.clientWidth)")
            onward.click()
    expect(app.page.get_by_role("list", name="Chapters" if lang == "en" else "章节")).to_be_visible()


@pytest.mark.sweep
@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("name", BUILT_IN)
def test_the_feedback_on_every_question_is_in_view(app, screen, name):
    for scene in CHAPTERS[name].questions:
        if KINDS[scene.parts[0].kind].widget == "code":
            continue
        open_scene(app, name, scene.title)
        if scene.parts[0].kind == "choice":
            box(app).get_by_role("group").get_by_role("button").first.click()
        else:
            box(app).get_by_role("textbox").press_sequentially("77\n")
        expect(feedback(app)).to_have_text(re.compile("^(?!Checking)."))
        app.settle()
        assert is_uncovered(feedback(app)), scene.title
        assert is_uncovered(box(app).get_by_role("button").last), scene.title
        if screen == "laptop":
            assert app.page.evaluate(CUT_AT_THE_TOP) == [], scene.title

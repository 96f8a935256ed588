"""A term's definition is one tap away, in a scene and in Help."""

import pytest
from playwright.sync_api import expect

from halfway.operations import perform
from tests.browser.driver import EXAMPLE, PHONE, in_view

UNDERLINED = """async ([text, before]) => {
  const { html, render } = await import("/static/vendor/preact.js");
  const { Terms } = await import("/static/js/views/glossary/terms.js");
  const box = document.createElement("section");
  box.ariaLabel = "Sample";
  document.body.append(box);
  render(html`<${Terms} html=${text} before=${before} />`, box);
}"""


def open_unranking(app, **params):
    app.open(view="learn", chapter="ranking", scene=5, **params)


def card(app, name):
    return app.page.get_by_role("dialog", name=name)


def test_only_the_first_use_in_plain_prose_is_underlined(app):
    app.open(view="learn")
    text = (
        "<p><code>queue</code>, <a href='#'>queue</a> and <math><mi>rank</mi></math>."
        " A <strong>layer</strong> is a layer."
        " Shortest paths are paths, and an edge is no path. Two queues, one queue.</p>"
    )
    app.page.evaluate(UNDERLINED, [text, "<p>Edges.</p>"])
    sample = app.page.get_by_role("region", name="Sample")
    expect(sample.get_by_role("button")).to_have_text(["Shortest paths", "paths", "queues"])


@pytest.mark.journey
def test_a_click_opens_a_definition_and_its_link_leads_to_the_scene(app):
    open_unranking(app)
    app.button("place value").click()
    expect(card(app, "place value")).to_be_visible()
    app.button("place value").click()
    expect(card(app, "place value")).to_have_count(0)
    app.button("place value").click()
    app.button("rank").click()
    expect(app.page.get_by_role("dialog")).to_have_accessible_name("rank")
    card(app, "rank").get_by_role("link").click()
    app.link_has(chapter="ranking", scene="1")
    expect(app.page.get_by_role("strong").get_by_text("rank", exact=True)).to_be_visible()
    expect(app.page.get_by_role("dialog")).to_have_count(0)


def test_the_keyboard_opens_a_definition_and_comes_back_to_its_word(app):
    open_unranking(app)
    word = app.button("place value")
    word.press("Enter")
    expect(card(app, "place value")).to_be_focused()
    app.page.keyboard.press("Tab")
    expect(card(app, "place value").get_by_role("link")).to_be_focused()
    app.page.keyboard.press("Tab")
    expect(word).to_be_focused()
    word.press("Space")
    app.page.keyboard.press("Escape")
    expect(word).to_be_focused()
    expect(word).to_have_attribute("aria-expanded", "false")


@PHONE
def test_a_definition_stays_in_view_on_a_phone_and_follows_the_language(app):
    open_unranking(app)
    app.button("place value").tap()
    in_view(card(app, "place value"))
    app.button("中文").tap()
    app.button("位权").tap()
    in_view(card(app, "位权"))
    expect(card(app, "位权")).to_contain_text("阶乘")


def test_help_filters_the_glossary_and_lists_the_keys(app):
    app.open(**EXAMPLE)
    app.from_menu("Help")
    finder = app.page.get_by_role("searchbox", name="Find a term")
    finder.press_sequentially("bfs")
    expect(app.page.get_by_role("term").first).to_have_text("breadth-first search")
    finder.press_sequentially("zz")
    expect(app.text("No term matches “bfszz”.")).to_be_visible()
    app.tab("Keyboard shortcuts")
    expect(app.text("Play or pause")).to_be_visible()
    card(app, "Help").get_by_role("link", name="New to search? Start here").click()
    app.link_has(view="learn", chapter="puzzle")
    expect(app.page.get_by_role("dialog")).to_have_count(0)


def test_help_in_a_recording_has_the_keys_and_asks_for_nothing(app, tmp_path):
    recording = tmp_path / "recording.html"
    recording.write_text(perform("page/export", {"link": {"start": "413.26758"}})["html"], "utf-8")
    app.page.goto(recording.as_uri())
    app.from_menu("Help")
    expect(card(app, "Help")).to_contain_text("This file is a recording.")
    expect(card(app, "Help")).to_contain_text("Play or pause")
    expect(card(app, "Help").get_by_role("link")).to_have_count(0)

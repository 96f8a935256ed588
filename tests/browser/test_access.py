"""Languages, themes, screen sizes and accessibility."""

import re
from contextlib import suppress

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

from tests.browser.driver import CALM, EXAMPLE
from tests.browser.teach.test_teach import WEEK
from tests.browser.teacher import open_document
from tests.helpers import swept

# A link to each view, and something that appears last in it. One link to each kind of screen is always tried.
VIEWS = [
    swept(EXAMPLE | {"step": 9}, ".bound"),
    (EXAMPLE | {"step": "end"}, ".bars"),
    swept({"start": "812043765"}, ".parity"),
    swept({"start": "11345678."}, "[aria-invalid=true]"),
    (EXAMPLE | {"step": "end", "view": "compare"}, ".pair-table"),
    swept(EXAMPLE | {"step": 30, "algorithm": "idastar"}, ".score"),
    swept({"view": "bugs", "bug": "depth", "step": "end"}, ".pair-table"),
    (EXAMPLE | {"view": "practise"}, ".choices"),
    swept(EXAMPLE | {"view": "practise", "mode": "play"}, ".game .table"),
    ({"view": "question"}, ".spot"),
    swept({"view": "check", "mode": "code"}, ".cm-line"),
    swept({"view": "check", "mode": "heuristic"}, ".cm-line"),
    swept({"view": "homework"}, ".facts"),
    swept({"view": "teach", "doc": "heuristics"}, ".slides li"),
    swept({"lesson": "heuristics", "scene": 3}, ".slide-figure button"),
    swept({"view": "teach", "doc": "heuristics", "mode": "handout"}, ".still-figure"),
    swept({"view": "teach", "mode": "mark"}, ".document-body button"),
    ({"view": "check", "graph": "romania", "algorithm": "astar", "log": "Arad Zerind"}, ".pair"),
    swept(EXAMPLE | {"view": "homework", "mode": "check", "moves": "LLUU"}, ".trail"),
    ({"graph": "romania", "algorithm": "astar", "step": 4}, ".closed li"),
    swept({"maze": "maze-7", "step": "end"}, ".bars"),
    swept(EXAMPLE | {"step": "end", "present": 1}, ".bars"),
    swept(EXAMPLE | {"step": "end", "embed": 1}, ".strip"),
]


def assert_no_violations(app):
    results = Axe().run(app.page)
    assert results.violations_count == 0, f"{app.page.url}\n{results.generate_report()}"


# The text that sticks out sideways from its cell, its list item, its panel or the page.
SPILLS = """() => [...document.querySelectorAll("html, .panels, .form, td, th, .code, .states")]
  .filter((box) => box.scrollWidth > box.clientWidth + 5 && box.clientWidth).map((box) => box.innerText.slice(0, 40))"""


@pytest.mark.browser_context_args(bypass_csp=True, viewport={"width": 1280, "height": 720})
@pytest.mark.parametrize(("theme", "lang"), [("light", "en"), swept("dark", "zh")])
@pytest.mark.parametrize(("params", "last"), VIEWS)
def test_every_view_passes_axe_and_fits_a_projector_and_a_phone(app, params, last, theme, lang):
    def resize(width, height):
        app.page.set_viewport_size({"width": width, "height": height})
        app.settle()

    def settles_on(script, wanted, view):
        """A layout may take a few frames to follow a change of size."""
        with suppress(PlaywrightTimeout):
            app.page.wait_for_function(f"(wanted) => String(({script})()) === String(wanted)", arg=wanted, timeout=5000)
        assert app.page.evaluate(script) == wanted, view

    app.open(**params, theme=theme, lang=lang)
    app.page.wait_for_selector(last)
    app.settle()
    assert_no_violations(app)
    for width in 390, 320:
        resize(width, 700)
        settles_on("() => document.documentElement.scrollWidth", width, params)
    resize(1280, 720)
    if params.keys().isdisjoint({"embed", "present"}):
        settles_on(SPILLS, [], params)
        app.page.get_by_role("main").press("p")
        app.page.wait_for_selector("html.presenting")
        settles_on(SPILLS, [], f"presenting {params}")


@pytest.mark.browser_context_args(bypass_csp=True)
def test_axe_finds_nothing_in_dialogs_and_cards(app):
    app.open_at(9)
    app.button("Find a board").click()
    app.page.get_by_role("list", name="Start's queue").get_by_role("button").first.press("Enter")
    expect(app.button("Use as start")).to_be_visible()
    assert_no_violations(app)
    for name in "Rules", "Share", "Export", "Keyboard shortcuts":
        opener = app.button(name if name in ("Rules", "Share") else "More")
        opener.press("Enter")
        if name in ("Export", "Keyboard shortcuts"):
            app.button(name).press("Enter")
        expect(app.page.get_by_role("dialog", name=name)).to_be_visible()
        assert_no_violations(app)
        app.page.keyboard.press("Escape")
        expect(opener).to_be_focused()
    app.edit()
    assert_no_violations(app)
    app.open_at(0, graph="romania")
    app.button("Edit").click()
    app.button("Node Arad").press("Enter")
    assert_no_violations(app)


@pytest.mark.browser_context_args(locale="zh-CN", color_scheme="dark")
def test_language_and_theme_follow_the_browser_and_can_be_switched(app):
    app.open(**EXAMPLE, step="end")
    expect(app.status).to_contain_text("11 + 11 = 22 次移动")
    assert app.pixels().all[0, 0].max() < 40
    app.page.get_by_role("textbox", name="起点").fill("11345678.")
    expect(app.text("数字 1 出现了两次")).to_be_visible()
    app.button("English").click()
    expect(app.text("tile 1 appears twice")).to_be_visible()
    app.from_menu("Light theme")
    assert app.pixels().all[0, 0].min() > 250
    app.open()
    expect(app.status).to_contain_text("Bidirectional BFS has reached")


@CALM
def test_with_reduced_motion_nothing_plays_unasked(app):
    app.open()
    expect(app.status).to_contain_text("22 moves")
    app.search("23415x768", "")
    expect(app.slider).to_have_value("621")
    expect(app.button("Play")).to_be_visible()
    expect(app.canvas).to_have_accessible_name(re.compile("two trees of 1,030 states"))


@pytest.mark.browser_context_args(bypass_csp=True, viewport={"width": 1280, "height": 720})
@pytest.mark.parametrize("mode", ["Edit", swept("Present"), "Hand out"])
def test_a_document_passes_axe_and_fits_a_phone(app, mode):
    open_document(app, WEEK)
    app.link(mode).click()
    app.wait_for_replies()
    assert_no_violations(app)
    app.page.set_viewport_size({"width": 320, "height": 700})
    app.page.wait_for_function("() => document.documentElement.scrollWidth === 320")

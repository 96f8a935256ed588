"""Learn on a phone, in Chinese."""

import pytest
from playwright.sync_api import expect

from halfway.documents.reference import reference_program
from tests.browser.driver import PHONE
from tests.browser.reader import STOPPING, box, expect_chips, feedback, is_uncovered, open_scene

pytestmark = PHONE


def open_code_scene(app, number):
    app.open(view="learn", chapter="write-it", scene=number, lang="zh")


@pytest.mark.parametrize("dots_before", [0, 1, 3])
def test_typing_replaces_a_gap_wherever_the_caret_is(app, dots_before):
    open_code_scene(app, 1)
    app.button("试一试").tap()
    assert is_uncovered(app.button("运行"))
    editor = app.page.get_by_role("textbox")
    editor.get_by_text("...", exact=True).first.click()
    for key in ["ArrowLeft", *["ArrowRight"] * dots_before]:
        app.page.keyboard.press(key)
    app.page.keyboard.type("x = 1")
    expect(editor.locator(".cm-line", has_text="x = 1")).to_have_text("x = 1")


@pytest.mark.parametrize("is_composed", [False, True])
def test_a_path_that_arrives_at_once_replaces_a_wrong_one(app, is_composed):
    open_scene(app, *STOPPING)
    box(app).get_by_role("textbox").press_sequentially("seabg\n")
    expect(feedback(app)).to_contain_text("Not quite")
    if is_composed:
        session = app.page.context.new_cdp_session(app.page)
        for text in "S", "SD":
            session.send("Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1})
    app.page.keyboard.insert_text("SDBG")
    expect_chips(app, "SDBG")


def test_a_program_has_chinese_comments_and_fits_the_screen(app):
    open_code_scene(app, 6)
    app.button("Java").tap()
    listing = app.page.locator(".highlighted")
    expect(listing).to_have_text(reference_program("bidirectional", "java").chinese_source)
    assert listing.evaluate("(element) => element.scrollWidth <= element.clientWidth")

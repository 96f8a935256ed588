"""What a teacher had in version 1.0 still opens. The stored values and links were recorded from that version's page."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.driver import FIRST_VISIT
from tests.browser.student import field
from tests.browser.teacher import editor, listed, saved_file
from tests.helpers import ROOT, swept

RELEASED = json.loads((ROOT / "tests/released/stored/teacher.json").read_text("utf-8"))
NO_ROOM_FOR_DOCUMENTS = """
const setItem = Storage.prototype.setItem;
Storage.prototype.setItem = function (key, value) {
  if (key.startsWith("halfway.document.") && value.includes("Lecture 5"))
    throw new DOMException("", "QuotaExceededError");
  setItem.call(this, key, value);
};
"""


def store(app, values):
    app.open_without_page()
    app.page.evaluate("(values) => { Object.assign(localStorage, values) }", values)


def test_every_lesson_and_set_becomes_a_document_once(app):
    store(app, RELEASED["storage"])
    app.open(view="teach")
    app.page.reload()
    expect(listed(app)).to_contain_text(
        [
            "Week 3 2 questions · handed out",
            "Lecture 5 2 scenes",
            "6 scenes",
            "Week 2 2 questions · handed out · earlier version",
            "Week 1 2 questions · handed out",
        ]
    )
    expect(listed(app)).to_have_count(5)


@pytest.mark.parametrize("title", ["Lecture 5", "Week 3", swept("Week 2")])
def test_a_migrated_document_is_the_file_that_the_release_saved(app, title):
    store(app, RELEASED["storage"])
    app.open(view="teach")
    listed(app).filter(has_text=title).click()
    assert saved_file(app) == RELEASED["files"][title]


@pytest.mark.parametrize(("mode", "title"), [("lessons", "Lecture 5"), ("questions", "Week 3")])
def test_a_released_link_opens_the_same_work(app, mode, title):
    store(app, RELEASED["storage"])
    app.open(view="homework", mode=mode)
    expect(app.page.get_by_role("heading", name=title)).to_be_visible()


def test_a_released_link_to_the_own_lesson_presents_it(app):
    store(app, RELEASED["storage"])
    app.open(lesson="own", scene=2)
    expect(app.slider).to_have_value("3")


def test_homework_stays_homework(app):
    store(app, RELEASED["storage"])
    app.open(view="teach", mode="handout")
    expect(app.page.get_by_role("radio", name="For homework")).to_be_checked()


def test_code_and_preferences_are_still_there(app):
    store(app, RELEASED["storage"])
    app.open(view="check", mode="code")
    expect(app.text("my_own_search")).to_be_visible()
    expect(app.page.locator("html")).to_have_class("dark")


@FIRST_VISIT
def test_with_no_room_the_old_values_stay_and_the_teacher_is_told(app):
    store(app, RELEASED["storage"])
    app.page.add_init_script(NO_ROOM_FOR_DOCUMENTS)
    app.open(view="homework", mode="lessons")
    expect(app.page.get_by_role("alert")).to_contain_text("could not store")
    assert editor(app).input_value().startswith("# Lecture 5")
    assert app.page.evaluate("() => ({ ...localStorage })").items() >= RELEASED["storage"].items()


def test_a_teachers_link_to_a_sheet_says_how_to_remake_it_and_has_no_key(app):
    app.open(view="homework", mode="key", distance=9, count=2, seed=4)
    expect(app.page.get_by_role("definition")).to_have_text(["Solve a board", "2", "9", "3x3", "blank-last", "4"])
    assert "LDRDRULDR" not in app.page.content()


@pytest.mark.parametrize(
    ("sheet", "part", "answer"),
    [("moves", "shortest sequence", "LDRDRULDR"), ("order", "order", "S, C, F, D, E, B, A, G")],
)
def test_a_students_link_to_a_sheet_can_still_be_answered_and_checked(app, sheet, part, answer):
    app.page.goto(f"{app.address}/?{RELEASED['students_links'][sheet]}")
    app.link("Open exercises 1 to 2").click()
    field(app, part).press_sequentially(answer)
    app.button("Check").click()
    expect(app.page.get_by_role("group", name=part)).to_contain_text("✓")


def test_a_students_link_to_large_boards_opens(app):
    app.page.goto(f"{app.address}/?{RELEASED['students_links']['large']}")
    app.link("Open exercises 1 to 2").click()
    expect(field(app, "moves")).to_be_visible()


def test_a_students_link_that_was_cut_short_says_so(app):
    app.page.goto(f"{app.address}/?{RELEASED['students_links']['moves'][:-3]}")
    expect(app.status).to_contain_text("This link is incomplete")

"""Check → My program's answers, used as a student would with a real program."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import LAPTOP, PHONE, in_view
from tests.server import needs
from tests.solvers.programs import build, command_of, run_on

ONE_MOVE = {"board": "12345.786"}


@pytest.fixture(scope="module")
def two_bugs(tmp_path_factory):
    needs("g++")
    return command_of(build(tmp_path_factory.mktemp("programs")), "contest UDLR roots depth")[0]


def box(app):
    return app.page.get_by_role("textbox", name="What your program printed")


def answers(app):
    return app.page.get_by_role("list", name="Your answers").get_by_role("listitem")


def answer_every_board(app, command):
    expect(app.page.get_by_role("heading", name="Board 1")).to_be_visible(timeout=60_000)
    for number in range(1, 9):
        given = app.page.get_by_role("group", name="Give your program this input")
        box(app).press_sequentially(run_on(command, given.inner_text())["output"].strip())
        app.button("Check").click()
        expect(answers(app)).to_have_count(number, timeout=20_000)
        expect(app.status).to_contain_text(re.compile(f"Your answer for board {number} is (right|wrong)"))
        in_view(app.status)
        if not box(app).count():
            return
        in_view(given, box(app))


@PHONE
def test_two_bugs_are_named_on_a_phone_with_a_lesson_for_each(app, two_bugs):
    app.open(view="check")
    app.link("My program's answers").click()
    app.choose("Judge", "Lanqiao (九宫重排)")
    app.wait_for_replies()
    answer_every_board(app, two_bugs)
    expect(app.status).to_contain_text("Your answers point to 2 bugs.")
    lessons = app.link("Open the lesson on this bug")
    in_view(lessons.first, lessons.last)
    for link, bug in (lessons.first, "roots"), (lessons.last, "depth"):
        link.click()
        app.link_has(view="bugs", bug=bug)
        app.page.go_back()
        expect(app.status).to_contain_text("Your answers point to 2 bugs.")


def test_the_live_file_names_them_too(app, live_file, two_bugs):
    app.page.goto(f"{live_file.as_uri()}?view=check&mode=program&judge=lanqiao")
    answer_every_board(app, two_bugs)
    expect(app.status).to_contain_text("Your answers point to 2 bugs.")


@LAPTOP
@pytest.mark.journey
def test_an_answer_can_be_changed_and_outlasts_back_and_reload(app):
    app.open(view="check", mode="program", runs=json.dumps([ONE_MOVE | {"output": "3"}]))
    expect(app.status).to_contain_text("Your answer for board 1 is wrong.")
    app.button("Change the answer for board 1").click()
    expect(box(app)).to_have_value("3")
    box(app).clear()
    box(app).press_sequentially("down")
    box(app).press("Enter")
    expect(app.status).to_contain_text("Your answer for board 1 is right.")
    expect(app.page.get_by_role("list", name="Ruled out")).to_contain_text("Not marking the start and the goal")
    box(app).press_sequentially("12")
    app.page.reload()
    expect(box(app)).to_have_value("12")
    expect(answers(app)).to_contain_text(["down"])
    app.page.go_back()
    expect(app.status).to_contain_text("Your answer for board 1 is wrong.")


def test_an_unreadable_answer_stays_in_the_box(app):
    app.open(view="check", mode="program")
    box(app).press_sequentially("hello")
    box(app).press("Enter")
    expect(app.status).to_contain_text("Your answer could not be read.")
    expect(box(app)).to_have_value("hello")


def test_a_crash_that_no_bug_explains_blames_none(app):
    app.open(view="check", mode="program", runs=json.dumps([ONE_MOVE | {"output": "1"}]))
    app.button("Change the answer for board 1").click()
    app.button("It crashed").click()
    expect(app.status).to_contain_text("No bug that Halfway knows explains these answers.")
    app.link("Watch a correct search on this board").click()
    expect(app.start).to_have_value("12345.786")


def test_a_damaged_link_offers_to_start_again(app):
    app.open(view="check", mode="program", runs='[{"board": "12')
    expect(app.status).to_contain_text("The answers in this link cannot be read")
    app.button("Start again").click()
    expect(app.page.get_by_role("heading", name="Board 1")).to_be_visible()


def test_a_released_link_still_checks_moves_on_its_own_board(app):
    app.open(view="homework", mode="check", start="413.26758", moves="URDDR")
    expect(app.status).to_contain_text("Shortest.")

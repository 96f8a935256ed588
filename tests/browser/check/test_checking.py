"""The Check view for a student's own search, and the exam sheet."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import LAPTOP, PHONE, RECORD_TEXT, in_view


def check(app, text):
    app.page.get_by_role("textbox", name=re.compile("What your program printed|Your answer")).fill(text)
    app.button("Check").click()


@LAPTOP
@pytest.mark.journey
def test_a_wrong_log_opens_at_its_step_with_both_states_marked(app):
    app.page.add_init_script(RECORD_TEXT)
    app.open(view="check", start="413.26758", algorithm="bfs")
    check(app, "pop 413.26758\npop .13426758\npop 1.3426758")
    expect(app.status).to_contain_text("Step 3 (line 3) expands 1.3426758 at depth 2")
    expect(app.slider).to_have_value("3")
    in_view(app.status, app.canvas.nth(0), app.canvas.nth(1))
    app.page.wait_for_function("() => ['expanded', 'correct choice'].every((words) => window.drawn.includes(words))")
    app.page.reload()
    expect(app.status).to_contain_text("Step 3")
    app.page.get_by_role("textbox", name="What your program printed").fill("413.26758")
    expect(app.status).to_contain_text("Check your own search")


@LAPTOP
def test_each_line_shows_how_it_was_read_and_a_click_corrects_it(app):
    app.open(view="check", graph="romania", algorithm="astar")
    check(app, "From Arad\npop Arad\npop Sibiu\npop Zerind\npop Rimnicu")
    expect(app.status).to_contain_text("Wrong. Step 3 (line 4) expands Zerind")
    lines = app.page.get_by_role("list", name="How your log was read").get_by_role("button")
    expect(lines).to_have_text(
        [
            "1 From Arad not a step",
            "2 pop Arad 1 Arad",
            "3 pop Sibiu 2 Sibiu",
            "4 pop Zerind 3 Zerind",
            re.compile("^5"),
        ]
    )
    in_view(lines.last, app.status)
    lines.nth(3).click()
    expect(app.status).to_contain_text("Unfinished. Every step of the log is valid, 3 in all")
    app.page.reload()
    expect(lines.nth(3)).to_have_text("4 pop Zerind not a step")
    app.button("Undo my corrections").click()
    expect(app.status).to_contain_text("Wrong.")


def test_a_log_survives_a_reload_whether_or_not_it_was_checked(app):
    app.open(view="check", graph="romania", algorithm="astar")
    box, log = app.page.get_by_role("textbox", name="What your program printed"), "pop Arad\n" + "working\n" * 500
    box.fill(log)
    app.settle()
    app.page.reload()
    expect(box).to_have_value(log)
    app.button("Check").click()
    expect(app.status).to_contain_text("Unfinished")
    app.page.reload()
    expect(app.status).to_contain_text("Unfinished")


def test_the_graphs_editor_marks_the_line_at_fault(app):
    app.open(graph="start S\ngoal A\nS -A 1")
    app.button("Edit").click()
    expect(app.text("Line 3: “-A” is not a name")).to_be_visible()
    expect(app.page.locator(".line-numbers .marked")).to_have_attribute("data-line", "3")


def test_a_count_leads_to_the_search_under_its_rules(app):
    app.open(view="check", graph="romania", algorithm="ucs")
    check(app, "12")
    expect(app.status).to_contain_text("These rules give exactly your result")
    app.link("Watch the search under those rules").click()
    app.link_has(ties="h", repeats="reopen")


def test_an_order_is_checked_under_stated_rules(app):
    app.open(view="check", stated=1, graph="start S\ngoal G\nS -> A 1\nS -> B 2\nA -> G 5", algorithm="ucs")
    check(app, "S, A, B, G")
    expect(app.status).to_contain_text("That is the order under the stated rules")
    check(app, "S")
    expect(app.status).to_contain_text("Unfinished")
    expect(app.canvas).to_have_count(0)
    app.button("Show the correct search").click()
    expect(app.canvas).to_have_count(2)


@PHONE
def test_a_verdict_shows_one_sentence_and_folds_the_rest_away(app):
    app.open(view="check", graph="romania", algorithm="astar", log="Arad\nSibiu\nRimnicu\nFagaras\nBucharest")
    detail = app.status.get_by_text("418")
    expect(app.status.get_by_text("Step 5")).to_be_visible()
    expect(detail).to_be_hidden()
    app.status.get_by_text("Details").click()
    expect(detail).to_be_visible()

"""Predicting, playing, finding bugs and checking moves."""

import re

import pytest
from playwright.sync_api import expect

import halfway
from halfway.checking.bugs import BUGS
from halfway.search.planning.algorithms import ALGORITHMS
from tests.browser.driver import CALM, EACH_ALGORITHM, EXAMPLE, LAPTOP, in_view, read_board


def purple(app, index=0):
    red, green, blue = app.pixels(index).all.transpose(2, 0, 1)
    return ((red - green > 60) & (blue - green > 90)).sum()


def answer_from_the_trace(app, steps):
    """Answers the open question from the server's own trace, and returns its prompt."""
    card = app.page.get_by_role("region", name="Question")
    prompt = card.get_by_role("heading", level=3).inner_text()
    choices = card.get_by_role("group").get_by_role("button")
    done = int(app.row("Expanded").last.inner_text().replace(",", ""))
    if "met" in prompt:
        choices.nth(0 if any(child["status"] == "meeting" for child in steps[done - 1]["children"]) else 1).click()
    elif "Which side" in prompt:
        choices.nth(int(steps[done]["side"] == "backward")).click()
    elif "is expanded next" in prompt:
        boards = [read_board(board.get_attribute("aria-label")) for board in choices.get_by_role("img").all()]
        choices.nth(boards.index(steps[done]["board"])).click()
    else:
        for at, child in enumerate(steps[done]["children"]):
            if child["status"] not in ("seen", "cut"):
                choices.nth(at).click()
        app.button("Check").click()
    return prompt


@CALM
@pytest.mark.parametrize("algorithm", EACH_ALGORITHM)
def test_predictions_that_follow_the_trace_are_all_right(app, algorithm):
    search = {"start": "1234.5678", "algorithm": algorithm}
    steps = [record for record in halfway.trace(**search) if record["type"] == "expand"]
    app.open(**search, view="practise")
    expect(app.status).to_contain_text("Question 1 of")
    count, prompts = int(re.search(r"of (\d+)", app.status.inner_text())[1]), set()
    for at in range(count):
        expect(app.status).to_contain_text(f"Question {at + 1} of {count}. This search is paused")
        prompts.add(answer_from_the_trace(app, steps)[:10])
        expect(app.text("Right.")).to_be_visible()
        app.button("Continue").press("Enter")
    expect(app.status).to_contain_text(f"{count} of {count} right")
    assert len(prompts) == 2 * ALGORITHMS[algorithm].sides


@pytest.mark.journey
def test_a_wrong_prediction_gets_its_reason_in_words_and_in_the_picture(app):
    app.open(**EXAMPLE, view="practise", step=1)
    expect(app.text("Which side expands next?")).to_be_visible()
    assert purple(app) == 0
    app.page.get_by_role("button", name="start 2 states in the frontier").click()
    expect(app.text("Not quite. The side with the smaller frontier")).to_contain_text(
        "frontier has 2 states and the goal's has 1"
    )
    assert purple(app) > 100
    app.page.keyboard.press("Enter")
    expect(app.status).to_contain_text("Question 3")


@LAPTOP
def test_playing_with_a_wrong_turn_and_hints(app):
    app.open(start="413.26758", view="practise", mode="play")
    board = app.page.get_by_role("group", name="Your board")
    expect(app.status).to_contain_text("5 moves from the goal")
    board.get_by_role("button", name="Tile 7").click()
    expect(app.status).to_contain_text("Further away. 6 moves")
    app.page.keyboard.press("ArrowDown")
    expect(app.status).to_contain_text("Nearer. 5 moves")
    for tile in 4, 1, 2, 5, 8:
        app.button("Hint").click()
        expect(app.text(f"Slide tile {tile} ")).to_be_visible()
        board.get_by_role("button", name=f"Tile {tile}").click()
    expect(app.status).to_contain_text("Solved in 7 moves. The shortest path has 5 moves.")
    assert (len(app.boards("Your path")), len(app.boards("Shortest path"))) == (8, 6)
    in_view(app.path.last)
    expect(app.page.get_by_role("listitem").filter(has_text="wrong turn")).to_contain_text("1 D")


LESSONS = {
    "cells": ("answer is: unsolvable. The right answer is: 4 moves", "only 79 of the 181,440"),
    "depth": ("answer is: 4 moves. The right answer is: 3 moves", "wrong on 40 of 200"),
    "roots": ("answer is: 3 moves. The right answer is: 1 move", "wrong on 2 of the 268"),
    "blank": ("answer is: 16 moves. The right answer is: 14 moves", "wrong on 6 of 200"),
    "parity": ("answer is: unsolvable. The right answer is: 3 moves", "rejects 98 of 200"),
    "turns": ("answer is: 4 moves. The right answer is: 3 moves", "wrong on 7 of 200"),
    "contact": ("answer is: cost 10. The right answer is: cost 9", "wrong on 33 of 200"),
}


@CALM
def test_the_bugs_in_turn(app):
    app.open()
    app.link("Learn").click()
    app.link("Find the bug").click()
    lines = app.page.get_by_role("group", name="Which line is wrong?").get_by_role("button")
    for name, (answers, rate) in LESSONS.items():
        expect(app.status).to_contain_text(answers)
        assert app.pixels(1).blue.sum() > 500
        assert (app.pixels(0).blue.sum() > 500) == (name != "parity")
        lines.first.click()
        expect(app.text("Line 1 is not the bug")).to_be_visible()
        lines.filter(has_text=BUGS[name].faulty_line).press("Enter")
        expect(app.text(rate)).to_be_visible()
        expect(app.page.get_by_role("insertion").first).to_contain_text(BUGS[name].fix.splitlines()[0])
        assert lines.evaluate_all("(all) => all.filter((line) => line.scrollWidth > line.clientWidth)") == []
        if name != "contact":
            app.page.get_by_role("link", name="Next lesson").click()


@LAPTOP
def test_the_verdict_on_a_line_opens_beside_it_and_the_table_agrees_with_the_headline(app):
    app.open(view="bugs", bug="depth", step="end")
    expect(app.row("Moves")).to_have_text(["4", "3"])
    lines = app.page.get_by_role("group", name="Which line is wrong?").get_by_role("button")
    looks = set()
    for line in lines.last, lines.filter(has_text=BUGS["depth"].faulty_line):
        line.click()
        verdict = app.page.get_by_role("alert").locator("strong")
        in_view(line, verdict)
        assert 0 < verdict.bounding_box()["y"] - line.bounding_box()["y"] < 60
        looks.add(line.inner_text()[0])
    assert looks == {"→", "✓"}
    app.page.wait_for_url(re.compile(r"answers=\d+,\d+"))
    app.page.reload()
    expect(app.page.get_by_role("alert")).to_contain_text("Yes, the bug is on line")


def test_a_game_outlasts_a_failed_request_take_back_and_a_reload(app):
    app.page.route("**/api/v1/solve", lambda route: route.abort(), times=1)
    app.open(start="413.26758", view="practise", mode="play")
    app.button("Retry").click()
    app.forgive("ERR_FAILED")
    expect(app.status).to_contain_text("5 moves from the goal")
    for act, made in (
        (lambda: app.page.keyboard.press("ArrowDown"), "1 move"),
        (app.button("Undo").click, "0 moves"),
        (lambda: app.page.keyboard.press("ArrowDown"), "1 move"),
        (lambda: app.page.keyboard.press("ArrowLeft"), "2 moves"),
        (lambda: app.page.keyboard.press("ControlOrMeta+z"), "1 move"),
    ):
        act()
        expect(app.text(f"{made} made")).to_be_visible()
    app.link_has(moves="U")
    app.page.reload()
    expect(app.status).to_contain_text("4 moves from the goal")


@CALM
def test_predictions_outlast_a_reload(app):
    steps = [record for record in halfway.trace(**EXAMPLE, algorithm="bidirectional") if record["type"] == "expand"]
    app.open(**EXAMPLE, view="practise")
    expect(app.status).to_contain_text("Question 1 of")
    answer_from_the_trace(app, steps)
    app.link_has(answers="0:01")
    app.page.reload()
    expect(app.status).to_contain_text("Question 2 of")
    expect(app.text("1 of 1 right so far")).to_be_visible()
    for words in "The answer:", "Question 3 of":
        app.page.keyboard.press("PageDown")
        expect(app.text(words)).to_be_visible()
    expect(app.text("1 of 1 right so far")).to_be_visible()


@CALM
def test_a_bug_can_be_tried_on_your_own_boards(app):
    app.open(view="bugs", bug="depth")
    app.start.fill("13524678.")
    app.goal.fill("46758123.")
    app.button("Try these boards").click()
    expect(app.status).to_contain_text("give the same answer here: 22 moves")


def test_moves_are_checked_and_back_returns_to_the_last_answer(app):
    app.open(view="homework", mode="check", start="203148765", goal="123456780")
    for moves, verdict in ("LDRDRULDR", "Shortest."), ("DULDRDRULDR", "Not the shortest."), ("<b>", "Unreadable."):
        app.page.get_by_role("textbox", name="Your moves").fill(moves)
        app.button("Check").click()
        expect(app.status).to_contain_text(verdict)
    app.page.go_back()
    expect(app.page.get_by_role("textbox", name="Your moves")).to_have_value("DULDRDRULDR")


GUIDE = {
    "start=413.26758&view=practise&mode=play": "5 moves",
    "start=12345678.&goal=123.46758&algorithm=bfs&step=0": "BFS has reached 1 state",
    "start=13524678.&goal=46758123.&step=0": "the frontiers have not met",
    "start=13524678.&goal=46758123.&view=practise": "question 1",
    "start=13524678.&goal=46758123.&view=compare&step=1341": "BFS is still searching",
    "start=812043765": "unsolvable",
    "start=13524678.&goal=46758123.&view=compare&algorithm=astar&versus=bidirectional&step=end": "98 expansions",
    "view=bugs&bug=depth&step=end": "4 moves",
}


def test_links_that_lecturers_may_have_kept_show_what_they_promise(app):
    for link, promise in GUIDE.items():
        app.page.goto(f"{app.address}/?{link}")
        expect(app.status).to_contain_text(promise, ignore_case=True)

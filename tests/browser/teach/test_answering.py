"""A student answers a document that was handed out."""

import json
from base64 import b64encode
from pathlib import Path

import pytest
from playwright.sync_api import expect

from halfway.documents.copies import students_copy
from halfway.documents.document import version_for
from halfway.documents.reading import read_document
from halfway.operations import perform
from tests.browser.driver import LAPTOP, PHONE, in_view
from tests.browser.student import (
    GRAPH,
    click,
    field,
    open_homework,
    part,
    practise,
    question,
    saved_answers,
    saved_file,
    sign_in,
)

RELEASED = json.loads((Path(__file__).parents[2] / "released/stored/student.json").read_text())
ORDER, PATH, COST = "order of expansion", "path returned", "path's cost"
LINE = "start S\ngoal G\nS -- A\nA -- B\nB -- G"
PARTS = "order: 2\npath: 1\ncost: 1\nfrontier 2: 1\nadmissible: 1\nconsistent: 0.5\nadmissible-range A: 2"
SET = "# Week 3\n\n" + question("algorithm=astar&repeats=closed&ties=alphabetical", PARTS, graph=GRAPH)
HEURISTIC = question("graph=romania&algorithm=astar", "heuristic admissible: 2")


def test_typing_tab_and_typing_again_keeps_every_answer(app):
    open_homework(app, SET)
    expect(field(app, ORDER)).to_be_focused()
    for text in "S B A", "S B G", "8":
        app.page.keyboard.type(text)
        app.page.keyboard.press("Tab")
    assert saved_answers(app)["answers"][0][:3] == ["S B A", "S B G", "8"]


def test_tabbing_back_into_a_list_adds_to_it(app):
    practise(app, SET)
    field(app, ORDER).press_sequentially("S B")
    app.page.keyboard.press("Tab")
    app.page.keyboard.press("Shift+Tab")
    app.page.keyboard.type(" A")
    expect(field(app, ORDER)).to_have_value("S B A")


def test_clicks_deletions_and_ticks_can_be_undone_and_redone(app):
    practise(app, SET)
    click(app, "SB")
    field(app, ORDER).clear()
    yes = part(app, "Is h admissible").get_by_role("radio").first
    yes.check()
    app.button("Undo").click()
    expect(yes).not_to_be_checked()
    for keys, text in ("Control+z", "S, B"), ("Control+z", "S"), ("Control+Shift+z", "S, B"):
        field(app, ORDER).press(keys)
        expect(field(app, ORDER)).to_have_value(text)


def test_each_field_shows_what_was_read(app):
    open_homework(app, SET)
    for text, read in ("1. s 2. b", "S, B"), ("S to B to A.", "S, B, A"), ("[S, C(8)]", "S, C"):
        field(app, ORDER).fill(text)
        expect(field(app, ORDER)).to_have_accessible_description(f"Read as {read}")
    field(app, COST).press_sequentially("9,5 km")
    expect(field(app, COST)).to_have_accessible_description("Read as 9.5")


def test_check_includes_a_field_that_is_still_being_typed(app):
    practise(app, question("graph=romania&algorithm=astar", "path: 1"))
    field(app, PATH).press_sequentially("arad sibiu rimnicu pitesti bucharest")
    app.page.keyboard.press("Control+Enter")
    expect(app.status).to_contain_text("1 of 1 mark.")


def test_an_unreadable_answer_is_not_called_wrong(app):
    practise(app, question("graph=romania&algorithm=astar", "cost: 1"))
    field(app, COST).press_sequentially("quite far\n")
    expect(part(app, COST)).to_contain_text("Not marked yet")
    expect(part(app, COST)).not_to_contain_text("✗")
    expect(app.status).not_to_contain_text("of 1 mark")


@LAPTOP
@pytest.mark.journey
def test_practice_marks_each_part_and_shows_the_search_only_when_asked(app):
    practise(app, SET)
    click(app, ["S", "A", "Check"])
    in_view(app.text("A is not expanded in step 2"))
    expect(app.canvas).to_have_count(0)
    app.button("Undo").click()
    expect(app.text("A is not expanded in step 2")).to_be_hidden()
    app.button("Try a similar question").click()
    expect(app.button("F")).to_be_visible()
    app.page.go_back()
    expect(field(app, ORDER)).to_have_value("S")
    app.link("Show the correct search").click()
    expect(app.slider).to_have_attribute("max", "5")


@pytest.mark.journey
def test_homework_shows_no_marks_and_no_search(app):
    open_homework(app, SET)
    expect(app.button("Check").or_(app.link("Show the correct search"))).to_have_count(0)


def test_the_next_student_sees_nothing_of_the_last(app):
    open_homework(app, SET, "ann7")
    click(app, ["S", "B", "Save my answers"])
    name = app.page.get_by_role("textbox", name="Your name")
    name.press_sequentially("Ann Lee")
    app.page.reload()
    expect(app.page.get_by_role("textbox", name="Student ID")).to_have_value("")
    sign_in(app, "bo8")
    expect(field(app, ORDER)).to_have_value("")
    assert saved_answers(app)["name"] == ""
    app.page.get_by_role("dialog").get_by_role("button", name="Sign out").click()
    sign_in(app, " ANN7")
    saved = saved_answers(app)
    assert (saved["id"], saved["name"], saved["answers"][0][0]) == ("ANN7", "Ann Lee", "S, B")


def test_work_follows_a_corrected_id(app):
    open_homework(app, SET, "s12")
    click(app, ["S", "B", "Correct my ID"])
    app.page.get_by_role("textbox", name="Student ID").clear()
    sign_in(app, "s123", "Change my ID")
    expect(field(app, ORDER)).to_have_value("S, B")


def test_a_correction_to_another_students_id_moves_and_shows_nothing(app):
    open_homework(app, SET, "s1")
    click(app, ["S", "A", "Sign out"])
    sign_in(app, "s2")
    click(app, ["S", "B", "Correct my ID"])
    app.page.get_by_role("textbox", name="Student ID").fill("s1")
    app.button("Change my ID").click()
    expect(app.page.get_by_role("alert")).to_contain_text("already has answers under s1")
    app.page.get_by_role("textbox", name="Student ID").clear()
    sign_in(app, "s2", "Change my ID")
    expect(field(app, ORDER)).to_have_value("S, B")
    app.button("Sign out").click()
    sign_in(app, "s1")
    expect(field(app, ORDER)).to_have_value("S, A")


def test_cancelling_a_correction_keeps_the_id_and_the_answers(app):
    open_homework(app, SET, "s12")
    click(app, ["S", "B", "Correct my ID"])
    app.page.get_by_role("textbox", name="Student ID").press_sequentially("3")
    app.button("Cancel").click()
    expect(field(app, ORDER)).to_have_value("S, B")
    assert saved_answers(app)["id"] == "s12"


def test_a_refused_correction_can_be_cancelled(app):
    open_homework(app, SET, "s1")
    click(app, ["S", "A", "Sign out"])
    sign_in(app, "s2")
    click(app, ["S", "B", "Correct my ID"])
    app.page.get_by_role("textbox", name="Student ID").fill("s1")
    app.button("Change my ID").click()
    expect(app.page.get_by_role("alert")).to_contain_text("already has answers under s1")
    app.button("Cancel").click()
    expect(field(app, ORDER)).to_have_value("S, B")
    assert saved_answers(app)["id"] == "s2"


def test_there_is_nothing_to_cancel_after_signing_out(app):
    open_homework(app, SET, "s1")
    app.button("Sign out").click()
    expect(app.button("Start")).to_be_visible()
    expect(app.button("Cancel")).to_have_count(0)


def test_the_questions_tab_leads_back_to_the_homework(app):
    open_homework(app, SET)
    click(app, ["S", "B"])
    for name in "Explore", "Learn":
        app.link(name).click()
    app.page.get_by_role("link", name="Questions", exact=True).click()
    expect(field(app, ORDER)).to_have_value("S, B")


def open_released(app, copy):
    app.open_without_page()
    app.page.evaluate("(stored) => Object.assign(localStorage, stored)", RELEASED["storage"])
    app.open(view="question", set=RELEASED[copy])


def test_homework_kept_by_the_release_opens_under_the_id_kept_with_it(app):
    open_released(app, "homework")
    sign_in(app, "s1234")
    expect(field(app, ORDER)).to_have_value("S, B, A")
    assert saved_answers(app)["answers"] == [[["S", "B", "A"], None, "8", None, "yes", None, ["", "6"], None]]


def test_homework_kept_by_the_release_is_hidden_from_another_id_until_it_is_claimed(app):
    open_released(app, "homework")
    sign_in(app, "other")
    expect(field(app, ORDER)).to_have_value("")
    field(app, COST).fill("9")
    app.button("They are mine").click()
    expect(field(app, ORDER)).to_have_value("S, B, A")
    expect(field(app, COST)).to_have_value("9")


def test_practice_kept_by_the_release_can_be_carried_on(app):
    open_released(app, "practice")
    app.button("B").click()
    expect(field(app, ORDER)).to_have_value("S, A, B")


def test_the_id_picks_the_version_that_is_shown_and_marked(app):
    other = f"```graph version 2\n{LINE.replace('A', 'X')}\n```\n\n"
    text = question("algorithm=bfs", "order: 1", graph=LINE).replace("```parts", f"{other}```parts")
    scene = read_document(text).scenes[0]
    students = {version_for(f"s{number}", scene): f"s{number}" for number in range(20)}
    for version, node in enumerate("AX"):
        open_homework(app, text, students[version])
        click(app, ["S", node])
        field(app, ORDER).press_sequentially(" B")
        files = [["answers.txt", b64encode(saved_file(app)).decode()]]
        [row] = perform("page/mark", {"documents": [["set.md", text]], "file": files})["rows"]
        assert (row["id"], row["total"]) == (students[version], 1)


def test_answers_outlast_a_correction_unless_it_changes_their_problem(app):
    open_homework(app, SET)
    field(app, COST).fill("８")
    open_homework(app, SET.replace("path: 1\n", ""))
    expect(field(app, COST)).to_have_value("８")
    expect(app.text("so please answer it again")).to_be_hidden()
    open_homework(app, SET.replace("D -> G 2", "D -> G 4"))
    expect(field(app, COST)).to_have_value("")
    in_view(app.text("so please answer it again"))


def test_scenes_without_questions_are_shown_but_not_numbered_or_saved(app):
    cost = question("algorithm=bfs", "cost: 1", graph=LINE)
    open_homework(app, f"## Read this\n\nWork alone.\n\n{cost}{cost}")
    in_view(app.text("Work alone."))
    for number, answer in (1, "8"), (2, "9"):
        app.button("Next question").click()
        expect(app.status).to_contain_text(f"{number} of 2")
        field(app, COST).press_sequentially(answer)
    assert saved_answers(app)["answers"] == [["8"], ["9"]]


def test_cells_are_read_however_they_are_typed_and_a_student_can_come_back(app):
    open_homework(app, question("algorithm=ucs", "order: 1\npath: 1", maze="S.5.\n.##.\n...G"))
    field(app, ORDER).press_sequentially("0,0, (1, 0) 7,7")
    field(app, PATH).click()
    click(app, ["0,0", "1,0", "2,0"])
    app.link("Explore").click()
    app.link("My questions").click()
    expect(field(app, PATH)).to_have_value("0,0; 1,0; 2,0")
    app.button("Save my answers").click()
    expect(app.text("could not be read: 1a.")).to_be_visible()


def test_both_sides_of_a_bidirectional_search_are_answered_by_clicking(app):
    link = "start=1234.5786&goal=12345678.&algorithm=bidirectional"
    practise(app, question(link, "order start: 1\norder goal: 1\nmeeting: 1\nlength: 1"))
    for place, board in enumerate(["1234.5786", "12345678.", "12345.786"]):
        app.page.get_by_role("textbox").nth(place).click()
        app.button(board).click()
    app.page.get_by_role("textbox").last.press_sequentially("2\n")
    expect(app.status).to_contain_text("4 of 4 marks.")


@PHONE
def test_moves_are_made_by_sliding_tiles(app):
    practise(app, question("start=1234.5786&goal=12345678.", "moves: 1"))
    for tile in 5, 6:
        app.button(f"Slide {tile}").tap()
    expect(app.page.get_by_role("textbox")).to_have_value("RD")
    app.button("Check").tap()
    expect(app.status).to_contain_text("1 of 1 mark.")


@PHONE
def test_a_number_and_choices_need_no_search(app):
    parts = "number How many? = 12: 1\nchoice Optimal? ( ) DFS (x) UCS: 1\nchoice Blind? [x] BFS [ ] A* [x] IDDFS: 1"
    practise(app, question("", parts))
    assert part(app, "How many?").bounding_box()["width"] > 300
    field(app, "How many?").press_sequentially("12")
    app.page.get_by_role("radio", name="UCS").check()
    for option in "IDDFS", "BFS":
        app.page.get_by_role("checkbox", name=option).check()
    app.button("Check").click()
    expect(app.status).to_contain_text("3 of 3 marks.")


def write_code(app, code):
    app.page.get_by_role("textbox").last.click()
    app.page.keyboard.press("Control+a")
    app.page.keyboard.press("Delete")
    app.page.keyboard.insert_text(code)


def test_code_is_saved_with_the_answers(app):
    open_homework(app, HEURISTIC)
    write_code(app, "def h(state): return 0")
    assert saved_answers(app)["answers"] == [["def h(state): return 0"]]


@pytest.mark.sweep
def test_a_search_is_checked_in_the_page(app):
    practise(app, question("", "search bfs: 2"))
    write_code(app, perform("page/starter", {"algorithm": "bfs", "whole": True})["code"])
    app.page.keyboard.press("Control+Enter")
    expect(app.status).to_contain_text("2 of 2 marks.", timeout=60_000)


@pytest.mark.usefixtures("context")
def test_the_live_file_reads_answers_and_checks_code(app, live_file):
    copy = students_copy(read_document(HEURISTIC.replace("heuristic", "cost: 1\nheuristic")), False)
    app.page.goto(f"{live_file.as_uri()}?view=question&set={copy}")
    field(app, COST).fill("418 km", timeout=60_000)
    expect(field(app, COST)).to_have_accessible_description("Read as 418")
    for estimate, score in (1000, "1 of 3"), ("50 * (state != 'Bucharest')", "3 of 3"):
        write_code(app, f"def h(state): return {estimate}")
        app.button("Check").click()
        expect(app.status).to_contain_text(score, timeout=60_000)


@PHONE
def test_on_a_phone_the_picture_stays_beside_the_part(app):
    open_homework(app, SET)
    field(app, "frontier").tap()
    app.button("A").tap()
    expect(field(app, "frontier")).to_have_value("A")
    in_view(app.button("A"), field(app, "frontier"), app.button("Undo"))


@PHONE
def test_on_a_phone_check_brings_the_first_wrong_part_out_from_under_the_picture(app):
    practise(app, SET)
    click(app, ["S", "A", "Check"])
    in_view(app.text("A is not expanded in step 2"))
    app.settle()
    picture = part(app, "The states to click").bounding_box()
    assert part(app, ORDER).bounding_box()["y"] >= picture["y"] + picture["height"]

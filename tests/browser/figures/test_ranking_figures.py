"""The figures of chapter 5, and the reader's own board and rank."""

import pytest
from playwright.sync_api import expect

from halfway.documents.copies import students_copy
from halfway.documents.reading import built_in, read_document
from tests.browser.driver import LAPTOP, PHONE, in_view

LAST_BOARD = "15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 0"


def open_first(app, kind, **params):
    """Opens the chapter's first scene that has this kind of figure."""
    kinds = [scene.figure.kind for scene in read_document(built_in("ranking", "en")).scenes]
    app.open(view="learn", chapter="ranking", scene=kinds.index(kind) + 1, **params)


def type_into(app, name, text):
    app.page.get_by_role("textbox", name=name).press_sequentially(text)
    app.page.keyboard.press("Enter")


def answer(app, text):
    app.page.get_by_role("textbox").press_sequentially(text)
    app.button("Check").click()


def test_the_dictionary_shows_its_ranks_once_answered(app):
    open_first(app, "dictionary")
    expect(app.page.get_by_role("cell")).to_have_text(["0", "1", "2", "?", "?", "?"])
    answer(app, "4")
    expect(app.row("2 0 1")).to_have_text("4")


@LAPTOP
@pytest.mark.journey
def test_the_rank_is_worked_out_one_tile_at_a_time(app):
    open_first(app, "rank")
    expect(app.row("smaller tiles after it")).to_have_text(["1", "2", "3", *"??????"])
    expect(app.row("earlier boards")).to_have_text(["40,320", "10,080", "2,160", *[""] * 6])
    in_view(app.text("Rank so far: 52,560"), app.text("720 boards begin with 1 3 5."))
    answer(app, "1")
    expect(app.text("Rank so far: 52,680")).to_be_visible()
    for _ in range(5):
        app.button("Step").click()
    expect(app.text("Rank: 52,713")).to_be_visible()


def test_the_readers_own_board_replaces_the_question_and_survives_a_reload(app):
    open_first(app, "rank")
    app.button("Use my own board").click()
    type_into(app, "Your board", "867/254/3.1")
    expect(app.button("Check")).to_have_count(0)
    expect(app.text("Rank so far: 0")).to_be_visible()
    app.button("Step").click()
    app.link_has(own_board="867/254/3.1", own_step="1")
    app.page.reload()
    expect(app.text("Rank so far: 322,560")).to_be_visible()
    expect(app.page.get_by_role("textbox", name="Your board")).to_have_value("867/254/3.1")

    app.button("Back to the example").click()
    expect(app.text("Rank so far: 52,560")).to_be_visible()
    expect(app.button("Check")).to_be_visible()


def test_the_readers_own_board_stays_behind_with_its_scene(app):
    open_first(app, "rank", own_board="8672543.1")
    app.page.get_by_role("link", name="Next").click()
    expect(app.button("Use my own board")).to_be_visible()


def test_on_a_slide_the_clicker_brings_back_the_example(app):
    open_first(app, "rank")
    expect(app.text("Rank so far")).to_be_visible()
    app.button("Present").click()
    expect(app.button("Show the answer")).to_be_visible()
    app.button("Use my own board").click()
    type_into(app, "Your board", "8672543.1")
    app.button("Step").click()
    expect(app.text("Rank so far: 322,560")).to_be_visible()
    app.page.keyboard.press("PageDown")
    expect(app.text("Rank so far: 52,680")).to_be_visible()


def test_a_bad_board_gets_its_message_and_is_kept(app):
    open_first(app, "rank")
    app.button("Use my own board").click()
    type_into(app, "Your board", "11345678.")
    expect(app.page.get_by_role("alert")).to_contain_text("tile 1 appears twice")
    expect(app.page.get_by_role("textbox", name="Your board")).to_have_value("11345678.")
    expect(app.page.get_by_role("table")).to_have_count(0)


@pytest.mark.parametrize("_screen", [pytest.param("phone", marks=PHONE), pytest.param("laptop", marks=LAPTOP)])
def test_the_last_board_of_the_15_puzzle_is_exact_and_in_view(app, _screen):
    open_first(app, "rank", own_board=LAST_BOARD, own_step=16)
    in_view(app.text("Rank: 20,922,789,887,999"), app.row("place value").last, app.button("Back to the example"))


def test_homework_does_not_work_out_a_board_that_the_student_types(app):
    text = "## Rank\n\n```figure rank\nstop: 0\n```\n\n```parts\nnumber Rank? = 1: 1\n```\n\n[Open](?start=.12345687)"
    app.open(view="question", set=students_copy(read_document(text), is_homework=True))
    type_into(app, "Student ID", "s1")
    expect(app.text("Rank so far: 0")).to_be_visible()
    expect(app.button("Use my own board")).to_have_count(0)


@PHONE
def test_unranking_places_one_tile_a_step_for_any_rank(app):
    open_first(app, "unrank")
    expect(app.row("unused tiles")).to_have_text(["0skip", "", "2skip", "3take", *"45678"])
    app.button("Use my own rank").click()
    type_into(app, "Your rank", "362,879")
    expect(app.text("Which board has rank 362,879?")).to_be_visible()
    for _ in range(9):
        app.button("Step").click()
    expect(app.row("board so far")).to_have_text([*"876543210"])
    in_view(app.text("The board with rank 362,879 is 8 7 6 5 4 3 2 1 0."))


def test_the_array_marks_each_board_and_knows_one_that_comes_back(app):
    open_first(app, "array")
    slots = app.page.get_by_role("list", name="The slots around this rank").get_by_role("listitem")
    app.page.get_by_role("button", name="Tile 8,").click()
    expect(app.text("Set visited[52712] to true.")).to_be_visible()
    expect(slots.filter(has_text="true")).to_have_text(["52712 true", "52713 true"])
    app.page.keyboard.press("ArrowLeft")
    expect(app.text("Already visited.")).to_be_visible()
    expect(app.text("2 boards visited")).to_be_visible()
    app.button("Start again").click()
    expect(slots.filter(has_text="true")).to_have_text(["52713 true"])


def test_the_figure_says_how_it_read_a_board_with_no_blank(app):
    app.open(view="learn", chapter="ranking", scene=4, own_board="1234")
    expect(app.page.get_by_text("No blank is marked, so 4 was read as the blank. This is your board.")).to_be_visible()

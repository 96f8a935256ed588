"""A teacher writes a document, keeps it, and hands it out."""

import csv
import io
import re
from collections import Counter
from urllib.parse import parse_qs, unquote, urlsplit
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from halfway.cli import main
from halfway.documents.copies import read_copy
from halfway.documents.parts import KINDS
from halfway.documents.reading import read_document
from tests.browser.driver import CALM, FIRST_VISIT, LAPTOP, PHONE, in_view
from tests.browser.student import question
from tests.browser.teacher import choose_file, editor, hand_out, listed, open_document, previewed, saved_file

GRAPH = "start S\ngoal G\nS -- A 1\nS -- B 4\nA -- C 2\nB -- G 9\nC -- G 4"
ASKED = question("algorithm=ucs", "order: 2\ncost: 1", graph=GRAPH).replace("## Q", "## Cheapest\n\n> From 2019.")
WEEK = f"# Week 3\n\n{ASKED}## Counting\n\n```parts\nnumber How many boards? = 181440: 1\n```\n"


def students_copy_on_show(app):
    return read_copy(parse_qs(urlsplit(app.link("Students' link").get_attribute("href")).query)["set"][0])


def generate(app, **settings):
    for name, value in settings.items():
        app.page.get_by_role("textbox", name=name).fill(value)
    app.button("Add the questions").click()


def start_generating(app, kind):
    app.open(view="teach")
    app.button("New").click()
    app.button("Generate questions…").click()
    app.choose("Kind of question", kind)


@pytest.mark.journey
def test_what_is_typed_is_previewed_and_kept(app):
    app.open(view="teach")
    app.button("New").click()
    app.button("Add a scene").click()
    expect(editor(app)).to_be_focused()
    app.page.keyboard.type("Why $h^*$\nA*算法与IDA*算法")
    expect(previewed(app, "Why")).to_contain_text("A*算法与IDA*算法")
    app.page.reload()
    expect(previewed(app, "Why").get_by_role("heading").locator("math")).to_be_visible()


def test_a_faulty_question_is_flagged_and_the_rest_opens(app):
    open_document(app, WEEK.replace("cost: 1", "price: 1"))
    expect(previewed(app, "Cheapest").get_by_role("alert")).to_contain_text("price")
    expect(previewed(app, "Counting")).to_contain_text("How many boards?")
    app.page.get_by_role("button", name="Go to line").first.click()
    expect(editor(app)).to_be_focused()
    for _ in "price: 1":
        app.page.keyboard.press("Backspace")
    app.page.keyboard.type("cost: 1")
    expect(app.page.get_by_role("alert")).to_have_count(0)


def test_a_file_with_a_mistake_in_a_heading_opens_for_fixing(app):
    open_document(app, WEEK.replace("## Counting", "##Counting"))
    expect(app.page.get_by_role("button", name="Go to line").first).to_be_visible()


def test_a_faulty_document_cannot_be_handed_out(app):
    open_document(app, WEEK.replace("cost: 1", "price: 1"))
    app.link("Hand out").click()
    app.page.get_by_role("radio", name="For homework").check()
    expect(app.page.get_by_role("alert")).to_contain_text("Cheapest")
    expect(app.link("Students' link")).to_have_count(0)
    expect(app.button("Print")).to_be_disabled()


def test_typing_and_removing_a_scene_can_be_undone_even_after_a_reload(app):
    open_document(app, WEEK)
    app.button("Remove the scene").first.click()
    expect(previewed(app, "Cheapest")).to_have_count(0)
    without = editor(app).input_value()
    editor(app).press_sequentially("oops")
    editor(app).press("Control+z")
    expect(editor(app)).to_have_value(without)
    app.page.reload()
    app.button("Undo").click()
    expect(editor(app)).to_have_value(WEEK)
    app.button("Redo").click()
    expect(editor(app)).to_have_value(without)


@PHONE
def test_on_a_phone_a_deleted_document_can_be_restored(app):
    open_document(app, WEEK)
    choose_file(app, "Open…", "other.md", b"# Other\n\n## One\n")
    expect(app.page.get_by_role("heading", name="Other")).to_be_visible()
    app.button("Delete").click()
    in_view(app.button("Restore"))
    app.button("Restore").click()
    expect(editor(app)).to_have_value("# Other\n\n## One\n")


@FIRST_VISIT
def test_a_failure_to_store_is_reported_until_storing_works_again(app):
    open_document(app, WEEK)
    app.page.evaluate("""() => {
      for (let size = 2 ** 23, at = 0; size >= 1; at++)
        try { localStorage[`filler${at}`] = "x".repeat(size) } catch { size = Math.floor(size / 2) }
    }""")
    editor(app).press_sequentially("More than there is room for")
    expect(app.page.get_by_role("alert")).to_contain_text("could not store")
    assert "More than there is room for" in saved_file(app)
    app.page.evaluate("() => localStorage.clear()")
    editor(app).press("x")
    expect(app.text("could not store")).to_be_hidden()


@FIRST_VISIT
def test_two_tabs_share_the_documents(app):
    app.open(view="teach")
    other = app.page.context.new_page()
    other.goto(app.page.url)
    other.get_by_role("button", name="New").click()
    app.button("New").click()
    expect(listed(app)).to_have_count(2)


def test_every_kind_of_part_is_offered(app):
    open_document(app, WEEK)
    options = previewed(app, "Cheapest").get_by_role("combobox", name="Kind of part").get_by_role("option")
    lines = options.evaluate_all("(all) => all.map((option) => option.value)")
    assert [re.match(r"[\w-]+", line)[0] for line in lines[1:]] == [*KINDS]


@CALM
@pytest.mark.journey
def test_a_bidirectional_search_becomes_a_question(app):
    app.open_at(0, graph="romania", algorithm="bidirectional")
    app.from_menu("Add to a document")
    app.page.get_by_role("radio", name="A question").check()
    app.page.get_by_role("combobox", name="Kind of part").select_option("frontier goal 2: 1")
    app.button("Add the part").click()
    app.button("Add").click()
    app.link("See the document").click()
    [scene] = read_document(editor(app).input_value()).scenes
    assert scene.fault(0) is None
    assert [part.kind for part in scene.parts] == ["order", "order", "meeting", "length", "frontier"]


@CALM
def test_a_questions_search_is_changed_and_its_text_marks_and_use_stay(app):
    open_document(app, WEEK)
    hand_out(app, "homework")
    app.link("Edit").click()
    previewed(app, "Cheapest").get_by_role("link", name="Change the search").click()
    app.choose("Algorithm", "BFS")
    app.button("Search").click()
    app.link_has(algorithm="bfs")
    app.button("Use this search").click()
    app.link("Hand out").click()
    document, is_homework = students_copy_on_show(app)
    scene = document.scenes[0]
    assert (scene.searches[0]["algorithm"], [part.marks for part in scene.parts], is_homework) == ("bfs", [2, 1], True)


@CALM
def test_the_dialog_points_out_a_question_that_the_document_has(app):
    app.open_at(0, graph=GRAPH, algorithm="ucs")
    app.from_menu("Add to a document")
    app.page.get_by_role("radio", name="A question").check()
    app.button("Add").click()
    app.button("Close").click()
    app.from_menu("Add to a document")
    expect(app.text("“Question 1” already uses this problem")).to_be_visible()


@pytest.mark.parametrize("dialog", ["Add to a document", "Export"])
def test_a_dialog_says_when_the_form_has_changed_since_the_search(app, dialog):
    app.open_at(0, graph=GRAPH, algorithm="astar")
    app.choose("Algorithm", "Uniform-cost")
    app.from_menu(dialog)
    in_view(app.text("To include your changes, close this dialog and search again."))


def test_generated_boards_are_those_of_the_command_line(app):
    printed = CliRunner().invoke(main, ["exercises", "--distance", "9", "--count", "3", "--seed", "4"]).stdout
    start_generating(app, "Solve a board")
    generate(app, Moves="9", Number="3", Seed="4")
    expect(previewed(app, "Question 3")).to_be_visible()
    starts = [scene.searches[0]["start"] for scene in read_document(editor(app).input_value()).scenes]
    assert starts == [row["start"] for row in csv.DictReader(io.StringIO(printed))]


def test_boards_that_cannot_be_generated_say_why_and_keep_the_settings(app):
    start_generating(app, "Solve a board")
    generate(app, Moves="2")
    expect(app.page.get_by_role("alert")).to_contain_text("Only 4 different boards")
    expect(app.page.get_by_role("textbox", name="Moves")).to_have_value("2")


@LAPTOP
def test_each_version_of_a_generated_question_can_be_printed(app):
    start_generating(app, "Work through a search on a graph")
    generate(app, Number="1", Versions="3")
    expect(previewed(app, "Question 1")).to_contain_text("3 versions")
    app.link("Hand out").click()
    picture = app.page.get_by_role("article").get_by_role("img")
    first = picture.get_attribute("alt")
    app.choose("Version to print", "Version 3")
    expect(picture).not_to_have_attribute("alt", first)


def test_only_the_key_has_answers_and_notes_and_only_the_page_is_printed(app):
    open_document(app, WEEK)
    app.link("Hand out").click()
    paper = app.page.get_by_role("article")
    expect(paper).to_contain_text("How many boards?")
    expect(paper).not_to_contain_text(re.compile("181,?440|2019|S, A, C"))
    app.page.get_by_role("checkbox", name="Answer key").check()
    expect(paper).to_contain_text(re.compile("S, A, C, B.*2019.*181,?440", re.S))
    app.page.emulate_media(media="print")
    assert app.page.locator("body").inner_text().strip() == paper.inner_text().strip()


def test_a_crowded_map_is_printed_with_every_cost(app):
    open_document(app, question("graph=romania&algorithm=astar", "cost: 1"))
    app.link("Hand out").click()
    picture = app.page.get_by_role("article").get_by_role("img")
    drawn = ElementTree.fromstring(unquote(picture.get_attribute("src").partition(",")[2]))
    costs = [edge.rpartition(" ")[2] for edge in picture.get_attribute("alt").split("; ") if "–" in edge]
    assert (len(costs), Counter(costs) - Counter(each.text for each in drawn.iter())) == (23, Counter())


def test_there_is_no_students_link_until_its_use_is_chosen(app):
    open_document(app, WEEK)
    app.link("Hand out").click()
    expect(app.text("Choose practice or homework")).to_be_visible()
    expect(app.link("Students' link")).to_have_count(0)


def test_homework_stays_homework_after_a_reload(app):
    open_document(app, WEEK)
    hand_out(app, "homework")
    app.page.reload()
    assert students_copy_on_show(app)[1] is True


@pytest.mark.parametrize("way", ["Copy link", "Share"])
def test_the_version_that_was_handed_out_is_kept(app, way):
    open_document(app, WEEK)
    hand_out(app, "homework")
    app.button(way).click()
    expect(listed(app)).to_contain_text("handed out")
    app.open(view="teach")
    app.button("Remove the scene").last.click()
    app.link("Hand out").click()
    expect(app.text("You can still mark answers to “Week 3”")).to_contain_text("3 parts, 4 marks")


@pytest.mark.sweep
def test_a_document_is_written_and_handed_out_in_the_live_file(app, live_file):
    app.page.goto(f"{live_file.as_uri()}?view=teach")
    choose_file(app, "Open…", "week.md", WEEK.encode())
    expect(previewed(app, "Cheapest")).to_contain_text("S, A, C, B", timeout=90_000)
    hand_out(app, "homework")
    app.link("Students' link").click()
    expect(app.page.get_by_role("textbox", name="Student ID")).to_be_visible()

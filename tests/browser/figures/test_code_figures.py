"""Writing, repairing and copying code in the chapters, and the reference programs in Explore."""

import pytest
from playwright.sync_api import expect

from halfway.documents.copies import students_copy
from halfway.documents.reading import read_document
from halfway.documents.reference import reference_program
from tests.browser.driver import FIRST_VISIT, LAPTOP, PHONE, App, in_view

WHILE_PYTHON_STARTS = 120_000
"""In milliseconds."""


def open_scene(app, number):
    app.open(view="learn", chapter="write-it", scene=number)


def editor(app):
    return app.page.get_by_role("textbox", name="Your code")


def fill_gap(app, text):
    editor(app).get_by_text("...", exact=True).first.click()
    app.page.keyboard.type(text)


def run(app, words):
    app.button("Run").click()
    expect(app.status).to_contain_text(words, timeout=WHILE_PYTHON_STARTS)


def evidence(app):
    return app.page.get_by_role("region", name="Where your code goes wrong")


@LAPTOP
def test_a_beginner_fills_the_gaps_and_is_shown_each_mistake(app):
    open_scene(app, 1)
    run(app, "Line 15 still has")
    fill_gap(app, "depth[neighbour] = depth[state] + 1")
    expect(evidence(app)).to_contain_text("This result is from your last run.")
    fill_gap(app, "queue.append(neighbour")
    run(app, "Line 17: SyntaxError")
    expect(editor(app).locator(".marked")).to_contain_text("queue.append(neighbour")
    editor(app).locator(".marked").click()
    app.page.keyboard.type(")")
    app.page.keyboard.press("Control+Enter")
    expect(app.status).to_contain_text("correct on all 200", timeout=WHILE_PYTHON_STARTS)
    expect(evidence(app)).to_have_count(0)


@PHONE
def test_on_a_phone_a_failed_run_shows_its_graph_and_its_verdict(app):
    open_scene(app, 3)
    run(app, "Your search returns 3")
    expect(evidence(app)).to_contain_text("2 edges: S → C → G")
    in_view(app.status, evidence(app).get_by_text("Your answer"))
    assert app.page.evaluate("document.documentElement.scrollWidth") == 390


def test_tab_goes_to_the_next_gap_while_one_is_left(app):
    open_scene(app, 1)
    fill_gap(app, "depth[neighbour] = depth[state] + 1")
    for key in "Tab", "Tab":
        app.page.keyboard.press(key)
    app.page.keyboard.type("queue.append(neighbour)")
    run(app, "It found a shortest path whenever there was one.")


def test_tab_after_the_last_gap_leaves_the_line_where_it_is(app):
    open_scene(app, 1)
    fill_gap(app, "depth[neighbour] = depth[state] + 1")
    app.page.keyboard.press("Tab")
    app.page.keyboard.type("queue.append(neighbour)")
    app.page.keyboard.press("Tab")
    run(app, "It found a shortest path whenever there was one.")


@LAPTOP
def test_a_crash_shows_its_graph_and_the_hint_in_a_paragraph_of_its_own(app):
    open_scene(app, 2)
    fill_gap(app, "parent[state] = neighbour")
    fill_gap(app, "state = parent[state]")
    run(app, "Line 27: KeyError")
    paragraphs = app.status.get_by_role("paragraph")
    expect(paragraphs.first).to_have_text("Not quite. Your code stopped with an error.")
    expect(paragraphs.last).to_contain_text("Hint: A neighbour's parent")
    in_view(paragraphs.first, paragraphs.last, evidence(app).get_by_text("Your answer"))


@LAPTOP
def test_the_editor_opens_on_a_whole_line_with_its_last_gap_in_view(app):
    open_scene(app, 2)
    in_view(editor(app).get_by_text("...", exact=True).last)
    app.page.wait_for_function(
        """(content) => {
            const edge = content.parentElement.getBoundingClientRect().top;
            const lines = [...content.children].map((line) => line.getBoundingClientRect());
            return lines.every(({ top, bottom }) => top > edge - 2 || bottom < edge + 2);
        }""",
        arg=editor(app).element_handle(),
    )


@LAPTOP
def test_each_line_stays_whole_beside_the_failing_graph(app):
    open_scene(app, 4)
    fill_gap(app, "if neighbour in far:\nreturn near[neighbour] - far[neighbour]")
    run(app, "Your search")
    expect(evidence(app)).to_be_visible()
    heights = editor(app).evaluate("(content) => [...content.children].map((line) => line.offsetHeight)")
    assert max(heights) < 1.5 * min(heights)
    assert editor(app).evaluate("({ parentElement: box }) => box.scrollWidth <= box.clientWidth")


def test_start_again_can_be_taken_back(app):
    open_scene(app, 1)
    fill_gap(app, "my_own = 1")
    app.button("Start again").click()
    expect(editor(app)).not_to_contain_text("my_own")
    app.button("Bring my code back").click()
    expect(editor(app)).to_contain_text("my_own = 1")


def test_tab_passes_over_the_editor_until_it_is_typed_in(app):
    open_scene(app, 3)
    expect(editor(app)).to_contain_text("deque")
    app.button("Run").focus()
    app.page.keyboard.press("Shift+Tab")
    expect(editor(app)).to_be_focused()
    app.page.keyboard.press("Tab")
    expect(app.button("Run")).to_be_focused()
    expect(app.button("Start again")).to_be_disabled()

    for key in "Shift+Tab", "ArrowDown", "Tab":
        app.page.keyboard.press(key)
    expect(app.button("Start again")).to_be_enabled()
    for key in "Escape", "Tab":
        app.page.keyboard.press(key)
    expect(app.button("Run")).to_be_focused()


@pytest.mark.parametrize(("algorithm", "name"), [("bfs", "BFS"), ("bidirectional", "Bidirectional BFS")])
def test_the_code_panel_opens_the_program_of_the_algorithm_in_use(app, algorithm, name):
    app.open_at(2, start="12345678.", goal="123.46758", algorithm=algorithm)
    app.button("Full programs").click()
    for language, label in ("python", "Python"), ("cpp", "C++"), ("java", "Java"):
        app.button(label).click()
        listing = app.page.get_by_role("group", name=f"{name} in {label}", exact=True)
        expect(listing.locator(".keyword", has_text="while")).to_have_count(1)
        assert listing.text_content() == reference_program(algorithm, language).source
    with app.page.expect_download() as download:
        app.button("Download").click()
    saved = download.value.suggested_filename, download.value.path().read_text()
    assert saved == ("Main.java", reference_program(algorithm, "java").source)


@FIRST_VISIT
def test_a_program_is_copied_from_the_live_file(page, live_file):
    app = App(page, live_file.as_uri())
    page.goto(f"{live_file.as_uri()}?view=learn&chapter=write-it&scene=6")
    app.button("C++").click(timeout=WHILE_PYTHON_STARTS)
    app.button("Copy").click()
    expect(app.button("Copied")).to_be_visible()
    page.evaluate("document.body.append(Object.assign(document.createElement('textarea'), {title: 'Judge'}))")
    judge = page.get_by_role("textbox", name="Judge")
    judge.press("Control+V")
    expect(judge).to_have_value(reference_program("bidirectional", "cpp").source)
    assert app.errors == []


def test_backticks_in_a_parts_lines_are_shown_as_code(app):
    parts = "number How many? = 2: 1\n  ask: What is `len(queue)`?\n  if 1: Count `start` too.\n  otherwise: See `<b>`."
    document = read_document(f"## One\n\n```parts\n{parts}\n```\n")
    app.open(view="question", set=students_copy(document, is_homework=False))
    expect(app.page.get_by_role("code")).to_have_text(["len(queue)"])
    for typed, name in ("1", "start"), ("0", "<b>"):
        field = app.page.get_by_role("textbox", name="What is len(queue)?")
        field.press("Backspace")
        field.press_sequentially(typed)
        field.press("Enter")
        expect(app.page.get_by_role("code")).to_have_text(["len(queue)", name])


def test_a_practice_question_without_a_figure_shows_the_hint_too(app):
    starter = "def bfs(graph, start, goal):\n    return graph.missing"
    text = f"## One\n\n```starter\n{starter}\n```\n\n```parts\nsearch bfs: 1\n  otherwise: Use a queue.\n```\n"
    app.open(view="question", set=students_copy(read_document(text), is_homework=False))
    code = app.page.get_by_role("textbox", name="Write breadth-first search")
    code.press("Control+End")
    code.press_sequentially("()")
    app.button("Check").click()
    expect(app.page.get_by_text("Hint: Use a queue.")).to_be_visible(timeout=WHILE_PYTHON_STARTS)

"""One HTML file with no server, from the page, the command line and a notebook; and lessons."""

import re

import pytest
from click.testing import CliRunner
from jupyter_client.manager import run_kernel
from playwright.sync_api import expect

import halfway
from halfway.cli import main
from tests.browser.driver import EXAMPLE, PROJECTOR, in_view
from tests.browser.teacher import open_document, present, released_lesson, saved_file

HOSTILE = "</script><img src=x onerror=alert(1)>"


@pytest.fixture
def written(app, tmp_path):
    """Runs a command with --out, and opens its file with no network."""

    def write(*arguments):
        file = tmp_path / "page.html"
        assert (
            CliRunner().invoke(main, [*map(str, arguments), "--out", str(file)], catch_exceptions=False).exit_code == 0
        )
        open_offline(app, file)
        return file.stat().st_size

    return write


def open_offline(app, file):
    app.page.context.set_offline(True)
    app.page.on("request", lambda request: request.url.startswith("http") and app.errors.append(request.url))
    app.page.goto(file.as_uri())


@pytest.mark.journey
def test_an_exported_search_plays_steps_inspects_and_asks_in_both_languages(app, written):
    assert written("export", *EXAMPLE.values()) < 1_000_000
    app.skip()
    expect(app.status).to_contain_text("22 moves. 2,114 states reached; BFS alone needs 94,765")
    expect(app.path).to_have_count(23)
    for absent in app.start, app.button("Share"), app.button("Find a board"):
        expect(absent).to_have_count(0)
    app.slider.fill("9")
    app.button("Zoom in").click()
    app.tab("Step")
    app.page.get_by_role("list", name="Start's queue").get_by_role("button").first.click()
    expect(app.text("Cantor rank")).to_be_visible()
    app.link("Predict").click()
    expect(app.page.locator(".choices")).to_be_visible()
    app.button("中文").click()
    expect(app.status).to_contain_text("第 1")


def test_a_full_breadth_first_search_stays_small(app, written):
    assert written("export", "8672543.1", "--algorithm", "bfs") < 2_000_000
    app.skip()
    expect(app.status).to_contain_text("31 moves")


def test_the_page_exports_a_comparison(app, tmp_path):
    app.open_at("end", graph="romania", view="compare", algorithm="astar", versus="greedy")
    (tmp_path / "page.html").write_bytes(app.exported("Web page"))
    open_offline(app, tmp_path / "page.html")
    app.skip()
    expect(app.row("Cost")).to_have_text(["418", "450"])


def test_names_stay_text(app, tmp_path):
    halfway.show("S", HOSTILE, graph={"S": [HOSTILE]}).save(tmp_path / "page.html")
    open_offline(app, tmp_path / "page.html")
    app.skip()
    expect(app.path.last).to_have_text(HOSTILE)


def test_a_notebook_displays_a_search_of_its_own_function(app, tmp_path):
    shown = []
    with run_kernel() as kernel:
        code = "import halfway; halfway.show(1, 20, successors=lambda n: [n + 1, 2 * n])"
        kernel.execute_interactive(code, output_hook=lambda message: shown.append(message["content"]), timeout=90)
    [html] = [content["data"]["text/html"] for content in shown if "data" in content]
    app.page.set_content(html)
    frame = app.page.frame_locator("iframe")
    frame.get_by_role("button", name="Skip to the answer").click()
    expect(frame.get_by_role("status")).to_contain_text("5 moves")


@PROJECTOR
@pytest.mark.parametrize("is_file", [False, True], ids=["in the app", "as a file"])
def test_a_clicker_goes_through_steps_and_scenes_and_the_answer_waits(app, written, tmp_path, is_file):
    if is_file:
        (tmp_path / "lesson.md").write_text(released_lesson("heuristics"), "utf-8")
        written("lesson", tmp_path / "lesson.md")
    else:
        open_document(app, released_lesson("heuristics"))
        present(app)
    expect(app.status).to_contain_text("Uniform-cost")
    app.page.keyboard.press("p")
    app.button("Next scene").click()
    expect(app.status).to_contain_text("Greedy")
    answer = app.text("its route costs 450")
    for step in "123":
        expect(answer).to_be_hidden()
        app.page.keyboard.press("PageDown")
        expect(app.slider).to_have_value(step)
    in_view(answer, app.slider)
    app.page.keyboard.press("PageDown")
    expect(app.page.get_by_role("heading", name="A* adds the two")).to_be_visible()
    expect(app.slider).to_have_value("0")
    app.page.keyboard.press("PageUp")
    expect(app.page.get_by_role("heading", name="Greedy search")).to_be_visible()
    expect(answer).to_be_visible()
    app.page.wait_for_url(re.compile("scene=2"))
    app.page.reload()
    expect(app.page.get_by_role("heading", name="Greedy search")).to_be_visible()


def test_a_teacher_adds_reorders_saves_and_opens_scenes(app, tmp_path):
    for title, step in ("First", 3), (HOSTILE, 7):
        app.open_at(step)
        app.from_menu("Add to a document")
        app.page.get_by_role("textbox", name="Title").fill(title)
        app.button("Add").click()
    app.link("See the document").click()
    app.button("Move later").first.click()
    open_document(app, saved_file(app))
    present(app)
    expect(app.page.get_by_role("heading", name=HOSTILE)).to_be_visible()
    expect(app.slider).to_have_value("7")

"""The chapters in Teach: handed out as a link, a file or paper, edited as a copy, and written as slides in one file."""

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from halfway.cli import main
from halfway.documents.reading import BUILT_IN, built_in, read_document
from tests.browser.driver import CALM
from tests.browser.slides import check_clicking_through
from tests.browser.teacher import editor, previewed
from tests.helpers import swept

SLIDES = pytest.mark.browser_context_args(viewport={"width": 1280, "height": 720}, reduced_motion="reduce")


def each_chapter(*usual):
    return pytest.mark.parametrize("name", [name if name in usual else swept(name) for name in BUILT_IN])


def open_offline(app, file):
    app.page.context.set_offline(True)
    app.page.goto(file.as_uri())


def write_slides(name, file, *options):
    result = CliRunner().invoke(main, ["lesson", name, "--out", str(file), *options], catch_exceptions=False)
    assert (result.exit_code, result.stdout) == (0, "")
    return file


def paper(app):
    return app.page.get_by_role("article", name="On paper")


def test_teach_lists_the_chapters_and_their_scenes_with_the_speakers_notes(app):
    app.open(view="teach")
    chapters = app.page.get_by_role("list", name="Chapters of Learn").get_by_role("link")
    titles = [read_document(built_in(name, "en")).title for name in BUILT_IN]
    expect(chapters).to_have_text([f"{number}. {title}" for number, title in enumerate(titles, 1)])
    chapters.nth(1).click()
    app.page.get_by_role("list", name="Scenes").get_by_text("Speaker's notes").first.click()
    expect(app.text("like a ripple spreading on a pond")).to_be_visible()


@CALM
@each_chapter("bfs")
def test_paper_and_the_preview_of_a_copy_draw_every_figure(app, name):
    count = len(read_document(built_in(name, "en")).scenes)
    app.open(view="teach", doc=name, mode="handout")
    expect(paper(app).locator(".live-figure:has(*)")).to_have_count(count)
    expect(paper(app).locator(".key, .figure-controls, .faulty")).to_have_count(0)
    app.wait_for_replies()
    app.button("Edit a copy").click()
    expect(editor(app)).to_have_value(built_in(name, "en"))
    preview = app.page.get_by_role("region", name="Preview")
    expect(preview.locator(".live-figure:has(*)")).to_have_count(count)
    expect(preview.locator(".faulty")).to_have_count(0)
    app.wait_for_replies()


@CALM
@pytest.mark.parametrize(
    ("name", "scene", "hidden"),
    [("growth", 1, "748"), ("growth", 5, "4 inversions"), ("puzzle", 5, "94,765"), ("both-ends", 2, "2,114")],
)
def test_only_the_answer_key_shows_what_a_figure_hides(app, name, scene, hidden):
    app.open(view="teach", doc=name, mode="handout")
    figure = paper(app).locator(".live-figure").nth(scene - 1)
    expect(figure).to_be_visible()
    app.wait_for_replies()
    assert hidden not in figure.text_content() + figure.aria_snapshot()
    app.page.get_by_role("checkbox", name="Answer key").check()
    expect(figure).to_contain_text(hidden)


@CALM
def test_students_get_a_chapter_as_a_link_or_a_live_file(app, tmp_path):
    app.open(view="teach", doc="bfs", mode="handout")
    with app.page.expect_download(timeout=90_000) as download:
        app.button("Download the live file").click()
    download.value.save_as(tmp_path / "bfs.html")
    app.link("Students' link").click()
    expect(app.text("like a ripple spreading on a pond")).to_be_visible()
    app.wait_for_replies()
    open_offline(app, tmp_path / "bfs.html")
    expect(app.text("like a ripple spreading on a pond")).to_be_visible(timeout=90_000)


@SLIDES
@each_chapter("both-ends")
def test_a_chapter_is_recorded_and_plays_with_no_engine(app, tmp_path, name):
    open_offline(app, write_slides(name, tmp_path / "slides.html"))
    expect(app.button("Next scene")).to_be_visible()
    app.page.keyboard.press("p")
    check_clicking_through(app, name)


@SLIDES
@each_chapter("both-ends")
def test_a_chapter_is_presented_from_a_live_file(app, tmp_path, name):
    file = write_slides(name, tmp_path / "slides.html", "--live")
    assert file.stat().st_size < 14_000_000
    open_offline(app, file)
    expect(app.button("Next scene")).to_be_visible()
    app.page.keyboard.press("p")
    check_clicking_through(app, name)


@CALM
def test_a_race_keeps_both_searches_when_its_search_is_changed(app):
    app.open(view="teach", doc="both-ends")
    app.button("Edit a copy").click()
    previewed(app, "The race").get_by_role("link", name="Change the search").click()
    app.start.fill("12345678.")
    app.goal.fill("123.46758")
    app.goal.press("Enter")
    app.link_has(start="12345678.", view="compare")
    app.button("Use this search").click()
    expect(previewed(app, "The race").locator("canvas")).to_have_count(2)
    expect(previewed(app, "The race")).to_contain_text("3 moves")

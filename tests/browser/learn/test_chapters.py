"""The list of chapters, moving between scenes, and the progress that the browser keeps."""

import re

import pytest
from playwright.sync_api import expect

from halfway.documents.reading import built_in
from halfway.operations import perform
from tests.browser.reader import (
    ARRAY,
    CHAPTERS,
    COUNTING,
    STOPPING,
    box,
    expect_chips,
    expect_query,
    heading,
    number_of,
    open_scene,
)
from tests.browser.student import click


@pytest.mark.journey
def test_the_list_has_every_chapter_and_starts_the_first(app):
    app.open()
    app.link("Learn").click()
    expect_query(app, "view=learn")
    titles = app.page.get_by_role("list", name="Chapters").get_by_role("link")
    expect(titles).to_have_text([chapter.title for chapter in CHAPTERS.values()])
    app.link("Start chapter 1").click()
    expect_query(app, "view=learn&chapter=puzzle&scene=1")
    expect(heading(app, "Play it first")).to_be_focused()
    expect(app.page).to_have_title("Play it first · The puzzle is a graph · Halfway")
    app.link("Explore").click()
    expect(app.page).to_have_title("Halfway")
    expect(app.start).to_have_value("13524678.")
    assert "chapter" not in app.page.url


@pytest.mark.parametrize("screen", ["Predict", "Questions", "Play", "Find the bug"])
def test_a_practice_screen_belongs_to_learn_and_leads_back(app, screen):
    app.open(view="learn")
    app.link(screen).click()
    expect(app.link(screen)).to_have_attribute("aria-current", "page")
    expect(app.link("Learn")).to_have_attribute("aria-current", "page")
    app.link("Back to the chapters").click()
    expect_query(app, "view=learn")


def test_progress_is_kept_until_it_is_reset(app):
    open_scene(app, *STOPPING)
    click(app, "SD")
    app.open(view="learn")
    expect(app.text(f"1 of {len(CHAPTERS['both-ends'].scenes)} scenes")).to_be_visible()
    app.link("Continue").click()
    expect_chips(app, "SD")
    app.link("Learn").click()
    click(app, ["Reset progress", "Keep my progress"])
    expect(app.link("Continue")).to_be_visible()
    click(app, ["Reset progress", "Reset everything"])
    expect(app.link("Start chapter 1")).to_be_focused()
    app.page.go_back()
    expect(heading(app, STOPPING[1])).to_be_visible()
    expect_chips(app, "")


def test_progress_stays_with_its_scene_when_a_release_inserts_another(app, monkeypatch):
    open_scene(app, *STOPPING)
    click(app, "SD")
    app.wait_for_replies()

    def with_new_scene(name, language):
        return built_in(name, language).replace("\n## ", "\n## A new scene\n\nSome words.\n\n## ", 1)

    def reply_as_new_release(route):
        operation = "page/" + route.request.url.rpartition("/")[2]
        route.fulfill(json=perform(operation, route.request.post_data_json))

    monkeypatch.setattr("halfway.documents.reading.built_in", with_new_scene)
    app.page.route(re.compile("/page/(chapters|scene)$"), reply_as_new_release)
    app.open(view="learn")
    app.link("Continue").click()
    expect(heading(app, STOPPING[1])).to_be_visible()
    app.link_has(scene=str(number_of(*STOPPING) + 1))
    expect_chips(app, "SD")
    app.link("Previous").click()
    expect(box(app).get_by_role("textbox")).to_be_empty()
    app.wait_for_replies()
    app.page.unroute_all()


def test_the_segments_the_menu_and_the_foot_lead_through_the_chapters(app):
    open_scene(app, *COUNTING)
    app.page.get_by_role("list", name="Scenes").get_by_role("link").last.click()
    app.link("Next chapter Write it yourself").click()
    expect_query(app, "view=learn&chapter=write-it&scene=1")
    app.link("Previous").click()
    expect(heading(app, ARRAY[1])).to_be_visible()
    app.page.get_by_role("button", name="Chapter 5 of 8").click()
    app.link("2 Breadth-first search").click()
    expect(heading(app, "Nearest first")).to_be_visible()
    app.page.go_back()
    expect(heading(app, ARRAY[1])).to_be_visible()
    app.page.go_forward()
    expect(heading(app, "Nearest first")).to_be_visible()


def test_the_next_scene_opens_without_waiting_for_the_server(app):
    open_scene(app, *COUNTING)
    app.wait_for_replies()
    held = []
    app.page.route("**/page/scene", lambda route: held.append(route))
    app.link("Next").click()
    expect(heading(app, "Finish one yourself")).to_be_visible()
    # The scene after that has not come, so this one stays.
    app.link("Next").click()
    expect(app.text("Loading…")).to_be_visible()
    expect(heading(app, "Finish one yourself")).to_be_visible()
    held[0].continue_()
    expect(heading(app, "From the number back to the board")).to_be_visible()
    app.page.unroute("**/page/scene")


def test_a_scene_that_could_not_be_fetched_can_be_tried_again(app):
    app.page.route("**/page/scene", lambda route: route.abort())
    app.open(view="learn", chapter="puzzle", scene=1)
    app.wait_for_replies()
    expect(app.page.get_by_role("alert")).to_be_visible()
    app.page.unroute("**/page/scene")
    app.button("Try again").click()
    expect(heading(app, "Play it first")).to_be_visible()
    app.forgive("ERR_FAILED")


@pytest.mark.parametrize(
    ("params", "message"),
    [
        ({"chapter": "<b>x"}, "There is no chapter called “<b>x”"),
        ({"chapter": "bfs", "scene": "99"}, "there is no scene “99”"),
        ({"chapter": "bfs", "scene": "two"}, "there is no scene “two”"),
    ],
)
def test_a_bad_link_says_what_is_wrong_above_the_list(app, params, message):
    app.open(view="learn", **params)
    expect(app.page.get_by_role("alert")).to_contain_text(message)
    expect(app.page.get_by_role("list", name="Chapters")).to_be_visible()

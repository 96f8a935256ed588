"""The figures `steps`, `graph`, `search` and `race`, in chapters and in a teacher's own document."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import CALM, LAPTOP, PHONE, in_view
from tests.browser.teacher import open_slides

ONE_WAY = "start S\ngoal G\nS -> A\nS -> B\nA -> A\nB -> S\nG -> A"


def open_scene(app, chapter, scene, **link):
    app.open(view="learn", chapter=chapter, scene=scene, **link)


def open_figure(app, block, link, graph="", parts="", **more):
    """Presents a document whose one scene has this figure."""
    blocks = [f"```figure {block}\n```"]
    if graph:
        blocks.append(f"```graph\n{graph}\n```")
    if parts:
        blocks.append(f"```parts\n{parts}\n```")
    open_slides(app, "\n\n".join(["# Figures", "## One", *blocks, f"[Open](?{link})"]), **more)


def cards(app, name):
    return app.page.get_by_role("list", name=name, exact=True).get_by_role("listitem")


def drawing(app):
    return app.page.get_by_role("img", name="Edges:")


def says(app, words):
    expect(app.page.get_by_text(words, exact=True)).to_be_visible()


def test_each_step_is_narrated_above_its_queue(app):
    open_scene(app, "bfs", 2)
    says(app, "The queue holds only the start.")
    expect(cards(app, "Colours")).to_have_text(["Frontier", "Not found yet"])
    app.button("Step").click()
    app.button("Step").click()
    says(app, "Expanded A. Added C and D. Skipped S, already found.")
    expect(cards(app, "Queue")).to_have_text(["B depth 1", "C depth 2", "D depth 2"])
    expect(cards(app, "Colours")).to_have_text(["Frontier", "Expanded", "Not found yet"])
    app.button("Back one step").click()
    expect(cards(app, "Queue")).to_have_text(["A depth 1", "B depth 1"])
    app.button("Reset").click()
    expect(cards(app, "Queue")).to_have_text(["S depth 0"])


def test_play_waits_at_the_stop_until_a_state_is_clicked(app):
    open_scene(app, "bfs", 2)
    app.button("Play").click()
    says(app, "Locked until you answer")
    expect(app.button("Step")).to_be_disabled()
    app.button("B").press("Enter")
    says(app, "Expanded B. Added E. Skipped D and S, already found.")
    expect(app.button("Step")).to_be_enabled()


def test_play_at_the_end_begins_again(app):
    open_scene(app, "bfs", 7)
    app.button("Play").click()
    says(app, "The queue holds only the start.")
    says(app, "Expanded S. Added A and B.")
    app.button("Pause").click()
    expect(app.button("Play")).to_be_visible()


def test_both_sides_have_a_queue_and_the_caption_belongs_to_the_opening_step(app):
    open_scene(app, "both-ends", 4)
    says(app, "Both sides have visited A: 2 + 2 = 4 edges")
    expect(cards(app, "Queue from the start")).to_have_text(["D depth 1", "C depth 2", "A depth 2"])
    expect(cards(app, "Queue from the goal")).to_have_text(["F depth 1", "A depth 2"])
    expect(drawing(app)).to_have_accessible_name(re.compile("A: Both sides"))
    app.button("Back one step").click()
    says(app, "The start's side expanded E. Added C and A. Skipped S, already found.")


def test_a_priority_queue_adds_g_and_h(app):
    open_scene(app, "heuristics", 3)
    expect(cards(app, "Priority queue").first).to_have_text("Rimnicu 220 + 193 = 413")


def test_iterative_deepening_says_when_it_starts_again(app):
    open_scene(app, "uninformed", 3, step=2)
    says(app, "No goal within the limit, so the search starts again with a limit of 2. Expanded S. Added A and B.")
    says(app, "depth limit 2")
    app.button("Step").click()
    app.button("Step").click()
    says(app, "The paths to C and D hit the depth limit. Expanded B. Added D and E. S is already on this path.")


def test_the_narration_is_in_chinese(app):
    open_scene(app, "bfs", 3, lang="zh")
    says(app, "扩展了 A。加入了 C、D。跳过已经找到过的 S。")


def test_a_hidden_path_is_drawn_once_it_has_been_clicked(app):
    open_scene(app, "bfs", 4)
    says(app, "Expanded E. Added G. The goal is found, so the search stops.")
    path = app.page.locator(".edge:is(.is-path, .is-picked)")
    expect(path).to_have_count(0)
    for name in "SBEG":
        app.button(name).click()
        expect(app.button(name)).to_have_attribute("aria-pressed", "true")
    app.button("Check").click()
    says(app, "Expanded E. Added G. The goal is found, so the search stops. The path has 3 edges.")
    expect(path).to_have_count(3)


def test_a_hidden_frontier_is_in_neither_the_cards_nor_the_picture_nor_the_words(app):
    open_figure(app, "steps\nstep: 1\nstop: 1\nhide: frontier", "algorithm=bfs", ONE_WAY, "frontier 1: 1")
    says(app, "Expanded S.")
    expect(cards(app, "Queue")).to_have_text(["?"])
    expect(drawing(app)).not_to_have_accessible_name(re.compile("Frontier"))
    app.button("Show the answer").click()
    expect(cards(app, "Queue")).to_have_text(["A depth 1", "B depth 1"])


def test_a_search_with_no_path_says_so(app):
    open_figure(app, "steps\nstep: end", "algorithm=bfs", ONE_WAY)
    says(app, "There is nothing left to expand, so there is no path.")
    expect(cards(app, "Queue")).to_have_text(["empty"])


@pytest.mark.parametrize("screen", [pytest.param("laptop", marks=LAPTOP), pytest.param("phone", marks=PHONE)])
@pytest.mark.parametrize(("chapter", "scene"), [("uninformed", 3), ("bfs", 6)])
def test_nothing_moves_between_steps(app, screen, chapter, scene):
    open_scene(app, chapter, scene)
    step = app.button("Step")
    in_view(step, drawing(app))
    places = [step.bounding_box(), drawing(app).bounding_box()]
    while step.is_enabled():
        step.click()
        app.settle()
        assert [step.bounding_box(), drawing(app).bounding_box()] == places


@PHONE
def test_a_long_frontier_says_how_many_cards_are_out_of_sight(app):
    open_scene(app, "heuristics", 5)
    expect(cards(app, "Priority queue")).to_have_count(6)
    beyond = app.page.get_by_text(re.compile(r"^\+\d$"))
    expect(beyond).to_be_visible()
    app.page.get_by_role("list", name="Priority queue").evaluate("(row) => row.scrollBy(1000, 0)")
    expect(beyond).to_be_hidden()


def test_a_graph_shows_its_depths_once_answered(app):
    open_scene(app, "bfs", 1)
    expect(drawing(app)).not_to_have_accessible_name(re.compile("depth"))
    app.page.get_by_role("textbox").press_sequentially("3")
    app.button("Check").click()
    expect(app.page.get_by_text("depth 2", exact=True)).to_have_count(3)


def test_a_search_keeps_its_count_back_and_then_plays(app):
    open_scene(app, "puzzle", 5)
    says(app, "? states found")
    expect(app.button("Play")).to_be_disabled()
    expect(app.slider).to_be_disabled()
    app.text("About 100,000").click()
    app.button("Pause").click()
    expect(app.slider).to_have_attribute("max", "71040")
    app.slider.press("End")
    says(app, "94,765 states found")
    app.link_has(step="end")


@CALM
@PHONE
def test_a_race_has_both_counts_inside_its_box_on_a_phone(app):
    open_scene(app, "both-ends", 2)
    app.text("Fewer than a tenth").click()
    for name, counts in ("Bidirectional BFS", "2,114 states found1,341"), ("BFS", "94,765 states found71,040"):
        expect(app.page.get_by_role("group", name=name, exact=True)).to_contain_text(counts)
    counts, play = app.text("71,040 expanded").bounding_box(), app.button("Play").bounding_box()
    assert counts["y"] + counts["height"] <= play["y"]


@CALM
def test_a_clicker_takes_a_search_to_its_end_and_back(app):
    open_figure(app, "search", "graph=romania&algorithm=astar")
    says(app, "1 state found")
    app.page.keyboard.press("PageDown")
    says(app, "Found a path: cost 418")
    app.page.keyboard.press("PageUp")
    says(app, "1 state found")

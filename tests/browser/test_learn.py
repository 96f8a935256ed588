"""The Learn tab: the list of chapters, reading and answering a scene, and what the browser keeps."""

import re
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from halfway.documents.parts import KINDS
from halfway.documents.reading import BUILT_IN, built_in, read_document
from tests.browser.driver import LAPTOP, PHONE, App, in_view
from tests.browser.student import click, open_homework, practise, saved_answers

CHAPTERS = {name: read_document(built_in(name, "en")) for name in BUILT_IN}
SCREENS = [
    pytest.param("laptop", marks=LAPTOP(reduced_motion="reduce")),
    pytest.param("phone", marks=PHONE(reduced_motion="reduce")),
]
STOPPING = ("both-ends", "When can it stop?")
QUEUE = ("bfs", "Wait your turn")
COUNTING = ("ranking", "Count the boards before it")
ARRAY = ("ranking", "An array instead of a hash table")
REPAIR = ("write-it", "Repair a broken search")

CUT_AT_THE_TOP = """() => {
  const edge = document.querySelector(".reader-text").getBoundingClientRect().top;
  const isCut = ({ top, bottom }) => top < edge - 2 && bottom > edge + 2;
  const blocks = [...document.querySelectorAll(".reader-text :is(h2, p, li, button)")];
  return blocks.filter((each) => isCut(each.getBoundingClientRect())).map((each) => each.textContent);
}"""

HANDED_OUT = """# Week 2

## Before you begin

Read this first.

## Watch it

It spreads in layers.

[Open](?start=413.26758&goal=12345678.&algorithm=bfs&step=3)

## Find the path

```graph
start S
goal G
S -- A
S -- B
B -- G
```

```figure steps
stop: 1
reveal: end
```

```parts
shortest-path: 1
  if S, A: A is a dead end.
```

> A note for the teacher.

[Open](?algorithm=bfs&order=alphabetical)
"""


def number_of(chapter, title):
    return [scene.title for scene in CHAPTERS[chapter].scenes].index(title) + 1


def heading(app, title):
    return app.page.get_by_role("heading", name=title, exact=True)


def open_scene(app, chapter, title, **params):
    app.open(view="learn", chapter=chapter, scene=number_of(chapter, title), **params)
    expect(heading(app, title)).to_be_visible()


def box(app):
    return app.page.get_by_role("region", name="Try it")


def feedback(app):
    return box(app).get_by_role("status")


def expect_chips(app, names):
    expect(app.page.get_by_role("button", name=re.compile("^Remove "))).to_have_text([*names])


def expect_query(app, query):
    app.page.wait_for_url(lambda url: urlsplit(url).query == query)


def is_uncovered(locator):
    """Being within the window is not enough, since the figure and the foot may lie over it."""
    return locator.evaluate(
        """(element) => {
          const { left, top, bottom } = element.getBoundingClientRect();
          return [top + 3, bottom - 3].every((y) => element.contains(document.elementFromPoint(left + 8, y)));
        }"""
    )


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


def test_the_segments_the_menu_and_the_foot_lead_through_the_chapters(app):
    open_scene(app, *COUNTING)
    app.page.get_by_role("list", name="Scenes").get_by_role("link").last.click()
    app.link("Next chapter Write it yourself").click()
    expect_query(app, "view=learn&chapter=write-it&scene=1")
    app.link("Back").click()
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


@pytest.mark.journey
def test_a_wrong_path_is_explained_and_a_right_one_gets_the_note(app):
    open_scene(app, *STOPPING)
    click(app, [*"SEABG", "Check"])
    expect(feedback(app)).to_contain_text("Not quite. That is the path that the search found.")
    expect(box(app)).not_to_contain_text("has only 3 edges")
    click(app, ["Remove G", "Remove A", "Remove B", "E"])
    expect_chips(app, "S")
    expect(feedback(app)).to_be_empty()
    click(app, [*"DBG", "Check"])
    expect(feedback(app)).to_have_text("Correct.")
    expect(box(app)).to_contain_text("has only 3 edges")
    expect(box(app)).to_be_focused()


@pytest.mark.parametrize("typed", ["sdbg", "S, D, B, G", "S -> D -> B -> G", "S，D，B，G", "S to D to B to G"])
def test_states_can_be_typed(app, typed):
    open_scene(app, *STOPPING)
    box(app).get_by_role("textbox").press_sequentially(typed + "\n")
    expect(feedback(app)).to_have_text("Correct.")


def test_text_that_is_no_state_is_kept_and_named(app):
    open_scene(app, *STOPPING)
    field = box(app).get_by_role("textbox")
    field.press_sequentially("SDx\n")
    expect(feedback(app)).to_contain_text("x")
    expect(field).to_have_value("x")
    field.press("Backspace")
    field.press("Backspace")
    expect_chips(app, "S")


def test_the_answer_is_offered_only_after_a_wrong_try(app):
    open_scene(app, *STOPPING)
    app.button("Check").click()
    expect(feedback(app)).to_contain_text("Give an answer first")
    expect(app.button("Show the answer")).to_have_count(0)
    click(app, [*"SG", "Check", "Show the answer"])
    expect(box(app)).to_contain_text("SDBG")
    expect(app.button("D")).to_have_attribute("aria-pressed", "true")
    expect(box(app)).to_contain_text("has only 3 edges")
    app.button("Answer again").click()
    expect(box(app)).not_to_contain_text("has only 3 edges")
    expect_chips(app, "")


def test_a_note_without_a_question_is_shown_on_request(app):
    open_scene(app, "puzzle", "Play it first")
    expect(box(app)).not_to_contain_text("The quickest way is")
    app.button("Show the explanation").click()
    expect(box(app)).to_contain_text("The quickest way is")


def test_the_link_has_the_step_and_cannot_pass_the_stop(app):
    scene = f"view=learn&chapter=bfs&scene={number_of(*QUEUE)}"
    open_scene(app, *QUEUE, step=5)
    expect_query(app, f"{scene}&step=2")
    app.button("B").click()
    expect(feedback(app)).to_have_text("Correct.")
    expect_query(app, f"{scene}&step=3")
    app.button("Share").click()
    expect(app.page.get_by_role("dialog").get_by_role("textbox").first).to_have_value(app.page.url)
    app.page.keyboard.press("Escape")
    app.link("Next").click()
    expect_query(app, f"view=learn&chapter=bfs&scene={number_of(*QUEUE) + 1}")


@pytest.mark.journey
def test_explore_opens_the_same_step_and_back_returns_to_the_scene(app):
    open_scene(app, *QUEUE)
    click(app, ["Step", "Step", "C"])
    expect(feedback(app)).to_contain_text("Another state has waited longer")
    app.link("Open in Explore").click()
    expect(app.slider).to_have_value("2")
    app.link_has(algorithm="bfs", order="alphabetical")
    app.page.go_back()
    expect(feedback(app)).to_contain_text("Another state has waited longer")
    expect_query(app, f"view=learn&chapter=bfs&scene={number_of(*QUEUE)}&step=2")


@pytest.mark.journey
def test_an_answer_and_its_feedback_outlast_a_reload_and_a_change_of_language(app):
    open_scene(app, *COUNTING)
    box(app).get_by_role("textbox").press_sequentially("0\n")
    expect(feedback(app)).to_contain_text("The blank counts too")
    app.page.reload()
    expect(feedback(app)).to_contain_text("The blank counts too")
    app.button("中文").click()
    chinese = app.page.get_by_role("region", name="试一试")
    expect(chinese.get_by_role("textbox")).to_have_value("0")
    expect(chinese.get_by_role("status")).to_contain_text("空格")


def test_the_readers_own_board_hides_the_question_and_stays_in_its_scene(app):
    open_scene(app, *COUNTING, own_board="12345678.")
    expect(box(app)).to_have_count(0)
    app.link("Next").click()
    expect(box(app)).to_be_visible()
    assert "own_board" not in app.page.url


def test_code_is_checked_in_the_box_and_kept(app):
    open_scene(app, *REPAIR)
    app.button("Run").click()
    expect(feedback(app)).to_contain_text("Which end of the queue", timeout=60_000)
    app.text("state = queue.pop()").click()
    for key in "End", "ArrowLeft", "ArrowLeft", *"left":
        app.page.keyboard.press(key)
    app.page.reload()
    app.button("Run").click()
    expect(feedback(app)).to_contain_text("Correct.", timeout=60_000)


def test_explores_keys_do_nothing(app):
    app.open(view="learn")
    expect(app.link("Start chapter 1")).to_be_visible()
    app.page.keyboard.press("p")
    app.link("Start chapter 1").click()
    for key in "Space", "ArrowRight", "End", "]", "f", "+", "PageDown", "Control+z":
        app.page.keyboard.press(key)
    app.page.reload()
    expect_query(app, "view=learn&chapter=puzzle&scene=1")


def test_present_starts_at_the_scene_and_returns_to_it(app):
    open_scene(app, *STOPPING)
    app.button("Present").click()
    app.link_has(lesson="both-ends", scene=str(number_of(*STOPPING)), present="1")
    expect(heading(app, STOPPING[1])).to_be_visible()
    app.page.keyboard.press("Escape")
    expect_query(app, f"view=learn&chapter=both-ends&scene={number_of(*STOPPING)}")


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.journey
def test_the_picture_the_answer_and_the_feedback_are_in_view_together(app, screen):
    open_scene(app, *STOPPING)
    click(app, "SEABG")
    assert is_uncovered(app.button("Remove G"))
    app.button("Check").click()
    expect(feedback(app)).to_contain_text("Not quite")
    app.settle()
    in_view(app.button("S"), app.button("F"), app.link("Next"))
    assert is_uncovered(feedback(app))
    assert is_uncovered(app.button("Show the answer"))


@PHONE(reduced_motion="reduce")
def test_a_question_below_the_fold_is_pointed_to(app):
    open_scene(app, *ARRAY)
    expect(app.link("Next chapter Write it yourself")).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    app.button("Try it").click()
    expect(app.link("Next chapter Write it yourself")).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
    assert is_uncovered(box(app).get_by_role("button").last)


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("params", [{}, {"chapter": "both-ends", "scene": number_of(*STOPPING)}])
def test_axe_finds_nothing(app, params, theme):
    app.open(view="learn", theme=theme, **params)
    app.wait_for_replies()
    results = Axe().run(app.page)
    assert results.violations_count == 0, results.generate_report()


@pytest.mark.sweep
@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_next_leads_through_every_scene_and_each_fits_the_window(app, screen, lang):
    app.open(view="learn", chapter=BUILT_IN[0], lang=lang)
    for name in BUILT_IN:
        for scene in read_document(built_in(name, lang)).scenes:
            article = app.page.get_by_role("article", name=scene.title, exact=True)
            expect(article).to_be_visible()
            expect(article.get_by_role("alert")).to_have_count(0)
            assert app.page.evaluate("document.documentElement.scrollWidth") == app.page.viewport_size["width"]
            if screen == "laptop":
                for question in article.get_by_role("region", name=re.compile("^(Try it|试一试)$")).all():
                    in_view(question)
                expect(
                    article.get_by_role("button", name=re.compile("More below|下面还有|Try it|试一试"))
                ).to_have_count(0)
            onward = article.get_by_role("link").last
            in_view(onward)
            assert onward.evaluate("(link) => [...link.children].every((e) => e.scrollWidth <= e.clientWidth)")
            onward.click()
    expect(app.page.get_by_role("list", name="Chapters" if lang == "en" else "章节")).to_be_visible()


@pytest.mark.sweep
@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("name", BUILT_IN)
def test_the_feedback_on_every_question_is_in_view(app, screen, name):
    for scene in CHAPTERS[name].questions:
        if KINDS[scene.parts[0].kind].widget == "code":
            continue
        open_scene(app, name, scene.title)
        if scene.parts[0].kind == "choice":
            box(app).get_by_role("group").get_by_role("button").first.click()
        else:
            box(app).get_by_role("textbox").press_sequentially("77\n")
        expect(feedback(app)).to_have_text(re.compile("^(?!Checking)."))
        app.settle()
        assert is_uncovered(feedback(app)), scene.title
        assert is_uncovered(box(app).get_by_role("button").last), scene.title
        if screen == "laptop":
            assert app.page.evaluate(CUT_AT_THE_TOP) == [], scene.title


def test_a_handed_out_scene_shows_its_text_or_its_search(app):
    practise(app, HANDED_OUT)
    expect(app.text("Read this first.")).to_be_visible()
    app.button("Next").click()
    expect(app.canvas).to_be_visible()
    app.link("Open in Explore").click()
    expect(app.slider).to_have_value("3")


def test_a_handed_out_figure_is_checked_in_practice(app):
    practise(app, HANDED_OUT)
    app.link("Scene 3: Find the path").click()
    click(app, [*"SA", "Check"])
    expect(feedback(app)).to_contain_text("A is a dead end.")
    click(app, ["A", *"BG", "Check"])
    expect(feedback(app)).to_have_text("Correct.")
    app.link_has(step="3")
    expect(box(app)).not_to_contain_text("A note for the teacher")


def test_homework_with_a_figure_is_saved_but_never_checked_or_revealed(app):
    open_homework(app, HANDED_OUT)
    click(app, ["Next", "Next question", *"SBG"])
    expect_chips(app, "SBG")
    for name in "Check", "Show the answer":
        expect(app.button(name)).to_have_count(0)
    expect(app.link("Open in Explore")).to_have_count(0)
    assert saved_answers(app)["answers"] == [[["S", "B", "G", ""]]]


def test_a_live_file_opens_at_the_scene_from_which_it_was_exported(app, browser, tmp_path):
    open_scene(app, *STOPPING)
    file = tmp_path / "live.html"
    file.write_bytes(app.exported("Live file"))
    with browser.new_context(offline=True, locale="en-GB") as context:
        live = App(context.new_page(), None)
        live.page.goto(file.as_uri())
        expect(heading(live, STOPPING[1])).to_be_visible(timeout=60_000)
        click(live, [*"SDBG", "Check"])
        expect(feedback(live)).to_have_text("Correct.", timeout=30_000)
        assert live.errors == []

"""Lessons that the back row can read, and the clicker's way through them."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.driver import CALM, EXAMPLE, FIRST_VISIT, LAPTOP, PROJECTOR, in_view
from tests.browser.student import question
from tests.browser.teacher import (
    choose_file,
    editor,
    listed,
    open_document,
    open_slides,
    present,
    previewed,
    released_lesson,
)
from tests.helpers import swept

RECORD_SIZES = """
const fillText = CanvasRenderingContext2D.prototype.fillText;
window.sizes = [];
CanvasRenderingContext2D.prototype.fillText = function (words, ...rest) {
  if (words) window.sizes.push([Number(this.font.match(/([\\d.]+)px/)[1]), words]);
  fillText.call(this, words, ...rest);
};
"""
SMALL_TYPE = """([least, within]) => {
  const found = window.sizes.splice(0);
  for (const element of document.querySelectorAll(within)) {
    const texts = [...element.childNodes].filter((node) => node.nodeType === 3);
    const words = texts.map((node) => node.data).join("").trim();
    const size = parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
    if (words && size && element.checkVisibility() && element.tagName !== "OPTION") found.push([size, words]);
  }
  return found.filter(([size]) => size < least - 0.05).slice(0, 5);
}"""
PLACE = """() => [document.querySelector(".turns span").textContent, document.querySelector("[type=range]")?.value,
  document.querySelector("[role=status]")?.textContent.slice(0, 16), !document.querySelector(".withheld"),
  document.querySelectorAll(".question :disabled").length].join()"""
SPILLS = """() => [...document.querySelectorAll(".panels, .tab-panel, .code")]
  .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.className)"""

LECTURE = """# A lecture

## Admissible

For every node, $h(n) \\le h^*(n)$.

| node | h |
|---|--:|
| A | 5 |

![A tree](tree.png)

> It never overestimates.

## Romania

{words}

> It costs 418.

[Open](?graph=romania&algorithm=astar&step=end&panel=code)
"""


def press(app, key):
    app.page.keyboard.press(key)
    app.settle()
    if app.page.locator(".loading").count():
        expect(app.page.locator(".loading")).to_have_count(0)
        app.wait_for_replies()
    return app.page.evaluate(PLACE)


@FIRST_VISIT
@pytest.mark.browser_context_args(viewport={"width": 1280, "height": 720}, reduced_motion="reduce")
@pytest.mark.parametrize("name", ["heuristics", swept("both-ends"), swept("uninformed")])
def test_a_lesson_is_large_whole_and_quick_to_click_through_either_way(app, name):
    app.page.add_init_script(RECORD_SIZES)
    open_slides(app, released_lesson(name), present=1)
    expect(app.page.locator(".turns")).to_contain_text("1 / 6")
    app.wait_for_replies()
    places = [app.page.evaluate(PLACE)]
    app.page.evaluate("() => { window.sizes = [] }")
    while (place := press(app, "PageDown")) != places[-1]:
        assert app.page.evaluate(SMALL_TYPE, [16, ".panels *"]) == [], place
        assert app.page.evaluate(SPILLS) == [], place
        places.append(place)
    scenes = [place[0] for place in places]
    assert sorted(set(scenes)) == [*"123456"]
    assert max(map(scenes.count, scenes)) <= 21
    assert [press(app, "PageUp") for _ in places[1:]] == places[-2::-1]


@FIRST_VISIT
@LAPTOP
@pytest.mark.parametrize(
    "link",
    [
        {"words": "english", "start": "black", "goal": "white", "step": "end"},
        swept(EXAMPLE | {"step": 12, "algorithm": "astar"}),
        swept(EXAMPLE | {"step": "end", "view": "compare", "panel": "growth"}),
        swept({"graph": "romania", "algorithm": "ucs", "step": 9}),
        swept({"graph": "romania", "algorithm": "mm", "view": "compare", "step": "end"}),
        swept({"maze": "maze-7", "step": 50}),
        swept({"start": "5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12", "algorithm": "idastar", "step": "end"}),
        swept(EXAMPLE | {"view": "practise"}),
        swept({"view": "bugs", "step": "end"}),
    ],
    ids=str,
)
def test_no_label_is_under_eleven_pixels(app, link):
    app.page.add_init_script(RECORD_SIZES)
    app.open(**link)
    app.wait_for_replies()
    assert app.page.evaluate("() => window.sizes.length") > 0
    assert app.page.evaluate(SMALL_TYPE, [11, "main *"]) == []


@CALM
def test_the_clicker_waits_for_a_scene_that_is_loading(app):
    open_slides(app, released_lesson("heuristics"), scene=2)
    expect(app.page.locator(".turns")).to_contain_text("2 / 6")
    app.wait_for_replies()
    app.page.keyboard.press("End")
    held = []
    app.page.route("**/api/v1/trace", lambda route: held.append(route))
    for _ in range(4):
        app.page.keyboard.press("PageDown")
    expect(app.page.locator(".turns")).to_contain_text("3 / 6")


@CALM
def test_a_scene_keeps_back_the_bound_and_the_faults_of_h(app):
    open_slides(app, released_lesson("uninformed"), scene=2)
    expect(app.page.locator(".bound")).to_have_text("")
    open_slides(app, released_lesson("heuristics"), scene=4)
    expect(app.page.locator(".turns")).to_contain_text("4 / 6")
    app.wait_for_replies()

    def red():
        pixels = app.pixels().all
        return (abs(pixels - [0xB3, 0x26, 0x1E]).sum(axis=2) < 20).sum()

    assert red() == 0
    app.page.keyboard.press("End")
    assert red() > 20


@PROJECTOR
def test_a_lecture_with_words_alone_a_picture_and_long_words(app):
    open_document(app, LECTURE.format(words="Many words. " * 400))
    expect(app.page.get_by_role("alert")).to_contain_text("tree.png is missing")
    Image.new("RGB", (1280, 720)).save(picture := io.BytesIO(), "png")
    choose_file(app, "Add a picture…", "tree.png", picture.getvalue(), "image/png")
    expect(app.page.get_by_role("alert")).to_have_count(0)
    present(app)
    app.page.keyboard.press("p")
    in_view(app.page.locator("math"), app.page.get_by_role("cell", name="5"))
    expect(app.page.get_by_role("img", name="A tree")).to_have_js_property("naturalWidth", 1280)
    in_view(app.page.get_by_role("img", name="A tree"))
    expect(app.text("It never overestimates.")).to_be_hidden()
    press(app, "PageDown")
    in_view(app.text("It never overestimates."))
    press(app, "PageDown")
    expect(app.slider).to_have_value("0")
    app.page.keyboard.press("End")
    in_view(app.text("It costs 418."), app.marked_line())
    app.page.go_back()
    expect(app.page.get_by_role("heading", name="A lecture")).to_be_visible()
    expect(app.page.locator(".turns")).to_have_count(0)


@CALM
def test_a_scene_is_retaken_and_the_lesson_is_shared_as_a_file(app, tmp_path):
    open_document(app, LECTURE.format(words="Why?"))
    row = previewed(app, "Romania")
    expect(row).to_contain_text("A* · Graph romania · opens at step 0")
    row.get_by_role("link", name="Change the search").click()
    app.choose("Algorithm", "Uniform-cost")
    app.button("Search").click()
    expect(app.slider).to_have_attribute("max", "12")
    app.slider.fill("3")
    app.button("Use this search").click()
    expect(row).to_contain_text("Uniform-cost · Graph romania · opens at step 3")
    present(app)
    app.button("Share").click()
    app.download_as("Web page", app.page.get_by_role("dialog")).save_as(tmp_path / "lesson.html")
    app.page.goto((tmp_path / "lesson.html").as_uri())
    in_view(app.page.locator("math"))
    app.button("Next scene").click()
    expect(app.slider).to_have_value("3")


def test_a_copy_of_a_chapter_leaves_the_other_documents_alone(app):
    open_document(app, LECTURE.format(words="Why?"))
    app.page.get_by_role("list", name="Chapters of Learn").get_by_role("link").first.click()
    app.button("Edit a copy").click()
    expect(editor(app)).to_be_visible()
    expect(listed(app)).to_contain_text(["The puzzle is a graph", "A lecture"])


@PROJECTOR
def test_a_question_is_presented_and_its_key_waits_for_a_click(app):
    open_document(app, question("graph=romania&algorithm=astar", "path: 1\ncost: 1"))
    present(app)
    app.page.keyboard.press("p")
    in_view(app.page.get_by_role("img", name="Arad"), app.text("The path's cost"))
    expect(app.text("b. 418")).to_be_hidden()
    press(app, "PageDown")
    in_view(app.text("b. 418"))


@PROJECTOR
def test_text_that_is_a_little_too_long_for_a_slide_shrinks_to_fit(app):
    open_document(app, "## Long\n\n" + "".join(f"Line {number}.\n\n" for number in range(1, 16)))
    present(app)
    in_view(app.text("Line 15."))


@PROJECTOR
@pytest.mark.parametrize("link", ["", "[Open](?graph=romania&algorithm=astar)"], ids=["alone", "above a search"])
def test_the_clicker_pages_through_text_that_cannot_fit(app, link):
    lines = "".join(f"Line {number}.\n\n" for number in range(1, 41))
    open_document(app, f"## Long\n\n{lines}{link}\n\n## Next\n")
    present(app)
    more = app.page.get_by_role("button", name="More text")
    in_view(more)
    for _ in range(10):
        press(app, "PageDown")
        if not more.count():
            break
    in_view(app.text("Line 40."))


def test_an_embedded_question_leaves_the_course_pages_keyboard_alone(app, tmp_path):
    source = f"{app.address}/?view=practise&embed=1"
    (tmp_path / "course.html").write_text(f"<input autofocus><iframe src='{source}' width=700 height=640></iframe>")
    app.page.goto((tmp_path / "course.html").as_uri())
    expect(app.page.frame_locator("iframe").get_by_role("region", name="Question")).to_be_visible()
    app.wait_for_replies()
    expect(app.page.locator("input")).to_be_focused()


def test_a_graph_prints_on_white_from_the_dark_theme(app):
    app.open_at(3, graph="romania", theme="dark")
    corner = """() => { dispatchEvent(new Event("beforeprint"));
      return [...document.querySelector("canvas").getContext("2d").getImageData(1, 1, 1, 1).data]; }"""
    assert app.page.evaluate(corner) == [255] * 4

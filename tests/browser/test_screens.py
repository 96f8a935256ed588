"""What matters is in view on a laptop, on a projector, in a course page and on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import EACH_ALGORITHM, EMBED, EXAMPLE, LAPTOP, PHONE, PROJECTOR, RECORD_TEXT, extent, in_view

SMALL = {"start": "2831647.5", "goal": "spiral", "algorithm": "astar"}


def step_panel(app):
    lists = app.page.get_by_role("tabpanel").get_by_role("list")
    assert lists.count() >= 2
    return [*lists.all(), app.marked_line()]


@LAPTOP
@pytest.mark.parametrize("algorithm", EACH_ALGORITHM)
def test_the_step_the_queues_and_the_marked_line_show_together(app, algorithm):
    app.open_at(30, start="1234.5678", algorithm=algorithm)
    in_view(app.canvas, app.slider, *step_panel(app))
    code = app.page.get_by_role("group", name="Python source")
    assert code.evaluate("(box) => box.scrollWidth - box.clientWidth") == 0
    assert len({round(line.bounding_box()["height"]) for line in code.locator("code").all()}) <= 2
    assert app.page.evaluate("() => [...document.fonts].filter((font) => font.status === 'loaded').length") == 2


@PROJECTOR
def test_presenting_is_large_whole_and_no_dead_end(app):
    app.open_at(700)
    app.button("Present").click()
    expect(app.start).to_be_hidden()
    assert app.status.evaluate("(words) => parseFloat(getComputedStyle(words).fontSize)") >= 22
    assert app.canvas.bounding_box()["height"] > 440
    in_view(app.page.get_by_role("img", name="States in each layer"))
    app.tab("Code")
    in_view(app.slider, app.page.locator(".legend"), app.marked_line())
    app.choose("Picture", "Rings by area")
    app.link_has(picture="area")
    app.canvas.click(position={"x": 5, "y": 5})
    app.page.keyboard.press("End")
    in_view(app.path.first, app.page.locator(".beyond"))
    whole = 23 - int(app.page.locator(".beyond").inner_text().split()[0])
    in_view(app.path.nth(whole - 1))
    expect(app.path.nth(whole)).to_have_css("opacity", "0")
    app.page.keyboard.press("Shift+P")
    expect(app.start).to_be_visible()


@PROJECTOR
def test_space_plays_after_clicking_present_and_a_clicker_takes_each_step_of_a_small_search(app):
    app.open_at(0, **SMALL)
    app.button("Present").click()
    for step in "123":
        app.page.keyboard.press("PageDown")
        expect(app.slider).to_have_value(step)
    app.page.keyboard.press("Space")
    expect(app.button("Pause")).to_be_visible()
    expect(app.start).to_be_hidden()


@pytest.mark.parametrize("mode", ["present", "embed"])
def test_an_error_shows_where_there_is_no_form(app, mode):
    app.open(start="11345678.", **{mode: 1})
    expect(app.status).to_contain_text("tile 1 appears twice")
    in_view(app.status, app.button("Leave presentation") if mode == "present" else app.link("Open in Halfway"))


@EMBED
def test_an_embed_keeps_the_question_the_code_and_the_counts(app):
    app.open_at(350, embed=1)
    in_view(app.canvas, *step_panel(app))
    app.tab("Work")
    in_view(app.row("Expanded").last)
    app.open(**EXAMPLE, view="practise", embed=1)
    in_view(app.canvas, app.page.get_by_role("region", name="Question"))
    app.open(view="bugs", embed=1)
    in_view(app.page.get_by_role("group", name="Which line is wrong?").get_by_role("button").first)


def test_links_work_inside_a_frame(app, tmp_path):
    page = tmp_path / "course.html"
    page.write_text(f"<iframe src='{app.address}/?view=homework&embed=1' width=700 height=640></iframe>")
    app.page.goto(page.as_uri())
    frame = app.page.frame_locator("iframe")
    frame.get_by_role("link", name="Go to Teach").click()
    expect(frame.get_by_role("button", name="New")).to_be_visible()
    frame.get_by_role("button", name="Back", exact=True).click()
    expect(frame.get_by_role("heading", name="Exercise sheets are now documents")).to_be_visible()


@PHONE
def test_on_a_phone_the_picture_or_the_question_comes_first(app):
    for mode in {}, {"present": 1}:
        app.open_at(350, **mode)
        in_view(app.status, app.canvas)
        assert app.pixels().blue.sum() > 1_000
    app.open()
    app.search("23415x768", "")
    app.link_has(start="23415x768")
    in_view(app.status, app.canvas, app.button("Skip to the answer"))
    question = app.page.get_by_role("region", name="Question")
    app.open(**EXAMPLE, view="practise")
    in_view(question)
    app.button("Begin").click()
    in_view(question)


@PHONE
def test_a_small_tree_is_whole_on_a_phone(app):
    app.open_at(3, start="1234.5678", algorithm="bfs")
    picture = app.pixels()
    left, right, top, bottom = extent(picture.blue | picture.orange)
    height, width, _ = picture.all.shape
    assert min(left, top, width - right, height - bottom) > 2


@PHONE
def test_the_start_and_the_goal_can_be_read_in_a_phones_picture(app):
    app.page.add_init_script(RECORD_TEXT)
    app.open_at(670)
    drawn = "".join(app.words_drawn_by(lambda: app.slider.fill("671")))
    assert "13524678" in drawn and "46758123" in drawn


@PHONE
def test_a_note_covers_neither_the_map_nor_its_menu_on_a_phone(app):
    app.open_at("end", graph="romania", algorithm="astar", goal_test="generate")
    note = app.page.locator(".notices p").bounding_box()
    menu = app.page.get_by_role("combobox", name="Picture").bounding_box()
    assert menu["y"] + menu["height"] <= note["y"]
    assert note["y"] + note["height"] <= app.canvas.first.bounding_box()["y"]

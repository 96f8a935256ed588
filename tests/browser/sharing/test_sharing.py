"""Links, embedding and exported files."""

import csv
import io
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect

import halfway
from tests.browser.driver import EXAMPLE, Pixels


@pytest.mark.journey
def test_the_address_restores_the_moment_and_back_works(app):
    app.open_at(300, alternate="node")
    expect(app.slider).to_have_value("300")
    expect(app.button("Play")).to_be_visible()
    app.button("Next expansion").click()
    app.choose("Picture", "Rings by area")
    app.link_has(step="301", picture="area", alternate="node")
    before = app.pixels().all

    app.search("23415x768", "")
    expect(app.slider).to_have_attribute("max", "660")
    app.page.go_back()
    expect(app.slider).to_have_value("301")
    expect(app.start).to_have_value("13524678.")
    app.page.reload()
    expect(app.slider).to_have_value("301")
    assert (app.pixels().all == before).all()
    app.page.go_forward()
    expect(app.slider).to_have_attribute("max", "660")


def test_a_link_keeps_the_zoom(app):
    app.open_at(700)
    whole = app.pixels().all
    app.button("Zoom in").click()
    app.page.wait_for_url(lambda url: "zoom=" in url)
    app.page.mouse.move(0, 0)
    near = app.pixels().blue
    app.page.reload()
    expect(app.slider).to_have_value("700")
    assert (app.pixels().all != whole).any()
    assert (app.pixels().blue != near).sum() < near.sum() / 50


def test_back_leaves_language_and_theme_alone(app):
    app.open_at("end", lang="en", theme="light")
    app.search("23415x768", "")
    app.link_has(start="23415x768")
    app.from_menu("Dark theme")
    app.button("中文").click()
    app.page.go_back()
    expect(app.status).to_contain_text("11 + 11 = 22 次移动")
    assert app.pixels().all[0, 0].max() < 40


def test_a_bad_link_says_what_is_wrong_and_can_be_mended(app):
    app.open(**EXAMPLE, algorithm="<b>magic</b>", view="nowhere", step="soon")
    expect(app.text("“<b>magic</b>” is not a known “Algorithm” setting")).to_be_visible()
    app.button("Reset “Algorithm”").click()
    app.button("Search").click()
    app.skip()
    expect(app.status).to_contain_text("22 moves")


def test_the_embed_code_works_in_another_page(app, tmp_path):
    app.open_at("end")
    app.button("Share").click()
    code = app.page.get_by_role("textbox", name="HTML to embed in a course page").input_value()
    (tmp_path / "course.html").write_text(f"<div style='width:700px'>{code}</div>")
    app.page.goto((tmp_path / "course.html").as_uri())
    frame = app.page.frame_locator("iframe")
    expect(frame.get_by_role("status")).to_contain_text("22 moves")
    expect(frame.get_by_role("textbox", name="Start")).to_be_hidden()
    assert frame.locator("html").evaluate("(page) => [page.scrollWidth, page.scrollHeight]") == [700, 640]


def test_png_and_svg_show_the_picture_with_a_legend_even_for_a_full_bfs(app):
    app.open_at("end", start="8672543.1", algorithm="bfs")
    png, svg = app.exported("Picture (PNG)"), app.exported("Picture (SVG)")
    assert Image.open(io.BytesIO(png)).width == 2400
    assert Pixels(png).blue.sum() > 40_000
    assert Pixels(png).blue[-80:].any()
    words = set(ElementTree.fromstring(svg).itertext())
    assert {"start: frontier", "path", "BFS, step 181,347 of 181,347: 181,439 states reached"} <= words
    assert len(svg) < 2_000_000
    app.page.goto("about:blank")
    app.page.set_content(svg.decode())
    assert Pixels(app.page.screenshot()).blue.sum() > 3_000


def test_the_gif_plays_the_search(app):
    app.open_at("end")
    gif = Image.open(io.BytesIO(app.exported("Playback (GIF)")))
    orange = []
    for frame in 0, gif.n_frames - 1:
        gif.seek(frame)
        gif.convert("RGB").save(still := io.BytesIO(), "PNG")
        orange.append(Pixels(still.getvalue()).orange.sum())
    assert gif.n_frames > 80
    assert 0 < orange[0] < orange[1]


@pytest.mark.journey
def test_steps_and_layers_as_csv(app):
    _, *steps, end = halfway.trace(**EXAMPLE, algorithm="bidirectional")
    app.open_at(5)
    rows = list(csv.DictReader(io.StringIO(app.exported("Steps (CSV)").decode())))
    for row, step in zip(rows, steps, strict=True):
        seen = "".join(child["move"] for child in step["children"] if child["status"] == "seen")
        board = [int(tile) for tile in row["board"].replace("/", " ").split()]
        assert (row["side"], int(row["depth"]), board, row["seen"]) == (
            step["side"],
            step["depth"],
            step["board"],
            seen,
        )
    assert (rows[-1]["generated"], rows[-1]["reached"]) == ("3594", "2114")
    rows = list(csv.DictReader(io.StringIO(app.exported("Layers (CSV)").decode())))
    for side, layers in end["result"]["layers"].items():
        assert [int(row["states"]) for row in rows if row["side"] == side] == layers

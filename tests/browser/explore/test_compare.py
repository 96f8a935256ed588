import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import extent


def width(picture):
    """Of the start's disc, along the line through its middle."""
    red, _, blue = picture.all[len(picture.all) // 2 - 25 : len(picture.all) // 2].transpose(2, 0, 1)
    left, right, _, _ = extent(blue - red > 20)
    return right - left


@pytest.mark.journey
def test_two_searches_share_a_clock_and_a_scale(app):
    app.open_at(0)
    app.page.get_by_role("link", name="Compare").click()
    expect(app.status).to_have_text("Bidirectional BFS against BFS. Neither search has finished.")
    expect(app.slider).to_have_attribute("max", "71040")
    app.slider.fill("1341")
    expect(app.status).to_contain_text("Bidirectional BFS has finished: 22 moves")
    expect(app.row("Expanded")).to_have_text(["1,341", "1,341"])
    expect(app.row("Moves")).to_have_text(["22", "–"])
    app.page.keyboard.press("End")
    expect(app.status).to_contain_text("finishes after 1,341 expansions, when BFS has done 2% of its work")
    expect(app.row("Reached")).to_have_text(["2,114", "94,765"])

    def ratio():
        return width(app.pixels(1)) / width(app.pixels(0))

    assert ratio() == pytest.approx((94_765 / 1_102) ** 0.5, rel=0.2)
    app.choose("Picture", "Rings by depth")
    assert ratio() == pytest.approx(2, rel=0.1)


def test_the_growth_chart_is_measured_for_each_method(app):
    app.open_at("end", view="compare")
    app.page.route("**/page/growth", lambda route: route.abort(), times=1)
    app.tab("Growth")
    app.button("Retry").click()
    app.forgive("ERR_FAILED")
    chart = app.page.get_by_role("img", name="Growth with solution length")
    expect(chart).to_have_accessible_name(
        re.compile(r"Bidirectional BFS, 30 moves.*; BFS, 30 moves: 18\d,\d{3} states")
    )
    app.page.get_by_role("checkbox", name="BFS", exact=True).uncheck()
    expect(chart.locator("polyline")).to_have_count(1)


def test_the_race_is_the_one_that_the_form_shows(app):
    app.open_at("end", view="compare")
    for first, name in ("BFS", "BFS"), ("A*", "A* (Manhattan)"):
        app.choose("Algorithm", first)
        expect(app.page.get_by_role("combobox", name="Compared with")).to_have_value("bfs")
        app.button("Search").click()
        expect(app.page.get_by_role("columnheader")).to_have_text(["Counts", name, "BFS"])


def test_growth_stays_open_for_a_new_weight_and_tells_its_lines_apart(app):
    app.open_at("end", view="compare", algorithm="astar", versus="astar", versus_weight="1.5")
    app.tab("Growth")
    app.page.get_by_role("button", name="Rules").first.click()
    weight = app.page.get_by_label("Weight").last
    weight.press("ControlOrMeta+a")
    weight.press_sequentially("2")
    weight.press("Enter")
    app.link_has(versus_weight="2", panel="growth")
    app.page.keyboard.press("Escape")
    app.page.get_by_role("checkbox", name="DFS", exact=True).check()
    samples = app.page.locator(".series-list path")
    expect(samples).to_have_count(3)
    for style in "stroke", "strokeDasharray":
        styles = samples.evaluate_all("(paths, style) => paths.map((path) => getComputedStyle(path)[style])", style)
        assert len(set(styles)) == 3

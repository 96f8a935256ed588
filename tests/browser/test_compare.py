import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import extent


def width(mask):
    """Of the disc, along the line through its middle."""
    left, right, _, _ = extent(mask[len(mask) // 2 - 10 : len(mask) // 2 + 10])
    return right - left


def test_two_searches_share_a_clock_and_a_scale(app):
    app.open_at(0)
    app.page.get_by_role("link", name="Compare").click()
    expect(app.status).to_contain_text("finishes after 1,341 expansions, when BFS has done 2% of its work")
    app.slider.fill("1341")
    expect(app.row("Expanded")).to_have_text(["1,341", "1,341"])
    expect(app.row("Moves")).to_have_text(["22", "–"])
    app.page.keyboard.press("End")
    expect(app.row("Reached")).to_have_text(["2,114", "94,765"])

    def ratio():
        return width(app.pixels(1).blue) / width(app.pixels(0).blue)

    assert ratio() == pytest.approx((94_765 / 1_102) ** 0.5, rel=0.2)
    app.choose("Picture", "Rings by depth")
    assert ratio() == pytest.approx(2, rel=0.1)


def test_the_growth_chart_is_measured_for_each_method(app):
    app.open_at("end", view="compare")
    chart = app.page.get_by_role("img", name="Growth with solution length")
    expect(chart).to_have_accessible_name(
        re.compile(r"Bidirectional BFS, 30 moves.*; BFS, 30 moves: 18\d,\d{3} states")
    )
    app.page.get_by_role("checkbox", name="BFS", exact=True).uncheck()
    expect(chart.locator("polyline")).to_have_count(1)

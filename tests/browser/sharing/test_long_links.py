"""No link is longer than a server accepts, however its length is spread over its parameters."""

import pytest
from playwright.sync_api import expect

LONGEST_REQUEST = 8190 - len("GET  HTTP/1.1")
MAZE = "\n".join(["S" + "." * 69, *["." * 70] * 68, "." * 69 + "G"])
CODE = "def h(state, problem):\n    return 0\n" + "# a remark\n" * 300


@pytest.fixture(params=["code", "heuristic_code"])
def crowded(app, request):
    """A screen whose maze and code would each fit in a link, but do not fit together."""
    if request.param == "code":
        app.open(view="check", mode="code", on="problem", maze=MAZE, code=CODE)
    else:
        app.open(view="check", mode="heuristic", algorithm="astar", heuristic="own", maze=MAZE, heuristic_code=CODE)
    app.page.locator(f"#{request.param}").get_by_role("textbox").press("x")
    app.page.wait_for_url(lambda url: "omitted=maze." in url)
    return app


def test_every_link_on_the_page_fits_and_nothing_is_lost_on_reload(crowded):
    links = crowded.page.evaluate("() => [location, ...document.links].map((link) => link.pathname + link.search)")
    assert max(map(len, links)) <= LONGEST_REQUEST
    crowded.page.reload()
    crowded.button("Edit").click()
    expect(crowded.page.get_by_role("textbox", name="The maze's text")).to_have_value(MAZE)
    expect(crowded.text("# a remark")).to_be_attached()
    crowded.button("Share").click()
    expect(crowded.page.get_by_role("dialog")).to_contain_text("too much content to fit in a link")


def test_a_copied_address_says_that_its_code_is_missing(app):
    app.open(view="check", mode="code", code=CODE * 3)
    app.page.locator("#code").get_by_role("textbox").press("x")
    app.page.wait_for_url(lambda url: "omitted=code." in url)
    elsewhere = app.page.context.new_page()
    elsewhere.goto(app.page.url)
    expect(elsewhere.get_by_role("alert")).to_contain_text("does not include the code")

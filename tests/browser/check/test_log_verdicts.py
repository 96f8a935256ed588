"""How the page shows a verdict that rests on a log's answer or on its variant."""

from playwright.sync_api import expect

from tests.browser.driver import LAPTOP, PHONE, in_view

ROMANIA = {"view": "check", "graph": "romania", "algorithm": "astar"}
LOG = "Arad\nSibiu\nRimnicu\nFagaras\nPitesti\nBucharest\n"


def check(app, log):
    app.page.get_by_role("textbox", name="What your program printed").press_sequentially(log)
    app.button("Check").click()


@LAPTOP
def test_a_wrong_answer_is_marked_on_its_line(app):
    app.open(**ROMANIA)
    check(app, LOG + "Cost: 5")
    expect(app.status).to_contain_text("Wrong. Line 7 gives 5 as the cost")
    expect(app.page.get_by_role("button", name="Cost: 5")).to_have_attribute("aria-current", "true")
    in_view(app.status)


@PHONE
def test_a_solution_stays_editable_and_is_not_drawn_as_a_search(app):
    app.open(**ROMANIA)
    check(app, "Path: Arad, Sibiu, Rimnicu, Pitesti, Bucharest")
    expect(app.status).to_contain_text("Cannot tell. These states are a path")
    expect(app.page.get_by_role("list", name="How your log was read")).to_have_count(0)
    expect(app.canvas).to_have_count(0)
    in_view(app.status)


def test_the_page_names_no_rules_of_its_own_accord(app):
    app.open(view="check", graph="S A\nA B\nB G", start="S", goal="G", algorithm="bfs")
    check(app, "S A S B")
    expect(app.status).to_contain_text("Right.")
    app.status.get_by_text("Details").click()
    expect(app.page.get_by_text("a tree search with no check for repeated states")).to_be_visible()

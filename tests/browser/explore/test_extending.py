"""The page shows a space and an algorithm that it has never heard of, with no change to its own code."""

import csv
import io
import re

import pytest
from playwright.sync_api import expect

import halfway
from halfway.search.planning.algorithms import ALGORITHMS
from halfway.spaces import SPACES
from tests.browser.driver import EACH_ALGORITHM
from tests.browser.picture.test_modules import assert_decodes_as_the_server_says
from tests.browser.student import practise, question
from tests.search.test_extending import TRAP
from tests.server import serving
from tests.toys import EXAMPLE, FROM_BOTH_ENDS, Toy


@pytest.fixture(scope="module")
def address():
    with serving(module="tests.toys") as (address, _):
        yield address


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(SPACES, "toy", Toy)


@pytest.mark.parametrize("algorithm", EACH_ALGORITHM)
def test_the_general_decoder(app, algorithm):
    assert_decodes_as_the_server_says(app, toy=EXAMPLE, algorithm=algorithm, heuristic="given")


def test_a_toy_space_has_the_picture_the_panels_and_the_exports(app):
    app.open(toy=EXAMPLE, algorithm="astar", heuristic="given", step=3)
    frontier = app.page.get_by_role("table", name="Open").get_by_role("rowheader")
    expect(frontier).to_have_text(["D", "A", "B", "F"])
    assert app.pixels().blue.sum() > 2_000
    app.page.keyboard.press("End")
    expect(app.path).to_have_text([*"SABG"])
    rows = list(csv.DictReader(io.StringIO(app.exported("Steps (CSV)").decode())))
    assert [row["state"] for row in rows] == ["S", "'=E", "C", "D", "A", "B"]
    assert (rows[2]["stored"], rows[2]["seen"]) == ("D", "S")


def test_a_toy_algorithm_runs_on_tiles_and_shows_its_own_code(app):
    app.open(start="1 2 3/0 4 5", algorithm="wander", step=1)
    expect(app.page.get_by_role("group", name="Python source")).to_contain_text("reversed(list(problem.expand(node)))")
    expect(app.slider).to_have_attribute("max", "2")
    assert halfway.solve("1 2 3/0 4 5", algorithm="bfs")["expanded"] == 3


def test_a_new_space_has_an_example_an_editor_check_and_predict(app):
    app.open_at(0)
    app.choose("Kind of problem", "hanoi")
    app.link_has(hanoi="3")
    app.skip()
    expect(app.status).to_contain_text("7 moves")
    app.button("Edit").click()
    text = app.page.get_by_role("textbox", name="The problem's text")
    text.fill("many")
    expect(app.text("hanoi must be a whole number")).to_be_visible()
    text.fill("2")
    app.button("Search").click()
    app.skip()
    expect(app.path).to_have_text(["AA", "BA", "BC", "CC"])
    app.link("Learn").click()
    app.link("Predict").click()
    expect(app.page.get_by_role("region", name="Question")).to_be_visible()
    app.open(view="check", hanoi=2, algorithm="bfs", log="AA\nBA\nCA\nBC")
    expect(app.status).to_contain_text("Right")


def test_a_new_algorithms_option_is_in_the_rules_and_the_link(app):
    app.open_at("end", graph=TRAP, algorithm="narrow")
    expect(app.status).to_contain_text("Found a path of 2 moves")
    app.button("Rules").click()
    room = app.page.get_by_role("textbox", name="room")
    room.fill("1")
    room.press("Enter")
    app.link_has(room="1")
    app.page.keyboard.press("Escape")
    expect(app.status).to_contain_text("No path was found. The search discarded some states")
    expect(app.button("Try Uniform-cost")).to_be_visible()


def test_the_frontier_is_in_the_declared_order(app):
    app.open_at(1, graph=TRAP, algorithm="narrow")
    expect(app.page.get_by_role("heading", name="oldest first")).to_be_visible()


@pytest.mark.parametrize("step", [2, 5, 6])
def test_the_frontier_claims_no_order_if_none_is_declared(app, step):
    app.open_at(step, graph="romania", algorithm="rbfs")
    expect(app.page.get_by_role("heading", name=re.compile("5 .*in no stated order"))).to_be_visible()


@pytest.mark.parametrize(
    ("algorithm", "rules"),
    [("narrow", "Expand the shallowest node first. After each step"), ("rbfs", "does not state its order")],
)
def test_a_question_states_only_the_declared_rules(app, recipes, algorithm, rules):
    practise(app, question(f"algorithm={algorithm}", "order: 1", graph=TRAP))
    expect(app.status).to_contain_text(rules)
    expect(app.status).not_to_contain_text("Tree search")


def test_a_question_states_the_declared_rule_for_stopping(app, monkeypatch):
    monkeypatch.setitem(ALGORITHMS, "renamed", FROM_BOTH_ENDS["renamed"])
    practise(app, question("algorithm=renamed", "order start: 1", graph=TRAP))
    expect(app.status).to_contain_text("the sum of the two frontiers' lowest g values")


def test_the_page_invents_no_rule_for_taking_turns(app):
    app.open_at(1, graph="romania", algorithm="in-turns")
    while_playing = app.page.evaluate(
        """async () => {
          const { show } = await import("./static/js/state/search/show.js");
          const { narrate } = await import("./static/js/text/sentences.js");
          return narrate(show.value.runs[0].trace, 1, true);
        }"""
    )
    assert while_playing.startswith("Order of expansion:")


def test_a_helper_opens_from_the_listing(app):
    app.open_at(1, algorithm="bidirectional")
    app.button("join").click()
    expect(app.page.get_by_role("dialog", name="join")).to_contain_text("cost = mine.g + theirs.g")

"""A question states and draws all that is needed to answer it."""

import re
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

import halfway
from tests.browser.driver import CALM, LAPTOP, PHONE, in_view
from tests.browser.student import GRAPH, part, practise, question
from tests.helpers import swept


@pytest.mark.parametrize(
    ("rules", "stated"),
    [
        ("algorithm=bidirectional", "the smaller frontier expands a whole layer.*Stop as soon as"),
        ("algorithm=bidirectional&alternate=node", "take turns.*Stop as soon as"),
        ("algorithm=bidirectional-ucs", "lowest g in either frontier.*the kept path costs no more than the sum"),
        ("algorithm=mm", "2g.*the one with the lowest g.*On the goal's side, h is 0.*and 1 plus the sum"),
    ],
)
def test_a_bidirectional_question_says_whose_turn_it_is_and_when_to_stop(app, rules, stated):
    practise(app, question(rules, "order start: 1", graph=GRAPH))
    expect(app.status).to_contain_text(re.compile(stated))


def test_a_word_ladder_lists_its_words(app):
    practise(app, question("start=cat&goal=dog&algorithm=bfs", "order: 1", words="dog cot cat cog hat horse"))
    in_view(app.text("Word list cat cog cot dog hat"))


@LAPTOP
def test_the_map_comes_before_the_order_of_neighbours(app):
    practise(app, question("algorithm=bfs", "order: 1", graph="start S\ngoal G\nS -> B\nS -> A\nA -> C\nA -> G"))
    picture, order = part(app, "The states to click"), app.text("Order of neighbours S: B, A")
    in_view(picture, order)
    assert picture.bounding_box()["y"] < order.bounding_box()["y"]


def test_no_cost_stands_where_two_edges_cross(app):
    square = "start A\ngoal C\nA -- C 11\nB -- D 22\nA -- B 3\nA x=0 y=0\nB x=1 y=0\nC x=1 y=1\nD x=0 y=1"
    practise(app, question("algorithm=ucs", "cost: 1", graph=square))
    drawing = unquote(app.page.locator(".diagram img").get_attribute("src").partition(",")[2])
    texts = ElementTree.fromstring(drawing).findall(".//{*}text")
    at = {text.text: complex(float(text.get("x")), float(text.get("y"))) for text in texts}
    crossing = (at["A"] + at["C"]) / 2
    assert min(abs(at[cost] - crossing) for cost in ("11", "22")) > abs(at["A"] - at["B"]) / 8


@PHONE
def test_a_map_with_no_room_for_its_costs_lists_them(app):
    chain = "\n".join(["start Town0", "goal Town29", *(f"Town{at} -> Town{at + 1} {100 + at}" for at in range(29))])
    practise(app, question("algorithm=ucs", "cost: 1", graph=chain))
    expect(app.page.locator(".estimates span")).to_have_text(
        [f"Town{at} → Town{at + 1} {100 + at}" for at in range(29)]
    )


@CALM
@pytest.mark.parametrize(
    ("rules", "rows"),
    [
        ({"algorithm": "iddfs"}, ['Visits in iteration 1,"S, A, B"', 'Visits in iteration 3,"S, A, C, D, G"']),
        ({"algorithm": "dfs", "course": "mit"}, ["1,S,S–A; S–B", 'Order of visits,"S, A, C, D, G"']),
    ],
)
def test_the_table_of_a_tree_search_has_paths_visits_and_no_closed_list(app, rules, rows):
    app.open_at("end", graph=GRAPH, **rules)
    table = app.exported("Table (CSV)").decode()
    assert ([row for row in rows if row not in table], "Closed" in table) == ([], False), table


@CALM
@pytest.mark.parametrize("algorithm", ["beam", swept("hill-climbing"), swept("dfbnb")])
def test_an_exams_algorithm_steps_ends_and_asks(app, algorithm):
    search = {"graph": "romania", "algorithm": algorithm, "course": "mit"}
    _, _, second, *_, end = halfway.trace(**search)
    app.open_at(1, **search)
    expect(app.page.get_by_role("table", name="Frontier").get_by_role("rowheader").first).to_have_text(
        f"Arad–{second['state']}"
    )
    expect(app.marked_line()).to_have_count(1)
    app.skip()
    expect(app.status).to_contain_text(f"costs {end['result']['cost']}")
    app.link("Learn").click()
    app.link("Predict").click()
    expect(app.status).to_contain_text("Question 1 of")

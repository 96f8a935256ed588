"""The rules that the page shows are the rules that ran."""

import csv
import io
import math
import re

import pytest
from playwright.sync_api import expect

from halfway.search.planning.algorithms import ALGORITHMS
from halfway.search.planning.plan import UNUSED_OPTION_CODES
from halfway.search.problem.choices import typed_number
from halfway.spaces import read_plan
from tests.browser.driver import CALM, EXAMPLE

SUGGESTED = {"start": "8672543.1", "algorithm": "astar", "weight": 2, "instead": "algorithm=bfs&weight="}
SHORT = {"start": "1234.5678", "algorithm": "astar"}


def weight_box(app, side=None):
    within = app.page.get_by_role("group", name=f"The {side} search") if side else app.page
    return within.get_by_role("textbox", name="Weight on h")


def rules_line(app):
    return app.page.locator(".in-force")


def test_a_weight_can_be_typed_while_a_race_plays(app):
    app.open(**EXAMPLE, view="compare", algorithm="astar", versus="bfs", speed="0.1")
    expect(app.button("Pause")).to_be_visible()
    app.button("Rules").click()
    for key in "1.5":
        weight_box(app, "first").press_sequentially(key)
        expect(app.slider).not_to_have_value(app.slider.input_value())
    weight_box(app, "first").press("Enter")
    expect(app.page.get_by_role("columnheader").nth(1)).to_have_text("A* (Manhattan × 1.5)")


@CALM
@pytest.mark.parametrize(("typed", "weight"), [("２", "2"), ("1,5", "1.5"), ("1,000", "1,000")])
@pytest.mark.parametrize("key", ["Enter", "Escape"])
def test_a_weight_is_read_as_people_type_it(app, typed, weight, key):
    app.open_at("end", graph="romania", view="compare", algorithm="astar")
    app.button("Rules").click()
    weight_box(app, "first").press_sequentially(typed)
    app.page.keyboard.press(key)
    expect(app.page.get_by_role("columnheader").nth(1)).to_have_text(f"A* (given h × {weight})")


def test_a_link_may_hold_numbers_as_people_type_them(app):
    app.open_at("end", view="compare", algorithm="astar", weight="２", max_states="1,000")
    expect(rules_line(app)).to_contain_text("weight 2 on h · at most 1000 states")
    expect(app.page.get_by_role("columnheader").nth(1)).to_have_text("A* (Manhattan × 2)")


def test_the_page_and_the_server_read_numbers_alike(app):
    texts = ["２", "１．５", "1,000", "1，000", "1 000", "1,5", "0,500", "1,000.5", "1,000,000", "1,00,0", "5,", ",5"]
    texts += ["1e3", "1_000", "٢", "-2", "", " 7 ", "0x10", "2 5", "heavy"]
    app.open_without_page()
    read = app.page.evaluate(
        "async (texts) => texts.map((await import('./static/js/text/numbers.js')).readNumber)", texts
    )
    assert read == pytest.approx([typed_number(text) for text in texts], nan_ok=True)
    assert sum(map(math.isnan, read)) == 5


def test_the_page_and_the_server_agree_on_which_rules_have_an_effect(app):
    rules = [("goal_test", value) for value in ("generate", "expand", "early")]
    rules += [("alternate", "node"), ("ties", "newest"), ("repeats", "closed"), ("weight", "2"), ("order", "LRUD")]
    rules += [("depth_limit", "3"), ("width", "3"), ("heuristic", "misplaced")]
    cases = [[{"algorithm": name}, *rule] for name in ALGORITHMS for rule in rules]
    cases.append([{"algorithm": "astar", "heuristic": "zero"}, "weight", "2"])
    app.open_at(0)
    on_page = app.page.evaluate(
        """async (cases) => {
          const { hasEffect } = await import("./static/js/state/form/effective.js");
          return cases.map((each) => hasEffect(...each));
        }""",
        cases,
    )
    for (method, rule, value), has_effect in zip(cases, on_page, strict=True):
        notes = read_plan(**EXAMPLE, **method, **{rule: value}).notes
        assert has_effect == all(note.code not in UNUSED_OPTION_CODES for note in notes), (method, rule, value)


@pytest.mark.parametrize(
    ("link", "note"),
    [
        ({"algorithm": "astar", "goal_test": "generate"}, "early"),
        ({"algorithm": "bfs", "alternate": "node"}, "each side in turn” does not apply to BFS"),
        ({"algorithm": "bfs", "heuristic": "misplaced", "embed": 1}, "BFS uses no heuristic"),
        ({"algorithm": "bfs", "ties": "nonsense"}, "ties=nonsense, which has no effect"),
        ({"view": "compare", "algorithm": "astar", "versus": "bfs", "versus_weight": 2}, "h: 2” does not apply"),
        ({"view": "compare", "algorithm": "dfs", "versus": "bfs", "ties": "newest"}, "first” does not apply"),
        ({"algorithm": "auto", "weight": 2}, "“Weight on h: 2” does not apply"),
    ],
)
def test_a_link_says_which_of_its_rules_had_no_effect(app, link, note):
    app.open_at("end", start="413.26758", **link)
    expect(app.page.locator(".notices").get_by_text(note)).to_be_visible()
    expect(rules_line(app)).to_have_count(0)


def test_a_rule_that_one_side_of_a_race_uses_needs_no_note(app):
    app.open_at("end", start="413.26758", view="compare", algorithm="bfs", versus="astar", weight=2)
    expect(rules_line(app)).to_contain_text("A*, on the right: weight 2 on h")
    expect(app.text("no effect")).to_have_count(0)


@CALM
def test_a_rule_waits_in_the_form_for_an_algorithm_that_uses_it(app):
    app.open_at("end", **SHORT, weight=2)
    app.choose("Algorithm", "BFS")
    app.button("Search").click()
    app.link_has(algorithm="bfs")
    app.wait_for_replies()
    assert "weight" not in app.page.url
    expect(app.page.get_by_text(re.compile("no effect|result is out of date"))).to_have_count(0)
    app.choose("Algorithm", "A*")
    expect(rules_line(app)).to_contain_text("weight 2 on h")


def test_only_suggested_rules_are_listed_as_for_this_problem(app):
    app.open_at("end", **SUGGESTED, ties="newest")
    expect(rules_line(app).locator("> span")).to_have_text(
        ["Rules in force: ties: the newest first", "Suggested for this problem only: weight 2 on h"]
    )
    app.button("Rules").click()
    weight_box(app).fill("3")
    weight_box(app).press("Enter")
    expect(rules_line(app).locator("> span")).to_have_text(["Rules in force: ties: the newest first, weight 3 on h"])


@CALM
def test_a_suggested_weight_ends_with_its_problem_on_both_sides_of_a_race(app):
    app.open_at("end", **SUGGESTED, view="compare", versus="astar")
    app.button("Rules").click()
    second = app.page.get_by_role("group", name="The second search")
    second.get_by_role("combobox", name="Ties").select_option("newest")
    app.link_has(versus_ties="newest")
    app.page.keyboard.press("Escape")
    app.search("413.26758", "")
    expect(app.page.get_by_role("columnheader")).to_have_text(["Counts", "BFS", "A* (Manhattan)"])
    expect(rules_line(app)).to_contain_text("the newest first")


@CALM
def test_a_suggestion_ends_when_its_problem_is_undone(app):
    app.open_at("end", start="413.26758", algorithm="iddfs", max_states=20_000)
    app.search("8672543.1", "")
    app.page.get_by_role("button", name="Try ").click()
    app.page.wait_for_url(lambda url: "instead=" in url)
    app.edit()
    app.button("Undo").click()
    expect(app.start).to_have_value("413.26758")
    expect(app.page.get_by_role("combobox", name="Algorithm")).to_have_value("iddfs")


@pytest.mark.parametrize(
    ("rule", "columns", "names"),
    [
        ({"weight": 2}, ["", " weight=2"], ["A* (Manhattan)", "A* (Manhattan × 2)"]),
        ({"ties": "newest"}, [" ties=h", " ties=newest"], ["ties: lowest h first", "ties: the newest first"]),
    ],
)
def test_exports_tell_apart_two_runs_of_one_algorithm(app, rule, columns, names):
    rival = {f"versus_{name}": value for name, value in rule.items()}
    app.open_at("end", **SHORT, view="compare", versus="astar", **rival)
    for table in "Steps (CSV)", "Layers (CSV)":
        rows = csv.DictReader(io.StringIO(app.exported(table).decode()))
        assert {row["algorithm"] for row in rows} == {f"astar manhattan{column}" for column in columns}
    for file in "Picture (SVG)", "Table (CSV)", "Table (Markdown)", "Table (LaTeX)":
        text = app.exported(file).decode().replace(r"\*", "*").replace(r"$\times$", "×")
        assert [name for name in names if name not in text] == [], file


def test_the_growth_chart_measures_each_side_with_its_rules(app):
    app.open_at("end", **SHORT, view="compare", versus="astar", versus_weight=3, versus_repeats="closed")
    app.tab("Growth")
    chart = app.page.get_by_role("img", name="Growth with solution length")
    point = r"(A\* [^;]*), 22 moves: ([\d,.]+) states"
    expect(chart).to_have_accessible_name(re.compile(f"{point}.*; {point}"), timeout=60_000)
    (plain, many), (weighted, few) = re.findall(point, chart.get_attribute("aria-label"))
    assert (plain, weighted) == ("A* (Manhattan)", "A* (Manhattan × 3), graph search with a closed list")
    assert many != few


def test_the_number_of_moves_takes_full_width_digits_and_arrow_keys(app):
    app.open_at(0)
    app.edit()
    moves = app.page.get_by_role("spinbutton", name="Number of moves")
    moves.clear()
    moves.press_sequentially("６")
    moves.press("ArrowUp")
    expect(moves).to_have_value("7")
    moves.clear()
    moves.press_sequentially("５")
    moves.press("Enter")
    expect(app.start).not_to_have_value(EXAMPLE["start"])
    app.button("Search").click()
    expect(app.button("Pause")).to_be_visible()
    app.skip()
    expect(app.status).to_contain_text("= 5 moves")

"""Nodes that leave the frontier without being expanded: goals, pruned nodes, duplicates and leaves at a depth limit."""

import csv
import io
import random
from math import inf
from pathlib import Path

import pytest
from playwright.sync_api import expect

import halfway
from tests.browser.driver import CALM, RECORD_TEXT

ACCOUNTS = Path(__file__).with_name("departures.js").read_text().split("\n", 1)[1].strip().rstrip(";")
GRAPH = "S->A 1\nS->G 12\nS->B 2\nA->G 8\nB->C 1\nC->G 2\nB->D 9\nD->G 1"
ENDS = {"start": "S", "goal": "G"}
SEARCH = {"graph": GRAPH, **ENDS, "algorithm": "dfbnb"}


def accounts(app, queries):
    app.open_without_page()
    return app.page.evaluate(ACCOUNTS, queries)


def random_graphs(count):
    """Each as its edges by origin, in alphabetical order, and as text."""
    rng = random.Random(27)
    for _ in range(count):
        edges = {
            origin: [(target, rng.randint(1, 9)) for target in sorted(rng.sample("ABCDEG".replace(origin, ""), 2))]
            for origin in "SABCDE"
        }
        lines = [f"{origin} -> {target} {cost}" for origin in edges for target, cost in edges[origin]]
        yield edges, "\n".join([*lines, "G -> S 1"])


def recursive_branch_and_bound(edges):
    """The states visited, and the bound under which each expansion happened."""
    visits, bounds, best = [], [], inf

    def visit(path, cost):
        nonlocal best
        if cost >= best:
            return
        visits.append(path[-1])
        if path[-1] == "G":
            best = cost
            return
        bounds.append(None if best == inf else best)
        for target, step in edges[path[-1]]:
            if target not in path:
                visit([*path, target], cost + step)

    visit(["S"], 0)
    return visits, bounds


def recursive_depth_limited(edges, limit, path="S"):
    visits = [path[-1]]
    for target, _ in edges[path[-1]] if path[-1] != "G" and len(path) <= limit else []:
        if target not in path and visits[-1] != "G":
            visits += recursive_depth_limited(edges, limit, path + target)
    return visits


def test_branch_and_bound_visits_and_bounds_match_the_recursive_algorithm(app):
    graphs = list(random_graphs(40))
    queries = [SEARCH | {"graph": text} for _, text in graphs]
    for (edges, _), query, account in zip(graphs, queries, accounts(app, queries), strict=True):
        visits, bounds = recursive_branch_and_bound(edges)
        assert (account["visits"], account["bounds"], account["left"]) == ([visits], bounds, 0)
        assert account["reasons"].count("solution") == visits.count("G")
        assert set(account["reasons"]) <= {"solution", "pruned"}
        assert [step.get("bound") for step in halfway.trace(**query) if step["type"] == "expand"] == bounds


def test_visits_under_a_depth_limit_match_the_recursive_algorithm(app):
    graphs = list(random_graphs(15))
    limited = {"algorithm": "dfs", "repeats": "path", "goal_test": "expand", "depth_limit": 2}
    queries = [{"graph": text, **ENDS, **rules} for _, text in graphs for rules in (limited, {"algorithm": "iddfs"})]
    found = accounts(app, queries)
    for (edges, _), once, deepening in zip(graphs, found[::2], found[1::2], strict=True):
        assert once["visits"] == [recursive_depth_limited(edges, 2)]
        assert set(once["reasons"]) <= {"limit", "goal"}
        for limit, visits in enumerate(deepening["visits"], 1):
            assert visits == recursive_depth_limited(edges, limit)


@pytest.mark.parametrize(
    ("rules", "reasons"),
    [
        ({"algorithm": "ucs"}, {"replaced", "goal"}),
        ({"algorithm": "ucs", "repeats": "closed"}, {"duplicate", "goal"}),
        ({"algorithm": "beam", "width": 1, "repeats": "first"}, {"dropped", "goal"}),
        ({"algorithm": "dfbnb", "repeats": "reopen"}, {"replaced", "pruned", "solution"}),
        ({"algorithm": "dfbnb", "repeats": "closed"}, {"duplicate", "pruned", "solution"}),
    ],
)
def test_each_algorithm_gives_its_own_reasons_for_not_expanding_a_node(app, rules, reasons):
    found = accounts(app, [{"graph": text, **ENDS, **rules} for _, text in random_graphs(20)])
    assert {reason for account in found for reason in account["reasons"]} == reasons


def test_a_search_that_runs_out_ends_with_an_empty_frontier(app):
    unsolvable = {"graph": "S->A 1\nS->B 1\nA->C 1\nB->C 1\nG->S 1", **ENDS, "algorithm": "bfs", "repeats": "closed"}
    [account] = accounts(app, [unsolvable])
    assert (account["left"], account["reasons"]) == (0, ["duplicate"])


def test_branch_and_bound_on_a_board_has_the_same_bounds_in_both_encodings(app):
    query = {"start": "2 3 5/1 0 4", "algorithm": "dfbnb", "heuristic": "misplaced"}
    bounds = [step.get("bound") for step in halfway.trace(**query) if step["type"] == "expand"]
    assert len(set(bounds)) > 2
    assert accounts(app, [query])[0]["bounds"] == bounds


@CALM
def test_the_page_shows_the_bound_and_keeps_the_winning_goal(app):
    app.page.add_init_script(RECORD_TEXT)
    app.open_at(2, **SEARCH)
    expect(app.status).to_contain_text("There is no bound yet.")
    app.button("Next expansion").click()
    expect(app.status).to_contain_text("The bound is 9.")
    expect(app.text("Reached a goal at cost 9, which is the new bound. Pruned 1 node")).to_be_visible()
    expect(app.text("2 states on the stack, bound 9")).to_be_visible()
    drawn = set(app.words_drawn_by(app.skip))
    assert ({"bound = 9", "bound = 5", "pruned"} <= drawn, "dropped" in drawn) == (True, False)
    expect(app.text("0 states on the stack, bound 5")).to_be_visible()


@CALM
def test_the_exported_table_has_the_bound_and_the_order_of_visits(app):
    app.open_at("end", **SEARCH)
    rows = list(csv.reader(io.StringIO(app.exported("Table (CSV)").decode("utf-8-sig"))))
    assert [(row[0], row[1], row[3]) for row in rows[:-1]] == [
        ("Step", "Expanded", "Bound"),
        ("0", "", "∞"),
        ("1", "S (0+0=0)", "∞"),
        ("2", "S–A (1+0=1)", "∞"),
        ("", "S–A–G (9+0=9): goal, new bound", "9"),
        ("", "S–G (12+0=12): pruned", "9"),
        ("3", "S–B (2+0=2)", "9"),
        ("4", "S–B–C (3+0=3)", "9"),
        ("", "S–B–C–G (5+0=5): goal, new bound", "5"),
        ("", "S–B–D (11+0=11): pruned", "5"),
    ]
    assert rows[-1][1:3] == ["Order of visits", "S, A, G, B, C, G"]
    assert "| Order of visits | S, A, G, B, C, G |" in app.exported("Table (Markdown)").decode()
    latex = app.exported("Table (LaTeX)").decode()
    assert ("Order of visits & S, A, G, B, C, G" in latex, "$\\infty$" in latex, "∞" in latex) == (True, True, False)


# A node's name is written straight after its disc is filled.
RECORD_NODE_FILLS = """{
  const pen = CanvasRenderingContext2D.prototype;
  const { fill, fillText } = pen;
  pen.fill = function (...given) {
    this.lastFill = this.fillStyle;
    fill.apply(this, given);
  };
  pen.fillText = function (...given) {
    this.canvas.fills = { ...this.canvas.fills, [given[0]]: this.lastFill };
    fillText.apply(this, given);
  };
}"""


def test_the_map_tells_a_pruned_state_from_one_that_was_never_reached(app):
    graph = "start S\ngoal G\nS->A 1\nS->G 12\nS->B 2\nA->G 8\nB->C 1\nC->G 2\nB->D 9\nD->G 1\nD->E 1"
    app.page.add_init_script(RECORD_NODE_FILLS)
    app.open_at("end", graph=graph, algorithm="dfbnb")
    fills = app.canvas.first.evaluate("(canvas) => canvas.fills")
    expanded, pruned, unreached = fills["B"], fills["D"], fills["E"]
    assert len({expanded, pruned, unreached}) == 3

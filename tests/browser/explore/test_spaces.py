"""Graphs, mazes and word ladders on the page."""

import csv
import io
import re
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

import halfway
from tests.browser.driver import CALM, FOR_LARGE_PROBLEMS, LAPTOP, RECORD_TEXT, USUAL_ALGORITHMS, in_view
from tests.browser.learn.test_practise import purple
from tests.helpers import swept

PROBLEMS = [
    {"graph": "start S\ngoal G H\nS -- A 2\nS -> B 5\nA -> B 1.5\nB -> G 4\nB -> H 3\nA h=3"},
    {"maze": "S.#.\n.5..\n.#.G", "diagonal": True},
    {"words": "cold cord card ward warm corm worm", "start": "cold", "goal": "warm"},
]


def text_box(app):
    return app.page.get_by_role("textbox", name=re.compile("'s text"))


@LAPTOP
@pytest.mark.parametrize("problem", PROBLEMS, ids=["graph", "maze", "words"])
@pytest.mark.parametrize("algorithms", [USUAL_ALGORITHMS, swept(FOR_LARGE_PROBLEMS)], ids=["usual", "all"])
def test_every_algorithm_steps_and_ends_in_every_space(app, problem, algorithms):
    app.open_at(1, **problem)
    for algorithm in algorithms:
        result = halfway.solve(**problem, algorithm=algorithm)
        app.page.get_by_role("combobox", name="Algorithm").select_option(algorithm)
        app.button("Search").click()
        app.link_has(algorithm=algorithm)
        expect(app.slider).to_have_attribute("max", str(result["expanded"]))
        app.slider.fill("1")
        app.tab("Step")
        in_view(
            app.page.get_by_role("table").first,
            app.page.get_by_role("list", name=re.compile("Closed|Expanded")),
            app.marked_line(),
        )
        app.skip()
        states = app.page.get_by_role("list", name=re.compile("Shortest path|Path found")).get_by_role("img")
        expect(states).to_have_count(len(result["path"]))
        assert [state.get_attribute("aria-label") for state in states.all()] == result["path"]


@CALM
@pytest.mark.parametrize("problem", PROBLEMS, ids=["graph", "maze", "words"])
def test_compare_predict_and_figures_in_every_space(app, problem):
    app.open_at("end", **problem, algorithm="ucs", view="compare", versus="astar")
    expect(app.status).to_contain_text("Both")
    assert min(app.pixels(at).blue.sum() for at in (0, 1)) > 300
    assert ElementTree.fromstring(app.exported("Picture (SVG)")).tag.endswith("svg")
    app.page.keyboard.press("Escape")
    app.link("Learn").click()
    app.link("Predict").click()
    expect(app.status).to_contain_text("Question 1 of")
    for _ in range(int(re.search(r"of (\d+)", app.status.inner_text())[1])):
        app.page.wait_for_selector(".choices button:enabled")
        app.page.keyboard.press("PageDown")
        app.button("Continue").click()
    expect(app.button("Start again")).to_be_visible()


@pytest.mark.journey
def test_romania_has_open_closed_and_a_state_marked_in_both_pictures(app):
    app.open_at(4, graph="romania", algorithm="astar")
    rows = app.page.get_by_role("table", name="Open").locator("tbody tr")
    expect(rows.first.locator("th, td")).to_have_text(["Pitesti", "Rimnicu", "317", "100", "417"])
    expect(app.page.get_by_role("list", name="Closed")).to_have_text("AradSibiuRimnicuFagaras")
    expect(app.text("h is consistent")).to_be_visible()
    assert purple(app, 0) + purple(app, 1) == 0
    app.button("Pitesti").hover()
    assert min(purple(app, 0), purple(app, 1)) > 100

    table = list(csv.reader(io.StringIO(app.exported("Table (CSV)").decode("utf-8-sig"))))
    assert table[2] == [
        "1",
        "Arad (0+366=366)",
        "Sibiu (140+253=393); Timisoara (118+329=447); Zerind (75+374=449)",
        "Arad",
    ]
    assert (table[6][2].split(";")[0], table[7][1]) == ("Bucharest (418+0=418)", "Bucharest (418+0=418): goal found")


def test_names_stay_text_in_every_table(app):
    app.open_at("end", graph='start "=1+1"\ngoal 北京\n=1+1 -> "<b>a|b_&"\n"<b>a|b_&" -> 北京', algorithm="bfs")
    expect(app.path).to_have_text(["=1+1", "<b>a|b_&", "北京"])
    assert "1,'=1+1,<b>a|b_&,'=1+1" in app.exported("Table (CSV)").decode()
    assert r"| \<b\>a\|b\_\& |" in app.exported("Table (Markdown)").decode()
    assert r"a\textbar{}b\_\&" in app.exported("Table (LaTeX)").decode()
    assert "<b>a|b_&" in ElementTree.fromstring(app.exported("Picture (SVG)")).itertext()


@CALM
def test_each_example_makes_its_point(app):
    points = {
        "Graph": {
            "fewest": "costs 15. This algorithm counts edges and ignores costs. The cheapest path costs 8.",
            "early": "The cheapest path costs 7.",
            "overestimate": "costs 6. With these settings, a better path may exist. The cheapest path costs 4.",
            "reopening": "The cheapest path costs 6.",
            "ties": "Solved in 3 moves.",
        },
        "Maze": {"mud": "The cheapest path costs", "corridor": "64 moves"},
        "Word ladder": {"warm": "4 moves", "island": "Unsolvable"},
    }
    app.open()
    for space, examples in points.items():
        app.choose("Kind of problem", space)
        for name, words in examples.items():
            app.page.get_by_role("combobox", name="Examples").select_option(name)
            expect(app.status).to_contain_text(words)
            if name == "corridor":
                expect(app.text("Searching from both ends saves little here")).to_be_visible()
            if name == "reopening":
                app.tab("Work")
                expect(app.text("From A to C, h falls from 5 to 0, but the edge costs only 1.")).to_be_visible()
    app.choose("Kind of problem", "Sliding tiles")
    expect(app.status).to_contain_text("22 moves")
    app.page.go_back()
    expect(app.start).to_have_value("sugar")
    app.page.go_forward()
    expect(app.start).to_have_value("13524678.")


def test_a_graph_with_no_positions_is_laid_out_the_same_way_each_time_with_its_faults_marked(app):
    app.page.add_init_script(RECORD_TEXT)
    pictures = []
    for _ in range(2):
        app.open_at(0, graph="start S\ngoal G\nS A 1\nS B 2\nA G 3\nB G 4\nA h=7", algorithm="astar")
        assert "h=7 > 3" in app.words_drawn_by(lambda: app.slider.fill("1"))
        pictures.append(app.pixels().all)
    assert (pictures[0] == pictures[1]).all()


@CALM
@pytest.mark.journey
def test_a_graph_can_be_drawn_and_its_text_keeps_in_step(app):
    app.open(graph="romania", algorithm="ucs")
    app.button("Edit").click()
    app.button("New graph").click()
    for name in "ABC":
        app.button("Add a node").click()
        expect(app.button(f"Node {name}")).to_be_visible()
    app.page.get_by_role("group", name="drawing").dblclick(position={"x": 300, "y": 30})
    app.button("Node D").press("Delete")
    app.button("Node C").press("Enter")
    app.button("Is a goal").click()
    app.page.get_by_role("textbox", name="Name").fill("Far end")
    app.button("Join nodes").click()
    for origin, target, cost in ("A", "B", "2"), ("B", "Far end", "2.5"), ("A", "Far end", "9"):
        app.button(f"Node {origin}").locator("circle").click(force=True)
        app.button(f"Node {target}").press("Enter")
        app.page.get_by_role("textbox", name="Cost").fill(cost)
    expect(text_box(app)).to_have_value(re.compile('goal "Far end"\n\nA -- B 2\nB -- "Far end" 2.5\nA -- "Far end" 9'))
    app.button("Join nodes").click()
    before = text_box(app).input_value()
    box = app.button("Node B").bounding_box()
    app.drag((box["x"] + 15, box["y"] + 15), (box["x"] + 60, box["y"] + 40))
    expect(text_box(app)).not_to_have_value(before)
    app.button("Delete").click()
    expect(text_box(app)).not_to_have_value(re.compile("B"))
    app.button("Undo").click()
    text_box(app).press("ControlOrMeta+End")
    text_box(app).press_sequentially("\nA -> D 1")
    expect(app.button("Edge from A to D, cost 1")).to_be_attached()
    app.button("Search").click()
    expect(app.status).to_contain_text("The cheapest path costs 4.5.")


def test_a_mistake_in_a_graph_names_its_line_and_keeps_the_text(app):
    app.open(graph="start A\nA -- B -3")
    app.button("Search").click()
    expect(text_box(app)).to_have_accessible_description(re.compile("Line 2: the cost -3 is negative"))
    expect(text_box(app)).to_have_value("start A\nA -- B -3")


def test_the_finished_search_follows_the_hand(app):
    maze = "#######\n#S....#\n#.....#\n#....G#\n#######"
    app.open_at("end", maze=maze, algorithm="ucs")

    def cell(row, col):
        return app.cell(row, col, 5, 7)

    app.drag(cell(3, 5), cell(1, 5))
    expect(app.status).to_contain_text("4 moves")
    expect(app.goal).to_have_attribute("placeholder", "1,5")
    app.button("Wall").click()
    app.drag(cell(1, 3), cell(2, 3))
    expect(app.status).to_contain_text("8 moves")
    app.button("Mud").click()
    app.page.mouse.click(*cell(3, 3))
    expect(app.status).to_contain_text("costs 12")
    app.page.keyboard.press("ControlOrMeta+z")
    expect(app.status).to_contain_text("8 moves")
    app.link_has(maze="#######\n#S.#.G#\n#..#..#\n#.....#\n#######", step="end")
    expect(app.text("This result is out of date")).to_be_hidden()
    app.choose("Picture", "Rings by depth")
    expect(app.canvas).to_have_accessible_name(re.compile("one tree"))


@CALM
def test_a_problem_too_large_for_a_link_says_so_outlasts_a_reload_and_can_be_saved(app):
    text = "start 0\ngoal 900\n" + "\n".join(f"{n} -- {n + 1}\n{n} -- {n * 2}" for n in range(900))
    app.open(graph="romania")
    app.button("Edit").click()
    app.page.locator("input[type=file]").set_input_files(
        {"name": "a.txt", "mimeType": "text/plain", "buffer": text.encode()}
    )
    expect(app.text("is not drawn")).to_be_visible()
    app.button("Search").click()
    for _ in range(2):
        expect(app.status).to_contain_text(f"= {halfway.solve(graph=text)['length']} moves")
        expect(app.canvas).to_have_accessible_name(re.compile("two trees"))
        app.page.reload()
    with app.page.expect_download() as download:
        app.button("Save as text").click()
    assert download.value.path().read_text().strip() == text
    elsewhere = app.page.context.new_page()
    elsewhere.goto(app.page.url)
    expect(elsewhere.get_by_role("status")).to_contain_text("too large for its link")

"""Editing a maze or a graph by hand changes only what the user meant to change."""

import re

from playwright.sync_api import expect

from tests.browser.driver import CALM

pytestmark = CALM
MUDDY = "#######\n#S.5..#\n#.....#\n#....G#\n#######"
GRAPH = "# mine\nstart S\ngoal G\nS -- A 1\nA -- B 2\nB -- G 3"


def cell(app, row, col):
    return app.cell(row, col, 5, 7)


def open_editor(app, **link):
    app.open_at("end", graph=GRAPH, algorithm="ucs", **link)
    app.button("Edit").click()
    return app.page.get_by_role("textbox", name="The graph's text")


def test_mud_outlasts_an_end_that_is_dropped_on_it(app):
    app.open_at("end", maze=MUDDY, algorithm="ucs")
    app.drag(cell(app, 3, 5), cell(app, 1, 3))
    expect(app.status).to_contain_text("costs 6")
    expect(app.goal).to_have_value("1,3")
    app.drag(cell(app, 1, 3), cell(app, 3, 5))
    app.link_has(maze=MUDDY)
    expect(app.goal).to_have_value("")


def test_painting_keeps_typed_ends_and_the_mud_under_them(app):
    app.open_at("end", maze=MUDDY, algorithm="ucs", start="1, 3", goal="2,1")
    app.button("Wall").click()
    app.page.mouse.click(*cell(app, 3, 3))
    app.link_has(maze="#######\n#..5..#\n#G....#\n#..#..#\n#######", start="1, 3", goal="2,1")


def test_a_goal_that_is_dragged_over_another_does_not_swallow_it(app):
    app.open_at("end", maze="#######\n#S....#\n#.....#\n#G.G..#\n#######", algorithm="bfs")
    app.drag(cell(app, 3, 1), cell(app, 3, 5))
    app.link_has(maze="#######\n#S....#\n#.....#\n#..G.G#\n#######")


def test_choosing_a_start_keeps_the_goal_that_the_maze_marks(app):
    app.open(maze="...\n.G.\n...", algorithm="bfs")
    app.button("Fill in the missing start or goal").click()
    app.wait_for_replies()
    app.button("Search").click()
    expect(app.status).to_contain_text("2 moves")


def test_a_goal_is_added_to_those_that_were_typed(app):
    text = open_editor(app, start="A", goal="B")
    app.button("Node B").press("Enter")
    expect(app.button("Is a goal")).to_have_attribute("aria-pressed", "true")
    app.button("Node S").press("Enter")
    app.button("Is a goal").click()
    expect(app.goal).to_have_value("B, S")
    expect(app.start).to_have_value("A")
    expect(text).to_have_value(GRAPH)


def test_typed_goals_follow_a_node_that_is_renamed_or_deleted(app):
    open_editor(app, goal="A, B, G")
    app.button("Node B").press("Enter")
    name = app.page.get_by_role("textbox", name="Name")
    name.press("End")
    name.press_sequentially("ig town")
    expect(app.goal).to_have_value("A, Big town, G")
    app.button("Node A").press("Enter")
    app.button("Delete").click()
    expect(app.goal).to_have_value("Big town, G")


def test_a_drawn_cost_is_read_as_people_type_it(app):
    text = open_editor(app)
    app.button("Edge between S and A, cost 1").press("Enter")
    cost = app.page.get_by_role("textbox", name="Cost")
    for typed, read in ("２", "2"), ("2,5", "2.5"), ("1,000", "1000"):
        cost.press("ControlOrMeta+a")
        cost.press_sequentially(typed)
        expect(text).to_have_value(re.compile(f"S -- A {read}\n"))


def test_only_the_end_that_does_not_fit_gives_way_to_the_text(app):
    app.open(graph=GRAPH, start="Arad", goal="B")
    app.button("Clear the box and use the text's start").click()
    app.wait_for_replies()
    expect(app.start).to_have_value("")
    expect(app.goal).to_have_value("B")


def test_a_painted_maze_is_not_old_after_a_reload(app):
    app.open_at("end")
    app.page.get_by_role("combobox").filter(has_text="Maze").select_option("maze")
    app.button("Mud").click()
    app.wait_for_replies()
    app.drag(app.cell(5, 5), app.cell(9, 20))
    app.wait_for_replies()
    app.page.reload()
    expect(app.button("Mud")).to_be_visible()
    app.wait_for_replies()
    expect(app.text("This result is out of date")).to_have_count(0)


def test_tab_selects_the_text_of_an_end_and_a_click_does_not(app):
    app.open_at("end", graph=GRAPH, start="A", goal="B")
    app.start.click()
    app.page.keyboard.press("Tab")
    app.page.keyboard.type("G")
    app.page.keyboard.press("Shift+Tab")
    app.page.keyboard.type("S")
    expect(app.start).to_have_value("S")
    expect(app.goal).to_have_value("G")
    app.goal.click()
    app.page.keyboard.type(", B")
    expect(app.goal).to_have_value("G, B")


def test_a_cost_can_be_typed_as_soon_as_two_nodes_are_joined(app):
    text = open_editor(app)
    app.button("Join nodes").click()
    for origin, target, cost in ("A", "G", "7"), ("S", "B", "12"):
        app.button(f"Node {origin}").click()
        app.button(f"Node {target}").click()
        app.page.keyboard.type(f"{cost}\n")
        expect(text).to_have_value(re.compile(f"{origin} -- {target} {cost}$", re.MULTILINE))


def test_joining_forgets_its_first_node_when_the_text_is_replaced(app):
    text = open_editor(app)
    app.button("Join nodes").click()
    app.button("Node S").click()
    text.fill("start X\ngoal Z\nX -> Y 1\nY -> Z 1")
    app.button("Node Z").click()
    app.button("Node X").click()
    expect(text).to_have_value(re.compile("Z -> X 1"))
    expect(text).not_to_have_value(re.compile("X -> Z"))


def test_a_goal_left_from_another_graph_is_traced_to_its_box(app):
    text = open_editor(app, goal="B")
    text.fill("start X\ngoal Z\nX -> Z 4")
    expect(app.text("The goal box above holds “B”")).to_be_in_viewport()
    app.button("Clear the box and use the text's goal").click()
    expect(app.goal).to_have_value("")
    app.button("Search").click()
    expect(app.status).to_contain_text("costs 4")

"""A student's own search, heuristic and problem on the server's page, where the browser's engine runs them."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

import halfway
from halfway.checking.functions.starters import starter
from tests.browser.driver import App, in_view
from tests.checking.searches import function_of, planted_text
from tests.live import static_server

SPY = """import js
def search(problem):
    reached = [name for name in ("document", "window", "localStorage") if hasattr(js, name)]
    for name, reach in {{
        "storage": lambda: js.indexedDB.open("halfway"),
        "other": lambda: get("{other}"),
        "own": lambda: get("{own}/health"),
    }}.items():
        try:
            reach()
            reached.append(name)
        except Exception:
            pass
    print("origin", js.origin, "reached", reached)
def get(address):
    request = js.XMLHttpRequest.new()
    request.open("GET", address, False)
    request.send()
"""
CHAINS = """from collections import namedtuple
Pair = namedtuple("Pair", "parent")
class Node:
    freed = 0
    def __init__(self, parent):
        self.parent = parent
    def __del__(self):
        Node.freed += 1
for link in Node, Pair, lambda x: (x,), lambda x: [x], lambda x: {"parent": x}, lambda x: Pair([Node(x)]):
    chain = Node(None)
    for _ in range(30_000):
        chain = link(chain)
    del chain
def search(problem):
    raise ValueError(f"{Node.freed} were freed")
"""
TWO_BUGS = """import queue
def ucs(graph, start, goal):
    frontier, seen = queue.PriorityQueue(), {start}
    frontier.put((0, [start]))
    while frontier:
        cost, path = frontier.get()
        if path[-1] == goal:
            return path
        for child, price in graph[path[-1]]:
            if child not in seen:
                seen.add(child)
                frontier.put((cost + price, path + [child]))
"""
BFS = """def NAME(graph, start, goal):
    paths = [[start]]
    for path in paths:
        if path[-1] == goal:
            return path
        paths += [path + [child] for child in graph[path[-1]] if all(child != each[-1] for each in paths)]
"""
# Back and Forward load a link without starting the engine again.
VISIT = "(query) => { history.pushState({}, '', query); dispatchEvent(new PopStateEvent('popstate')) }"


@pytest.fixture(scope="module")
def running(browser, address):
    with browser.new_context(
        reduced_motion="reduce", locale="en-GB", viewport={"width": 1366, "height": 657}
    ) as context:
        app = App(context.new_page(), address)
        app.open(view="check", mode="code", algorithm="astar")
        yield app


@pytest.fixture
def tab(running):
    yield running
    errors, running.errors[:] = running.errors[:], []
    assert errors == []


def visit(app, **params):
    app.page.evaluate(VISIT, f"?{urlencode(params)}")


def run(app, code, says, **params):
    visit(app, **{"view": "check", "mode": "code", "algorithm": "astar", "code": code} | params)
    expect(app.status).to_contain_text("Write a search")
    app.button("Run").click()
    expect(app.status).to_contain_text(says, timeout=90_000)


def marked(app):
    return app.page.locator(".code-editor .marked")


@pytest.mark.journey
def test_a_bug_is_shown_on_the_smallest_graph_at_its_step_and_line(tab):
    report = halfway.check(function_of(planted_text("marks on pushing")), algorithm="astar")
    run(tab, planted_text("marks on pushing"), "The cheapest path costs")
    expect(tab.slider).to_have_value(str(report["step"]))
    expect(tab.canvas).to_have_count(2)
    expect(marked(tab)).to_contain_text("problem.successors(state)")
    editor = tab.page.get_by_role("textbox", name="Your search's code")
    editor.press("Control+End")
    editor.press_sequentially("# pf")
    expect(tab.text("This result is out of date")).to_be_visible()
    expect(tab.page.locator("html")).not_to_have_class("presenting")
    editor.press("Escape")
    tab.page.keyboard.press("Tab")
    expect(tab.text("Called as search(problem).")).to_be_focused()
    tab.choose("Starter code", "A*: complete")
    expect(editor).to_contain_text("g2 < g[child]")
    tab.page.go_back()
    expect(editor).to_contain_text("# pf")


@pytest.mark.sweep
def test_a_search_from_both_ends_meets_on_the_forms_problem_and_shows_its_prints(tab):
    code = starter("bidirectional", True).replace("        side =", "        print('layer')\n        side =")
    run(tab, code, "Right.", algorithm="bidirectional", on="problem", start="413.26758")
    expect(tab.page.get_by_role("region", name="What your code printed")).to_contain_text("layer")
    picture = tab.pixels()
    assert min(picture.blue.sum(), picture.orange.sum()) > 500


@pytest.mark.parametrize("on", ["", "problem"])
def test_pythons_error_is_not_folded_away(tab, on):
    run(tab, "def search(problem):\n    return sen", "Your search raises an error", on=on)
    in_view(tab.status.get_by_text("Line 2: NameError"))


@pytest.mark.sweep
def test_an_error_shows_the_students_line_and_no_run_affects_the_next(tab):
    run(tab, "import heapq\ndel heapq.heappush\ndef search(problem):\n    return 1 / 0", "Line 4: ZeroDivisionError")
    expect(marked(tab)).to_contain_text("1 / 0")
    run(tab, starter("astar", True), "correct on all 200")


@pytest.mark.sweep
def test_a_long_chain_of_a_students_own_nodes_is_freed_whole(tab):
    run(tab, CHAINS, "60006 were freed")


def test_each_kind_of_failure_can_be_selected_and_watched(tab):
    run(tab, "\n" * 80 + TWO_BUGS, "The cheapest path costs", algorithm="ucs")
    expect(marked(tab)).to_be_in_viewport()
    expect(tab.text("Called as ucs(graph, start, goal), where graph[node] is a list of (name, cost).")).to_be_visible()
    expect(tab.canvas).to_have_count(2)
    first_graph = tab.link("Explore this graph").get_attribute("href")
    tab.button("Raises an error (line 86)").click()
    expect(tab.status).to_contain_text("Line 86: get() was called on an empty queue")
    expect(marked(tab)).to_contain_text("frontier.get()")
    expect(tab.link("Explore this graph")).not_to_have_attribute("href", first_graph)


def test_a_student_chooses_the_function_and_its_format(tab):
    run(tab, BFS.replace("NAME", "one") + BFS.replace("NAME", "two"), "could each be the search", algorithm="bfs")
    field = tab.page.get_by_role("textbox", name="Function to call")
    field.press_sequentially("two")
    field.press("Enter")
    expect(tab.status).to_contain_text("Right.", timeout=90_000)
    tab.choose("Format of the graph or board", "graph[node] is a dict from names to costs")
    expect(tab.text("Called as two(graph, start, goal), where graph[node] is a dict")).to_be_visible(timeout=90_000)
    tab.link_has(call="two", given_as="dict")


def test_a_typo_that_stops_every_run_is_an_error_on_its_line(tab):
    code = "def bfs(graph, start, goal):\n    queue = []\n    queue.push(start)\n"
    run(tab, code, "Your code stopped with an error.", algorithm="bfs")
    expect(marked(tab)).to_contain_text("queue.push(start)")


def test_a_function_that_cannot_be_called_is_refused_beside_the_signatures(tab):
    run(tab, "def bfs(a, b, c, d, e): pass", "Halfway cannot check this code.", algorithm="bfs")
    expect(tab.status).not_to_contain_text("Wrong")
    signatures = tab.page.get_by_role("region", name="Signatures that Halfway can call")
    for signature in "search(problem)", "search(graph, start, goal)", "solve(start, goal)":
        expect(signatures).to_contain_text(signature)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("import numpy", "Line 1: The module numpy is not available in the page"),
        ("start = input()", "Line 1: The code reads from the keyboard"),
        ("import util\nfrom game import Directions\ndef search(problem): util.raiseNotDefined()", "not written yet"),
        ("def search(problem):\n    return search(problem)", "recursion limit"),
        ("def search(problem):\n  while 1:\n    try: sum(n for n in iter(int, 1))\n    except: pass", "still running"),
        ("import time\ndef search(problem):\n    while True: time.sleep(1)", "Line 3: Your code was still running"),
        ("print 'hello'", "Python 2"),
        (" ", "There is no code to run yet"),
    ],
)
def test_the_cause_is_named_in_the_page(tab, code, words):
    run(tab, code, words)


def test_on_a_phone_the_verdict_is_above_the_playback_bar(tab):
    tab.page.set_viewport_size({"width": 390, "height": 844})
    try:
        run(tab, "\n" * 80 + TWO_BUGS + "\n" * 80, "Wrong.", algorithm="ucs")
        expect(tab.canvas.first).to_be_visible()
        in_view(tab.slider, tab.status, tab.canvas.first)
        verdict, bar = tab.status.bounding_box(), tab.page.locator(".transport").bounding_box()
        assert verdict["y"] + verdict["height"] <= bar["y"]
        # The editor draws its lines only while it is on the screen.
        tab.page.locator(".code-editor").scroll_into_view_if_needed()
        expect(marked(tab)).to_contain_text("graph[path[-1]]")
    finally:
        tab.page.set_viewport_size({"width": 1366, "height": 657})


def test_stop_ends_what_python_cannot(tab):
    run(tab, "def search(problem):\n    sum(range(10**14))", "Running")
    tab.page.wait_for_timeout(500)
    tab.button("Stop").click()
    run(tab, "def search(problem):\n    while True:\n        pass", "Does this loop ever end?")


def test_code_reaches_neither_the_page_nor_its_storage_nor_any_server(tab, tmp_path):
    with static_server(tmp_path) as (other, asked):
        run(tab, SPY.format(other=other, own=tab.address), "Wrong.", on="problem", graph="romania")
    expect(tab.page.get_by_role("region", name="What your code printed")).to_contain_text("origin null reached []")
    assert asked == []
    tab.errors.clear()  # The browser reports each request that it refuses.


def test_a_linked_problem_is_shown_and_waits_for_run(tab):
    code = "start, goal = 1, 10\ndef successors(n):\n    return [m for m in (n + 1, 2 * n) if m < 20]"
    visit(tab, python=code, algorithm="bidirectional")
    expect(tab.page.locator("pre")).to_have_text(code)
    expect(tab.canvas).to_have_count(0)
    tab.button("Run this code").click()
    expect(tab.status).to_contain_text("= 4 moves", timeout=90_000)
    assert b"recorded" in tab.exported("Web page")
    tab.button("Close").click()


@pytest.mark.sweep
def test_a_heuristic_is_judged_plotted_and_raced(tab):
    visit(tab, view="check", mode="heuristic", start="1 2 3/4 0 5", goal="4 1 2/5 0 3")
    tab.button("Run").click()
    expect(tab.status).to_contain_text("admissible and consistent.", timeout=90_000)
    expect(tab.status).to_contain_text("All 360 states")
    expect(tab.page.get_by_role("img", name="h against the true distance")).to_be_visible()
    tab.page.get_by_role("link", name="Compare with the built-in").click()
    expect(tab.status).to_contain_text("A* (my own)", timeout=90_000)


def test_the_code_panel_opens_its_starter_and_code_outlasts_a_reload(app):
    app.open_at(3, graph="romania", algorithm="ucs")
    assert not [
        name
        for name in app.page.evaluate("() => performance.getEntries().map(({ name }) => name)")
        if "codemirror" in name
    ]
    app.link("Write your own").click()
    editor = app.page.get_by_role("textbox", name="Your search's code")
    expect(editor).to_contain_text("by g.")
    for key in "Control+a", "Delete":
        editor.press(key)
    editor.press_sequentially("def search(problem): pass")
    app.page.reload()
    expect(editor).to_have_text("def search(problem): pass")
    app.choose("Starter code", "BFS: complete")
    expect(editor).to_contain_text("deque")
    editor.press("x")
    app.page.reload()
    app.choose("Starter code", "My earlier code: Uniform-cost")
    expect(editor).to_have_text("def search(problem): pass")


@pytest.mark.parametrize(("meant", "value"), [("Uniform-cost", "ucs"), ("Another algorithm", "other")])
def test_kept_code_is_still_meant_to_be_what_it_was_after_other_searches(app, meant, value):
    app.open(view="check", mode="code", algorithm="bfs", code="def search(problem): pass")
    menu = app.page.get_by_role("combobox", name="Algorithm", exact=True)
    app.page.get_by_role("textbox", name="Your search's code").press("x")
    menu.select_option(label=meant)
    app.link("Explore").click()
    app.choose("Algorithm", "A*")
    app.link("Check").click()
    expect(app.page.get_by_role("textbox", name="Your search's code")).to_contain_text("pass")
    expect(menu).to_have_value(value)


def test_code_that_was_set_aside_comes_back_as_what_it_was_meant_to_be(app):
    app.open(view="check", mode="code", algorithm="ucs", code="def search(problem): pass")
    editor = app.page.get_by_role("textbox", name="Your search's code")
    editor.press("x")
    app.choose("Starter code", "BFS: complete")
    expect(editor).to_contain_text("deque")
    editor.press("x")
    app.choose("Starter code", "My earlier code: Uniform-cost")
    expect(editor).to_contain_text("pass")
    expect(app.page.get_by_role("combobox", name="Algorithm", exact=True)).to_have_value("ucs")


def test_the_sections_own_tab_keeps_what_the_code_is_meant_to_be(app):
    app.open(view="check", mode="code", algorithm="bfs", code="def search(problem): pass")
    app.page.get_by_role("textbox", name="Your search's code").press("x")
    app.choose("Algorithm", "Uniform-cost")
    app.link("Check").click()
    app.link_has(algorithm="ucs")
    expect(app.page.get_by_role("combobox", name="Algorithm", exact=True)).to_have_value("ucs")


def test_the_starter_code_comes_back_when_its_own_tab_is_clicked(app):
    app.open(view="check", mode="code", algorithm="bfs")
    editor = app.page.get_by_role("textbox", name="Your search's code")
    expect(editor).to_contain_text("def search")
    app.link("My code").click()
    app.wait_for_replies()
    expect(editor).to_contain_text("def search")


def test_a_look_at_other_starters_costs_a_student_neither_their_code_nor_its_algorithm(app):
    app.open(view="check", mode="code", algorithm="bfs", code="def search(problem): pass")
    editor = app.page.get_by_role("textbox", name="Your search's code")
    menu = app.page.get_by_role("combobox", name="Algorithm", exact=True)
    editor.press("x")
    app.open_at(3, graph="romania", algorithm="astar")
    app.link("Write your own").click()
    expect(editor).to_contain_text("heappop")
    app.link("Check").click()
    expect(editor).to_contain_text("pass")
    expect(menu).to_have_value("bfs")
    for label, word in ("A*: complete", "heappop"), ("DFS: complete", "stack"):
        app.choose("Starter code", label)
        expect(editor).to_contain_text(word)
        editor.press("x")
    app.choose("Starter code", "My earlier code: BFS")
    expect(editor).to_contain_text("pass")
    expect(menu).to_have_value("bfs")

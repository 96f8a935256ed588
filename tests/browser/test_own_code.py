"""A student's own search, heuristic and problem on the server's page, where the browser's engine runs them."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from halfway.teaching.checking.functions.starters import starter
from tests.browser.driver import App
from tests.live import static_server
from tests.teaching.searches import planted_text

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


def test_a_bug_is_shown_on_the_smallest_graph_at_its_step_and_line(tab):
    run(tab, planted_text("marks on pushing"), "returns a cost of 3. The cheapest is 2.")
    expect(tab.slider).to_have_value("2")
    expect(tab.canvas).to_have_count(2)
    expect(marked(tab)).to_contain_text("problem.successors(state)")
    editor = tab.page.get_by_role("textbox", name="Your search's code")
    editor.press("Control+End")
    editor.press_sequentially("# pf")
    expect(tab.text("This result is old")).to_be_visible()
    expect(tab.page.locator("html")).not_to_have_class("presenting")
    editor.press("Escape")
    tab.page.keyboard.press("Tab")
    expect(tab.button("Open a .py file…")).to_be_focused()
    tab.choose("Starters", "A*: working")
    expect(editor).to_contain_text("g2 < g[child]")
    tab.page.go_back()
    expect(editor).to_contain_text("# pf")


@pytest.mark.sweep
def test_a_search_from_both_ends_meets_on_the_forms_problem_and_shows_its_prints(tab):
    code = starter("bidirectional", True).replace("        side =", "        print('layer')\n        side =")
    run(tab, code, "Right.", algorithm="bidirectional", on="problem", start="413.26758")
    expect(tab.page.get_by_role("region", name="What it printed")).to_contain_text("layer")
    picture = tab.pixels()
    assert min(picture.blue.sum(), picture.orange.sum()) > 500


@pytest.mark.sweep
def test_an_error_shows_the_students_line_and_no_run_affects_the_next(tab):
    run(tab, "import heapq\ndel heapq.heappush\ndef search(problem):\n    return 1 / 0", "Line 4: ZeroDivisionError")
    expect(marked(tab)).to_contain_text("1 / 0")
    run(tab, starter("astar", True), "right on all 200")


@pytest.mark.sweep
def test_a_long_chain_of_a_students_own_nodes_is_freed_whole(tab):
    run(tab, CHAINS, "60006 were freed")


def test_stop_ends_what_python_cannot(tab):
    run(tab, "def search(problem):\n    sum(range(10**14))", "Running")
    tab.page.wait_for_timeout(500)
    tab.button("Stop").click()
    run(tab, "def search(problem):\n    while True:\n        pass", "Does this loop ever end?")


def test_code_reaches_neither_the_page_nor_its_storage_nor_any_server(tab, tmp_path):
    with static_server(tmp_path) as (other, asked):
        run(tab, SPY.format(other=other, own=tab.address), "Wrong.", on="problem", graph="romania")
    expect(tab.page.get_by_role("region", name="What it printed")).to_contain_text("origin null reached []")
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
    expect(tab.status).to_contain_text("admissible and consistent. All 360 states", timeout=90_000)
    expect(tab.page.get_by_role("img", name="h against the true distance")).to_be_visible()
    tab.page.get_by_role("link", name="Race it").click()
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
    app.choose("Starters", "BFS: working")
    expect(editor).to_contain_text("deque")
    editor.press("x")
    app.page.reload()
    app.choose("Starters", "My earlier code: Uniform-cost")
    expect(editor).to_have_text("def search(problem): pass")


@pytest.mark.parametrize(("meant", "value"), [("Uniform-cost", "ucs"), ("Something else", "other")])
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
    app.choose("Starters", "BFS: working")
    expect(editor).to_contain_text("deque")
    editor.press("x")
    app.choose("Starters", "My earlier code: Uniform-cost")
    expect(editor).to_contain_text("pass")
    expect(app.page.get_by_role("combobox", name="Algorithm", exact=True)).to_have_value("ucs")


def test_the_sections_own_tab_keeps_what_the_code_is_meant_to_be(app):
    app.open(view="check", mode="code", algorithm="bfs", code="def search(problem): pass")
    app.page.get_by_role("textbox", name="Your search's code").press("x")
    app.choose("Algorithm", "Uniform-cost")
    app.link("Check").click()
    app.link_has(algorithm="ucs")
    expect(app.page.get_by_role("combobox", name="Algorithm", exact=True)).to_have_value("ucs")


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
    for label, word in ("A*: working", "heappop"), ("DFS: working", "stack"):
        app.choose("Starters", label)
        expect(editor).to_contain_text(word)
        editor.press("x")
    app.choose("Starters", "My earlier code: BFS")
    expect(editor).to_contain_text("pass")
    expect(menu).to_have_value("bfs")

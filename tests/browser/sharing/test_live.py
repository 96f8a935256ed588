"""The whole app as one file, running its own Python in a worker."""

import io
import json
import re
from base64 import b64encode
from contextlib import suppress

import pytest
from openpyxl import Workbook
from playwright.sync_api import Error, expect

from halfway.operations.export.live import MAX_RECORDED_CHARACTERS
from tests.browser.driver import CALM, EXAMPLE, App
from tests.helpers import HARD_4X4, swept
from tests.live import ASK_ENGINE, static_server, write_live
from tests.operations.requests import REQUESTS, comparable

REACH_OUT = """async (address) => {
  const tries = [() => fetch(address, { mode: "no-cors" }), () => import(address), () => indexedDB.databases()];
  return [self.origin, ...(await Promise.allSettled(tries.map(async (reach) => reach()))).map(({ status }) => status)];
}"""


@pytest.fixture(scope="module")
def running(browser, live_file):
    with browser.new_context(reduced_motion="reduce", offline=True, locale="en-GB") as context:
        app = App(context.new_page(), None)
        app.page.goto(live_file.as_uri())
        yield app


@pytest.fixture
def live(running):
    """One tab for many tests, since its engine takes seconds to start."""
    running.link("Explore").click()
    yield running
    errors, running.errors[:] = running.errors[:], []
    assert errors == []


def ask(app, route, **values):
    return json.loads(app.page.evaluate(ASK_ENGINE, [route, values]))


def workbook():
    book, saved = Workbook(), io.BytesIO()
    for row in ["name", "start", "moves"], ["A", "413.26758", "URDDR"]:
        book.active.append(row)
    book.save(saved)
    return b64encode(saved.getvalue()).decode()


def without_budgets(reply):
    if isinstance(reply, dict):
        return {key: without_budgets(value) for key, value in reply.items() if key != "max_seconds"}
    return [without_budgets(each) for each in reply] if isinstance(reply, list) else reply


def test_the_file_is_no_larger_than_the_manual_says(live_file):
    assert live_file.stat().st_size + MAX_RECORDED_CHARACTERS < 14_000_000


@pytest.mark.parametrize("algorithm", ["ucs", "dfs"])
def test_a_search_whose_nodes_make_long_chains_ends_as_on_a_server(live, client, algorithm):
    asked = {**EXAMPLE, "algorithm": algorithm}
    served = client.post("/api/v1/solve", json=asked).json
    assert ask(live, "api/v1/solve", **asked)["length"] == served["length"]


def test_the_worker_gives_what_flask_gives(live, client, use):
    use("textbook")
    extras = [
        ("page/mark", {"file": [["class.xlsx", workbook()]]}),
        ("page/document/read", {"text": "## A\n\n$x^2$\n\n|a|\n|-|\n|1|"}),
    ]
    for route, values in REQUESTS + extras:
        response = client.post(f"/{route}", json=values, headers={"Halfway-Page": "1"})
        served = response.json or [json.loads(line) for line in response.data.splitlines()]
        assert without_budgets(comparable(ask(live, route, **values))) == without_budgets(comparable(served)), route


def test_the_worker_has_no_origin_and_no_network(browser, live_file, tmp_path):
    """In a tab of its own, since a refusal may be reported as an error after the test has ended."""
    with browser.new_context() as context, static_server(tmp_path) as (address, asked):
        app = App(context.new_page(), None)
        app.page.goto(live_file.as_uri())
        ask(app, "page/read", start="413.26758")
        assert app.page.workers[-1].evaluate(REACH_OUT, address) == ["null", *["rejected"] * 3]
    assert asked == []


@pytest.mark.sweep
def test_a_new_search_stops_the_old_one_and_a_crash_loses_nothing(live):
    live.choose("Algorithm", "Iterative deepening")
    live.search(HARD_4X4, "")
    expect(live.status).to_contain_text(re.compile("so far|has reached"))
    live.choose("Algorithm", "BFS")
    live.search("8672543.1", "")
    live.link_has(algorithm="bfs")
    for worker in live.page.workers:
        with suppress(Error):  # The first crash may have closed this one.
            worker.evaluate("() => void setTimeout(() => { throw new Error('out of memory') })")
    expect(live.status).to_contain_text("31 moves", timeout=90_000)
    expect(live.slider).to_have_value("181347")
    live.errors[:] = [error for error in live.errors if error and "out of memory" not in error]
    live.choose("Examples", "22 moves: two trees meet")


def test_what_is_beyond_a_tab_says_so(live):
    assert "installed version of Halfway" in ask(live, "page/read", start=HARD_4X4, max_seconds=60)["notes"][0]
    refused = ask(live, "page/read", start=HARD_4X4, algorithm="idastar", heuristic="pattern-database")
    assert "installed version of Halfway" in refused["error"]["message"]
    stopped = ask(live, "api/v1/solve", start=HARD_4X4, max_seconds=0.2)
    assert stopped["limit"]["suggestion"]["weight"] == 2


def test_a_shared_link_says_where_it_works_and_ends_in_no_dot(live):
    live.search("13524678.", "46758123.")
    live.button("Share").click()
    expect(live.text("works only on this computer")).to_be_visible()
    live.button("Close").click()
    link = live.page.evaluate(
        "async () => (await import('js/state/navigation/address.js')).link({ start: '13524678.' })"
    )
    assert link.endswith("live.html?start=13524678%2E")


@pytest.mark.parametrize("place", ["disk", swept("site")])
@pytest.mark.journey
def test_the_main_journey_with_search_pressed_before_the_engine_is_ready(app, live_file, place):
    with static_server(live_file.parent.parent) as (site, asked):
        address = f"{site}/{live_file.parent.name}/{live_file.name}" if place == "site" else live_file.as_uri()
        app.page.add_init_script("window.start = new Promise((done) => (window.go = done))")
        app.page.add_init_script("""const post = Worker.prototype.postMessage;
            Worker.prototype.postMessage = function (...given) { start.then(() => post.apply(this, given)) }""")
        app.page.goto(address)
        expect(app.button("Pause")).to_be_visible()
        app.search("8672543.1", "12345678.")
        expect(app.page.get_by_role("progressbar", name="Starting Python in your browser")).to_be_visible()
        expect(app.text("This result is out of date")).to_be_visible()
        expect(app.page.get_by_text("Solvable")).to_have_count(0)
        app.page.evaluate("() => go()")
        app.link_has(start="8672543.1")
        expect(app.slider).to_have_attribute("max", "9990")
        app.skip()
        expect(app.status).to_contain_text("= 31 moves")
        expect(app.path).to_have_count(32)
        app.page.go_back()
        expect(app.start).to_have_value("13524678.")
    assert len(asked) == (place == "site")


@CALM
@pytest.mark.sweep
def test_a_live_lesson_opens_on_its_first_scene_takes_links_and_writes_live_files(app, tmp_path):
    (tmp_path / "mine.md").write_text("# Mine\n\n## Greedy\n\nWhy?\n\n[Open](?graph=romania&algorithm=greedy)")
    file = write_live(tmp_path / "mine.html", tmp_path / "mine.md", command="lesson")
    app.page.goto(file.as_uri())
    expect(app.page.get_by_role("heading", name="Greedy")).to_be_visible()
    app.page.keyboard.press("End")
    expect(app.status).to_contain_text("450")
    app.page.goto(f"{file.as_uri()}?maze=maze-7&algorithm=bfs&step=end&embed=1")
    expect(app.status).to_contain_text("64 moves")
    app.page.goto(f"{file.as_uri()}?view=homework&mode=lessons")
    app.link("Mine").click(timeout=90_000)
    app.download_as("Live file", app.page).save_as(tmp_path / "again.html")
    app.page.goto((tmp_path / "again.html").as_uri())
    app.button("Leave the lesson").click()
    app.search("Sibiu", "Bucharest")
    expect(app.status).to_contain_text("310")


def test_the_servers_first_screen_loads_no_engine_and_offers_the_live_file(app):
    loaded = []
    app.page.on("request", lambda request: loaded.append(request.url))
    app.open_at(3, graph="romania")
    assert [address for address in loaded if "pyodide" in address] + app.page.workers == []
    assert b'data-part="pyodide.asm.wasm"' in app.exported("Live file")

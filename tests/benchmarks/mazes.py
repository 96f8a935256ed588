"""A large map against networkx, and mazes on the page."""

import json
import os
from math import sqrt
from pathlib import Path
from statistics import median

import networkx as nx
from playwright.sync_api import expect, sync_playwright
from pydantic_core import to_json

import halfway
from halfway.search.trace.records import records
from halfway.spaces import read_plan
from tests.benchmarks.measure import best, ms
from tests.benchmarks.page import FRAMES
from tests.browser.driver import App
from tests.chromium import launch_options
from tests.server import serving, warm

# From a pointer's move until the headline has changed.
ANSWERED = """() => { window.waits = []; let began;
  addEventListener("pointermove", () => { began = performance.now(); }, true);
  new MutationObserver(() => { if (began) window.waits.push(performance.now() - began); began = 0; })
    .observe(document.querySelector(".transport"), { subtree: true, characterData: true });
}"""


def rooms():
    """The map's file, and its last scenario's start, goal and cost."""
    file = Path(os.environ["HALFWAY_BOARDS"]).with_name("problems") / "movingai/16room_000.map"
    x, y, to_x, to_y, cost = Path(f"{file}.scen").read_text().split()[-5:]
    return file, (int(y), int(x)), (int(to_y), int(to_x)), float(cost)


def by_networkx(text, start, goal):
    floor = {
        (row, col) for row, line in enumerate(text.split("\n")[4:]) for col, mark in enumerate(line) if mark == "."
    }
    graph = nx.Graph()
    for row, col in floor:
        for down, across in (0, 1), (1, 0), (1, 1), (1, -1):
            if {(row + down, col), (row, col + across), (row + down, col + across)} <= floor:
                graph.add_edge((row, col), (row + down, col + across), weight=sqrt(down**2 + across**2))
    return nx.bidirectional_dijkstra(graph, start, goal)[0]


def large_map():
    if not os.environ.get("HALFWAY_BOARDS"):
        yield "not run: HALFWAY_BOARDS is not set"
        return
    file, start, goal, cost = rooms()
    text = file.read_text()

    def recorded(algorithm, text=text, start=start, goal=goal, encode=json.dumps):
        for record in records(read_plan(start, goal, maze=text, diagonal=True, algorithm=algorithm), "packed"):
            encode(record)
        return record["result"]

    names = "auto", "bidirectional-ucs"
    assert abs(recorded("auto")["cost"] - cost) < 1e-4
    theirs, as_served, *ours = best(
        lambda: by_networkx(text, start, goal),
        lambda: recorded("auto", encode=to_json),
        *(lambda n=n: recorded(n) for n in names),
        rounds=3,
    )
    for name, seconds, target in zip(names, ours, (4, 2), strict=True):
        yield f"{name}, recorded: {ms(seconds)}; networkx {ms(theirs)}: {theirs / seconds:.1f}x (target {target}x)"
    yield f"auto, with the server's JSON encoder in place of json.dumps: {ms(as_served)}, {theirs / as_served:.1f}x"
    tenth = (
        "\n".join(line[:160].replace("@", "#").replace("T", "#") for line in text.split("\n")[4:164]),
        (5, 5),
        (155, 155),
    )
    (small,) = best(lambda: recorded(names[1], *tenth), rounds=3)
    each = [ours[1] / halfway.solve(start, goal, maze=text, diagonal=True, algorithm=names[1])["reached"]]
    each.append(small / recorded(names[1], *tenth)["reached"])
    yield f"a state: {each[0] * 1e6:.1f} µs, and {each[1] * 1e6:.1f} µs at a tenth of the size (target within 1.5x)"


def on_the_page():
    with serving() as (address, _), sync_playwright() as playwright:
        warm(address)
        browser = playwright.chromium.launch(**launch_options(playwright))
        app = App(browser.new_page(viewport={"width": 1440, "height": 900}), address)
        app.open_at("end", maze="ground-1", start="0,0")
        app.page.evaluate(ANSWERED)
        app.page.mouse.move(*app.cell(0, 0))
        app.page.mouse.down()
        for col in range(1, 25):
            app.page.mouse.move(*app.cell(0, col))
            app.page.wait_for_timeout(250)
        app.page.mouse.up()
        waits = app.page.evaluate("() => window.waits")
        yield f"a dragged end, 61x29: median {median(waits):.0f} ms, slowest {max(waits):.0f} ms (target 100)"
        if not os.environ.get("HALFWAY_BOARDS"):
            return
        file, start, goal, _ = rooms()
        app.open(maze="maze-1", diagonal="true", algorithm="bidirectional-ucs")
        app.button("Edit").click()
        app.page.locator("input[type=file]").set_input_files(file)
        app.search(str(start), str(goal))
        app.page.wait_for_url(lambda url: "omitted" in url)
        app.skip()
        expect(app.status).to_contain_text("alone needs", timeout=120_000)
        app.button("Watch again").click()
        gaps = app.page.evaluate(FRAMES.replace("ACT", ""), 800)
        yield f"playing 16room_000: {sum(gap < 34.5 for gap in gaps) / len(gaps):.1%} of frames within two refreshes"

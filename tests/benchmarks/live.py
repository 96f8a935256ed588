"""The live file in headless Chromium, beside bare Pyodide and native Python."""

import json
import shutil
import tempfile
from pathlib import Path
from statistics import median
from unittest.mock import patch

from playwright.sync_api import sync_playwright

from halfway.checking.functions.starters import starter
from halfway.operations.export.engine import RUNTIME
from halfway.operations.tab import answer
from halfway.spaces.tiles import engines
from tests.benchmarks.measure import best, ms
from tests.benchmarks.page import FRAMES
from tests.chromium import launch_options
from tests.helpers import ROOT
from tests.live import static_server, write_live

BARE = """import { loadPyodide } from "./pyodide.mjs";
await loadPyodide({ indexURL: "./", lockFileContents: LOCK });
postMessage(0);"""
START_BARE = """() => new Promise((done) => {
  const began = performance.now();
  new Worker("bare.mjs", { type: "module" }).onmessage = () => done(performance.now() - began);
})"""
NOTE_FIRST_PICTURE = """const fillText = CanvasRenderingContext2D.prototype.fillText;
CanvasRenderingContext2D.prototype.fillText = function (...given) {
  window.firstPicture ??= performance.now();
  fillText.apply(this, given);
};
window.Worker = class extends Worker {
  constructor(...given) { super(...given); window.hired ??= performance.now() }
};"""
READY = """async () => {
  const { engineState } = await import("js/sources/workers.js");
  await new Promise((done) => engineState.subscribe((state) => state === "ready" && done()));
  return [window.firstPicture, performance.now() - window.hired];
}"""
TIME_SEARCH = """async (values) => {
  const [{ engineRecords }, began] = [await import("js/sources/engine.js"), performance.now()];
  for await (const _ of engineRecords("api/v1/trace", JSON.stringify(values)));
  return performance.now() - began;
}"""
TIME_CODE = """async (query) => {
  const { records } = await import("js/sources/index.js");
  const { approveCode } = await import("js/sources/consent.js");
  const began = performance.now();
  approveCode(query);
  const times = [];
  for await (const { reply } of records("tab/search", query, new AbortController().signal)) {
    if (reply && reply.verdict !== "right") throw new Error("The starter is not right");
    times.push(performance.now() - began);
  }
  return [times[0], times.at(-1)];
}"""
EXAMPLE = {"start": "13524678.", "goal": "46758123.", "algorithm": "bidirectional", "encoding": "packed"}
WHOLE = {"start": "8672543.1", "algorithm": "bfs", "encoding": "packed"}


def _bare_site(folder):
    """Pyodide as npm has it, which `npm ci` installs."""
    for part in RUNTIME.glob("*.gz"):
        shutil.copy(ROOT / "node_modules/pyodide" / part.stem, folder)
    lock = {"info": json.loads((RUNTIME / "info.json").read_text()), "packages": {}}
    (folder / "bare.mjs").write_text(BARE.replace("LOCK", json.dumps(lock)))


def _time_code(page, query):
    """The median times to the verdict and to the picture. The pause lets a new worker start, as typing would."""
    runs = [page.wait_for_timeout(4000) or page.evaluate(TIME_CODE, query) for _ in range(5)]
    return map(median, zip(*runs, strict=True))


def live_file():
    with tempfile.TemporaryDirectory() as name, static_server(name) as (address, _), sync_playwright() as playwright:
        file, starts = write_live(Path(name, "live.html")), []
        _bare_site(Path(name))
        browser = playwright.chromium.launch(**launch_options(playwright), args=["--disable-gpu"])
        for _ in range(3):
            for context in browser.contexts:
                context.close()
            with browser.new_page() as page:
                page.goto(address)
                bare = page.evaluate(START_BARE)
            page = browser.new_page(viewport={"width": 1366, "height": 657})
            page.add_init_script(NOTE_FIRST_PICTURE)
            page.goto(file.as_uri())
            page.wait_for_selector("canvas")
            starts.append([bare, *page.evaluate(READY)])
        bare, picture, ready = map(median, zip(*starts, strict=True))
        yield f"{file.stat().st_size / 1e6:.1f} MB (target 14); first moving picture {picture:.0f} ms (target 2,000)"
        yield f"engine ready in {ready:.0f} ms, {ready / bare:.2f}x bare Pyodide (target 1.3), as the example plays"

        page.keyboard.press("Home")
        example = median(page.evaluate(TIME_SEARCH, EXAMPLE) for _ in range(5))
        yield f"the opening example: {example:.0f} ms (target 200)"
        with patch.object(engines, "kernel_for", lambda *_: None):
            native, tab = best(
                lambda: list(answer("api/v1/trace", json.dumps(WHOLE))),
                lambda: page.evaluate(TIME_SEARCH, WHOLE),
                rounds=3,
            )
        yield f"the whole 8-puzzle: {ms(tab)}, {tab / native:.1f}x native Python's form (target 3)"

        code = {"code": starter("astar", is_whole=True), "algorithm": "astar"}
        verdict, _ = _time_code(page, code)
        yield f"Run to verdict, A* on the generated graphs: {verdict:.0f} ms (target 1,500)"
        code = {"code": starter("ucs", is_whole=True), "algorithm": "ucs"}
        verdict, picture = _time_code(page, code | {name: EXAMPLE[name] for name in ("start", "goal")})
        yield f"uniform-cost on the opening boards: verdict {verdict:.0f} ms (target 5,000), picture {picture:.0f} ms"

        refresh = median(page.evaluate(FRAMES.replace("ACT", ""), 60))
        page.get_by_role("textbox", name="Start").fill(WHOLE["start"])
        page.get_by_role("combobox", name="Algorithm").select_option("bfs")
        page.get_by_role("button", name="Search").click()
        page.wait_for_url(lambda url: "algorithm=bfs" in url)
        gaps = page.evaluate(FRAMES.replace("ACT", ""), 400)
        within = sum(gap <= 2 * refresh + 1 for gap in gaps) / len(gaps)
        yield f"while it arrives and plays: {within:.1%} of frames within two refreshes (target 95%)"

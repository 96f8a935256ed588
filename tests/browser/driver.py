"""Uses the page as a person does: by role and name, and by what is drawn."""

import io
from urllib.parse import parse_qsl, urlencode, urlsplit

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from halfway.search.planning.algorithms import ALGORITHMS
from tests.helpers import swept
from tests.server import wait_until

USUAL_ALGORITHMS = ("bidirectional", "astar", "iddfs")
"""One of each kind of frontier is always tried, and CI tries the rest."""
FOR_LARGE_PROBLEMS = [name for name, algorithm in ALGORITHMS.items() if algorithm.repeats != "path"]
"""The others are for graphs that are worked by hand, and test_questions.py tries them there."""
EACH_ALGORITHM = [pytest.param(name) if name in USUAL_ALGORITHMS else swept(name) for name in FOR_LARGE_PROBLEMS]
EXAMPLE = {"start": "13524678.", "goal": "46758123."}
CALM = pytest.mark.browser_context_args(reduced_motion="reduce")
FIRST_VISIT = pytest.mark.usefixtures("context")
"""A new tab with empty caches, in place of one that other tests have used."""
LAPTOP = pytest.mark.browser_context_args(viewport={"width": 1366, "height": 657})
PROJECTOR = pytest.mark.browser_context_args(viewport={"width": 1280, "height": 720})
EMBED = pytest.mark.browser_context_args(viewport={"width": 700, "height": 640})
PHONE = pytest.mark.browser_context_args(has_touch=True, is_mobile=True, viewport={"width": 390, "height": 844})


class Pixels:
    """Where each kind of ink is in a picture, as masks."""

    def __init__(self, image):
        self.all = np.asarray(Image.open(io.BytesIO(image)).convert("RGB")).astype(int)
        red, _, blue = self.all.transpose(2, 0, 1)
        self.blue, self.orange = blue - red > 70, red - blue > 70
        self.blue_frontier = self.blue & (red < 50)
        self.ink = self.all.max(axis=2) < 70


def extent(mask):
    """Left, right, top and bottom."""
    ys, xs = np.nonzero(mask)
    return xs.min(), xs.max(), ys.min(), ys.max()


def in_view(*locators):
    for locator in locators:
        expect(locator).to_be_in_viewport(ratio=0.99)


RECORD_TEXT = """
const fillText = CanvasRenderingContext2D.prototype.fillText;
window.drawn = [];
CanvasRenderingContext2D.prototype.fillText = function (...given) {
  window.drawn.push(given[0]);
  fillText.apply(this, given);
};
"""
# Without one the browser asks for /favicon.ico, and logs the 404 as an error.
NAME_AN_ICON = """addEventListener("DOMContentLoaded", () =>
  document.head.insertAdjacentHTML("beforeend", "<link rel=icon href=static/icon.svg>"))"""


class App:
    def __init__(self, page, address):
        self.page, self.address, self.errors = page, address, []
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        self._unanswered, self._asked = set(), 0
        page.on("request", self._note_request)
        for ending in "requestfinished", "requestfailed":
            page.on(ending, lambda request: self._unanswered.discard(request))
        self.start = page.get_by_role("textbox", name="Start")
        self.goal = page.get_by_role("textbox", name="Goal")
        self.status = page.get_by_role("status")
        self.slider = page.get_by_role("slider", name="Step")
        self.path = page.get_by_role("list", name="Shortest path").get_by_role("listitem")
        self.canvas = page.locator("canvas")

    def _note_request(self, request):
        if request.url.startswith("http") and urlsplit(request.url).hostname != "127.0.0.1":
            self.errors.append(f"a request left for {request.url}")
        if request.resource_type == "fetch":
            self._unanswered.add(request)
            self._asked += 1
        elif request.resource_type == "stylesheet":
            self._unanswered.clear()  # A new page is loading, and the old page's requests never report their end.

    def wait_for_replies(self):
        """Waits until every request has had its whole reply, and the page has drawn them without asking for more."""

        def is_quiet():
            was_answered, asked = not self._unanswered, self._asked
            self.settle()
            return was_answered and self._asked == asked

        wait_until(lambda: is_quiet() and is_quiet())

    def open(self, **params):
        self.page.goto(f"{self.address}/?{urlencode(params)}")
        expect(self.page.get_by_role("main")).to_be_attached()  # Below a slide it can be empty.

    def open_without_page(self):
        """Goes to an address on the server that runs no script, from which modules can be imported."""
        self.page.add_init_script(NAME_AN_ICON)
        self.page.goto(f"{self.address}/health")

    def open_at(self, step, **params):
        """Opens a search, paused at a step, and waits until all of it has arrived."""
        self.open(**(params if params.keys() & {"start", "graph", "maze"} else EXAMPLE | params), step=step)
        expect(self.slider).not_to_have_attribute("max", "0")
        self.wait_for_replies()
        expect(self.status).not_to_contain_text("Searching")

    def skip(self):
        """Goes to the answer of a search that is playing."""
        self.button("Skip to the answer").click()

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def from_menu(self, name):
        self.button("More").click()
        self.button(name).click()

    def edit(self):
        self.button("Edit the first board").click()

    def cell(self, row, col, rows=29, cols=61):
        """Where a maze's cell is on the screen. The maze is the largest thing in the picture."""
        if not hasattr(self, "_maze"):
            left, right, top, bottom = extent(self.pixels().all.min(axis=2) < 200)
            box = self.canvas.bounding_box()
            self._maze = box["x"] + left, box["y"] + top, (right - left) / cols, (bottom - top) / rows
        left, top, wide, high = self._maze
        return float(left + (col + 0.5) * wide), float(top + (row + 0.5) * high)

    def drag(self, origin, target):
        self.page.mouse.move(*origin)
        self.page.mouse.down()
        self.page.mouse.move(*target, steps=4)
        self.page.mouse.up()

    def marked_line(self):
        return self.page.get_by_role("group", name="Python source").locator("[aria-current]")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def choose(self, name, label):
        self.page.get_by_role("combobox", name=name, exact=True).select_option(label=label)

    def search(self, start, goal):
        self.start.fill(start)
        self.goal.fill(goal)
        self.page.get_by_role("button", name="Search").click()

    def text(self, text):
        return self.page.get_by_text(text).first

    def row(self, name):
        return self.page.get_by_role("row", name=name).get_by_role("cell")

    def boards(self, name):
        boards = self.page.get_by_role("list", name=name).get_by_role("img")
        return [read_board(board.get_attribute("aria-label")) for board in boards.all()]

    def settle(self):
        self.page.evaluate("() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def pixels(self, index=0):
        self.settle()
        return Pixels(self.canvas.nth(index).screenshot(mask=[self.page.locator(".legend, .tools")], mask_color="#fff"))

    def words_drawn_by(self, action):
        """The page must have been opened with RECORD_TEXT."""
        self.settle()
        self.page.evaluate("() => { window.drawn = [] }")
        action()
        self.settle()
        return self.page.evaluate("() => window.drawn")

    def exported(self, name):
        if not self.page.get_by_role("dialog").count():
            self.from_menu("Export")
        return self.download_as(name, self.page.get_by_role("dialog")).path().read_bytes()

    def download_as(self, format_name, within):
        within.get_by_role("combobox", name="Format", exact=True).select_option(label=format_name)
        with self.page.expect_download(timeout=90_000) as download:
            within.get_by_role("button", name="Download", exact=True).click()
        return download.value

    def link_has(self, **params):
        self.page.wait_for_url(lambda url: params.items() <= dict(parse_qsl(urlsplit(url).query)).items())

    def forgive(self, text):
        """For an error that the test caused on purpose."""
        assert any(text in error for error in self.errors)
        self.errors[:] = [error for error in self.errors if text not in error]


def read_board(label):
    return [int(tile) for tile in label.replace("/", " ").split()]

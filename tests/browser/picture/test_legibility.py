"""What the picture and the panels write can be read: nothing is covered, cut off or too small."""

from itertools import combinations, pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

import halfway
from tests.browser.driver import CALM
from tests.helpers import swept

INKED = Path(__file__).with_name("inked.js").read_text()
CANVAS_INK = "(canvas) => ({ marks: canvas.inked, width: canvas.clientWidth, height: canvas.clientHeight })"
SVG_INK = """(text) => {
  const svg = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  document.body.replaceChildren(svg);
  const whole = svg.getBoundingClientRect();
  const marks = [...svg.querySelectorAll("text, rect")].map((each) => {
    const { left, top, width, height } = each.getBoundingClientRect();
    const size = Number(each.getAttribute("font-size"));
    const box = { left: left - whole.left, top: top - whole.top + 0.2 * size, width, height: height - 0.4 * size };
    return size ? { ...box, size, words: each.textContent } : box;
  });
  return { marks, width: whole.width, height: whole.height };
}"""
BOXES = "(elements) => elements.map((each) => each.getBoundingClientRect().toJSON())"
TYPE_SIZES = "(tiles) => tiles.map((tile) => parseFloat(getComputedStyle(tile).fontSize))"

SCREENS = {"laptop": (1366, 657, 11), "slide": (1280, 720, 16), "phone": (390, 844, 11)}
"""The width, the height and the least size of type."""


def ladder(start, goal, algorithm="bidirectional"):
    return {"words": "english", "start": start, "goal": goal, "algorithm": algorithm}


def chain(names):
    edges = "\n".join(f"{origin} -> {target} 1" for origin, target in pairwise(names))
    return {"graph": edges, "start": names[0], "goal": names[-1], "algorithm": "ucs"}


def grid(side):
    """A graph with more names than a map has room for."""
    name = "Junction{}x{}".format
    edges = [f"{name(a, b)} -> {name(a + 1, b)} 1" for a in range(side - 1) for b in range(side)]
    edges += [f"{name(a, b)} -> {name(a, b + 1)} 1" for a in range(side) for b in range(side - 1)]
    return {"graph": "\n".join(edges), "start": name(0, 0), "goal": name(side - 1, side - 1), "algorithm": "bfs"}


PROBLEMS = [
    pytest.param(ladder("black", "white"), id="black to white"),
    pytest.param(ladder("cold", "warm"), id="cold to warm"),
    pytest.param({"python": "hanoi", "algorithm": "bfs"}, id="hanoi"),
    pytest.param(grid(7), id="crowded map"),
    swept(ladder("wheat", "bread", "astar")),
    swept(ladder("black", "white", "bfs")),
    swept(ladder("cold", "warm") | {"picture": "area"}),
    *(swept({"python": name, "algorithm": "bfs"}) for name in ("jugs", "missionaries", "pancakes")),
    *(swept({"graph": "romania", "algorithm": name}) for name in ("astar", "dfbnb", "bidirectional-ucs", "iddfs")),
    swept(chain([f"N{number}" for number in range(40)])),
    swept(chain(["Llanfairpwllgwyngyll", "WWWWWWWW", "乌鲁木齐地窝堡国际机场", "Z"])),
]


def open_on(app, screen, step, **search):
    """Returns the least size of type there."""
    width, height, smallest = SCREENS[screen]
    app.page.set_viewport_size({"width": width, "height": height})
    app.page.add_init_script(INKED)
    app.open(**search, step=step, **({"present": 1} if screen == "slide" else {}))
    expect(app.slider).not_to_have_attribute("max", "0")
    app.wait_for_replies()
    return smallest


def overlap(first, second):
    return all(
        first[low] + 0.5 < second[low] + second[extent] and second[low] + 0.5 < first[low] + first[extent]
        for low, extent in (("left", "width"), ("top", "height"))
    )


def readable_words(ink, smallest):
    marks, words = ink["marks"], set()
    for at, mark in enumerate(marks):
        is_inside = 0 <= mark["left"] <= ink["width"] - mark["width"]
        is_inside &= 0 <= mark["top"] <= ink["height"] - mark["height"]
        if mark.get("size", 0) >= smallest and is_inside and not any(overlap(mark, later) for later in marks[at + 1 :]):
            words.add(mark["words"])
    return words


def path_of(search):
    return halfway.solve(**{key: value for key, value in search.items() if key != "picture"})["path"]


@CALM
@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("search", PROBLEMS)
def test_every_state_on_the_final_path_is_readable_in_each_picture(app, search, screen):
    smallest = open_on(app, screen, "end", **search)
    pictures = [readable_words(canvas.evaluate(CANVAS_INK), smallest) for canvas in app.canvas.all()]
    assert pictures
    for words in pictures:
        assert [name for name in path_of(search) if name not in words] == []


@CALM
@pytest.mark.parametrize("search", [*PROBLEMS, pytest.param(ladder("cold", "warm", "dfs"), id="150 words")])
def test_every_state_on_the_final_path_is_readable_in_an_exported_figure(app, search):
    open_on(app, "laptop", "end", **search)
    figure = app.exported("Picture (SVG)").decode()
    app.open_without_page()
    words = readable_words(app.page.evaluate(SVG_INK, figure), 11)
    assert [name for name in path_of(search) if name not in words] == []


@CALM
def test_a_root_looks_expanded_once_it_has_been(app):
    def fill_under(name):
        marks = app.canvas.evaluate(CANVAS_INK)["marks"]
        return [before["fill"] for before, mark in pairwise(marks) if mark.get("words") == name][-1]

    search = {"graph": "S -> A\nA -> B\nB -> C\nC -> G", "algorithm": "bfs", "picture": "auto"}
    open_on(app, "laptop", 2, **search, start="S", goal="G")
    assert fill_under("S") == fill_under("A") != fill_under("B")


@CALM
@pytest.mark.parametrize("screen", SCREENS)
def test_the_labels_of_the_children_do_not_overlap(app, screen):
    open_on(app, screen, 30_000, start="13524678.", goal="46758123.", algorithm="bfs", panel="step")
    family = app.page.get_by_role("list", name="The expanded state and its neighbours")
    expect(family).to_contain_text("step 27,038")
    lines = family.get_by_role("listitem").evaluate_all(
        """(items) => items.flatMap((item, owner) => {
          const range = document.createRange();
          range.selectNodeContents(item.querySelector(".fate") ?? item.firstElementChild);
          return [...range.getClientRects()].map((line) => ({ ...line.toJSON(), owner }));
        })"""
    )
    assert len(lines) >= 6
    assert not [pair for pair in combinations(lines, 2) if pair[0]["owner"] != pair[1]["owner"] and overlap(*pair)]


@CALM
@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("side", [swept(4), 5, swept(10)])
def test_large_boards_in_the_step_panel_have_their_numbers(app, side, screen):
    tiles = [*range(1, side * side - 2), 0, side * side - 2, side * side - 1]
    smallest = open_on(app, screen, 1, start=" ".join(map(str, tiles)), algorithm="astar", panel="step")
    boards = app.page.get_by_role("tabpanel").get_by_role("img")
    assert min(boards.locator(".tile").evaluate_all(TYPE_SIZES)) >= smallest
    boxes = boards.evaluate_all(BOXES)
    assert not [pair for pair in combinations(boxes, 2) if overlap(*pair)]
    assert max(box["right"] for box in boxes) <= SCREENS[screen][0]


@CALM
def test_nothing_stray_stands_under_the_verdict_on_a_count(app):
    app.open(view="check", start="1234.5678", algorithm="bfs", log="1234")
    expect(app.status).to_contain_text("1,234")
    app.wait_for_replies()
    expect(app.page.locator(".scene")).not_to_contain_text("0")

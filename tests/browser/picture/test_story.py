"""The page says only what the search knows, and the meeting is the climax."""

import re

import pytest
from playwright.sync_api import expect

import halfway
from tests.browser.driver import EXAMPLE, FIRST_VISIT, LAPTOP, RECORD_TEXT, USUAL_ALGORITHMS, extent, in_view
from tests.helpers import swept

# Until playback ends, notes on each frame where the page's parts are, and whether the answer is on show.
# It doubles the speed itself, so that a quick playback cannot end before it is watched.
WATCH = """async (doublings) => {
  while (doublings--) document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "]", bubbles: true }));
  await new Promise(requestAnimationFrame);
  const seen = { boxes: new Set(), early: [] };
  const slider = document.querySelector("input[type=range]");
  while (document.querySelector("[aria-label=Pause]")) {
    const parts = document.querySelectorAll("canvas, input[type=range], .panels, .below, .form");
    seen.boxes.add(JSON.stringify([...parts].map((part) => part.getBoundingClientRect())));
    const words = document.querySelector("main").innerText;
    if (slider.value !== slider.max && /meet:|94,765|1,341|shortest paths/.test(words)) seen.early.push(slider.value);
    await new Promise(requestAnimationFrame);
  }
  return { layouts: seen.boxes.size, early: seen.early };
}"""


@FIRST_VISIT
@LAPTOP
@pytest.mark.parametrize("doublings", [2, swept(0)], ids=["4x", "1x"])
def test_the_first_visit_plays_to_the_meeting_with_no_spoiler_and_no_jump(app, doublings):
    app.open()
    expect(app.slider).not_to_have_value("0")
    app.page.evaluate("() => document.fonts.ready")
    assert app.page.evaluate(WATCH, doublings) == {"layouts": 1, "early": []}
    expect(app.status).to_contain_text("The frontiers meet: 11 + 11 = 22 moves")
    expect(app.slider).to_have_value("1341")
    app.link_has(step="end")
    in_view(app.path.first, app.path.last)
    expect(app.text(re.compile(r"Move [2-9] of 22"))).to_be_visible()


def test_at_step_0_there_are_only_the_two_roots(app):
    app.open_at(0)
    expect(app.status).to_have_text("Bidirectional BFS has reached 2 states. The frontiers have not met.")
    expect(app.text("The shortest path has at least 1 move")).to_be_visible()
    parts = app.page.locator(".stage, .panels, .below")
    for tab in "Step", "Work", "Path":
        app.tab(tab)
        assert not re.search(r"\b22\b|2,114|BFS alone", "".join(parts.all_inner_texts()))
    app.skip()
    expect(app.path).to_have_count(23)


def test_the_rims_stay_apart_until_the_last_step(app):
    app.open_at(1340)
    picture = app.pixels()
    assert extent(picture.orange[:-60])[0] - extent(picture.blue[:-60])[1] > 25


@pytest.mark.parametrize("algorithm", [*USUAL_ALGORITHMS, *map(swept, ["bfs", "ucs", "bidirectional-ucs", "mm"])])
def test_the_bound_rises_and_never_passes_the_answer(app, algorithm):
    search = {"start": "413726.58", "algorithm": algorithm}
    result = halfway.solve(**search)
    app.open_at(0, **search)
    bounds = []
    for step in range(0, result["expanded"], max(1, result["expanded"] // 12)):
        app.slider.fill(str(step))
        expect(app.slider).to_have_attribute("aria-valuetext", f"step {step}")
        bounds.append(int(re.search(r"at least (\d+)", app.text("The shortest path has").inner_text())[1]))
    assert bounds == sorted(bounds)
    assert result["length"] - 2 <= bounds[-1] <= result["length"]


def test_zooming_in_on_the_meeting_shows_its_own_board_on_top(app):
    app.page.add_init_script(RECORD_TEXT)
    app.open_at("end")
    app.button("Find a board").click()
    app.page.get_by_role("searchbox").fill("15647.283")
    app.page.keyboard.press("Enter")
    app.page.wait_for_url(re.compile("zoom="))
    drawn = app.words_drawn_by(app.button("Zoom in").click)
    assert "".join(word for word in drawn if word.isdigit()).endswith("15647283")
    assert halfway.solve(**EXAMPLE, algorithm="bidirectional")["meeting"] == [1, 5, 6, 4, 7, 0, 2, 8, 3]

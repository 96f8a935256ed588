"""The same journeys in Firefox and in WebKit, the engine of Safari and of every browser on an iPhone or iPad."""

from urllib.parse import urlencode

import pytest

import halfway
from tests.browser.check.test_own_code import CHAINS
from tests.browser.driver import EXAMPLE
from tests.browser.other_browsers import firefox, webkit
from tests.browser.reader import QUEUE, number_of
from tests.checking.searches import planted_text
from tests.helpers import swept
from tests.live import static_server
from tests.server import wait_until

CONTROL_END = "\ue009\ue010\ue000"
"""WebDriver's codes for Control, End, and releasing Control."""


@pytest.fixture(scope="module", params=[firefox, webkit], ids=["firefox", "webkit"])
def other(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as browser:
        yield browser


@pytest.fixture
def page_address(request):
    """The whole app: on the server, or as the live file on a disk or on a plain site."""
    if request.param == "server":
        yield request.getfixturevalue("address") + "/"
        return
    file = request.getfixturevalue("live_file")
    with static_server(file.parent) as (site, asked):
        yield f"{site}/{file.name}" if request.param == "site" else file.as_uri()
    assert len(asked) == (request.param == "site")


@pytest.fixture
def recording(tmp_path):
    halfway.show(*EXAMPLE.values(), algorithm="bidirectional").save(tmp_path / "recording.html")
    return tmp_path / "recording.html"


def assert_both_trees_are_in_view(browser):
    canvas = browser.find("canvas")
    picture = browser.pixels(canvas)
    assert min(picture.blue.sum(), picture.orange.sum()) > 3_000
    assert canvas.rect["y"] + canvas.rect["height"] < browser.run("return innerHeight")


@pytest.mark.parametrize("page_address", ["server", swept("file"), swept("site")], indirect=True)
def test_type_two_boards_and_watch_them_meet(other, page_address):
    other.open(f"{page_address}?lang=en&theme=light")
    other.wait_for_status("has reached")
    for field, text in ("Start", "8672543.1"), ("Goal", "12345678."):
        other.named(field).clear()
        other.named(field).send_keys(text)
    other.named("Search").click()
    other.wait_for_link("8672543.1")
    other.named("Speed").find_element("css selector", "option[value='8']").click()
    other.wait_for_status("= 31 moves")
    other.wait_for_link("step=end")
    other.find(".walk")

    assert len(other.named("Shortest path").find_elements("tag name", "li")) == 32
    assert_both_trees_are_in_view(other)
    assert other.errors() == []


def test_a_recording_plays_to_its_answer(other, recording):
    other.open(f"{recording.as_uri()}?lang=en&theme=light")
    other.named("Skip to the answer").click()
    other.wait_for_status("22 moves")

    assert len(other.named("Shortest path").find_elements("tag name", "li")) == 23
    assert_both_trees_are_in_view(other)
    assert other.errors() == []


@pytest.mark.parametrize("page_address", ["server", swept("file")], indirect=True)
def test_my_code_finds_a_bug_and_runs_again_after_an_edit(other, page_address):
    """The second run is in a new worker, which begins from the first worker's snapshot."""
    link = {"view": "check", "mode": "code", "algorithm": "astar", "code": planted_text("marks on pushing")}
    other.open(f"{page_address}?lang=en&{urlencode(link)}")
    editor = other.code_editor()
    other.named("Run").click()
    other.wait_for_status("returns a path that costs 3, which is not the cheapest.")
    editor.click()
    editor.send_keys(CONTROL_END)
    editor.send_keys("1 / 0")
    other.named("Run").click()
    other.wait_for_status("ZeroDivisionError")
    assert other.errors() == []


@pytest.mark.parametrize("page_address", ["server", swept("file")], indirect=True)
def test_learn_explains_a_wrong_answer_and_keeps_the_right_one(other, page_address):
    other.open(f"{page_address}?lang=en&view=learn&chapter=bfs&scene={number_of(*QUEUE)}")
    other.press("C")
    other.wait_for_text(".try-it", "controls are now unlocked")
    other.wait_for_text(".feedback", "Another state has waited longer")
    for step in 1, 2, 3, 4:
        other.press("Step")
        other.wait_for_text(".figure-controls", f"Step {step}")
    other.press("B")
    other.wait_for_text(".feedback", "Correct.")
    other.wait_for_link("step=3")

    other.press("Next →")
    other.wait_for_text("#scene-title", "Never add a state twice")
    other.press("Only E")
    other.wait_for_text(".feedback", "Correct.")

    other.press("← Previous")
    other.wait_for_text("#scene-title", QUEUE[1])
    other.wait_for_text(".feedback", "Correct.")
    assert other.errors() == []


def test_a_term_in_learn_is_underlined_and_opens_its_definition(other, address):
    other.open(f"{address}/?lang=en&view=learn&chapter=puzzle&scene={number_of('puzzle', 'Find a shortest path')}")
    other.find(".live-figure")
    other.find(".term")
    assert other.run("return getComputedStyle(document.querySelector('.term')).textDecorationLine") == "underline"
    other.press("state")
    assert other.find("dialog.definition:popover-open dfn").text.lower() == "state"
    assert other.errors() == []


@pytest.mark.sweep
def test_long_chains_of_nodes_fit_the_browsers_stack(other, address):
    link = {"view": "check", "mode": "code", "code": CHAINS.replace("30_000", "10_000")}
    other.open(f"{address}/?lang=en&{urlencode(link)}")
    other.code_editor()
    other.named("Run").click()
    other.wait_for_status("20006 were freed")


@pytest.mark.parametrize(
    ("sandbox", "selector"), [("", "#notice"), ("allow-scripts", "#warnings")], ids=["no scripts", "no downloads"]
)
def test_a_course_sites_frame_says_to_download_the_file(other, recording, sandbox, selector):
    frame = f'<iframe sandbox="{sandbox}" src="{recording.name}?lang=en" width="900" height="600"></iframe>'
    recording.with_name("course.html").write_text(frame)
    with static_server(recording.parent) as (site, _):
        other.open(f"{site}/course.html")
        other.enter(other.find("iframe"))
        wait_until(lambda: "download this file and open it" in other.find(selector).text.lower())

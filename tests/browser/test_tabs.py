"""A tab that one test has used shows the next test nothing of it."""

import pytest

from tests.browser.tabs import BLANK_FILE

USUAL = {"viewport": {"width": 1440, "height": 900}, "locale": "en-GB"}
STATE = """async () => ({
  stored: localStorage.length + sessionStorage.length,
  changed: "changed" in window,
  history: history.length,
  width: innerWidth,
  calm: matchMedia("(prefers-reduced-motion: reduce)").matches,
  printing: matchMedia("print").matches,
  mayPaste: (await navigator.permissions.query({ name: "clipboard-read" })).state === "granted",
})"""
FRESH = {
    "stored": 0,
    "changed": False,
    "history": 2,
    "width": 1440,
    "calm": False,
    "printing": False,
    "mayPaste": False,
}

pytestmark = pytest.mark.usefixtures("browser")


def test_a_tab_is_lent_again_as_good_as_new(tabs, address):
    places, heard = [f"{address}/health", BLANK_FILE], []
    with tabs.lend(**USUAL, reduced_motion="reduce") as used:
        for place in places:
            used.goto(place)
            used.evaluate("() => addEventListener('pagehide', () => { localStorage.left = sessionStorage.left = 1 })")
        used.add_init_script("window.changed = true")
        used.on("request", lambda request: heard.append(request.url))
        used.set_viewport_size({"width": 400, "height": 400})
        used.emulate_media(media="print")
        used.context.grant_permissions(["clipboard-read"])
    with tabs.lend(**USUAL) as page:
        assert (page, page.url) == (used, "about:blank")
        for visits, place in enumerate(places):
            page.goto(place)
            assert page.evaluate(STATE) == FRESH | {"history": 2 + visits}
    assert heard == []


@pytest.mark.parametrize(
    "change",
    [
        lambda page: page.context.add_init_script("window.changed = true"),
        lambda page: page.route("**/health", lambda route: route.abort()),
        lambda page: page.context.route("**/health", lambda route: route.abort()),
        lambda page: page.context.set_offline(True),
    ],
    ids=["a script", "a route", "a route for every tab", "offline"],
)
def test_a_tab_with_a_lasting_change_is_closed(tabs, change):
    with tabs.lend(**USUAL) as page:
        change(page)
    assert page.is_closed()

"""The main journey, in a second browser: on the server, and on the live file from a disk and from a plain site."""

import shutil
import socket

import pytest

from tests.browser.driver import Pixels
from tests.helpers import swept
from tests.live import static_server
from tests.server import needs, wait_until

NOTE_ERRORS = "window.errors = []; addEventListener('error', (event) => window.errors.push(event.message))"


@pytest.fixture
def firefox(tmp_path):
    needs("firefox-esr", modules=["marionette_driver"])
    from marionette_driver.marionette import Marionette

    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    browser = Marionette(bin=shutil.which("firefox-esr"), port=port, headless=True, gecko_log=str(tmp_path / "log"))
    try:
        browser.start_session()
        browser.set_window_rect(width=1366, height=768)
        browser.timeout.implicit = 30
        yield browser
    finally:
        browser.cleanup()


@pytest.fixture(params=["server", swept("file"), swept("site")])
def page_address(request):
    if request.param == "server":
        yield request.getfixturevalue("address") + "/"
        return
    file = request.getfixturevalue("live_file")
    with static_server(file.parent) as (site, asked):
        yield f"{site}/{file.name}" if request.param == "site" else file.as_uri()
    assert len(asked) == (request.param == "site")


def test_type_two_boards_and_watch_them_meet(firefox, page_address):
    def named(name):
        return firefox.find_element("xpath", f"//*[@aria-label='{name}'] | //button[normalize-space()='{name}']")

    def status():
        return firefox.find_element("css selector", "[role=status]").text

    firefox.navigate(f"{page_address}?lang=en&theme=light")
    firefox.execute_script(NOTE_ERRORS, sandbox=None)
    wait_until(lambda: "has reached" in status())
    for field, text in ("Start", "8672543.1"), ("Goal", "12345678."):
        named(field).clear()
        named(field).send_keys(text)
    named("Search").click()
    wait_until(lambda: "8672543.1" in firefox.get_url())
    named("Speed").find_element("css selector", "option[value='8']").click()
    wait_until(lambda: "= 31 moves" in status())
    wait_until(lambda: "step=end" in firefox.get_url() and firefox.find_elements("css selector", ".walk"))

    assert len(named("Shortest path").find_elements("tag name", "li")) == 32
    canvas = firefox.find_element("tag name", "canvas")
    picture = Pixels(firefox.screenshot(element=canvas, format="binary"))
    assert min(picture.blue.sum(), picture.orange.sum()) > 3_000
    assert canvas.rect["y"] + canvas.rect["height"] < firefox.execute_script("return innerHeight")
    assert firefox.execute_script("return window.errors", sandbox=None) == []

"""Drives Firefox and WebKit as Debian ships them. Playwright can only drive its own builds of those.

Marionette and Selenium both speak WebDriver, and differ in only a few names.
"""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

from tests.browser.driver import Pixels
from tests.server import needs, wait_until

NOTE_ERRORS = """window.errors = [];
addEventListener("error", (event) => window.errors.push(event.message));
addEventListener("unhandledrejection", (event) => window.errors.push(String(event.reason)));"""
PLACE_OF_PATH = """const element = document.evaluate(path, document).iterateNext();
return element && document.fonts.status === "loaded" && JSON.stringify(element.getBoundingClientRect());"""


class Browser:
    def __init__(self, driver):
        self.driver = driver
        driver.set_window_rect(width=1366, height=768)

    def open(self, address):
        self.navigate(address)
        self.run(NOTE_ERRORS)

    def find_all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def find(self, selector):
        return wait_until(lambda: self.find_all(selector))[0]

    def named(self, name):
        path = f'//*[@aria-label="{name}"] | //button[normalize-space()="{name}"]'
        return wait_until(lambda: self.driver.find_elements("xpath", path))[0]

    def press(self, name):
        """Clicks the button or link with this name, once it is enabled and the layout has stopped moving it."""
        controls = "//*[self::button or self::a or @role='button'][not(@aria-disabled='true')]"
        path = f'{controls}[@aria-label="{name}" or normalize-space()="{name}"]'
        places = []

        def is_at_rest():
            places.append(self.run(f"const path = {path!r}; {PLACE_OF_PATH}"))
            return places[-1] and places[-3:].count(places[-1]) == 3

        wait_until(is_at_rest)
        self.driver.find_element("xpath", path).click()

    def code_editor(self):
        """It is in a shadow root, which selectors do not enter."""
        script = "return document.querySelector('.code-editor')?.shadowRoot?.querySelector('[role=textbox]')"
        return wait_until(lambda: self.run(script))

    def text(self, selector):
        """The text of the first match, read in one step because the page may replace the element."""
        return self.run(f"return document.querySelector({selector!r})?.textContent ?? ''")

    def wait_for_text(self, selector, words):
        wait_until(lambda: words in self.text(selector))

    def wait_for_status(self, words):
        self.wait_for_text("[role=status]", words)

    def wait_for_link(self, words):
        wait_until(lambda: words in self.run("return location.href"))

    def errors(self):
        return self.run("return window.errors")


class Firefox(Browser):
    def navigate(self, address):
        self.driver.navigate(address)

    def enter(self, frame):
        self.driver.switch_to_frame(frame)

    def run(self, script):
        return self.driver.execute_script(script, sandbox=None)

    def pixels(self, element):
        return Pixels(self.driver.screenshot(element=element, format="binary"))


class WebKit(Browser):
    def navigate(self, address):
        self.driver.get(address)

    def enter(self, frame):
        self.driver.switch_to.frame(frame)

    def run(self, script):
        return self.driver.execute_script(script)

    def pixels(self, element):
        return Pixels(element.screenshot_as_png)


@contextmanager
def firefox(folder):
    needs("firefox-esr", modules=["marionette_driver"])
    from marionette_driver.marionette import Marionette

    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    driver = Marionette(bin=shutil.which("firefox-esr"), port=port, headless=True, gecko_log=str(folder / "log"))
    try:
        driver.start_session()
        yield Firefox(driver)
    finally:
        driver.cleanup()


@contextmanager
def virtual_display():
    """WebKit has no headless mode. Xvfb chooses a free display, and prints its number once it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit(folder):
    needs("WebKitWebDriver", "Xvfb", modules=["selenium"])
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    with virtual_display() as display:
        variables = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        service = WebKitGTKService(shutil.which("WebKitWebDriver"), log_output=str(folder / "log"), env=variables)
        with WebKitGTK(options=WebKitGTKOptions(), service=service) as driver:
            yield WebKit(driver)

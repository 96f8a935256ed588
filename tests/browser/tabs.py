"""Lends one browser tab to test after test, since a used tab loads the page for a fraction of the work.

Each test finds the tab blank, with no storage, history, cookies, permissions, routes or listeners. Only the browser's
caches remain. A tab is closed instead of lent again if its test changed something that cannot be undone.
"""

from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from unittest.mock import patch
from urllib.parse import urlsplit

from playwright.sync_api import Error

BLANK_FILE = Path(__file__).with_name("blank.txt").as_uri()
# The page also stores things as it leaves.
CLEAR_STORAGE = """() => {
  const clear = () => { localStorage.clear(); sessionStorage.clear() };
  clear();
  addEventListener("pagehide", clear);
  return new Promise((done) => {
    const request = indexedDB.deleteDatabase("halfway");
    request.onsuccess = request.onerror = done;
  });
}"""
MEDIA = {
    "media": "null",
    "color_scheme": "light",
    "reduced_motion": "no-preference",
    "forced_colors": "none",
    "contrast": "no-preference",
}


def lasting_methods(page):
    """Pairs of an object and the name of a method whose effect `Tab.clean` does not undo.

    Routes and going offline could be undone, but Playwright then waits for each of the page's workers to confirm the
    change, with no time limit. A worker that is stuck or closing may never reply.
    """
    both = ("add_locator_handler", "expose_", "route", "set_default_", "set_extra_", "set_offline")
    for owner, prefixes in (
        (page, both),
        (page.context, (*both, "add_init_script", "on", "new_cdp_session", "set_geolocation", "set_storage_state")),
        (page.clock, ("install", "pause_at", "fast_forward", "run_for", "set_")),
        (page.keyboard, ("down",)),
    ):
        yield from ((owner, name) for name in dir(owner) if name.startswith(prefixes))


def quiet_address(address):
    """An address that shares this one's storage, and runs no script. None if there is no storage."""
    parts = urlsplit(address)
    return {"http": f"http://{parts.netloc}/health", "file": BLANK_FILE}.get(parts.scheme)


class Tab:
    def __init__(self, context):
        self.page = context.new_page()
        self._devtools = context.new_cdp_session(self.page)
        self.is_spoiled = False

    @contextmanager
    def lent(self):
        page, visited = self.page, set()
        with ExitStack() as undo:

            def spy(owner, name, note):
                method = getattr(owner, name)

                def noted(*given, **named):
                    result = method(*given, **named)
                    note(result, *given, **named)
                    return result

                undo.enter_context(patch.object(owner, name, noted))

            def spoil(*given, **named):
                self.is_spoiled = True

            for owner, name in lasting_methods(page):
                spy(owner, name, spoil)
            spy(page, "once", spoil)
            # An older Playwright gives nothing by which to remove a script.
            spy(page, "add_init_script", lambda added, *_, **__: undo.enter_context(added) if added else spoil())
            spy(page, "on", lambda _, event, f: undo.callback(self._forget, event, f))
            spy(page.context, "new_page", spoil)
            page.on("popup", spoil)
            page.on("framenavigated", lambda frame: visited.add(quiet_address(frame.url)))
            yield page
        if not self.is_spoiled:
            try:
                self.clean(visited)
            except Error:  # The test closed the tab, or stopped a server whose storage is in it.
                self.is_spoiled = True

    def _forget(self, event, listener):
        with suppress(KeyError):  # The test removed it.
            self.page.remove_listener(event, listener)

    def clean(self, addresses):
        page, context = self.page, self.page.context
        if here := quiet_address(page.url):
            page.evaluate(CLEAR_STORAGE)
        for address in addresses - {here, None}:
            page.goto(address)
            page.evaluate(CLEAR_STORAGE)
        page.goto("about:blank")
        page.mouse.up()
        page.mouse.move(-1, -1)
        context.clear_cookies()
        context.clear_permissions()
        self._devtools.send("Page.resetNavigationHistory")


class Tabs:
    """A tab for each set of context options that an open tab cannot change."""

    def __init__(self, browser):
        self._browser, self._idle = browser, {}

    @contextmanager
    def lend(self, viewport, **options):
        media = {name: options.pop(name, usual) for name, usual in MEDIA.items()}
        key = repr(sorted(options.items()))
        tab = self._idle.pop(key, None) or Tab(self._browser.new_context(viewport=viewport, **options))
        tab.page.set_viewport_size(viewport)
        tab.page.emulate_media(**media)
        with tab.lent() as page:
            yield page
        # Cleaning would take away what these options gave.
        if tab.is_spoiled or options.keys() & {"permissions", "offline", "storage_state"}:
            page.context.close()
        else:
            self._idle[key] = tab

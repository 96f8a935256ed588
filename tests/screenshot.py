"""Takes the README's picture."""

from playwright.sync_api import expect, sync_playwright

from tests.browser.driver import App
from tests.chromium import launch_options
from tests.helpers import ROOT
from tests.server import serving

with serving() as (address, _), sync_playwright() as playwright:
    browser = playwright.chromium.launch(**launch_options(playwright))
    app = App(browser.new_page(viewport={"width": 1440, "height": 900}, device_scale_factor=1.5), address)
    app.open_at("end")
    expect(app.status).to_contain_text("BFS alone")
    expect(app.text("2 shortest paths")).to_be_visible()
    app.settle()
    app.page.screenshot(path=ROOT / "docs/screenshot.png")

import pytest
from playwright.sync_api import expect

from tests.browser.driver import App
from tests.chromium import launch_options
from tests.server import serving

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, playwright):
    return browser_type_launch_args | launch_options(playwright)


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    return browser_context_args | {"viewport": {"width": 1440, "height": 900}, "locale": "en-GB"}


@pytest.fixture(scope="session")
def address():
    with serving() as (address, _):
        yield address


@pytest.fixture
def app(page, address):
    """The page, on the real server. Any console error, or request to another host, fails the test."""
    app = App(page, address)
    yield app
    assert app.errors == []

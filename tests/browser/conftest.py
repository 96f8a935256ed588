import pytest

from tests.browser.driver import App
from tests.server import serving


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

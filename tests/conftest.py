import gc
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect

from halfway.search.planning.algorithms import ALGORITHMS
from halfway.spaces import SPACES
from halfway.spaces.tiles import engines
from halfway.web import create_app
from tests.browser.driver import App
from tests.browser.tabs import Tabs
from tests.chromium import launch_options
from tests.live import write_live
from tests.server import serving
from tests.toys import follow_the_recipes

BROWSER_TESTS = Path(__file__).with_name("browser")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
expect.set_options(timeout=20_000)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Leave out sweeps, and browser tests that are not journeys.")


def is_quick(test):
    if test.get_closest_marker("sweep"):
        return False
    uses_browser = "browser" in test.fixturenames or test.path.is_relative_to(BROWSER_TESTS)
    return not uses_browser or test.get_closest_marker("journey") is not None


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=[test for test in items if not is_quick(test)])
        items[:] = filter(is_quick, items)


def pytest_collection_finish():
    """Searches make many objects and no cycles, so the collector's usual pace is wasted on them."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, playwright):
    # An emulated GPU makes the tests a quarter slower.
    return browser_type_launch_args | launch_options(playwright) | {"args": ["--disable-gpu"]}


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    return browser_context_args | {"viewport": {"width": 1440, "height": 900}, "locale": "en-GB"}


@pytest.fixture(scope="session", autouse=True)
def cache_folder(pytestconfig):
    """Tests never touch the user's own cache. Theirs keeps its tables from one run to the next."""
    os.environ["HALFWAY_CACHE"] = str(pytestconfig.cache.mkdir("tables"))


@pytest.fixture
def client():
    return create_app({"WARM_UP": False}).test_client()


@pytest.fixture
def use(monkeypatch):
    """`use("textbook")` or `use("kernel")` takes the choice of engine away from the product."""

    usual = engines.kernel_for

    def choose(engine):
        engines.warm_up()
        monkeypatch.setattr(engines, "kernel_for", usual if engine == "kernel" else lambda *_: None)

    return choose


@pytest.fixture
def on_terminal():
    """Runs the command on a real terminal, and gives all that it drew."""
    pty = pytest.importorskip("pty", reason="Windows has no pseudo-terminals")

    def run(*arguments, stdout=None):
        ours, theirs = pty.openpty()
        command = [sys.executable, "-m", "halfway", *map(str, arguments)]
        with subprocess.Popen(
            command, stdout=stdout or theirs, stderr=theirs, env=os.environ | {"TERM": "xterm", "CI": ""}
        ):
            os.close(theirs)
            drawn = b""
            with suppress(OSError):
                while more := os.read(ours, 65536):
                    drawn += more
        os.close(ours)
        return drawn.decode()

    return run


@pytest.fixture(scope="session")
def address():
    """The server that tests share. No file changes during a run, so browsers may keep the page's files."""
    with serving(HALFWAY_SEND_FILE_MAX_AGE_DEFAULT="3600") as (address, _):
        yield address


@pytest.fixture(scope="session")
def live_file(tmp_path_factory):
    """In CI, `scripts/check_wheel.py` has had the installed wheel write it, outside the checkout."""
    if written := os.environ.get("HALFWAY_LIVE_FILE"):
        return Path(written)
    return write_live(tmp_path_factory.mktemp("site") / "live.html")


@pytest.fixture(scope="session")
def tabs(browser):
    return Tabs(browser)


@pytest.fixture
def page(request, tabs, browser_context_args):
    """A used tab, cleaned. It is a new one if the test asks for its `context`, or if Playwright is to record it."""
    is_recorded = any(request.config.getoption(name) != "off" for name in ("tracing", "video", "screenshot"))
    if is_recorded or "context" in request.fixturenames:
        yield request.getfixturevalue("context").new_page()
        return
    mark = request.node.get_closest_marker("browser_context_args")
    with tabs.lend(**browser_context_args | (mark.kwargs if mark else {})) as page:
        yield page


@pytest.fixture
def app(page, address):
    """The page, on the real server. Any console error, or request to another host, fails the test."""
    app = App(page, address)
    yield app
    assert app.errors == []


@pytest.fixture
def recipes():
    """Registers the space and the algorithms that docs/extending.md prints."""
    follow_the_recipes()
    yield
    del SPACES["hanoi"], ALGORITHMS["narrow"], ALGORITHMS["rbfs"]

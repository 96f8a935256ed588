import os
import re
import subprocess
import sys
from contextlib import contextmanager

import pytest
from hypothesis import HealthCheck, settings

from halfway.search import selection
from halfway.web import create_app

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def cache_folder(tmp_path_factory):
    """Tests never touch the user's own cache."""
    os.environ["HALFWAY_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture
def client():
    return create_app({"WARM_UP": False}).test_client()


@pytest.fixture
def use(monkeypatch):
    """`use("textbook")` or `use("kernel")` takes the choice of form away from the product."""

    def choose(form):
        selection.warm_up()
        monkeypatch.setattr(selection, "PATIENCE", float("inf"))
        for kernel in selection.KERNELS.values():
            monkeypatch.setattr(kernel, "ready", form == "kernel")

    return choose


@pytest.fixture(scope="session")
def serving():
    """Runs the real `halfway serve`, and gives its address and its process."""

    @contextmanager
    def serve(*arguments):
        command = [sys.executable, "-m", "halfway", "serve", "--no-browser", "--port", "0", *arguments]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                yield re.search(r"http://\S+(?=/)", process.stdout.readline())[0], process
            finally:
                process.kill()

    return serve

import os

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

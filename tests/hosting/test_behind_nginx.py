"""The recipe in docs/hosting.md, run for real on loopback."""

import json
import re
import shlex
import shutil
import socket
import subprocess
import sys
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from tests.browser.driver import EXAMPLE, App
from tests.helpers import ROOT
from tests.server import ENDLESS, health, needs, url, wait_until

GUIDE = (ROOT / "docs/hosting.md").read_text("utf-8")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    needs("nginx", modules=["gunicorn"])
    folder, inner, outer = tmp_path_factory.mktemp("nginx"), free_port(), free_port()
    command, location = (
        re.search(f"```{kind}\n(.*?)```", GUIDE, re.S)[1].replace("8000", str(inner)) for kind in ("sh", "nginx")
    )
    spools = "".join(
        f"{kind}_temp_path {folder}/{kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; pid {folder}/pid; error_log stderr; events {{}}"
        f"http {{ access_log off; {spools} server {{ listen 127.0.0.1:{outer}; {location} }} }}"
    )
    commands = [sys.executable, "-m", *shlex.split(command)], [shutil.which("nginx"), "-c", folder / "nginx.conf"]
    processes = [subprocess.Popen(each, cwd=folder) for each in commands]
    try:
        wait_until(lambda: health(f"http://127.0.0.1:{outer}/halfway"))
        yield f"http://127.0.0.1:{outer}/halfway"
    finally:
        for process in processes:
            process.send_signal(2)
            process.wait()


def test_the_page_works_under_the_sub_path(site, page):
    app = App(page, site)
    app.open(**EXAMPLE, step="end")
    expect(app.status).to_contain_text("22 moves. 2,114 states reached; BFS alone needs 94,765")
    assert app.pixels().orange.sum() > 5_000
    app.link_has(step="end")
    assert (page.url.startswith(site), app.errors) == (True, [])


@pytest.mark.sweep
def test_records_arrive_while_the_search_runs_and_leaving_stops_it(site):
    def reserved():
        return max(health(site)["reserved_mb"] for _ in range(20))  # of whichever worker answers

    with urlopen(url(site, "trace", **ENDLESS, encoding="packed")) as stream:
        assert [json.loads(stream.readline())["type"] for _ in range(3)] == ["start", "packed", "packed"]
        wait_until(reserved)
    wait_until(lambda: not reserved(), seconds=30)

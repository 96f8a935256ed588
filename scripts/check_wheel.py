"""Builds the wheel, installs it afresh outside the checkout, and checks that it serves the whole page itself.

Given a path, it also has that installation write a live file there, for the tests to open.
"""

import json
import re
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from urllib.request import urlopen

ROOT = Path(__file__).resolve().parents[1]


def check(address: str) -> int:
    """Checks the page, every asset and the API of the server at `address`. Returns the number of assets."""
    page = urlopen(address).read().decode()
    assert not re.search(r'(?:src|href)="(?:https?:)?//', page), "the page refers to another host"
    assets = [path for path in (ROOT / "static").rglob("*") if path.is_file()]
    for path in assets:
        name = path.relative_to(ROOT).as_posix()
        assert urlopen(address + name).read() == path.read_bytes(), f"{name} differs in the wheel"
    result = json.load(urlopen(address + "api/v1/solve?start=8672543.1&algorithm=bfs"))
    assert (result["length"], result["expanded"]) == (31, 181_347), result
    return len(assets)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.check_call([sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, ROOT])
        venv.create(Path(folder, "venv"), with_pip=True)
        programs = Path(folder, "venv", "Scripts" if sys.platform == "win32" else "bin")
        subprocess.check_call([programs / "python", "-m", "pip", "install", "-q", *Path(folder).glob("*.whl")])
        for out in sys.argv[1:]:
            subprocess.check_call([programs / "halfway", "export", "--live", "--out", out], cwd=folder)
        command = [str(programs / "halfway"), "serve", "--no-browser", "--port", "0"]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
            try:
                announced = re.search(r"http://\S+", server.stdout.readline() if server.stdout else "")
                assert announced, "the server did not start"
                print(f"The wheel serves the page, its {check(announced[0])} assets and the API.")
            finally:
                server.kill()


if __name__ == "__main__":
    main()

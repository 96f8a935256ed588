"""Sets Halfway up in .venv, then starts it or tests it. It needs only Python 3.11 or newer.

python3 run.py                  start the app; any arguments go to the `halfway` command
python3 run.py test             run the quick tests: the logic, and the main journeys in a browser
python3 run.py test tests       run every test in a folder or a file; any arguments go to pytest
python3 run.py bench [NAMES]    run the benchmarks
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
TEST_OPTIONS = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]


def install(extras: str) -> None:
    """Once for each version of pyproject.toml, so that later starts are quick and need no network."""
    stamp = VENV / f"installed{extras}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing Halfway's libraries into .venv. This happens once.", file=sys.stderr)
    if not PYTHON.exists() or subprocess.call([PYTHON, "-c", "import pip"], stderr=subprocess.DEVNULL):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f"{ROOT}{extras}"]
    if subprocess.call([PYTHON, *pip], stdout=sys.stderr):
        sys.exit("The libraries could not be installed: see pip's message above.")
    stamp.write_text(wanted)


def main(arguments: list[str]) -> None:
    tools = {"test": "pytest", "bench": "tests.benchmarks"}
    if arguments and arguments[0] in tools:
        install("[test]")
        os.chdir(ROOT)
        tool, *options = arguments
        if tool == "test":
            options = [*TEST_OPTIONS, *(options or ["--quick"])]
        command = [str(PYTHON), "-m", tools[tool], *options]
    else:
        install("")
        command = [str(PYTHON), "-m", "halfway", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    try:
        sys.exit(subprocess.call(command))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Halfway needs Python 3.11 or newer.")
    main(sys.argv[1:])

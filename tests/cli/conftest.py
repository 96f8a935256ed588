import os
import subprocess
import sys
from contextlib import suppress

import pytest
from click.testing import CliRunner

from halfway.cli import main


@pytest.fixture
def halfway():
    return lambda *arguments, stdin=None: CliRunner().invoke(
        main, list(map(str, arguments)), stdin, catch_exceptions=False
    )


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

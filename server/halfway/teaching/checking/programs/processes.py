"""Runs a program once, with no shell, and leaves none of its processes behind."""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from time import monotonic
from typing import Literal, NamedTuple
from uuid import uuid4

import psutil

from halfway.messages import InputError, excerpt

MAX_OUTPUT = 8 * 1024 * 1024
_MARK = "HALFWAY_CHECK_RUN"
"""A variable that a program's own children inherit, by which they are found wherever they went."""
_ENDINGS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")]
"""The signals that ask a process to end, as far as this system has them."""


class Outcome(NamedTuple):
    ending: Literal["ended", "crash", "hang", "flood"]
    output: str
    errors: str
    status: int | None


@contextmanager
def signals_as_interrupts() -> Iterator[None]:
    """Turns the first signal to end into KeyboardInterrupt, so that `run_once` can end the programs that are running.

    A program has a session of its own, which no signal from the terminal reaches. An ignored signal, as SIGHUP is
    under nohup, stays ignored.
    """
    is_main = threading.current_thread() is threading.main_thread()
    taken = [each for each in _ENDINGS if is_main and signal.getsignal(each) not in (signal.SIG_IGN, None)]
    is_ending = False

    def interrupt(*_: object) -> None:
        nonlocal is_ending
        if not is_ending:  # A closing terminal can send SIGHUP twice, and the second must not cut the cleanup short.
            is_ending = True
            raise KeyboardInterrupt

    before = {each: signal.signal(each, interrupt) for each in taken}
    try:
        yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)


def run_once(command: Sequence[str], given: str, seconds: float, folder: Path | None, stop: threading.Event) -> Outcome:
    """Its output goes to files, since a child that it leaves running would hold a pipe open."""
    mark = uuid4().hex
    with TemporaryFile() as stdin, TemporaryFile() as stdout, TemporaryFile() as stderr:
        stdin.write(given.encode())
        stdin.seek(0)
        try:
            process = subprocess.Popen(
                command,
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                cwd=folder,
                env=os.environ | {_MARK: mark, "PYTHONIOENCODING": "utf-8"},
                start_new_session=True,
            )
        except OSError as error:
            raise InputError("command", "cannot_run", program=excerpt(command[0], 200), reason=error.strerror) from None

        def is_flood() -> bool:
            return os.fstat(stdout.fileno()).st_size > MAX_OUTPUT or os.fstat(stderr.fileno()).st_size > 8 * MAX_OUTPUT

        deadline = monotonic() + seconds
        try:
            while process.poll() is None and monotonic() < deadline and not is_flood() and not stop.wait(0.003):
                pass
            status = process.poll()
        finally:
            _end(process, mark)
        ending = "flood" if is_flood() else "hang" if status is None else "crash" if status else "ended"
        stdout.seek(0)
        stderr.seek(max(0, os.fstat(stderr.fileno()).st_size - 2000))
        output, errors = (file.read(MAX_OUTPUT).decode(errors="replace") for file in (stdout, stderr))
    return Outcome(ending, output, errors, status)  # type: ignore[arg-type]


def _end(process: subprocess.Popen[bytes], mark: str) -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
    for other in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if other.environ().get(_MARK) == mark:
                other.kill()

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
from typing import IO, Literal, NamedTuple
from uuid import uuid4

import psutil

from halfway.checking.confinement.limits import CHECK_SECONDS
from halfway.checking.confinement.sandbox import JAVA_OPTIONS, Sandbox
from halfway.messages import InputError, excerpt

MAX_OUTPUT = 8 * 1024 * 1024
_ERRORS_KEPT = 4000
_JAVA_NOTICE = f"Picked up JAVA_TOOL_OPTIONS: {JAVA_OPTIONS}\n"
_MARK = "HALFWAY_CHECK_RUN"
"""An environment variable that a program's child processes inherit, so that they can all be found and ended."""
_TERMINATION_SIGNALS = [
    each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
]
"""The signals that ask a process to end, as far as this system has them."""


class Outcome(NamedTuple):
    ending: Literal["ended", "crash", "hang", "flood"]
    output: str
    errors: str
    status: int | None


@contextmanager
def signals_as_interrupts() -> Iterator[None]:
    """Turns the first termination signal into KeyboardInterrupt, so that `run_once` can end the running programs.

    A program has a session of its own, which no signal from the terminal reaches. An ignored signal, as SIGHUP is
    under nohup, stays ignored.
    """
    is_main = threading.current_thread() is threading.main_thread()
    taken = [each for each in _TERMINATION_SIGNALS if is_main and signal.getsignal(each) not in (signal.SIG_IGN, None)]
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


class ChildProcess:
    """A running program, with all the processes that it starts."""

    def __init__(
        self,
        command: Sequence[str],
        streams: Sequence[IO[bytes] | int],
        folder: Path | None,
        sandbox: Sandbox | None,
    ) -> None:
        self._mark = uuid4().hex
        self._stays_in_group = sys.platform == "linux" and bool(sandbox and sandbox.confinement)
        environment = sandbox.environment() if sandbox else dict(os.environ)
        stdin, stdout, stderr = streams
        try:
            self.process = subprocess.Popen(
                command,
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                cwd=folder,
                env=environment | {_MARK: self._mark, "PYTHONIOENCODING": "utf-8"},
                start_new_session=True,
                preexec_fn=sandbox.restriction() if sandbox else None,
            )
        except OSError as error:
            program = command[0].removeprefix(f"{sandbox.files}{os.sep}") if sandbox else command[0]
            raise InputError("command", "cannot_run", program=excerpt(program, 200), reason=error.strerror) from None

    def end(self) -> None:
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.kill()
        self.process.wait()
        if self._stays_in_group:
            return
        for other in psutil.process_iter():
            with suppress(psutil.Error, OSError):
                if other.environ().get(_MARK) == self._mark:
                    other.kill()


def run_once(
    command: Sequence[str],
    given: str,
    seconds: float,
    folder: Path | None,
    stop: threading.Event,
    sandbox: Sandbox | None = None,
    first_errors: bool = False,
) -> Outcome:
    """Runs a command with `given` as its input, and returns how it ended and what it printed.

    Output goes to files, since a child process that is left running would hold a pipe open. The end of standard error
    is kept or, with `first_errors`, the beginning.
    """
    # A confined program can open /dev/stdin or /dev/stdout only if the file is in its own folder.
    place = sandbox.writable if sandbox else None
    with TemporaryFile(dir=place) as stdin, TemporaryFile(dir=place) as stdout, TemporaryFile(dir=place) as stderr:
        stdin.write(given.encode())
        stdin.seek(0)

        def is_flood() -> bool:
            return os.fstat(stdout.fileno()).st_size > MAX_OUTPUT or os.fstat(stderr.fileno()).st_size > 8 * MAX_OUTPUT

        child = ChildProcess(command, (stdin, stdout, stderr), folder, sandbox)
        process, exceeded = child.process, None
        try:
            deadline, next_check = monotonic() + seconds, monotonic() + CHECK_SECONDS
            while process.poll() is None and monotonic() < deadline and not is_flood() and not stop.wait(0.003):
                if sandbox and monotonic() > next_check:
                    if exceeded := sandbox.exceeded_limit(process.pid):
                        break
                    next_check = monotonic() + CHECK_SECONDS
            status = process.poll()
        finally:
            child.end()
        ending = "flood" if is_flood() else "hang" if status is None else "crash" if status else "ended"
        stdout.seek(0)
        stderr.seek(0 if first_errors else max(0, os.fstat(stderr.fileno()).st_size - _ERRORS_KEPT))
        output = stdout.read(MAX_OUTPUT).decode(errors="replace")
        errors = stderr.read(_ERRORS_KEPT).decode(errors="replace").replace(_JAVA_NOTICE, "")
    if sandbox:
        errors = errors.replace(f"{sandbox.files}{os.sep}", "")
    if exceeded:
        return Outcome("crash", output, exceeded, process.returncode)
    return Outcome(ending, output, errors, status)  # type: ignore[arg-type]

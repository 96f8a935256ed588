"""A `Runner` whose function is in a sandbox. Requests go in as pickles, but only JSON ever comes out."""

import os
import pickle
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import TypeVar

from halfway.checking.confinement.limits import CHECK_SECONDS, MEGABYTE
from halfway.checking.confinement.sandbox import Sandbox
from halfway.checking.functions.calling.returned import Answer
from halfway.checking.functions.calling.signatures import Signature
from halfway.checking.functions.running import Job, Run
from halfway.checking.programs.processes import ChildProcess
from halfway.checking.submissions.functions import child
from halfway.checking.submissions.functions.reading import read_run, read_signatures
from halfway.messages import InputError, Message
from halfway.spaces.python.code import CodeFault

SUBMISSION_SECONDS = 60
GRACE_SECONDS = 3
"""The child enforces its own time limit. If it fails to, it is killed after twice the limit plus this many seconds."""
MAX_RESTARTS = 12
"""After the process has ended this many times, it is not started again."""
MAX_REPLY = 32 * MEGABYTE
Reply = TypeVar("Reply")


class ProcessEnded(Exception):
    """The process ended, or was ended, before it replied."""

    def __init__(self, cause: Message, stopped: str | None = None) -> None:
        self.cause, self.stopped = cause, stopped


@contextmanager
def copy_of_halfway() -> Iterator[Path]:
    """Yields a temporary copy of Halfway for child processes to import, so they need no access to the installed one.

    The copy is compiled to bytecode once here, which saves most of each child's start-up time.
    """
    package = Path(__file__).parents[3]
    with TemporaryDirectory(prefix="halfway-") as name:
        folder = Path(name).resolve()
        for file in (*package.rglob("*.py"), *package.glob("spaces/*/*.txt")):
            copy = folder / "halfway" / file.relative_to(package)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
        unset = ("PYTHONDONTWRITEBYTECODE", "PYTHONPYCACHEPREFIX")
        environment = {name: value for name, value in os.environ.items() if name not in unset}
        subprocess.run(_command(folder, "pass"), env=environment, check=True)
        yield folder


def _command(library: Path, statement: str) -> list[str]:
    program = f"import sys; sys.path.insert(0, {str(library)!r}); import {child.__name__} as child; {statement}"
    return [sys.executable, "-P", "-c", program]


class SandboxedProcess:
    """A sandboxed child process, and the thread that kills it if it exceeds a limit."""

    def __init__(
        self, library: Path, folder: Path, sandbox: Sandbox, stop: threading.Event, entry: str = "main"
    ) -> None:
        """`entry` names the function in the `child` module that the new process runs."""
        streams = subprocess.PIPE, subprocess.PIPE, subprocess.DEVNULL
        self._child = ChildProcess(_command(library, f"child.{entry}()"), streams, folder, sandbox)
        self._sandbox, self._stop, self._is_closing = sandbox, stop, threading.Event()
        self._deadline = inf
        self._exceeded: ProcessEnded | None = None
        self._watcher = threading.Thread(target=self._watch)
        self._watcher.start()

    def ask(self, request: object, seconds: float) -> bytes:
        process = self._child.process
        assert process.stdin and process.stdout
        self._deadline = monotonic() + 2 * seconds + GRACE_SECONDS
        with suppress(OSError):  # If the process has ended, the read below finds no reply.
            process.stdin.write(pickle.dumps(request))
            process.stdin.flush()
        line: bytes = process.stdout.readline(MAX_REPLY)
        if line.endswith(b"\n"):
            self._deadline = inf
            return line
        if len(line) == MAX_REPLY:
            raise ProcessEnded(Message("endless_output"), "endless_output")
        self._watcher.join()
        if self._exceeded:
            raise self._exceeded
        if monotonic() > self._deadline:
            raise ProcessEnded(Message("endless_loop", seconds=seconds), "endless_loop")
        raise ProcessEnded(Message("python_ended", status=process.returncode))

    def _watch(self) -> None:
        process = self._child.process
        try:
            while not self._is_closing.wait(CHECK_SECONDS):
                if process.poll() is not None or self._stop.is_set() or monotonic() > self._deadline:
                    return
                if limit := self._sandbox.exceeded_limit(process.pid):
                    self._exceeded = ProcessEnded(limit)
                    return
        finally:
            self._child.end()

    def close(self) -> None:
        self._is_closing.set()
        self._watcher.join()
        for pipe in filter(None, (self._child.process.stdin, self._child.process.stdout)):
            with suppress(OSError):
                pipe.close()


class ConfinedRunner:
    """Runs a submitted function in a sandbox. If the process dies, that run fails and the next gets a new process.

    Raises InputError if the file cannot be loaded, a reply is not genuine, or the submission has used up its time.
    Raises `ProcessEnded` once the process has ended too often.
    """

    def __init__(self, text: str, folder: Path, sandbox: Sandbox, library: Path, stop: threading.Event) -> None:
        self._text, self._stop = text, stop
        self._new_process = partial(SandboxedProcess, library, folder, sandbox, stop)
        self._process: SandboxedProcess | None = None
        self._signatures: Sequence[Signature] | None = None
        self._seconds_left: float = SUBMISSION_SECONDS
        self._endings = 0

    @property
    def signatures(self) -> Sequence[Signature]:
        return self._load() if self._signatures is None else self._signatures

    def run(self, job: Job) -> Run:
        if not self._process:
            self._load()
        try:
            return self._ask(child.request_for(job), job.limits.seconds, lambda line: read_run(line, job))
        except ProcessEnded as ended:
            self.close()
            self._endings += 1
            if self._endings == MAX_RESTARTS:
                raise
            return Run([], [], Answer(), CodeFault(None, ended.cause, []), ended.stopped)

    def close(self) -> None:
        if self._process:
            self._process.close()
            self._process = None

    def _load(self) -> Sequence[Signature]:
        self._process = self._new_process()
        try:
            loaded = self._ask(self._text, child.LOADING_SECONDS, read_signatures)
        except ProcessEnded as ended:
            loaded = ended.cause
        if isinstance(loaded, Message):
            raise InputError("function", "file_not_loaded", cause=loaded)
        self._signatures = loaded
        return loaded

    def _ask(self, request: object, seconds: float, read: Callable[[bytes], Reply]) -> Reply:
        assert self._process
        if self._seconds_left <= 0 or self._stop.is_set():
            raise InputError("function", "submission_too_slow", seconds=SUBMISSION_SECONDS)
        began = monotonic()
        try:
            line = self._process.ask(request, seconds)
        finally:
            self._seconds_left -= monotonic() - began
        try:
            return read(line)
        except ValueError:
            raise InputError("function", "reply_not_genuine") from None

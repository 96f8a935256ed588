"""A fresh folder for one submission, and the restrictions on the processes that run in it."""

import ctypes
import os
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import Any, NamedTuple

from halfway.checking.confinement.limits import MAX_MEMORY, MEGABYTE, exceeded_limit, kernel_limits
from halfway.checking.confinement.readable import environment, system_files
from halfway.checking.confinement.syscalls import syscall_filter
from halfway.messages import InputError, Message, excerpt

JAVA_OPTIONS = f"-Xmx{MAX_MEMORY * 3 // 4 // MEGABYTE}m -XX:+UseSerialGC -XX:-UsePerfData"
"""By default, Java sizes its heap by the machine's memory, and would exceed the limit before collecting garbage."""
_PR_SET_NO_NEW_PRIVS, _CAPABILITY_VERSION = 38, 0x20080522


class Confinement(NamedTuple):
    """The restrictions that are the same for every submission: the readable files, and the kernel's limits."""

    readable: Sequence[Path]
    limits: dict[int, int]


class Sandbox(NamedTuple):
    """The temporary folder in which one submission runs, with the restrictions on its processes."""

    root: Path
    confinement: Confinement | None
    """None if the user asked for the code to run unconfined."""
    may_build: bool = False
    """Whether a process in the sandbox may make a file executable, as a compiler does."""

    @property
    def writable(self) -> Path:
        return self.root / "work"

    @property
    def files(self) -> Path:
        """The copy of the submission."""
        return self.writable / "submission"

    @property
    def scratch(self) -> Path:
        """The folder that the submission's processes use as HOME and TMPDIR."""
        return self.writable / "scratch"

    @property
    def inputs(self) -> Path:
        """Where Halfway puts files that the submission may read but not change."""
        return self.root / "inputs"

    def also_reading(self, folder: Path) -> "Sandbox":
        if not self.confinement:
            return self
        return self._replace(confinement=self.confinement._replace(readable=[*self.confinement.readable, folder]))

    def environment(self) -> dict[str, str]:
        if not self.confinement:
            return dict(os.environ)
        return environment(self.scratch) | {"JAVA_TOOL_OPTIONS": JAVA_OPTIONS}

    def exceeded_limit(self, group: int) -> Message | None:
        return exceeded_limit(group, self.writable) if self.confinement else None

    def restriction(self) -> Callable[[], None] | None:
        """Returns the function that a new process calls, between fork and exec, to confine itself.

        All that might import a module or take a lock is done here beforehand, since other threads may be running.
        """
        if sys.platform == "win32" or not self.confinement:
            return None
        import resource

        import nono_py as nono

        allowed, limits = nono.CapabilitySet(), self.confinement.limits
        for path in (*self.confinement.readable, self.inputs):
            allow = allowed.allow_path if path.is_dir() else allowed.allow_file
            allow(str(path), nono.AccessMode.READ)
        allowed.allow_path(str(self.writable), nono.AccessMode.READ_WRITE)
        allowed.allow_file(os.devnull, nono.AccessMode.READ_WRITE)
        allowed.block_network()
        syscalls = syscall_filter(self.may_build, nono.detect_abi().has_scoping) if sys.platform == "linux" else None
        libc = ctypes.CDLL(None)
        prctl, capset = (libc.prctl, libc.capset) if syscalls else (None, None)

        def restrict() -> None:
            os.umask(0o077)
            nono.apply(allowed)
            if syscalls:
                _drop_privileges(prctl, capset)
                syscalls.load()
            for kind, limit in limits.items():
                resource.setrlimit(kind, (limit, limit))

        return restrict


def _drop_privileges(prctl: Any, capset: Any) -> None:
    """Drops all capabilities, so that code run as root, as in many containers, cannot raise its own limits."""
    header, no_capabilities = (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION, 0), (ctypes.c_uint32 * 6)()
    if prctl(_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) or capset(header, no_capabilities):
        raise PermissionError


@contextmanager
def new_sandbox(confinement: Confinement | None) -> Iterator[Sandbox]:
    folder = TemporaryDirectory(prefix="halfway-", ignore_cleanup_errors=True)
    try:
        sandbox = Sandbox(Path(folder.name).resolve(), confinement)
        for each in (sandbox.files, sandbox.scratch, sandbox.inputs):
            each.mkdir(parents=True)
        yield sandbox
    finally:
        with suppress(RecursionError):  # Folders nested a thousand deep must not end the whole class's check.
            folder.cleanup()


def set_up_confinement(private: Iterable[Path], command: Sequence[str] = ()) -> Confinement:
    """Returns the restrictions for running submissions. `command` is the user's own command, if any.

    Raises InputError unless confinement works on this machine and hides the `private` paths.
    """
    if cause := _why_unavailable():
        raise InputError("submissions", "cannot_confine", cause=cause)
    confinement = Confinement(system_files(command), kernel_limits())
    for path in (*private, Path.home(), Path(gettempdir())):
        for folder in confinement.readable:
            if path.resolve().is_relative_to(folder):
                raise InputError("submissions", "cannot_hide", path=excerpt(path, 200), folder=excerpt(folder, 200))
    if cause := _why_trial_fails(confinement):
        raise InputError("submissions", "cannot_confine", cause=cause)
    return confinement


def _why_unavailable() -> Message | None:
    if sys.platform not in ("linux", "darwin"):
        return Message("confinement_needs_unix")
    try:
        import nono_py as nono

        # Before Linux 6.2, Landlock lets a program empty a file that it may not write.
        if not nono.is_supported() or (sys.platform == "linux" and not nono.detect_abi().has_truncate):
            return Message("confinement_needs_landlock")
        if sys.platform == "linux":
            syscall_filter(False, True)
    except (ImportError, OSError, RuntimeError) as error:
        return Message("confinement_needs_library", error=excerpt(error, 200))
    return None


def _why_trial_fails(confinement: Confinement) -> Message | None:
    """Tests confinement, and returns why it failed.

    Python must start, and must be refused a file outside its folder.
    """
    probe = "import sys\ntry: open(sys.argv[1])\nexcept PermissionError: print('refused')"
    with new_sandbox(confinement) as sandbox:
        outside = sandbox.root / "outside.txt"
        outside.touch()
        try:
            done = subprocess.run(
                [sys.executable, "-c", probe, outside],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                cwd=sandbox.files,
                env=sandbox.environment(),
                preexec_fn=sandbox.restriction(),
                timeout=60,
            )
        except (OSError, subprocess.SubprocessError) as error:
            return Message("confinement_trial_failed", error=excerpt(error, 200))
    if done.returncode:
        return Message("confinement_trial_failed", error=excerpt(done.stderr.decode(errors="replace")[-200:], 200))
    return None if done.stdout.strip() == b"refused" else Message("confinement_not_enforced")

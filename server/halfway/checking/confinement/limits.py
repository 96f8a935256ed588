"""Limits on a submission's memory, processes and files.

The kernel's limits apply to one process or one file. So the totals are also measured from outside, while it runs.
"""

import os
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from halfway.messages import Message

MEGABYTE = 2**20
MAX_MEMORY, MAX_DISK = 1024 * MEGABYTE, 256 * MEGABYTE
MAX_PROCESSES, MAX_THREADS, MAX_FILES = 32, 256, 10_000
CHECK_SECONDS = 0.05
"""The time between measurements."""
_RESERVED_MEMORY = 4 * MAX_MEMORY
"""The limit on reserved memory is higher, since Java and programs with huge arrays reserve far more than they use."""


def kernel_limits() -> dict[int, int]:
    """The values to pass to `setrlimit` in each confined process."""
    if sys.platform == "win32":
        return {}
    import resource

    wanted = {resource.RLIMIT_CORE: 0, resource.RLIMIT_FSIZE: MAX_DISK // 2, resource.RLIMIT_NOFILE: 256}
    # The kernel counts all of the user's processes, and on Linux their threads, including other submissions'.
    wanted[resource.RLIMIT_NPROC] = _running_tasks() + 4 * MAX_THREADS * (os.cpu_count() or 1)
    if sys.platform == "linux":
        wanted[resource.RLIMIT_DATA] = _RESERVED_MEMORY
    ceilings = {kind: resource.getrlimit(kind)[1] for kind in wanted}
    return {
        kind: limit if ceilings[kind] == resource.RLIM_INFINITY else min(limit, ceilings[kind])
        for kind, limit in wanted.items()
    }


def _running_tasks() -> int:
    return sum(process.info["num_threads"] or 1 for process in psutil.process_iter(["num_threads"]))


def exceeded_limit(group: int, folder: Path) -> Message | None:
    """Names a limit that the processes in this process group, or the files in this folder, have passed."""
    memory = processes = threads = 0
    for pid in psutil.pids():
        with suppress(psutil.Error, OSError):
            if os.getpgid(pid) == group:
                process = psutil.Process(pid)
                processes += 1
                threads += process.num_threads()
                memory += process.memory_info().rss
        if processes > MAX_PROCESSES or threads > MAX_THREADS:
            return Message("too_many_processes", processes=MAX_PROCESSES, threads=MAX_THREADS)
    if memory > MAX_MEMORY:
        return Message("too_much_memory", megabytes=MAX_MEMORY // MEGABYTE)
    if _is_overfull(folder):
        return Message("too_much_written", megabytes=MAX_DISK // MEGABYTE, files=MAX_FILES)
    return None


def _is_overfull(folder: Path) -> bool:
    """Whether the folder holds too many files or too many bytes."""
    size = count = 0
    unvisited = [str(folder)]
    while unvisited:
        try:
            with os.scandir(unvisited.pop()) as entries:
                for entry in entries:
                    count += 1
                    size += entry.stat(follow_symlinks=False).st_size
                    if size > MAX_DISK or count > MAX_FILES:
                        return True
                    if entry.is_dir(follow_symlinks=False):
                        unvisited.append(entry.path)
        except (FileNotFoundError, NotADirectoryError):
            continue  # The program has just deleted it.
        except OSError:
            return True  # A folder that cannot be measured could hold any amount.
    return False

"""The queue that shares one process's time and memory among its requests.

Every request is a job. One job runs at a time, until its next `pacing.pause`. The turn then goes to the job that has
used the least time. A job that runs for longer than `GRACE_SECONDS` must reserve its memory. If there is not enough, an
ordinary job waits and a large job is refused.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from time import monotonic, thread_time

from halfway.messages import InputError
from halfway.operations.host import Busy
from halfway.search.pacing import pacer

TIME_SLICE = 0.01
"""How many seconds a job may work before its next pause lets another job run."""
GRACE_SECONDS = 0.03
"""How many seconds any job may work without reserving memory. Most jobs finish within this time."""
LARGE_JOB_PENALTY = 1.0
"""A large job is scheduled as if it had already used this many seconds, so that ordinary jobs go first."""
TURN_TIMEOUT = 0.25
"""A job loses its turn after this many seconds, so that work that cannot pause, such as compiling, blocks nobody."""
MAX_LARGE_JOBS = 16
"""Each large job reserves at least `memory / MAX_LARGE_JOBS`, since even a job that stores nothing takes a thread."""
MAX_ORDINARY_JOBS = 450
"""The most long-running jobs at once. The server's other threads are left for the page and for quick requests."""


class ClientDisconnected(Exception):
    """The client closed its connection before the reply was finished."""


class JobQueue:
    """Gives jobs their turns, and keeps count of the memory that they have reserved."""

    def __init__(self, memory: int) -> None:
        self.memory, self.reserved = memory, 0
        self.long_jobs: set[QueuedJob] = set()
        """The jobs that have run for longer than `GRACE_SECONDS`."""
        self.numbers = count()
        self._lock = threading.Lock()
        self._waiting: set[QueuedJob] = set()
        self._working: QueuedJob | None = None
        self._given_at = 0.0

    def wait_for_turn(self, job: "QueuedJob") -> None:
        """Gives up this job's turn, if it has one, and waits for another."""
        with self._lock:
            job.called.clear()
            self._waiting.add(job)
            self._pass_on(job)
        while not job.called.wait(TURN_TIMEOUT):
            with self._lock:
                self._pass_on(None)

    def end_turn(self, job: "QueuedJob") -> None:
        with self._lock:
            self._pass_on(job)

    def reserve(self, job: "QueuedJob") -> None:
        """Reserves the job's memory. If too little is free, a large job raises Busy and an ordinary job gets none."""
        with self._lock:
            least = self.memory // MAX_LARGE_JOBS if job.is_large else 0
            size = min(max(job.memory, least), self.memory)
            fits = self.reserved + size <= self.memory
            if job.is_large and not fits:
                raise Busy
            self.long_jobs.add(job)
            if fits:
                self.reserved += size
                job.reserved = size

    def release(self, job: "QueuedJob") -> None:
        with self._lock:
            self.long_jobs.discard(job)
            self.reserved -= job.reserved or 0
            job.reserved = None

    def _pass_on(self, done: "QueuedJob | None") -> None:
        """Ends the current turn if it is `done`'s or has timed out, and gives a free turn to the next job."""
        if self._working is done or monotonic() - self._given_at > TURN_TIMEOUT:
            self._working = None
        if self._working or not self._waiting:
            return
        # Of the jobs that could not reserve memory, only the oldest may run, so only one exceeds the limit at a time.
        lacking = {job for job in self._waiting if job in self.long_jobs and job.reserved is None}
        able = [*self._waiting - lacking, *sorted(lacking, key=lambda job: job.number)[:1]]
        self._working = min(able, key=lambda job: (max(job.used, LARGE_JOB_PENALTY if job.is_large else 0), job.number))
        self._waiting.remove(self._working)
        self._given_at = monotonic()
        self._working.called.set()


class QueuedJob:
    """One request's place in the queue. It is the `pacer` that `pacing.pause` calls while the request runs."""

    def __init__(self, queue: JobQueue, is_gone: Callable[[], bool], seconds: float) -> None:
        self._queue, self._is_gone = queue, is_gone
        self.number = next(queue.numbers)
        self.called = threading.Event()
        self.used = self._since = 0.0
        """The CPU seconds that this job's thread has used. Waiting on a busy server does not use up its budget."""
        self.seconds = seconds
        self.is_large, self.memory = False, 0
        self.reserved: int | None = None

    def expect(self, is_large: bool, memory: int = 0) -> None:
        """Declares the size of the work that the job is about to do. Until then, the job counts as ordinary."""
        self._queue.release(self)
        self.is_large, self.memory = is_large or len(self._queue.long_jobs) >= MAX_ORDINARY_JOBS, memory

    @property
    def may_be_refused(self) -> bool:
        return self.is_large and self.reserved is None

    @contextmanager
    def working(self) -> Iterator[None]:
        """Holds a turn for the length of the block."""
        self._take_turn()
        token = pacer.set(self)
        try:
            yield
        finally:
            pacer.reset(token)
            self._give_up_turn()

    @contextmanager
    def aside(self) -> Iterator[None]:
        """Gives up the turn for the length of the block, and then queues for another."""
        self._give_up_turn()
        try:
            yield
        finally:
            self._take_turn()

    def pause(self) -> None:
        if thread_time() - self._since >= TIME_SLICE:
            self.used += thread_time() - self._since
            self._take_turn()
            self.check()

    def check(self) -> None:
        """Stops the job if its client has left or its time is up, and reserves memory once the grace period is over."""
        if self._is_gone():
            raise ClientDisconnected
        if self.used > self.seconds:
            raise InputError("max_seconds", "over_time", seconds=self.seconds)
        if self.used > GRACE_SECONDS and self.reserved is None:
            self._queue.reserve(self)

    def close(self) -> None:
        self._queue.release(self)

    def _take_turn(self) -> None:
        self._queue.wait_for_turn(self)
        self._since = thread_time()

    def _give_up_turn(self) -> None:
        self.used += thread_time() - self._since
        self._queue.end_turn(self)

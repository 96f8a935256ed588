"""Where long work lets other work run. On its own it never waits; a server sets a pacer for each request."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from contextvars import ContextVar
from typing import Protocol, TypeVar

Item = TypeVar("Item")

work_time: Callable[[], float] = getattr(time, "thread_time", time.perf_counter)
"""The seconds that this thread has worked, so that a busy server does not use up a search's budget.

Python in a browser has one thread and no such clock, and there the time of day serves as well.
"""


class Pacer(Protocol):
    def pause(self) -> None: ...

    def aside(self) -> AbstractContextManager[None]:
        """Gives up the turn for as long as the work waits for something else."""


pacer: ContextVar[Pacer | None] = ContextVar("pacer", default=None)


def pause() -> None:
    """May end a slice of work: it can wait for a turn, or raise to stop the work."""
    if current := pacer.get():
        current.pause()


def paced(items: Iterable[Item], every: int = 500) -> Iterator[Item]:
    for count, item in enumerate(items, 1):
        yield item
        if count % every == 0:
            pause()


@contextmanager
def holding(lock: threading.Lock) -> Iterator[None]:
    """Takes a lock that another piece of work may hold across its pauses."""
    current = pacer.get()
    with ExitStack() as held:
        with current.aside() if current and lock.locked() else nullcontext():
            held.enter_context(lock)
        yield

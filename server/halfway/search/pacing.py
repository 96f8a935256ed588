"""Lets long computations give other work a turn.

By default these functions never wait for a turn. A server makes them do so by setting a pacer for each request.
"""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from contextvars import ContextVar
from typing import Protocol, TypeVar

Item = TypeVar("Item")

work_time: Callable[[], float] = getattr(time, "thread_time", time.perf_counter)
"""Returns the seconds of processor time that this thread has used, so other work does not use up its budget.

Python in a browser has no such clock. It also has only one thread, so elapsed time works just as well there.
"""


class Pacer(Protocol):
    def pause(self) -> None: ...

    def aside(self) -> AbstractContextManager[None]:
        """Returns a context in which this work gives up its turn, for use while it waits for something else."""


pacer: ContextVar[Pacer | None] = ContextVar("pacer", default=None)


def pause() -> None:
    """Marks a point at which long work can be interrupted. The pacer may wait for a turn, or raise to stop the work."""
    if current := pacer.get():
        current.pause()


def paced(items: Iterable[Item], every: int = 500) -> Iterator[Item]:
    for count, item in enumerate(items, 1):
        yield item
        if count % every == 0:
            pause()


@contextmanager
def holding(lock: threading.Lock) -> Iterator[None]:
    """Holds a lock, and gives up the turn while waiting for it, since the current holder may need a turn to finish."""
    current = pacer.get()
    with ExitStack() as held:
        with current.aside() if current and lock.locked() else nullcontext():
            held.enter_context(lock)
        yield

"""Stops a user's code that runs for too long, at a line of its own.

The code runs at full speed while a signal interrupts it many times a second to look at the clock. Only when its time
is up is it traced, so that it is stopped at its next line and never half-way through one of Halfway's functions.
Where there is no such signal (on Windows, and outside the main thread) it is traced throughout, which is slower.
"""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dis import opmap
from pathlib import Path
from types import FrameType
from typing import Any
from weakref import finalize

from halfway.messages import Message
from halfway.search.pacing import work_time
from halfway.spaces.python.faults import IS_IN_PAGE, YOURS, Stopped
from halfway.spaces.python.surroundings import surroundings

TICK_SECONDS = 0.02
"""The interval between signals. In the page, `static/engine/worker.js` sends the signal at the same rate."""
_IDLE_SECONDS = TICK_SECONDS / 50
"""Code that has worked for less than this since the last tick is waiting for something."""
_LINES_BETWEEN_LOOKS = 500
_OURS = str(Path(__file__).parents[2])
_SPIN = bytes([opmap["JUMP_BACKWARD"], 1])
"""The bytecode of `while True: pass` in Python 3.11. It never starts a new line, so line tracing would miss it."""


def time_limit(seconds: float, each_call: bool = False) -> AbstractContextManager[None]:
    """Stops a user's code after this many seconds in total or, with `each_call`, in any single call to it.

    The code runs inside `surroundings`, so it cannot block on input or on an empty queue.
    """
    return _Watch(seconds, each_call)


class _Watch:
    def __init__(self, seconds: float, each_call: bool) -> None:
        self._seconds, self._each_call = seconds, each_call
        self._spent, self._last_look, self._lines = 0.0, work_time(), 0
        self._call: FrameType | None = None
        """The outermost frame of the call that is being timed."""
        self._is_on = self._is_overdue = False

    def __enter__(self) -> None:
        self._callers = set(_stack(sys._getframe(1)))
        self._tracer_before = sys.gettrace()
        with ExitStack() as stack:
            stack.enter_context(surroundings())
            if hasattr(signal, "SIGALRM") and threading.current_thread() is threading.main_thread():
                stack.enter_context(_ticking(self._on_tick))
            else:
                sys.settrace(self._on_call)
            self._undo = stack.pop_all()
        self._is_on = True

    def __exit__(self, *_: object) -> None:
        self._is_on = False
        if sys.gettrace() is not self._tracer_before:
            sys.settrace(self._tracer_before)
        self._undo.close()
        self._callers.clear()
        self._call = None

    def _is_watched(self, frame: FrameType) -> bool:
        file = frame.f_code.co_filename
        if self._each_call:
            return file == YOURS
        return not file.startswith(_OURS) and frame not in self._callers

    def _look_at_clock(self, frame: FrameType | None, is_tick: bool) -> None:
        """Counts the time that this thread has worked or waited, but not the time that other programs took from it."""
        worked = work_time() - self._last_look
        self._last_look += worked
        self._spent += TICK_SECONDS if is_tick and worked < _IDLE_SECONDS else worked
        if self._each_call:
            call = next(filter(self._is_watched, reversed([*_stack(frame)])), None)
            if call is None or call is not self._call:
                self._call, self._spent = call, 0.0
        self._is_overdue = self._spent > self._seconds

    def _on_tick(self, frame: FrameType | None) -> None:
        if not self._is_on or frame is None:
            return
        was_overdue = self._is_overdue
        self._look_at_clock(frame, is_tick=True)
        if not self._is_overdue:
            return
        is_in_ours = frame.f_code.co_filename.startswith(_OURS)
        if was_overdue and not is_in_ours and any(map(self._is_watched, _stack(frame))):
            raise self._stop()  # The code has not reached another line, so it is stuck inside the current one.
        self._trace_running_code()

    def _trace_running_code(self) -> None:
        if self._is_on:
            for frame in _stack(sys._getframe()):
                if tracer := self._on_call(frame):
                    frame.f_trace = tracer
            sys.settrace(self._on_call)

    def _on_call(self, frame: FrameType, *_: Any) -> Any:
        if not self._is_on or not self._is_watched(frame):
            return None
        if _SPIN in frame.f_code.co_code:
            frame.f_trace_opcodes = True
        return self._on_line

    def _on_line(self, frame: FrameType, event: str, _: Any) -> Any:
        self._lines += 1
        if self._is_overdue or self._lines % _LINES_BETWEEN_LOOKS == 0:
            self._look_at_clock(frame, is_tick=False)
            if self._is_on and self._is_overdue and event in ("line", "opcode") and not _is_cleaning_up(frame):
                raise self._stop()
        return self._on_line

    def _stop(self) -> Stopped:
        """Returns the exception that stops code that has run for too long.

        A bare `except:` can swallow the exception, so tracing begins again when the exception is discarded.
        """
        sys.settrace(None)
        stopped = Stopped(Message("endless_loop", seconds=self._seconds))
        finalize(stopped, self._trace_running_code)
        return stopped


def _is_cleaning_up(frame: FrameType) -> bool:
    """Whether this frame is running a weak reference's finalizer.

    An exception that is raised in a finalizer, such as the one in `_stop`, is printed and ignored.
    """
    return frame.f_globals.get("__name__") == "weakref"


def _stack(frame: FrameType | None) -> Iterator[FrameType]:
    while frame:
        yield frame
        frame = frame.f_back


@contextmanager
def _ticking(on_tick: Callable[[FrameType | None], None]) -> Iterator[None]:
    """Borrows the alarm signal. An alarm that was already set goes on afterwards, with the time that it has left."""
    handler = signal.signal(signal.SIGALRM, lambda _, frame: on_tick(frame))
    began = time.monotonic()
    delay, interval = (0, 0) if IS_IN_PAGE else signal.setitimer(signal.ITIMER_REAL, TICK_SECONDS, TICK_SECONDS)
    try:
        yield
    finally:
        if not IS_IN_PAGE:
            signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, signal.SIG_DFL if handler is None else handler)
        if delay:
            signal.setitimer(signal.ITIMER_REAL, max(delay - (time.monotonic() - began), 1e-3), interval)

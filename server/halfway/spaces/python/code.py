"""Runs the text of a user's code, where that is allowed, and says in the user's terms how it failed."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dis import opmap
from functools import wraps
from pathlib import Path
from traceback import walk_tb
from types import FrameType, ModuleType
from typing import Any, NamedTuple
from weakref import finalize

from halfway.messages import InputError, Message, excerpt
from halfway.search.pacing import work_time

YOURS = "<your code>"
"""The file name of every text that is run."""
MAX_CHARACTERS = 100_000
_OURS = str(Path(__file__).parents[2])
_LINES_BETWEEN_LOOKS, _CALLS_WATCHED = 500, 2_000
_SPIN = bytes([opmap["JUMP_BACKWARD"], 1])
"""`while True: pass` in Python 3.11, which never begins a new line."""

may_run: ContextVar[bool] = ContextVar("may_run", default=False)
"""Set only by a browser's engine, and by a command whose user named the file. A server never sets it."""


class Stopped(BaseException):
    """Raised through a user's code to end it. `except Exception` does not catch it."""

    def __init__(self, cause: Message) -> None:
        self.cause = cause


class Misuse(Exception):
    """A user's code asked `problem` for something that makes no sense."""


class Mishap(NamedTuple):
    line: int | None
    words: Message
    frames: list[tuple[int, str]]
    """The line and the function of each of the user's own frames, outermost first."""


def fault_of(error: BaseException, file: str = YOURS) -> Mishap:
    frames = [
        (line, frame.f_code.co_name) for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == file
    ]
    line, cause = frames[-1][0] if frames else None, f"{type(error).__name__}: {error}".removesuffix(": ")
    if isinstance(error, SyntaxError) and error.filename == file:
        line, cause = error.lineno, f"{type(error).__name__}: {error.msg}"
    words = Message("raised", error=excerpt(cause, 300).rstrip("."))
    if isinstance(error, Stopped | Misuse):
        words = error.cause if isinstance(error, Stopped) else error.args[0]
    elif isinstance(error, InputError):
        words = error.message
    elif isinstance(error, MemoryError | RecursionError):
        words = Message("out_of_memory" if isinstance(error, MemoryError) else "endless_recursion")
    return Mishap(line, Message("on_that_line", line=line, fault=words) if line else words, frames[-8:])


@contextmanager
def blamed_on(field: str) -> Iterator[None]:
    """Turns whatever a user's text raises into an InputError with its line."""
    try:
        yield
    except (Exception, SystemExit, Stopped) as error:
        fault = fault_of(error)
        raise InputError(field, fault.words.code, **fault.words.values) from None


def guarded(function: Callable[..., Any], field: str) -> Callable[..., Any]:
    @wraps(function)
    def call(*given: Any) -> Any:
        try:
            result = function(*given)
            return [*result] if isinstance(result, Iterator) else result
        except BaseException:  # Entered only now, since a search makes a great many calls.
            with blamed_on(field):
                raise

    return call


def run_text(text: str, field: str, is_trusted: bool = False) -> dict[str, Any]:
    """Returns the names that the text defines. It runs as a module, so what is under `__main__` is left out."""
    if not is_trusted and not may_run.get():
        raise InputError(field, "code_runs_in_the_page")
    if len(text) > MAX_CHARACTERS:
        raise InputError(field, "text_too_long", limit=MAX_CHARACTERS)
    module = sys.modules["yours"] = ModuleType("yours")  # A dataclass looks its module up.
    with blamed_on(field):
        exec(compile(text.removeprefix("\ufeff"), YOURS, "exec"), vars(module))
    return vars(module)


@contextmanager
def time_limit(seconds: float, each_call: bool = False) -> Iterator[None]:
    """Stops a user's code that has run for so long: in all, or else in any one call that Halfway makes to a text.

    Watching makes Python several times slower, so only the first calls to a text are watched.
    """
    lines, deadline, calls, is_on = 0, 0.0, 0, True

    def enter(frame: FrameType, *_: Any) -> Any:
        nonlocal lines, deadline, calls
        file = frame.f_code.co_filename
        if file != YOURS if each_call else file.startswith(_OURS):
            return None
        if each_call and frame.f_back and frame.f_back.f_code.co_filename.startswith(_OURS):
            lines, deadline, calls = 0, 0.0, calls + 1
            if calls > _CALLS_WATCHED:
                return sys.settrace(None)
        if _SPIN in frame.f_code.co_code:
            frame.f_trace_opcodes = True
        return count

    def count(frame: FrameType, *_: Any) -> Any:
        nonlocal lines, deadline
        lines += 1
        if lines % _LINES_BETWEEN_LOOKS == 0:
            deadline = deadline or work_time() + seconds
            if work_time() > deadline:
                raise stop(frame)
        return count

    def stop(frame: FrameType) -> Stopped:
        """A bare `except:` swallows it, and Python has then ended the watch. So the watch begins again when it goes."""
        stopped = Stopped(Message("endless_loop", seconds=seconds))
        finalize(stopped, watch_again, frame)
        return stopped

    def watch_again(frame: FrameType) -> None:
        nonlocal lines
        if is_on:
            lines, frame.f_trace = -1, count
            sys.settrace(enter)

    before = sys.gettrace()
    sys.settrace(enter)
    try:
        yield
    finally:
        is_on = False
        sys.settrace(before)

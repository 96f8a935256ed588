"""Describes an exception from a user's code in terms that the user can act on."""

import sys
from traceback import walk_tb
from typing import NamedTuple

from halfway.messages import InputError, Message, excerpt
from halfway.spaces.python.languages import python_2_name

YOURS = "<your code>"
"""The file name that tracebacks show for the user's code."""
IS_IN_PAGE = sys.platform == "emscripten"


class Stopped(BaseException):
    """Raised inside a user's code to stop it. It is a BaseException so that `except Exception` does not catch it."""

    def __init__(self, cause: Message) -> None:
        self.cause = cause


class Misuse(Exception):
    """A user's code asked for something that makes no sense. Its argument is the message."""


class CannotRun(Misuse):
    """A user's code needs something that it cannot have here, such as input, or it has not been written yet."""


class CodeFault(NamedTuple):
    """Where and why a user's code failed."""

    line: int | None
    words: Message
    frames: list[tuple[int, str]]
    """The line and the function of each of the user's own frames, outermost first."""
    cannot_run: bool = False
    """Whether the code could not run here at all. That does not mean that its search is wrong."""


def fault_of(error: BaseException, file: str = YOURS) -> CodeFault:
    if isinstance(error, Stopped) and isinstance(error.__context__, CannotRun):
        # A loop that keeps retrying `input` never ends. Report the request for input as the cause.
        error = error.__context__
    frames = [
        (line, frame.f_code.co_name) for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == file
    ]
    line = frames[-1][0] if frames else None
    if isinstance(error, SyntaxError) and error.filename == file:
        line = error.lineno
    obstacle = _obstacle(error)
    words = obstacle or _cause(error, file)
    if line:
        words = Message("on_that_line", line=line, fault=words)
    return CodeFault(line, words, frames[-8:], cannot_run=obstacle is not None)


def _obstacle(error: BaseException) -> Message | None:
    """Returns what keeps the code from running here, if that is what the error shows."""
    if isinstance(error, CannotRun):
        return _message_in(error)
    if python_2 := python_2_name(error):
        return python_2
    if isinstance(error, ModuleNotFoundError) and error.name:
        name = excerpt(error.name)
        return Message("module_not_in_page", name=name) if IS_IN_PAGE else Message("module_not_found", name=name)
    return None


def _cause(error: BaseException, file: str) -> Message:
    if isinstance(error, Stopped):
        return error.cause
    if isinstance(error, Misuse):
        return _message_in(error)
    if isinstance(error, InputError):
        return error.message
    if isinstance(error, MemoryError):
        return Message("out_of_memory")
    if isinstance(error, RecursionError):
        return Message("endless_recursion", limit=sys.getrecursionlimit())
    detail = error.msg if isinstance(error, SyntaxError) and error.filename == file else str(error)
    return Message("raised", error=excerpt(f"{type(error).__name__}: {detail}".removesuffix(": "), 300).rstrip("."))


def _message_in(error: Misuse) -> Message:
    message: Message = error.args[0]
    return message

"""Runs a user's source code, where that is allowed. Other packages import what they need for that from here."""

import ast
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from functools import wraps
from types import CodeType, ModuleType
from typing import Any

from halfway.messages import InputError
from halfway.spaces.python.faults import YOURS, CodeFault, Misuse, Stopped, fault_of
from halfway.spaces.python.languages import other_language, python_2_syntax
from halfway.spaces.python.limits import time_limit
from halfway.spaces.python.surroundings import surroundings

__all__ = ["YOURS", "CodeFault", "Misuse", "Stopped", "fault_of", "guarded", "may_run", "run_text", "time_limit"]

MAX_CHARACTERS = 100_000

may_run: ContextVar[bool] = ContextVar("may_run", default=False)
"""Set only by a browser's engine, and by a command whose user named the file. A server never sets it."""


@contextmanager
def blamed_on(field: str) -> Iterator[None]:
    """Turns any exception from a user's code into an InputError that gives the line."""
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
        except BaseException:  # Entering `blamed_on` for every call would slow the search down.
            with blamed_on(field):
                raise

    return call


def run_text(text: str, field: str, is_trusted: bool = False) -> dict[str, Any]:
    """Returns the names that the text defines. It runs as a module, so what is under `__main__` is left out."""
    if not is_trusted and not may_run.get():
        raise InputError(field, "code_runs_in_the_page")
    if len(text) > MAX_CHARACTERS:
        raise InputError(field, "text_too_long", limit=MAX_CHARACTERS)
    module = sys.modules["yours"] = ModuleType("yours")  # `@dataclass` looks for the module in `sys.modules`.
    with blamed_on(field), nullcontext() if is_trusted else surroundings():
        exec(_compiled(text.removeprefix("\ufeff"), field), vars(module))
    return vars(module)


def _compiled(text: str, field: str) -> CodeType:
    try:
        tree = ast.parse(text, YOURS)
    except SyntaxError as error:
        if language := other_language(text):
            raise InputError(field, "not_python", language=language) from None
        if python_2 := python_2_syntax(error):
            raise InputError(field, "on_that_line", line=error.lineno, fault=python_2) from None
        raise
    if not tree.body:
        raise InputError(field, "no_code")
    return compile(tree, YOURS, "exec")

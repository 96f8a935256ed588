"""The variables in which a student's code can keep something from one call to the next."""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sized
from contextlib import contextmanager, suppress
from copy import deepcopy
from functools import partial
from inspect import unwrap
from queue import Queue
from types import FunctionType
from typing import Any, NamedTuple

from halfway.checking.functions.calling.signatures import names_in

MAX_ITEMS = 1000
"""A container with more items is assumed to be a precomputed table. Copying it for each run would be slow."""


class Variable(NamedTuple):
    name: str
    get: Callable[[], Any]
    set: Callable[[Any], None]


class PersistentVariables:
    """Remembers the initial values of globals, mutable defaults, class attributes and closure variables."""

    def __init__(self, functions: Iterable[Callable[..., Any]]) -> None:
        self._first: list[tuple[Variable, Any]] = []
        seen: set[int] = set()
        for function in functions:
            for variable in _variables_of(unwrap(getattr(function, "func", function)), seen):
                with suppress(Exception):  # Skip a value that cannot be copied, or an unset closure variable.
                    if _is_data(value := variable.get()):
                        self._first.append((variable, _copy(value)))

    def changed(self) -> list[str]:
        return [*dict.fromkeys(variable.name for variable, first in self._first if _differs(variable, first))]

    @contextmanager
    def reset(self, names: Collection[str] | None) -> Iterator[None]:
        """Resets the variables in `names`, or all of them if `names` is None, until the `with` block ends."""
        chosen = [pair for pair in self._first if names is None or pair[0].name in names]
        latest = [(variable, variable.get()) for variable, _ in chosen]
        for variable, first in chosen:
            variable.set(_copy(first))
        try:
            yield
        finally:
            for variable, value in latest:
                variable.set(value)


def _variables_of(owner: Any, seen: set[int]) -> Iterator[Variable]:
    """Yields the variables of `owner`, and of the functions and classes that `owner` uses from the same module."""
    if id(owner) in seen or not isinstance(owner, FunctionType | type):
        return
    seen.add(id(owner))
    if isinstance(owner, type):
        for name, value in [*vars(owner).items()]:
            yield from _variables_of(getattr(value, "__func__", value), seen)
            if not name.startswith("_"):
                yield Variable(f"{owner.__name__}.{name}", partial(getattr, owner, name), partial(setattr, owner, name))
        return
    code, names = owner.__code__, owner.__globals__
    for at, name in enumerate(code.co_varnames[code.co_argcount - len(owner.__defaults__ or ()) : code.co_argcount]):
        yield Variable(name, partial(_default, owner, at), partial(_set_default, owner, at))
    outer = [
        Variable(name, partial(getattr, cell, "cell_contents"), partial(setattr, cell, "cell_contents"))
        for name, cell in zip(code.co_freevars, owner.__closure__ or (), strict=True)
    ]
    for name in sorted(names_in(code) & names.keys()):
        outer.append(Variable(name, partial(names.get, name), partial(names.__setitem__, name)))
    for variable in outer:
        yield variable
        with suppress(ValueError):
            if getattr(value := variable.get(), "__module__", None) == owner.__module__:
                yield from _variables_of(value, seen)


def _default(function: FunctionType, at: int) -> Any:
    return (function.__defaults__ or ())[at]


def _set_default(function: FunctionType, at: int, value: Any) -> None:
    defaults = function.__defaults__ or ()
    function.__defaults__ = (*defaults[:at], value, *defaults[at + 1 :])


def _is_data(value: Any) -> bool:
    if isinstance(value, list | dict | set | deque):
        return len(value) <= MAX_ITEMS
    is_frontier = hasattr(value, "push") and not isinstance(value, type)
    return value is None or isinstance(value, int | float | str | Queue) or is_frontier


def _copy(value: Any) -> Any:
    """Copies a value. A `queue.Queue` holds a lock and cannot be copied, so it is replaced by an empty queue."""
    return type(value)() if isinstance(value, Queue) else deepcopy(value)


def _differs(variable: Variable, first: Any) -> bool:
    with suppress(Exception):
        now = variable.get()
        return (isinstance(first, Sized) and len(now) != len(first)) or bool(now != first)
    return True

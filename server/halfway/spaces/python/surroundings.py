"""The environment in which a user's code is checked: it can import the course's modules, and it cannot block.

The replaced functions affect the whole process, so each behaves as usual in a thread that is not running such code.
"""

import builtins
import io
import queue
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, NoReturn

from halfway.messages import Message
from halfway.spaces.python.faults import CannotRun, Misuse
from halfway.spaces.python.supplied import game, util

SUPPLIED = {"util": util, "game": game}

_threads_before: dict[int, int] = {}
"""For each thread that is running a user's code, how many threads there were when it began."""
_lock, _undo = threading.Lock(), ExitStack()


@contextmanager
def surroundings() -> Iterator[None]:
    thread = threading.get_ident()
    if thread in _threads_before:
        yield
        return
    with _lock:
        if not _threads_before:
            _install()
        _threads_before[thread] = threading.active_count()
    try:
        yield
    finally:
        with _lock:
            del _threads_before[thread]
            if not _threads_before:
                _undo.close()


def _install() -> None:
    _replace(sys, "stdin", _NoInput())
    _replace(queue, "SimpleQueue", _SimpleQueue)
    for owner, name, guard in _GUARDS:
        _replace(owner, name, _guarded(getattr(owner, name), guard))
    sys.meta_path.append(_SUPPLIER)
    _undo.callback(_SUPPLIER.withdraw)


def _replace(owner: object, name: str, value: object) -> None:
    _undo.callback(setattr, owner, name, getattr(owner, name))
    setattr(owner, name, value)


def _guarded(original: Callable[..., Any], guard: Callable[..., Any]) -> Callable[..., Any]:
    def call(*given: Any, **named: Any) -> Any:
        if threading.get_ident() in _threads_before:
            return guard(original, *given, **named)
        return original(*given, **named)

    return call


# Modules


class _Supplier(MetaPathFinder, Loader):
    """Supplies the course's modules. It is the last finder on the path, so a student's own `util.py` is preferred."""

    def find_spec(self, name: str, *_: Any, **__: Any) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in SUPPLIED else None

    def exec_module(self, module: ModuleType) -> None:
        names = vars(SUPPLIED[module.__name__])
        vars(module).update({name: value for name, value in names.items() if not name.startswith("__")})

    def withdraw(self) -> None:
        if self in sys.meta_path:
            sys.meta_path.remove(self)
        for name in SUPPLIED:
            if getattr(sys.modules.get(name), "__loader__", None) is self:
                del sys.modules[name]


_SUPPLIER = _Supplier()


# Input and pauses


def _refuse_input(*_: Any, **__: Any) -> NoReturn:
    raise CannotRun(Message("asks_for_input"))


class _NoInput(io.TextIOBase):
    read = readline = _refuse_input

    @property
    def buffer(self) -> "_NoInput":
        return self


def _open(original: Callable[..., Any], file: Any, *given: Any, **named: Any) -> Any:
    return _NoInput() if file in (0, "/dev/stdin") else original(file, *given, **named)


def _sleep(original: Callable[[float], None], seconds: float) -> None:
    """Skips `time.sleep`, unless the user's code has started a thread that it may be waiting for.

    A pause that is meant for a person would otherwise be repeated on hundreds of problems.
    """
    if not _is_alone():
        original(seconds)


# Queues


def _is_alone() -> bool:
    """Whether the code has started no thread, so that nothing can change a queue while it waits."""
    return threading.active_count() <= _threads_before.get(threading.get_ident(), 0)


def _get(original: Callable[..., Any], items: Any, block: bool = True, timeout: float | None = None) -> Any:
    if block and items.empty() and _is_alone():
        if timeout is None:
            raise Misuse(Message("get_from_empty_queue"))
        block = False
    return original(items, block, timeout)


def _put(original: Callable[..., Any], items: Any, item: Any, block: bool = True, timeout: float | None = None) -> None:
    if items.maxsize > 0 and block and items.full() and _is_alone():
        if timeout is None:
            raise Misuse(Message("put_in_full_queue", size=items.maxsize))
        block = False
    original(items, item, block, timeout)


class _SimpleQueue(queue.SimpleQueue[Any]):
    """A stand-in for `queue.SimpleQueue`, which is written in C, so that its methods cannot be replaced."""

    get = _guarded(queue.SimpleQueue.get, _get)


_GUARDS: list[tuple[object, str, Callable[..., Any]]] = [
    (builtins, "input", _refuse_input),
    (builtins, "open", _open),
    (time, "sleep", _sleep),
    (queue.Queue, "get", _get),  # PriorityQueue and LifoQueue inherit both methods.
    (queue.Queue, "put", _put),
]

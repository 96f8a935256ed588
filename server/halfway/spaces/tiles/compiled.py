"""Helpers for boards that are packed into 64 bits, and the compiler settings that every kernel shares."""

import pickle
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.core.caching import FunctionCache, IndexDataCacheFile
from numba.core.serialize import dumps
from numba.extending import intrinsic
from numpy.typing import NDArray

from halfway.spaces.tiles.board import Board, Shape, exits

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])

NO_MOVE = 4
"""An "arrival" is a byte that holds (the blank's cell << 3 | the move that led there). A root has NO_MOVE."""

RUNNING, SOLVED, EXHAUSTED, OVER_BUDGET, PAUSED = range(5)
"""Why a kernel returned. PAUSED asks the calling Python code for more memory, or to begin the next iteration."""


class CheckedFile:
    """Keeps each entry with its checksum, because damaged machine code loads without complaint and then crashes."""

    def __init__(self, file: IndexDataCacheFile) -> None:
        self.file, self.flush = file, file.flush

    def save(self, key: object, compiled: object) -> None:
        entry = dumps((key, compiled))
        self.file.save(key, (sha256(entry).digest(), entry))

    def load(self, key: object) -> object:
        checksum, entry = self.file.load(key) or (None, b"")
        if sha256(entry).digest() != checksum:
            return None
        saved_key, compiled = pickle.loads(entry)
        return compiled if saved_key == key else None  # A damaged index may name another signature's file.


class ForgivingCache(FunctionCache):  # type: ignore[misc]
    """A cache that never fails a search: a damaged entry is compiled again, and errors in saving are ignored."""

    _cache_file: Any

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        self._cache_file = CheckedFile(self._cache_file)

    def load_overload(self, signature: object, context: object) -> object:
        try:
            return super().load_overload(signature, context)
        except Exception:  # Unpickling a damaged file can raise anything.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: object, compiled: object) -> None:
        with suppress(Exception):
            super().save_overload(signature, compiled)


def kernel(function: Function) -> Function:
    """Compiles a function with Numba to run without the GIL, and caches the machine code on disk if possible.

    Kernels work in arrays that they are given and allocate none, so Numba's reference counting is left out.
    """
    compiled = numba.njit(nogil=True, _nrt=False)(function)
    with suppress(RuntimeError):  # Numba found no folder that it can write.
        compiled._cache = ForgivingCache(function)  # All that `cache=True` does is to set this.
    return cast(Function, compiled)


def inline(function: Function) -> Function:
    """Compiles a helper that is inlined into kernels. Python code cannot call it."""
    return cast(
        Function, numba.njit(forceinline=True, _nrt=False, no_cpython_wrapper=True, no_cfunc_wrapper=True)(function)
    )


def pack(board: Board) -> np.int64:
    """Packs a board into 64 bits, with cell 0 in the lowest four.

    The result is signed, because Numba turns a mix of signed and unsigned integers into floats.
    """
    packed = sum(tile << 4 * cell for cell, tile in enumerate(board))
    return np.int64(packed - (packed >> 63 << 64))


@inline
def wide(byte: int) -> int:
    """Converts an unsigned byte to a signed word, since Numba turns a mix of signed and unsigned into floats."""
    return np.int64(byte)  # type: ignore[return-value]


@inline
def slid(board: int, blank: int, cell: int) -> int:
    """The board after the tile in `cell` slides into the blank."""
    tile = board >> 4 * cell & 15
    return board ^ tile << 4 * cell ^ tile << 4 * blank


@cache
def onward_table(shape: Shape, order: str) -> Array:
    """Returns a table with a row for each arrival, listing the next arrivals in order, without the move back.

    Each entry is (arrival | the number of children generated up to and including it << 8). The row ends with the
    negated total number of children.
    """
    table = np.zeros((shape.cells << 3, 5), np.int64)
    for blank, legal in enumerate(exits(shape, order)):
        for came in range(NO_MOVE + 1):
            arrivals = [at << 8 | cell << 3 | move for at, (move, cell) in enumerate(legal, 1) if move != came ^ 1]
            table[blank << 3 | came, : len(arrivals) + 1] = [*arrivals, -len(legal)]
    return table


def _prefetch(_context: Any, array: Any, index: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
        address = builder.bitcast(builder.gep(data, [arguments[1]]), ir.IntType(8).as_pointer())
        word = ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [address.type, word, word, word])
        hint = builder.module.declare_intrinsic("llvm.prefetch", [address.type], kind)
        builder.call(hint, [address, word(0), word(3), word(1)])  # read, keep in every cache, data

    return numba.void(array, numba.int64), generate


prefetch: Callable[[Array, int], None] = intrinsic(_prefetch)
"""Ask the processor to start fetching `array[index]`, so that it has arrived when it is needed."""

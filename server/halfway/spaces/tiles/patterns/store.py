"""Keeps the tables in memory and in the user's cache folder. The folder is optional: it only saves time.

A cache file holds the tables, followed by their CRC-32. If the checksum is wrong, the tables are built again. Each file
is written under a temporary name and then renamed, so two processes can safely build the same tables at once.
"""

import os
import tempfile
import threading
import zlib
from collections.abc import Generator, Iterator
from contextlib import suppress
from itertools import repeat
from pathlib import Path
from time import monotonic
from typing import cast
from weakref import WeakValueDictionary

from halfway.search.pacing import holding, pause
from halfway.spaces.tiles.patterns.groups import Partition

MOST_KEPT = 4
REPORT_SECONDS = 0.2


class Fetch:
    """Tables that are being read or built.

    Each thread that needs them does the next piece of the work. The work is discarded when no thread needs them.
    """

    def __init__(self, partition: Partition) -> None:
        self.values = bytearray(partition.offsets()[-1])
        self.pieces = _fill(partition, self.values)
        self.lock = threading.Lock()


_kept: dict[Partition, bytearray] = {}
_fetches: WeakValueDictionary[Partition, Fetch] = WeakValueDictionary()


def is_at_hand(partition: Partition) -> bool:
    return partition in _kept


def prepare(partition: Partition) -> Generator[float, None, bytearray]:
    """Yields the share built, a few times a second, and returns the tables."""
    if (values := _kept.get(partition)) is not None:
        return values
    fetch = _fetches.get(partition) or _fetches.setdefault(partition, Fetch(partition))
    due = monotonic() + REPORT_SECONDS
    while True:
        with holding(fetch.lock):
            try:
                done = next(fetch.pieces)
            except BaseException:  # such as Ctrl-C in a notebook, after which the next search must begin afresh
                _fetches.pop(partition, None)
                raise
            if done == 1:
                _kept[partition] = fetch.values
                _fetches.pop(partition, None)
                for oldest in list(_kept)[:-MOST_KEPT]:
                    _kept.pop(oldest, None)
                return fetch.values
        pause()
        if monotonic() > due:
            yield done
            due = monotonic() + REPORT_SECONDS


def tables(partition: Partition) -> bytearray:
    preparing = prepare(partition)
    while True:
        try:
            next(preparing)
        except StopIteration as end:
            return cast(bytearray, end.value)


def _fill(partition: Partition, values: bytearray) -> Iterator[float]:
    """Yields 1 only when the tables are whole."""
    if not _read(partition, values):
        from halfway.spaces.tiles.patterns.build import build

        values[:] = bytes(len(values))
        yield from (min(done, 0.999) for done in build(partition, values))
        with suppress(OSError):
            _write(partition, values)
    yield from repeat(1)


def path_of(partition: Partition) -> Path:
    from platformdirs import user_cache_dir

    folder = os.environ.get("HALFWAY_CACHE") or user_cache_dir("halfway", appauthor=False)
    return Path(folder, f"patterns-1-{partition.shape}-{partition.blank}.bin")


def _checksum(partition: Partition, values: bytearray) -> bytes:
    """Returns a CRC of the tables and their partition, so that another partition's tables are never accepted."""
    return zlib.crc32(values, zlib.crc32(repr(tuple(partition.groups)).encode())).to_bytes(4, "little")


def _read(partition: Partition, values: bytearray) -> bool:
    with suppress(OSError), path_of(partition).open("rb") as file:
        return file.readinto(values) == len(values) and file.read(5) == _checksum(partition, values)
    return False


def _write(partition: Partition, values: bytearray) -> None:
    path = path_of(partition)
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        with (draft := Path(folder, path.name)).open("wb") as file:
            file.writelines((values, _checksum(partition, values)))
        draft.replace(path)

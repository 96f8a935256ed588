"""The files that a command reads and writes. A command never writes over a file that it has read."""

import io
import os
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from stat import S_ISREG
from typing import Any, BinaryIO, cast

import click

from halfway.messages import InputError, Message, excerpt
from halfway.spaces import SPACES, space_options
from halfway.spaces.files import MAX_FILE_BYTES, decode, problem_text
from halfway.spaces.python.code import may_run


def _inputs() -> list[os.stat_result | None]:
    """The files that this command has read so far. None stands for a stream that is not a file."""
    return cast(list[os.stat_result | None], click.get_current_context().meta.setdefault("halfway.inputs", []))


def read_bytes(file: BinaryIO) -> bytes:
    """Reads one byte past the limit, so that the reader can refuse a file that is too large."""
    try:
        _inputs().append(os.fstat(file.fileno()))
    except io.UnsupportedOperation:
        _inputs().append(None)
    return file.read(MAX_FILE_BYTES + 1)


def read_file(file: BinaryIO, field: str, encoding: str | None) -> str:
    return decode(read_bytes(file), field, encoding)


def protect(path: Path) -> None:
    """Records a file that other code reads as an input, so that the command never overwrites it."""
    with suppress(OSError, ValueError):
        _inputs().append(path.stat())


def note_unused_encoding(encoding: str | None) -> None:
    if encoding and not _inputs():
        click.echo(Message("encoding_unused"), err=True)


def space_texts(given: dict[str, Any], encoding: str | None) -> dict[str, str]:
    """Returns the text of each problem given by --graph, --maze and so on. A file wins over a built-in name."""
    texts = {}
    for name in filter(given.get, space_options()):
        try:
            with click.open_file(given[name], "rb") as file:
                texts[name] = problem_text(read_bytes(cast(BinaryIO, file)), name, encoding)
            if name == "python":  # The user has asked for this file to run.
                click.get_current_context().call_on_close(partial(may_run.reset, may_run.set(True)))
        except OSError:
            if not SPACES[name].built_in(given[name].lower()):
                raise InputError(name, "no_such_file", text=excerpt(given[name], 200)) from None
            texts[name] = given[name]
    return texts


def csv_output(titles: Iterable[object]) -> Callable[[Iterable[object]], object]:
    """Prints the header, and returns a function that prints a row. The encoding is UTF-8 on every system."""
    import csv

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    write_row = csv.writer(_FileForExcel() if _output_size() == 0 else sys.stdout, lineterminator="\n").writerow
    write_row(titles)
    return write_row


def _output_size() -> int | None:
    """The size of the file to which the output is redirected. None for a pipe or a terminal."""
    try:
        sys.stdout.flush()
        status = os.fstat(sys.stdout.fileno())
    except io.UnsupportedOperation:
        return None
    return status.st_size if S_ISREG(status.st_mode) else None


class _FileForExcel:
    """Excel garbles UTF-8 unless the file starts with a byte order mark, but some other programs reject the mark.

    So the mark is added only once it is needed, by writing the file again at the first character outside ASCII.
    """

    def __init__(self) -> None:
        self._ascii: list[str] | None = []

    def write(self, text: str) -> None:
        if self._ascii is not None and text.isascii():
            self._ascii.append(text)
        elif self._ascii is not None:
            written, self._ascii = "".join(self._ascii), None
            # With `2>&1` the file also holds messages, which must not be lost.
            if _output_size() == len(written.replace("\n", os.linesep)):
                sys.stdout.seek(0)
                sys.stdout.truncate()
                sys.stdout.write(f"\ufeff{written}")
        sys.stdout.write(text)


def write_file(path: Path, text: str) -> None:
    from halfway.operations.export.saving import save_text

    try:
        if _is_input(path):
            raise InputError("out", "out_is_input", text=excerpt(path, 200))
        save_text(path, text)
    except OSError as error:
        raise InputError("out", "cannot_write", text=excerpt(path, 200), reason=error.strerror) from None
    click.echo(f"Wrote {path} ({len(text.encode()) // 1000:,} KB).", err=True)


def _is_input(path: Path) -> bool:
    """Compares the files themselves, so another spelling of the name or a link makes no difference."""
    if not path.exists():
        return False
    return any(each and S_ISREG(each.st_mode) and os.path.samestat(each, path.stat()) for each in _inputs())

"""Lists the files in a folder or a zip without following links, and copies them within limits."""

import io
import os
import re
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from halfway.messages import InputError, excerpt
from halfway.spaces.files import encoding_of

C_SOURCES = (".c", ".cpp", ".cc", ".cxx", ".c++")
SOURCES = (*C_SOURCES, ".java", ".py", ".js")
MAX_BYTES, MAX_FILES = 64 * 2**20, 2_000
"""The limits for one submission, once it is unzipped."""
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError)
_CLUTTER = ("__MACOSX", "__pycache__", "venv", "Thumbs.db", "desktop.ini")
_UTF8_FLAG = 0x800


class SubmittedFile(NamedTuple):
    """A file in a folder or a zip, which has not been read yet."""

    path: PurePosixPath
    size: int
    is_executable: bool
    open: Callable[[], IO[bytes]] | None
    """Opens the file. None for a symbolic link, a device or an empty folder, where only the name is used."""

    def without_top_folder(self) -> "SubmittedFile":
        return self._replace(path=PurePosixPath(*self.path.parts[1:]))


def _is_clutter(name: str) -> bool:
    return name.startswith(".") or name in _CLUTTER


def files_in_folder(folder: Path, within: PurePosixPath | None = None) -> Iterator[SubmittedFile]:
    for entry in sorted(folder.iterdir()):
        if _is_clutter(entry.name):
            continue
        path, status = PurePosixPath(within or "", entry.name), entry.lstat()
        if stat.S_ISREG(status.st_mode):
            yield SubmittedFile(path, status.st_size, bool(status.st_mode & stat.S_IXUSR), partial(_open_file, entry))
            continue
        is_folder = stat.S_ISDIR(status.st_mode) and os.access(entry, os.R_OK | os.X_OK)
        inside = list(files_in_folder(entry, path)) if is_folder else []
        yield from inside or [SubmittedFile(path, 0, False, None)]


def _open_file(path: Path) -> IO[bytes]:
    return path.open("rb")


def files_in_zip(source: IO[bytes]) -> tuple[list[SubmittedFile], list[str]]:
    """Returns the files, and the names of any that would be unzipped outside the folder."""
    try:
        archive = zipfile.ZipFile(source)
    except _ZIP_FAULTS:
        raise InputError("submissions", "zip_unreadable") from None
    files, unsafe = [], []
    for entry, name in zip(archive.infolist(), member_names(archive.infolist()), strict=True):
        path, mode = PurePosixPath(name.replace("\\", "/")), entry.external_attr >> 16
        if path.is_absolute() or any(part == ".." or re.match(r"[A-Za-z]:", part) for part in path.parts):
            unsafe.append(name)
        elif path.parts and not any(map(_is_clutter, path.parts)):
            is_file = not name.endswith(("/", "\\")) and not stat.S_ISLNK(mode)
            opener = partial(_open_member, archive, entry) if is_file else None
            files.append(SubmittedFile(path, entry.file_size, bool(mode & stat.S_IXUSR), opener))
    folders = {folder for file in files for folder in file.path.parents}
    return [file for file in files if file.open or file.path not in folders], unsafe


def member_names(entries: Sequence[zipfile.ZipInfo]) -> list[str]:
    """The names of a zip's files, decoded correctly.

    Macs and Windows write names in their own encodings without saying so, and `zipfile` then assumes CP437.
    """
    raw = {entry: entry.filename.encode("cp437") for entry in entries if not entry.flag_bits & _UTF8_FLAG}
    foreign = b"\n".join(name for name in raw.values() if not name.isascii())
    encoding = encoding_of(foreign, "submissions") if foreign else "ascii"
    return [raw[entry].decode(encoding, "replace") if entry in raw else entry.filename for entry in entries]


def _open_member(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> IO[bytes]:
    # With other compression methods, `zipfile` expands a whole block in memory even if only a few bytes are read.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile
    return archive.open(entry)


def check_size(files: Sequence[SubmittedFile]) -> None:
    if len(files) > MAX_FILES or sum(file.size for file in files) > MAX_BYTES:
        raise InputError("submissions", "submission_too_large", megabytes=MAX_BYTES // 2**20, files=MAX_FILES)


def read(file: SubmittedFile) -> bytes:
    """Reads no more than the size that was listed, which a zip may have understated."""
    assert file.open
    try:
        with file.open() as source:
            return source.read(file.size)
    except _ZIP_FAULTS:
        raise InputError("submissions", "submitted_file_unreadable", name=excerpt(file.path, 200)) from None


def unzipped(file: SubmittedFile) -> list[SubmittedFile]:
    check_size([file])
    files, unsafe = files_in_zip(io.BytesIO(read(file)))
    if unsafe:
        raise InputError("submissions", "unsafe_zip_path", name=excerpt(unsafe[0], 200))
    return files


def copy_files(files: Sequence[SubmittedFile], folder: Path) -> None:
    check_size(files)
    for file in files:
        if not file.open:
            continue
        target = folder / file.path
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with target.open("xb") as copy:
                copy.write(read(file))
            target.chmod(0o700 if file.is_executable else 0o600)
        except (OSError, RecursionError):
            raise InputError("submissions", "submitted_file_not_copied", name=excerpt(file.path, 200)) from None

"""Unpacks the zips among a class's files, within limits."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from halfway.checking.submissions.files import member_names
from halfway.messages import InputError, Message
from halfway.spaces.files import MAX_FILE_BYTES

MAX_FILES, MAX_BYTES = 3_000, 64 * 1024 * 1024
"""The limits on the total number of files, and on their total size once unzipped."""
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError)
"""What a damaged or encrypted zip raises, depending on where the damage is."""
_CLUTTER = re.compile(r"(^|/)(__MACOSX/|\.DS_Store$)")

SkippedInput = tuple[str, Message]
"""A file or a row that was not marked, and why."""


class File(NamedTuple):
    place: str
    """The file's path, including any folders and zips that contain it."""
    data: bytes
    container: str = ""
    """The folder or zip that the teacher gave, or empty if the teacher gave this file itself."""


class Unpacker:
    """Unpacks zips, counting their files and bytes against the limits. It adds unreadable files to `problems`."""

    def __init__(self, problems: list[SkippedInput]) -> None:
        self._problems, self._count, self._size = problems, 0, 0

    def files(self, given: Iterable[File], depth: int = 0) -> Iterator[File]:
        """Yields the files, with zips unpacked.

        A workbook is yielded whole, and a Word document as the XML of its text.
        """
        for file in given:
            self._count += 1
            if self._count > MAX_FILES:
                raise InputError("file", "too_many_submitted_files", limit=MAX_FILES)
            if len(file.data) > MAX_FILE_BYTES:
                self._problems.append((file.place, Message("submitted_file_too_large", limit=MAX_FILE_BYTES // 2**20)))
            elif file.data.startswith(b"PK") and depth < 2 and not file.place.lower().endswith((".xlsx", ".csv")):
                yield from self._contents(file, depth)
            else:
                yield file

    def _contents(self, file: File, depth: int) -> Iterator[File]:
        try:
            archive = zipfile.ZipFile(io.BytesIO(file.data))
            names = member_names(archive.infolist())
        except _ZIP_FAULTS:
            self._problems.append((file.place, Message("class_zip_damaged")))
            return
        if "xl/workbook.xml" in names:
            yield file
            return
        entries = list(zip(archive.infolist(), names, strict=True))
        if "[Content_Types].xml" in names:
            members = [(entry, file.place) for entry, name in entries if name == "word/document.xml"]
        else:
            members = [(entry, f"{file.place}/{name}") for entry, name in entries if _is_wanted(entry)]
        if len(entries) < _stated_entries(file.data):
            self._problems.append((file.place, Message("class_zip_hides_files")))
        if not members:
            self._problems.append((file.place, Message("no_answers_in_file")))
        for entry, place in members:
            if (data := self._read(archive, entry, place)) is not None:
                yield from self.files([File(place, data, file.container or file.place)], depth + 1)

    def _read(self, archive: zipfile.ZipFile, entry: zipfile.ZipInfo, place: str) -> bytes | None:
        self._size += min(entry.file_size, MAX_FILE_BYTES)
        if self._size > MAX_BYTES:
            raise InputError("file", "class_zip_too_large", limit=MAX_BYTES // 2**20)
        try:
            with archive.open(entry) as member:
                return member.read(MAX_FILE_BYTES + 1)
        except _ZIP_FAULTS:
            self._problems.append((place, Message("class_zip_damaged")))
            return None


def _is_wanted(entry: zipfile.ZipInfo) -> bool:
    is_folder = entry.filename.endswith("/") and not entry.file_size
    return not is_folder and not _CLUTTER.search(entry.filename)


def _stated_entries(data: bytes) -> int:
    """The number of entries that a zip claims to have. `zipfile` ignores it, and stops early at a damaged entry."""
    count = int.from_bytes(data.rpartition(b"PK\x05\x06")[2][6:8], "little")
    return 0 if count == 0xFFFF else count  # A ZIP64 file may give its count elsewhere.

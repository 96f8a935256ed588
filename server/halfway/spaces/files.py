"""Turns a file's bytes into text."""

import codecs

from halfway.messages import InputError, excerpt

MAX_FILE_BYTES = 16 * 1024 * 1024
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "gb18030", "cp1252"]
"""The encodings in which classes save files. Given all encodings, the library takes Chinese for Korean."""


def encoding_of(data: bytes, field: str, given: str | None = None) -> str:
    if given:
        try:
            "".encode(given)
        except (LookupError, ValueError):
            raise InputError("encoding", "not_that_encoding", text=excerpt(given)) from None
        return codecs.lookup(given).name
    from charset_normalizer import from_bytes

    # Boards and mazes are mostly punctuation, which the usual threshold would take for a sign of a wrong guess.
    matches = from_bytes(data, cp_isolation=ENCODINGS, threshold=1, preemptive_behaviour=False)
    # The library ranks its matches by how much they look like prose, which a name full of accents does not.
    best = min(matches, key=lambda match: "utf_8" not in match.could_be_from_charset or b"\0" in data, default=None)
    if best is None or "\0" in str(best):
        raise InputError(field, "not_text")
    return codecs.lookup(best.encoding).name


def decode(data: bytes, field: str, encoding: str | None = None) -> str:
    if len(data) > MAX_FILE_BYTES:
        raise InputError(field, "file_too_large", limit=MAX_FILE_BYTES // 1024)
    try:
        return data.decode(encoding_of(data, field, encoding)).removeprefix("\ufeff")
    except UnicodeError:
        raise InputError("encoding", "not_that_encoding", text=excerpt(encoding)) from None

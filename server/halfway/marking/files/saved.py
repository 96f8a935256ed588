"""Reads a student's saved answers: one encoded line, which e-mail or a course site may have wrapped or quoted."""

import html
import json
import re
from collections.abc import Iterator
from typing import Any

from halfway.documents.copies import unpacked
from halfway.marking.students import Sender
from halfway.marking.submissions import Submission, SubmittedAnswer
from halfway.spaces.files import decode

PREFIX = "HALFWAY1-"
MAX_BYTES = 500_000
"""The limit on the size of one student's answers once unpacked."""
_TAG = re.compile(r"</?[A-Za-z][^<>]*>")
_WRAPPING = re.compile(r"=\r?\n|[\s>|\u00ad\u200b]")
"""Line breaks, the marks that quote a line, and the soft breaks of e-mail and web pages."""
_PACKED = re.compile(r"[\w-]*", re.A)
_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", re.A)


def text_of(name: str, data: bytes) -> str:
    """Returns a file's text. For an e-mail, returns the body and any attached text."""
    if not name.lower().endswith(".eml"):
        return decode(data, "file") if data else ""
    from email import message_from_bytes

    parts = message_from_bytes(data).walk()
    contents = (part.get_payload(decode=True) for part in parts)
    return "\n.\n".join(content.decode("latin-1") for content in contents if isinstance(content, bytes))


def packed_lines(text: str) -> Iterator[str]:
    """Yields the encoded text after each prefix. It may include words that follow the line, which `unpack` ignores."""
    _, *lines = html.unescape(_TAG.sub("", text)).split(PREFIX)
    for line in lines:
        yield _PACKED.findall(_WRAPPING.sub("", line[: 2 * MAX_BYTES]))[0]


def unpack(packed: str) -> Any:
    """Decodes a line of compressed, base64-encoded JSON. Returns None if it is damaged.

    Damage is detected because compressed data records its own end and has a checksum.
    """
    if len(packed) % 4 == 1:  # No base64 has this length, so the last letter is not part of the line.
        packed = packed[:-1]
    try:
        return json.loads(unpacked(packed, MAX_BYTES) or "")
    except (ValueError, RecursionError):
        return None


def read_saved(packed: str, place: str, sender: Sender) -> Submission | None:
    """Decodes one line of saved answers, or returns None if it is damaged."""
    match saved := unpack(packed):
        case {"set": str(fingerprint), "answers": list(questions)} if all(isinstance(each, list) for each in questions):
            answers = [
                SubmittedAnswer(question, at, given)
                for question, parts in enumerate(questions)
                for at, given in enumerate(parts)
            ]
        case _:
            return None
    typed_id, name, time = (_text(saved.get(field)) for field in ("id", "name", "time"))
    known = sender.student
    # Canvas runs a name together, as in `doejane`, so the typed name is the better one to show.
    is_run_together = known.name.islower() and " " not in known.name
    shown = name or known.name if is_run_together else known.name or name
    student = known._replace(id=known.id or typed_id, name=shown, typed_id=typed_id)
    time = time if _TIME.fullmatch(time) else ""
    return Submission(student, place, answers, fingerprint, time, sender.received, name)


def _text(value: object) -> str:
    return value.strip()[:200].encode(errors="replace").decode() if isinstance(value, str) else ""

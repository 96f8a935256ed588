"""Identifies the student who handed in a submission, from the course site's file names and metadata."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from halfway.documents.document import normalised_id
from halfway.messages import InputError
from halfway.spaces.files import decode

GRADESCOPE_METADATA = "submission_metadata.yml"
_MOODLE = re.compile(r"(?P<name>.*?)_(?P<id>\d+)_assignsubmission_.*")
_BLACKBOARD = re.compile(r".*_(?P<id>[^_]+)_attempt_(?P<received>\d{4}(?:-\d\d){5}).*")
_CANVAS = re.compile(r"(?P<name>\S*?)_(?:(?i:late)_)?(?P<id>[1-9]\d*)_(?:(?P<upload>[1-9]\d*)_.+|text\.html)")
_MAX_UPLOADS = 3
"""If more than this many Canvas-like file names all have the same ID, they are taken not to be from Canvas."""


class Student(NamedTuple):
    id: str = ""
    """The course site's ID, or else the one that the student typed."""
    name: str = ""
    email: str = ""
    typed_id: str = ""
    """The ID under which the answers were saved. It picks the student's version of each question."""
    id_source: str = ""
    """`roster` for an ID that students know and type, `site` for a course site's own, or empty for the typed ID."""

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, (self.id, self.email, self.typed_id))))

    @property
    def label(self) -> str:
        """How the student is named in a sentence."""
        return f"{self.name} ({self.id})" if self.name and self.id else self.name or self.id

    def is_known_as(self, typed_id: str) -> bool:
        known = (self.id, self.email, self.email.partition("@")[0])
        # Spreadsheets drop the zeros at the start of a number.
        return normalised_id(typed_id).lstrip("0") in {normalised_id(each).lstrip("0") for each in known if each}


class Sender(NamedTuple):
    """What a course site or a form says about one submission."""

    student: Student = Student()
    received: str = ""
    """Text that sorts in the order in which the site received this student's submissions. It may be empty."""


class Senders:
    """Tells who handed in each file of a download, from the names of the files and any metadata among them."""

    def __init__(self, places: Iterable[str]) -> None:
        self._gradescope: dict[str, list[Sender]] = {}
        self._canvas = _canvas_names({name for place in places for name in _names_in(place)})

    def add_gradescope(self, place: str, data: bytes) -> None:
        folder = "/".join(_names_in(place)[:-1])
        for name, entry in _read_yaml(data).items():
            if isinstance(entry, dict) and isinstance(entry.get(":submitters"), list):
                submitters = [each for each in entry[":submitters"] if isinstance(each, dict)]
                senders = [Sender(_submitter(each), _text(entry, ":created_at")) for each in submitters]
                self._gradescope[f"{folder}/{name}".lstrip("/")] = senders

    def of(self, place: str) -> list[Sender]:
        """Returns the senders of the file at path `place`: several for a group, or an empty list if they are unknown.

        The outermost matching name in the path is used, because a student can choose the names inside their own folder
        or zip.
        """
        names = _names_in(place)
        for depth, name in enumerate(names, 1):
            if senders := self._gradescope.get("/".join(names[:depth]).lstrip("/")):
                return senders
            if found := _MOODLE.fullmatch(name):
                return [Sender(Student(found["id"], found["name"], id_source="site"))]
            if found := _BLACKBOARD.fullmatch(name):
                return [Sender(Student(found["id"], id_source="site"), found["received"])]
            if found := self._canvas.get(name):
                received = found["upload"].zfill(20) if found["upload"] else ""
                return [Sender(Student(found["id"], found["name"], id_source="site"), received)]
        return []


def _names_in(place: str) -> list[str]:
    return [name[:255] for name in re.split(r"[/\\]", place)]


def _canvas_names(names: set[str]) -> dict[str, re.Match[str]]:
    """Finds the file names that were made by Canvas.

    Leaves out names such as `ann_2026_3_answers.txt` and `hw_3_10231_answers.txt`, which only look like Canvas's.

    In a real download each ID belongs to one name, and a class's files do not all have the same ID.
    """
    found = {name: match for name in names if (match := _CANVAS.fullmatch(name))}
    owners = defaultdict(set)
    for match in found.values():
        owners[match["id"]].add(match["name"])
    if len(owners) == 1:
        [number] = owners
        has_other_files = sum(name.lower().endswith(".txt") for name in names) > 1
        if len(found) > _MAX_UPLOADS or (len(number) < 3 and has_other_files):
            return {}
    return {name: match for name, match in found.items() if len(owners[match["id"]]) == 1}


def _read_yaml(data: bytes) -> Mapping[str, Any]:
    import yaml

    try:
        # The base loader keeps every value as text, so an ID keeps its leading zeros.
        loaded = yaml.load(decode(data, "file", "utf-8"), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except (yaml.YAMLError, RecursionError):
        loaded = None
    if not isinstance(loaded, dict):
        raise InputError("file", "metadata_damaged")
    return loaded


def _submitter(entry: Mapping[str, Any]) -> Student:
    number, email = _text(entry, ":sid"), _text(entry, ":email")
    return Student(number or email, _text(entry, ":name"), email, id_source="roster" if number else "site")


def _text(entry: Mapping[str, Any], key: str) -> str:
    value = entry.get(key)
    return value.strip() if isinstance(value, str) else ""

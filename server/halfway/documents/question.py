"""One question: a search, the parts that ask about it, their keys, and the marking of an answer to one part."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from halfway.documents.links import Params, search_keys
from halfway.documents.parts import KINDS, Part, PartMark, RunCode, write_part
from halfway.documents.parts.base import Kind, Subject
from halfway.documents.parts.base import heuristic_name as heuristic_name
from halfway.documents.parts.code import Code
from halfway.documents.parts.explanations import Explanations
from halfway.documents.worked_search import WorkedSearch
from halfway.messages import InputError
from halfway.search.planning.plan import Plan


class Question:
    def __init__(self, search: Params, subject: Subject, kinds: list[Kind]) -> None:
        self.search = search
        self.parts = [kind.part for kind in kinds]
        self._subject, self._kinds = subject, kinds
        self._explanations = [Explanations(kind) for kind in kinds]
        self._marks: dict[tuple[int, str], PartMark] = {}
        """A cache of marks, since a class gives the same few answers many times."""

    @property
    def plan(self) -> Plan | None:
        return self._subject.plan if self._subject.has_problem else None

    @property
    def worked_search(self) -> WorkedSearch:
        """Returns the question's search, step by step. Raises InputError if it is too long to work by hand."""
        return self._subject.worked_search

    @property
    def keys(self) -> list[Any]:
        """The correct answer to each part, or None for a code part or a key that a homework copy omits."""
        return [kind.key for kind in self._kinds]

    @property
    def lacks_key(self) -> bool:
        return any(kind.has_written_key and not kind.part.key for kind in self._kinds)

    @property
    def shows_h(self) -> bool:
        """Whether a part asks about h, so that the picture must show it even if the search does not use it."""
        return any(kind.needs == "graph" for kind in self._kinds)

    def key_text(self, place: int) -> str:
        return self._kinds[place].key_text()

    def described_parts(self) -> list[dict[str, Any]]:
        """Returns the data that the page needs to show each part, without the answer keys."""
        return [{**kind.described(), "line": write_part(kind.part.without_key())} for kind in self._kinds]

    def read(self, place: int, given: Any) -> dict[str, Any]:
        """Parses an answer to the part at index `place` and returns how it was understood, without marking it."""
        kind = self._kinds[place]
        if kind.is_blank(given):
            return {"read": "", "values": None, "problem": None}
        try:
            reading = kind.parse(given)
        except InputError as error:
            return {"read": "", "values": None, "problem": error.message}
        return {"read": reading.text, "values": _plain_data(reading.values), "problem": None}

    def mark(self, place: int, given: Any, run_code: RunCode | None = None, may_retry: bool = False) -> PartMark:
        """Marks an answer to the part at index `place`.

        `given` is what the page saved or the text of a cell, but it may be anything.

        If `may_retry` is true, the reason does not name the correct answer.
        """
        mark = self._explanations[place].applied_to(given, self._markers_own(place, given, run_code, may_retry))
        return mark._replace(disclosure=None) if may_retry else mark.disclosed()

    def _markers_own(self, place: int, given: Any, run_code: RunCode | None, may_retry: bool) -> PartMark:
        kind = self._kinds[place]
        if isinstance(kind, Code):
            return kind.mark_practice(given, run_code) if may_retry else kind.mark(given, run_code)
        answer = (place, repr(given))
        if answer not in self._marks:
            self._marks[answer] = kind.mark(given)
        return self._marks[answer]


def ask(search: Params, parts: Sequence[Part]) -> Question:
    """Builds a question from a search and its parts.

    Raises InputError if the question cannot be answered by hand, or if a part has no single answer.
    """
    known = search_keys()
    search = {name: trimmed(value) for name, value in search.items() if value.strip() and name in known}
    subject = Subject(with_every_rule(search))
    if not parts:
        raise InputError("parts", "question_has_no_parts")
    kinds = [KINDS[part.kind](part, subject) for part in parts]
    for kind in kinds:
        kind.check()
    return Question(search, subject, kinds)


def with_every_rule(search: Params) -> Params:
    """Returns a question's search parameters, adding any rule that the file's format only implies.

    A question's key must never change. In the file's format, A* under `course=mit` checks for repeats only along the
    path, unless the question gives `repeats`. Halfway writes that rule into each question that it makes.
    """
    method = [search.get(name, "").lower() for name in ("course", "algorithm")]
    return {"repeats": "path"} | search if method == ["mit", "astar"] else search


def trimmed(text: str) -> str:
    """Strips outer white space. A multi-line text loses only line breaks, since its spaces may be cells of a maze."""
    return text.strip("\r\n" if "\n" in text.strip() else None)


def _plain_data(value: Any) -> Any:
    if isinstance(value, list):
        return [*map(_plain_data, value)]
    return float(value) if isinstance(value, Fraction) else value

"""Marks a class's saved answers: single files, a form's export, or the zip that a course site gives."""

import io
import json
import re
import zipfile
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from string import ascii_lowercase
from typing import Any, NamedTuple

from halfway.messages import InputError, Message, excerpt
from halfway.search.pacing import paced
from halfway.spaces.files import MAX_FILE_BYTES, decode
from halfway.teaching.sets.files import QuestionSet, unpacked
from halfway.teaching.sets.parts import PartMark, mark
from halfway.teaching.tables import is_empty, read_table

MOST_FILES, MOST_BYTES, MOST_IN_AN_ANSWER = 3_000, 64 * 1024 * 1024, 100_000
"""The files in all, their bytes once unzipped, and the bytes of one student's answers once unpacked."""
_LINE = re.compile(r"HALFWAY1-((?:(?!HALFWAY1-)[\w-])*)", re.A)
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError)
"""What a damaged or encrypted zip raises, by where the damage is."""


class Script(NamedTuple):
    """One student's answers, marked."""

    student: str
    file: str
    answers: list[list[Any]]
    marks: list[list[PartMark]]
    total: float


class Pile:
    def __init__(self, questions: QuestionSet, files: Iterable[tuple[str, bytes]]) -> None:
        self._set, self._count, self._size = questions, 0, 0
        self.scripts: list[Script] = []
        self.problems: list[tuple[str, Message]] = []
        """Each file that was not marked, or that needs the teacher's eye, and why."""
        self.other_sets: Counter[str] = Counter()
        """How many answers there are to each other set, by its fingerprint."""
        by_name, fingerprint = defaultdict[str, list[Script]](list), questions.fingerprint
        for place, packed in paced((each for name, data in files for each in self._lines(name, data, 0)), 10):
            saved = _saved(packed)
            if not saved:
                self.problems.append((place, Message("answers_damaged")))
                continue
            if saved["set"] != fingerprint:
                self.other_sets[saved["set"]] += 1
                self.problems.append((place, Message("answers_foreign", name=excerpt(saved["name"]))))
                continue
            script = self._marked(place, saved)
            earlier = by_name[" ".join(script.student.casefold().split())]
            same = [each for each in earlier if each.answers == script.answers]
            if earlier:
                names = {"name": excerpt(script.student), "file": excerpt((same or earlier)[0].file, 80)}
                self.problems.append((place, Message("answers_repeated" if same else "answers_differ", **names)))
            if not same:
                earlier.append(script)
                self.scripts.append(script)
        self.scripts.sort(key=lambda script: script.student.casefold())

    @property
    def labels(self) -> list[str]:
        counts = (len(each.written.parts) for each in self._set.questions)
        return [f"{number}{ascii_lowercase[at % 26]}" for number, count in enumerate(counts, 1) for at in range(count)]

    def table(self) -> list[list[object]]:
        """Marks by student and by part, and then what was wrong."""
        worth = [part.marks for each in self._set.questions for part in each.written.parts]
        rows: list[list[object]] = [["student", "file", *self.labels, "total", "out of", "reasons"]]
        for script in self.scripts:
            marks = [each for own in script.marks for each in own]
            earned = [f"{most * each.is_right:g}" for most, each in zip(worth, marks, strict=True)]
            reasons = [
                Message("part_reason", part=label, reason=each.reason)
                for label, each in zip(self.labels, marks, strict=True)
                if not each.is_right
            ]
            rows.append([script.student, script.file, *earned, f"{script.total:g}", f"{sum(worth):g}", reasons])
        return rows

    def commonest(self) -> list[dict[str, Any] | None]:
        """For each question, the wrong step that most students took. None if no order went wrong."""
        found: list[dict[str, Any] | None] = []
        for at in range(len(self._set.questions)):
            slips = Counter(
                (each.step, each.reason) for script in self.scripts for each in script.marks[at] if each.step
            )
            found.append(
                next(
                    (
                        {"step": step, "reason": reason, "count": count}
                        for (step, reason), count in slips.most_common(1)
                    ),
                    None,
                )
            )
        return found

    def _marked(self, place: str, saved: dict[str, Any]) -> Script:
        answers, marks, total = [], [], 0.0
        for at, (written, working, right) in enumerate(self._set.questions):
            own = saved["answers"][at] if at < len(saved["answers"]) else []
            answers.append([own[place] or None if place < len(own) else None for place in range(len(right))])
            marks.append([mark(working, *each) for each in zip(written.parts, right, answers[-1], strict=True)])
            total += sum(part.marks for part, each in zip(written.parts, marks[-1], strict=True) if each.is_right)
        return Script(saved["name"].strip(), place, answers, marks, total)

    def _lines(self, name: str, data: bytes, depth: int) -> Iterator[tuple[str, str]]:
        """Yields each line of answers in a file, with where it was. A file that holds none is named."""
        self._count += 1
        if self._count > MOST_FILES:
            raise InputError("file", "too_many_answer_files", limit=MOST_FILES)
        try:
            if len(data) > MAX_FILE_BYTES:
                raise InputError("file", "answer_file_too_large", limit=MAX_FILE_BYTES // 1024**2)
            if name.lower().endswith((".csv", ".tsv", ".xlsx")):
                texts = self._rows(name, data)
            elif data.startswith(b"PK") and depth < 2:
                members = [*self._members(name, data)]
                texts = [] if members else [(name, "")]
                for member in members:
                    yield from self._lines(*member, depth + 1)
            else:
                texts = [(name, decode(data, "file") if data else "")]
        except InputError as error:
            if error.code in ("too_many_answer_files", "answers_too_large"):
                raise
            self.problems.append((name, error.message))
            return
        for place, text in texts:
            found = _LINE.findall(text)
            self.problems += [(place, Message("holds_no_answers"))] * (not found)
            yield from ((place, packed) for packed in found)

    def _rows(self, name: str, data: bytes) -> list[tuple[str, str]]:
        """Each row of a table, with where it is. The first is its header, unless it holds answers."""
        table = read_table(io.BytesIO(data), lambda titles: not is_empty(titles))
        self.problems += [(name, note) for note in table.notes]
        titles, has_sheets = table.titles or [], any(note.code == "sheets_joined" for note in table.notes)
        rows = [
            (f"{name}/{cells[len(titles) - 1]}:{line}" if has_sheets else f"{name}:{line}", " ".join(cells))
            for line, cells in table.rows
            if not is_empty(cells)
        ]
        header = " ".join(titles)
        return [(name, header), *rows] if _LINE.search(header) or not rows else rows

    def _members(self, name: str, data: bytes) -> Iterator[tuple[str, bytes]]:
        try:
            archive = zipfile.ZipFile(io.BytesIO(data))
        except _ZIP_FAULTS:
            raise InputError("file", "zip_damaged") from None
        if "[Content_Types].xml" in archive.namelist():
            raise InputError("file", "holds_no_answers")
        if len(archive.infolist()) < _stated_entries(data):
            self.problems.append((name, Message("zip_hides_files")))
        for entry in archive.infolist():
            is_folder = entry.filename.endswith("/") and not entry.file_size
            if is_folder or re.search(r"(^|/)(__MACOSX/|\.DS_Store$)", entry.filename):
                continue
            self._size += min(entry.file_size, MAX_FILE_BYTES)
            if self._size > MOST_BYTES:
                raise InputError("file", "answers_too_large", limit=MOST_BYTES // 1024**2)
            try:
                with archive.open(entry) as member:
                    yield f"{name}/{entry.filename}", member.read(MAX_FILE_BYTES + 1)
            except _ZIP_FAULTS:
                self.problems.append((f"{name}/{entry.filename}", Message("zip_damaged")))


def _stated_entries(data: bytes) -> int:
    """The count in a zip's last record. `zipfile` ignores it, and ends its list early if an entry is damaged."""
    count = int.from_bytes(data.rpartition(b"PK\x05\x06")[2][6:8], "little")
    return 0 if count == 0xFFFF else count  # A ZIP64 file may leave it unsaid.


def _saved(packed: str) -> dict[str, Any] | None:
    try:
        saved = json.loads(unpacked(packed, MOST_IN_AN_ANSWER) or "")
    except (ValueError, RecursionError):
        return None
    match saved:
        case {"set": str(), "name": str(), "answers": list(answers)} if all(isinstance(each, list) for each in answers):
            return dict(saved)
    return None

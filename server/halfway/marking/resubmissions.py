"""Groups submissions by student, and decides which of each student's submissions counts."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from halfway.documents.document import normalised_id
from halfway.marking.marks import MarkedSubmission


def choose_counted(rows: Sequence[MarkedSubmission], counted: Sequence[str]) -> list[MarkedSubmission]:
    """Sorts the submissions by student ID and then by time, and sets which one counts for each student.

    A student's latest submission counts, unless `counted` has the key of another.
    """
    preference = {key: at for at, key in enumerate(counted)}
    settled = []
    for own in sorted(by_student(_with_student_keys(rows)), key=_natural_order):
        own = _oldest_first(own)
        chosen = max(reversed(own), key=lambda row: preference.get(row.key, -1))
        settled += [row._replace(is_latest=row is own[-1], counts=row is chosen) for row in own]
    return settled


def by_student(rows: Iterable[MarkedSubmission]) -> list[list[MarkedSubmission]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row.student_key].append(row)
    return list(groups.values())


def _with_student_keys(rows: Sequence[MarkedSubmission]) -> list[MarkedSubmission]:
    """Gives each row a key for its student.

    A file that came by e-mail belongs to the student who used the same typed ID on the course site, if only one did.
    """
    users = defaultdict(set)
    for row in rows:
        if row.student.id_source and row.student.typed_id:
            users[normalised_id(row.student.typed_id)].add(row.student.id)
    known = {normalised_id(row.student.id) for row in rows if row.student.id_source}
    keyed = []
    for row in rows:
        student, own = row.student, normalised_id(row.student.id)
        if not student.id_source and own not in known and len(users[own]) == 1:
            student = student._replace(id=next(iter(users[own])))
        name = " ".join(student.name.casefold().split())
        if student.id:
            key = f"id:{normalised_id(student.id)}"
        elif name and row.submission.fingerprint:
            key = f"name:{name}"
        else:  # Each row of a table without IDs is a student.
            key = f"row:{row.key}"
        keyed.append(row._replace(student=student, student_key=key))
    return keyed


def _oldest_first(rows: list[MarkedSubmission]) -> list[MarkedSubmission]:
    """Sorts a student's submissions by time.

    The course site's times are preferred, since a student may hand in again a file that was saved earlier.
    """
    if all(row.submission.received for row in rows):
        return sorted(rows, key=lambda row: row.submission.received)
    if all(row.submission.fingerprint for row in rows):
        return sorted(rows, key=lambda row: row.submission.saved)
    return rows


def _natural_order(rows: list[MarkedSubmission]) -> str:
    """A sort key for a student, in which numbers sort by value, so 9 comes before 10."""
    text = (rows[0].student.id or rows[0].student.name).casefold()
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), text)

"""The columns of a form's export that say who handed in each row, and when."""

import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from datetime import datetime

from halfway.marking.columns import plain_title
from halfway.marking.students import Sender, Student
from halfway.marking.tables import Row

_NUMBER = r"(?:id|number|no|num|nr)"
_ROSTER_ID = (
    rf"(?:student|matric\w*|roll|reg\w*|candidate|university|campus) ?{_NUMBER}|id number|sis (?:user )?id|sid"
    r"|matric\w*|matrikelnummer|学号|學號|学生编号"
)
_TITLES = {
    # In each list, the first pattern that fits any title wins.
    "id": [rf"^(?:your )?(?:{_ROSTER_ID})$", rf"(?<![a-z])(?:{_ROSTER_ID})(?![a-z])", r"^(?:your |user ?)?id$"],
    "login": [r"^(?:user ?name|login|net ?id|用户名)$"],
    "email": [r"^e ?mail(?: address)?$", r"\be ?mail\b|邮箱|电子邮件"],
    "name": [r"^(?:(?:student|full|your|your full) )?name$|姓名", r"^(?:student|pupil|学生)$"],
    "first": [r"^(?:first|given) ?name$|^名字?$"],
    "last": [r"^(?:last|family|sur) ?name$|^姓氏?$"],
    "time": [r"^(?:timestamp|completion time|completed|submitted(?: at| on)?|时间戳记?|提交(?:答卷)?时间|完成时间)$"],
}
_DATES = ("%Y-%m-%d", "%Y/%m/%d", "%m/%d/%Y", "%d/%m/%Y", "%m/%d/%y", "%d/%m/%y", "%d.%m.%Y", "%d %B %Y")
_CLOCKS = ("%H:%M:%S", "%H:%M", "%I:%M:%S %p", "%I:%M %p")


def sender_columns(titles: Sequence[str], others: Collection[int] = ()) -> dict[str, int]:
    """Returns the position of each kind of column in `_TITLES` that the table has, skipping those in `others`."""
    plain = {at: re.sub(r"[\W_]+", " ", plain_title(title)).strip() for at, title in enumerate(titles)}
    if {"completion time", "完成时间"} & set(plain.values()) and plain[0] == "id":
        del plain[0]  # Microsoft Forms numbers its rows under this title.
    places: dict[str, int] = {}
    for kind, patterns in _TITLES.items():
        fitting = (at for pattern in patterns for at, title in plain.items() if re.search(pattern, title))
        place = next((at for at in fitting if at not in others and at not in places.values()), None)
        if place is not None:
            places[kind] = place
    return places


def chosen_sender_columns(found: Mapping[str, int], chosen: Mapping[str, int | None]) -> dict[str, int]:
    """Returns the columns in `found`, with the ID and name columns replaced by any choices in `chosen`."""
    places = dict(found)
    for kind, alternatives in ("id", ("login", "email")), ("name", ("first", "last")):
        if (column := chosen.get(kind)) is not None:
            places[kind] = column
        elif kind in chosen:
            places = {each: at for each, at in places.items() if each not in (kind, *alternatives)}
    return places


def senders_of(rows: Sequence[Row], places: Mapping[str, int]) -> list[Sender]:
    times = _sortable([cell(row, places.get("time")) for row in rows])
    return [Sender(_student(row, places), time) for row, time in zip(rows, times, strict=True)]


def cell(row: Row, place: int | None) -> str:
    return "" if place is None or place >= len(row.cells) else row.cells[place].strip()


def _student(row: Row, places: Mapping[str, int]) -> Student:
    number, login, email, name, first, last = (
        cell(row, places.get(kind)).removeprefix("'") for kind in ("id", "login", "email", "name", "first", "last")
    )
    if "@" not in email:  # An anonymous form writes a word there.
        email = login if "@" in login else ""
    is_chinese = re.fullmatch(r"[\u3400-\u9fff]+", last + first)
    name = name or (last + first if is_chinese else f"{first} {last}".strip())
    if number:
        return Student(number, name, email, id_source="roster")
    return Student(login or email, name, email, id_source="site" if login or email else "")


def _sortable(times: list[str]) -> list[str]:
    """Converts the times to ISO form, or to empty strings if their order is ambiguous.

    A date such as 3/4/2026 can be read in two ways. A format is used only if it fits the whole column. It must also be
    the only format that fits, or put the rows in order, or give the same order as the other formats.
    """
    filled = [re.sub(r" (?:UTC|GMT).*|(?<=:\d\d)\.\d+$|,", "", " ".join(time.split())) for time in times if time]
    readings = []
    for form in (f"{date} {clock}" for date in _DATES for clock in _CLOCKS):
        with suppress(ValueError):
            readings.append([datetime.strptime(time, form).isoformat() for time in filled])
    readings = [each for each in readings if each == sorted(each)][:1] or readings
    orders = {tuple(sorted(range(len(filled)), key=reading.__getitem__)) for reading in readings}
    if len(orders) != 1:
        return [""] * len(times)
    read = iter(readings[0])
    return [next(read) if time else "" for time in times]

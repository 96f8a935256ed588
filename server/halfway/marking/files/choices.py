"""Chooses the column that holds the answers to each part. If two columns fit, the teacher must choose."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from halfway.documents.document import Document
from halfway.documents.parts import Part
from halfway.marking.columns import kind_of, named_part, plain_title
from halfway.marking.submissions import part_label
from halfway.messages import InputError, Message, excerpt, listed

ChosenColumns = Mapping[str, int | str | None]
"""The columns that the teacher chose, by `ColumnChoice.key`: a position, a title, or None for no column."""
_RESPONSE = re.compile(r"(?:response|答题|作答|回答) ?\d+")


class ColumnChoice(NamedTuple):
    """Which column of a table is used for one purpose. The teacher can change it."""

    key: str
    """A part's label, or one of `id`, `name`, `start`, `goal` and `moves`."""
    label: Message
    column: int | None
    doubt: Message | None = None
    """Why no column could be chosen, if the teacher must choose one."""


def chosen_columns(titles: Sequence[str], chosen: ChosenColumns) -> dict[str, int | None]:
    """The position of each column that the teacher chose. The key `3` stands for `3a`."""
    places: dict[str, int | None] = {}
    for key, column in chosen.items():
        key = f"{key}a" if key.isdigit() else key
        if isinstance(column, str):
            fitting = [at for at, title in enumerate(titles) if plain_title(title) == plain_title(column)]
            if not fitting and column.isdecimal():
                fitting = [int(column) - 1]
            if len(fitting) != 1:
                raise InputError("column", "no_such_column", title=excerpt(column))
            column = fitting[0]
        if column is not None and not 0 <= column < len(titles):
            raise InputError("column", "no_such_column", title=column + 1)
        places[key] = column
    return places


def with_teachers_choices(choices: Sequence[ColumnChoice], places: Mapping[str, int | None]) -> list[ColumnChoice]:
    return [
        choice._replace(column=places[choice.key], doubt=None) if choice.key in places else choice for choice in choices
    ]


def columns_used(choices: Sequence[ColumnChoice], titles: Sequence[str]) -> Message:
    """The note that tells the teacher which column was used for what."""
    used = [
        Message("column_for", title=excerpt(" ".join(titles[choice.column].split())), label=choice.label)
        for choice in choices
        if choice.column is not None
    ]
    # Each item of a list nests its message one level deeper.
    return Message("columns_used", columns=listed(used if len(used) < 60 else [*used[:58], "…", used[-1]]))


def student_choices(places: Mapping[str, int]) -> list[ColumnChoice]:
    """The choices for the ID and name columns. `places` is the result of `sender_columns`."""
    id_column = next((places[kind] for kind in ("id", "login", "email") if kind in places), None)
    return [
        ColumnChoice("id", Message("choice_id"), id_column),
        ColumnChoice("name", Message("choice_name"), places.get("name")),
    ]


def board_choices(titles: Sequence[str]) -> list[ColumnChoice]:
    """The choices for the start, goal and moves columns, in a table where each row has its own board."""
    choices = []
    for kind in ("start", "goal", "moves"):
        doubts = {at: fit[1] for at, title in enumerate(titles) if (fit := kind_of(title)) and fit[0] == kind}
        best = [at for at, doubt in doubts.items() if doubt == min(doubts.values())]
        choices.append(_one_of(kind, Message(f"choice_{kind}"), best, titles))
    return choices


def part_choices(titles: Sequence[str], document: Document, taken: Sequence[int | None]) -> list[ColumnChoice]:
    """The choice of column for each part of each question. `taken` are the columns that the teacher already chose."""
    named = {at: name for at, name in numbered_columns(titles).items() if at not in taken}
    choices = []
    for question, scene in enumerate(document.questions):
        own = {at: letter for at, (number, letter) in named.items() if number == question + 1}
        # Moodle can export the text of each question, under `Question 1`, beside `Response 1`.
        own = {at: letter for at, letter in own.items() if _RESPONSE.fullmatch(plain_title(titles[at]))} or own
        places = {at: _part_named(titles[at], letter, scene.parts) for at, letter in own.items()}
        unplaced = [at for at, place in places.items() if place is None]
        for place in range(len(scene.parts)):
            key = part_label(question, place)
            label = Message("choice_part", part=key if scene.parts[1:] else question + 1)
            choice = _one_of(key, label, [at for at in places if places[at] == place], titles)
            if unplaced and choice.column is None and not choice.doubt:
                doubt = Message("part_unclear", title=excerpt(titles[unplaced[0]]), number=question + 1, part=key)
                choice = choice._replace(doubt=doubt)
            choices.append(choice)
    return choices


def numbered_columns(titles: Sequence[str]) -> dict[int, tuple[int, str]]:
    """Returns the question number and part letter for each column whose title names a question.

    Canvas follows each question with a column whose title is the number of marks. Those columns are skipped.
    """
    is_marks = {at + 1 for at, title in enumerate(titles) if re.match(r"\d{4,}: ", title)}
    return {
        at: name
        for at, title in enumerate(titles)
        if (name := named_part(title)) and not (at in is_marks and title.strip().isdigit())
    }


def _part_named(title: str, letter: str, parts: Sequence[Part]) -> int | None:
    """The part's position, from its letter or from a word such as `cost`."""
    if len(parts) == 1:
        return 0
    if letter:
        place = ord(letter) - ord("a")
        return place if place < len(parts) else None
    words = set(re.findall(r"[a-z-]+", plain_title(title)))
    places = [place for place, part in enumerate(parts) if part.kind in words]
    return places[0] if len(places) == 1 else None


def _one_of(key: str, label: Message, columns: Sequence[int], titles: Sequence[str]) -> ColumnChoice:
    if len(columns) < 2:
        return ColumnChoice(key, label, next(iter(columns), None))
    first, second = (excerpt(titles[at]) for at in columns[:2])
    return ColumnChoice(key, label, None, Message("columns_unclear", first=first, second=second, label=label, key=key))

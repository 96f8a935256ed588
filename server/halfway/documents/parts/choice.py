"""A multiple choice. The teacher marks one option with `(x)`, or each correct option with `[x]`."""

import re
from collections.abc import Sequence
from functools import cached_property
from string import ascii_uppercase
from typing import Any

from halfway.documents.parts.base import Kind, Part, PartMark, Subject, right
from halfway.documents.parts.reading import Reading, plain, texts_of
from halfway.messages import InputError, Message, excerpt

_BOX = re.compile(r"(?<!\S)(\([ xX]\)|\[[ xX]\])(?!\S)")
_BETWEEN = r"(?:[\s,;.:、&+/()\[\]\"']|\band\b|和)*"


def _loose(text: str) -> str:
    return " ".join(plain(text).casefold().split()).rstrip(".")


def _with_boxes(about: str, key: str) -> str:
    """Returns the prompt and options in `about`, with a box ticked for each option whose letter is in `key`."""
    letters = iter(ascii_uppercase)
    return _BOX.sub(lambda box: box[0][0] + ("x" if next(letters) in key else " ") + box[0][-1], about)


class Choice(Kind):
    name = "choice"
    widget = "choice"
    needs = "nothing"
    about = "choice"
    about_pattern = ".+"
    example_about = "Which search always finds a cheapest path? ( ) DFS (x) UCS ( ) Greedy"
    has_written_key = True

    @classmethod
    def read_about(cls, text: str) -> tuple[str, str]:
        boxes = _BOX.findall(text)
        if not 2 <= len(boxes) <= len(ascii_uppercase) or len({box[0] for box in boxes}) > 1:
            raise InputError("parts", "bad_options")
        ticked = [letter for letter, box in zip(ascii_uppercase, boxes, strict=False) if box[1] != " "]
        if len(ticked) > 1 and boxes[0][0] == "(":
            raise InputError("parts", "several_options_ticked")
        return _with_boxes(text, ""), " ".join(ticked)

    @classmethod
    def write_about(cls, part: Part) -> str:
        return _with_boxes(part.about, part.key)

    def __init__(self, part: Part, subject: Subject) -> None:
        super().__init__(part, subject)
        self.prompt, *rest = (piece.strip() for piece in _BOX.split(part.about))
        self.texts = rest[1::2]
        self.has_several = "[ ]" in rest[::2]
        if len(self.texts) < 2 or not all(self.texts) or len({*map(_loose, self.texts)}) < len(self.texts):
            raise InputError("parts", "bad_options")
        # Options such as the nodes S, A and B are not lettered, because the answer A could then mean two options.
        are_letters = any(re.fullmatch("[a-z]", _loose(text)) for text in self.texts)
        self.values = self.texts if are_letters else [*ascii_uppercase[: len(self.texts)]]

    @cached_property
    def key(self) -> list[str] | None:
        return [self.values[ascii_uppercase.index(letter)] for letter in self.part.key.split()] or None

    def parse(self, given: Any) -> Reading:
        named = {value for text in texts_of(given) if text for value in self._options_in(text)}
        if len(named) > 1 and not self.has_several:
            raise InputError("answer", "answer_is_not_one_option")
        chosen = [value for value in self.values if value in named]
        return Reading(chosen, self._written(chosen))

    def _options_in(self, typed: str) -> list[str]:
        """Returns the options that a typed answer names. Raises InputError if it cannot be read.

        An option may be named by its letter, by its text, or by both.
        """
        spellings = {
            _loose(name): value for value, text in zip(self.values, self.texts, strict=True) for name in (value, text)
        }
        text = _loose(typed)
        if text in spellings:
            return [spellings[text]]
        if self.has_several and all(letter in spellings for letter in text) and len(set(text)) == len(text):
            return [spellings[letter] for letter in text]
        names = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
        option = re.compile(rf"(?<![a-z\d])(?:{names})(?![a-z\d])")
        found = option.findall(text)
        if not found or not re.fullmatch(_BETWEEN, option.sub(" ", text)):
            raise InputError("answer", "answer_is_no_option", text=excerpt(typed))
        return [spellings[name] for name in found]

    def _written(self, chosen: Sequence[str]) -> str:
        texts = dict(zip(self.values, self.texts, strict=True))
        return ", ".join(value if value == texts[value] else f"{value} ({texts[value]})" for value in chosen)

    def grade(self, values: Sequence[str]) -> PartMark:
        key = self.key or []
        if [*values] == key:
            return right()
        reason = Message("choice_incomplete" if set(values) < set(key) else "choice_differs")
        description = Message("mistake_chose", options=excerpt(self._written(values), 80))
        return PartMark("wrong", reason, mistake=f"chose {' '.join(values)}", description=description)

    def wrong_pieces(self, given: Any) -> list[str]:
        return [self._written([value]) for value in self.parse(given).values if value not in (self.key or [])]

    def key_text(self) -> str:
        return self._written(self.key or [])

    def label(self) -> str:
        return self.prompt or Message("label_answer")

    def hint(self) -> Message | None:
        return Message("hint_several") if self.has_several else None

    def described(self) -> dict[str, Any]:
        options = [{"value": value, "text": text} for value, text in zip(self.values, self.texts, strict=True)]
        return super().described() | {
            "prompt": self.part.wording or self.prompt,
            "options": options,
            "several": self.has_several,
        }

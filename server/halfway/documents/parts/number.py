"""A number whose key the teacher writes, and what all the parts that are answered with a number share."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any

from halfway.documents.parts.base import Kind, Part, PartMark, RunCode, right, wrong
from halfway.documents.parts.reading import Reading, number_text, read_number
from halfway.messages import InputError, Message, excerpt

_PLUS_OR_MINUS = re.compile(r"±|\+/?-")


def equals(given: Fraction, wanted: float | Fraction) -> bool:
    """Whether the student's number matches the correct value.

    Two decimal places are enough for a number whose decimals never end, such as the length of a diagonal.
    """
    if isinstance(wanted, Fraction):
        is_exact = 10**100 % wanted.denominator == 0
        return given == wanted if is_exact else abs(given - wanted) <= 0.00501
    tolerance = max(1e-9, abs(wanted) * 1e-14) if round(wanted, 6) == wanted else 0.00501
    return abs(float(given) - wanted) <= tolerance


class Numeric(Kind):
    widget = "number"

    def parse(self, given: Any) -> Reading:
        return read_number(given, self.part.about)

    def is_key(self, number: Fraction) -> bool:
        return equals(number, self.key)

    def why_wrong(self, number: Fraction) -> PartMark:
        raise NotImplementedError

    def grade(self, values: Sequence[Fraction]) -> PartMark:
        return right() if self.is_key(values[0]) else self.why_wrong(values[0])

    def mark_answer(self, given: Any, run_code: RunCode | None) -> PartMark:
        """Marks a number. If it can be read in two ways, it is accepted when either reading is correct."""
        reading = self.parse(given)
        marks = [self.mark_reading(Reading([each], number_text(each), reading.ignored)) for each in reading.values]
        return next((mark for mark in marks if mark.is_right), marks[0])

    def key_text(self) -> str:
        return number_text(self.key)


class Number(Numeric):
    name = "number"
    needs = "nothing"
    about = "number"
    about_pattern = r".*[=＝].*"
    example_about = "How many states can be reached? = 181440"
    has_written_key = True

    @classmethod
    def read_about(cls, text: str) -> tuple[str, str]:
        prompt, key = (each.strip() for each in re.split("[=＝](?!.*[=＝])", text))
        return prompt, "" if key in ("?", "？") else key

    @classmethod
    def write_about(cls, part: Part) -> str:
        return f"{part.about} = {part.key or '?'}".strip()

    @cached_property
    def _key_and_tolerance(self) -> tuple[Fraction, Fraction]:
        try:
            key, *tolerance = (
                read_number(text, self.part.about).values[0] for text in _PLUS_OR_MINUS.split(self.part.key, 1)
            )
        except InputError:
            raise InputError("parts", "bad_number_key", text=excerpt(self.part.key)) from None
        return key, abs(tolerance[0]) if tolerance else Fraction(0)

    @cached_property
    def key(self) -> float | None:
        if not self.part.key:
            return None
        key = self._key_and_tolerance[0]
        return int(key) if key.denominator == 1 else float(key)

    def is_key(self, number: Fraction) -> bool:
        key, tolerance = self._key_and_tolerance
        return abs(number - key) <= tolerance if tolerance else equals(number, key)

    def why_wrong(self, number: Fraction) -> PartMark:
        is_high = number > self._key_and_tolerance[0]
        return wrong("number_too_high" if is_high else "number_too_low", Message("number_differs"))

    def key_text(self) -> str:
        if not self.part.key:
            return ""
        key, tolerance = self._key_and_tolerance
        return f"{number_text(key)} ± {number_text(tolerance)}" if tolerance else number_text(key)

    def label(self) -> str:
        return self.part.about or Message("label_answer")

    def described(self) -> dict[str, Any]:
        return super().described() | {"prompt": self.part.wording or self.part.about}

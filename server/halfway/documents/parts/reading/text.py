"""Normalises an answer's text, such as full-width and invisible characters, before it is parsed."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple
from unicodedata import normalize

from halfway.messages import InputError

LONGEST_ANSWER = 5_000
"""The limit on an answer's length, in characters. Only a pasted log or a program may be longer."""
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufeff]")
_RAISED_DIGIT = re.compile("(?<=[0-9])(?=[⁰¹²³⁴-⁹¼-¾⅐-⅞])")


class Reading(NamedTuple):
    values: list[Any]
    text: str
    """The values, written out for the student or teacher to confirm."""
    ignored: Sequence[str] = ()
    """The words that were left out, which the mark's reason then lists."""


def texts_of(given: Any) -> list[str]:
    """Returns an answer as a list of strings. `given` may be a list, a string or, from a table's cell, a number."""
    items = given if isinstance(given, list | tuple) else [given]
    return ["" if item is None else _INVISIBLE.sub("", str(item)).strip() for item in items]


def text_of(given: Any) -> str:
    return " ".join(texts_of(given)).strip()


def plain(text: str) -> str:
    """The text with ordinary letters, digits and punctuation in place of full-width ones."""
    if len(text) > LONGEST_ANSWER:
        raise InputError("answer", "typed_answer_too_long", limit=LONGEST_ANSWER)
    # Insert ^ before a superscript, or normalising would turn 2³ into 23.
    return normalize("NFKC", _RAISED_DIGIT.sub("^", text)).replace("−", "-").replace("。", ".")

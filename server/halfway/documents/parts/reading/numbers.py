"""Reads a number such as `9,5`, `418 km` or `3 + 5 = 8`, and a range such as `[0, 6]` or `0 ≤ h(A) ≤ 6`."""

import re
from fractions import Fraction
from typing import Any

from halfway.documents.parts.reading.text import Reading, plain, text_of, texts_of
from halfway.messages import InputError, excerpt

_NUMBER = re.compile(r"-?(?:\d+(?:[.,]\d+| \d{3}(?!\d))*|(?<!\w)\.\d+)(?:[eE][-+]?\d{1,2}(?!\d))?(?: ?[/⁄] ?\d+)?")
_IN_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}([, ])\d{3}(?:\1\d{3})*(?:\.\d+)?")
_WORD = re.compile(
    r"公里|千米|英里|代价|长度|答案|状态|节点|结点|[\u2e80-\u9fff]|[^\W\d_\u2e80-\u9fff]+|[^\s.,:=≈~()\[\]\"']"
)
_ORDINARY_WORDS = re.compile(
    r"the|a|of|is|it|answer|total|path|cost|length|about|approx|[fghm]|km|mi|min|kilomet(?:er|re)s?"
    r"|(?:mile|minute|unit|move|step|edge|state|node)s?|公里|千米|英里|代价|长度|答案|状态|节点|结点|[总为是约步个条边]"
)
"""Units, and the words that introduce a number. No other word is left out, since it might change the number."""
_WORKING = re.compile(r"[\d\s.,()]+(?:[-+*×/^!][\d\s.,()]*)+=")
_BETWEEN_ENDS = (r"(?:<=|≤)[^<≤]*(?:<=|≤)", r"\bto\b|\band\b|\.{2,}|[;~–—到至]", r",\s+", r"(?<=\d)\s*-", r"\s+", ",")
"""What may separate the ends of a range. A comma comes last, because it may be a decimal comma."""
_LONGEST_NUMBER = 100


def read_number(given: Any, context: str = "") -> Reading:
    """Reads an answer that is one number. Raises InputError if it is not.

    The result holds every possible value, the likeliest first: `2,828` may have a decimal comma.

    A word of `context`, which is the question's wording, may stand beside the number as its unit.
    """
    typed = text_of(given)
    text = plain(typed)
    if working := _WORKING.match(text):
        text = text[working.end() :]
    numbers = _NUMBER.findall(text)
    words = _WORD.findall(_NUMBER.sub(" ", text))
    units = {word for word in _WORD.findall(context.casefold()) if word.isalpha()} - {"not", "不"}
    is_clear = all(word.casefold() in units or _ORDINARY_WORDS.fullmatch(word.casefold()) for word in words)
    values = _values(numbers[0]) if len(numbers) == 1 and is_clear else []
    if not values:
        raise InputError("answer", "answer_is_no_number", text=excerpt(typed))
    return Reading(values, number_text(values[0]), [working[0], *words] if working else words)


def _values(text: str) -> list[Fraction]:
    spellings = [re.sub("[, ]", "", text)] if _IN_THOUSANDS.fullmatch(text) else []
    spellings.append(re.sub(" ?[/⁄] ?", "/", text).replace(",", "."))
    values = []
    for spelling in spellings if len(text) <= _LONGEST_NUMBER else ():
        try:
            values.append(Fraction(spelling))
        except (ValueError, ZeroDivisionError):
            continue
    return [*dict.fromkeys(values)]


def read_range(given: Any) -> Reading:
    """Reads an answer that is a range of numbers.

    The result holds two lists: the possible values of the lower end and of the upper end. A blank end has an empty
    list.
    """
    ends = texts_of(given)
    if len(ends) != 2:
        ends = _ends_in(text_of(given))
    readings = [read_number(end) if end else Reading([], "…") for end in ends]
    text = f"[{readings[0].text}, {readings[1].text}]"
    return Reading([each.values for each in readings], text, [word for each in readings for word in each.ignored])


def _ends_in(typed: str) -> list[str]:
    text = re.sub(r"(?i)^(?:from|between|从|h(?:\(.*?\))?\s*(?:∈|in\b|=))", "", plain(typed))
    text = text.lstrip(" [(").rstrip(" .])")
    for separator in _BETWEEN_ENDS:
        ends = [end.strip() for end in re.split(separator, text)]
        if len(ends) == 2 and all(ends):
            return ends
    raise InputError("answer", "answer_is_no_range", text=excerpt(typed))


def number_text(number: float | Fraction) -> str:
    return str(int(number)) if number == int(number) else f"{float(number):.12g}"

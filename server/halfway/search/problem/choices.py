"""Checks single values from any source, so that the API, the command line and the page give the same message."""

import re
from collections.abc import Iterable
from unicodedata import normalize

from halfway.messages import InputError, excerpt

_IN_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[, ]\d{3})+(?:\.\d+)?")


def choice(name: str, value: object, choices: Iterable[str]) -> str:
    if (chosen := str(value).strip().lower().replace("_", "-")) not in choices:
        raise InputError(name, "bad_choice", name=name, text=excerpt(value), choices=", ".join(choices))
    return chosen


def whole_number(name: str, value: object, least: int, most: int) -> int:
    number = typed_number(value)
    if not (least <= number <= most and number.is_integer()):
        raise InputError(name, "bad_whole_number", name=name, text=_as_given(value), least=least, most=most)
    return int(number)


def real_number(name: str, value: object, least: float, most: float) -> float:
    """Reads an option as a number from `least` to `most`, or raises InputError.

    A whole value comes back as an int, so that it is written without a decimal point.
    """
    number = typed_number(value)
    if not least <= number <= most:
        raise InputError(name, "bad_number", name=name, text=_as_given(value), least=least, most=most)
    return int(number) if number.is_integer() else number


def _as_given(value: object) -> str:
    """Formats a value for an error message as the user typed it, since a request's 0 arrives as 0.0."""
    return excerpt(value).removesuffix(".0") if isinstance(value, float) else excerpt(value)


def typed_number(value: object) -> float:
    """An option's number, which may be typed with full-width digits, or as `1,000` or `1,5`."""
    text = normalize("NFKC", str(value)).strip()
    return as_number(re.sub("[, ]", "", text) if _IN_THOUSANDS.fullmatch(text) else text.replace(",", "."))


def as_number(value: object) -> float:
    """Returns NaN for anything that is not a number, so that every range check rejects it."""
    try:
        return float(str(value))
    except ValueError:
        return float("nan")

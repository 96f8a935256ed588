"""A search's options, under the names that they have everywhere."""

from typing import Any, NamedTuple

from halfway.messages import InputError, excerpt
from halfway.puzzle.board import MOVES
from halfway.search.algorithms import ALGORITHMS
from halfway.search.heuristics import HEURISTICS

CHOICES = {
    "algorithm": ("auto", *ALGORITHMS),
    "heuristic": tuple(HEURISTICS),
    "goal_test": ("generate", "expand"),
    "alternate": ("layer", "node"),
}
MIN_STATES, MAX_STATES = 1, 10**12
DEFAULT_SECONDS = 60.0


class Options(NamedTuple):
    algorithm: str = "auto"
    heuristic: str | None = None
    """Manhattan distance, for an algorithm that needs one."""
    order: str = MOVES
    goal_test: str = "generate"
    alternate: str = "layer"
    exhaust: bool = False
    max_states: int | None = None
    """By default, what `budget.default_states` allows the algorithm on a board of this size."""
    max_seconds: float = DEFAULT_SECONDS


def read_options(**given: Any) -> Options:
    """Check options from any source. None means the default."""
    values = {name: value for name, value in given.items() if value is not None}
    for name, value in values.items():
        if name not in Options._fields:
            raise InputError(name, "unknown_option", text=excerpt(name), choices=", ".join(Options._fields))
        if name in CHOICES:
            values[name] = choice(name, value, CHOICES[name])
    if values.get("exhaust", False) not in (True, False):
        raise InputError("exhaust", "bad_value", name="exhaust", text=excerpt(values["exhaust"]))
    if "order" in values:
        order = "".join(str(values["order"]).upper().replace(",", " ").split())
        if sorted(order) != sorted(MOVES):
            raise InputError("order", "bad_order", text=excerpt(values["order"]))
        values["order"] = order
    if "max_states" in values:
        values["max_states"] = whole_number("max_states", values["max_states"], MIN_STATES, MAX_STATES)
    if "max_seconds" in values:
        values["max_seconds"] = _number(values["max_seconds"])
        if not 0 < values["max_seconds"] < float("inf"):
            raise InputError("max_seconds", "bad_seconds", text=excerpt(given["max_seconds"]))
    return Options(**values)


def choice(name: str, value: object, choices: tuple[str, ...]) -> str:
    if (chosen := str(value).strip().lower().replace("_", "-")) not in choices:
        raise InputError(name, "bad_choice", name=name, text=excerpt(value), choices=", ".join(choices))
    return chosen


def whole_number(name: str, value: object, least: int, most: int) -> int:
    number = _number(value)
    if not (least <= number <= most and number.is_integer()):
        raise InputError(name, "bad_whole_number", name=name, text=excerpt(value), least=least, most=most)
    return int(number)


def _number(value: object) -> float:
    """NaN, which is in no range, for what is not a number."""
    try:
        return float(str(value))
    except ValueError:
        return float("nan")

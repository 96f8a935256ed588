"""Halfway: search on sliding-tile puzzles, counted exactly.

`solve`, `trace` and `InputError` are the whole public interface; every submodule is private.

>>> solve("13524678.", "46758123.", algorithm="bidirectional")["expanded"]
1341
"""

from collections.abc import Iterator, Sequence
from typing import Any

from halfway.messages import InputError
from halfway.puzzle.notation import read_puzzle
from halfway.search.options import read_options
from halfway.search.planning import Plan, plan
from halfway.search.run import finish

__all__ = ["InputError", "solve", "trace"]


def solve(
    start: str | Sequence[Any],
    goal: str | Sequence[Any] | None = None,
    *,
    shape: str | None = None,
    **options: Any,
) -> dict[str, Any]:
    """The result, as `/api/v1/solve` gives it. A board is a text in any notation, or a flat or nested list."""
    return dict(finish(_plan(start, goal, shape, options)))


def trace(
    start: str | Sequence[Any],
    goal: str | Sequence[Any] | None = None,
    *,
    shape: str | None = None,
    **options: Any,
) -> Iterator[dict[str, Any]]:
    """The records of `/api/v1/trace`, made as they are read: `start`, an `expand` for each step, `end`."""
    from halfway.search.trace import records

    return records(_plan(start, goal, shape, options))


def _plan(start: object, goal: object, shape: str | None, options: dict[str, Any]) -> Plan:
    reading = read_puzzle(_text(start), None if goal is None else _text(goal), shape and str(shape))
    return plan(reading.puzzle, read_options(**options), reading.notes)


def _text(board: object) -> str:
    """NumPy would wrap a long array over several lines, which would read as rows."""
    return str(board.tolist() if hasattr(board, "tolist") else board)

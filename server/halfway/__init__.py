"""Halfway: search, counted exactly.

`solve`, `trace`, `show` and `InputError` are the whole public interface; every submodule is private.

>>> solve("13524678.", "46758123.", algorithm="bidirectional")["expanded"]
1341
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from halfway.messages import InputError
from halfway.search.engine.run import finish
from halfway.spaces import read_plan

if TYPE_CHECKING:
    from halfway.operations.export.page import Page

__all__ = ["InputError", "show", "solve", "trace"]


def solve(start: Any = None, goal: Any = None, *, shape: str | None = None, **options: Any) -> dict[str, Any]:
    """The result, as `/api/v1/solve` gives it. A board is a text in any notation, or a flat or nested list.

    `graph`, `maze`, `words` or `successors` chooses another kind of problem.
    """
    return dict(finish(read_plan(start, goal, shape, **options)))


def trace(start: Any = None, goal: Any = None, *, shape: str | None = None, **options: Any) -> Iterator[dict[str, Any]]:
    """The records of `/api/v1/trace`, made as they are read: `start`, an `expand` for each step, `end`."""
    from halfway.search.trace.records import records

    return records(read_plan(start, goal, shape, **options))


def show(start: Any = None, goal: Any = None, *, shape: str | None = None, **options: Any) -> "Page":
    """The search of `solve` as a web page that needs no server. A notebook displays it, and `.save(path)` writes it."""
    from halfway.operations.export.page import Page, write_page
    from halfway.operations.export.recording import record
    from halfway.operations.host import Host

    asked = {"start": start, "goal": goal, "shape": shape, **options}
    return Page(write_page([record(asked, [read_plan(**asked)], {}, Host())]))

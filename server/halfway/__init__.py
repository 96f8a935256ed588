"""Halfway: search, counted exactly.

`solve`, `trace`, `show`, `check` and `InputError` are the whole public interface; every submodule is private.

>>> solve("13524678.", "46758123.", algorithm="bidirectional")["expanded"]
1341
"""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from halfway.messages import InputError
from halfway.search.engine.run import finish
from halfway.spaces import read_plan

if TYPE_CHECKING:
    from halfway.operations.export.page import Page

__all__ = ["InputError", "check", "show", "solve", "trace"]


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


class _Report(dict[str, Any]):
    """The dict that `check` returns. A notebook displays it with a picture of the search."""

    _shown: tuple[Any, bool] = None, False

    def _repr_html_(self) -> str:
        from halfway.operations.export.report import report_html

        return report_html(self, *self._shown)

    def __reduce__(self) -> tuple[type, tuple[dict[str, Any]]]:
        return dict, (dict(self),)


def check(search: Callable[..., Any] | None = None, algorithm: str | None = None, **problem: Any) -> dict[str, Any]:
    """Checks your search function or, with none, your `heuristic=function`. It runs them unconfined.

    The problem and the rules are those of `solve`. With no problem, a search is tried on generated ones, and each
    kind of failure is shrunk. With no `algorithm`, only its answer is checked. `call` and `given_as` say how to call
    the function, if Halfway does not work that out.
    """
    from halfway.checking.functions.heuristics import check_heuristic, with_a_start
    from halfway.checking.functions.running import LocalRunner
    from halfway.checking.functions.searches import check_search

    if search is None and callable(problem.get("heuristic")):
        return _Report(check_heuristic(read_plan(**with_a_start(problem), algorithm="astar")))
    if not callable(search):
        raise InputError("search", "not_a_function", name="search")
    checked = check_search(LocalRunner({getattr(search, "__name__", "search"): search}), algorithm, **problem)
    report = _Report(checked.report)
    report._shown = checked, algorithm not in (None, "other")
    return report

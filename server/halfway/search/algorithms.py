"""The registry. The API, the command line, the page and the contract tests all take their list from here."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from halfway.search.textbook.best_first import astar, best_first, greedy
from halfway.search.textbook.bfs import bfs
from halfway.search.textbook.bidirectional import bidirectional
from halfway.search.textbook.dfs import dfs
from halfway.search.textbook.idastar import idastar
from halfway.search.textbook.iddfs import iddfs
from halfway.search.textbook.mm import mm, priority
from halfway.search.textbook.problem import Problem, Search


class Algorithm(NamedTuple):
    form: Callable[[Problem], Search]
    frontier: Literal["queue", "stack", "priority"]
    rules: tuple[str, ...] = ()
    """Which of `heuristic`, `goal_test` and `alternate` it heeds."""
    sides: int = 1
    optimal: bool = True
    iterative: bool = False
    """It starts afresh for each bound and stores next to nothing."""
    priority: tuple[int, int] = (0, 0)
    """(a, b): a state's priority is max(a·g + h, b·g)."""
    helpers: tuple[Callable[..., object], ...] = ()
    """Functions for the code panel to show below the form."""

    @property
    def informed(self) -> bool:
        return "heuristic" in self.rules


ALGORITHMS = {
    "bidirectional": Algorithm(bidirectional, "queue", ("alternate",), sides=2),
    "bfs": Algorithm(bfs, "queue", ("goal_test",)),
    "dfs": Algorithm(dfs, "stack", ("goal_test",), optimal=False),
    "iddfs": Algorithm(iddfs, "stack", iterative=True),
    "greedy": Algorithm(greedy, "priority", ("heuristic",), optimal=False, helpers=(best_first,)),
    "astar": Algorithm(astar, "priority", ("heuristic",), priority=(1, 0), helpers=(best_first,)),
    "idastar": Algorithm(idastar, "stack", ("heuristic",), iterative=True),
    "mm": Algorithm(mm, "priority", ("heuristic",), sides=2, priority=(1, 2), helpers=(priority,)),
}

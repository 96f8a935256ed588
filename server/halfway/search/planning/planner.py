"""What planning needs to know about a space: which algorithm suits it, and how far a search of it may go."""

from functools import singledispatch
from typing import Any, Generic, TypeVar

from halfway.search.planning.algorithms import ALGORITHMS
from halfway.search.planning.options import Options
from halfway.search.problem.space import Space, quality_of

Kind = TypeVar("Kind", bound=Space)

Suggestion = dict[str, str | float]
"""Suggested options, which replace the options of the current search."""


class Planner(Generic[Kind]):
    """The defaults suit any space. A space that knows better registers a subclass with `planner_of`."""

    def __init__(self, space: Kind) -> None:
        self.space = space

    def automatic(self, options: Options) -> Options:
        """Returns the options for `algorithm=auto`, which must find a cheapest path."""
        heuristic = options.heuristic or self.space.usual_heuristic
        helps = heuristic != "zero" and quality_of(self.space, heuristic) != "neither"
        return options._replace(algorithm="astar" if helps else "ucs")

    def check(self, options: Options) -> None:
        """Raises InputError if these settled options cannot be used on the problem."""

    def suggestion(self, options: Options) -> Suggestion | None:
        """Returns options that are likely to succeed where these reached their budget."""
        if ALGORITHMS[options.algorithm].repeats == "path":
            return {"algorithm": "astar"}
        if options.repeats in ("path", "allow"):
            return {"algorithm": options.algorithm, "repeats": "closed"}
        return {"algorithm": "ucs"} if ALGORITHMS[options.algorithm].iterative else None

    def default_states(self, options: Options) -> int:
        # An iterative search keeps only its current path, so time is its real budget.
        return 1_000_000_000 if ALGORITHMS[options.algorithm].iterative else 1_000_000

    def sharpen(self, bound: float) -> float:
        """Raises a lower bound on the path's cost as far as the space allows, for example by parity."""
        return bound


@singledispatch
def planner_of(space: Space) -> Planner[Any]:
    return Planner(space)

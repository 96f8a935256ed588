"""Two hooks that a space can register to make its searches faster. Neither changes a result or a trace."""

from collections.abc import Iterator
from functools import singledispatch

from halfway.search.engine.protocol import Engine
from halfway.search.engine.recorder import Recorder
from halfway.search.planning.plan import Plan
from halfway.search.problem.space import Space


@singledispatch
def build_tables(space: Space, plan: Plan) -> Iterator[float]:
    """Builds any lookup tables that the search needs, yielding the fraction that is done."""
    return iter(())


@singledispatch
def quickest_engine(space: Space, plan: Plan, record: bool) -> Engine:
    """Returns an engine that runs the algorithm's Python source, or a compiled kernel that gives the same trace."""
    return Recorder(plan)

"""What a space may register to make its searches quicker. Neither changes a result or a trace."""

from collections.abc import Iterator
from functools import singledispatch

from halfway.search.engine.protocol import Engine
from halfway.search.engine.recorder import Recorder
from halfway.search.planning.plan import Plan
from halfway.search.problem.space import Space


@singledispatch
def build_tables(space: Space, plan: Plan) -> Iterator[float]:
    """Builds whatever tables the search needs, yielding the share that is done."""
    return iter(())


@singledispatch
def quickest_engine(space: Space, plan: Plan, record: bool) -> Engine:
    """Returns the plan's textbook form, or a compiled kernel that gives the same trace."""
    return Recorder(plan)

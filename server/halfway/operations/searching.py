"""Operations that run a search: the requested search, and the searches that the page compares it with."""

from collections.abc import Iterator

from halfway.operations.host import Host
from halfway.operations.request import Reply, Request
from halfway.search.engine.protocol import Record
from halfway.search.engine.run import finish
from halfway.search.planning.options import Options
from halfway.search.planning.plan import Plan, plan
from halfway.search.problem.choices import choice, whole_number
from halfway.search.trace.encoders import ENCODINGS
from halfway.search.trace.records import records
from halfway.spaces.tiles.budget import KERNEL_CELLS, SMALL_CELLS, has_numba
from halfway.spaces.tiles.space import Tiles

BASELINE_STATES = 1_000_000
"""The budget of a comparison search, which must stay cheap. If it runs out, the page shows "more than" the count."""
CHEAPEST_SECONDS = 10


def expected_plan(request: Request, is_timed: bool = True) -> Plan:
    asked = request.plan()
    seconds = asked.options.max_seconds if request.text("max_seconds") else None
    return request.host.expect_search(asked, seconds, is_timed)


def solve(request: Request) -> Reply:
    """Run a search and give its result."""
    return finish(expected_plan(request))


def trace(request: Request) -> Iterator[Record]:
    """Run a search and stream its steps as NDJSON."""
    encoding = choice("encoding", request.values.get("encoding", "steps"), ENCODINGS)
    return records(expected_plan(request), encoding)


def baseline(request: Request) -> Reply:
    return baseline_of(request.plan(), whole_number("reached", request.text("reached"), 0, 10**12), request.host)


def baseline_of(search: Plan, reached: int, host: Host) -> Reply:
    """Runs BFS or UCS on the same problem for comparison, unless that would be slow or would be the same search."""
    space, options = search.space, search.options
    algorithm = "bfs" if space.equal_costs and space.least_cost == 1 else "ucs"
    is_slow = isinstance(space, Tiles) and space.puzzle.shape.cells > (KERNEL_CELLS if has_numba() else SMALL_CELLS)
    if is_slow or options.algorithm == algorithm or reached > BASELINE_STATES / 2:
        return {"result": None}
    plainest = Options(algorithm, order=options.order, goal_test=options.goal_test, max_states=BASELINE_STATES)
    return {"result": finish(host.expect_search(plan(space, plainest)))}


def cheapest(request: Request) -> Reply:
    return cheapest_of(request.plan(), request.host)


def cheapest_of(search: Plan, host: Host) -> Reply:
    """Returns the cost of a cheapest path. The cost is None if no path is found within `CHEAPEST_SECONDS`."""
    exact = plan(search.space, Options(max_seconds=CHEAPEST_SECONDS))
    return {"cost": finish(host.expect_search(exact, CHEAPEST_SECONDS))["cost"]}

"""Runs one search from start to end. It chooses an engine, and runs it in slices until it ends or reaches a budget."""

from collections.abc import Callable, Generator
from typing import Any, NamedTuple

from halfway.search.engine.protocol import Ending, Engine, Tally
from halfway.search.engine.report import report
from halfway.search.engine.result import Result
from halfway.search.engine.speedups import build_tables, quickest_engine
from halfway.search.pacing import paced, pause, work_time
from halfway.search.planning.plan import Plan

DETAIL_STATES = 500_000
"""A trace has every step until more states than this are reached. After that it has counts and the path."""

USUAL_BRANCHING = 4
"""The most states that one step is assumed to store. It sizes the slices so that they barely pass DETAIL_STATES."""


class Building(NamedTuple):
    done: float
    """The fraction of the search's lookup tables that has been built."""


class Recorded(NamedTuple):
    chunks: list[Any]


Event = Building | Recorded | Tally | Result


def run(plan: Plan, record: bool = False, engine: Engine | None = None) -> Generator[Event, None, None]:
    """Yields an event after every slice, and the result at the end.

    The event holds the slice's steps while the search is being recorded, and otherwise the counts so far. Nothing runs
    between slices, so discarding the iterator stops the search and frees its memory. If `engine` is given, it runs in
    place of the usual engine.
    """
    if not plan.options.exhaust and plan.space.ruled_out():
        yield report(plan, Ending("exhausted"), Tally([0, 0], [0, 0], [0, 0], [[], []]))
        return

    yield from map(Building, paced(build_tables(plan.space, plan), 1))
    engine = engine or quickest_engine(plan.space, plan, record)
    # The first slice is short, so that the page can draw its first frame early.
    seconds, stride, reached = 0.0, 256, 0
    ending = None
    while ending is None:
        pause()
        steps = min(stride, (DETAIL_STATES - reached) // USUAL_BRANCHING + 1) if record else stride
        began = work_time()
        chunks = engine.advance(steps, record)
        seconds += work_time() - began
        tally = engine.tally()
        ending = engine.ending or (Ending("max_seconds") if seconds >= plan.options.max_seconds else None)
        yield Recorded(chunks) if record else tally
        # A tally has a number for each layer, so a very deep tree is tallied less often.
        stride = max(min(32 * stride, engine.stride), len(tally.layers[0]) // (64 if record else 8))
        reached = sum(tally.reached)
        record = record and reached <= DETAIL_STATES
    del engine
    yield report(plan, ending, tally)


def finish(plan: Plan, watch: Callable[[Event], None] = lambda event: None, engine: Engine | None = None) -> Result:
    for event in run(plan, engine=engine):
        if isinstance(event, dict):
            return event
        watch(event)
    raise AssertionError("every run ends with its result")

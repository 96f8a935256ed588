"""One search from start to end: parity first, then slices of work under the budgets."""

from collections.abc import Callable, Generator
from time import thread_time
from typing import NamedTuple

from halfway.puzzle.board import Puzzle
from halfway.puzzle.parity import solvable
from halfway.search.engine import Chunk, Ending, Engine, Tally
from halfway.search.planning import Plan
from halfway.search.result import Result, describe
from halfway.search.selection import FastestEngine, goals_of

DETAIL_STATES = 500_000
"""A trace has every step until more states than this are reached. After that it has counts and the path."""


class Building(NamedTuple):
    done: float
    """The share of a pattern database that is built."""


Event = Building | Chunk | Tally | Result


class Substitute(NamedTuple):
    """Code to run in place of the real search and the real parity test."""

    engine: Engine
    solvable: Callable[[Puzzle], bool]


def run(plan: Plan, record: bool = False, substitute: Substitute | None = None) -> Generator[Event, None, None]:
    """Yields after every slice: its steps while recording, else the counts so far. The result comes last.

    Nothing runs between slices, so dropping the iterator stops the search and frees its memory.
    """
    puzzle, options, max_states, notes = plan
    if not options.exhaust and not (substitute.solvable if substitute else solvable)(puzzle):
        yield describe(*plan, Ending("exhausted"), Tally([0, 0], [0, 0], [0, 0], [[], []]))
        return

    if options.heuristic == "pattern-database":
        from halfway.search.patterns.groups import partition_for
        from halfway.search.patterns.store import tables

        for goal in goals_of(puzzle, options):
            yield from map(Building, tables(partition_for(puzzle.shape, goal)).progress())

    engine = substitute.engine if substitute else FastestEngine(puzzle, options, max_states)
    seconds, stride, reached = 0.0, 256, 0
    ending = None
    while ending is None:
        if isinstance(engine, FastestEngine):
            engine.prepare()
        # Short slices first, for a prompt first frame. A step stores at most four states.
        steps = min(stride, (DETAIL_STATES - reached) // 4 + 1) if record else stride
        began = thread_time()  # Its own time only, so that a busy server does not use up the budget.
        chunk = engine.advance(steps, record)
        seconds += thread_time() - began
        tally = engine.tally()
        ending = engine.ending or (Ending("seconds") if seconds >= options.max_seconds else None)
        yield chunk if record else tally
        # A tally has a number for each layer, so a very deep tree is tallied less often.
        stride = max(min(32 * stride, engine.stride), len(tally.layers[0]) // 8)
        reached = sum(tally.reached)
        record = record and reached <= DETAIL_STATES
    del engine
    yield describe(puzzle, options, max_states, notes, ending, tally)


def finish(plan: Plan, watch: Callable[[Event], None] = lambda event: None) -> Result:
    for event in run(plan):
        if isinstance(event, dict):
            return event
        watch(event)
    raise AssertionError("every run ends with its result")

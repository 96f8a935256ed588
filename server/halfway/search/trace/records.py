"""A run as a stream of JSON-ready records. docs/api.md describes the format."""

from collections.abc import Iterable, Iterator

from halfway.search.engine.presenter import presenter_of
from halfway.search.engine.protocol import Record, Tally
from halfway.search.engine.run import DETAIL_STATES, Building, Event, Recorded, run
from halfway.search.planning.guarantees import beyond_layers, worst_ratio
from halfway.search.planning.plan import Plan
from halfway.search.trace.encoders import ENCODINGS
from halfway.search.trace.listing import listing

FORMAT_VERSION = 1


def records(plan: Plan, encoding: str = "steps", events: Iterable[Event] | None = None) -> Iterator[Record]:
    """Yields the records of a search's trace: a header, the steps and progress, and then the result.

    `events` is the plan's recorded run, if the caller has made one.
    """
    yield _header(plan, encoding)
    encode = presenter_of(plan.space).encoder(plan, encoding) or ENCODINGS[encoding](plan)
    for event in events or run(plan, record=True):
        if isinstance(event, Recorded):
            for chunk in event.chunks:
                yield from encode(chunk)
        elif isinstance(event, Building):
            yield {"type": "tables", "done": round(event.done, 3)}
        elif isinstance(event, Tally):
            yield {"type": "counts", **event._asdict()}
        else:
            yield {"type": "end", "result": event}


def _header(plan: Plan, encoding: str) -> Record:
    algorithm, presenter, ratio = plan.algorithm, presenter_of(plan.space), worst_ratio(plan)
    proof = {"by": algorithm.proof, "plus": beyond_layers(plan) if algorithm.proof == "layers" else 0}
    return {
        "type": "start",
        "version": FORMAT_VERSION,
        "encoding": encoding,
        "space": plan.space.name,
        **presenter.problem(),
        **plan.in_force(),
        "named_states": presenter.has_names,
        "unit_costs": plan.space.equal_costs and plan.space.least_cost == 1,
        "detail_states": DETAIL_STATES,
        "method": {
            "frontier": algorithm.frontier,
            "sides": algorithm.sides,
            "iterative": algorithm.iterative,
            "is_complete": algorithm.is_complete,
            "finds": algorithm.finds,
            "score": algorithm.score,
            "priority": algorithm.priority_formula,
            "order": plan.described_order(),
            "worst_ratio": ratio,
            "proof": proof if ratio and algorithm.proof else None,
            "code": listing(plan.implementation),
        },
    }

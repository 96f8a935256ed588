"""The table of every operation that the page can request. Each takes plain data, and returns plain data or records.

The operations are called by Flask, by the exporter and by the Python engine in a browser. So that it can run in a
browser, this package does not need Flask, Pydantic, threads, psutil or Numba.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from halfway.operations import (
    answering,
    boards,
    chapters,
    documents,
    figures,
    glossary,
    gradebooks,
    marking,
    reading,
    searching,
    teaching,
)
from halfway.operations.host import Host
from halfway.operations.request import Request, translated
from halfway.search.engine.protocol import Record

Operation = Callable[[Request], Mapping[str, Any] | Iterator[Record]]

OPERATIONS: dict[str, Operation] = {
    "api/v1/solve": searching.solve,
    "api/v1/trace": searching.trace,
    "api/v1/grade": teaching.grade,
    "api/v1/check": teaching.check,
    "page/read": reading.read,
    "page/decode": reading.decode_file,
    "page/baseline": searching.baseline,
    "page/cheapest": searching.cheapest,
    "page/random": boards.random,
    "page/paths": boards.paths,
    "page/estimate": boards.estimate,
    "page/growth": boards.growth_point,
    "page/faulty": teaching.faulty,
    "page/rate": teaching.error_rate,
    "page/check": teaching.check_search,
    "page/replay": teaching.replay_log,
    "page/program": teaching.program_answers,
    "page/starter": teaching.starter_code,
    "page/mark": marking.mark,
    "page/gradebook": gradebooks.fill,
    "page/document/read": documents.read,
    "page/document/handout": documents.handout,
    "page/document/generate": documents.generate,
    "page/document/copy": documents.copy,
    "page/document/fresh": documents.fresh,
    "page/chapters": chapters.chapters,
    "page/scene": chapters.scene,
    "page/glossary": glossary.terms,
    "page/figure": figures.figure,
    "page/answer/read": answering.read,
    "page/answer/check": answering.check,
    "page/export": documents.export,
}
"""Each operation by its route. The routes under `page/` are not public, and change with the page."""


def perform(
    route: str,
    values: Mapping[str, Any],
    host: Host | None = None,
    table: Mapping[str, Operation] = OPERATIONS,
    for_page: bool = False,
) -> dict[str, Any] | Iterator[Record]:
    """Returns the reply, or the records as they are made, in the language that `values` names. Raises InputError."""
    request = Request(values, host or Host())
    reply = table[route](request)
    if isinstance(reply, Mapping):
        return dict(translated(reply, request.language, for_page))
    return (translated(record, request.language, for_page) if record["type"] == "end" else record for record in reply)

"""The public routes."""

import json
from collections.abc import Callable, Iterator
from time import monotonic

from flask import Blueprint, Response, abort, current_app, request

from halfway.messages import Message
from halfway.search.options import choice
from halfway.search.planning import Plan, plan
from halfway.search.run import run
from halfway.search.trace import ENCODINGS, Record, records
from halfway.web.queries import SolveQuery, TraceQuery, parse
from halfway.web.replies import fault, language, reply, said

routes = Blueprint("api", __name__, url_prefix="/api/v1")

FLUSH_BYTES, FLUSH_SECONDS = 64 * 1024, 0.02
_encode = json.JSONEncoder(separators=(",", ":")).encode


@routes.route("/solve", methods=["GET", "POST"])
def solve() -> Response:
    """Run a search and give its result."""
    gone = _client_gone()
    for event in run(_plan(parse(SolveQuery))):
        if isinstance(event, dict):
            return reply(event)
        if gone():
            break
    abort(400)  # Nobody is left to read it.


@routes.route("/trace", methods=["GET", "POST"])
def trace() -> Response:
    """Run a search and stream its steps as NDJSON."""
    query = parse(TraceQuery)
    encoding = choice("encoding", query.encoding, ENCODINGS)
    lines = _lines(records(_plan(query), encoding), language(), _client_gone(), current_app.logger.exception)
    # The second header asks nginx not to hold the stream back.
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return Response(lines, mimetype="application/x-ndjson", headers=headers)


def _plan(query: SolveQuery) -> Plan:
    reading = query.read()
    return plan(reading.puzzle, query.options(), reading.notes)


def _client_gone() -> Callable[[], bool]:
    """Under other servers a stream learns of it at its next write."""
    check: Callable[[], bool] = request.environ.get("waitress.client_disconnected", lambda: False)
    return check


def _lines(trace: Iterator[Record], lang: str, gone: Callable[[], bool], log: Callable[[str], None]) -> Iterator[bytes]:
    """Single steps leave in small bundles, since a write costs more than a step. Other records leave at once."""
    bundle: list[str] = []
    size, due = 0, 0.0
    try:
        for record in trace:
            bundle.append(_encode(said(record, lang) if record["type"] == "end" else record) + "\n")
            size += len(bundle[-1])
            if record["type"] != "expand" or size >= FLUSH_BYTES or monotonic() >= due:
                if gone():
                    return
                yield "".join(bundle).encode()
                bundle, size, due = [], 0, monotonic() + FLUSH_SECONDS
    except Exception:
        log("A search failed in mid-stream")
        yield "".join([*bundle, _encode({"type": "error", **said(fault(Message("internal")), lang)}), "\n"]).encode()

"""Sends records as NDJSON while they are being made."""

import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from time import monotonic

from flask import Response, current_app, request

from halfway.messages import Message
from halfway.search.trace import Record
from halfway.web.replies import fault, language, said

FLUSH_BYTES, FLUSH_SECONDS = 64 * 1024, 0.02
_encode = json.JSONEncoder(separators=(",", ":")).encode


def stream(trace: Iterator[Record], held: ExitStack) -> Response:
    """What `held` holds passes to the reply, and is given back however the stream ends."""
    lines = _lines(trace, language(), client_gone(), current_app.logger.exception)
    # The second header asks nginx not to hold the stream back.
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    response = Response(lines, mimetype="application/x-ndjson", headers=headers)
    response.call_on_close(held.pop_all().close)
    return response


def client_gone() -> Callable[[], bool]:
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

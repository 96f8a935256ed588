"""Sends records as NDJSON while they are being made."""

import json
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, nullcontext
from time import monotonic

from flask import Response, current_app, request

from halfway.messages import Message
from halfway.search.trace import Record
from halfway.web.replies import fault, language, said

BUNDLE_STEPS, BUNDLE_SECONDS = 200, 0.02
_encode = json.JSONEncoder(separators=(",", ":")).encode
_steps_turn = threading.Lock()
"""Spelling out steps is all Python. Such streams queue here, rather than ahead of everyone else for the GIL."""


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
    bundle: list[Record] = []
    due = 0.0
    try:
        for record in trace:
            bundle.append(said(record, lang) if record["type"] == "end" else record)
            if record["type"] != "expand" or len(bundle) == BUNDLE_STEPS or monotonic() >= due:
                if gone():
                    return
                with _steps_turn if record["type"] == "expand" else nullcontext():
                    lines = _ndjson(bundle)
                yield lines
                bundle, due = [], monotonic() + BUNDLE_SECONDS
    except Exception:
        log("A search failed in mid-stream")
        yield _ndjson([*bundle, {"type": "error", **said(fault(Message("internal")), lang)}])


def _ndjson(records: list[Record]) -> bytes:
    return "".join([_encode(record) + "\n" for record in records]).encode()

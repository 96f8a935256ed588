"""Sends records as NDJSON while they are being made."""

from collections.abc import Callable, Generator, Iterator
from time import monotonic

from flask import Response, current_app
from pydantic_core import to_json

from halfway.messages import InputError, Message
from halfway.operations.request import error_reply, translated
from halfway.search.engine.protocol import Record
from halfway.web.hosting.jobs import job
from halfway.web.hosting.queue import TIME_SLICE, ClientDisconnected, QueuedJob
from halfway.web.replies import is_from_page, language


def stream(trace: Iterator[Record]) -> Response:
    """Returns a response that streams the records.

    A 503 cannot be sent once the stream has begun, so records are held back until the job can no longer be refused.
    """
    lines, opening = _lines(trace), []
    while job().may_be_refused and (line := next(lines, None)):
        opening.append(line)
        job().pause()
    body = _body(job(), opening, lines, language(), is_from_page(), current_app.logger.exception)
    # The second header asks nginx not to hold the stream back.
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return Response(body, mimetype="application/x-ndjson", headers=headers)


def _lines(trace: Iterator[Record]) -> Iterator[bytes]:
    """Encodes the records as NDJSON. Steps are sent in batches, since a write costs more than a step."""
    bundle, due = [], 0.0
    for record in trace:
        bundle.append(to_json(record))
        if record["type"] != "expand" or len(bundle) >= 200 or monotonic() > due:
            yield b"\n".join([*bundle, b""])
            bundle, due = [], monotonic() + TIME_SLICE


def _body(
    job: QueuedJob, opening: list[bytes], lines: Iterator[bytes], lang: str, for_page: bool, log: Callable[[str], None]
) -> Generator[bytes, None, None]:
    """Yields the response's body. The job gives up its turn while a line is sent, so a slow client delays nobody."""
    yield from opening
    try:
        while True:
            with job.working():
                line = next(lines, None)
                if line is None:
                    return
                job.check()
            yield line
    except ClientDisconnected:
        return
    except InputError as error:
        failure = error_reply(error.message, error.field)
    except Exception:
        log("A search failed in mid-stream")
        failure = error_reply(Message("internal"))
    yield to_json(translated({"type": "error", **failure}, lang, for_page)) + b"\n"

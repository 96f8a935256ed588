"""The operations in a browser's tab. `static/engine/worker.js` calls `answer`, and passes each line to the page."""

import json
from collections.abc import Iterator

from halfway.messages import InputError, Message
from halfway.operations import perform
from halfway.operations.host import LimitedHost
from halfway.operations.request import language_of, refusal, said

MEMORY, SECONDS = 256 * 1024 * 1024, 20
"""The same on every device, so that a link gives the same search everywhere. A phone's tab can spare that much."""


class Tab(LimitedHost):
    lowering = "budget_lowered_in_tab"


def answer(route: str, body: str) -> Iterator[str]:
    """Yields lines of JSON: a stream's records, or one `reply`. An `error` ends either."""
    values = json.loads(body)
    try:
        reply = perform(route, values, Tab(MEMORY, None, SECONDS))
        for record in [{"type": "reply", "reply": reply}] if isinstance(reply, dict) else reply:
            yield json.dumps(record)
        return
    except InputError as error:
        failure = refusal(error.message, error.field)
    except MemoryError:
        failure = refusal(Message("tab_is_full"))
    yield json.dumps(said({"type": "error", **failure}, language_of(values)))

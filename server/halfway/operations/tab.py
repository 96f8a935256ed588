"""The operations in a browser's tab. `static/engine/worker.js` calls `answer`, and passes each line to the page."""

import json
from collections.abc import Iterator
from contextlib import nullcontext

from halfway.messages import InputError, Message
from halfway.operations import OPERATIONS, perform
from halfway.operations.code import CALL_SECONDS, CODE_OPERATIONS
from halfway.operations.host import LimitedHost
from halfway.operations.request import error_reply, language_of, translated
from halfway.spaces.python.code import may_run, time_limit

MEMORY, SECONDS = 256 * 1024 * 1024, 20
"""The budgets are the same on every device, so that a link always gives the same search. They fit on a phone."""


class BrowserTabHost(LimitedHost):
    lowering = "budget_lowered_in_tab"


def answer(route: str, body: str, runs_code: bool = False) -> Iterator[str]:
    """Performs an operation and yields lines of JSON: a stream's records or one `reply`, or an `error` if it fails.

    The page sets `runs_code` once the user has asked for the request's code to run, and discards the worker later.
    """
    values, host = json.loads(body), BrowserTabHost(MEMORY, None, SECONDS)
    allowed = may_run.set(runs_code)
    try:
        has_own_limits = route in ("tab/search", "tab/mark")
        with time_limit(CALL_SECONDS, each_call=True) if runs_code and not has_own_limits else nullcontext():
            reply = perform(route, values, host, OPERATIONS | CODE_OPERATIONS, for_page=True)
            for record in [{"type": "reply", "reply": reply}] if isinstance(reply, dict) else reply:
                yield json.dumps(record)
        return
    except InputError as error:
        failure = error_reply(error.message, error.field)
    except MemoryError:
        failure = error_reply(Message("tab_is_full"))
    finally:
        may_run.reset(allowed)
    yield json.dumps(translated({"type": "error", **failure}, language_of(values)))

"""How the process that runs a student's function writes its replies: as one line of JSON each."""

import json
from collections.abc import Callable
from numbers import Real
from typing import Any

from halfway.checking.functions.running import Run
from halfway.messages import Message
from halfway.search.problem.node import State


def with_states(run: Run, convert: Callable[[Any], State]) -> Run:
    """Converts each state that a run mentions. In a reply, a state is written as its text."""
    calls = [call._replace(state=convert(call.state)) for call in run.calls]
    states = run.answer.states and [convert(state) for state in run.answer.states]
    return run._replace(calls=calls, answer=run.answer._replace(states=states))


def encode_reply(reply: object) -> bytes:
    return json.dumps(_plain(reply)).encode() + b"\n"


def _plain(value: object) -> object:
    if isinstance(value, Message):
        return {"code": value.code, "values": {name: _plain(each) for name, each in value.values.items()}}
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    return float(value) if isinstance(value, Real) else str(value)

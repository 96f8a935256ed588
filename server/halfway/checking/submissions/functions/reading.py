"""Reads the replies of the process that runs a student's function. The student's code could have written any of them.

Each function raises ValueError for a reply that Halfway's own code would not have written.
"""

import json
from collections.abc import Sequence
from math import isfinite
from typing import Any

from pydantic import ConfigDict, TypeAdapter

from halfway.checking.functions.calling.signatures import Signature
from halfway.checking.functions.running import Job, Run
from halfway.checking.submissions.functions.replies import with_states
from halfway.messages import Message, excerpt
from halfway.search.problem.node import BACKWARD, FORWARD, State
from halfway.search.problem.space import Space
from halfway.spaces.graph.space import Graph
from halfway.spaces.python.functions import Custom

MAX_FUNCTIONS, LONGEST_TEXT = 500, 1000
_WITH_MESSAGES = ConfigDict(arbitrary_types_allowed=True)
_RUN = TypeAdapter(Run, config=_WITH_MESSAGES)
_LOADED: TypeAdapter[Message | list[Signature]] = TypeAdapter(Message | list[Signature], config=_WITH_MESSAGES)


def read_signatures(line: bytes) -> Message | Sequence[Signature]:
    """Returns a message if the file could not be loaded."""
    loaded = _LOADED.validate_python(_parsed(line))
    if isinstance(loaded, Message):
        return loaded
    return [each for each in loaded if all(map(_is_name, [each.name, *each.required, *each.optional]))][:MAX_FUNCTIONS]


def _is_name(text: str) -> bool:
    return text.isidentifier() and len(text) < LONGEST_TEXT


def read_run(line: bytes, job: Job) -> Run:
    """Parses and validates the child's reply to a job."""
    run = _RUN.validate_python(_parsed(line))
    if len(run.calls) > job.limits.steps or any(call.side not in (FORWARD, BACKWARD) for call in run.calls):
        raise ValueError("impossible calls")
    if run.stopped and not run.fault:
        raise ValueError("stopped for no cause")
    answer = run.answer
    if answer.numbers and not answer.states and not isfinite(answer.numbers[0]):
        raise ValueError("NaN is neither too high nor too low")
    numbers = [int(number) if number.is_integer() else number for number in answer.numbers]
    return with_states(run._replace(answer=answer._replace(numbers=numbers)), _States(job.plan.space).find)


def _parsed(line: bytes) -> Any:
    try:
        return json.loads(line, object_hook=_message_in)
    except (RecursionError, LookupError, TypeError, AttributeError, OverflowError) as error:
        raise ValueError("not a reply") from error


def _message_in(fields: dict[str, Any]) -> Any:
    """Converts a JSON object to a Message or, if it is a message's values, shortens its texts."""
    if fields.keys() != {"code", "values"}:
        return {name: excerpt(each, LONGEST_TEXT) if type(each) is str else each for name, each in fields.items()}
    message = Message(excerpt(fields["code"], LONGEST_TEXT), **fields["values"])
    if len(message) > 5 * LONGEST_TEXT:
        raise ValueError("too long")
    return message


class _States:
    """Converts the state names in a reply to the problem's states, so that no student-made value is judged."""

    def __init__(self, space: Space) -> None:
        self._space = space
        states = space.network.nodes if isinstance(space, Graph) else [space.start, *space.goals]
        self._known = {space.text(state): state for state in states}
        self._unexpanded: set[str] = set()

    def find(self, text: Any) -> State:
        if not isinstance(text, str):
            raise ValueError("not the text of a state")
        while text not in self._known and self._unexpanded:
            self._learn_neighbours(self._known[self._unexpanded.pop()])
        if text not in self._known:
            state, end = self._space.read_state(text, 0) or (None, -1)
            if end != len(text):
                raise ValueError("no such state")
            self._known[text] = state
        self._unexpanded.add(text)
        return self._known[text]

    def _learn_neighbours(self, state: State) -> None:
        space = self._space
        edges = list(space.successors(state))
        if not isinstance(space, Custom) or space.can_go_backward:
            edges += space.predecessors(state)
        self._known |= {space.text(neighbour): neighbour for _, neighbour, _ in edges}

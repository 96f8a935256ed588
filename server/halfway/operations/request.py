"""The request that an operation receives, and helpers for building its reply."""

import json
from base64 import b64decode
from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, NamedTuple

from halfway.documents.links import options_in
from halfway.messages import InputError, Message, excerpt
from halfway.messages.names import PARAMETERS, PageLabels
from halfway.operations.host import Host
from halfway.search.planning.options import Options, read_options
from halfway.search.planning.plan import Plan
from halfway.spaces import all_search_options, read_plan, space_options
from halfway.spaces.tiles.board import Puzzle
from halfway.spaces.tiles.notation import read_puzzle
from halfway.spaces.tiles.space import Tiles

LANGUAGES = ("en", "zh")

Reply = Mapping[str, Any]


class Request(NamedTuple):
    """The JSON values of a request, and the host that runs it.

    As in a form, an empty string counts as not given, unless it is the text of a problem.
    """

    values: Mapping[str, Any]
    host: Host

    @property
    def language(self) -> str:
        return language_of(self.values)

    def text(self, name: str) -> str:
        value = self.values.get(name)
        if isinstance(value, list | dict):
            return json.dumps(value, ensure_ascii=False)
        return "" if value is None else str(value)

    def switch(self, name: str) -> bool:
        return self.text(name).lower() in ("1", "true")

    def texts(self, name: str) -> dict[str, str]:
        value = self.values.get(name) or {}
        if not isinstance(value, dict) or not all(isinstance(each, str) for each in value.values()):
            raise InputError(name, "bad_value", name=name, text=excerpt(value))
        return value

    def file(self, name: str) -> bytes:
        try:
            return b64decode(self.text(name))
        except ValueError:
            raise InputError(name, "bad_value", name=name, text=excerpt(self.text(name))) from None

    def search(self) -> dict[str, Any]:
        """Returns the request's problem and search options, as arguments for `read_plan`."""
        given, options = options_in(self.values), all_search_options()
        given |= {name: "" for name in space_options() if self.values.get(name) == ""}
        is_text = {name: name not in options and not isinstance(value, bool) for name, value in given.items()}
        return {name: self.text(name) if is_text[name] else value for name, value in given.items()}

    def plan(self) -> Plan:
        return read_plan(**self.search())

    def puzzle(self) -> Puzzle:
        return read_puzzle(self.text("start"), self.text("goal") or None, self.text("shape") or None).puzzle

    def tile_options(self) -> Options:
        options = all_search_options()
        return read_options(Tiles, **{name: value for name, value in self.search().items() if name in options})


def language_of(values: Mapping[str, Any]) -> str:
    return "zh" if str(values.get("lang", "")).lower().startswith("zh") else "en"


def translated(value: Any, language: str, for_page: bool = True) -> Any:
    """Returns a reply with every message in it translated into the language."""
    if language == "en" and not for_page:
        return value
    if isinstance(value, dict):
        return {key: translated(item, language, for_page) for key, item in value.items()}
    if isinstance(value, list):
        return [translated(item, language, for_page) for item in value]
    if isinstance(value, Message):
        return value.say(language, PageLabels(language) if for_page else PARAMETERS)
    return value


def error_reply(message: Message, field: str | None = None) -> dict[str, Any]:
    """The reply for bad input.

    An error in a text also gives its `line`. An error in a scene also gives `fault`, the message without its location.
    """
    line = getattr(message.values.get("where"), "values", message.values).get("line")
    places = {"line": line, "fault": message.values.get("fault") if "scene" in message.values else None}
    return {
        "error": {"field": field, "code": message.code, "message": message} | {k: v for k, v in places.items() if v}
    }


def errors_as_replies(operation: Callable[[Request], Reply]) -> Callable[[Request], Reply]:
    """Makes an operation return an InputError as an ordinary reply.

    Input is often invalid while it is being typed, and browsers log every 400 response as an error.
    """

    @wraps(operation)
    def answer(request: Request) -> Reply:
        try:
            return operation(request)
        except InputError as error:
            return error_reply(error.message, error.field)

    return answer

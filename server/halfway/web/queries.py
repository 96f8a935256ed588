"""What a public request may hold. These models check requests, and the OpenAPI document is written from them."""

import json
from math import isnan
from typing import Annotated, Any, Literal

from flask import abort, g, request
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, WithJsonSchema, create_model

from halfway.messages import InputError, excerpt
from halfway.search.planning.options import MAX_STATES
from halfway.search.problem.choices import typed_number
from halfway.search.problem.option import Option
from halfway.search.trace.encoders import ENCODINGS
from halfway.spaces import all_search_options, reading_options, space_options

USUAL_REQUEST_BYTES = 1024 * 1024
"""Only a request that carries a graph, a maze, a list of words or a file may be larger."""
_FILES = ("file", "log", "link", "text", "set", "questions")


def _as_text(value: object) -> object:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list) else value


def _problem_as_text(problem: object) -> object:
    return json.dumps(problem, ensure_ascii=False) if isinstance(problem, list | dict) else problem


BoardText = Annotated[str, BeforeValidator(_as_text, json_schema_input_type=str | list[Any])]
SpaceText = Annotated[str, BeforeValidator(_problem_as_text, json_schema_input_type=str | list[Any] | dict[str, Any])]


def _number_in_query(value: object) -> object:
    """Converts a query string's value to a number, as the command line would. Other values are unchanged."""
    if request.method != "POST" and not isnan(number := typed_number(value)):
        return number
    return value


Number = Annotated[float, BeforeValidator(_number_in_query)]


def _field(option: Option) -> Any:
    """The Pydantic field for a search option.

    The schema documents the choices and ranges, but the option itself checks them. So the API, the page and the command
    line all give the same message.
    """
    bounds = {"minimum": option.least, "maximum": option.most}
    kinds: dict[str, tuple[Any, dict[str, Any]]] = {
        "choice": (str, {"type": "string", "enum": [*option.choices]}),
        "number": (Number, {"type": "number", **bounds}),
        "whole": (Number, {"type": "integer", **bounds}),
        "seconds": (Number, {"type": "number", "exclusiveMinimum": 0}),
        "switch": (bool, {"type": "boolean"}),
        "text": (str, {"type": "string", "examples": [option.example]}),
    }
    kind, schema = kinds[option.kind]
    return Annotated[kind, WithJsonSchema(schema)], Field(option.usual, description=option.help)


class Query(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, use_attribute_docstrings=True)

    lang: Literal["en", "zh"] = "en"
    """The language of notes and messages."""
    start: BoardText | None = Field(None, examples=["13524678."])
    """A board in any notation, or a state of the graph, maze or words, if their text marks none."""
    goal: BoardText | None = Field(None, examples=["46758123."])
    """A state, or on tiles blank-last (the default), blank-first or spiral."""


class Encoding(Query):
    encoding: Annotated[str, WithJsonSchema({"type": "string", "enum": [*ENCODINGS]})] = "steps"
    """`steps` is a record a step, for people and scripts; `packed` is many steps a record."""


class Evidence(Query):
    log: BoardText | None = Field(None, examples=["13524678.\n13524.786"])
    """The states that a search expanded, in order, in any notation and among other lines. In JSON it may be a list."""
    like: str | None = Field(None, examples=["2,-7"])
    """Corrects how the log is read: the numbers of lines that are steps and, with a minus, of lines that are not."""
    expanded: Annotated[
        float | str | None, WithJsonSchema({"type": "integer", "minimum": 0, "maximum": MAX_STATES})
    ] = None
    """In place of a log: how many states it expanded."""


class Moves(Query):
    start: BoardText = Field(examples=["13524678."])
    """A board in any notation, or a start and a goal in one text. In JSON it may be a list."""
    moves: BoardText = Field("", examples=["LLURURDLDRULULDRURDLDR"])
    """Letters, words, arrows, repeat counts or the numbers of the tiles moved. In JSON it may be a list."""


_SEARCH: dict[str, Any] = {
    name: (SpaceText | None, Field(None, description=f"The text of the {name} to search, or a built-in name."))
    for name in space_options()
} | {name: _field(option) for name, option in (reading_options() | all_search_options()).items()}

PUBLIC: dict[str, type[Query]] = {
    "api/v1/solve": create_model("SolveQuery", __base__=Query, **_SEARCH),
    "api/v1/trace": create_model("TraceQuery", __base__=Encoding, **_SEARCH),
    "api/v1/grade": create_model("GradeQuery", __base__=Moves, shape=_SEARCH["shape"]),
    "api/v1/check": create_model("CheckQuery", __base__=Evidence, **_SEARCH),
}


def request_values() -> dict[str, Any]:
    """The request's values: a JSON object on POST, else the query string."""
    if request.method != "POST":
        if repeated := next((name for name, values in request.args.lists() if len(values) > 1), None):
            raise InputError(excerpt(repeated), "given_twice", name=excerpt(repeated))
        return request.args.to_dict()
    if "body" not in g:
        try:
            g.body = json.loads(request.get_data())
        except (ValueError, RecursionError):
            g.body = None
    is_object = isinstance(g.body, dict)
    if len(request.get_data()) > USUAL_REQUEST_BYTES and not (
        is_object and g.body.keys() & {*space_options(), *_FILES}
    ):
        abort(413)
    if not is_object:
        raise InputError("body", "not_an_object")
    return dict(g.body)


def parse(model: type[Query]) -> dict[str, Any]:
    """Returns the request's values, if they have the documented names and types. Null stands for the default."""
    values = {
        name: value for name, value in request_values().items() if name not in model.model_fields or value is not None
    }
    values.setdefault("start", "")  # The board parser gives a clearer error than Pydantic would.
    try:
        return model.model_validate(values, strict=request.method == "POST").model_dump(exclude_unset=True)
    except RecursionError:
        raise InputError("body", "not_an_object") from None
    except ValidationError as error:
        fault = error.errors()[0]
        name = excerpt(fault["loc"][0]) if fault["loc"] else "body"
        if fault["type"] == "extra_forbidden":
            raise InputError(name, "unknown_option", text=name, choices=", ".join(model.model_fields)) from None
        code = "missing_value" if fault["type"] == "missing" else "bad_value"
        raise InputError(name, code, name=name, text=excerpt(fault["input"])) from None

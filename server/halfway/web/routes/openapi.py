"""The OpenAPI document of the public routes."""

from functools import cache
from importlib.metadata import version
from types import UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints, is_typeddict

from flask import Blueprint, Response, jsonify
from pydantic import BaseModel, create_model
from pydantic.json_schema import models_json_schema

from halfway.checking.grading import Mark
from halfway.checking.logs.reports import Check
from halfway.messages import Message
from halfway.operations import OPERATIONS
from halfway.search.engine.presenter import presenter_class
from halfway.spaces import SPACES
from halfway.web.queries import PUBLIC

routes = Blueprint("openapi", __name__)

SCHEMAS = "#/components/schemas/"
NULL = {"type": "null"}
ANNOTATION_KEYS = ("title", "description", "default", "examples")


class Fault(BaseModel):
    field: str | None
    code: str
    message: str
    line: int | None = None


class Refusal(BaseModel):
    error: Fault


@routes.get("/api/v1/openapi.json")
def openapi() -> Response:
    return jsonify(_document())


@cache
def _as_model(kind: Any) -> Any:
    """Converts a TypedDict to a Pydantic model, since Pydantic rejects `typing.TypedDict` before Python 3.12."""
    if is_typeddict(kind):
        fields: dict[str, Any] = {name: (_as_model(hint), ...) for name, hint in get_type_hints(kind).items()}
        return create_model(kind.__name__, **fields)
    origin = Union if get_origin(kind) is UnionType else get_origin(kind)
    if origin in (Union, list):
        return origin[tuple(map(_as_model, get_args(kind)))]
    return str if kind is Message else kind


def _json(*models: type[BaseModel]) -> dict[str, Any]:
    schemas = [{"$ref": SCHEMAS + model.__name__} for model in models]
    return {"content": {"application/json": {"schema": {"anyOf": schemas} if schemas[1:] else schemas[0]}}}


def _parameter(name: str, schema: dict[str, Any], required: bool) -> dict[str, Any]:
    """Describes a field as a query parameter. A query string has no lists or null, so only the first type applies."""
    plain = schema.get("anyOf", [{}])[0] | {
        key: value for key, value in schema.items() if key != "anyOf" and value is not None
    }
    return {"name": name, "in": "query", "required": required, "description": plain.pop("description"), "schema": plain}


@cache
def _document() -> dict[str, Any]:
    results = [
        _as_model(kind) for kind in dict.fromkeys(presenter_class(space).result_type for space in SPACES.values())
    ]
    mark, check = _as_model(Mark), _as_model(Check)
    lines: dict[str, Any] = {"content": {"application/x-ndjson": {}}}
    answers = {"solve": _json(*results), "trace": lines, "grade": _json(mark), "check": _json(check)}
    models = [*results, mark, check, Refusal, *PUBLIC.values()]
    schemas = models_json_schema([(model, "validation") for model in models], ref_template=SCHEMAS + "{model}")[1][
        "$defs"
    ]
    refusals: dict[str, Any] = {
        "400": {"description": "Bad input", **_json(Refusal)},
        "413": {"description": "The request is too large", **_json(Refusal)},
        "503": {"description": "Busy with other large searches", **_json(Refusal)},
    }
    refusals["503"]["headers"] = {"Retry-After": {"required": True, "schema": {"type": "integer"}}}

    paths = {}
    for route, query in PUBLIC.items():
        schema, answer = schemas[query.__name__], answers[route.rpartition("/")[2]]
        common = {
            "summary": OPERATIONS[route].__doc__,
            "responses": {"200": {"description": "The answer", **answer}, **refusals},
        }
        parameters = [
            _parameter(name, field, name in schema.get("required", ())) for name, field in schema["properties"].items()
        ]
        for name, field in schema["properties"].items():  # In JSON, null stands for the default.
            if name not in schema.get("required", ()):
                kinds = field.pop("anyOf", None) or [
                    {key: field.pop(key) for key in list(field) if key not in ANNOTATION_KEYS}
                ]
                field["anyOf"] = kinds if NULL in kinds else [*kinds, NULL]
        paths[f"/{route}"] = {
            "get": {**common, "parameters": parameters},
            "post": {**common, "requestBody": {"required": True, **_json(query)}},
        }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Halfway", "version": version("halfway"), "license": {"name": "MIT"}},
        "servers": [{"url": "../.."}],
        "paths": paths,
        "components": {"schemas": schemas},
    }

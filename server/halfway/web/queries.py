"""What requests may hold. These models check requests, and the OpenAPI document is written from them."""

import json
from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar

from flask import abort, g, request
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, WithJsonSchema, create_model

from halfway.messages import InputError, excerpt
from halfway.search.options import (
    MAX_DEPTH_LIMIT,
    MAX_STATES,
    MAX_WEIGHT,
    MIN_STATES,
    RULES,
    Options,
    algorithm_names,
    read_options,
)
from halfway.search.planning import Plan
from halfway.search.trace import ENCODINGS
from halfway.spaces import heuristic_names, read_plan, space_flags, space_options
from halfway.spaces.tiles.notation import Reading, read_puzzle
from halfway.spaces.tiles.space import Tiles

USUAL_REQUEST_BYTES = 1024 * 1024
"""Only a request that carries a graph, a maze, a list of words or a file may be larger."""
_FILES = ("file", "log", "link")


def one_of(choices: Iterable[str]) -> WithJsonSchema:
    """Choices are documented here but checked by `read_options`, so that every way in gives one message."""
    return WithJsonSchema({"type": "string", "enum": list(choices)})


def between(kind: str, least: int, most: int) -> WithJsonSchema:
    return WithJsonSchema({"type": kind, "minimum": least, "maximum": most})


def _as_text(board: object) -> object:
    return json.dumps(board, ensure_ascii=False) if isinstance(board, list) else board


def _problem_as_text(problem: object) -> object:
    return json.dumps(problem, ensure_ascii=False) if isinstance(problem, list | dict) else problem


BoardText = Annotated[str, BeforeValidator(_as_text, json_schema_input_type=str | list[Any])]
SpaceText = Annotated[str, BeforeValidator(_problem_as_text, json_schema_input_type=str | list[Any] | dict[str, Any])]


class Query(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, use_attribute_docstrings=True)

    lang: Literal["en", "zh"] = "en"
    """The language of notes and messages."""


class PuzzleQuery(Query):
    start: BoardText = Field(examples=["13524678."])
    """A board in any notation, or a start and a goal in one text. In JSON it may be a list."""
    goal: BoardText | None = Field(None, examples=["46758123."])
    """A board, or blank-last (the default), blank-first or spiral."""
    shape: str | None = Field(None, examples=["3x3"])
    """Rows x columns, for a flat list that is not square."""

    def read(self) -> Reading:
        return read_puzzle(self.start, self.goal, self.shape)


class RulesQuery(Query):
    algorithm: Annotated[str, one_of(algorithm_names())] = "auto"
    """`auto` is any method that gives a shortest path fast."""
    heuristic: Annotated[str | None, one_of(heuristic_names())] = None
    """For the informed algorithms. On tiles it is manhattan by default."""
    order: str | None = Field(None, examples=["UDLR"])
    """The order in which children are tried: UDLR by default, and on a graph written, reversed or alphabetical."""
    goal_test: Annotated[str | None, one_of(RULES["goal_test"])] = None
    """Whether bfs and dfs test a state when it is generated (the default) or when it leaves the frontier."""
    alternate: Annotated[str, one_of(RULES["alternate"])] = "layer"
    """Whether bidirectional expands a layer of the smaller side, or a state of each side in turn."""
    ties: Annotated[str | None, one_of(RULES["ties"])] = None
    """Which of equal priorities leaves first; least h by default."""
    repeats: Annotated[str | None, one_of(RULES["repeats"])] = None
    """When a child whose state is already known is stored."""
    weight: Annotated[float | None, between("number", 0, MAX_WEIGHT)] = None
    """Multiplies h in astar and idastar."""
    depth_limit: Annotated[float | None, between("integer", 0, MAX_DEPTH_LIMIT)] = None
    """The depth at which dfs stops expanding."""
    course: Annotated[str | None, one_of(RULES["course"])] = None
    """Count as this course does. An option given beside it wins."""

    def options(self) -> Options:
        return read_options(Tiles, **self.model_dump(include=set(Options._fields), exclude_unset=True))


_START = "A board in any notation, or a state of the graph, maze or words, if their text marks none."
_SPACE = "The text of the {} to search, or a built-in name."

if TYPE_CHECKING:
    SpaceQuery = PuzzleQuery
else:
    SpaceQuery = create_model(
        "SpaceQuery",
        __base__=PuzzleQuery,
        start=(BoardText | None, Field(None, examples=["13524678."], description=_START)),
        **{name: (SpaceText | None, Field(None, description=_SPACE.format(name))) for name in space_options()},
        **{flag: (bool, Field(False, description=text)) for flag, text in space_flags().items()},
    )


class SolveQuery(RulesQuery, SpaceQuery):
    exhaust: bool = False
    """Search even a pair that parity shows to be unsolvable."""
    max_states: Annotated[float | None, between("integer", MIN_STATES, MAX_STATES)] = None
    """Stop before reaching more states than this. The server's own limit applies too."""
    max_seconds: Annotated[float | None, WithJsonSchema({"type": "number", "exclusiveMinimum": 0})] = None
    """Stop after searching this long. The server's own limit applies too."""

    def plan(self) -> Plan:
        return read_plan(**self.search())

    def search(self) -> dict[str, Any]:
        return self.model_dump(include=set(SolveQuery.model_fields) - {"lang"}, exclude_unset=True)


class TraceQuery(SolveQuery):
    encoding: Annotated[str, one_of(ENCODINGS)] = "steps"
    """`steps` is a record a step, for people and scripts; `packed` is many steps a record."""


class CheckQuery(SolveQuery):
    log: BoardText | None = Field(None, examples=["13524678.\n13524.786"])
    """The states that a search expanded, in order, in any notation and among other lines. In JSON it may be a list."""
    like: str | None = Field(None, examples=["2,-7"])
    """Corrects how the log is read: the numbers of lines that are steps and, with a minus, of lines that are not."""
    expanded: Annotated[float | str | None, between("integer", 0, MAX_STATES)] = None
    """In place of a log: how many states it expanded."""


class GradeQuery(PuzzleQuery):
    moves: BoardText = Field("", examples=["LLURURDLDRULULDRURDLDR"])
    """Letters, words, arrows, repeat counts or the numbers of the tiles moved. In JSON it may be a list."""


Model = TypeVar("Model", bound=Query)


def given() -> dict[str, Any]:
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


def parse(model: type[Model]) -> Model:
    """JSON for a public route must have the documented types. The page's own routes take what its form holds."""
    public = request.blueprint == "api"
    values = {
        name: value
        for name, value in given().items()
        if name not in model.model_fields or not (value is None or (value == "" and not public))
    }
    if "start" in model.model_fields:
        values.setdefault("start", "")  # The reader has the best words for a missing board.
    try:
        return model.model_validate(values, strict=public and request.method == "POST")
    except RecursionError:
        raise InputError("body", "not_an_object") from None
    except ValidationError as error:
        fault = error.errors()[0]
        name = excerpt(fault["loc"][0]) if fault["loc"] else "body"
        if fault["type"] == "extra_forbidden":
            raise InputError(name, "unknown_option", text=name, choices=", ".join(model.model_fields)) from None
        code = "missing_value" if fault["type"] == "missing" else "bad_value"
        raise InputError(name, code, name=name, text=excerpt(fault["input"])) from None

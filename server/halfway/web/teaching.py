"""The page's routes for lessons and homework. Like those in `page_data`, they are not public."""

from io import BytesIO
from typing import Any

from flask import Blueprint, Response
from pydantic import Base64Bytes

from halfway.messages import InputError
from halfway.search.choices import choice, whole_number
from halfway.search.planning import plan
from halfway.spaces.tiles.board import Puzzle
from halfway.spaces.tiles.notation import read_goal
from halfway.spaces.tiles.random_boards import MAX_DISTANCE
from halfway.spaces.tiles.space import Tiles
from halfway.teaching.checking.judging import Doubt
from halfway.teaching.checking.listing import log_lines
from halfway.teaching.checking.logs import PrintedLog, read_like
from halfway.teaching.checking.verdicts import check_log, replay
from halfway.teaching.exercises import MAX_SEED, exercises
from halfway.teaching.faults import FAULTS, Variant
from halfway.teaching.gradebook import Gradebook
from halfway.teaching.questions import MAX_QUESTIONS, answer, mark_order, questions
from halfway.teaching.rates import rate
from halfway.web.jobs import expect_boards, expect_search, host
from halfway.web.page_data import bad_input
from halfway.web.queries import CheckQuery, Query, RulesQuery, TraceQuery, parse
from halfway.web.replies import fault, reply
from halfway.web.streaming import stream

routes = Blueprint("teaching", __name__, url_prefix="/page")

MAX_COUNT = 200
MAX_STATES = 500_000
"""For each board of a sheet. The command line has the usual budgets."""


class BugQuery(Query):
    bug: str

    def name(self) -> str:
        return choice("bug", self.bug, tuple(FAULTS))


class FaultyQuery(BugQuery, TraceQuery):
    pass


class LogQuery(CheckQuery, TraceQuery):
    mended: bool = False
    stated: bool = False
    """Whether the rules were set, as in an exam, so that only their order is right."""


class ClassQuery(Query):
    file: Base64Bytes = b""
    exercises: Base64Bytes | None = None
    goal: str | None = None
    encoding: str | None = None
    overruled: dict[str, str] | None = None


class SheetQuery(RulesQuery):
    goal: str | None = None
    shape: str | None = None
    distance: str = ""
    count: str = ""
    seed: str = ""


@routes.post("/faulty")
def faulty() -> Response:
    query = parse(FaultyQuery)
    space = expect_search(query.plan(), is_timed=False).space
    return stream(Variant(FAULTS[query.name()], space, most_states=host().max_states).trace())


@routes.post("/check")
def check_search() -> Response:
    """A log that is refused comes with its likeliest reading, so that the user can correct that."""
    try:
        query = parse(LogQuery)
        search, text, like = expect_search(query.plan(), is_timed=False), query.log or "", read_like(query.like)
    except InputError as error:
        return bad_input(error)
    try:
        check = check_log(search, text, like)
        check["notes"] = [note for note in check["notes"] if note.code not in ("steps_read", "passed_over")]
        return reply({**check, **(mark_order(search, text, like) if query.stated else {})})
    except InputError as error:
        refusal: dict[str, Any] = fault(error.message, error.field) | {"is_doubt": isinstance(error, Doubt)}
        if line := refusal["error"].get("line"):
            log = PrintedLog(text, search, like)
            refusal["lines"] = log_lines(log, log.readings[0], line)
        return reply(refusal)


@routes.post("/replay")
def replay_log() -> Response:
    query = parse(LogQuery)
    search = expect_search(query.plan(), is_timed=False)
    return stream(replay(search, query.log or "", query.mended, read_like(query.like)))


@routes.post("/questions")
def exam_questions() -> Response:
    try:
        query = parse(SheetQuery)
        count = whole_number("count", query.count, 1, MAX_QUESTIONS)
        made = list(questions(count, whole_number("seed", query.seed, 0, MAX_SEED)))
    except InputError as error:
        return bad_input(error)
    return reply({"exercises": [each._asdict() | {"expands": ", ".join(answer(each.plan()))} for each in made]})


@routes.post("/rate")
def error_rate() -> Response:
    return reply(rate(parse(BugQuery).name())._asdict())


@routes.post("/exercises")
def sheet() -> Response:
    try:
        query = parse(SheetQuery)
        shape, goal = read_goal(query.goal, query.shape, query.options().course)
        distance = whole_number("distance", query.distance, 0, MAX_DISTANCE)
        count, seed = whole_number("count", query.count, 1, MAX_COUNT), whole_number("seed", query.seed, 0, MAX_SEED)
        seconds, states = host().max_seconds, min(MAX_STATES, host().max_states or MAX_STATES)
        options = query.options()._replace(max_states=states, max_seconds=seconds / count)
        expect_boards(shape)
        rows = [row._asdict() for row in exercises(shape, goal, distance, count, seed, options, seconds)]
    except InputError as error:
        return bad_input(error)
    rules = plan(Tiles(Puzzle(shape, goal, goal)), options).options._asdict()
    return reply({**shape._asdict(), "exercises": rows, "rules": rules})


@routes.post("/mark")
def mark_class() -> Response:
    try:
        query = parse(ClassQuery)
        exercises = BytesIO(query.exercises) if query.exercises else None
        expect_boards(None)
        book = Gradebook(BytesIO(query.file), exercises, query.goal, encoding=query.encoding)
        rows = list(book.rows(query.overruled))
    except InputError as error:
        return bad_input(error)
    return reply(
        {
            "titles": book.titles,
            "questions": book.questions,
            "rows": [row._asdict() for row in rows],
            "totals": [book.total_titles, *book.totals(rows)],
            "encoding": book.encoding,
            "notes": book.notes,
        }
    )

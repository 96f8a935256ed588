"""The public routes."""

from flask import Blueprint, Response

from halfway.messages import InputError
from halfway.search.choices import choice
from halfway.search.run import finish
from halfway.search.trace import ENCODINGS, records
from halfway.teaching import grading
from halfway.teaching.checking.counts import check_count, read_count
from halfway.teaching.checking.logs import read_like
from halfway.teaching.checking.verdicts import check_log
from halfway.web.jobs import expect_boards, expect_search
from halfway.web.queries import CheckQuery, GradeQuery, SolveQuery, TraceQuery, parse
from halfway.web.replies import reply
from halfway.web.streaming import stream

routes = Blueprint("api", __name__, url_prefix="/api/v1")


@routes.route("/solve", methods=["GET", "POST"])
def solve() -> Response:
    """Run a search and give its result."""
    query = parse(SolveQuery)
    return reply(finish(expect_search(query.plan(), query.max_seconds)))


@routes.route("/trace", methods=["GET", "POST"])
def trace() -> Response:
    """Run a search and stream its steps as NDJSON."""
    query = parse(TraceQuery)
    encoding = choice("encoding", query.encoding, ENCODINGS)
    return stream(records(expect_search(query.plan(), query.max_seconds), encoding))


@routes.route("/grade", methods=["GET", "POST"])
def grade() -> Response:
    """Mark a student's moves."""
    query = parse(GradeQuery)
    puzzle = query.read().puzzle
    expect_boards(puzzle.shape)
    return reply(grading.grade(puzzle, query.moves))


@routes.route("/check", methods=["GET", "POST"])
def check() -> Response:
    """Judge a search by its log, or by its count."""
    query = parse(CheckQuery)
    if (query.log is None) == (query.expanded is None):
        raise InputError("log", "log_or_count")
    search = expect_search(query.plan(), query.max_seconds, is_timed=False)
    if query.log is not None:
        return reply(check_log(search, query.log, read_like(query.like)))
    return reply(check_count(search, read_count(query.expanded)))

"""A route for each operation. The public ones check their requests against the documented models first."""

from functools import partial

from flask import Blueprint, Response, jsonify

from halfway.operations import OPERATIONS, perform
from halfway.web.hosting.jobs import host, queued
from halfway.web.queries import PUBLIC, parse, request_values
from halfway.web.replies import is_from_page
from halfway.web.streaming import stream

routes = Blueprint("operations", __name__)


def _answer(route: str) -> Response:
    reply = perform(
        route, parse(PUBLIC[route]) if route in PUBLIC else request_values(), host(), for_page=is_from_page()
    )
    return jsonify(reply) if isinstance(reply, dict) else stream(reply)


for _route in OPERATIONS:
    _methods = ["GET", "POST"] if _route in PUBLIC else ["POST"]
    routes.add_url_rule(f"/{_route}", _route, queued(partial(_answer, _route)), methods=_methods)

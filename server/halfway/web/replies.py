"""What every reply shares: its language, its security headers and the form of its errors."""

from contextlib import suppress

from flask import Blueprint, Response, current_app, jsonify, request
from werkzeug.exceptions import HTTPException

from halfway.messages import InputError, Message
from halfway.operations.host import RETRY_SECONDS, Busy
from halfway.operations.request import error_reply, language_of, translated
from halfway.web.hosting.queue import ClientDisconnected
from halfway.web.queries import USUAL_REQUEST_BYTES, request_values

routes = Blueprint("replies", __name__)

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' blob: data:; "
    "font-src 'self'; base-uri 'none'; form-action 'self'"
)


def language() -> str:
    with suppress(InputError, HTTPException):
        return language_of(request_values())
    return "en"


def is_from_page() -> bool:
    """Whether the request came from Halfway's own page, for which messages name options by their labels.

    The page sets the header in static/js/sources/server.js.
    """
    return "Halfway-Page" in request.headers


def refuse(status: int, message: Message, field: str | None = None) -> Response:
    response = jsonify(translated(error_reply(message, field), language(), is_from_page()))
    response.status_code = status
    return response


@routes.app_errorhandler(InputError)
def bad_input(error: InputError) -> Response:
    return refuse(400, error.message, error.field)


@routes.app_errorhandler(Busy)
def busy(error: Busy) -> Response:
    response = refuse(503, error.message)
    response.headers["Retry-After"] = str(RETRY_SECONDS)
    return response


@routes.app_errorhandler(ClientDisconnected)
def gone(error: ClientDisconnected) -> Response:
    return Response(status=400)  # The client has disconnected, so the reply needs no body.


@routes.app_errorhandler(HTTPException)
def refused(error: HTTPException) -> Response:
    """Turns an HTTP error into Halfway's error response.

    Flask sends an unexpected exception here too, as a 500, after logging it.
    """
    most = current_app.config["MAX_CONTENT_LENGTH"]
    message = {
        404: Message("not_found"),
        413: Message(
            "too_large", limit=(most if (request.content_length or most) >= most else USUAL_REQUEST_BYTES) // 1024
        ),
        500: Message("internal"),
    }.get(error.code or 500, Message("bad_request", reason=error.name))
    response = refuse(error.code or 500, message)
    response.headers.extend((name, value) for name, value in error.get_headers() if name == "Allow")
    return response


@routes.after_app_request
def secure(response: Response) -> Response:
    framing = "" if "embed" in request.args else "; frame-ancestors 'self'"
    response.headers.setdefault("Content-Security-Policy", POLICY + framing)
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"
    return response

"""What every reply shares: its language, its security headers and the form of its errors."""

from contextlib import suppress
from typing import Any

from flask import Blueprint, Response, current_app, jsonify, request
from werkzeug.exceptions import HTTPException

from halfway.messages import InputError, Message
from halfway.web.queries import USUAL_REQUEST_BYTES, given
from halfway.web.queue import RETRY_SECONDS, Busy, Gone

routes = Blueprint("replies", __name__)

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' blob: data:; "
    "font-src 'self'; base-uri 'none'; form-action 'self'"
)


def language() -> str:
    with suppress(InputError, HTTPException):
        if str(given().get("lang", "")).lower().startswith("zh"):
            return "zh"
    return "en"


def said(value: Any, lang: str) -> Any:
    """A reply with every message in it put into the language."""
    if lang == "en":
        return value
    if isinstance(value, dict):
        return {key: said(item, lang) for key, item in value.items()}
    if isinstance(value, list):
        return [said(item, lang) for item in value]
    return value.say(lang) if isinstance(value, Message) else value


def reply(body: Any, status: int = 200) -> Response:
    response = jsonify(said(body, language()))
    response.status_code = status
    return response


def fault(message: Message, field: str | None = None) -> dict[str, Any]:
    """A fault in a text also gives its line."""
    line = getattr(message.values.get("where"), "values", message.values).get("line")
    return {"error": {"field": field, "code": message.code, "message": message} | ({"line": line} if line else {})}


@routes.app_errorhandler(InputError)
def bad_input(error: InputError) -> Response:
    return reply(fault(error.message, error.field), 400)


@routes.app_errorhandler(Busy)
def busy(error: Busy) -> Response:
    response = reply(fault(error.message), 503)
    response.headers["Retry-After"] = str(RETRY_SECONDS)
    return response


@routes.app_errorhandler(Gone)
def gone(error: Gone) -> Response:
    return Response(status=400)  # Nobody is left to read it.


@routes.app_errorhandler(HTTPException)
def refused(error: HTTPException) -> Response:
    """Flask sends an unexpected exception here too, as a 500, after logging it."""
    most = current_app.config["MAX_CONTENT_LENGTH"]
    message = {
        404: Message("not_found"),
        413: Message(
            "too_large", limit=(most if (request.content_length or most) >= most else USUAL_REQUEST_BYTES) // 1024
        ),
        500: Message("internal"),
    }.get(error.code or 500, Message("bad_request", reason=error.name))
    response = reply(fault(message), error.code or 500)
    response.headers.extend((name, value) for name, value in error.get_headers() if name == "Allow")
    return response


@routes.after_app_request
def secure(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = POLICY + (
        "" if "embed" in request.args else "; frame-ancestors 'self'"
    )
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"
    return response

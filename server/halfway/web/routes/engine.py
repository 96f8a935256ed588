"""The browser's engine, for a page that has code to run. The server only hands it over."""

import json
from functools import cache

from flask import Blueprint, Response, request

from halfway.operations.catalogue import ASSETS
from halfway.operations.export import engine

routes = Blueprint("engine", __name__)


@cache
def _parts() -> bytes:
    return json.dumps(engine.parts()).encode()


@routes.get("/page/engine")
def parts() -> Response:
    response = Response(_parts(), mimetype="application/json", headers={"Cache-Control": "no-cache"})
    response.add_etag()
    response.make_conditional(request)
    return response


@routes.get("/page/engine.js")
def relay() -> Response:
    """A worker takes its policy from its own reply, and passes it on. The page's would let it reach the server."""
    policy = f"default-src 'none'; {engine.SCRIPTS}"
    source = (ASSETS / "static/engine/relay.js").read_bytes()
    return Response(source, mimetype="text/javascript", headers={"Content-Security-Policy": policy})

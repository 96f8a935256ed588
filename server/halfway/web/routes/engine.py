"""Serves the Python engine that runs students' code in the browser. The server never runs that code itself."""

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
    """Serves the script that starts the engine, with a content security policy that blocks the network.

    A worker gets its policy from the response that delivers its script, and passes it on to the workers that it starts.
    The page's own policy would let students' code reach the server.
    """
    policy = f"default-src 'none'; {engine.SCRIPTS}"
    source = (ASSETS / "static/engine/relay.js").read_bytes()
    return Response(source, mimetype="text/javascript", headers={"Content-Security-Policy": policy})

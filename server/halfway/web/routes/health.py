"""Whether the server is up, and how busy it is."""

from flask import Blueprint, Response, jsonify

from halfway.spaces.tiles.engines import LOADERS
from halfway.web.hosting.jobs import MEGABYTE, host

routes = Blueprint("health", __name__)


@routes.get("/health")
def health() -> Response:
    return jsonify(
        status="ok",
        kernels_ready=all(loader.ready for loader in LOADERS.values()),
        memory_mb=host().queue.memory // MEGABYTE,
        reserved_mb=-(-host().queue.reserved // MEGABYTE),
    )

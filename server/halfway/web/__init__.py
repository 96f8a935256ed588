"""The Flask application. It keeps nothing between requests, so more users only need more workers."""

import mimetypes
import threading
from collections.abc import Mapping
from typing import Any

from flask import Flask

from halfway.operations.catalogue import ASSETS
from halfway.search.planning.options import DEFAULT_SECONDS, read_options
from halfway.search.problem.choices import whole_number
from halfway.spaces.tiles.engines import warm_up
from halfway.spaces.tiles.space import Tiles
from halfway.web import replies
from halfway.web.hosting.jobs import MEGABYTE, QueuedHost
from halfway.web.routes import engine, health, openapi, operations, page

MAX_REQUEST_BYTES = 24 * 1024 * 1024

DEFAULTS: dict[str, Any] = {
    "MAX_CONTENT_LENGTH": MAX_REQUEST_BYTES,
    "MEMORY_MB": 2048,
    "MAX_STATES": None,
    "MAX_SECONDS": DEFAULT_SECONDS,
    "LESSON": None,
    "WARM_UP": True,
}


def create_app(config: Mapping[str, Any] | None = None) -> Flask:
    """Builds the Flask application.

    Settings come from DEFAULTS, then `HALFWAY_*` environment variables, then `config`.
    """
    app = Flask("halfway", static_folder=ASSETS / "static", template_folder=ASSETS / "templates")
    app.config.update(DEFAULTS)
    app.config.from_prefixed_env("HALFWAY")
    app.config.update(config or {}, DEBUG=False, PROPAGATE_EXCEPTIONS=False)
    budgets = read_options(Tiles, max_states=app.config["MAX_STATES"], max_seconds=app.config["MAX_SECONDS"])
    memory_mb = whole_number("memory_mb", app.config["MEMORY_MB"], 16, 10**7)
    app.extensions["host"] = QueuedHost(
        memory_mb * MEGABYTE, budgets.max_states, budgets.max_seconds, app.config["LESSON"]
    )
    app.json.sort_keys = app.json.ensure_ascii = False  # type: ignore[attr-defined]
    # Windows takes types from its registry, where .js is often text/plain, and browsers refuse such modules.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("font/woff2", ".woff2")

    for module in page, operations, engine, health, openapi, replies:
        app.register_blueprint(module.routes)
    if app.config["WARM_UP"]:
        threading.Thread(target=warm_up, name="warm-up", daemon=True).start()
    return app

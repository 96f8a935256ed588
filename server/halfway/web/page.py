"""The page, and the facts about this server that it is built from."""

from functools import cache
from pathlib import Path
from typing import Any

from flask import Blueprint, current_app, render_template

from halfway.search.algorithms import ALGORITHMS
from halfway.search.listing import listing
from halfway.search.options import CHOICES

routes = Blueprint("page", __name__)


@routes.get("/")
def index() -> str:
    return render_template("index.html", catalogue=_catalogue(), modules=_modules(current_app.static_folder))


@cache
def _catalogue() -> dict[str, Any]:
    algorithms = {
        name: {**algorithm._asdict(), "form": listing(algorithm.form)}
        for name, algorithm in ALGORITHMS.items()
    }
    return {"algorithms": algorithms, "heuristics": CHOICES["heuristic"]}


@cache
def _modules(static: str) -> list[str]:
    """Named up front, so that the browser need not find them one import at a time."""
    return sorted(path.relative_to(static).as_posix() for path in Path(static, "js").rglob("*.js"))

"""The page's static files, and the catalogue of algorithms, spaces and options that the page is built from."""

from functools import cache
from pathlib import Path
from typing import Any

from halfway.checking.bugs import BUGS, lesson
from halfway.checking.functions.starters import STARTERS
from halfway.checking.judges import JUDGES
from halfway.documents.links import USUAL_RIVALS
from halfway.documents.reading import BUILT_IN
from halfway.search.planning.algorithms import ALGORITHMS, Algorithm
from halfway.search.planning.options import BUDGETS, METHOD
from halfway.search.problem.option import Option
from halfway.spaces import SPACES, USUAL, all_search_options, reading_options
from halfway.spaces.python.space import EXAMPLES
from halfway.spaces.tiles import growth

PACKAGE = Path(__file__).resolve().parents[1]
ASSETS = PACKAGE if (PACKAGE / "static").is_dir() else PACKAGE.parents[1]
"""The folder that holds `static` and `templates`: the package in a wheel, or the repository's root in a checkout."""


@cache
def catalogue() -> dict[str, Any]:
    """The algorithms, spaces, options and lessons that the page offers. `sources/catalogue.js` describes the fields."""
    options = all_search_options()
    return {
        "algorithms": {name: _algorithm(each) for name, each in ALGORITHMS.items()},
        "order": list(ALGORITHMS),
        "usual_rivals": USUAL_RIVALS,
        "spaces": {
            name: {
                "heuristics": kind.heuristics,
                "usual_heuristic": kind.usual_heuristic,
                "orders": kind.orders(),
                "options": [*kind.own_options],
                "example": kind.example,
            }
            for name, kind in SPACES.items()
        },
        "usual_space": USUAL,
        "options": {name: _described(option) for name, option in (options | reading_options()).items()},
        "rules": [name for name in options if name not in (*METHOD, *BUDGETS)],
        "bugs": [{"name": name, **lesson(bug)} for name, bug in BUGS.items()],
        "judges": list(JUDGES),
        "lessons": BUILT_IN,
        "starters": STARTERS,
        "python_examples": EXAMPLES,
        "growth": {"lengths": list(growth.LENGTHS), "boards": growth.BOARDS},
    }


def _algorithm(algorithm: Algorithm) -> dict[str, Any]:
    rules = [*algorithm.rules, *algorithm.own_options]
    if "early" in algorithm.goal_tests:
        rules.append("goal_test")
    group = "exams" if algorithm.repeats == "path" else "informed" if algorithm.informed else "blind"
    return {
        "rules": rules,
        "goal_tests": algorithm.goal_tests,
        "group": group,
        "sides": algorithm.sides,
        "stopping": algorithm.stopping,
    }


def _described(option: Option) -> dict[str, Any]:
    return {"kind": option.kind, "choices": [*option.choices], "usual": option.usual, "help": option.help}


def assets() -> dict[str, list[str]]:
    """Lists the page's CSS and JavaScript files, so that the browser can load them all at once."""
    root = ASSETS / "static"
    return {
        kind: sorted(path.relative_to(root).as_posix() for path in (root / kind).rglob(f"*.{kind}"))
        for kind in ("css", "js")
    }

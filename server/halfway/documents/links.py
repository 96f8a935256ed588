"""Turns the parameters of a link to the page into search plans."""

import re
from collections.abc import Mapping
from typing import Any

from halfway.messages import InputError
from halfway.search.planning.options import BUDGETS, METHOD
from halfway.search.planning.plan import Plan
from halfway.spaces import all_search_options, read_plan, reading_options, space_options

Params = dict[str, str]
"""The parameters of a link to the page."""

EXAMPLE = {"start": "13524678.", "goal": "46758123."}
"""The default problem, for a link that gives no problem."""
USUAL_ALGORITHM = "bidirectional"
USUAL_RIVALS = ("bfs", "bidirectional")
"""Compare's default second algorithm is the first of these that differs from the link's own algorithm."""


def search_keys() -> set[str]:
    return {"start", "goal", "heuristic_code", *space_options(), *reading_options(), *all_search_options()}


def side_rules() -> list[str]:
    """Returns the options that can be set separately for Compare's second search, as `versus_weight` and so on."""
    return [name for name in all_search_options() if name not in (*METHOD, *BUDGETS, "course")]


def figure_keys() -> set[str]:
    """The parameters that a figure may use: those of a search, of its rival in Compare, and the kind of picture."""
    rival = {"versus", "versus_heuristic", "versus_rules", *(f"versus_{rule}" for rule in side_rules())}
    return search_keys() | rival | {"view", "picture"}


def options_in(values: Mapping[str, Any]) -> dict[str, Any]:
    """Returns the search options in `values`, as arguments for `read_plan`.

    On/off options, which a link or a form gives as text, are converted to booleans.
    """
    keys, declared = search_keys(), reading_options() | all_search_options()
    given = {name: value for name, value in values.items() if name in keys and value not in ("", None)}
    for name, value in given.items():
        if name in declared and declared[name].kind == "switch" and isinstance(value, str):
            given[name] = bool(re.fullmatch("1|on|t|true|y|yes", value.lower()))
    return given


def search_of(params: Params) -> dict[str, Any]:
    return {"algorithm": USUAL_ALGORITHM, **options_in(params)}


def plans_of(params: Params) -> list[Plan]:
    """Returns the searches that a link shows: one, or two side by side."""
    search = search_of(params)
    if params.get("view") != "compare":
        return [read_plan(**search)]
    usual = next(name for name in USUAL_RIVALS if name != search["algorithm"])
    rival: dict[str, Any] = {
        "algorithm": params.get("versus") or usual,
        "heuristic": params.get("versus_heuristic") or None,
    }
    for rule in side_rules():
        shared = None if params.get("versus_rules") else search.get(rule)
        rival[rule] = options_in({rule: params.get(f"versus_{rule}")}).get(rule, shared)
    return [read_plan(**each) for each in (search, search | rival)]


def check_link(params: Params) -> None:
    """Raises InputError if a link's searches cannot be read. Any code in the link is not run or checked."""
    try:
        plans_of(params)
    except InputError as error:
        if error.code != "code_runs_in_the_page":
            raise

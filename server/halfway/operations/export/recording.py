"""Records the server's replies to the page's requests for one link. `sources/file.js` replays the replies."""

from typing import Any

from halfway.documents.document import TEXT_ONLY_PARAMS, Document, Scene
from halfway.documents.links import Params, plans_of, search_of
from halfway.messages import InputError
from halfway.operations.boards import paths_of
from halfway.operations.host import Host
from halfway.operations.reading import reading_of
from halfway.operations.request import LANGUAGES, translated
from halfway.operations.searching import baseline_of, cheapest_of
from halfway.search.engine.protocol import Record
from halfway.search.planning.plan import Plan
from halfway.search.trace.records import records
from halfway.spaces import space_options
from halfway.spaces.tiles.space import Tiles

Recording = dict[str, Any]

PLAYED_FIGURES = {"search": "explore", "race": "compare"}
"""For each kind of figure that needs a trace, the link's `view` parameter that requests the same trace."""


def link_to_record(scene: Scene) -> Params:
    """Returns the link parameters for the searches that the page requests when it presents the scene."""
    if not scene.figure:
        return scene.params()
    if view := PLAYED_FIGURES.get(scene.figure.kind):
        return scene.params() | {"view": view, "mode": ""}
    return TEXT_ONLY_PARAMS


def record_link(params: Params, host: Host) -> Recording:
    if params.get("view") == TEXT_ONLY_PARAMS["view"]:
        return {"params": params}
    if params.get("view", "explore") not in ("explore", "compare", "practise") or params.get("mode"):
        raise InputError("view", "needs_a_server")
    return record(search_of(params), plans_of(params), params, host)


def record_document(document: Document, host: Host) -> list[Recording]:
    """Returns one recording for each scene. Raises InputError, naming the scene, if one cannot be recorded."""
    document.check()
    recordings = []
    for scene in document.scenes:
        try:
            recordings.append(record_link({"step": "0"} | link_to_record(scene), host))
        except InputError as error:
            raise document.error_in(scene, scene.link_line, error.message) from None
    return recordings


def record_searches(asked: dict[str, Any], plans: list[Plan], host: Host) -> Recording:
    """Records how the problem is read, and each search's trace and result."""
    limited = (
        host.expect_search(one, one.options.max_seconds, is_timed=False)._replace(notes=one.notes) for one in plans
    )
    traces = [[each for each in records(one, "packed") if each["type"] != "tables"] for one in limited]
    reading = reading_of(asked, plans[0]) | ({"rival": reading_of(asked, plans[1])} if plans[1:] else {})
    return in_each_language(reading, traces)


def in_each_language(reading: dict[str, Any], traces: list[list[Record]]) -> Recording:
    """Builds a recording. The reading and the results are stored in each language, and the steps only once."""
    results = [trace[-1]["result"] for trace in traces]
    return {
        "reading": {language: translated(reading, language) for language in LANGUAGES},
        "traces": [trace[:-1] for trace in traces],
        "results": {language: translated(results, language) for language in LANGUAGES},
    }


def as_recorded(plans: list[Plan], params: Params) -> Params:
    """Returns the link with the algorithms and heuristics that were actually used, and without the problem's text."""
    name = plans[0].space.name
    return {
        **params,
        **dict.fromkeys(("start", "goal", "heuristic_code", *space_options()), ""),
        name if name in space_options() else "start": "recorded",
        **dict(zip(("algorithm", "versus"), (each.options.algorithm for each in plans), strict=False)),
        **dict(zip(("heuristic", "versus_heuristic"), (each.options.heuristic or "" for each in plans), strict=False)),
    }


def record(asked: dict[str, Any], plans: list[Plan], params: Params, host: Host) -> Recording:
    """Records the searches, and the other replies that the page would request. The page opens on the link `params`."""
    searches = record_searches(asked, plans, host)
    search, result = plans[0], searches["results"]["en"][0]
    space, options = search.space, search.options
    for reading in searches["reading"].values():
        for each in reading, reading.get("rival", {}):
            each.get("outline", {}).pop("built_in", None)
    recording: Recording = {"params": as_recorded(plans, params), **searches}
    if result["status"] != "solved":
        return recording
    replies = recording["replies"] = {"page/baseline": baseline_of(search, result["reached"], host)}
    if not result["optimal"]:
        replies["page/cheapest"] = cheapest_of(search, host)
    elif isinstance(space, Tiles) and result["moves"]:
        replies["page/paths"] = paths_of(space.puzzle, result["moves"], options.heuristic, host)
    return recording

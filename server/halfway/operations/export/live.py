"""Writes the whole app as one file, with a recording of its first search to play while the engine starts."""

from contextlib import suppress

from halfway.documents.document import Document
from halfway.documents.links import EXAMPLE, Params, check_link, plans_of, search_of
from halfway.messages import InputError
from halfway.operations.export.packing import packed
from halfway.operations.export.page import write_page
from halfway.operations.export.recording import Recording, link_to_record, record_searches
from halfway.operations.host import Host
from halfway.spaces import space_options

MAX_RECORDED_CHARACTERS = 300_000
"""The limit on the total size of the packed recordings, which keeps the file under 14 MB.

A search that does not fit is not recorded. The page runs that search once the engine has started.
"""


def live_link(params: Params, host: Host) -> str:
    """Returns the HTML of a live file that opens on this link.

    Raises InputError if the link's search cannot be read.
    """
    check_link(_with_problem(params))
    return write_page(_recordings([params], host), opening=params)


def live_document(name: str, documents: dict[str, Document], host: Host) -> str:
    """Returns the HTML of a live file that opens on this document.

    Raises InputError if a scene is faulty.
    """
    documents["en"].check()
    recordings = _recordings([*map(link_to_record, documents["en"].scenes)], host)
    return write_page(recordings, documents, opening={"lesson": name})


def _with_problem(params: Params) -> Params:
    return params if any(map(params.get, ("start", *space_options()))) else EXAMPLE | params


def _recordings(links: list[Params], host: Host) -> list[Recording]:
    recordings, room = [], MAX_RECORDED_CHARACTERS
    for link in map(_with_problem, links):
        if link.get("view", "explore") not in ("explore", "compare", "practise") or link.get("mode"):
            continue
        with suppress(InputError):  # The page will show the error when the user opens this link.
            recording = {"params": link, **record_searches(search_of(link), plans_of(link), host)}
            if (size := len(packed(recording))) <= room:
                recordings.append(recording)
                room -= size
    return recordings

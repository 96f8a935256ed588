"""`halfway export`."""

from pathlib import Path
from typing import Any

import click

from halfway.cli.common import encoding_option, live_option, refuse_options, search_options, space_files
from halfway.cli.files import write_file
from halfway.cli.solve import search_arguments
from halfway.cli.wording import print_note
from halfway.documents.links import EXAMPLE
from halfway.operations.export.live import live_link
from halfway.operations.export.page import write_page
from halfway.operations.export.recording import record
from halfway.operations.host import Host
from halfway.spaces import read_plan, space_options


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("boards", nargs=-1, metavar="[START [GOAL]]")
@click.option("--out", required=True, type=click.Path(dir_okay=False, path_type=Path), help="The HTML file to write.")
@click.option("--file", type=click.File("rb"), help="Read the start, or the start and the goal, from a file.")
@click.option("--versus", metavar="NAME", help="A second algorithm, to compare with the first.")
@click.option("--versus-heuristic", metavar="NAME", help="The heuristic of the second algorithm.")
@live_option
@encoding_option
@space_files
@search_options
def export(out: Path, live: bool, versus: str | None, versus_heuristic: str | None, **given: Any) -> None:
    """Save a search as a single web page.

    The page plays without a server or a network. The default algorithm is bidirectional BFS.
    """
    if not versus:
        refuse_options(["versus_heuristic"], "without --versus")
    if live and not any(map(given.get, ("boards", "file", *space_options()))):
        given |= {"boards": (EXAMPLE["start"],), "goal": given["goal"] or EXAMPLE["goal"]}
    asked = search_arguments(**given) | {"algorithm": given["algorithm"] or "bidirectional"}
    plans = [read_plan(**asked)]
    if versus:
        plans.append(read_plan(**asked | {"algorithm": versus, "heuristic": versus_heuristic}))
    for note in dict.fromkeys(note for each in plans for note in each.notes):
        print_note(note)
    view = {"view": "compare"} if versus else {}
    if not live:
        return write_file(out, write_page([record(asked, plans, view, Host())]))
    link = asked | view | {"versus": versus, "versus_heuristic": versus_heuristic}
    write_file(out, live_link({name: str(value) for name, value in link.items() if value}, Host()))

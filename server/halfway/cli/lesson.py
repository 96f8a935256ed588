"""`halfway lesson`."""

from pathlib import Path
from typing import Any

import click

from halfway.cli.common import encoding_option, live_option, refuse_options
from halfway.cli.files import note_unused_encoding, protect, read_file, write_file
from halfway.cli.serve import address_options, run_server
from halfway.documents.document import Document
from halfway.documents.pictures import lines_for
from halfway.documents.reading import BUILT_IN, built_in, read_document
from halfway.messages import InputError, Message, excerpt
from halfway.operations.documents import SERVED
from halfway.operations.export.live import live_document
from halfway.operations.export.page import write_page
from halfway.operations.export.recording import record_document
from halfway.operations.host import Host
from halfway.operations.request import LANGUAGES


@click.command(epilog=f"The built-in chapters are {', '.join(BUILT_IN)}.")
@click.argument("name", metavar="FILE.md|NAME")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write the slides to an HTML file instead of starting a server.",
)
@live_option
@encoding_option
@address_options
def lesson(name: str, out: Path | None, live: bool, encoding: str | None, **address: Any) -> None:
    """Present a document as slides in the browser."""
    if live and not out:
        raise click.UsageError("--live writes a file. Name it with --out FILE.html.")
    if out:
        refuse_options(address, "with --out, which starts no server")
    if is_file := Path(name).is_file():
        with Path(name).open("rb") as file:
            text = read_file(file, "lesson", encoding)
        texts = dict.fromkeys(LANGUAGES, with_pictures(text, Path(name).parent))
    elif name in BUILT_IN:
        texts = {language: built_in(name, language) for language in LANGUAGES}
    else:
        raise InputError("lesson", "no_such_lesson", text=excerpt(name, 200), choices=", ".join(BUILT_IN))
    note_unused_encoding(encoding)
    documents = {language: read_document(text) for language, text in texts.items()}
    print_warnings(documents["en"], include_faults=not out)
    if out and live:
        write_file(out, live_document(SERVED if is_file else name, documents, Host()))
    elif out:
        write_file(out, write_page(record_document(documents["en"], Host()), documents))
    else:
        run_server({"LESSON": texts["en"]}, f"?lesson={SERVED if is_file else name}", **address)


def with_pictures(text: str, folder: Path) -> str:
    """Returns the document's text with its pictures embedded, read from the given folder."""
    wanted = dict.fromkeys(picture for scene in read_document(text).scenes for picture in scene.missing)
    for picture in wanted:
        protect(folder / picture)
    return text + lines_for(wanted, folder)


def print_warnings(document: Document, include_faults: bool) -> None:
    """Warns of missing pictures and, if asked, of faulty scenes. Writing a file reports faulty scenes itself."""
    for scene in document.scenes:
        for picture in scene.missing:
            missing = Message("picture_missing", name=excerpt(picture))
            click.echo(document.error_in(scene, scene.link_line or scene.line, missing), err=True)
        if include_faults and (fault := scene.fault()):
            click.echo(document.error_in(scene, *fault), err=True)

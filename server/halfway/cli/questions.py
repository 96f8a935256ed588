"""`halfway questions`."""

from pathlib import Path
from typing import BinaryIO

import click

from halfway.cli.common import encoding_option
from halfway.cli.files import read_bytes, write_file
from halfway.cli.lesson import print_warnings, with_pictures
from halfway.documents.copies import students_copy
from halfway.documents.reading import read_document
from halfway.marking.exercises import is_exercise_table, open_document
from halfway.operations.export.live import live_link
from halfway.operations.host import Host
from halfway.spaces.files import decode


@click.command()
@click.argument("file", type=click.File("rb"), metavar="DOCUMENT.md")
@click.option(
    "--homework",
    is_flag=True,
    help="Set the questions as homework: students save their answers to hand in, and see no marks.",
)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="Write an HTML file for students.")
@encoding_option
def questions(file: BinaryIO, homework: bool, out: Path | None, encoding: str | None) -> None:
    """Hand out a document's questions to students.

    Without --out, print the part of the students' link that begins with a question mark. Put the address of your
    Halfway server in front of it to make the whole link.
    """
    data = read_bytes(file)
    if is_exercise_table(data, encoding):
        document = open_document(data, encoding)
    else:
        text = decode(data, "document", encoding)
        # Pictures would make a link far too long, so they are embedded only in a file.
        document = read_document(with_pictures(text, Path(file.name).parent) if out else text)
    packed = students_copy(document, homework)
    print_warnings(document, include_faults=False)
    if out:
        write_file(out, live_link({"view": "question", "set": packed}, Host()))
    else:
        click.echo(f"?view=question&set={packed}")

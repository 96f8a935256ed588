"""Writes the page, with its recordings, as one HTML file that needs no server."""

import json
import posixpath
import re
from base64 import b64encode
from dataclasses import replace
from functools import cache
from html import escape
from os import PathLike
from pathlib import Path
from string import Template
from typing import Any

from halfway.documents.document import Document
from halfway.documents.links import Params
from halfway.documents.writing import write_document
from halfway.operations.catalogue import ASSETS, assets, catalogue
from halfway.operations.describing import for_teacher
from halfway.operations.export import engine
from halfway.operations.export.packing import packed
from halfway.operations.export.recording import Recording
from halfway.operations.export.saving import save_text
from halfway.operations.request import translated

STATIC = ASSETS / "static"
POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data: blob:"


class Page:
    """A search as a web page. A notebook displays it."""

    def __init__(self, html: str) -> None:
        self._html = html

    def save(self, path: str | PathLike[str]) -> None:
        save_text(Path(path), self._html)

    def _repr_html_(self) -> str:
        size = 'width="100%" height="640" style="border:0"'
        return f'<iframe title="Halfway" {size} srcdoc="{escape(self._html)}"></iframe>'

    def __repr__(self) -> str:
        return "<A Halfway page: display it in a notebook, or call .save(path)>"


def write_page(
    recordings: list[Recording], documents: dict[str, Document] | None = None, opening: Params | None = None
) -> str:
    """Returns the HTML of a page that plays the recordings.

    `documents` maps each language to the document in that language. If it is given, `recordings` has one recording for
    each scene.

    `opening` holds the link parameters of the first screen to show. If it is given, the page is a live file: it
    includes the Python engine, so it can also run new searches.
    """
    worded = {language: _described(each, language) for language, each in (documents or {}).items()}
    pictures, is_live = documents["en"].pictures if documents else {}, opening is not None
    # The engine's parts come last in the file, so that the page can play while they are still loading.
    parts = engine.parts() if is_live else {}
    return Template((ASSETS / "templates/export.html").read_text("utf-8")).substitute(
        policy=POLICY + (f"; {engine.SCRIPTS}" if is_live else "; script-src 'unsafe-inline' data:"),
        title=escape(next((each.title for each in (documents or {}).values()), "") or "Halfway"),
        catalogue=json.dumps(catalogue()).replace("<", "\\u003c"),
        recorded=packed({"recordings": recordings, "lessons": worded, "pictures": pictures, "opening": opening}),
        modules=_modules(is_live),
        style=_style(),
        startup=(STATIC / "startup.js").read_text("utf-8"),
        engine="".join(f'<script type="text/plain" data-part="{name}">{part}</script>' for name, part in parts.items()),
        notices=escape((STATIC / "vendor/NOTICES.txt").read_text("utf-8") + (engine.notices() if is_live else "")),
    )


def _described(document: Document, language: str) -> Any:
    """Describes the document without its pictures, which the file stores once for all languages."""
    bare = replace(document, pictures={})
    return translated(for_teacher(bare, with_key=True) | {"text": write_document(bare)}, language)


@cache
def _modules(has_editor: bool) -> str:
    """Packs the JavaScript modules by path. Relative imports are rewritten to those paths, for use in an import map."""
    names = [*assets()["js"], *(f"vendor/{path.name}" for path in sorted(STATIC.glob("vendor/*.js")))]
    names = [name for name in names if has_editor or name != "vendor/codemirror.js"]

    def source(name: str) -> str:
        return re.sub(
            r'(from |import\()"(\.[^"]+\.js)"',
            lambda found: f'{found[1]}"{posixpath.normpath(posixpath.join(name, "..", found[2]))}"',
            (STATIC / name).read_text("utf-8"),
        )

    return packed({name: source(name) for name in names})


@cache
def _style() -> str:
    return re.sub(
        r'url\("\.\./(vendor/[\w-]+\.woff2)"\)',
        lambda found: f'url("data:font/woff2;base64,{b64encode((STATIC / found[1]).read_bytes()).decode()}")',
        "".join((STATIC / name).read_text("utf-8") for name in assets()["css"]),
    )

"""Writes the page, with its recordings, as one HTML file that needs no server."""

import gzip
import json
import posixpath
import re
from base64 import b64encode
from functools import cache
from html import escape
from os import PathLike
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader

from halfway.operations.catalogue import ASSETS, assets, catalogue
from halfway.operations.recording import Recording
from halfway.teaching.lessons import Lesson

STATIC = ASSETS / "static"


class Page:
    """A search as a web page. A notebook displays it."""

    def __init__(self, html: str) -> None:
        self._html = html

    def save(self, path: str | PathLike[str]) -> None:
        Path(path).write_text(self._html, "utf-8")

    def _repr_html_(self) -> str:
        size = 'width="100%" height="640" style="border:0"'
        return f'<iframe title="Halfway" {size} srcdoc="{escape(self._html)}"></iframe>'

    def __repr__(self) -> str:
        return "<A Halfway page: display it in a notebook, or call .save(path)>"


def described(lesson: Lesson) -> dict[str, Any]:
    return lesson._asdict() | {"scenes": [scene._asdict() for scene in lesson.scenes]}


def write_page(recordings: list[Recording], lessons: dict[str, Lesson] | None = None) -> str:
    """`lessons` has one lesson in each language that it is written in, with a recording for each scene."""
    worded = {name: described(each._replace(pictures={})) for name, each in (lessons or {}).items()}
    recorded = {"recordings": recordings, "lessons": worded, "pictures": lessons["en"].pictures if lessons else {}}
    template = Environment(loader=FileSystemLoader(ASSETS / "templates"), autoescape=True).get_template("export.html")
    return template.render(
        title=next((lesson.title for lesson in (lessons or {}).values()), "") or "Halfway",
        catalogue=catalogue(),
        recorded=_packed(recorded),
        modules=_modules(),
        style=_style(),
        unpack=(STATIC / "unpack.js").read_text("utf-8"),
        notices=(STATIC / "vendor/NOTICES.txt").read_text("utf-8"),
    )


def _packed(value: object) -> str:
    """Base64 has no character that means anything in HTML, so nobody's text can leave its place."""
    return b64encode(gzip.compress(json.dumps(value, separators=(",", ":")).encode(), 6, mtime=0)).decode()


@cache
def _modules() -> str:
    """Each by its path, which an import map gives an address. Imports name that path, since there are no folders."""
    names = [*assets()["js"], *(f"vendor/{path.name}" for path in sorted(STATIC.glob("vendor/*.js")))]

    def source(name: str) -> str:
        return re.sub(
            r'(from |import\()"(\.[^"]+\.js)"',
            lambda found: f'{found[1]}"{posixpath.normpath(posixpath.join(name, "..", found[2]))}"',
            (STATIC / name).read_text("utf-8"),
        )

    return _packed({name: source(name) for name in names})


@cache
def _style() -> str:
    return re.sub(
        r'url\("\.\./(vendor/[\w-]+\.woff2)"\)',
        lambda found: f'url("data:font/woff2;base64,{b64encode((STATIC / found[1]).read_bytes()).decode()}")',
        "".join((STATIC / name).read_text("utf-8") for name in assets()["css"]),
    )

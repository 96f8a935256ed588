"""Packs the engine, which runs Halfway's Python in a browser: Pyodide, this package and its libraries.

`static/engine/worker.js` unpacks the engine. The unpacked package has every file that a wheel would install, so a live
file can export other live files.
"""

import json
import re
from base64 import b64encode
from collections.abc import Iterator
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from halfway.operations.catalogue import ASSETS, PACKAGE
from halfway.operations.export.packing import packed

SCRIPTS = "script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:"
"""The content security policy that the engine needs. A worker made from a `data:` URL inherits the page's policy."""

RUNTIME = ASSETS / "static/vendor/pyodide"
LIBRARIES = (
    "chardet",
    "et-xmlfile",
    "latex2mathml",
    "markdown-it-py",
    "mdit-py-plugins",
    "mdurl",
    "openpyxl",
    "pyyaml",
)
"""The libraries that are copied into the engine. Each is pure Python, or has a pure-Python fallback."""

_UNUSED = re.compile(r"halfway/(cli|web|static|templates)/|.*(__pycache__|/kernels/)")
_WANTED = re.compile(r"[^.].*(\.py|\.txt|\.bin|\.dist-info/(METADATA|RECORD|(licenses/)?LICEN[^/]*))")


@cache
def parts() -> dict[str, str]:
    """The engine's parts by name, in base64. All except the worker's source are compressed."""
    runtime = {path.stem: b64encode(path.read_bytes()).decode() for path in sorted(RUNTIME.glob("*.gz"))}
    # Latin-1 maps every byte to a character, so binary files can be stored in JSON.
    files = {name: path.read_bytes().decode("latin-1") for name, path in sorted([*_own_files(), *_library_files()])}
    worker = b64encode((ASSETS / "static/engine/worker.js").read_bytes()).decode()
    lock = {"info": json.loads((RUNTIME / "info.json").read_text("utf-8")), "packages": {}}
    return {"worker": worker, **runtime, "lock": packed(lock), "files": packed(files)}


def notices() -> str:
    licences = [(name, path) for name, path in _library_files() if "/LICEN" in name]
    texts = [f"{name.partition('.dist-info')[0]}\n\n{path.read_text('utf-8')}" for name, path in licences]
    return "".join(f"\n{'-' * 80}\n\n{text}" for text in [(RUNTIME / "NOTICES.txt").read_text("utf-8"), *texts])


def _own_files() -> Iterator[tuple[str, Path]]:
    for path in PACKAGE.rglob("*.*"):
        if not _UNUSED.match(name := f"halfway/{path.relative_to(PACKAGE).as_posix()}"):
            yield name, path
    for path in (*ASSETS.glob("static/**/*.*"), *ASSETS.glob("templates/*")):
        if path.suffix != ".gz":
            yield f"halfway/{path.relative_to(ASSETS).as_posix()}", path


def _library_files() -> Iterator[tuple[str, Path]]:
    for library in LIBRARIES:
        for file in distribution(library).files or ():
            if _WANTED.fullmatch(file.as_posix()):
                yield file.as_posix(), Path(file.locate())

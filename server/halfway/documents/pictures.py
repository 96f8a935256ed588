"""A document's pictures. Each is stored as one line of the document's text, so a server never opens a file for one."""

import re
from base64 import b64encode
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import unquote

from markdown_it.token import Token

from halfway.messages import InputError

MAX_BYTES = 6 * 1024 * 1024
"""The limit on the total size of a document's pictures."""
TYPES = {"png": "png", "jpg": "jpeg", "jpeg": "jpeg", "gif": "gif", "webp": "webp", "svg": "svg+xml"}

_LINE = re.compile(
    r"^\[([^\]\n]{1,200})\]: (data:image/(?:png|jpeg|gif|webp|svg\+xml);base64,[\w+/=]++) *\r?$", re.M | re.A
)


def name_in(image: Token) -> str:
    return unquote(str(image.attrs["src"]))


def take_pictures(text: str) -> tuple[str, dict[str, str]]:
    """Returns the text with its pictures' lines left empty, and each picture's data by its name."""
    pictures = dict(_LINE.findall(text))
    _check_size(sum(map(len, pictures.values())) * 3 // 4)
    return _LINE.sub("", text), pictures


def lines_for(names: Iterable[str], folder: Path) -> str:
    """Returns Markdown lines that embed the pictures in `names`. Only files in or below `folder` are read."""
    lines, size = [], 0
    for name in names:
        path = (folder / name.replace("\0", "")[:200]).resolve()
        if (kind := TYPES.get(path.suffix[1:].lower())) and path.is_relative_to(folder.resolve()) and path.is_file():
            _check_size(size := size + path.stat().st_size)
            lines.append(f"\n\n[{name}]: data:image/{kind};base64,{b64encode(path.read_bytes()).decode()}")
    return "".join(lines)


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError("document", "pictures_too_large", limit=MAX_BYTES // 1024**2)
